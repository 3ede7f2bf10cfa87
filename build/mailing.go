package build

import (
	"fmt"
	"path"
	"path/filepath"
	"slices"
	"strconv"

	"jikai/build/disk"
	"jikai/build/font"
	"jikai/build/frame"
	"jikai/build/mailing"
	"jikai/build/pdf"
	"jikai/build/source"
	"jikai/engine/diag"
)

// testSheetFile is in the private folder itself, since it belongs to no issue.
const testSheetFile = "label-test.pdf"

// mailing makes an issue's private files.
func (z *Zine) mailing(issue *Issue, edition *Edition, log *diag.Log) []disk.File {
	if edition.book == nil { // a seal keeps the PDF, not its pages
		if edition = shopOf(issue.Seal, source.Look{}, log).set(issue.Facts, issue.Seal.Copy(log), issue.Draft, new(diag.Log)); edition == nil {
			log.Errorf(issue.Source.At, "issue %d cannot be set again for mailing; to see why, run: jikai rebuild %[1]d", issue.Source.Number)
			return nil
		}
	}
	job, pages := mailing.NewJob(z.Source, issue.Issue), edition.book.Pages
	return []disk.File{
		{Path: mailing.LedgerFile, Data: job.Ledger()},
		printed(mailing.LabelsFile, job.Labels(log), pdf.NewPress(font.Builtin), log),
		printed(mailing.BookletFile, job.Booklet(pages), edition.press, log),
		printed(mailing.CopiesFile, job.Copies(pages, log), edition.press, log), // last, for its secrets
	}
}

func printed(name string, book *frame.Book, press *pdf.Press, log *diag.Log) disk.File {
	data, err := press.Write(book)
	if err != nil {
		log.Errorf(diag.Place{File: name}, "%v", err)
	}
	return disk.File{Path: name, Data: data}
}

// A LabelOrder says what labels to print.
type LabelOrder struct {
	Issue *int // the newest that is not a draft, if nil
	First int  // the label to start on, if not the one in zine.toml
	Test  bool // the test sheet instead
}

// Labels writes an issue's labels, or the test sheet, and nothing else. It returns the file's name.
func Labels(folder *source.Folder, order LabelOrder, options Options, log *diag.Log) (string, error) {
	out, err := options.open(folder, log)
	if out == nil {
		return "", err
	}
	defer out.Close()
	var all diag.Log // warnings about the games would bury those about the labels
	z := Load(folder, &all)
	if all.Failed() {
		log.Add(all.Messages()...)
		return "", nil
	}
	file, err := z.labels(order, log)
	if err != nil || log.Failed() {
		return "", err
	}
	if err := out.Add(privateDir, []disk.File{file}, disk.Private); err != nil {
		return "", err
	}
	return filepath.Join(options.Out, privateDir, file.Path), out.Commit(func(string) bool { return false })
}

func (z *Zine) labels(order LabelOrder, log *diag.Log) (disk.File, error) {
	if order.Test {
		return printed(testSheetFile, mailing.TestSheet(z.Source.Mail), pdf.NewPress(font.Builtin), log), nil
	}
	mailable := slices.DeleteFunc(slices.Clone(z.Issues), func(i *Issue) bool { return i.Draft })
	if order.Issue != nil {
		mailable = []*Issue{z.Issue(*order.Issue, log)}
	}
	if len(mailable) == 0 {
		return disk.File{}, fmt.Errorf("%s: there is no issue to mail, drafts aside", source.IssuesDir)
	}
	if log.Failed() {
		return disk.File{}, nil
	}
	issue := mailable[len(mailable)-1]
	job := mailing.NewJob(z.Source, issue.Issue)
	if sheet := job.Settings.Sheet; order.First > sheet.Labels() {
		return disk.File{}, fmt.Errorf("a sheet of %s labels has only %d, so there is no label %d", sheet.Name, sheet.Labels(), order.First)
	} else if order.First > 0 {
		job.Settings.FirstLabel = order.First
	}
	return printed(path.Join(strconv.Itoa(issue.Source.Number), mailing.LabelsFile), job.Labels(log), pdf.NewPress(font.Builtin), log), nil
}
