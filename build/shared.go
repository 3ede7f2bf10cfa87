package build

import (
	"slices"

	"jikai/build/disk"
	"jikai/build/doc"
	"jikai/build/issue"
	"jikai/build/site"
	"jikai/build/source"
	"jikai/engine/diag"
)

// SharedPages makes the pages that belong to no one issue, for the issues that are listed.
func (z *Zine) SharedPages(listings []site.Listing, proof bool, log *diag.Log) []disk.File {
	src := z.Source
	zine := site.Zine{Title: src.Title.Value, Tagline: src.Tagline.Value, URL: src.URL, Houserules: z.houserules(log), Proof: proof}
	for _, listing := range listings {
		if proof || !listing.Draft {
			zine.Issues = append(zine.Issues, listing)
		}
	}
	if log.Failed() {
		return nil
	}
	return z.shop.site.Shared(zine, log)
}

// houserules gives the standing page, or else the last printing of it, which is all that an archivist has.
func (z *Zine) houserules(log *diag.Log) *doc.Section {
	copy := z.Source.StandingPage(source.HouserulesFile, log)
	for _, i := range slices.Backward(z.Issues) {
		if len(copy.Articles) == 0 && i.Seal != nil && !i.Draft && i.Facts.Prints(source.HouserulesFile) {
			copy = i.Seal.Copy(log)
		}
	}
	if len(copy.Articles) == 0 {
		return nil
	}
	section := issue.Article(source.HouserulesFile, copy, log)
	return &section
}
