package mailing

import "jikai/build/graphics/frame"

// Booklet sets the issue two pages to a side, on its own paper turned sideways. Printed on both
// sides, flipped on the short edge, the sheets fold into one another in order.
func (j Job) Booklet(issue []*frame.Frame) *frame.Book {
	page := issue[0].Size
	side := frame.Size{W: page.H, H: page.W}
	fold := side.W / 2
	scale := frame.Ratio{To: fold, Of: page.W}
	if scale.Apply(page.H) > side.H {
		scale = frame.Ratio{To: side.H, Of: page.H}
	}
	top := (side.H - scale.Apply(page.H)) / 2
	place := func(on *frame.Frame, n int, x frame.Length) {
		if n < len(issue) {
			on.Add(frame.Group{At: frame.Point{X: x, Y: top}, Frame: issue[n], Scale: scale})
		}
	}

	// A sheet holds four pages, so the last may be blank. Each side pairs
	// a page from the front with the one as far from the back.
	pages := (len(issue) + 3) / 4 * 4
	sides := make([]*frame.Frame, pages/2)
	for i := range sides {
		left, right := pages-1-i, i
		if i%2 == 1 {
			left, right = right, left
		}
		sides[i] = &frame.Frame{Size: side}
		place(sides[i], left, fold-scale.Apply(page.W))
		place(sides[i], right, fold)
	}
	return j.book("booklet", sides)
}
