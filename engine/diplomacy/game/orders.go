package game

import (
	"cmp"
	"slices"

	"jikai/engine/base/diag"
	"jikai/engine/diplomacy/board"
	"jikai/engine/diplomacy/interpret"
	"jikai/engine/diplomacy/judge"
	"jikai/engine/diplomacy/order"
	"jikai/engine/diplomacy/record"
	"jikai/engine/postal/houserule"
	"jikai/engine/postal/seats"
)

// A filedLetter is a letter with a note of how far it has been read. One letter may hold orders for
// several phases, and those may be played in different issues.
type filedLetter struct {
	Letter
	readFor []situation
}

// A situation is what a letter is read against in one phase: the board, and what its conditions may ask about.
type situation struct {
	position *board.Position
	earlier  []interpret.Past
}

// An orderSet is a letter that is being read at this deadline.
type orderSet struct {
	filedLetter
	*interpret.Set
	parsedText  order.Script
	weight      interpret.Weight
	readBefore  int // how many phases it was read for at earlier deadlines
	receipt     *seats.Receipt
	log         diag.Log       // holds the letter's faults until it is known to count
	allHold     diag.Text      // its words "All units hold", if the houserules allow them
	alreadyTold []diag.Message // at an earlier deadline
}

// open starts to read a letter. One that was on file is first read again as far as it had been.
func (r *round) open(filed filedLetter, receipt *seats.Receipt) *orderSet {
	v := r.setup.Variant
	set := &orderSet{filedLetter: filed, parsedText: filed.script(v), readBefore: len(filed.readFor), receipt: receipt}
	set.Set = interpret.OpenScript(v, powerNamed(v, filed.Power), set.parsedText, r.rules, &set.log)
	set.weight = set.Weigh(r.position)
	if set.readBefore > 0 { // it has counted once, though its units may since have moved
		set.weight = interpret.SurelyOrders
	}
	for _, then := range filed.readFor {
		set.Read(then.position, then.earlier)
	}
	receipt.Chat = set.Chat()
	r.noteAllHold(set)
	if len(filed.readFor) > 0 {
		set.alreadyTold = set.log.Messages()
	}
	return set
}

func (s *orderSet) hasOrders() bool { return s.weight != interpret.OnlyChat }

// reportTo passes the set's new faults and warnings on to the GM.
func (s *orderSet) reportTo(log *diag.Log) {
	told := func(m diag.Message) bool { return slices.Contains(s.alreadyTold, m) }
	log.Add(slices.DeleteFunc(s.log.Messages(), told)...)
}

// adjudicate plays the next phase, and returns the position at the one after.
func (r *round) adjudicate() *board.Position {
	var entries []interpret.Entry
	firstMove := r.atFirstMove()
	for _, in := range r.inboxes {
		if !in.owedOrders && r.alive(in.seat.Power) {
			in.owedOrders = judge.HasOrders(r.position, in.power)
		}
		if firstMove && !in.hasOrders {
			entries = append(entries, r.neutralOrders(in)...)
		} else {
			entries = append(entries, r.read(in)...)
		}
	}
	step, after, past := record.PlayIn(r.issue.Words, r.position, entries, r.rules)
	r.report.Steps = append(r.report.Steps, step)
	r.recent = remember(r.recent, past)
	r.noteReadings(step, entries)
	return after
}

// remember adds a phase to those that a condition may ask about, which go back as far as the last moves.
func remember(recent []interpret.Past, past interpret.Past) []interpret.Past {
	if past.Phase.Kind() == board.Movement {
		recent = nil
	}
	return append(slices.Clip(recent), past)
}

// read gives a power's orders for the next phase. An amendment replaces the orders of the units that it names.
func (r *round) read(in *inbox) (entries []interpret.Entry) {
	for _, layer := range in.layers {
		newer := r.readLayer(layer)
		newer = append(newer, r.blanketHolds(in, layer, newer)...)
		kept := slices.DeleteFunc(entries, func(old interpret.Entry) bool {
			namesUnit := old.Unit != order.Subject{}
			return namesUnit && slices.ContainsFunc(newer, func(e interpret.Entry) bool { return e.Unit == old.Unit })
		})
		if r.position.Phase.Kind() == board.Adjustments { // of too many builds or removals, the first are taken
			entries = append(newer, kept...)
		} else {
			entries = append(kept, newer...)
		}
	}
	return entries
}

// readLayer reads sets that tie in precedence. Where they order one unit differently, its orders are void.
func (r *round) readLayer(sets []*orderSet) []interpret.Entry {
	each := make([][]interpret.Entry, len(sets))
	for i, set := range sets {
		each[i] = set.Read(r.position, r.recent)
		set.readFor = append(slices.Clip(set.readFor), situation{r.position, r.recent})
	}
	if len(sets) == 1 {
		return each[0]
	}
	merged := interpret.Merge(each...)
	for _, e := range merged {
		if e.Void != nil && e.Void.Cause == interpret.Clashing {
			r.log.Add(diag.Message{
				Severity: diag.Warning,
				At:       e.At,
				Mark:     e.Text,
				Text:     houserule.Precedence.Citef("%q is void: %s's sets tie in date and priority, and order this unit differently", e.Text, sets[0].Power),
				Hint:     "if one set was written later, give each its date",
			})
		}
	}
	return merged
}

// neutralOrders gives the harmless opening that is played for a power that misses the first move.
func (r *round) neutralOrders(in *inbox) []interpret.Entry {
	v := r.setup.Variant
	text := r.setup.Neutral[in.seat.Power]
	if r.setup.Regular {
		text = cmp.Or(text, v.Nation(in.power).NeutralOrders)
	}
	entries := interpret.Open(v, in.power, interpret.Letter{Text: text}, r.rules, r.log).Read(r.position, nil)
	if len(entries) > 0 {
		r.report.Neutral = append(r.report.Neutral, in.seat.Power)
	}
	return entries
}
