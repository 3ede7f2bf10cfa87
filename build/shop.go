package build

import (
	"cmp"

	"jikai/build/disk"
	"jikai/build/facts"
	"jikai/build/issue"
	"jikai/build/seal"
	"jikai/build/source"
	"jikai/engine/board"
	"jikai/engine/diag"
)

// An Edition is one issue, set.
type Edition struct {
	Files []disk.File // its folder on the site
	facts *facts.Issue
	copy  *source.Copy
}

// PDFSize gives the bytes in the issue's PDF.
func (e *Edition) PDFSize() int {
	for _, f := range e.Files {
		if f.Path == e.facts.PDF {
			return len(f.Data)
		}
	}
	return 0
}

// Edition gives an issue as it was published, or else sets it. After a fault it returns nil.
func (z *Zine) Edition(i *Issue, log *diag.Log) *Edition {
	return z.Set(i, z.Source.Copy(i.Source, log), log)
}

// Set is Edition for an issue whose articles have been read.
func (z *Zine) Set(i *Issue, copy *source.Copy, log *diag.Log) (e *Edition) {
	switch {
	case i.Seal == nil:
		return z.shop.set(i.Facts, copy, i.Draft, log)
	case i.Draft:
		return shopOf(i.Seal, source.Look{}, log).set(i.Facts, i.Seal.Copy(log), true, log)
	}
	log.Add(asWarnings(i.Seal.Edits(z.Source, log))...)
	if e = (&Edition{Files: i.Seal.Public(log), facts: i.Facts}); log.Failed() {
		return nil
	}
	return e
}

// reset sets a sealed issue again from its seal alone.
func reset(s *seal.Seal, look source.Look, log *diag.Log) *Edition {
	return shopOf(s, look, log).set(s.Facts, s.Copy(log), false, log)
}

// A shop sets issues with one kit. Several goroutines may use it.
type shop struct {
	look   source.Look
	boards *issue.Boards
}

func newShop(kit *source.Kit, variants *board.Catalog) *shop {
	return &shop{look: kit.Look, boards: issue.NewBoards(variants, kit.Under(source.VariantsDir))}
}

// shopOf returns the shop in which a sealed issue was set, changed by whatever look names.
func shopOf(s *seal.Seal, look source.Look, log *diag.Log) *shop {
	kit := s.Kit(log)
	kit.Look.Paper, kit.Look.Theme = cmp.Or(look.Paper, kit.Look.Paper), cmp.Or(look.Theme, kit.Look.Theme)
	return newShop(kit, kit.Catalog(log))
}

func (s *shop) set(f *facts.Issue, copy *source.Copy, proof bool, log *diag.Log) *Edition {
	document := issue.Compose(f, copy, s.boards, log)
	document.Proof = proof
	data, err := f.JSON()
	if err != nil {
		log.Errorf(f.Title.At, "issue %d: %v", f.Number, err)
	}
	if log.Failed() {
		return nil
	}
	return &Edition{Files: []disk.File{{Path: facts.File, Data: data}}, facts: f, copy: copy}
}

func (z *Zine) SharedPages(proof bool, pdfSizes map[*Issue]int, log *diag.Log) []disk.File {
	return nil
}
