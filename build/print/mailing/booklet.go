package mailing

import "jikai/build/graphics/frame"

// Booklet imposes the issue two pages a side, on its own paper turned sideways. Printed on both
// sides, flipped on the short edge, the sheets fold into one another in order.
func (j Job) Booklet(issue []*frame.Frame) *frame.Book {
	page := issue[0].Size
	side := frame.Size{W: page.H, H: page.W}
	scale := frame.Ratio{To: side.W / 2, Of: page.W}
	if scale.Apply(page.H) > side.H {
		scale = frame.Ratio{To: side.H, Of: page.H}
	}
	top, fold := (side.H-scale.Apply(page.H))/2, side.W/2

	padded := (len(issue) + 3) / 4 * 4
	sides := make([]*frame.Frame, padded/2)
	for i := range sides {
		left, right := padded-1-i, i
		if i%2 == 1 {
			left, right = right, left
		}
		sides[i] = &frame.Frame{Size: side}
		if left < len(issue) {
			sides[i].Add(frame.Group{At: frame.Point{X: fold - scale.Apply(page.W), Y: top}, Frame: issue[left], Scale: scale})
		}
		if right < len(issue) {
			sides[i].Add(frame.Group{At: frame.Point{X: fold, Y: top}, Frame: issue[right], Scale: scale})
		}
	}
	return j.book("booklet", sides)
}
