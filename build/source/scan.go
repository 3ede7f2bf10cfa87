package source

import (
	"bytes"
	"errors"
	"io"
	"path"

	"jikai/build/disk"
	"jikai/engine/base/diag"
)

// A Scan is the PDF of a facsimile issue. Unlike a guest's PDF, it is never parsed or altered.
type Scan struct {
	Source string // the plain path of the GM's file
	*disk.Large
}

// IsFacsimile reports whether the issue's PDF is a scan of the original, and is not typeset.
func (i *Issue) IsFacsimile() bool { return i.facsimile.Present() }

// findScan finds the file that a facsimile issue names, which must be in the issue's own folder.
func (l *loader) findScan(issue *Issue) {
	if !issue.IsFacsimile() {
		return
	}
	name := issue.facsimile.Text()
	e, found := l.Folder.Find(path.Join(issue.Dir, slashed(name.Value)))
	switch {
	case !isPDF(slashed(name.Value)):
		issue.facsimile.Errorf(`facsimile must name a PDF in the issue's folder, such as "scan.pdf"`)
	case !found || l.issueHolding(e.Path) != issue:
		var pdfs []string
		for _, file := range issue.files {
			if isPDF(file.Name) {
				pdfs = append(pdfs, file.Name)
			}
		}
		l.log.Errorf(name.At, "the issue's folder has no scan called %q%s", name.Value, diag.DidYouMean(name.Value, pdfs))
	default:
		issue.scan = l.article(e, name.At)
	}
}

// addScan takes a facsimile issue's scan, without reading more of it than its two ends.
func (r *copyReader) addScan() {
	item := r.issue.scan
	if item.File == "" {
		return
	}
	contents, isWhole, err := r.openScan(item.File)
	if err != nil {
		r.log.Errorf(item.At, "cannot publish %s: %v", item.File, err)
		return
	}
	if !isWhole {
		r.log.Warnf(item.At, "%s seems to have been cut short; see that it opens, and has its last page", item.File)
	}
	r.copy.Scan = &Scan{Source: item.Name, Large: contents}
}

func (r *copyReader) openScan(name string) (contents *disk.Large, isWhole bool, err error) {
	if err := r.printable(r.issue, name); err != nil {
		return nil, false, err
	}
	contents, err = r.Folder.LargeFile(name, MaxScanBytes)
	if err != nil {
		return nil, false, err
	}
	isWhole, err = CheckScan(contents)
	return contents, isWhole, err
}

// CheckScan returns an error if a file does not start as a PDF does, and reports whether it also ends as one.
func CheckScan(scan *disk.Large) (isWhole bool, err error) {
	file, err := scan.Open()
	if err != nil {
		return false, err
	}
	defer file.Close()
	const markWithin = 1024 // readers of PDF look this far from each end for its mark
	end := make([]byte, min(scan.Size, markWithin))
	if _, err := io.ReadFull(file, end); err != nil {
		return false, cause(err)
	}
	if !bytes.Contains(end, []byte("%PDF-")) {
		return false, errors.New("it is not a PDF; have the scanner's program save it as one")
	}
	if _, err := file.Seek(-int64(len(end)), io.SeekEnd); err != nil {
		return false, cause(err)
	}
	if _, err := io.ReadFull(file, end); err != nil {
		return false, cause(err)
	}
	return bytes.Contains(end, []byte("%%EOF")), nil
}
