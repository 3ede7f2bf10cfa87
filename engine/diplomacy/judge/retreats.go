package judge

import (
	"jikai/engine/diplomacy/board"
	"jikai/engine/diplomacy/order"
)

func (c *checker) checkRetreat(o *order.Order) *Reason {
	switch o.Kind {
	case order.Move, order.Retreat:
		o.Kind, o.ViaConvoy = order.Retreat, false
	case order.Remove, order.Disband:
		o.Kind = order.Disband
	default:
		return &Reason{Cause: WrongPhase}
	}
	d, found := c.DislodgedAt(o.Unit.Province)
	standing := c.UnitAt(o.Unit.Province)
	meansTheAttacker := standing.Power == o.Unit.Power && d.Power != o.Unit.Power
	if standing.Exists() && (!found || meansTheAttacker) {
		return &Reason{Cause: NotDislodged, Unit: standing}
	}
	if why := c.identify(&o.Unit, d.Unit); why != nil || o.Kind == order.Disband {
		return why
	}
	// A province out of reach and one that is barred get different reasons, so the neighbours are tried first.
	if why := chooseCoast(d.Unit, c.Variant.Neighbors(d.Kind, d.Location), &o.To); why != nil && why.Cause == OutOfReach {
		return why
	}
	why := chooseCoast(d.Unit, d.Options, &o.To)
	if why != nil && why.Cause == OutOfReach {
		why.Cause = RetreatBarred
	}
	return why
}

// playRetreats moves each retreating unit, unless another retreats to the same province: then both disband.
// So does a unit with no legal order.
func playRetreats(p *board.Position, out *Outcome) {
	out.After.Dislodged = nil
	if len(p.Dislodged) == 0 {
		return
	}
	orders := soleOrders(out.Results)
	arrivals := map[board.Province][]board.Unit{}
	for _, d := range p.Dislodged {
		if o := orders[d.Province]; o == nil {
			out.Defaults = append(out.Defaults, Result{Order: order.Order{Kind: order.Disband, Unit: d.Unit}})
		} else if o.Kind == order.Retreat {
			arrivals[o.To.Province] = append(arrivals[o.To.Province], d.Unit)
		}
	}
	for _, d := range p.Dislodged {
		if o := orders[d.Province]; o != nil && len(arrivals[o.To.Province]) == 1 {
			retreat(d.Unit, o.To, out)
		}
	}
	for i := range out.Results {
		r := &out.Results[i]
		if rivals := arrivals[r.Order.To.Province]; r.OK() && len(rivals) > 1 {
			r.Reason = *because(RetreatClash, rivals[0], board.At(r.Order.To.Province))
			if rivals[0] == r.Order.Unit {
				r.Reason.Unit = rivals[1]
			}
		}
	}
}

// soleOrders returns each unit's legal order by province, and voids those of a unit that has two.
func soleOrders(results []Result) map[board.Province]*order.Order {
	orders := map[board.Province]*order.Order{}
	for i := range results {
		if r := &results[i]; r.OK() {
			if first, seen := orders[r.Order.Unit.Province]; !seen {
				orders[r.Order.Unit.Province] = &r.Order
			} else if first != nil && !first.Equal(r.Order) {
				orders[r.Order.Unit.Province] = nil
			}
		}
	}
	for i := range results {
		if r := &results[i]; r.OK() && orders[r.Order.Unit.Province] == nil {
			r.Reason = Reason{Cause: Ambiguous}
		}
	}
	return orders
}

// retreat moves a unit. An Army/Fleet that retreats to a coast loses its army.
func retreat(u board.Unit, to board.Location, out *Outcome) {
	if u.Laden() && !out.After.Variant.Space(to.Province).Terrain.Water() {
		out.Losses = append(out.Losses, Loss{u.Passenger(), Reason{Cause: Stranded}})
		u.Aboard = 0
	}
	u.Location = to
	out.After.Place(u)
}
