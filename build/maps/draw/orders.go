package draw

import (
	"cmp"
	"slices"

	"jikai/build/graphics/frame"
	"jikai/build/graphics/shape"
	"jikai/build/maps/outline"
	"jikai/engine/diplomacy/board"
)

const (
	unitClear   = 27 * mm / 10 // from the middle of a unit to a line that ends at it
	convoyClear = 62 * mm / 10 // from a convoying fleet to the army's way
)

// drawOrders routes the orders that show on a sheet: moves first, then the orders that help them.
func (d *drawing) drawOrders(s *sheet) (l layers) {
	tracks := map[*orderLine]shape.Track{}
	lines := slices.Clone(d.lines)
	slices.SortStableFunc(lines, func(a, b *orderLine) int { return cmp.Compare(a.kind, b.kind) })
	for _, line := range lines {
		track := d.routeOrder(s, line, tracks[line.helps], &l)
		if track == nil {
			continue
		}
		tracks[line] = track
		_, startShown := d.endpoint(s, line.from)
		a := arrow{
			kind:   line.kind,
			color:  d.palettes[line.power].line,
			failed: line.failed,
			rooted: line.from.state == movedOn && startShown,
		}
		if line.failed {
			a.cross = d.clutter.placeMark(track.Short(s.zoom.of(mm)))
		}
		d.clutter.trace(track)
		for _, piece := range s.wrapped(track) {
			a.track = piece
			l.draw(a, s.zoom)
		}
	}
	return l
}

// routeOrder returns an order's line on a sheet, or nil if it belongs on others. Helped is the
// line of the move that it supports or convoys. A line that leaves the sheet gets a signpost.
func (d *drawing) routeOrder(s *sheet, line *orderLine, helped shape.Track, l *layers) shape.Track {
	if d.unitSheet(line.from.Province) != s && d.unitSheet(line.to.Province) != s {
		return nil
	}
	from, startShown := d.endpoint(s, line.from)
	to, endShown := d.endpoint(s, line.to)
	r := router{
		clutter:     d.clutter,
		sheet:       s,
		provinces:   d.provincesOf(s, line),
		leastLength: s.zoom.of(d.leastLength(line)),
	}
	if helped != nil && startShown {
		return r.link(from, s.joinPoints(from, helped, line.kind)...)
	}
	if line.failed || line.kind.helps() {
		to.clear = max(to.clear, s.zoom.of(mm))
	}
	stops := slices.Concat([]waypoint{from}, d.waypoints(s, line), []waypoint{to})
	last := len(stops) - 1
	switch {
	case !startShown:
		next := stops[1].at
		stops[0] = l.addSignpost(d.signpost(s, next, line.to.Province, line.from.Province, "map.from"), next)
	case !endShown:
		previous := stops[last-1].at
		stops[last] = l.addSignpost(d.signpost(s, previous, line.from.Province, line.to.Province, "map.to"), previous)
	}
	for i := 1; i <= last; i++ { // on a world map, go the short way round
		stops[i].at = s.nearest(stops[i].at, stops[i-1].at)
	}
	return r.route(stops)
}

// leastLength returns the length that an order's line needs, with room for its cross and for those that join it.
func (d *drawing) leastLength(line *orderLine) frame.Length {
	length := 11 * mm / 2
	if line.failed {
		length += 3 * mm / 2
	}
	for _, other := range d.lines {
		if other.helps == line {
			length += 3 * mm / 2
		}
	}
	return length
}

// provincesOf returns the provinces that an order concerns.
func (d *drawing) provincesOf(s *sheet, line *orderLine) []*outline.Province {
	places := append([]board.Location{line.from.Location, line.to.Location}, line.via...)
	if line.helps != nil {
		places = append(places, line.helps.from.Location)
	}
	way := make([]*outline.Province, len(places))
	for i, at := range places {
		way[i] = s.Province(d.code(at.Province))
	}
	return way
}

// endpoint returns where lines to and from a visit end, if its province is on the sheet.
func (d *drawing) endpoint(s *sheet, v *visit) (_ waypoint, shown bool) {
	p := s.Province(d.code(v.Province))
	if p == nil {
		return waypoint{}, false
	}
	clear := s.zoom.of(unitClear)
	for _, u := range d.units {
		if u.visit == v && u.sheet == s {
			return waypoint{u.at, clear}, true
		}
	}

	// No unit is drawn for the visit: it has moved on, or it is the aim of an attack and never came.
	attack := !slices.Contains(d.visits, v)
	at := unitPlace(p, v.Unit)
	if attack && v.Coast == board.NoCoast {
		at = point(p.Anchors.Unit) // so that an army and a fleet that stand each other off meet
	}
	for _, u := range d.units {
		if u.sheet != s || u.Province != v.Province {
			continue
		}
		defends := attack && u.state.occupies()
		inTheWay := shape.Distance(u.at, at) < clear+mm // the line would end under it
		if defends || inTheWay {
			return waypoint{u.at, clear + s.zoom.of(mm/3)}, true
		}
	}
	return waypoint{at: at}, true
}

// waypoints returns the places that a move passes, of those that the sheet shows.
func (d *drawing) waypoints(s *sheet, line *orderLine) (stops []waypoint) {
	for _, at := range line.via {
		by, shown := d.endpoint(s, destination(board.Unit{Kind: line.from.Kind}, at))
		if !shown {
			continue
		}
		if d.unitSheet(at.Province) != s && !s.box.holds(s.unitBox(by.at)) {
			continue // a sliver at the sheet's edge is not worth the detour
		}
		if line.kind == moving {
			by.clear = s.zoom.of(convoyClear)
		} else if by.clear > 0 {
			by.clear += mm
		}
		stops = append(stops, by)
	}
	return stops
}

// joinPoints returns the points at which a support or convoy may join a move's line.
func (s *sheet) joinPoints(from waypoint, move shape.Track, kind lineKind) (stops []waypoint) {
	shaft := move.Short(s.zoom.of(24 * mm / 10))
	length := shaft.Length()
	shares := []frame.Length{92, 70, 50, 28}
	if kind == convoying {
		shares = []frame.Length{10, 20, 30, 40, 60, 70, 80, 90}
	}
	for _, percent := range shares {
		at, _ := shaft.Along(length * percent / 100)
		stops = append(stops, waypoint{at: s.nearest(at, from.at)})
	}
	return stops
}
