// Package icc converts colours to sRGB by an ICC profile, which is a picture's statement of what its numbers mean.
//
// A profile leads from a device's colours to a common space, XYZ or Lab, through a few steps: curves
// that bend each channel, matrices that mix them, and tables that are looked up by all channels at once.
// Parse reads those steps, and adds the ones that lead on to sRGB. It reads versions 2 and 4, and follows
// a profile's perceptual intent.
//
// The libraries that do this job use floating point, whose last bit differs between processors. That
// would change a published picture's bytes and name, so pixels here meet only whole numbers.
package icc

import (
	"errors"
	"fmt"
	"strings"
)

// A Space is the kind of colour that a profile describes.
type Space string

const (
	Grey Space = "GRAY"
	RGB  Space = "RGB "
	CMYK Space = "CMYK"
)

func (s Space) channels() int {
	switch s {
	case Grey:
		return 1
	case RGB:
		return 3
	case CMYK:
		return 4
	}
	return 0
}

// A Profile converts colours. It is safe for concurrent use.
type Profile struct {
	Space Space
	steps []step // they end in sRGB's linear light
}

var errDamaged = errors.New("it is damaged")

// Where things are in a profile's header.
const (
	versionAt     = 8
	spaceAt       = 16
	commonSpaceAt = 20
	signatureAt   = 36
	tagsAt        = 128
)

// Parse reads a profile.
func Parse(data []byte) (*Profile, error) {
	file := block(data)
	if len(file) < tagsAt || file.name(signatureAt) != "acsp" {
		return nil, errDamaged
	}
	p := &Profile{Space: Space(file.name(spaceAt))}
	if p.Space.channels() == 0 {
		return nil, fmt.Errorf("it is for %q colours", strings.TrimSpace(string(p.Space)))
	}
	viaLab := file.name(commonSpaceAt) == "Lab "

	var err error
	switch lookup := file.tag("A2B0"); {
	case lookup != nil:
		p.steps, err = lookupSteps(lookup, p.Space.channels(), viaLab)
		if file[versionAt] >= 4 {
			p.steps = append(p.steps, deepenBlack)
		}
	case p.Space == RGB:
		p.steps, err = matrixSteps(file)
	case p.Space == Grey:
		p.steps, err = greySteps(file, viaLab)
	default:
		err = errDamaged
	}
	if err != nil {
		return nil, err
	}
	p.steps = append(p.steps, xyzToLinearSRGB.apply)
	return p, nil
}

// Convert changes pixels in place. Each is four bytes. The first one, three or four are the
// profile's channels, and the first three become red, green and blue. The last is left as it is.
func (p *Profile) Convert(pixels []byte) {
	encode := srgbEncoding()
	var c color
	var last [4]byte
	var result [3]byte
	for i := 0; i+4 <= len(pixels); i += 4 {
		if pixel := [4]byte(pixels[i:]); i == 0 || pixel != last { // drawings have long runs of one colour
			last = pixel
			for n, sample := range pixel {
				c[n] = fromByte(sample)
			}
			for _, step := range p.steps {
				step(&c)
			}
			for n := range result {
				result[n] = encode[clamp(c[n])]
			}
		}
		copy(pixels[i:], result[:])
	}
}

// IsSRGB reports whether converting would change no colour by enough to see. Most cameras and
// programs embed such a profile, and their pictures are better left as they are.
func (p *Profile) IsSRGB() bool {
	const spacing, tolerance = 17, 2
	if p.Space == CMYK {
		return false
	}
	var before []byte
	for level := 0; level <= 255; level += spacing {
		v := byte(level)
		before = append(before, v, v, v, 0)
		if p.Space == RGB {
			before = append(before, v, 64, 64, 0, 64, v, 64, 0, 64, 64, v, 0)
		}
	}
	after := append([]byte(nil), before...)
	p.Convert(after)
	for i := range before {
		if change := int(after[i]) - int(before[i]); max(change, -change) > tolerance {
			return false
		}
	}
	return true
}
