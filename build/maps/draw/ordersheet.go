package draw

import (
	"fmt"
	"slices"
	"strings"

	"jikai/build/document/ordersheet"
	"jikai/build/maps/outline"
	"jikai/engine/diplomacy/board"
)

// ForOrders draws a position for a player to give orders on. It returns nil if the variant has no map.
func (a *Atlas) ForOrders(caption string, p *board.Position) *ordersheet.Map {
	if !a.Drawn() {
		return nil
	}
	figure := a.figure("", caption, Turn{After: p})
	size := figure.Frame.Size
	m := &ordersheet.Map{Picture: figure.Frame, Description: figure.Alt, Width: hundredths(size.W), Height: hundredths(size.H)}
	for _, s := range a.sheets {
		m.Views = append(m.Views, a.view(s))
	}
	for _, u := range a.newDrawing(Turn{After: p}).units {
		if u.state == dislodged {
			at := outlinePoint(u.at)
			m.Views[slices.Index(a.sheets, u.sheet)].Spots[DislodgedSpot(a.variant, u.Province)] = ordersheet.Spot{X: at.X, Y: at.Y}
		}
	}
	return m
}

func (a *Atlas) view(s *sheet) ordersheet.View {
	view := ordersheet.View{
		Box:   [4]int{s.Frame.Min.X, s.Frame.Min.Y, s.Frame.Width(), s.Frame.Height()},
		Wraps: s.Wraps,
		Unit:  hundredths(s.zoom.of(unitWidth)),
		Areas: map[string]string{},
		Spots: map[string]ordersheet.Spot{},
	}
	for _, p := range s.Provinces {
		view.Areas[p.Code] = svgPath(slices.Concat(p.Rings, p.Straits))
		if p.Minor {
			at := middleOf(p)
			view.Spots[p.Code] = ordersheet.Spot{X: at.X, Y: at.Y, Minor: true}
			continue
		}
		view.Spots[p.Code] = ordersheet.Spot{X: p.Anchors.Unit.X, Y: p.Anchors.Unit.Y}
		for _, berth := range p.Anchors.Fleets {
			view.Spots[p.Code+"/"+berth.Coast] = ordersheet.Spot{X: berth.At.X, Y: berth.At.Y}
		}
	}
	return view
}

// FleetSpot is the key of a fleet's place on a map for orders.
func FleetSpot(v *board.Variant, at board.Location) string {
	return v.Space(at.Province).Code + "/" + at.Coast.String()
}

// DislodgedSpot is the key of the place where a unit waits to retreat, beside the one that drove it out.
func DislodgedSpot(v *board.Variant, p board.Province) string { return v.Space(p).Code + "/dislodged" }

// middleOf gives a point to aim at in a province that has no place for a unit.
func middleOf(p *outline.Province) (middle outline.Point) {
	if isPlaced(p.Anchors.Name) || len(p.Rings) == 0 {
		return p.Anchors.Name
	}
	ring := slices.MaxFunc(p.Rings, func(a, b outline.Ring) int { return len(a) - len(b) })
	for _, corner := range ring {
		middle.X += corner.X
		middle.Y += corner.Y
	}
	return outline.Point{X: middle.X / max(len(ring), 1), Y: middle.Y / max(len(ring), 1)}
}

func svgPath(rings []outline.Ring) string {
	var path strings.Builder
	for _, ring := range rings {
		for i, p := range ring {
			if i == 0 {
				fmt.Fprintf(&path, "M%d %dl", p.X, p.Y)
			} else {
				fmt.Fprintf(&path, "%d %d ", p.X-ring[i-1].X, p.Y-ring[i-1].Y)
			}
		}
		path.WriteString("z")
	}
	return path.String()
}
