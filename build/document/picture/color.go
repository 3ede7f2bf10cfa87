package picture

import (
	"errors"
	"fmt"
	"image"

	"jikai/build/document/icc"
)

// maxProfileBytes is several times the size of the largest profiles that printers use.
const maxProfileBytes = 16 << 20

// colorProfile returns the profile by which the picture must be converted, or nil if it needs none.
// A picture with no profile is taken to be in sRGB, or in pure inks, as a browser takes it.
func (o *original) colorProfile() (*icc.Profile, error) {
	if o.profile == nil {
		return nil, nil
	}
	if len(o.profile) > maxProfileBytes {
		return nil, fmt.Errorf("it is larger than the limit of %d MB", maxProfileBytes>>20)
	}
	profile, err := icc.Parse(o.profile)
	switch {
	case err != nil:
		return nil, err
	case profile.IsSRGB() && !isCMYK(o.pixels):
		return nil, nil
	case (profile.Space == icc.CMYK) != isCMYK(o.pixels), profile.Space == icc.Grey && !isGrey(o.pixels):
		return nil, errors.New("it is for another kind of picture")
	}
	return profile, nil
}

func isCMYK(pixels image.Image) bool {
	_, is := pixels.(*image.CMYK)
	return is
}

func isGrey(pixels image.Image) bool {
	switch pixels.(type) {
	case *image.Gray, *image.Gray16:
		return true
	}
	bounds := pixels.Bounds()
	for y := bounds.Min.Y; y < bounds.Max.Y; y++ {
		for x := bounds.Min.X; x < bounds.Max.X; x++ {
			if r, g, b, _ := pixels.At(x, y).RGBA(); r != g || g != b {
				return false
			}
		}
	}
	return true
}

// redrawInSRGB is redraw, followed by a conversion unless profile is nil. A picture is reduced first, since converting is slow.
func redrawInSRGB(src image.Image, turn orientation, profile *icc.Profile) *image.RGBA {
	if profile == nil {
		return redraw(src, turn)
	}
	if inks, ok := src.(*image.CMYK); ok {
		// Four inks are stored as four channels are, so redraw can turn and average them without knowing.
		out := redraw(&image.RGBA{Pix: inks.Pix, Stride: inks.Stride, Rect: inks.Rect}, turn)
		profile.Convert(out.Pix)
		for i := 3; i < len(out.Pix); i += 4 {
			out.Pix[i] = 0xff
		}
		return out
	}
	out := redraw(src, turn)
	if out.Opaque() {
		profile.Convert(out.Pix)
		return out
	}
	eachPixel(out, unpremultiply)
	profile.Convert(out.Pix)
	eachPixel(out, premultiply)
	return out
}

func eachPixel(img *image.RGBA, change func([4]byte) [4]byte) {
	for p := img.Pix; len(p) > 0; p = p[4:] {
		pixel := (*[4]byte)(p)
		*pixel = change(*pixel)
	}
}

func premultiply(pixel [4]byte) [4]byte {
	for i := range 3 {
		pixel[i] = byte((int(pixel[i])*int(pixel[3]) + 0x7f) / 0xff)
	}
	return pixel
}
