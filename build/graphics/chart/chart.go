// Package chart draws line charts that can be read in colour, in black and white, or as words.
package chart

import (
	"strconv"
	"strings"

	"jikai/build/document/doc"
	"jikai/build/graphics/frame"
	"jikai/build/graphics/shape"
	"jikai/engine/base/words"
)

// A Chart shows how some figures changed.
type Chart struct {
	Title  string   // the caption: "Supply centres by year"
	Steps  []string // the labels along the bottom: "1901", "1902"
	Series []Series
	Format func(int) string // spells a value; nil gives a plain number
	Zero   bool             // the scale must include zero
	Goal   Goal
	Words  *words.Book  // for its description
	Width  frame.Length // zero gives DefaultWidth
}

// A Series is one line. It may start late and end early.
type Series struct {
	Name   string
	Color  frame.Color // zero picks one
	From   int         // the step of its first value
	Values []int
}

// A Goal is a level ruled across the chart, such as the centres that win. It needs a Name to show.
type Goal struct {
	Name  string
	Value int
}

// DefaultWidth fits the text of a page.
const DefaultWidth = 140 * shape.MM

// Figure draws the chart. Name is its file in an issue's folder, less the extension.
func (c Chart) Figure(name string) doc.Figure {
	if c.Format == nil {
		c.Format = strconv.Itoa
	}
	if c.Width == 0 {
		c.Width = DefaultWidth
	}
	c.Series = c.shown()
	return doc.Figure{
		Name:    name,
		Frame:   newPlot(c).draw(),
		Narrow:  newNarrowPlot(c).drawWithKey(),
		Alt:     c.describe(),
		Caption: doc.Plain(c.Title),
		Chart:   true,
	}
}

// shown returns the parts of the series that fall on the chart's steps.
func (c Chart) shown() []Series {
	var shown []Series
	for i, s := range c.Series {
		if s.From < 0 || s.From >= len(c.Steps) || len(s.Values) == 0 {
			continue
		}
		s.Values = s.Values[:min(len(s.Values), len(c.Steps)-s.From)]
		if s.Color == 0 {
			s.Color = shape.Hue(i)
		}
		shown = append(shown, s)
	}
	return shown
}

func (s Series) last() int { return s.Values[len(s.Values)-1] }

// at returns the value at a step, if the series has one there.
func (s Series) at(step int) (value int, ok bool) {
	i := step - s.From
	if i < 0 || i >= len(s.Values) {
		return 0, false
	}
	return s.Values[i], true
}

// describe gives every value in words, for a reader who cannot see the chart.
func (c Chart) describe() string {
	w := c.Words
	sentences := []string{w.Say("chart.description", "title", c.Title)}
	if len(c.Series) == 0 {
		sentences = append(sentences, w.Say("chart.empty"))
	}
	for _, s := range c.Series {
		values := make([]string, len(s.Values))
		for i, v := range s.Values {
			values[i] = c.Format(v)
		}
		span := c.Steps[s.From]
		if len(values) > 1 {
			span = w.Say("chart.span", "first", span, "last", c.Steps[s.From+len(values)-1])
		}
		sentences = append(sentences, w.Say("chart.line", "name", s.Name, "span", span, "values", strings.Join(values, ", ")))
	}
	if c.Goal.Name != "" {
		sentences = append(sentences, c.Goal.Name+": "+c.Format(c.Goal.Value)+".")
	}
	return strings.Join(sentences, " ")
}
