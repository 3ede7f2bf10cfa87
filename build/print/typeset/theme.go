package typeset

import (
	"jikai/build/graphics/font"
	"jikai/build/graphics/frame"
)

// A Theme is the look of a PDF. It never changes, so many issues may be set in it at once.
type Theme struct {
	// Fonts are the built-in families and the theme's own.
	Fonts *font.Set

	page      pageSetup
	ornaments ornaments
	styles
}

// A pageSetup is a theme's columns and margins.
type pageSetup struct {
	columns, contentsColumns  int
	gutter, side, top, bottom frame.Length
}

// on returns the area that the margins leave on a paper.
func (p pageSetup) on(paper Paper) pageArea {
	size := paper.Size()
	return pageArea{
		paper:  size,
		left:   p.side,
		top:    p.top,
		width:  size.W - 2*p.side,
		height: size.H - p.top - p.bottom,
		gutter: p.gutter,
	}
}

// ornaments are the marks that are not the writer's.
type ornaments struct {
	bullets      []string // by depth
	pause        string   // between thoughts
	separator    string   // repeated across the page above a section; if empty, a rule
	contents     string   // the heading of the contents
	dashed       bool     // rules look typed
	accent, rule frame.Color
	link         frame.Color
	stripe       optionalColor // behind every second row of a table
}

// An optionalColor is a colour or none.
type optionalColor struct {
	color frame.Color
	on    bool
}

// styles has a style for each kind of text. docs/themes.md says what each is for.
type styles struct {
	body, aside                                       style
	masthead, subtitle, dateline, colophon            style
	contents, runningHead                             style
	kicker, title, heading, subheading                style
	headline, entry, press, small, deadline           style
	quote, letter, notice, code                       style
	table, tableHead, tableCaption, caption, footnote style
}

// A namedStyle is a style and its table in a theme file.
type namedStyle struct {
	name string
	*style
}

// named lists the styles that start as copies of the body's.
func (s *styles) named() []namedStyle {
	return []namedStyle{
		{"aside", &s.aside},
		{"masthead", &s.masthead},
		{"subtitle", &s.subtitle},
		{"dateline", &s.dateline},
		{"colophon", &s.colophon},
		{"contents", &s.contents},
		{"running_head", &s.runningHead},
		{"kicker", &s.kicker},
		{"title", &s.title},
		{"heading", &s.heading},
		{"subheading", &s.subheading},
		{"headline", &s.headline},
		{"entry", &s.entry},
		{"press", &s.press},
		{"small", &s.small},
		{"deadline", &s.deadline},
		{"quote", &s.quote},
		{"letter", &s.letter},
		{"notice", &s.notice},
		{"code", &s.code},
		{"table", &s.table},
		{"table_head", &s.tableHead},
		{"table_caption", &s.tableCaption},
		{"caption", &s.caption},
		{"footnote", &s.footnote},
	}
}

// A style is the look of a paragraph.
type style struct {
	face            frame.Face
	size            frame.Length
	leading         int // from line to line, as a percentage of size
	color           frame.Color
	caps, underline bool
	tracking        frame.Length // added after each letter

	align         alignment
	hyphenate     bool
	indent        frame.Length // of the first line, after another paragraph
	hang          frame.Length // of every line but the first
	before, after frame.Length

	// These set the paragraph apart: padding, a bar down its left, and a tint behind it.
	pad       frame.Length
	bar, tint optionalColor

	breaking breaking
}

type alignment string

const (
	left    alignment = "left"
	center  alignment = "center"
	right   alignment = "right"
	justify alignment = "justify"
)

// breaking is where a kind of text would rather be divided.
type breaking int

const (
	asProse  breaking = iota
	asOrders          // between orders, not inside one
	asTyped           // every space is kept
)

// padding is the width that the style's padding takes from its text. A tint is padded on both sides.
func (s *style) padding() frame.Length {
	if s.tint.on {
		return 2 * s.pad
	}
	return s.pad
}

func (s *style) lineHeight() frame.Length { return percentOf(s.size, s.leading) }

// baseline is measured from the top of a line, and puts the letters in its middle.
func (s *style) baseline() frame.Length { return s.lineHeight()/2 + percentOf(s.size, 29) }

// run returns some words in the style, not yet placed.
func (s *style) run(words string) frame.Text {
	return frame.Text{Face: s.face, Size: s.size, Color: s.color, Caps: s.caps, Tracking: s.tracking, Text: words}
}

// shrunk returns the style at a percentage of its size.
func (s style) shrunk(percent int) *style {
	s.size = percentOf(s.size, percent)
	s.tracking = percentOf(s.tracking, percent)
	return &s
}
