// Package picture makes a contributor's PNG or JPEG fit to publish: checked from end to end,
// upright, and free of everything but its pixels.
//
// A published issue must be rebuilt byte for byte, years later and on any machine. So all arithmetic
// here is in whole numbers, and compression does not depend on the release of Go.
package picture

import (
	"bytes"
	"crypto/sha256"
	"errors"
	"fmt"
	"image"
	"path"
	"strings"
	"sync"

	"jikai/build/document/doc"
	"jikai/build/graphics/frame"
)

// Limits on one picture.
const (
	MaxBytes  = 50 << 20
	MaxSide   = 20_000
	MaxPixels = 52_000_000 // half as many in a progressive JPEG, which takes far more memory to read
)

// maxPublishedSide is the longest side that is published: 300 dots an inch across any page.
// Larger pictures are reduced by a whole factor.
const maxPublishedSide = 3300

var errDamaged = errors.New("the picture is damaged or cut short; save it again")

// decoding is held while a picture is in memory as pixels, so that parallel builds hold one at a time.
var decoding sync.Mutex

// Load prepares a picture file. The same bytes always give the same image. Its name is the
// file's with a hash of its contents, so that it clashes with nothing in an issue's folder.
// An error is worded to follow the file's name.
func Load(name string, data []byte) (*frame.Image, error) {
	if len(data) > MaxBytes {
		return nil, fmt.Errorf("the picture is larger than the limit of %d MB", MaxBytes>>20)
	}
	var prepare func([]byte) (*frame.Image, error)
	switch {
	case bytes.HasPrefix(data, []byte(pngSignature)):
		prepare = preparePNG
	case bytes.HasPrefix(data, []byte{0xff, markerStart}):
		prepare = prepareJPEG
	default:
		return nil, errors.New("the picture is not a PNG or JPEG file; save it as one of those")
	}
	decoding.Lock()
	defer decoding.Unlock()
	img, err := prepare(data)
	if err != nil {
		return nil, err
	}
	img.Name = publicName(name, img)
	return img, nil
}

// checkSize refuses a picture by its header, before any memory is spent on its pixels.
func checkSize(config image.Config, maxPixels int) error {
	w, h := config.Width, config.Height
	switch {
	case w < 1 || h < 1:
		return errDamaged
	case w > MaxSide || h > MaxSide || w*h > maxPixels:
		return fmt.Errorf("the picture is %d by %d pixels, past the limit of %d on a side or %d million in all",
			w, h, MaxSide, maxPixels/1_000_000)
	}
	return nil
}

func newImage(format frame.ImageFormat, data []byte, size image.Point) *frame.Image {
	return &frame.Image{Format: format, Data: data, Width: size.X, Height: size.Y}
}

func publicName(name string, img *frame.Image) string {
	stem := doc.Slug(strings.TrimSuffix(path.Base(name), path.Ext(name)), "picture")
	extension := "png"
	if img.Format == frame.JPEG {
		extension = "jpg"
	}
	sum := sha256.Sum256(img.Data)
	return fmt.Sprintf("%s-%x.%s", stem, sum[:4], extension)
}
