package svg

import (
	"fmt"
	"strconv"
	"unicode"
	"unicode/utf8"

	"jikai/build/graphics/frame"
)

// unit is the file's unit of length: finer than the eye sees, and short to write.
const unit = frame.Pt / 10

func units(l frame.Length) int {
	if l < 0 {
		return -units(-l)
	}
	return int((l + unit/2) / unit)
}

// Pixels converts to CSS pixels, of which there are 96 to the inch.
func Pixels(l frame.Length) int { return int((l*96 + frame.Inch/2) / frame.Inch) }

func (w *writer) raw(s string) { w.out = append(w.out, s...) }

// next writes a number of a list, with a space before it only if it needs one.
func (w *writer) next(n int) {
	switch last := w.out[len(w.out)-1]; {
	case n < 0:
		w.out, n = append(w.out, '-'), -n
	case '0' <= last && last <= '9':
		w.out = append(w.out, ' ')
	}
	switch { // most of a map is steps of a digit or two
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
	w.next(n)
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
		case unicode.IsControl(r) && r != '\n' && r != '\t', r == 0xfffe, r == 0xffff:
			w.out = utf8.AppendRune(w.out, utf8.RuneError)
		default:
			w.out = utf8.AppendRune(w.out, r)
		}
	}
}

// outline writes path data as steps between rounded points, so that rounding never adds up.
func (w *writer) outline(o frame.Outline) {
	var pen, start [2]int
	var last byte
	step := func(command byte, points ...frame.Point) {
		if command != last || command == 'm' {
			w.out = append(w.out, command)
		}
		last = command
		var to [2]int
		for _, p := range points {
			to = [2]int{units(p.X), units(p.Y)}
			w.next(to[0] - pen[0])
			w.next(to[1] - pen[1])
		}
		pen = to
	}
	w.raw(` d="`)
	for _, s := range o {
		switch s.Op {
		case frame.Move:
			step('m', s.To)
			start = pen
		case frame.Line:
			step('l', s.To)
		case frame.Curve:
			step('c', s.C1, s.C2, s.To)
		case frame.Close:
			step('z')
			pen = start
		}
	}
	w.raw(`"`)
}
