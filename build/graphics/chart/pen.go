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
	dashes = [][]frame.Length{
		nil,                     // solid
		{5000, 2600},            // long dashes
		{100, 2300},             // dots
		{6500, 2400, 100, 2400}, // dash and dot
		{2000, 2600},            // short dashes
	}
	// Each marker but the first is the corners of a shape.Figure.
	markers = [][]frame.Length{
		nil,                                  // circle
		{-85, -85, 85, -85, 85, 85, -85, 85}, // square
		{0, -125, 115, 80, -115, 80},         // triangle
		{0, -125, 115, 0, 0, 125, -115, 0},   // diamond
		{0, 125, 115, -80, -115, -80},        // triangle, point down
		{ // cross, an arm to a line
			-38, -115, 38, -115, 38, -38,
			115, -38, 115, 38, 38, 38,
			38, 115, -38, 115, -38, 38,
			-115, 38, -115, -38, -38, -38,
		},
	}
)

// A pen draws one series.
type pen struct {
	color  frame.Color
	dash   []frame.Length
	marker *frame.Frame // drawn round its origin
}

// newPen returns the pen for the nth series.
func newPen(n int, color frame.Color) pen {
	color = shape.Darken(color, 150) // any paler is lost on a photocopy
	form := shape.Circle(frame.Point{}, markerSize)
	if corners := markers[n%len(markers)]; corners != nil {
		form = shape.Figure(frame.Point{}, markerSize, corners...)
	}
	mark := shape.Edged(form, color, frame.White, 400)
	if round := n / len(markers); round%2 == 1 { // the second time round, the markers are hollow
		mark = shape.Edged(form, frame.White, color, 800)
	}
	return pen{
		color:  color,
		dash:   dashes[n%len(dashes)],
		marker: &frame.Frame{Items: []frame.Item{mark}},
	}
}

func (p pen) line(points ...frame.Point) frame.Path {
	return shape.Stroked(shape.Line(points...), p.color, lineWidth, p.dash...)
}

func (p pen) mark(at frame.Point) frame.Group { return frame.Group{At: at, Frame: p.marker} }
