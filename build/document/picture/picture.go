// Package picture makes a contributor's picture fit to publish: a PNG or JPEG, checked from end to end,
// upright, in sRGB, and free of everything but its pixels.
//
// A published issue must be rebuilt byte for byte, years later and on any machine. So all arithmetic
// here is in whole numbers, and compression does not depend on the release of Go.
package picture

import (
	"bytes"
	"context"
	"crypto/sha256"
	"errors"
	"fmt"
	"image"
	"image/jpeg"
	"path"
	"strings"

	"golang.org/x/sync/semaphore"

	"jikai/build/document/doc"
	"jikai/build/document/icc"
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

// decoding has a share taken while a picture is in memory as pixels. Several small ones may be, or one of the largest.
var decoding = semaphore.NewWeighted(MaxPixels)

// A Picture is a file that has been prepared.
type Picture struct {
	*frame.Image
	Caveats []string // how it may not look as its maker meant, worded to follow the file's name
}

// An original is a file's pixels, and what the file says about them.
type original struct {
	pixels      image.Image
	orientation orientation
	profile     []byte // nil if it has none
	photograph  bool   // it was compressed with loss, and so is published as a JPEG
	animated    bool   // pixels is its first frame

	// asItIs is a JPEG that can be published in place of pixels, if they need no change. It may be nil.
	asItIs []byte
}

// Extension returns the usual end of the name of a picture with these contents, or nothing if Load cannot read it.
func Extension(data []byte) string {
	switch {
	case bytes.HasPrefix(data, []byte(pngSignature)):
		return ".png"
	case bytes.HasPrefix(data, []byte{0xff, markerStart}):
		return ".jpg"
	case bytes.HasPrefix(data, []byte("GIF8")):
		return ".gif"
	case len(data) >= webpHeaderBytes && string(data[:4]) == "RIFF" && string(data[8:12]) == "WEBP":
		return ".webp"
	}
	return ""
}

var readers = map[string]func([]byte) (*original, error){".png": readPNG, ".jpg": readJPEG, ".gif": readGIF, ".webp": readWebP}

// Load prepares a picture file. The same bytes always give the same image. Its name is the
// file's with a hash of its contents, so that it clashes with nothing in an issue's folder.
// An error is worded to follow the file's name.
func Load(name string, data []byte) (Picture, error) {
	if len(data) > MaxBytes {
		return Picture{}, fmt.Errorf("the picture is larger than the limit of %d MB", MaxBytes>>20)
	}
	read := readers[Extension(data)]
	if read == nil {
		return Picture{}, errors.New("the picture is not a PNG, JPEG, GIF or WebP file; save it as one of those")
	}
	share := readHeader(data).share()
	_ = decoding.Acquire(context.Background(), share) // fails only if the context ends
	defer decoding.Release(share)
	o, err := read(data)
	if err != nil {
		return Picture{}, err
	}
	var p Picture
	if o.animated {
		p.Caveats = append(p.Caveats, "it is animated, and only its first frame is printed")
	}
	profile, err := o.colorProfile()
	if err != nil {
		p.Caveats = append(p.Caveats, fmt.Sprintf("its colours may be wrong, since its colour profile cannot be used: %v", err))
	}
	p.Image, err = o.publish(profile)
	if err != nil {
		return Picture{}, err
	}
	p.Name = publicName(name, p.Image)
	return p, nil
}

// publish encodes the picture, converted by a profile unless that is nil.
func (o *original) publish(profile *icc.Profile) (*frame.Image, error) {
	size := o.pixels.Bounds().Size()
	unchanged := profile == nil && o.orientation == upright && reduction(size) == 1
	if unchanged && o.asItIs != nil {
		return newImage(frame.JPEG, o.asItIs, size), nil
	}
	pixels := redrawInSRGB(o.pixels, o.orientation, profile)
	if !o.photograph {
		return newImage(frame.PNG, encodePNG(pixels), pixels.Rect.Size()), nil
	}
	var out bytes.Buffer
	if err := jpeg.Encode(&out, pixels, &jpeg.Options{Quality: jpegQuality}); err != nil {
		return nil, err
	}
	return newImage(frame.JPEG, out.Bytes(), pixels.Rect.Size()), nil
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
