package order

import (
	"fmt"
	"strings"

	"jikai/engine/diplomacy/board"
)

var plainVerbs = map[string]Kind{
	"H": Hold, "-": Move, "S": Support, "C": Convoy, "R": Retreat, "D": Disband,
	"OTB": OffBoard, "FM": FastMove, "boards": Embark, "lands": Land,
}

// ParsePlain reads back exactly what Text writes in board.Codes, and makes no guesses. The owner
// of a unit that is supported or convoyed is not in the text, and is left as Nobody.
func ParsePlain(v *board.Variant, power board.Power, text string) (Order, error) {
	o, ok := Plain(v, power, text)
	if !ok {
		return Order{}, fmt.Errorf("%q is not an order in plain form", text)
	}
	return o, nil
}

// Plain is ParsePlain for text that may well be something else.
func Plain(v *board.Variant, power board.Power, text string) (o Order, ok bool) {
	r := plainReader{v: v, rest: text}
	o = r.order()
	o.Unit.Power = power
	return o, !r.failed && o.IsWritten(v, text)
}

type plainReader struct {
	v      *board.Variant
	rest   string // the words not yet read, with one space between each two
	failed bool
}

func (r *plainReader) order() (o Order) {
	switch {
	case r.accept("Waive"):
		return Order{Kind: Waive}
	case r.accept("Build"):
		return Order{Kind: Build, Unit: r.unit()}
	case r.accept("Remove"):
		return Order{Kind: Remove, Unit: r.unit()}
	}
	o.Unit = r.unit()
	o.Kind = plainVerbs[r.next()]
	switch o.Kind {
	case Move, Retreat, Land, Embark:
		o.To = r.place()
		o.ViaConvoy = r.accept("via")
		if r.accept("lands") {
			o.Landing = r.place().Province
		}
	case Support, Convoy:
		o.Other = r.unit()
		if r.accept("-") {
			o.To = r.place()
		}
	case FastMove:
		o.To = r.place()
		for r.accept("-") {
			o.Course = append(o.Course, o.To)
			o.To = r.place()
		}
	}
	return o
}

func (r *plainReader) next() (w string) {
	w, r.rest, _ = strings.Cut(r.rest, " ")
	return w
}

// accept consumes the next word if it is w.
func (r *plainReader) accept(w string) bool {
	first, rest, _ := strings.Cut(r.rest, " ")
	if first == w {
		r.rest = rest
	}
	return first == w
}

func (r *plainReader) unit() board.Unit {
	u := board.Unit{Kind: board.Fleet}
	switch r.next() {
	case "A":
		u.Kind = board.Army
	case "A/F":
		u.Aboard = 1
	}
	u.Location = r.place()
	return u
}

func (r *plainReader) place() (at board.Location) {
	code, coast, _ := strings.Cut(r.next(), "/")
	at.Province = r.v.ProvinceCoded(code)
	if at.Province == board.Nowhere {
		r.failed = true
	}
	if coast != "" {
		at.Coast, _ = board.ParseCoast(coast)
	}
	return at
}
