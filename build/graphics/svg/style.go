package svg

import (
	"strconv"
	"strings"

	"jikai/build/graphics/frame"
)

// A style is how a path or a text is painted. Each that a file uses is a class in its stylesheet.
type style struct {
	filled bool
	fill   frame.Color

	stroke frame.Color
	width  int    // of the stroke, in units; 0 if there is none
	dash   string // empty for a solid stroke

	size   int // of the letters, in units; 0 for a path
	face   frame.Face
	anchor frame.Anchor
}

// styleOf returns the style of a path or a text, and otherwise the zero style.
func styleOf(item frame.Item) (s style) {
	switch item := item.(type) {
	case frame.Path:
		if item.Fill != nil {
			s.filled, s.fill = true, item.Fill.Color
		}
		s.setStroke(item.Stroke)
	case frame.Text:
		s = style{filled: true, fill: item.Color, size: max(1, units(item.Size)), face: item.Face, anchor: item.Anchor}
		s.setStroke(item.Halo)
	}
	return s
}

func (s *style) setStroke(stroke *frame.Stroke) {
	if stroke == nil {
		return
	}
	s.stroke, s.width = stroke.Color, max(1, units(stroke.Width))
	for i, d := range stroke.Dash {
		if i > 0 {
			s.dash += " "
		}
		s.dash += strconv.Itoa(units(d))
	}
}

// A declaration is a property of CSS and its value.
type declaration struct{ property, value string }

// declarations leaves out what the drawing as a whole has set: see Encode.
func (s style) declarations() (all []declaration) {
	add := func(needed bool, property, value string) {
		if needed {
			all = append(all, declaration{property, value})
		}
	}
	stroked, text := s.width > 0, s.size > 0
	add(s.filled, "fill", hex(s.fill))
	add(stroked, "stroke", hex(s.stroke))
	add(stroked, "stroke-width", strconv.Itoa(s.width))
	add(s.dash != "", "stroke-dasharray", s.dash)
	if text {
		add(true, "font-size", strconv.Itoa(s.size)+"px")
		add(s.face.Family == frame.Serif || s.face.Family == frame.Mono, "font-family", families(s.face.Family))
		add(s.face.Bold, "font-weight", "bold")
		add(s.face.Italic, "font-style", "italic")
		add(s.anchor == frame.Start, "text-anchor", "start")
		add(s.anchor == frame.End, "text-anchor", "end")
		add(stroked, "paint-order", "stroke")
	}
	return all
}

// A stylesheet has one rule for each declaration, which names all the classes that make it.
// That is half as long as a rule for each class.
type stylesheet struct {
	classes   map[style]string
	order     []declaration
	selectors map[declaration][]string
}

func newStylesheet() stylesheet {
	return stylesheet{classes: map[style]string{}, selectors: map[declaration][]string{}}
}

func (sheet *stylesheet) reset() {
	clear(sheet.classes)
	clear(sheet.selectors)
	sheet.order = sheet.order[:0]
}

// class returns the name of a style's class, or nothing for the zero style.
func (sheet *stylesheet) class(s style) string {
	if s == (style{}) {
		return ""
	}
	if class := sheet.classes[s]; class != "" {
		return class
	}
	return sheet.add(s)
}

func (sheet *stylesheet) add(s style) string {
	class := shortName(len(sheet.classes))
	sheet.classes[s] = class
	for _, d := range s.declarations() {
		if sheet.selectors[d] == nil {
			sheet.order = append(sheet.order, d)
		}
		sheet.selectors[d] = append(sheet.selectors[d], class)
	}
	return class
}

func (b *buffer) stylesheet(sheet stylesheet) {
	b.raw("<style>")
	for _, d := range sheet.order {
		b.raw("." + strings.Join(sheet.selectors[d], ",.") + "{" + d.property + ":" + d.value + "}")
	}
	b.raw("</style>\n")
}

func hex(c frame.Color) string {
	if c == frame.White {
		return "#fff"
	}
	const leadingOne = 1 << 24 // keeps the zeros after it
	return "#" + strconv.FormatUint(uint64(c&frame.White|leadingOne), 16)[1:]
}

// families lists fonts that share the metrics of ours, so that text keeps to the room measured for it.
func families(f frame.Family) string {
	switch f {
	case frame.Serif:
		return "Liberation Serif,Times New Roman,Tinos,Times,serif"
	case frame.Mono:
		return "Liberation Mono,Courier New,Cousine,Courier,monospace"
	}
	return "Liberation Sans,Arial,Arimo,Helvetica,sans-serif"
}
