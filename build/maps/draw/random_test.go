package draw

import (
	"math/rand/v2"
	"slices"

	"jikai/engine/diplomacy/board"
	"jikai/engine/diplomacy/interpret"
	"jikai/engine/diplomacy/judge"
	"jikai/engine/diplomacy/order"
	"jikai/engine/diplomacy/record"
)

// A randomGame plays a game at random, with every kind of order that the variant allows.
type randomGame struct {
	*rand.Rand
	at *board.Position
}

func newRandomGame(v *board.Variant, seed uint64) *randomGame {
	return &randomGame{rand.New(rand.NewPCG(seed, 0)), v.Start()}
}

func pick[T any](m *randomGame, from []T) (chosen T) {
	if len(from) > 0 {
		chosen = from[m.IntN(len(from))]
	}
	return chosen
}

// turn plays up to the end of the next movement phase.
func (m *randomGame) turn() Turn {
	var steps []record.Step
	for moved := false; !moved; {
		moved = m.at.Phase.Kind() == board.Movement
		var step record.Step
		step, m.at, _ = record.Play(m.at, m.orders(), judge.Modern())
		steps = append(steps, step)
	}
	played, err := record.Decode(m.at.Variant, steps)
	if err != nil {
		panic(err)
	}
	return NewTurn(played, m.at)
}

func (m *randomGame) orders() (orders []interpret.Entry) {
	try := func(o order.Order) bool {
		o, reason := judge.Check(m.at, judge.Modern(), o)
		legal := reason.Cause == judge.None
		if legal {
			orders = append(orders, interpret.Entry{Power: o.Unit.Power, Order: o})
		}
		return legal
	}
	switch m.at.Phase.Kind() {
	case board.Retreats:
		for _, d := range m.at.Dislodged {
			try(order.Order{Kind: order.Retreat, Unit: d.Unit, To: pick(m, d.Options)})
		}
	case board.Adjustments:
		for power := range m.at.Variant.Powers() {
			for _, home := range m.at.Variant.Nation(power).Homes {
				try(order.Order{Kind: order.Build, Unit: board.Unit{Location: board.At(home), Power: power, Kind: pick(m, []board.UnitKind{board.Army, board.Fleet})}})
			}
		}
	default:
		for u := range m.at.Units() {
			for tries := 0; tries < 30 && !try(m.wish(u, orders)); tries++ {
			}
			if u.Laden() {
				try(order.Order{Kind: order.Land, Unit: u.Passenger(), To: board.At(pick(m, m.at.Variant.Adjacent(u.Province)))})
			}
		}
	}
	return orders
}

// wish returns an order that may or may not be legal.
func (m *randomGame) wish(u board.Unit, sofar []interpret.Entry) order.Order {
	v := m.at.Variant
	o := order.Order{Kind: order.Move, Unit: u, To: pick(m, v.Neighbors(u.Kind, u.Location))}
	other := pick(m, sofar).Order
	switch m.IntN(12) {
	case 0, 1, 2, 3, 4, 5:
		o.Kind, o.Other, o.To = pick(m, []order.Kind{order.Support, order.Support, order.Convoy}), other.Unit, board.At(other.To.Province)
		if other.Kind != order.Move {
			o.To = board.Location{}
		}
	case 6, 7, 8:
		o.Kind = order.FastMove
		for range 1 + m.IntN(3) {
			o.Course = append(slices.Clip(o.Course), o.To)
			o.To = pick(m, v.Neighbors(u.Kind, o.To))
		}
	case 9:
		sea := pick(m, v.Adjacent(u.Province))
		o.Kind, o.To, o.Landing = order.Embark, board.At(sea), pick(m, []board.Province{board.Nowhere, pick(m, v.Adjacent(sea))})
	case 10:
		o = order.Order{Kind: order.OffBoard, Unit: u}
	}
	return o
}
