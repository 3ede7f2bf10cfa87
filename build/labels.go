package build

import (
	"fmt"
	"path"
	"path/filepath"
	"slices"
	"strconv"

	"jikai/build/disk"
	"jikai/build/graphics/font"
	"jikai/build/print/mailing"
	"jikai/build/print/pdf"
	"jikai/build/source"
	"jikai/engine/base/diag"
)

// testSheetFile is in the private folder itself, since it belongs to no issue.
const testSheetFile = "label-test.pdf"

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
	z := LoadQuietly(folder, log)
	if z == nil {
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
		return pdfFile(testSheetFile, mailing.TestSheet(z.Source.Mail), pdf.NewPress(font.Builtin), log), nil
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
	return pdfFile(path.Join(strconv.Itoa(issue.Source.Number), mailing.LabelsFile), job.Labels(log), pdf.NewPress(font.Builtin), log), nil
}
