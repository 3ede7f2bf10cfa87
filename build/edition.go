package build

import (
	"jikai/build/disk"
	"jikai/build/graphics/frame"
	"jikai/build/print/pdf"
	"jikai/build/source"
	"jikai/build/web/site"
	"jikai/engine/base/diag"
)

// An Edition is one issue, made into files.
type Edition struct {
	Files []disk.File // its folder on the site

	book   *frame.Book // the pages of the PDF; nil if it was not set, or is a scan or a seal's
	writer *pdf.Writer // that printed it, and can print it again cheaply
}

// Folder returns the files, or none for the nil Edition of an issue that has a fault.
func (e *Edition) Folder() []disk.File {
	if e == nil {
		return nil
	}
	return e.Files
}

// Edition gives an issue as it was published, or else sets it from its copy. After a fault it returns nil.
func (z *Zine) Edition(i *Issue, copy *source.Copy, log *diag.Log) *Edition {
	switch {
	case i.Seal == nil:
		return z.renderer.render(i.Facts, copy, i.Draft, log)
	case i.Draft:
		return renderSealed(i.Seal, source.Look{}, true, log)
	}
	log.Add(asWarnings(i.Seal.Edits(z.Source, log))...)
	files := i.Seal.Public(log)
	if log.Failed() {
		return nil
	}
	return &Edition{Files: files}
}

// WebEdition is Edition for a caller in a hurry, who can do without the PDF.
func (z *Zine) WebEdition(i *Issue, copy *source.Copy, log *diag.Log) *Edition {
	if i.Seal != nil {
		return z.Edition(i, copy, log)
	}
	return z.renderer.renderWeb(i.Facts, copy, i.Draft, log)
}

// Listing gives what the site's shared pages need to know of an issue.
func (i *Issue) Listing(folder []disk.File) site.Listing {
	contents, _ := disk.Find(folder, site.ContentsFile)
	pdf, _ := disk.Lookup(folder, i.Facts.PDF)
	words, _ := disk.Find(folder, site.WordsFile)
	return i.listing(contents, pdf.Size(), func(bool, *diag.Log) []byte { return words })
}

func (i *Issue) listing(contents []byte, pdfBytes int64, words site.WordsReader) site.Listing {
	if i.Seal != nil && !i.Draft { // what is made from them is recalled by the seal's digest, so they must be the seal's
		words = func(_ bool, log *diag.Log) []byte { return i.Seal.PublicFile(site.WordsFile, log) }
	}
	return site.Listing{Facts: i.Facts, Seal: i.SealDigest(), Contents: contents, PDFBytes: pdfBytes, Draft: i.Draft, Words: words}
}

// SealDigest stands for the issue's seal. It is empty if there is none.
func (i *Issue) SealDigest() string {
	if i.Seal == nil {
		return ""
	}
	return i.Seal.Digest()
}
