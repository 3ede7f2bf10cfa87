package typeset

import "jikai/build/graphics/frame"

// A box is a slice of a column that is never divided: a line, a row of a table or a picture.
// Its items are placed from the column's left edge and its own top.
type box struct {
	frame.Frame
	height   frame.Length
	baseline frame.Length // where a list's bullet sits; 0 if none can
	gap      frame.Length // above it, unless it starts a column
	after    frame.Length // the least gap below it, whatever comes to follow it

	keepWithNext bool // no column may end after it
	elastic      bool // the space above it may grow a little, to fill a column
	isSeparator  bool // it is the line above a section
	isTableHead  bool // it is a table's head, in its first place
	isSmallPrint bool // it is a line of a key or a proviso
	isOrders     bool // it is a line of a power's orders
	ordersGoOn   bool // and the next box is of the same season's
	entriesGoOn  bool // it and the next box are of one run of entries, such as orders, which no float should part

	tableHead    *box // if it is part of a table: the head to repeat wherever the table resumes
	background   *background
	notes        []*note // the footnotes that it cites
	target       string  // the name by which links lead here
	bookmark     *frame.Bookmark
	illustration *illustration // if it is a picture that may shrink, or be put off until there is room
}

// A background is a bar or a tint that runs behind many boxes, whichever columns they land in.
type background struct {
	outer    *background // that of the inset around this one
	x, width frame.Length
	color    frame.Color
}

// within reports whether b is outer, or is nested in it.
func (b *background) within(outer *background) bool {
	for ; b != nil; b = b.outer {
		if b == outer {
			return true
		}
	}
	return false
}

// stack draws other boxes inside b, from a point down, and returns their height.
func (b *box) stack(at frame.Point, boxes []*box) frame.Length {
	top := at.Y
	for _, inner := range boxes {
		b.Add(frame.Group{At: at, Frame: &inner.Frame})
		b.notes = append(b.notes, inner.notes...)
		at.Y += inner.height
	}
	return at.Y - top
}

// heightBelow is how much b adds to a column that ends with the box above. That is nil in an empty column.
func (b *box) heightBelow(above *box) frame.Length {
	height := b.height
	if above != nil {
		height += max(b.gap, above.after)
	}
	if b.resumesTable(above) {
		height += b.tableHead.height
	}
	return height
}

// resumesTable reports whether b is a row that needs its table's head repeated above it.
func (b *box) resumesTable(above *box) bool {
	if b.tableHead == nil || b.isTableHead {
		return false
	}
	return above == nil || above.tableHead != b.tableHead
}

// heightOf is the height of boxes in one column.
func heightOf(boxes []*box) frame.Length {
	var height frame.Length
	var above *box
	for _, b := range boxes {
		height += b.heightBelow(above)
		above = b
	}
	return height
}

// lastOf returns the last of a list that is not empty.
func lastOf[T any](list []T) T { return list[len(list)-1] }

// keepTogether forbids a column to end between any two of some boxes.
func keepTogether(boxes []*box) {
	for i := 1; i < len(boxes); i++ {
		boxes[i-1].keepWithNext = true
	}
}

// keepEnds forbids a break that would leave fewer than n boxes on either side.
func keepEnds(boxes []*box, n int) {
	keepTogether(boxes[:min(n, len(boxes))])
	keepTogether(boxes[max(len(boxes)-n, 0):])
}

// limitKeeps lets a column end inside any run of kept boxes that is taller than a third
// of the page. Moving such a run whole would leave too large a hole.
func (s *typesetter) limitKeeps(boxes []*box) []*box {
	var kept frame.Length
	for _, b := range boxes {
		kept += b.gap + b.height
		if !b.keepWithNext || kept > s.area.height/3 {
			b.keepWithNext = false
			kept = 0
		}
	}
	return boxes
}

// tallestUnbreakable is the height of the tallest run of boxes that no column may divide.
func tallestUnbreakable(boxes []*box) frame.Length {
	var tallest frame.Length
	start := 0
	for i, b := range boxes {
		if !b.keepWithNext || i == len(boxes)-1 {
			tallest = max(tallest, heightOf(boxes[start:i+1]))
			start = i + 1
		}
	}
	return tallest
}
