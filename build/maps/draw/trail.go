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

// drawTrails routes the orders that show on a sheet: moves first, then the orders that help them.
func (d *drawing) drawTrails(s *sheet) (l layers) {
	tracks := map[*trail]shape.Track{}
	trails := slices.Clone(d.trails)
	slices.SortStableFunc(trails, func(a, b *trail) int { return cmp.Compare(a.stroke, b.stroke) })
	for _, t := range trails {
		track := d.routeTrail(s, t, tracks[t.helps], &l)
		if track == nil {
			continue
		}
		tracks[t] = track
		_, shown := d.stopAt(s, t.from)
		a := arrow{stroke: t.stroke, color: d.liveries[t.power].line, failed: t.failed, rooted: t.from.state == movedOn && shown}
		if t.failed {
			a.cross = d.clutter.claim(track.Short(s.zoom.of(mm)))
		}
		d.clutter.trace(track)
		for _, a.track = range s.wrapped(track) {
			l.draw(a, s.zoom)
		}
	}
	return l
}

// routeTrail returns an order's line on a sheet, or nil if it belongs on others. Helped is the
// line of the move that it supports or convoys. A line that leaves the sheet gets a signpost.
func (d *drawing) routeTrail(s *sheet, t *trail, helped shape.Track, l *layers) shape.Track {
	if d.home(t.from.Province) != s && d.home(t.to.Province) != s {
		return nil
	}
	from, starts := d.stopAt(s, t.from)
	to, ends := d.stopAt(s, t.to)
	r := router{d.clutter, s, d.way(s, t), s.zoom.of(d.legible(t))}
	if helped != nil && starts {
		return r.link(from, s.meetings(from, helped, t.stroke)...)
	}
	if t.failed || t.stroke > retreating {
		to.clear = max(to.clear, s.zoom.of(mm))
	}
	stops := d.passes(s, t)
	switch {
	case starts && ends:
	case starts:
		last := slices.Concat([]stop{from}, stops)[len(stops)]
		to = l.post(d.signpost(s, last.at, t.from.Province, t.to.Province, "to "), last.at)
	default:
		first := slices.Concat(stops, []stop{to})[0]
		from = l.post(d.signpost(s, first.at, t.to.Province, t.from.Province, "from "), first.at)
	}
	stops = slices.Concat([]stop{from}, stops, []stop{to})
	for i := 1; i < len(stops); i++ {
		stops[i].at = s.nearest(stops[i].at, stops[i-1].at)
	}
	return r.route(stops)
}

// legible returns the length that an order's line needs, with room for its cross and for those that join it.
func (d *drawing) legible(t *trail) frame.Length {
	length := 11 * mm / 2
	if t.failed {
		length += 3 * mm / 2
	}
	for _, other := range d.trails {
		if other.helps == t {
			length += 3 * mm / 2
		}
	}
	return length
}

// way returns the provinces that an order concerns.
func (d *drawing) way(s *sheet, t *trail) []*outline.Province {
	places := append([]board.Location{t.from.Location, t.to.Location}, t.via...)
	if t.helps != nil {
		places = append(places, t.helps.from.Location)
	}
	way := make([]*outline.Province, len(places))
	for i, at := range places {
		way[i] = s.Province(d.code(at.Province))
	}
	return way
}

// stopAt returns where lines to and from a visit end, if its province is on the sheet.
func (d *drawing) stopAt(s *sheet, v *visit) (_ stop, shown bool) {
	p := s.Province(d.code(v.Province))
	if p == nil {
		return stop{}, false
	}
	own, attack := stop{at: berth(p, v.Unit)}, !slices.Contains(d.visits, v)
	if attack && v.Coast == board.NoCoast {
		own.at = point(p.Anchors.Unit) // so that an army and a fleet that stand each other off meet
	}
	clear := s.zoom.of(unitClear)
	if i := slices.IndexFunc(d.stands, func(st stand) bool { return st.visit == v && st.sheet == s }); i >= 0 {
		return stop{d.stands[i].at, clear}, true
	}
	for _, st := range d.stands {
		// An attack points at the defender, and no line starts under another unit.
		if st.sheet == s && st.Province == v.Province && (attack && st.state <= built || shape.Distance(st.at, own.at) < clear+mm) {
			return stop{st.at, clear + s.zoom.of(mm/3)}, true
		}
	}
	return own, true
}

// passes returns the stops on a move's way that the sheet shows.
func (d *drawing) passes(s *sheet, t *trail) (stops []stop) {
	for _, at := range t.via {
		by, shown := d.stopAt(s, toward(board.Unit{Kind: t.from.Kind}, at))
		if !shown || d.home(at.Province) != s && !s.box.holds(s.unitBox(by.at)) { // a sliver at the edge is not worth the detour
			continue
		}
		if t.stroke == moving {
			by.clear = s.zoom.of(convoyClear)
		} else if by.clear > 0 {
			by.clear += mm
		}
		stops = append(stops, by)
	}
	return stops
}

// meetings returns the points at which a support or convoy may join a move's line.
func (s *sheet) meetings(from stop, move shape.Track, how stroke) (stops []stop) {
	shaft := move.Short(s.zoom.of(24 * mm / 10))
	length := shaft.Length()
	shares := []frame.Length{92, 70, 50, 28}
	if how == convoying {
		shares = []frame.Length{10, 20, 30, 40, 60, 70, 80, 90}
	}
	for _, percent := range shares {
		at, _ := shaft.Along(length * percent / 100)
		stops = append(stops, stop{at: s.nearest(at, from.at)})
	}
	return stops
}
