package typeset

import (
	"maps"
	"math"
	"slices"
	"strconv"
	"strings"
	"unicode/utf8"

	"jikai/build/graphics/frame"
	"jikai/engine/base/conf"
)

// A theme names its fonts and colours once, by what they are for.
var (
	fontRoles  = []string{"text", "display", "code"}
	colorRoles = []string{"ink", "accent", "muted", "rule", "tint", "link"}
)

// longestOrnament is in characters.
const longestOrnament = 20

// read makes a theme from the files that have been loaded.
func (l *themeLoader) read() *Theme {
	l.roles = map[string]frame.Family{}
	l.colors = map[string]frame.Color{}
	l.readFamilies()
	fonts, colors := l.layers.table("fonts"), l.layers.table("colors")
	for _, role := range fontRoles {
		fonts.read(role, func(v conf.Value) { l.roles[role] = l.family(v) })
	}
	for _, role := range colorRoles {
		colors.read(role, func(v conf.Value) { l.colors[role] = l.color(v) })
	}
	t := &Theme{
		Fonts:     l.fonts,
		page:      readPage(l.layers.table("page")),
		ornaments: l.readOrnaments(l.layers.table("ornaments")),
	}
	l.readStyle(&t.body, l.layers.table("body"))
	for _, s := range t.named() {
		*s.style = style{face: t.body.face, size: t.body.size, leading: t.body.leading, color: t.body.color, align: left}
		l.readStyle(s.style, l.layers.table(s.name))
	}
	t.entry.breaking = asOrders
	t.code.breaking = asTyped
	return t
}

func readPage(table layers) pageSetup {
	var p pageSetup
	table.read("columns", func(v conf.Value) { p.columns = max(v.IntIn(1, 3), 1) })
	table.read("contents_columns", func(v conf.Value) { p.contentsColumns = max(v.IntIn(1, 3), 1) })
	table.read("gutter", length(&p.gutter, 6, 36))
	table.read("side", length(&p.side, 18, 108))
	table.read("top", length(&p.top, 40, 144))
	table.read("bottom", length(&p.bottom, 40, 144))
	return p
}

func (l *themeLoader) readOrnaments(table layers) ornaments {
	o := ornaments{accent: l.colors["accent"], rule: l.colors["rule"], link: l.colors["link"]}
	table.read("bullets", func(v conf.Value) {
		var bullets []string
		for _, bullet := range v.List() {
			bullets = append(bullets, l.ornament(bullet, 2))
		}
		if len(bullets) == 0 {
			v.Errorf("give at least one bullet")
			return
		}
		o.bullets = bullets
	})
	table.read("pause", func(v conf.Value) { o.pause = l.ornament(v, longestOrnament) })
	table.read("separator", func(v conf.Value) { o.separator = l.ornament(v, longestOrnament) })
	table.read("contents", func(v conf.Value) { o.contents = l.ornament(v, 2*longestOrnament) })
	table.read("dashed", flag(&o.dashed))
	table.read("stripe", l.optionalColor(&o.stripe))
	return o
}

func (l *themeLoader) ornament(v conf.Value, longest int) string {
	text := v.String()
	if utf8.RuneCountInString(text) > longest {
		v.Errorf("%q is too long: at most %d characters fit here", text, longest)
		return ""
	}
	warnOfMissing(l.log, l.fonts.Missing(frame.Face{}, text), v.At())
	return text
}

func (l *themeLoader) readStyle(s *style, table layers) {
	table.read("font", func(v conf.Value) { s.face.Family = l.family(v) })
	table.read("size", length(&s.size, 5, 72))
	table.read("leading", func(v conf.Value) { s.leading = thousandths(v, 1, 2) / 10 })
	table.read("bold", flag(&s.face.Bold))
	table.read("italic", flag(&s.face.Italic))
	table.read("caps", flag(&s.caps))
	table.read("underline", flag(&s.underline))
	table.read("color", func(v conf.Value) { s.color = l.color(v) })
	table.read("tracking", length(&s.tracking, -1, 12))
	table.read("align", func(v conf.Value) { s.align = conf.OneOf(v, left, left, center, right, justify) })
	table.read("hyphenate", flag(&s.hyphenate))
	table.read("indent", length(&s.indent, 0, 48))
	table.read("hang", length(&s.hang, 0, 72))
	table.read("before", length(&s.before, 0, 72))
	table.read("after", length(&s.after, 0, 72))
	table.read("pad", length(&s.pad, 0, 36))
	table.read("bar", l.optionalColor(&s.bar))
	table.read("tint", l.optionalColor(&s.tint))
}

func flag(to *bool) func(conf.Value) { return func(v conf.Value) { *to = v.Bool() } }

// length reads a number of points.
func length(to *frame.Length, least, most int) func(conf.Value) {
	return func(v conf.Value) { *to = frame.Length(thousandths(v, least, most)) }
}

// thousandths reads a number within a range, and returns a thousand times it.
func thousandths(v conf.Value, least, most int) int {
	n := v.Float()
	inRange := float64(least) <= n && n <= float64(most) // false of NaN too
	if !inRange {
		if v.Kind() == conf.KindNumber || n != 0 { // Float has reported anything else
			v.Errorf("%s is out of range: give a number from %d to %d", v.String(), least, most)
		}
		return least * 1000
	}
	return int(math.Round(n * 1000))
}

func (l *themeLoader) family(v conf.Value) frame.Family {
	name := strings.ToLower(v.String())
	if family, ok := l.roles[name]; ok {
		return family
	}
	if l.fonts.Has(frame.Family(name)) {
		return frame.Family(name)
	}
	known := slices.Sorted(maps.Keys(l.roles))
	for _, family := range l.fonts.Families() {
		known = append(known, string(family))
	}
	l.log.Unknown(v.At(), "font", v.String(), known)
	return frame.Serif
}

func (l *themeLoader) color(v conf.Value) frame.Color {
	name := strings.ToLower(v.String())
	if color, ok := l.colors[name]; ok {
		return color
	}
	digits, isCode := strings.CutPrefix(name, "#")
	if len(digits) == 3 {
		digits = string([]byte{digits[0], digits[0], digits[1], digits[1], digits[2], digits[2]})
	}
	code, err := strconv.ParseUint(digits, 16, 24)
	if !isCode || len(digits) != 6 || err != nil {
		v.Errorf(`%q is not a colour: give a code such as "#8c1c13", or one of %s`, v.String(), strings.Join(colorRoles, ", "))
		return frame.Black
	}
	return frame.Color(code)
}

func (l *themeLoader) optionalColor(to *optionalColor) func(conf.Value) {
	return func(v conf.Value) {
		*to = optionalColor{}
		if !strings.EqualFold(v.String(), "none") {
			*to = optionalColor{color: l.color(v), on: true}
		}
	}
}
