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
	var above *box
	count := 0
	for i, b := range boxes {
		height -= b.heightBelow(above)
		if height < 0 {
			if count == 0 && force {
				return i
			}
			break
		}
		if !b.keepWithNext || i == len(boxes)-1 {
			count = i + 1
		}
		above = b
	}
	return count
}

// fillColumns fills each column in turn, until the boxes or the columns run out.
func fillColumns(boxes []*box, columns int, height frame.Length, force bool) columnSet {
	var set columnSet
	for range columns {
		n := countFitting(boxes[set.count:], height, force)
		if n == 0 {
			break
		}
		column := boxes[set.count : set.count+n]
		set.columns = append(set.columns, column)
		set.count += n
		set.height = max(set.height, heightOf(column))
	}
	return set
}

// balanced puts the set's boxes in the shortest columns that hold them, found by halving.
func (set columnSet) balanced(boxes []*box, columns int) columnSet {
	var tooShort frame.Length
	for columns > 1 && set.height-tooShort > frame.Pt {
		middle := (tooShort + set.height) / 2
		trial := fillColumns(boxes, columns, middle, false)
		if trial.count == len(boxes) {
			set = trial
		} else {
			tooShort = middle
		}
	}
	return set
}

// evened balances the columns, and mends them if a picture or a table still leaves them lopsided.
// They grow no taller than limit. line is the height of a line of text.
func (set columnSet) evened(boxes []*box, columns int, limit, line frame.Length) columnSet {
	set = set.balanced(boxes, columns)

	// A picture can be shrunk or moved.
	if slices.ContainsFunc(boxes, func(b *box) bool { return b.illustration != nil }) {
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
