package typeset

import (
	"slices"

	"jikai/build/graphics/frame"
)

// loosened lets a column end inside any chain of kept slabs that would leave too large a hole.
func (s *setter) loosened(slabs []*slab) []*slab {
	var chain frame.Length
	for _, slab := range slabs {
		if chain += slab.gap + slab.height; !slab.keep || chain > s.sheet.height/3 {
			slab.keep, chain = false, 0
		}
	}
	return slabs
}

// fitColumn returns how many slabs fill a column. If none can by the rules, force breaks the rules.
func fitColumn(slabs []*slab, height frame.Length, force bool) int {
	var above *slab
	allowed := 0
	for i, s := range slabs {
		if height -= s.rise(above); height < 0 {
			if allowed == 0 && force {
				return i
			}
			break
		}
		if above = s; !s.keep || i == len(slabs)-1 {
			allowed = i + 1
		}
	}
	return allowed
}

// A spread is slabs dealt into columns.
type spread struct {
	columns [][]*slab
	count   int // of slabs
	height  frame.Length
}

// single is slabs in one column.
func single(slabs []*slab) spread { return spread{[][]*slab{slabs}, len(slabs), heightOf(slabs)} }

func deal(slabs []*slab, columns int, height frame.Length, force bool) spread {
	var s spread
	for range columns {
		n := fitColumn(slabs[s.count:], height, force)
		if n == 0 {
			break
		}
		column := slabs[s.count : s.count+n]
		s.columns, s.count, s.height = append(s.columns, column), s.count+n, max(s.height, heightOf(column))
	}
	return s
}

// balanced deals the same slabs into the shortest columns that hold them.
func (s spread) balanced(slabs []*slab, columns int) spread {
	slabs = slabs[:s.count]
	for short := frame.Length(0); columns > 1 && s.height-short > frame.Pt; {
		middle := (short + s.height) / 2
		if trial := deal(slabs, columns, middle, false); trial.count == len(slabs) {
			s = trial
		} else {
			short = middle
		}
	}
	return s
}

// evened balances the columns, within a height. If a picture leaves them lopsided, it is shrunk or moved.
// If a table does, the first column is the long one, since a reader takes a short one for the end.
func (s spread) evened(slabs []*slab, columns int, limit, line frame.Length) spread {
	s = s.balanced(slabs, columns)
	if slices.ContainsFunc(slabs, func(s *slab) bool { return s.exhibit != nil }) {
		for height := heightOf(slabs) / frame.Length(columns); height < s.height-2*line; height += line {
			moved := slices.Clone(slabs)
			closeHoles(moved, columns, height)
			if trial := deal(moved, columns, height, false); trial.count == len(moved) {
				return trial.balanced(moved, columns)
			}
		}
	}
	if first := heightOf(s.columns[0]); s.height-first > shallowestColumns*line {
		for height := s.height; height <= min(limit, s.height+shallowestColumns*line); height += line / 2 {
			trial := deal(slabs, columns, height, false)
			if trial.count == len(slabs) && len(trial.columns) == columns && heightOf(trial.columns[0]) == trial.height {
				return trial
			}
		}
	}
	return s
}

// closeHoles looks at each picture that would leave a hole at the foot of a column.
// It shrinks the picture to fit, or else moves it past the text that does fit.
func closeHoles(slabs []*slab, columns int, height frame.Length) {
	for range columns {
		n := fitColumn(slabs, height, false)
		if n < len(slabs) && slabs[n].exhibit != nil && !slabs[n].keep {
			picture, hole := slabs[n], height-heightOf(slabs[:n])
			if smaller := picture.shrunk(hole-picture.gap, smallest, full); smaller != nil {
				slabs[n] = smaller
				n++
			} else if after := slabs[n+1:]; len(after) > 0 {
				passed := fitColumn(after, hole-after[0].gap, false)
				copy(slabs[n:], after[:passed])
				n += passed
				slabs[n] = picture
			}
		}
		slabs = slabs[n:]
	}
}

// tops returns where each slab of a column starts. If a little more space between the slabs
// would bring the column to a height, it is added.
func tops(column []*slab, height frame.Length) []frame.Length {
	give := func(s *slab) frame.Length {
		if s.elastic {
			return s.gap*3/4 + s.height/16
		}
		return s.gap * 3 / 4
	}
	slack, total := height-heightOf(column), frame.Length(0)
	for _, s := range column[1:] {
		total += give(s)
	}
	if slack > total || slack < 0 {
		slack = 0
	}
	tops := make([]frame.Length, len(column))
	var above *slab
	var y, given frame.Length
	for i, s := range column {
		if y += s.rise(above); i > 0 {
			given += give(s)
		}
		tops[i], above = y-s.height+slack*given/max(total, 1), s
	}
	return tops
}
