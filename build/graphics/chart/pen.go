package chart

import (
	"jikai/build/graphics/frame"
	"jikai/build/graphics/shape"
)

const (
	lineWidth  = 1150
	markerSize = 2300
)

// There are five dashes and six markers, so thirty lines differ without their colours.
var (
	dashes = [][]frame.Length{nil, {5000, 2600}, {100, 2300}, {6500, 2400, 100, 2400}, {2000, 2600}}
	// Each marker but the first, a circle, is the corners of a shape.Figure.
	markers = [][]frame.Length{
		nil,
		{-85, -85, 85, -85, 85, 85, -85, 85},
		{0, -125, 115, 80, -115, 80},
		{0, -125, 115, 0, 0, 125, -115, 0},
		{0, 125, 115, -80, -115, -80},
		{-38, -115, 38, -115, 38, -38, 115, -38, 115, 38, 38, 38, 38, 115, -38, 115, -38, 38, -115, 38, -115, -38, -38, -38},
	}
)

// A pen draws one series.
type pen struct {
	color  frame.Color
	dash   []frame.Length
	marker *frame.Frame // drawn round its origin
}

func newPen(n int, color frame.Color) pen {
	color = shape.Darken(color, 150) // any paler is lost on a photocopy
	form := shape.Circle(frame.Point{}, markerSize)
	if corners := markers[n%len(markers)]; corners != nil {
		form = shape.Figure(frame.Point{}, markerSize, corners...)
	}
	mark := shape.Edged(form, color, frame.White, 400)
	if n/len(markers)%2 == 1 {
		mark = shape.Edged(form, frame.White, color, 800)
	}
	return pen{color, dashes[n%len(dashes)], &frame.Frame{Items: []frame.Item{mark}}}
}

func (p pen) line(points ...frame.Point) frame.Path {
	return shape.Stroked(shape.Line(points...), p.color, lineWidth, p.dash...)
}

func (p pen) mark(at frame.Point) frame.Group { return frame.Group{At: at, Frame: p.marker} }
