package typeset

import (
	"slices"

	"jikai/build/graphics/frame"
)

// A columnSet is boxes shared among columns that stand side by side.
type columnSet struct {
	columns [][]*box
	count   int          // of boxes, in all the columns
	height  frame.Length // of the tallest column
}

func oneColumn(boxes []*box) columnSet {
	return columnSet{columns: [][]*box{boxes}, count: len(boxes), height: heightOf(boxes)}
}

// countFitting returns how many boxes go in a column of a height, so that it ends where a column may.
// If there is no such place, the answer is 0; or, with force, as many as there is room for.
func countFitting(boxes []*box, height frame.Length, force bool) int {
	count, _ := fillColumn(boxes, height, force)
	return count
}

// fillColumn is countFitting, and gives the height of those boxes too.
func fillColumn(boxes []*box, height frame.Length, force bool) (count int, filled frame.Length) {
	var above *box
	var top frame.Length
	for i, b := range boxes {
		bottom := top + b.heightBelow(above)
		if bottom > height {
			if count == 0 && force {
				return i, top
			}
			break
		}
		if !b.keepWithNext || i == len(boxes)-1 {
			count, filled = i+1, bottom
		}
		above, top = b, bottom
	}
	return count, filled
}

// fillColumns fills each column in turn, until the boxes or the columns run out.
func fillColumns(boxes []*box, columns int, height frame.Length, force bool) columnSet {
	set := columnSet{columns: make([][]*box, 0, columns)}
	for range columns {
		n, filled := fillColumn(boxes[set.count:], height, force)
		if n == 0 {
			break
		}
		set.columns = append(set.columns, boxes[set.count:set.count+n])
		set.count += n
		set.height = max(set.height, filled)
	}
	return set
}

// fitsColumns reports whether fillColumns would take all the boxes, and how tall its tallest column would be.
func fitsColumns(boxes []*box, columns int, height frame.Length) (tallest frame.Length, fits bool) {
	for range columns {
		n, filled := fillColumn(boxes, height, false)
		boxes = boxes[n:]
		tallest = max(tallest, filled)
	}
	return tallest, len(boxes) == 0
}

// balanced puts the set's boxes in the shortest columns that hold them, found by halving.
func (set columnSet) balanced(boxes []*box, columns int) columnSet {
	var tooShort frame.Length
	enough := set.height
	for columns > 1 && enough-tooShort > frame.Pt {
		middle := (tooShort + enough) / 2
		if tallest, fits := fitsColumns(boxes, columns, middle); fits {
			enough = tallest
		} else {
			tooShort = middle
		}
	}
	if enough == set.height {
		return set
	}
	return fillColumns(boxes, columns, enough, false)
}

// evened balances the columns, and mends them if a picture or a table still leaves them lopsided.
// They grow no taller than limit. line is the height of a line of text.
func (set columnSet) evened(boxes []*box, columns int, limit, line frame.Length) columnSet {
	set = set.balanced(boxes, columns)

	// A picture can be shrunk or moved.
	if hasPicture(boxes) {
		for height := heightOf(boxes) / frame.Length(columns); height < set.height-2*line; height += line {
			moved := slices.Clone(boxes)
			closeHoles(moved, columns, height)
			trial := fillColumns(moved, columns, height, false)
			if trial.count == len(moved) {
				return trial.balanced(moved, columns)
			}
		}
	}

	// A table cannot. Then the first column should be the long one, since a reader takes a short one for the end.
	if set.height-heightOf(set.columns[0]) > fewLines*line {
		for height := set.height; height <= min(limit, set.height+fewLines*line); height += line / 2 {
			trial := fillColumns(boxes, columns, height, false)
			complete := trial.count == len(boxes) && len(trial.columns) == columns
			if complete && heightOf(trial.columns[0]) == trial.height {
				return trial
			}
		}
	}
	return set
}

func hasPicture(boxes []*box) bool {
	return slices.ContainsFunc(boxes, func(b *box) bool { return b.illustration != nil })
}

// closeHoles changes boxes in place, so that no picture leaves a hole at the foot of a column.
func closeHoles(boxes []*box, columns int, height frame.Length) {
	for range columns {
		n := countFitting(boxes, height, false)
		if n < len(boxes) && boxes[n].illustration != nil && !boxes[n].keepWithNext {
			n += closeHole(boxes[n:], height-heightOf(boxes[:n]))
		}
		boxes = boxes[n:]
	}
}

// closeHole takes boxes that start with a picture too tall for a hole. It shrinks the picture
// to fit, or else moves it past the text that does fit. It returns how many boxes now fill the hole.
func closeHole(boxes []*box, hole frame.Length) int {
	picture, text := boxes[0], boxes[1:]
	if smaller := picture.shrunk(hole-picture.gap, smallestSize, fullSize); smaller != nil {
		boxes[0] = smaller
		return 1
	}
	if len(text) == 0 {
		return 0
	}
	passed := countFitting(text, hole-text[0].gap, false)
	passed = outsideEntries(text, passed)
	copy(boxes, text[:passed])
	boxes[passed] = picture
	return passed
}

// stretch is how much the space above a box may grow before a reader would notice.
func (b *box) stretch() frame.Length {
	if b.elastic {
		return b.gap*3/4 + b.height/16
	}
	return b.gap * 3 / 4
}

// topsOf returns where each box of a column starts. If a little more space between the boxes
// would bring the column to a height, it is added.
func topsOf(column []*box, height frame.Length) []frame.Length {
	var stretch frame.Length
	for _, b := range column[1:] {
		stretch += b.stretch()
	}
	extra := height - heightOf(column)
	if extra > stretch || extra < 0 {
		extra = 0
	}
	tops := make([]frame.Length, len(column))
	var above *box
	var bottom, stretchSoFar frame.Length
	for i, b := range column {
		bottom += b.heightBelow(above)
		if i > 0 {
			stretchSoFar += b.stretch()
		}
		tops[i] = bottom - b.height + extra*stretchSoFar/max(stretch, 1)
		above = b
	}
	return tops
}
