package chart

import (
	"fmt"
	"image"
	"reflect"
	"strconv"
	"strings"
	"testing"

	"jikai/build/graphics/frame"
	"jikai/build/graphics/shape"
)

func TestAlternativeGivesEveryValue(t *testing.T) {
	c := Chart{
		Title: "Centres", Steps: []string{"1900", "1901", "1902"}, Goal: Goal{"Victory", 18},
		Series: []Series{{Name: "France", Values: []int{3, 5, 6, 99}}, {Name: "Late", From: 2, Values: []int{1}}, {Name: "Never"}},
	}
	want := "Line chart: Centres. France, 1900 to 1902: 3, 5, 6. Late, 1902: 1. Victory: 18."
	if got := c.Figure("x").Alt; got != want {
		t.Errorf("got %q, want %q", got, want)
	}
}

func TestScalesAreRound(t *testing.T) {
	for _, want := range []struct {
		from, to int
		scale
	}{{0, 18, scale{0, 20, 5}}, {0, 1, scale{0, 1, 1}}, {83, 131, scale{80, 140, 10}}, {-7, 3, scale{-8, 4, 2}}} {
		if got := covering(want.from, want.to); got != want.scale {
			t.Errorf("%d to %d: got %v, want %v", want.from, want.to, got, want.scale)
		}
	}
}

func TestLinesDifferWithoutColour(t *testing.T) {
	for a := range 30 {
		for b := range a {
			if reflect.DeepEqual(newPen(a, frame.Black), newPen(b, frame.Black)) {
				t.Errorf("lines %d and %d look alike", a, b)
			}
		}
	}
}

func TestWordsStayInsideAndApart(t *testing.T) {
	for _, size := range []struct{ series, steps int }{{0, 0}, {1, 1}, {7, 12}, {12, 200}, {40, 3}} {
		c := Chart{Zero: true}
		for i := range size.steps {
			c.Steps = append(c.Steps, fmt.Sprint("Fall ", 1900+i))
		}
		for i := range size.series {
			c.Series = append(c.Series, Series{Name: strings.Repeat("Acme ", i+1), Values: make([]int, size.steps)})
		}
		figure := c.Figure("x")
		for form, f := range map[string]*frame.Frame{"wide": figure.Frame, "narrow": figure.Narrow} {
			if n := countLabels(t, fmt.Sprint(form, size), f); n < 2*size.series {
				t.Errorf("%s %v: only %d labels", form, size, n)
			}
		}
	}
}

// countLabels counts a chart's words, which must be inside it and clear of each other.
func countLabels(t *testing.T, name string, f *frame.Frame) int {
	t.Helper()
	var boxes []image.Rectangle
	for _, item := range f.Items {
		text, ok := item.(frame.Text)
		if !ok {
			continue
		}
		width := shape.Style{Face: text.Face, Size: text.Size}.Width(text.Text)
		from := shape.At(text.At.X-width*frame.Length(text.Anchor)/2, text.At.Y-text.Size*3/4)
		box := image.Rect(int(from.X), int(from.Y), int(from.X+width), int(text.At.Y))
		if !box.In(image.Rect(0, 0, int(f.Size.W), int(f.Size.H))) {
			t.Errorf("%s: %q is outside the chart", name, text.Text)
		}
		for _, b := range boxes {
			if box.Overlaps(b) {
				t.Errorf("%s: %q overlaps other words", name, text.Text)
			}
		}
		boxes = append(boxes, box)
	}
	return len(boxes)
}

func TestALabelTooLongForTheChartStillLeavesALine(t *testing.T) {
	for length := range 200 {
		c := Chart{Steps: []string{strings.Repeat("W", length), "2"}, Series: []Series{{Name: "A", Values: []int{1, 2}}}}
		c.Width, c.Format = DefaultWidth, strconv.Itoa
		for _, p := range []*plot{newNarrowPlot(c), newPlot(c)} {
			if p.right <= p.left {
				t.Fatalf("a label of %d letters leaves no room", length)
			}
		}
	}
}
