package build

import (
	"cmp"

	"jikai/build/compose"
	"jikai/build/disk"
	"jikai/build/facts"
	"jikai/build/print/pdf"
	"jikai/build/print/typeset"
	"jikai/build/seal"
	"jikai/build/source"
	"jikai/build/web/site"
	"jikai/engine/base/diag"
	"jikai/engine/diplomacy/board"
	"jikai/layouts"
)

// A shop sets issues with one kit. Several goroutines may use it.
type shop struct {
	look   source.Look
	boards *compose.Boards
	theme  *typeset.Theme
	site   *site.Site // nil after a fault in the layouts
}

func newShop(kit *source.Kit, variants *board.Catalog, log *diag.Log) *shop {
	files := layouts.With(kit.Under(source.LayoutsDir))
	return &shop{
		look:   kit.Look,
		boards: compose.NewBoards(variants, kit.Under(source.VariantsDir)),
		theme:  typeset.LoadTheme(files, diag.Text{Value: kit.Look.Theme, At: kit.Look.ThemeAt}, log),
		site:   site.Load(files, kit.Look.Theme, log),
	}
}

// shopOf returns the shop in which a sealed issue was set, changed by whatever look names.
func shopOf(s *seal.Seal, look source.Look, log *diag.Log) *shop {
	kit := s.Kit(log)
	kit.Look.Paper, kit.Look.Theme = cmp.Or(look.Paper, kit.Look.Paper), cmp.Or(look.Theme, kit.Look.Theme)
	return newShop(kit, kit.Catalog(log), log)
}

// setAgain sets a sealed issue again from its seal alone.
func setAgain(s *seal.Seal, look source.Look, log *diag.Log) *Edition {
	return shopOf(s, look, log).set(s.Facts, s.Copy(log), false, log)
}

// web makes all of an issue's files but the PDF. After a fault it returns nil.
func (s *shop) web(f *facts.Issue, copy *source.Copy, proof bool, log *diag.Log) *Edition {
	document := compose.Compose(f, copy, s.boards, log)
	document.Proof = proof
	data, err := f.JSON()
	if err != nil {
		log.Errorf(f.Title.At, "issue %d: %v", f.Number, err)
	}
	if log.Failed() {
		return nil
	}
	return &Edition{Files: append(s.site.Issue(document, f, log), disk.File{Path: facts.File, Data: data}), document: document}
}

// set makes all of an issue's files. After a fault it returns nil.
func (s *shop) set(f *facts.Issue, copy *source.Copy, proof bool, log *diag.Log) *Edition {
	e := s.web(f, copy, proof, log)
	if e == nil {
		return nil
	}
	e.book, e.press = typeset.Set(e.document, s.theme, typeset.Paper(s.look.Paper), log), pdf.NewPress(s.theme.Fonts)
	data, err := e.press.Write(e.book)
	if err != nil {
		log.Errorf(f.Title.At, "issue %d: %v", f.Number, err)
		return nil
	}
	e.Files = append(e.Files, disk.File{Path: f.PDF, Data: data})
	return e
}
