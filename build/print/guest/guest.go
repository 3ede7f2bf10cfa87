// Package guest reads a contributor's own PDF, so that its pages can be printed in an issue.
//
// Nothing is taken out of the guest's file. Rather, a new file is built from the one part that
// we want: what each page draws, with the fonts and pictures that it needs, and its links to the
// web. Scripts, attachments, metadata and earlier versions of the file are simply never copied.
//
// The new file is what the site offers and the seal keeps. The pages for the issue are then read
// from it, and not from the original, so that an issue that is set again from its seal comes out the same.
package guest

import (
	"context"
	"crypto/sha256"
	"errors"
	"fmt"
	"math"
	"path"
	"strings"

	"github.com/pdfcpu/pdfcpu/pkg/filter"

	"jikai/build/document/doc"
	"jikai/build/graphics/font"
	"jikai/build/graphics/frame"
	"jikai/build/print/pdf"
)

// Limits on one file. docs/limits.md states them.
const (
	MaxBytes = 50 << 20
	MaxPages = 200
	MaxLinks = 50_000 // with its other annotations

	maxObjects       = 200_000
	maxValues        = 2_000_000 // in those objects; what pages share without a reference counts for each
	maxDepth         = 100       // of objects inside one another, or that lead one to another
	maxContentBytes  = 100 << 20 // the pages' own drawing, once it is uncompressed
	maxUnpackedBytes = 1 << 30   // their fonts and pictures, once those are
)

// sharingLimits bound what pages can share in a file, and yet is copied for each of them.
type sharingLimits struct {
	values, annotations int
	textBytes           int // of objects and links' addresses
}

var (
	newFile = sharingLimits{values: maxValues, annotations: MaxLinks, textBytes: maxContentBytes}
	// Earlier releases had no such limits, and what they sealed must still open.
	sealedFile = sharingLimits{values: math.MaxInt, annotations: math.MaxInt, textBytes: math.MaxInt}
)

// Load makes a file that is fit to publish from the guest's own, whose name is given. The warnings say what it lacks.
func Load(name string, data []byte) (g *doc.Guest, warnings []string, err error) {
	if len(data) > MaxBytes {
		return nil, nil, fmt.Errorf("it is larger than the limit of %d MB", MaxBytes>>20)
	}
	original, err := read(data, newFile)
	if err != nil {
		return nil, nil, err
	}
	clean, err := pdf.Write(bookOf(doc.GuestTitle(name), original.pages), font.Builtin)
	if err != nil {
		return nil, nil, err
	}
	if n := original.annotationsLeftOut; n > 0 {
		warnings = append(warnings, fmt.Sprintf("only what would print is kept, so its comments, attachments and empty form fields are left out (%d in all)", n))
	}
	g, err = open(name, publicName(name, clean), clean, newFile)
	return g, warnings, err
}

// Open reads the pages of a file that Load has made, given the name that it had and the name that Load gave it.
func Open(name, public string, data []byte) (*doc.Guest, error) {
	return open(name, public, data, sealedFile)
}

func open(name, public string, data []byte, limits sharingLimits) (*doc.Guest, error) {
	r, err := read(data, limits)
	if err != nil {
		return nil, err
	}
	return &doc.Guest{Title: doc.GuestTitle(name), Name: public, Data: data, Pages: r.pages}, nil
}

// bookOf gives each page a page of its own size, and makes its links live.
func bookOf(title string, pages []*frame.Frame) *frame.Book {
	book := &frame.Book{Title: title, Tagged: true}
	for _, page := range pages {
		book.Pages = append(book.Pages, &frame.Frame{
			Size:  page.Size,
			Items: page.WithLinks(frame.Point{}, frame.Ratio{}, &frame.Tag{Kind: frame.TagParagraph}),
		})
	}
	return book
}

// publicName has part of the file's hash in it, so that it is neither another guest's nor the issue's own.
func publicName(name string, data []byte) string {
	stem := strings.TrimSuffix(path.Base(name), path.Ext(name))
	sum := sha256.Sum256(data)
	return fmt.Sprintf("%s-%x.pdf", doc.Slug(stem, "guest"), sum[:4])
}

// A refusal is a fault that is put in the GM's words.
type refusal struct{ error }

func refuse(format string, args ...any) error { return refusal{fmt.Errorf(format, args...)} }

func damaged(how string) error {
	return refuse("it is damaged: %s; ask for it again, or open it and print it to a new PDF", how)
}

// forTheGM words any error from reading a PDF. pdfcpu's own words would mean nothing to a GM.
func forTheGM(err error) error {
	if known, ok := errors.AsType[refusal](err); ok {
		return known
	}
	switch {
	case errors.Is(err, filter.ErrDecodeLimitExceeded):
		return errTooMuchDrawing
	case errors.Is(err, context.DeadlineExceeded):
		return refuse("it takes longer to read than the limit of %.0f seconds", patience.Seconds())
	}
	return damaged("part of it is garbled or cut off")
}
