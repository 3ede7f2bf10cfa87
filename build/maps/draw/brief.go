package draw

import (
	"cmp"
	"slices"

	"jikai/build/graphics/frame"
	"jikai/build/graphics/shape"
	"jikai/build/maps/outline"
)

// A PDF stores the board once for all its maps, but each SVG file must hold the whole of it. So a map has
// a second frame, which shows the same picture and goes along each coast and border only once:
//
//   - The coast is one outline. It makes the shallows and the shoreline, and no colour shows outside it.
//   - Inside it each province is a rough patch, whose edge is also its border with its neighbours (patch.go).
//   - Units and dots that look alike are one frame, drawn in several places.

// A briefSheet holds what is the same in the brief frame of every map.
type briefSheet struct {
	sea     []frame.Item
	coast   frame.Outline
	scenery []frame.Item    // lies under all the land, and shows where no patch covers it
	patches []frame.Outline // for each of the sheet's provinces; empty for a sea
	lines   frame.Item
}

func (a *Atlas) newBriefSheet(s *sheet, rails []frame.Item) *briefSheet {
	borders := thinned(s.Borders, s.zoom.of(leeway))
	isLand := func(side outline.Side) bool { return side.Ground == outline.Land }
	b := &briefSheet{coast: polygons(outline.Around(borders, isLand)...)}
	b.sea = s.drawSea(b.coast)
	if len(s.Scenery) > 0 {
		b.scenery = s.drawSceneryBriefly()
	}

	lines := a.sortBorders(borders)
	lines[shore], lines[betweenProvinces] = b.coast, nil
	b.lines = a.drawLines(s, rails, lines)

	b.patches = patches(s.Sheet, borders)
	return b
}

// leeway is how far a line may stray from its true course. It is less than half the width of the finest.
const leeway = pt / 5

// thinned returns borders without the points that lie within a tolerance of a line through the rest.
func thinned(borders []outline.Border, tolerance frame.Length) []outline.Border {
	borders = slices.Clone(borders)
	for i, b := range borders {
		exact := make(shape.Track, len(b.Line))
		for j, p := range b.Line {
			exact[j] = shape.At(exactLength(p.X), exactLength(p.Y))
		}
		kept := exact.Simplified(tolerance)
		borders[i].Line = make(outline.Line, 0, len(kept))
		for j, p := range b.Line {
			if len(kept) > 0 && exact[j] == kept[0] {
				borders[i].Line = append(borders[i].Line, p)
				kept = kept[1:]
			}
		}
	}
	return borders
}

// drawSceneryBriefly hatches the whole sheet, with copies of one band of lines.
func (s *sheet) drawSceneryBriefly() []frame.Item {
	const bandWidth = 17 * hatchSpacing // very nearly a whole number of grains
	band := &frame.Frame{Items: []frame.Item{s.hatch(bandWidth)}}
	items := []frame.Item{shape.Filled(s.box.outline(), wasteland)}
	for x := frame.Length(0); x < s.hatchWidth(); x += bandWidth {
		items = append(items, frame.Group{At: shape.At(x, 0), Frame: band})
	}
	return items
}

// drawBriefly draws what drawSheet does.
func (d *drawing) drawBriefly(s *sheet, orders layers, names []frame.Item) []frame.Item {
	b := s.brief()
	land := slices.Clone(b.scenery)
	for i, p := range s.Provinces {
		if p.Ground == outline.Land {
			patch := provinceBorder(b.patches[i], s.zoom)
			patch.Fill = &frame.Fill{Color: d.landColor(d.position, d.provinces[p.Code])}
			land = append(land, patch)
		}
	}
	edge := s.box.outline()
	return slices.Concat(
		b.sea,
		[]frame.Item{clipped(b.coast, land...), b.lines},
		[]frame.Item{clipped(edge, slices.Concat(byWidth(orders.casings), orders.lines)...)},
		byStyle(names),
		stamped(d.symbols(s), s.zoom),
		[]frame.Item{clipped(edge, orders.marks...)},
	)
}

// byWidth puts together the strokes that are alike. They are all white, so their order does not show.
func byWidth(casings []frame.Item) []frame.Item {
	return slices.SortedStableFunc(slices.Values(casings), func(a, b frame.Item) int {
		return cmp.Compare(a.(frame.Path).Stroke.Width, b.(frame.Path).Stroke.Width)
	})
}

// byStyle puts together the names that are lettered alike. Those with a halo go first, where it can hide no other.
func byStyle(names []frame.Item) []frame.Item {
	halo := func(t frame.Text) frame.Length {
		if t.Halo == nil {
			return 0
		}
		return t.Halo.Width
	}
	return slices.SortedStableFunc(slices.Values(names), func(a, b frame.Item) int {
		one, other := a.(frame.Text), b.(frame.Text)
		return cmp.Or(cmp.Compare(halo(other), halo(one)), cmp.Compare(one.Color, other.Color), cmp.Compare(one.Size, other.Size))
	})
}

// stamped draws symbols, with one frame for all that look alike.
func stamped(symbols []placedSymbol, z zoom) (items []frame.Item) {
	stamps := map[symbol]*frame.Frame{}
	for _, s := range symbols {
		if stamps[s.symbol] == nil {
			stamps[s.symbol] = &frame.Frame{Items: s.draw(frame.Point{}, z)}
		}
		items = append(items, frame.Group{At: s.at, Frame: stamps[s.symbol]})
	}
	return items
}
