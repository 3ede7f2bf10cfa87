package generate

import "math"

// A vec is a point or a step on a plane.
//
// Some processors fuse a product with a sum and round differently, which could flip a border.
// So every product in this package goes through mul, and it has its own sine.
type vec struct{ x, y float64 }

func mul(a, b float64) float64 { return float64(a * b) }

func (a vec) plus(b vec) vec      { return vec{a.x + b.x, a.y + b.y} }
func (a vec) minus(b vec) vec     { return vec{a.x - b.x, a.y - b.y} }
func (a vec) times(k float64) vec { return vec{mul(a.x, k), mul(a.y, k)} }
func (a vec) dot(b vec) float64   { return mul(a.x, b.x) + mul(a.y, b.y) }
func (a vec) cross(b vec) float64 { return mul(a.x, b.y) - mul(a.y, b.x) }
func (a vec) length() float64     { return math.Sqrt(a.dot(a)) }

// towards returns the point that lies the given part of the way from a to b.
func (a vec) towards(b vec, part float64) vec { return a.plus(b.minus(a).times(part)) }

// fromSegment returns the step to p from the nearest point of the segment ab.
func (p vec) fromSegment(a, b vec) vec {
	along := b.minus(a)
	if along == (vec{}) {
		return p.minus(a)
	}
	return p.minus(a.towards(b, min(max(p.minus(a).dot(along)/along.dot(along), 0), 1)))
}

// bounds returns the corners of the box round some points.
func bounds(points []vec) (lo, hi vec) {
	lo, hi = points[0], points[0]
	for _, p := range points {
		lo, hi = vec{min(lo.x, p.x), min(lo.y, p.y)}, vec{max(hi.x, p.x), max(hi.y, p.y)}
	}
	return lo, hi
}

// sin takes degrees, and sums the Taylor series.
func sin(degrees float64) float64 {
	x := mul(normalAngle(degrees), math.Pi/180)
	sum, term := x, x
	for n := 2; n < 22; n += 2 {
		term = mul(term, mul(-x, x)) / float64(n*(n+1))
		sum += term
	}
	return sum
}

func cos(degrees float64) float64 { return sin(degrees + 90) }

// normalAngle brings an angle within 180 degrees of zero.
func normalAngle(degrees float64) float64 { return degrees - mul(360, math.Round(degrees/360)) }
