package guest

import (
	"math"

	"github.com/pdfcpu/pdfcpu/pkg/pdfcpu/types"

	"jikai/build/graphics/frame"
)

// A rect is in a PDF's own terms: points, with y running up the page.
type rect struct{ left, bottom, right, top float64 }

// rectThrough returns the rectangle that has two opposite corners.
func rectThrough(x1, y1, x2, y2 float64) rect {
	return rect{left: min(x1, x2), bottom: min(y1, y2), right: max(x1, x2), top: max(y1, y2)}
}

func rectOf(r *types.Rectangle) rect { return rectThrough(r.LL.X, r.LL.Y, r.UR.X, r.UR.Y) }

func (r rect) width() float64  { return r.right - r.left }
func (r rect) height() float64 { return r.top - r.bottom }
func (r rect) isEmpty() bool   { return !(r.width() > 0 && r.height() > 0) }

func (r rect) intersect(other rect) rect {
	return rect{
		left:   max(r.left, other.left),
		bottom: max(r.bottom, other.bottom),
		right:  min(r.right, other.right),
		top:    min(r.top, other.top),
	}
}

func (r rect) array() types.Array { return types.NewNumberArray(r.left, r.bottom, r.right, r.top) }

// A matrix moves a point (x, y) to (ax + cy + e, bx + dy + f), and holds a to f in that order.
type matrix [6]float64

var identity = matrix{1, 0, 0, 1, 0, 0}

// apply rounds each product by itself, since some processors would otherwise fuse it with the sum and differ.
func (m matrix) apply(x, y float64) (float64, float64) {
	return float64(m[0]*x) + float64(m[2]*y) + m[4], float64(m[1]*x) + float64(m[3]*y) + m[5]
}

// bounds returns the smallest rectangle that holds r once it is moved.
func (m matrix) bounds(r rect) rect {
	x1, y1 := m.apply(r.left, r.bottom)
	x2, y2 := m.apply(r.right, r.bottom)
	x3, y3 := m.apply(r.right, r.top)
	x4, y4 := m.apply(r.left, r.top)
	return rectThrough(min(x1, x2, x3, x4), min(y1, y2, y3, y4), max(x1, x2, x3, x4), max(y1, y2, y3, y4))
}

// stretching returns the matrix that lays one rectangle exactly over another.
func stretching(from, to rect) matrix {
	m := matrix{to.width() / from.width(), 0, 0, to.height() / from.height(), 0, 0}
	x, y := m.apply(from.left, from.bottom)
	m[4], m[5] = to.left-x, to.bottom-y
	return m
}

// uprighting returns the matrix that turns a page clockwise by a multiple of 90 degrees, and puts its top left corner at the origin.
func uprighting(page rect, degrees int) matrix {
	switch (degrees%360 + 360) % 360 {
	case 90:
		return matrix{0, -1, 1, 0, -page.bottom, page.left}
	case 180:
		return matrix{-1, 0, 0, -1, page.right, page.bottom}
	case 270:
		return matrix{0, 1, -1, 0, page.top, -page.right}
	}
	return matrix{1, 0, 0, 1, -page.left, -page.top}
}

// onFrame gives a rectangle of an upright page in a frame's terms.
func (r rect) onFrame() (frame.Point, frame.Size) {
	length := func(points float64) frame.Length { return frame.Length(math.Round(points * float64(frame.Pt))) }
	return frame.Point{X: length(r.left), Y: length(-r.top)}, frame.Size{W: length(r.width()), H: length(r.height())}
}
