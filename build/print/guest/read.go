package guest

import (
	"bytes"
	"context"
	"fmt"
	"time"

	"github.com/pdfcpu/pdfcpu/pkg/pdfcpu"
	"github.com/pdfcpu/pdfcpu/pkg/pdfcpu/model"
	"github.com/pdfcpu/pdfcpu/pkg/pdfcpu/types"

	"jikai/build/graphics/frame"
)

// A reader takes the pages out of one PDF.
type reader struct {
	file   *model.Context
	limits sharingLimits
	pages  []*frame.Frame

	copies             map[int]*frame.PDFObject // by the object's number in the file
	annotationsLeftOut int

	// Totals so far, to hold against the limits.
	contentBytes, unpackedBytes        int64
	values, annotationsSeen, textBytes int
}

// patience is how long a file may take to read. A sound one at the limits takes a few seconds.
const patience = 30 * time.Second

var errLocked = refuse("it is locked with a password; ask for a copy that has none")

// read returns a reader that has read all the pages.
func read(data []byte, limits sharingLimits) (r *reader, err error) {
	defer func() {
		if cause := recover(); cause != nil { // pdfcpu does not check everything that it is given
			err = fmt.Errorf("%v", cause)
		}
		if err != nil {
			r, err = nil, forTheGM(err)
		}
	}()
	if !bytes.Contains(data[:min(len(data), 1024)], []byte("%PDF-")) {
		return nil, refuse("it is not a PDF; have it saved or printed as one")
	}
	ctx, cancel := context.WithTimeout(context.Background(), patience)
	defer cancel()
	r = &reader{limits: limits, copies: map[int]*frame.PDFObject{}}
	if err := r.open(ctx, data); err != nil {
		return nil, err
	}
	for n := 1; n <= r.file.PageCount; n++ {
		page, err := r.page(ctx, n)
		if err != nil {
			return nil, err
		}
		r.pages = append(r.pages, page)
	}
	return r, nil
}

// open parses the file, and refuses one that cannot be printed as a whole.
func (r *reader) open(ctx context.Context, data []byte) (err error) {
	settings := model.NewStatelessConfiguration() // any other would make a folder in the GM's home
	settings.Offline = true
	settings.Limits.MaxDecodeBytes = maxContentBytes
	settings.Limits.MaxObjectCount = 10 * maxObjects // numbers, of which many may be unused
	settings.Limits.MaxXRefEntries = 10 * maxObjects
	r.file, err = pdfcpu.Read(ctx, bytes.NewReader(data), settings)
	switch {
	case err != nil && bytes.Contains(data, []byte("/Encrypt")):
		return errLocked
	case err != nil:
		return err
	case r.file.Encrypt != nil: // it opens with no password, but its author has forbidden something
		return errLocked
	}
	if err := r.file.EnsurePageCount(); err != nil {
		return err
	}
	switch {
	case r.file.PageCount <= 0:
		return refuse("it has no pages")
	case r.file.PageCount > MaxPages:
		return refuse("it has %d pages, which is more than the limit of %d", r.file.PageCount, MaxPages)
	case r.hidesLayers():
		return refuse("it has hidden layers, which would show in the issue; open it and print it to a new PDF")
	}
	return nil
}

var errTooMuchDrawing = refuse("its pages' drawing unpacks to more than the limit of %d MB", maxContentBytes>>20)

// countDrawing adds bytes to what the pages draw, and refuses more than the limit.
func (r *reader) countDrawing(bytes int) error {
	r.contentBytes += int64(bytes)
	if r.contentBytes > maxContentBytes {
		return errTooMuchDrawing
	}
	return nil
}

// countText does the same for an object's text or a link's address.
func (r *reader) countText(bytes int) error {
	r.textBytes += bytes
	if r.textBytes > r.limits.textBytes {
		return errTooMuchDrawing
	}
	return nil
}

// hidesLayers reports whether some of what the pages draw is switched off. The switches are not copied.
func (r *reader) hidesLayers() bool {
	catalog, _ := r.file.Catalog() // the pages have been counted, so it is there
	defaults := r.dict(r.dict(catalog["OCProperties"])["D"])
	return len(r.array(defaults["OFF"])) > 0 || r.name(defaults["BaseState"]) == "OFF"
}

// value follows a reference. It and those below are for what a page can do without, so what is wrong counts as absent.
func (r *reader) value(o types.Object) types.Object {
	value, _ := r.file.Dereference(o)
	return value
}

func (r *reader) dict(o types.Object) types.Dict {
	dict, _ := r.value(o).(types.Dict)
	return dict
}

func (r *reader) array(o types.Object) types.Array {
	array, _ := r.value(o).(types.Array)
	return array
}

func (r *reader) name(o types.Object) string {
	name, _ := r.value(o).(types.Name)
	return string(name)
}

// numbers returns an array of n numbers, or nil.
func (r *reader) numbers(o types.Object, n int) (numbers []float64) {
	array := r.array(o)
	if len(array) != n {
		return nil
	}
	for _, element := range array {
		number, err := r.file.DereferenceNumber(element)
		if err != nil {
			return nil
		}
		numbers = append(numbers, number)
	}
	return numbers
}
