// Package icctest writes small colour profiles for tests.
package icctest

import (
	"encoding/binary"
	"math"
	"slices"
)

// A Tag is a named part of a profile.
type Tag struct {
	Name string
	Body []byte
}

// Profile writes a profile of a version, from a space such as "RGB " to "XYZ " or "Lab ".
func Profile(version byte, space, common string, tags ...Tag) []byte {
	const headerBytes, entryBytes = 128, 12
	out := make([]byte, headerBytes)
	out[8] = version
	copy(out[12:], "mntr"+space+common)
	copy(out[36:], "acsp")
	out = binary.BigEndian.AppendUint32(out, uint32(len(tags)))
	var bodies []byte
	for _, tag := range tags {
		out = append(out, tag.Name...)
		out = binary.BigEndian.AppendUint32(out, uint32(headerBytes+4+entryBytes*len(tags)+len(bodies)))
		out = binary.BigEndian.AppendUint32(out, uint32(len(tag.Body)))
		bodies = append(bodies, tag.Body...)
	}
	out = append(out, bodies...)
	binary.BigEndian.PutUint32(out, uint32(len(out)))
	return out
}

// Typed starts a tag's body with the name of its type.
func Typed(name string, parts ...[]byte) []byte {
	return append([]byte(name+"\x00\x00\x00\x00"), slices.Concat(parts...)...)
}

// Numbers writes each in 65,536ths.
func Numbers(numbers ...float64) (out []byte) {
	for _, n := range numbers {
		out = binary.BigEndian.AppendUint32(out, uint32(int32(math.Round(n*65536))))
	}
	return out
}

// Formula is a curve of one of the five forms.
func Formula(form byte, numbers ...float64) []byte {
	return Typed("para", []byte{0, form, 0, 0}, Numbers(numbers...))
}

// Matrix is the profile of a screen with one curve, and the XYZ of its red, green and blue.
func Matrix(curve []byte, primaries [3][3]float64) []byte {
	var tags []Tag
	for i, channel := range []string{"r", "g", "b"} {
		tags = append(tags, Tag{channel + "TRC", curve}, Tag{channel + "XYZ", Typed("XYZ ", Numbers(primaries[i][:]...))})
	}
	return Profile(4, "RGB ", "XYZ ", tags...)
}

// SRGB describes the web's own colours.
func SRGB() []byte {
	return Matrix(Formula(3, 2.4, 1/1.055, 0.055/1.055, 1/12.92, 0.04045),
		[3][3]float64{{0.43607, 0.22249, 0.01392}, {0.38515, 0.71687, 0.09708}, {0.14307, 0.06061, 0.71410}})
}

// Wide has the primaries and the curve of Adobe RGB.
func Wide() []byte {
	return Matrix(Formula(0, 563.0/256),
		[3][3]float64{{0.60974, 0.31111, 0.01947}, {0.20528, 0.62567, 0.06087}, {0.14919, 0.06322, 0.74457}})
}

// InkTable is the Lab, a byte to a channel, of each mixture of whole inks on an imaginary press.
// Its paper is white, any black gives a dark grey, and cyan with yellow gives (44, 159, 83) in sRGB.
func InkTable() (table []byte) {
	const cyan, yellow, black = 8, 2, 1
	for inks := range 16 {
		switch {
		case inks == 0:
			table = append(table, 255, 128, 128)
		case inks&black != 0:
			table = append(table, 31, 128, 128)
		case inks == cyan|yellow:
			table = append(table, 148, 82, 158)
		default:
			table = append(table, 128, 128, 128)
		}
	}
	return table
}

// Press is that table as a profile of version 2.
func Press() []byte {
	straight := make([]byte, 256)
	for i := range straight {
		straight[i] = byte(i)
	}
	lookup := Typed("mft1", []byte{4, 3, 2, 0}, Numbers(1, 0, 0, 0, 1, 0, 0, 0, 1),
		slices.Repeat(straight, 4), InkTable(), slices.Repeat(straight, 3))
	return Profile(2, "CMYK", "Lab ", Tag{"A2B0", lookup})
}
