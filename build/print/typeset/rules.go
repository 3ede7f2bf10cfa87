package typeset

import (
	"strings"

	"jikai/build/graphics/frame"
)

// The weights of rules, which are the straight lines that part things on a page.
const (
	hairline = 400
	thin     = 700
	thick    = 1800
)

func filledRect(at frame.Point, size frame.Size, color frame.Color) frame.Path {
	return frame.Path{Outline: frame.Rectangle(at, size), Fill: &frame.Fill{Color: color}}
}

// rule returns a line across, with its top left corner at a point.
func (t *Theme) rule(at frame.Point, width, weight frame.Length, color frame.Color) frame.Path {
	if !t.ornaments.dashed {
		return filledRect(at, frame.Size{W: width, H: weight}, color)
	}
	from := frame.Point{X: at.X, Y: at.Y + weight/2}
	to := frame.Point{X: at.X + width, Y: from.Y}
	return frame.Path{
		Outline: frame.Outline{{Op: frame.Move, To: from}, {Op: frame.Line, To: to}},
		Stroke:  &frame.Stroke{Color: color, Width: min(weight, thin), Dash: []frame.Length{3200, 2800}},
	}
}

// separator returns the line that parts two sections: the theme's ornament over and over, or else a rule.
func (s *typesetter) separator(width frame.Length) *box {
	text := s.body.run(s.ornaments.separator)
	each := s.Fonts.Width(&text)
	if each <= 0 || each > width {
		line := &box{height: thin + s.body.size/2, isSeparator: true}
		line.Add(s.rule(frame.Point{}, width, thin, s.body.color))
		return line
	}
	text.Text = strings.Repeat(text.Text, int(width/each))
	text.At.Y = s.body.baseline()
	text.Color = s.ornaments.accent
	line := &box{height: s.body.lineHeight(), isSeparator: true}
	line.Add(text)
	return line
}
