package build

import (
	"cmp"
	"maps"
	"path"
	"slices"
	"sync"

	"jikai/build/compose"
	"jikai/build/disk"
	"jikai/build/document/doc"
	"jikai/build/facts"
	"jikai/build/print/pdf"
	"jikai/build/print/typeset"
	"jikai/build/seal"
	"jikai/build/source"
	"jikai/build/web/site"
	"jikai/engine/base/diag"
	"jikai/engine/base/words"
	"jikai/engine/diplomacy/board"
	"jikai/layouts"
)

// A renderer turns an issue's facts and articles into files, with one theme and set of templates.
// Several goroutines may use it.
type renderer struct {
	look   source.Look
	words  *words.Book
	boards *compose.Boards
	theme  *typeset.Theme
	site   *site.Site // nil after a fault in the layouts
	pdfs   pdf.Cache
}

func newRenderer(design *source.Design, variants *board.Catalog, w *words.Book, log *diag.Log) *renderer {
	files := layouts.With(design.Under(source.LayoutsDir))
	theme := diag.Text{Value: design.Look.Theme, At: design.Look.ThemeAt}
	r := &renderer{
		look:   design.Look,
		words:  w,
		boards: compose.NewBoards(variants, design.Under(source.VariantsDir), w),
		theme:  typeset.LoadTheme(files, theme, log),
		site:   site.Load(files, theme.Value, w, log),
	}
	// Our own templates end, and a computer that was put to sleep must not make a fault of them.
	isTemplate := func(name string) bool { return path.Ext(name) == ".html" }
	if r.site != nil && !slices.ContainsFunc(slices.Collect(maps.Keys(design.Files)), isTemplate) {
		r.site.TakeAnyTime()
	}
	return r
}

// renderSealed makes a sealed issue's files again from its seal alone.
// It keeps the paper and theme that the issue had, unless look names others.
func renderSealed(s *seal.Seal, look source.Look, proof bool, log *diag.Log) *Edition {
	published := s.WholeFacts(log)
	if published == nil {
		return nil
	}
	design := s.Design(log)
	design.Look.Paper = cmp.Or(look.Paper, design.Look.Paper)
	design.Look.Theme = cmp.Or(look.Theme, design.Look.Theme)
	r := newRenderer(design, design.Catalog(log), design.Words(log), log)
	if r.site != nil {
		r.site.TakeAnyTime()
	}
	return r.render(published, s.Copy(log), proof, log)
}

// renderWeb makes all of an issue's files but a PDF that has to be typeset. After a fault it returns nil.
func (r *renderer) renderWeb(f *facts.Issue, copy *source.Copy, proof bool, log *diag.Log) *Edition {
	document := r.compose(f, copy, proof, log)
	if log.Failed() {
		return nil
	}
	return r.forWeb(document, f, copy, log)
}

// render makes all of an issue's files. After a fault it returns nil.
func (r *renderer) render(f *facts.Issue, copy *source.Copy, proof bool, log *diag.Log) *Edition {
	if f.Facsimile {
		return r.renderWeb(f, copy, proof, log)
	}
	document := r.compose(f, copy, proof, log)
	if log.Failed() {
		return nil
	}
	var web *Edition
	var meanwhile sync.WaitGroup
	meanwhile.Go(func() { web = r.forWeb(document, f, copy, log) })
	printed := r.forPrint(document, f, log)
	meanwhile.Wait()
	if web == nil || printed == nil {
		return nil
	}
	printed.Files = append(web.Files, printed.Files...)
	return printed
}

func (r *renderer) compose(f *facts.Issue, copy *source.Copy, proof bool, log *diag.Log) *doc.Document {
	document := compose.Compose(f, copy, r.boards, r.words, log)
	document.Proof = proof
	document.Words = r.words
	return document
}

// forWeb makes an issue's page, with its files and its facts. After a fault it returns nil.
func (r *renderer) forWeb(document *doc.Document, f *facts.Issue, copy *source.Copy, log *diag.Log) *Edition {
	data, err := f.JSON()
	if err != nil {
		log.Errorf(f.Title.At, "issue %d: %v", f.Number, err)
		return nil
	}
	files := r.site.Issue(document, f, log)
	files = append(files, disk.File{Path: facts.File, Data: data})
	if f.Facsimile {
		files = append(files, disk.File{Path: f.PDF, Large: copy.Scan.Large})
	}
	return &Edition{Files: files}
}

// forPrint makes an issue's PDF. After a fault it returns nil.
func (r *renderer) forPrint(document *doc.Document, f *facts.Issue, log *diag.Log) *Edition {
	book := typeset.Set(document, r.theme, typeset.Paper(r.look.Paper), log)
	writer := r.pdfs.NewWriter(r.theme.Fonts)
	data, err := writer.Write(book)
	if err != nil {
		log.Errorf(f.Title.At, "issue %d: %v", f.Number, err)
		return nil
	}
	return &Edition{Files: []disk.File{{Path: f.PDF, Data: data}}, book: book, writer: writer}
}
