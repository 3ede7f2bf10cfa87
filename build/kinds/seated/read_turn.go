package seated

import (
	"jikai/build/kinds/kind"
	"jikai/build/source"
	"jikai/engine/base/conf"
	"jikai/engine/postal/seats"
)

// Turn reads the keys that a turn file has in any game with seats, but for its letters.
func (r *Reader) Turn(file source.TurnFile) seats.Turn {
	t := file.Table
	end, winners := t.Get("end"), t.Get("winners")
	turn := seats.Turn{
		At:         file.At,
		Play:       !file.Held,
		Correction: file.Correction,
		Deadline:   r.Zine.Deadline(t.Get("deadline")),
		Season:     t.Get("season").Text(),
		PressOrder: source.PressOrder(t),
		Winners:    r.Powers(winners),
		Players:    r.appointments(t.Get("players")),
		Standbys:   r.appointments(t.Get("standby")),
	}
	if end.Kind() == conf.KindBool {
		turn.Ends = end.Bool()
	} else {
		turn.Ends = end.Present()
		turn.End = source.Words(end)
	}
	if winners.Present() && !turn.Ends {
		winners.Errorf(`winners are for a game that the GM ends; add a line such as: end = "Agreed by phone."`)
	}
	for _, press := range t.Get("press").Tables() {
		turn.Press = append(turn.Press, seats.Release{
			Release: source.Release(press, press.Need("text")),
			Power:   r.power(press.Get("power")),
			From:    r.Person(press.Get("from")),
		})
	}
	for _, statement := range t.Get("statement").Tables() {
		turn.Statements = append(turn.Statements, r.statement(statement))
	}
	return turn
}

func (r *Reader) statement(t *conf.Table) seats.Statement {
	power, from := t.Get("power"), t.Get("from")
	if !power.Present() && !from.Present() {
		r.Log.Errorf(t.At(), "this statement needs a power or a from, to say who signs it")
	}
	return seats.Statement{At: t.At(), Power: r.power(power), From: r.Person(from), Text: t.Need("text").Text()}
}

// LetterTables lists a turn file's [[orders]].
func LetterTables(file source.TurnFile) (tables []*conf.Table) {
	orders := file.Table.Get("orders")
	for _, v := range source.AtMost(orders.List(), kind.MaxLetters, orders, "sets of orders") {
		tables = append(tables, v.Table())
	}
	return tables
}

// Letter reads the keys that [[orders]] has in any game with seats.
func (r *Reader) Letter(t *conf.Table, file source.TurnFile) seats.Letter {
	power, from := t.Get("power"), t.Get("from")
	if !power.Present() && !from.Present() {
		r.Log.Errorf(t.At(), "these orders need a power or a from, to say whose they are")
	}
	return seats.Letter{
		Letter:            r.GameFiles.Letter(t, file.Turn, r.Person(from)),
		Power:             r.power(power),
		Resign:            Answer(t.Get("resign")),
		AcceptResignation: t.Get("accept_resignation").Bool(),
		Recommend:         r.Person(t.Get("recommend")),
	}
}

// Answer reads a key that says yes or no, or that may be left out.
func Answer(v conf.Value) seats.Answer {
	switch {
	case !v.Present():
		return seats.Silent
	case v.Bool():
		return seats.Yes
	}
	return seats.No
}
