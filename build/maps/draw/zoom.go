package draw

import (
	"slices"

	"jikai/build/graphics/frame"
	"jikai/build/maps/outline"
)

// A zoom is the size of a sheet's symbols, as a percentage.
type zoom int

const fullSize zoom = 100

func (z zoom) of(l frame.Length) frame.Length { return l * frame.Length(z) / 100 }

// zoomOf suits the size of the symbols to that of a sheet's smaller provinces.
func zoomOf(s *outline.Sheet) zoom {
	var areas []int64
	for _, p := range s.Provinces {
		if !p.Minor {
			areas = append(areas, enclosedArea(p.Rings))
		}
	}
	if len(areas) == 0 {
		return fullSize
	}
	slices.Sort(areas)
	small := areas[len(areas)/5] / (outline.MM * outline.MM) // in square millimetres; a fifth of them are smaller
	switch {
	case small < 45:
		return 72
	case small < 70:
		return 85
	case small > 350:
		return 135
	}
	return fullSize
}

// enclosedArea is the area inside some rings, by the shoelace formula.
func enclosedArea(rings []outline.Ring) int64 {
	var twice int64
	for _, ring := range rings {
		for i, p := range ring {
			q := ring[(i+1)%len(ring)]
			twice += int64(p.X)*int64(q.Y) - int64(q.X)*int64(p.Y)
		}
	}
	return max(twice, -twice) / 2
}
