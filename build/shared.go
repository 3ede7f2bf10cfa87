package build

import (
	"slices"

	"jikai/build/compose"
	"jikai/build/disk"
	"jikai/build/document/doc"
	"jikai/build/maps/draw"
	"jikai/build/source"
	"jikai/build/web/site"
	"jikai/engine/base/diag"
	"jikai/engine/diplomacy/board"
)

// SharedPages makes the pages that belong to no one issue, for the issues that are listed. The memory may be nil.
func (z *Zine) SharedPages(listings []site.Listing, proof bool, memory site.Memory, log *diag.Log) []disk.File {
	src := z.Source
	zine := site.Zine{
		Title:      src.Title.Value,
		Tagline:    src.Tagline.Value,
		URL:        src.URL,
		FeedID:     z.feedID(),
		Houserules: z.houserules(log),
		Proof:      proof,
		Memory:     memory,
		Design:     src.Design.Digest(),
		Variant:    func(number int, id string) *board.Variant { return z.printedVariant(number, id, log) },
		Board:      func(number int, id string) (*board.Variant, *draw.Atlas) { return z.printedBoard(number, id, log) },
	}
	for _, listing := range listings {
		if proof || !listing.Draft {
			zine.Issues = append(zine.Issues, listing)
		}
	}
	if log.Failed() {
		return nil
	}
	return z.renderer.site.Shared(zine, log)
}

// printedVariant gives a variant as it now stands, or else as an issue's seal has it, which is all that an archivist has.
func (z *Zine) printedVariant(number int, id string, log *diag.Log) *board.Variant {
	if v, _ := z.Source.Variants.Variant(id); v != nil {
		return v
	}
	issue := z.Issue(number, log)
	if issue == nil || issue.Seal == nil {
		return nil
	}
	v, _ := issue.Seal.Design(log).Catalog(log).Variant(id)
	return v
}

// printedBoard is printedVariant with the variant's atlas.
func (z *Zine) printedBoard(number int, id string, log *diag.Log) (*board.Variant, *draw.Atlas) {
	if v, atlas := z.renderer.boards.Find(id); v != nil {
		return v, atlas
	}
	issue := z.Issue(number, log)
	if issue == nil || issue.Seal == nil {
		return nil, nil
	}
	design := issue.Seal.Design(log)
	return compose.NewBoards(design.Catalog(log), design.Under(source.VariantsDir), z.renderer.words).Find(id)
}

// houserules gives the standing page, or else the last printing of it, which is all that an archivist has.
func (z *Zine) houserules(log *diag.Log) *doc.Section {
	copy := z.Source.StandingPage(source.HouserulesFile, log)
	for _, i := range slices.Backward(z.Issues) {
		if len(copy.Articles) > 0 {
			break
		}
		onTheSite := i.Seal != nil && !i.Draft
		if onTheSite && i.Facts.Prints(source.HouserulesFile) {
			copy = i.Seal.Copy(log)
		}
	}
	if len(copy.Articles) == 0 {
		return nil
	}
	section := compose.Article(source.HouserulesFile, compose.NoIssue, copy, log)
	return &section
}
