package svg

import (
	"image"
	"strconv"
	"unicode"
	"unicode/utf8"

	"jikai/build/graphics/frame"
)

// unit is the file's unit of length: finer than the eye sees, and short to write.
const unit = frame.Pt / 10

// units converts a length to the nearest number of units.
func units(l frame.Length) int {
	if l < 0 {
		return -units(-l)
	}
	return int((l + unit/2) / unit)
}

func inUnits(p frame.Point) image.Point { return image.Pt(units(p.X), units(p.Y)) }

// Pixels converts to CSS pixels, of which there are 96 to the inch.
func Pixels(l frame.Length) int { return int((l*96 + frame.Inch/2) / frame.Inch) }

// A buffer collects XML.
type buffer struct{ out []byte }

func (b *buffer) raw(s string) { b.out = append(b.out, s...) }

// listNumber writes a number of a list, with a space before it only if it needs one.
func (b *buffer) listNumber(n int) {
	switch last := b.out[len(b.out)-1]; {
	case n < 0:
		b.out = append(b.out, '-')
		n = -n
	case '0' <= last && last <= '9':
		b.out = append(b.out, ' ')
	}
	switch { // most of a map is steps of a digit or two, which are quicker written by hand
	case n < 10:
		b.out = append(b.out, byte('0'+n))
	case n < 100:
		b.out = append(b.out, byte('0'+n/10), byte('0'+n%10))
	default:
		b.out = strconv.AppendInt(b.out, int64(n), 10)
	}
}

// open starts an attribute.
func (b *buffer) open(name string) {
	b.raw(" ")
	b.raw(name)
	b.raw(`="`)
}

func (b *buffer) number(name string, n int) {
	b.open(name)
	b.listNumber(n)
	b.raw(`"`)
}

// offset writes the attributes x and y, which may be left out if they are 0.
func (b *buffer) offset(at image.Point) {
	if at.X != 0 {
		b.number("x", at.X)
	}
	if at.Y != 0 {
		b.number("y", at.Y)
	}
}

func (b *buffer) attribute(name, value string) {
	b.open(name)
	b.escape(value)
	b.raw(`"`)
}

// optional writes an attribute unless it is empty.
func (b *buffer) optional(name, value string) {
	if value != "" {
		b.attribute(name, value)
	}
}

func (b *buffer) element(name, text string) {
	if text == "" {
		return
	}
	b.raw("<" + name + ">")
	b.escape(text)
	b.raw("</" + name + ">\n")
}

// escape keeps text as text, and puts a visible stand-in for what XML cannot hold.
func (b *buffer) escape(s string) {
	for _, r := range s {
		switch {
		case r == '<':
			b.raw("&lt;")
		case r == '>':
			b.raw("&gt;")
		case r == '&':
			b.raw("&amp;")
		case r == '"':
			b.raw("&quot;")
		case forbiddenInXML(r):
			b.out = utf8.AppendRune(b.out, utf8.RuneError)
		default:
			b.out = utf8.AppendRune(b.out, r)
		}
	}
}

func forbiddenInXML(r rune) bool {
	switch r {
	case '\n', '\t':
		return false
	case 0xfffe, 0xffff:
		return true
	}
	return unicode.IsControl(r)
}

// shortName returns the nth of a, b, ... z, A, ... Z, aa, ba and so on, counting from 0.
func shortName(n int) string {
	const letters = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ"
	name := letters[n%len(letters):][:1]
	if n < len(letters) {
		return name
	}
	return name + shortName(n/len(letters)-1)
}
