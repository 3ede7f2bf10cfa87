package build

import (
	"jikai/build/disk"
	"jikai/build/graphics/font"
	"jikai/build/graphics/frame"
	"jikai/build/print/mailing"
	"jikai/build/print/pdf"
	"jikai/build/source"
	"jikai/engine/base/diag"
)

// mailing makes an issue's private files.
func (z *Zine) mailing(issue *Issue, edition *Edition, log *diag.Log) []disk.File {
	job := mailing.NewJob(z.Source, issue.Issue)
	files := []disk.File{
		{Path: mailing.LedgerFile, Data: job.Ledger()},
		pdfFile(mailing.LabelsFile, job.Labels(log), pdf.NewWriter(font.Builtin), log),
	}
	if issue.Facts.Facsimile { // the booklet and the copies are made of typeset pages, and a scan has none
		return files
	}
	if edition.book == nil { // a seal keeps the PDF, not its pages
		edition = renderSealed(issue.Seal, source.Look{}, issue.Draft, new(diag.Log))
		if edition == nil {
			log.Errorf(issue.Source.At, "issue %d cannot be set again for mailing; to see why, run: jikai rebuild %[1]d", issue.Source.Number)
			return nil
		}
	}
	pages := edition.book.Pages
	return append(files,
		pdfFile(mailing.BookletFile, job.Booklet(pages), edition.writer, log),
		pdfFile(mailing.CopiesFile, job.Copies(pages, log), edition.writer, log), // last, for its secrets
	)
}

func pdfFile(name string, book *frame.Book, writer *pdf.Writer, log *diag.Log) disk.File {
	data, err := writer.Write(book)
	if err != nil {
		log.Errorf(diag.Place{File: name}, "%v", err)
	}
	return disk.File{Path: name, Data: data}
}
