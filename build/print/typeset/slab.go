package typeset

import "jikai/build/graphics/frame"

// A slab is a slice of a column that is never divided: a line, a row of a table or a picture.
// Its items are placed from the column's left edge and its own top.
type slab struct {
	frame.Frame
	height    frame.Length
	baseline  frame.Length // where a list's bullet sits
	gap       frame.Length // above it, unless it starts a column
	after     frame.Length // the least gap below it, whatever comes to follow it
	keep      bool         // no column may end after it
	elastic   bool         // the space above it may grow a little, to fill a column
	separates bool         // it is the line above a section

	strips      *strip
	head        *slab // of its table, to repeat wherever the table resumes
	startsTable bool  // it is that head, in its first place
	notes       []*note
	target      string
	mark        *frame.Bookmark

	exhibit *exhibit // if it is a picture that may shrink, or be put off until there is room
}

// A strip is a bar or a tint that runs behind many slabs, whichever columns they land in.
type strip struct {
	outer    *strip
	x, width frame.Length
	color    frame.Color
}

// stack draws other slabs inside s, from a point down, and returns their height.
func (s *slab) stack(at frame.Point, slabs []*slab) frame.Length {
	top := at.Y
	for _, inner := range slabs {
		s.Add(frame.Group{At: at, Frame: &inner.Frame})
		s.notes = append(s.notes, inner.notes...)
		at.Y += inner.height
	}
	return at.Y - top
}

// rise is how much a slab adds to a column, below another slab or below nil.
func (s *slab) rise(above *slab) frame.Length {
	height := s.height
	if above != nil {
		height += max(s.gap, above.after)
	}
	if s.resumesTable(above) {
		height += s.head.height
	}
	return height
}

func (s *slab) resumesTable(above *slab) bool {
	return s.head != nil && (above == nil || above.head != s.head) && !s.startsTable
}

// heightOf is the height of slabs in one column.
func heightOf(slabs []*slab) frame.Length {
	var height frame.Length
	var above *slab
	for _, s := range slabs {
		height, above = height+s.rise(above), s
	}
	return height
}

func keepTogether(slabs []*slab) {
	for i := 1; i < len(slabs); i++ {
		slabs[i-1].keep = true
	}
}

func box(at frame.Point, size frame.Size, color frame.Color) frame.Path {
	return frame.Path{Outline: frame.Rectangle(at, size), Fill: &frame.Fill{Color: color}}
}

// The weights of rules.
const (
	hairline = 400
	thin     = 700
	thick    = 1800
)

// rule returns a line across, with its top at a point.
func (t *Theme) rule(at frame.Point, width, weight frame.Length, color frame.Color) frame.Path {
	if !t.ornaments.dashed {
		return box(at, frame.Size{W: width, H: weight}, color)
	}
	at.Y += weight / 2
	return frame.Path{
		Outline: frame.Outline{{Op: frame.Move, To: at}, {Op: frame.Line, To: frame.Point{X: at.X + width, Y: at.Y}}},
		Stroke:  &frame.Stroke{Color: color, Width: min(weight, thin), Dash: []frame.Length{3200, 2800}},
	}
}
