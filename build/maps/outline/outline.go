// Package outline is the model of a drawn board, and its file format. A survey makes the outlines
// once; a build only reads and draws them.
package outline

import "slices"

// Lengths are in hundredths of a millimetre on a map printed at its full width of 190 mm.
const (
	MM    = 100
	Width = 190 * MM
)

// A Point is measured right and down from the whole map's top left corner, on an inset too.
type Point struct{ X, Y int }

// A Rect is the box between two corners.
type Rect struct{ Min, Max Point }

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

// A Coast is the shore of one named coast.
type Coast struct {
	Name  string
	Shore []Line
}

// Anchors are the middles of the things drawn in a province. The zero Point means none.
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
