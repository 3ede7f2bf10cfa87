package judge

import (
	"slices"

	"jikai/engine/diplomacy/board"
	"jikai/engine/diplomacy/order"
)

// Due is what a power may and must do in Winter. A unit Off the Board counts as one of its units.
type Due struct {
	Builds   int // those that it has a vacant home centre for
	Unusable int // those that it has no room for
	Removals int
	OffBoard []board.Unit // each may come back as the other kind
}

// AdjustmentsDue says what a power has to order, given the centres and units of p.
func AdjustmentsDue(p *board.Position, power board.Power) Due {
	var due Due
	for _, u := range p.OffBoard {
		if u.Power == power {
			due.OffBoard = append(due.OffBoard, u)
		}
	}
	spare := p.CenterCount(power) - p.UnitCount(power) - len(due.OffBoard)
	if spare <= 0 {
		due.Removals = -spare
		return due
	}
	due.Builds = min(VacantHomes(p, power), spare)
	due.Unusable = spare - due.Builds
	return due
}

// VacantHomes counts the centres in which a power could build.
func VacantHomes(p *board.Position, power board.Power) (n int) {
	for _, home := range p.Variant.Nation(power).Homes {
		if p.Owner(home) == power && !p.UnitAt(home).Exists() && offBoardAt(p, home).Power != power {
			n++
		}
	}
	return n
}

func (c *checker) checkAdjustment(o *order.Order) *Reason {
	switch o.Kind {
	case order.Build:
		return c.checkBuild(&o.Unit)
	case order.Disband, order.Remove:
		o.Kind = order.Remove
		return c.checkRemoval(&o.Unit)
	case order.Waive:
		if c.spare(o.Unit.Power) <= 0 {
			return &Reason{Cause: NoBuildsDue}
		}
		return nil
	}
	return &Reason{Cause: WrongPhase}
}

// spare is how many more centres a power has than units on the board.
func (c *checker) spare(power board.Power) int { return c.CenterCount(power) - c.UnitCount(power) }

func (c *checker) checkBuild(u *board.Unit) *Reason {
	s, site := c.Variant.Space(u.Province), board.At(u.Province)
	if u.Kind == board.NoKind {
		u.Kind = c.kindImplied(*u)
	}
	if u.Kind == board.NoKind {
		return &Reason{Cause: MissingLetter}
	}
	if u.Kind == board.Army || s.Coasts == nil {
		u.Coast = board.NoCoast
	}
	switch {
	case converts(c.Position, *u): // it needs no centre
	case s.Home != u.Power || !c.IsCenter(u.Province):
		return &Reason{Cause: NotHomeCenter, Place: site}
	case c.Owner(u.Province) != u.Power:
		return &Reason{Cause: NotOwned, Place: site}
	case c.UnitAt(u.Province).Exists():
		return because(Occupied, c.UnitAt(u.Province), site)
	case u.Kind == board.Fleet && !s.BuildsFleets:
		return because(WrongSite, *u, site)
	case c.spare(u.Power) <= 0:
		return &Reason{Cause: NoBuildsDue}
	}
	switch {
	case u.Kind == board.Fleet && s.Coasts != nil && u.Coast == board.NoCoast:
		return because(CoastNeeded, *u, site)
	case u.Laden() || !c.Variant.CanStand(u.Kind, u.Location):
		return because(WrongSite, *u, u.Location)
	}
	return nil
}

// kindImplied returns the only kind of unit that a build with no letter could mean, or NoKind.
func (c *checker) kindImplied(u board.Unit) board.UnitKind {
	switch s, away := c.Variant.Space(u.Province), offBoardAt(c.Position, u.Province); {
	case c.rules.LetterRequired:
		return board.NoKind
	case u.Coast != board.NoCoast && s.Coasts != nil:
		return board.Fleet
	case away.Power == u.Power:
		return away.Kind.Opposite()
	case !s.BuildsFleets:
		return board.Army
	}
	return board.NoKind
}

func (c *checker) checkRemoval(u *board.Unit) *Reason {
	if away := offBoardAt(c.Position, u.Province); away.Exists() {
		return c.identify(u, away)
	}
	actual := c.UnitAt(u.Province)
	if actual.Laden() && u.Kind == board.Army {
		actual = actual.Passenger()
	}
	if why := c.identify(u, actual); why != nil {
		return why
	}
	switch due := AdjustmentsDue(c.Position, u.Power).Removals; {
	case due == 0:
		return &Reason{Cause: NoRemovalsDue}
	case due == 1 && u.Laden():
		return &Reason{Cause: TwoRemovals}
	}
	return nil
}

// A winter is one power's adjustments.
type winter struct {
	*Outcome
	power  board.Power
	orders []*Result // the legal ones, as written
	spare  int       // centres, less units on the board
}

// playAdjustments takes each power's orders as they were written, until no more are due. Removals that
// are still due then are made for it.
func playAdjustments(p *board.Position, rules Rules, out *Outcome) {
	byPower := make([][]*Result, p.Variant.PowerCount()+1)
	for i := range out.Results {
		if r := &out.Results[i]; r.OK() {
			byPower[r.Order.Unit.Power] = append(byPower[r.Order.Unit.Power], r)
		}
	}
	for power := range p.Variant.Powers() {
		w := winter{
			Outcome: out,
			power:   power,
			orders:  byPower[power],
			spare:   p.CenterCount(power) - p.UnitCount(power),
		}
		rebuilds := w.takeConversions(p)
		for _, r := range w.orders {
			if r.Order.Kind == order.Remove {
				w.remove(r, len(rebuilds)-w.spare)
			}
		}
		for _, r := range slices.Concat(rebuilds, w.orders) {
			if r.Order.Kind != order.Remove {
				w.build(r)
			}
		}
		if w.spare < 0 {
			w.removeFarthest(rules)
		}
	}
	loseOffBoard(out)
}

// remove carries out a removal, if some are still due.
func (w *winter) remove(r *Result, due int) {
	u, standing := r.Order.Unit, w.After.UnitAt(r.Order.Unit.Province)
	passengerGone := u.Kind != standing.Kind && !standing.Laden()
	switch {
	case !standing.Exists() || passengerGone:
		r.Reason = Reason{Cause: AlreadyDone, Place: board.At(u.Province)}
	case due <= 0:
		r.Reason = Reason{Cause: TooMany}
	case u.Kind == board.Fleet && standing.Laden() && due < 2:
		r.Reason = Reason{Cause: TwoRemovals}
	default:
		w.takeOff(u)
	}
}

// takeOff removes a unit, an Army/Fleet or the army aboard one.
func (w *winter) takeOff(u board.Unit) {
	standing := w.After.UnitAt(u.Province)
	w.spare++
	if u.Kind != standing.Kind { // only the army aboard
		standing.Aboard = 0
		w.After.Place(standing)
		return
	}
	w.After.Clear(u.Province)
	if standing.Laden() {
		w.spare++
	}
}

// build carries out a build or a waiver, if a centre is still to spare.
func (w *winter) build(r *Result) {
	switch u := r.Order.Unit; {
	case r.Order.Kind == order.Build && w.After.UnitAt(u.Province).Exists():
		r.Reason = Reason{Cause: AlreadyDone, Place: board.At(u.Province)}
	case w.spare <= 0:
		r.Reason = Reason{Cause: TooMany}
	default:
		w.spare--
		if r.Order.Kind == order.Build {
			w.After.Place(u)
		}
	}
}
