// Package outline is the geometry of a board's map, and its file format.
//
// A Map is one or more Sheets: the main view, and any enlarged insets. A sheet stores each border
// once, with what lies on its left and right, so two neighbours can never overlap or leave a gap.
// Assemble joins the borders into the closed rings that are filled with colour.
//
// Package generate makes the outlines, which takes seconds. A build only reads and draws them.
package outline

import "slices"

// Lengths are in hundredths of a millimetre on a map printed at its full width of 190 mm.
const (
	MM    = 100
	Width = 190 * MM
)

// A Point is measured right and down from the whole map's top left corner, on an inset too.
type Point struct{ X, Y int }

// Midpoint returns the point halfway between p and q.
func Midpoint(p, q Point) Point { return Point{(p.X + q.X) / 2, (p.Y + q.Y) / 2} }

// A Rect is the box between two corners.
type Rect struct{ Min, Max Point }

// Width is the distance from r's left side to its right.
func (r Rect) Width() int { return r.Max.X - r.Min.X }

// Height is the distance from r's top to its bottom.
func (r Rect) Height() int { return r.Max.Y - r.Min.Y }

// Union returns the smallest box that holds both r and other.
func (r Rect) Union(other Rect) Rect {
	return Rect{
		Min: Point{min(r.Min.X, other.Min.X), min(r.Min.Y, other.Min.Y)},
		Max: Point{max(r.Max.X, other.Max.X), max(r.Max.Y, other.Max.Y)},
	}
}

// A Line is an open run of points.
type Line []Point

// A Ring is a closed line; its first point is not repeated. Rings are filled by the even-odd rule.
type Ring []Point

// A Map is a drawn board.
type Map struct {
	Size Point // X is Width
	// Sheets holds the main sheet, then any insets. An inset is drawn over the main sheet or below it.
	Sheets []*Sheet
}

// A Sheet is one view of the board. Its borders divide its whole frame.
type Sheet struct {
	Title string // an inset's
	Frame Rect
	// Window is the part of the main sheet that an inset enlarges.
	Window Ring
	// Wraps is set when the sheet's left edge continues at its right.
	Wraps     bool
	Provinces []*Province // those that show on this sheet, by code
	Borders   []Border
	Crossings []Crossing

	// Scenery is the impassable land, and Lakes the impassable water. Assemble sets both.
	Scenery, Lakes []Ring
}

// A Ground is what lies on one side of a border.
type Ground uint8

const (
	Outside Ground = iota // beyond the sheet's frame
	Land
	Water
)

// A Side is a province's land or water. With no province it is impassable. The water of a land
// province is a strait that it owns, such as Denmark's.
type Side struct {
	Province string // its code
	Ground   Ground
}

// A Border runs between two sides, from one junction to the next or round an island, where its
// last point is its first. Left is on the left hand of someone who walks it on the page.
type Border struct {
	Left, Right Side
	Line        Line
	Coast       string // on a shore, which of the land's named coasts it is: "nc"
	Zone        bool   // it divides two ocean zones
}

// Shore reports whether b divides land from water.
func (b Border) Shore() bool { return b.Left.Ground != b.Right.Ground && !b.Edge() }

// Ashore returns the land side of a shore, then the water side.
func (b Border) Ashore() (land, water Side) {
	if b.Left.Ground == Land {
		return b.Left, b.Right
	}
	return b.Right, b.Left
}

// Between reports whether b has the given ground on both sides.
func (b Border) Between(g Ground) bool { return b.Left.Ground == g && b.Right.Ground == g }

// Edge reports whether b is part of the sheet's frame.
func (b Border) Edge() bool { return b.Left.Ground == Outside || b.Right.Ground == Outside }

// A Crossing is a way between two land provinces over water, marked from shore to shore.
type Crossing struct {
	From, To   string
	Start, End Point
}

// A Province is a space of the board, as one sheet shows it.
type Province struct {
	Code   string
	Ground Ground
	// Minor is set when another sheet shows the province better. Its unit is drawn there.
	Minor   bool
	City    Point // where its supply centre really lies; the zero Point if not given
	Anchors Anchors

	// Assemble sets the rest from the borders.
	Rings   []Ring
	Straits []Ring // the water that a land province owns
	Coasts  []Coast
}

// A Coast is the shore of one named coast. A province that touches two unconnected seas, as Spain
// does, has a named coast on each, and a fleet there is on only one of them.
type Coast struct {
	Name  string
	Shore []Line
}

// Anchors say where to centre a province's name, the dot that marks a supply centre, and a unit.
// The zero Point means that no place has been chosen.
type Anchors struct {
	Name, Dot, Unit Point
	Fleets          []Berth
}

// A Berth is where a fleet stands on a coast. Coast is empty for a province's only coast.
type Berth struct {
	Coast string
	At    Point
}

// Province returns the province with the given code, or nil if it is not on this sheet.
func (s *Sheet) Province(code string) *Province {
	i, found := slices.BinarySearchFunc(s.Provinces, code, compareCode)
	if !found {
		return nil
	}
	return s.Provinces[i]
}

// Find returns a province as drawn on the sheet that holds its unit, or nil and nil.
func (m *Map) Find(code string) (*Sheet, *Province) {
	for _, s := range m.Sheets {
		if p := s.Province(code); p != nil && !p.Minor {
			return s, p
		}
	}
	return nil, nil
}
