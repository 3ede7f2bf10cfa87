package transcript

import (
	"maps"
	"slices"
	"strings"

	"jikai/engine/base/diag"
	"jikai/engine/diplomacy/board"
	"jikai/engine/diplomacy/game"
	"jikai/engine/diplomacy/judge"
	"jikai/engine/diplomacy/order"
)

func (r *replayer) differ(at diag.Place, format string, args ...any) {
	r.game.Differences++
	r.log.Warnf(at, format, args...)
}

// follow puts a position in place of the one that the last season left, and lists how they differ.
func (r *replayer) follow(at diag.Place, recorded *board.Position) {
	changes := game.PositionChanges(nil, r.position, recorded)
	if len(changes) == 0 {
		return
	}
	r.differ(at, "the game follows the record, which differs from the rules %s: %s", r.when(), strings.Join(changes, "; "))
	r.position = recorded
	if last := r.lastSeason(); last != nil {
		last.After = recorded
	} else {
		r.game.Start = recorded
	}
}

func (r *replayer) lastSeason() *Season {
	if len(r.game.Seasons) == 0 {
		return nil
	}
	return &r.game.Seasons[len(r.game.Seasons)-1]
}

func (r *replayer) when() string {
	if last := r.lastSeason(); last != nil {
		return "after " + last.Before.Phase.Name()
	}
	return "before " + r.position.Phase.Name()
}

// recount gives the centres to the units of an amended position, if the last season was a Fall.
func (r *replayer) recount(p *board.Position) *board.Position {
	if last := r.lastSeason(); last != nil && (p.Phase.Stage == board.FallRetreats || p.Phase.Stage == board.Winter) {
		return game.Recount(p, last.Before)
	}
	return p
}

// followState follows the whole board that a saved game gives before a phase.
func (r *replayer) followState(phase *Phase) {
	state := phase.state
	if state == nil || r.resumed {
		return
	}
	skipsOrders := judge.Advance(r.position, r.rules).Phase.Compare(phase.Phase) < 0
	if skipsOrders && len(r.position.Dislodged) == 0 { // a Winter, which is to be played first
		return
	}
	p := r.position.Clone()
	units, centers := map[board.Power][]board.Unit{}, map[board.Power][]board.Province{}
	for power := range r.Variant.Powers() {
		units[power], centers[power] = state.UnitsOf(power), state.Centers(power)
	}
	placeUnits(p, units)
	p.Dislodged = nil
	if p.Phase == state.Phase {
		p.Dislodged = state.Dislodged
	}
	p = r.recount(p)
	if state.Phase.Stage != board.FallRetreats { // when the record's centres are still last year's
		giveCenters(p, centers)
	}
	r.follow(phase.At, p)
}

// followShown follows a report's lists of units and centres.
func (r *replayer) followShown(s shown) {
	if len(s.units)+len(s.centers) == 0 {
		return
	}
	p := r.position.Clone()
	if len(s.units) > 0 {
		placeUnits(p, s.units)
		if !slices.Equal(slices.Collect(p.Units()), slices.Collect(r.position.Units())) {
			p = r.recount(p)
		}
	}
	isForecast := p.Phase.Stage == board.FallRetreats && len(p.Dislodged) > 0
	if !isForecast {
		giveCenters(p, s.centers)
	}
	r.follow(s.at, p)
}

// placeUnits gives some powers new units in place of their old. A list may include those that wait to retreat.
func placeUnits(p *board.Position, units map[board.Power][]board.Unit) {
	for _, old := range slices.Collect(p.Units()) {
		if _, listed := units[old.Power]; listed {
			p.Clear(old.Province)
		}
	}
	waits := func(u board.Unit) bool {
		d, ok := p.DislodgedAt(u.Province)
		return ok && d.Power == u.Power
	}
	powers := slices.Sorted(maps.Keys(units))
	for _, power := range powers {
		for _, u := range units[power] {
			if !waits(u) {
				p.Place(u)
			}
		}
	}
	for _, power := range powers { // one that nobody else has displaced was not dislodged after all
		for _, u := range units[power] {
			if !p.UnitAt(u.Province).Exists() {
				p.Place(u)
			}
		}
	}
	var still []board.Dislodged
	for _, d := range p.Dislodged {
		d.Options = vacant(p, d.Options)
		if p.UnitAt(d.Province).Power != d.Power && len(d.Options) > 0 {
			still = append(still, d)
		}
	}
	p.Dislodged = still
}

func vacant(p *board.Position, places []board.Location) []board.Location {
	return slices.DeleteFunc(slices.Clone(places), func(at board.Location) bool { return p.UnitAt(at.Province).Exists() })
}

// giveCenters gives some powers new centres in place of their old.
func giveCenters(p *board.Position, centers map[board.Power][]board.Province) {
	for province := range p.Variant.Provinces() {
		if _, listed := centers[p.Owner(province)]; listed {
			p.SetController(province, board.Nobody)
		}
	}
	for _, power := range slices.Sorted(maps.Keys(centers)) {
		for _, center := range centers[power] {
			if p.IsCenter(center) {
				p.SetController(center, power)
			}
		}
	}
}

// followUnitsOrdered learns from a report's moves where the units stood. That is often the only sign of a retreat
// or a removal. A unit that we lack takes the place of one that has no order, or else of a build that was not made.
func (r *replayer) followUnitsOrdered(phase *Phase) {
	if r.lastSeason() == nil {
		return
	}
	p := r.position.Clone()
	var first diag.Place
	for power := range r.Variant.Powers() {
		var strangers []board.Unit
		idle := p.UnitsOf(power)
		for _, l := range phase.lines[power] {
			unit, _ := r.leadingUnit(power, l.Value)
			isOurs := func(u board.Unit) bool { return u.Province == unit.Province }
			// A unit that is not there fails, so a report that marks no failures proves nothing.
			isProof := l.unordered || r.marksFailures && !l.failed
			switch {
			case !unit.Exists(): // it may be any of them
				idle = nil
			case p.UnitAt(unit.Province).Exists():
				idle = slices.DeleteFunc(idle, isOurs)
			case isProof && !slices.ContainsFunc(strangers, isOurs):
				strangers = append(strangers, unit)
				if first.Line == 0 {
					first = l.At
				}
			}
		}
		switch {
		case len(strangers) == 0:
			continue
		case len(strangers) == len(idle):
			for _, u := range idle {
				p.Clear(u.Province)
			}
		case p.UnitCount(power)+len(strangers) > p.CenterCount(power):
			continue
		}
		for _, u := range strangers {
			p.Place(u)
		}
	}
	if first.Line > 0 {
		r.follow(first, r.recount(p))
	}
}

// A verdict is the record's ruling on one order that moves, builds or removes a unit, where it differs from ours.
type verdict struct {
	unit     board.Unit
	to       board.Location
	succeeds bool
}

// followMarks compares each order's mark with our ruling, and returns the position that the marks give.
func (r *replayer) followMarks(before *board.Position, out *judge.Outcome, readings []reading) *board.Position {
	var verdicts []verdict
	var first diag.Place
	for _, read := range readings {
		if v, differs := r.compare(before, out, read); differs {
			verdicts = append(verdicts, v)
			if first.Line == 0 {
				first = read.At
			}
		}
	}
	if verdicts == nil {
		return out.After
	}
	p := out.After.Clone()
	if before.Phase.Kind() != board.Movement {
		placeOrClear(p, verdicts)
	} else if !r.moveAsMarked(p, before, out, readings, verdicts) {
		r.log.Warnf(first, "the marks of %s cannot all be right, so our own ruling stands", before.Phase.Name())
		return out.After
	}
	return game.Recount(p, before)
}

// compare lists any difference over one order. It reports true if that changes where a unit is.
func (r *replayer) compare(before *board.Position, out *judge.Outcome, read reading) (verdict, bool) {
	if read.void != nil {
		return r.compareVoid(before, read)
	}
	isMoves := before.Phase.Kind() == board.Movement
	dislodged := slices.ContainsFunc(out.Dislodgements, func(d judge.Dislodgement) bool { return d.Province == read.unit.Province })
	if isMoves && read.dislodged && !dislodged {
		r.differ(read.At, "the record has %s dislodged, and the rules do not", r.Variant.UnitText(read.unit, board.Abbreviations))
	}
	if read.result == nil {
		return verdict{}, false
	}
	o := read.result.Order
	v := verdict{unit: o.Unit, to: o.To}
	if o.Kind == order.Build {
		v.to = o.Unit.Location
	}
	text := o.Text(r.Variant, board.Abbreviations)
	travels := o.Kind == order.Move || o.Kind == order.Retreat || o.Kind == order.Build
	failed := read.failed || read.dislodged && travels
	// The other orders are marked only when their unit is dislodged, and not every zine marks a support that fails.
	shownToFail := failed && (travels || o.Kind == order.Support)
	shownToSucceed := !failed && travels && r.marksFailures
	switch ok := read.result.OK(); {
	case ok && shownToFail:
		r.differ(read.At, "the record has %s fail, and by the rules it succeeds", text)
	case !ok && shownToSucceed:
		r.differ(read.At, "the record has %s succeed, and by the rules it fails: %s", text, read.result.Reason.In(nil, r.Variant))
		v.succeeds = true
	default:
		return v, false
	}
	return v, travels
}

// compareVoid finds a move or retreat that the rules forbid, and that the record lets stand.
func (r *replayer) compareVoid(before *board.Position, read reading) (verdict, bool) {
	shownToSucceed := r.marksFailures && !read.failed && !read.dislodged
	if !shownToSucceed || !read.unit.Exists() {
		return verdict{}, false
	}
	_, rest := r.leadingUnit(read.power, read.Value)
	to, err := r.Variant.ParseLocation(strings.TrimPrefix(strings.TrimLeft(rest, "->–— "), "R "))
	if err != nil || !r.Variant.CanStand(read.unit.Kind, to) {
		return verdict{}, false
	}
	waiting, _ := before.DislodgedAt(read.unit.Province)
	if before.UnitAt(read.unit.Province) != read.unit && waiting.Unit != read.unit {
		return verdict{}, false
	}
	r.differ(read.At, "the record lets %s reach %s, and the rules do not",
		r.Variant.UnitText(read.unit, board.Abbreviations), r.Variant.LocationText(to, board.Abbreviations))
	return verdict{unit: read.unit, to: to, succeeds: true}, before.Phase.Kind() != board.Adjustments
}

// placeOrClear follows verdicts on retreats and builds, each of which concerns one province.
func placeOrClear(p *board.Position, verdicts []verdict) {
	for _, v := range verdicts {
		if !v.succeeds {
			p.Clear(v.to.Province)
		}
	}
	for _, v := range verdicts {
		if v.succeeds && !p.UnitAt(v.to.Province).Exists() {
			v.unit.Location = v.to
			p.Place(v.unit)
		}
	}
}

// moveAsMarked sets up p with the moves that the record lets succeed. It reports false if no board could result.
func (r *replayer) moveAsMarked(p, before *board.Position, out *judge.Outcome, readings []reading, verdicts []verdict) bool {
	goes := map[board.Province]board.Location{}
	markedDislodged := map[board.Province]bool{}
	for _, read := range readings {
		markedDislodged[read.unit.Province] = read.dislodged || read.failed && !r.marksDislodged
		if read.result == nil {
			continue
		}
		switch o := read.result.Order; {
		case o.Kind > order.Convoy: // a variant's special order, whose effects a mark does not tell
			return false
		case o.Kind == order.Move && read.result.OK():
			goes[o.Unit.Province] = o.To
		}
	}
	for _, v := range verdicts {
		delete(goes, v.unit.Province)
		if v.succeeds {
			goes[v.unit.Province] = v.to
		}
	}

	for _, u := range slices.Collect(p.Units()) {
		p.Clear(u.Province)
	}
	cameFrom := map[board.Province]board.Province{}
	for u := range before.Units() {
		to, moves := goes[u.Province]
		if !moves {
			continue
		}
		if p.UnitAt(to.Province).Exists() {
			return false
		}
		cameFrom[to.Province] = u.Province
		u.Location = to
		p.Place(u)
	}
	var driven []board.Unit
	for u := range before.Units() {
		_, moves := goes[u.Province]
		marked, listed := markedDislodged[u.Province]
		switch winner := p.UnitAt(u.Province); {
		case moves:
		case !winner.Exists():
			p.Place(u)
		case winner.Power == u.Power, r.marksDislodged && listed && !marked:
			return false
		default:
			driven = append(driven, u)
		}
	}
	p.Dislodged = nil
	for _, u := range driven {
		options := slices.DeleteFunc(vacant(p, r.Variant.Neighbors(u.Kind, u.Location)), func(at board.Location) bool {
			return at.Province == cameFrom[u.Province] || slices.Contains(out.Standoffs, at.Province)
		})
		if len(options) > 0 {
			p.Dislodged = append(p.Dislodged, board.Dislodged{Unit: u, Options: options})
		}
	}
	return true
}
