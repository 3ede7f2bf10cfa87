package draw

import (
	"strings"

	"jikai/build/graphics/frame"
	"jikai/build/graphics/shape"
	"jikai/build/maps/outline"
	"jikai/engine/diplomacy/board"
)

const (
	nameSize      = 6500
	leastNameSize = 6000
)

// A label is one way to letter a province.
type label struct {
	style shape.Style
	lines []string
}

// labels returns the ways to letter a province, best first. The last is its abbreviation.
func (a *Atlas) labels(p *outline.Province, z zoom) []label {
	style := shape.Style{Face: shape.Regular, Size: max(z.of(nameSize), leastNameSize), Color: ink}
	if p.Ground == outline.Water {
		style.Face, style.Color = shape.Italic, seaInk
	}
	space := a.space(p.Code)
	short := space.Abbreviation
	if p.Ground == outline.Water {
		short = strings.ToUpper(short)
	}
	if p.Minor {
		style.Color = shape.Mix(style.Color, frame.White, 22)
		return []label{{style, []string{short}}}
	}
	full := space.Name
	if space.Terrain == board.Anchorage {
		full = strings.TrimSuffix(full, " Anchorage") // its anchor says so
	}
	return append(lineBreaks(style, full), label{style, []string{short}})
}

// lineBreaks returns a name on one line and, if it can be broken, on two.
func lineBreaks(style shape.Style, name string) []label {
	labels := []label{{style, []string{name}}}
	if lines := splitName(name); lines != nil {
		labels = append(labels, label{style, lines})
	}
	return labels
}

// splitName breaks a name at the space or hyphen nearest its middle.
func splitName(name string) (lines []string) {
	longest := len(name)
	for i, r := range name {
		if r != ' ' && r != '-' {
			continue
		}
		first, second := strings.TrimSpace(name[:i+1]), name[i+1:]
		if n := max(len(first), len(second)); n < longest {
			lines, longest = []string{first, second}, n
		}
	}
	return lines
}

func (l label) size() (w, h frame.Length) {
	for _, line := range l.lines {
		w = max(w, l.style.Width(line))
	}
	return w + pt/2, l.style.Size * frame.Length(len(l.lines))
}

func (l label) box(at frame.Point) box {
	w, h := l.size()
	return boxAt(at, w, h)
}

func (l label) draw(at frame.Point, halo *frame.Stroke) (items []frame.Item) {
	at.Y -= l.style.Size*frame.Length(len(l.lines)-1)/2 + l.style.Size/12 // leaves room for descenders
	for _, line := range l.lines {
		text := l.style.Text(at, frame.Middle, line)
		text.Halo = halo
		items = append(items, text)
		at.Y += l.style.Size
	}
	return items
}
