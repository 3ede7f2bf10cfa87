package svg

import (
	"fmt"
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

// Pixels converts to CSS pixels, of which there are 96 to the inch.
func Pixels(l frame.Length) int { return int((l*96 + frame.Inch/2) / frame.Inch) }

func (w *writer) raw(s string) { w.out = append(w.out, s...) }

// listNumber writes a number of a list, with a space before it only if it needs one.
func (w *writer) listNumber(n int) {
	switch last := w.out[len(w.out)-1]; {
	case n < 0:
		w.out = append(w.out, '-')
		n = -n
	case '0' <= last && last <= '9':
		w.out = append(w.out, ' ')
	}
	switch { // most of a map is steps of a digit or two, which are quicker written by hand
	case n < 10:
		w.out = append(w.out, byte('0'+n))
	case n < 100:
		w.out = append(w.out, byte('0'+n/10), byte('0'+n%10))
	default:
		w.out = strconv.AppendInt(w.out, int64(n), 10)
	}
}

func (w *writer) number(name string, n int) {
	w.raw(" " + name + `="`)
	w.listNumber(n)
	w.raw(`"`)
}

func (w *writer) color(name string, c frame.Color) {
	w.out = fmt.Appendf(w.out, ` %s="#%06x"`, name, uint32(c&frame.White))
}

func (w *writer) attribute(name, value string) {
	w.raw(" " + name + `="`)
	w.escape(value)
	w.raw(`"`)
}

func (w *writer) element(name, text string) {
	if text == "" {
		return
	}
	w.raw("<" + name + ">")
	w.escape(text)
	w.raw("</" + name + ">\n")
}

// escape keeps text as text, and puts a visible stand-in for what XML cannot hold.
func (w *writer) escape(s string) {
	for _, r := range s {
		switch {
		case r == '<':
			w.raw("&lt;")
		case r == '>':
			w.raw("&gt;")
		case r == '&':
			w.raw("&amp;")
		case r == '"':
			w.raw("&quot;")
		case forbiddenInXML(r):
			w.out = utf8.AppendRune(w.out, utf8.RuneError)
		default:
			w.out = utf8.AppendRune(w.out, r)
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

// A pathWriter writes path data as steps, which are shorter to write than places.
// Each step is between rounded points, so that rounding never adds up.
type pathWriter struct {
	*writer
	pen         image.Point // in units
	lastCommand byte
}

func (w *writer) outline(o frame.Outline) {
	path := pathWriter{writer: w}
	var start image.Point // of the part of the path that a Close would close
	w.raw(` d="`)
	for _, s := range o {
		switch s.Op {
		case frame.Move:
			path.step('m', s.To)
			start = path.pen
		case frame.Line:
			path.step('l', s.To)
		case frame.Curve:
			path.step('c', s.C1, s.C2, s.To)
		case frame.Close:
			path.step('z')
			path.pen = start
		}
	}
	w.raw(`"`)
}

// step writes a command, and moves the pen to the last of its points.
func (w *pathWriter) step(command byte, points ...frame.Point) {
	// A repeated command may be left out, but numbers that follow a move would mean a line.
	if command != w.lastCommand || command == 'm' {
		w.out = append(w.out, command)
	}
	w.lastCommand = command
	from := w.pen
	for _, p := range points {
		w.pen = image.Pt(units(p.X), units(p.Y))
		w.listNumber(w.pen.X - from.X)
		w.listNumber(w.pen.Y - from.Y)
	}
}
