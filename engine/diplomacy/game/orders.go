package game

import (
	"cmp"
	"fmt"
	"slices"

	"jikai/engine/base/diag"
	"jikai/engine/diplomacy/board"
	"jikai/engine/diplomacy/interpret"
	"jikai/engine/diplomacy/judge"
	"jikai/engine/diplomacy/order"
	"jikai/engine/diplomacy/record"
)

// filed is a letter kept for a later deadline, with the phases for which it has already been read.
type filed struct {
	Letter
	seen []scene
}

// A scene is what a letter is read against: the board, and what its conditions may ask about.
type scene struct {
	position *board.Position
	earlier  []interpret.Past
}

// A set is a letter being read at this deadline.
type set struct {
	filed
	*interpret.Set
	receipt *Receipt
	// log holds its faults until it is known to count. Stale are those told at an earlier deadline.
	log   diag.Log
	stale []diag.Message
}

// open starts to read a letter, or goes on with one from the file.
func (r *round) open(f filed, receipt *Receipt) *set {
	s := &set{filed: f, receipt: receipt}
	s.Set = interpret.OpenScript(r.setup.Variant, r.power(f.Power), f.Text, f.script(r.setup.Variant), r.rules, &s.log)
	for _, scene := range f.seen {
		s.Read(scene.position, scene.earlier)
	}
	if len(f.seen) > 0 {
		s.stale = s.log.Messages()
	}
	receipt.Chat = s.Chat()
	return s
}

func (s *set) hasOrders() bool { return !s.Empty() }

// tell passes a set's faults and warnings on to the GM.
func (s *set) tell(log *diag.Log) {
	log.Add(slices.DeleteFunc(s.log.Messages(), func(m diag.Message) bool { return slices.Contains(s.stale, m) })...)
}

// waits reports whether a set holds orders for the next deadline.
func (r *round) waits(s *set) bool {
	return s.HasMoves() || r.pending() && len(r.open(s.filed, new(Receipt)).Read(r.position, r.recent)) > 0
}

// adjudicate plays the next phase, and returns the position at the one after.
func (r *round) adjudicate() *board.Position {
	var entries []interpret.Entry
	first := r.firstMove()
	for _, t := range r.trays {
		t.due = t.due || r.alive(t.seat.power) && judge.HasOrders(r.position, t.power)
		if first && !t.wrote {
			entries = append(entries, r.neutralOrders(t)...)
		} else {
			entries = append(entries, r.read(t)...)
		}
	}
	step, after, past := record.Play(r.position, entries, r.rules)
	r.report.Steps = append(r.report.Steps, step)
	r.recent = remember(r.recent, past)
	r.readings = slices.Grow(r.readings, len(entries))
	for i, o := range step.Orders {
		read := Reading{Phase: step.Phase, Power: o.Power, At: entries[i].At, Written: o.Text, Guess: entries[i].Guess, OK: o.OK, Why: o.Why}
		if o.Read != nil {
			read.Read = entries[i].Order.Text(r.setup.Variant, board.Abbreviations)
		}
		r.readings = append(r.readings, read)
	}
	return after
}

// remember adds a phase to those that a condition may test, which go back as far as the last moves.
func remember(recent []interpret.Past, past interpret.Past) []interpret.Past {
	if past.Phase.Kind() == board.Movement {
		recent = nil
	}
	return append(slices.Clip(recent), past)
}

// read gives a power's orders for the next phase: the set in force, and then each amendment (houserule 7).
func (r *round) read(t *tray) (entries []interpret.Entry) {
	for _, layer := range t.layers {
		changes := r.readTied(layer)
		entries = slices.DeleteFunc(entries, func(e interpret.Entry) bool {
			return e.Unit != order.Subject{} && slices.ContainsFunc(changes, func(c interpret.Entry) bool { return c.Unit == e.Unit })
		})
		if r.position.Phase.Kind() == board.Adjustments { // where the first are taken
			entries, changes = changes, entries
		}
		entries = append(entries, changes...)
	}
	return entries
}

func (r *round) readTied(sets []*set) []interpret.Entry {
	each := make([][]interpret.Entry, len(sets))
	for i, s := range sets {
		each[i] = s.Read(r.position, r.recent)
		s.seen = append(slices.Clip(s.seen), scene{r.position, r.recent})
	}
	if len(sets) == 1 {
		return each[0]
	}
	merged := interpret.Merge(each...)
	for _, e := range merged {
		if e.Void != nil && e.Void.Cause == interpret.Clashing {
			r.log.Add(diag.Message{Severity: diag.Warning, At: e.At, Mark: e.Text,
				Text: fmt.Sprintf("%q is void: %s's sets tie in date and priority, and order this unit differently (houserule 7)", e.Text, sets[0].Power),
				Hint: "if one set was written later, give each its date"})
		}
	}
	return merged
}

// neutralOrders are played for a power that misses the first move (houserule 3).
func (r *round) neutralOrders(t *tray) []interpret.Entry {
	v := r.setup.Variant
	text := r.setup.Neutral[t.seat.power]
	if r.setup.Regular {
		text = cmp.Or(text, v.Nation(t.power).NeutralOrders)
	}
	entries := interpret.Open(v, t.power, interpret.Letter{Text: text}, r.rules, r.log).Read(r.position, nil)
	if len(entries) > 0 {
		r.report.Neutral = append(r.report.Neutral, t.seat.power)
	}
	return entries
}
