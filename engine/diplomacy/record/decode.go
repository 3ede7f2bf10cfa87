package record

import (
	"fmt"
	"strings"

	"jikai/engine/diplomacy/board"
	"jikai/engine/diplomacy/interpret"
	"jikai/engine/diplomacy/judge"
	"jikai/engine/diplomacy/order"
)

// Played is a Step with its words turned back into the values of a variant. Whatever prints, draws or
// compares a step works from this, so the record's words are read in one place.
type Played struct {
	Phase         board.Phase
	Before, After *board.Position
	Orders        []Ruling
	Defaults      []Ruling
	Dislodged     []DislodgedUnit
	Losses        []LostUnit
}

// A Ruling is one order and what came of it.
type Ruling struct {
	// Order is the order as it was read, less the owner of a unit that it supports or convoys.
	// A void order has only its power and, if that could be told, its unit's province.
	order.Order
	Written string
	Void    bool // it could not be read, or was illegal
	OK      bool
	Why     string
	Cause   judge.Cause // why a legal order failed; None for a void one
	Mark    judge.Mark
	// Stop is where a Fast Move ended, or the sea in which an army was left aboard.
	Stop board.Location
}

// A DislodgedUnit is a unit that was driven out, whether or not it can retreat.
type DislodgedUnit struct {
	board.Unit
	By board.Unit
}

// A LostUnit is a unit that was destroyed with no order to disband or remove it.
type LostUnit struct {
	board.Unit
	Why  string
	Mark judge.Mark
}

// Decode reads the steps of a turn. It fails if they name anything that the variant does not have.
func Decode(v *board.Variant, steps []Step) ([]Played, error) {
	var phases []Played
	for i := range steps {
		played, err := steps[i].decode(v)
		if err != nil {
			return nil, fmt.Errorf("%s: %w", steps[i].Phase.Name(), err)
		}
		phases = append(phases, played)
	}
	return phases, nil
}

func (s *Step) decode(v *board.Variant) (Played, error) {
	after := s.Snapshot
	after.Phase = s.Phase.Next()
	d := decoder{variant: v}
	played := Played{
		Phase:    s.Phase,
		Before:   d.position(s.Start),
		After:    d.position(after),
		Orders:   d.rulings(s.Orders),
		Defaults: d.rulings(s.Defaults),
	}
	for _, dislodged := range s.Dislodgements {
		unit := d.unit(d.power(dislodged.Power), dislodged.Unit)
		played.Dislodged = append(played.Dislodged, DislodgedUnit{Unit: unit, By: d.attacker(dislodged.By, played.Before)})
	}
	for _, loss := range s.Losses {
		lost := LostUnit{Unit: d.unit(d.power(loss.Power), loss.Unit), Why: loss.Why, Mark: loss.Mark}
		played.Losses = append(played.Losses, lost)
	}
	return played, d.err
}

// A decoder keeps the first error, so that a step is checked once, at its end.
type decoder struct {
	variant *board.Variant
	err     error
}

func (d *decoder) note(err error) {
	if d.err == nil {
		d.err = err
	}
}

func (d *decoder) position(s board.Snapshot) *board.Position {
	position, err := d.variant.Restore(s)
	d.note(err)
	return position
}

func (d *decoder) rulings(orders []Order) []Ruling {
	rulings := make([]Ruling, len(orders))
	for i, o := range orders {
		rulings[i] = Ruling{
			Order:   d.order(o),
			Written: o.Text,
			Void:    o.Read == nil,
			OK:      o.OK,
			Why:     o.Why,
			Cause:   o.cause(),
			Mark:    o.Mark,
			Stop:    d.location(o.Stop),
		}
	}
	return rulings
}

func (d *decoder) order(o Order) order.Order {
	power := d.power(o.Power)
	if o.Read == nil {
		return order.Order{Unit: board.Unit{Power: power, Location: d.location(o.Unit)}}
	}
	read, err := order.ParsePlain(d.variant, power, *o.Read)
	d.note(err)
	return read
}

func (d *decoder) power(name string) board.Power {
	power, err := d.variant.ParsePower(name)
	d.note(err)
	return power
}

// location gives the zero Location for an empty code.
func (d *decoder) location(code string) board.Location {
	if code == "" {
		return board.Location{}
	}
	at, err := d.variant.ParseLocation(code)
	d.note(err)
	return at
}

// attacker reads a unit whose power the record leaves out, since the position before the moves has it.
func (d *decoder) attacker(text string, before *board.Position) board.Unit {
	unit := d.unit(board.Nobody, text)
	if d.err == nil {
		unit.Power = before.UnitAt(unit.Province).Power
	}
	return unit
}

func (d *decoder) unit(power board.Power, text string) board.Unit {
	// An army that is lost from aboard a fleet is at sea, where ParseUnit lets no army stand.
	if code, isArmy := strings.CutPrefix(text, "A "); isArmy {
		return board.Unit{Power: power, Kind: board.Army, Location: d.location(code)}
	}
	unit, err := d.variant.ParseUnit(power, text)
	d.note(err)
	return unit
}

// Past returns what later conditional orders may ask about the phase.
func (p *Played) Past() interpret.Past {
	past := interpret.Past{Phase: p.Phase}
	for _, rulings := range [][]Ruling{p.Orders, p.Defaults} {
		for _, ruling := range rulings {
			if !ruling.Void {
				past.Note(ruling.Order, ruling.OK)
			}
		}
	}
	for _, dislodged := range p.Dislodged {
		past.Happenings = append(past.Happenings, interpret.Happening{Event: order.IsDislodged, Unit: dislodged.Unit})
	}
	for _, lost := range p.Losses {
		past.Happenings = append(past.Happenings, interpret.Happening{Event: order.Disbands, Unit: lost.Unit})
	}
	return past
}
