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

// A LabelRequest says what labels to print.
type LabelRequest struct {
	Issue *int // the newest that is not a draft, if nil
	First int  // the label to start on, if not the one in zine.toml
	Test  bool // the test sheet instead
}

// Labels writes an issue's labels, or the test sheet, and nothing else. It returns the file's name.
func Labels(folder *source.Folder, request LabelRequest, options Options, log *diag.Log) (string, error) {
	out, err := options.open(folder, log)
	if out == nil {
		return "", err
	}
	defer out.Close()
	z := LoadQuietly(folder, log)
	if z == nil {
		return "", nil
	}
	file, err := z.labels(request, log)
	if err != nil || log.Failed() {
		return "", err
	}
	if err := out.Add(privateDir, []disk.File{file}, disk.Private); err != nil {
		return "", err
	}
	return filepath.Join(options.Out, privateDir, file.Path), out.Commit(func(string) bool { return false })
}

func (z *Zine) labels(request LabelRequest, log *diag.Log) (disk.File, error) {
	if request.Test {
		return pdfFile(testSheetFile, mailing.TestSheet(z.Source.Mail), pdf.NewWriter(font.Builtin), log), nil
	}
	mailable := slices.DeleteFunc(slices.Clone(z.Issues), func(i *Issue) bool { return i.Draft })
	if request.Issue != nil {
		mailable = []*Issue{z.Issue(*request.Issue, log)}
	}
	if len(mailable) == 0 {
		return disk.File{}, fmt.Errorf("%s: there is no issue to mail, drafts aside", source.IssuesDir)
	}
	if log.Failed() {
		return disk.File{}, nil
	}
	issue := mailable[len(mailable)-1]
	job := mailing.NewJob(z.Source, issue.Issue)
	sheet := job.Settings.Sheet
	if request.First > sheet.Labels() {
		return disk.File{}, fmt.Errorf("a sheet of %s labels has only %d, so there is no label %d", sheet.Name, sheet.Labels(), request.First)
	}
	if request.First > 0 {
		job.Settings.FirstLabel = request.First
	}
	name := path.Join(strconv.Itoa(issue.Source.Number), mailing.LabelsFile)
	return pdfFile(name, job.Labels(log), pdf.NewWriter(font.Builtin), log), nil
}
