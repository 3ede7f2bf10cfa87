package interpret

import (
	"fmt"
	"slices"

	"jikai/engine/base/diag"
	"jikai/engine/diplomacy/board"
	"jikai/engine/diplomacy/judge"
	"jikai/engine/diplomacy/order"
)

// A Set is a letter being played. It remembers which orders it has given, so it is offered each
// phase once, in the order of play, and may be kept on file between deadlines.
type Set struct {
	variant *board.Variant
	power   board.Power
	rules   judge.Rules
	text    diag.Text
	log     *diag.Log
	script  order.Script
	spent   []bool // by statement: played, voided, or in a branch not taken

	retreated bool // it has been offered a retreat phase
	moved     bool // it has been offered its moves, so what is left was sent ahead as lists of choices
}

// Open takes a letter apart. Faults and warnings go to log, now and as it is read.
func Open(v *board.Variant, power board.Power, l Letter, rules judge.Rules, log *diag.Log) *Set {
	return OpenScript(v, power, l.Text, order.LexiconOf(v).Parse(l, power), rules, log)
}

// OpenScript is Open for a letter that is already in parts. It never changes them.
func OpenScript(v *board.Variant, power board.Power, text diag.Text, script order.Script, rules judge.Rules, log *diag.Log) *Set {
	log.Add(script.Messages...)
	s := &Set{variant: v, power: power, rules: rules, text: text, log: log, script: script, spent: make([]bool, len(script.Statements))}
	if len(script.Statements) > 0 && s.Empty() {
		first := script.Statements[0].Span
		s.warn(first, "check the set's power, or strike out the other power's name with read_as",
			"every order in this set is given as another power's, so it holds none for %s", v.Nation(power).Name)
	}
	return s
}

// Empty reports whether the letter holds no order at all, not even a void one.
// Another power's orders that it quotes do not count.
func (s *Set) Empty() bool {
	return !slices.ContainsFunc(s.script.Statements, func(st order.Statement) bool { return st.Footing != order.Quoted })
}

// HasMoves reports whether the letter holds orders, not yet given, that could be for a movement phase.
func (s *Set) HasMoves() bool {
	for i := range s.script.Statements {
		st := &s.script.Statements[i]
		if !s.spent[i] && st.Footing != order.Quoted && st.Kind.Phase() == board.Movement && !bare(st) && (st.Heading.Lapsed || !underRetreats(st)) {
			return true
		}
	}
	return false
}

// Chat returns the parts of the letter that are no orders. They are for the GM alone.
func (s *Set) Chat() []diag.Text {
	var chat []diag.Text
	for _, span := range s.script.Chat {
		chat = append(chat, diag.Text{Value: span.In(s.text.Value), At: s.place(span)})
	}
	return chat
}

// Read returns the letter's orders for p's phase. Earlier holds the phases played before, oldest
// first; conditions look back as far as the last moves among them.
func (s *Set) Read(p *board.Position, earlier []Past) []Entry {
	t := s.newTurn(p, earlier)
	entries := t.read()
	s.retreated = s.retreated || p.Phase.Kind() == board.Retreats
	s.moved = s.moved || p.Phase.Kind() == board.Movement
	return entries
}

// Finish warns the GM of orders that no phase took. They are never published. Retreats and
// adjustments that were sent with the moves in case of need go without a word if ahead is true.
func (s *Set) Finish(ahead bool) {
	for i := range s.script.Statements {
		st := &s.script.Statements[i]
		spare := st.Kind.Phase() != board.Movement || bare(st) || underRetreats(st) || st.Kind == order.OffBoard
		if s.spent[i] || st.Footing == order.Implied || st.Footing == order.Provisional || ahead && spare {
			continue
		}
		why := "it is for no phase or unit of this deadline"
		if st.Footing.Doubtful() {
			why = "it is quoted or stands among other words, and is not a unit's only order"
		}
		s.warn(st.Span, "", "%q is neither played nor printed: %s", st.In(s.text.Value), why)
	}
}

func (s *Set) place(span order.Span) diag.Place { return s.text.LineAt(int(span.Line)) }

func (s *Set) warn(mark order.Span, hint, format string, args ...any) {
	s.log.Add(diag.Message{
		Severity: diag.Warning, At: s.place(mark), Text: fmt.Sprintf(format, args...), Mark: mark.In(s.text.Value), Hint: hint,
	})
}

// A turn is a set being read for one phase.
type turn struct {
	*Set
	*board.Position
	phase   board.PhaseKind
	past    []Past
	due     judge.Due
	answers map[*order.Branch]answer
	// alone is set when the text is known to be for this phase and no other.
	alone bool
}

func (s *Set) newTurn(p *board.Position, earlier []Past) *turn {
	t := &turn{Set: s, Position: p, phase: p.Phase.Kind(), past: sinceMoves(earlier)}
	if t.phase == board.Adjustments {
		t.due = judge.AdjustmentsDue(p, s.power)
	}
	return t
}

// A reading is an entry with where it came from.
type reading struct {
	Entry
	index int
	claim claim
	mark  order.Span // the words that a warning is about
	meant order.Order
}

func (t *turn) read() []Entry {
	claims := t.claims()
	readings := make([]reading, 0, len(claims))
	for i, c := range claims {
		if c == unclaimed {
			continue
		}
		st := &t.script.Statements[i]
		switch t.taken(st, c == firm) {
		case yes:
			readings = append(readings, reading{index: i, claim: c})
			t.resolve(st, &readings[len(readings)-1])
		case no:
			t.spent[i] = t.spent[i] || c == firm
		case unanswerable:
			if t.spent[i] = c == firm; t.alone {
				readings = append(readings, reading{Entry: t.entry(st.Span), index: i, claim: c})
				readings[len(readings)-1].Void = &Reason{Cause: Undecided}
			}
		}
	}
	readings = t.dropYielding(readings)
	entries := make([]Entry, len(readings))
	for i := range readings {
		entries[i], t.spent[readings[i].index] = readings[i].Entry, true
	}
	voidClashes(entries)
	if !t.alone {
		for i := range readings {
			readings[i].Void = entries[i].Void
			t.tell(&readings[i])
		}
	}
	return entries
}

func (t *turn) entry(span order.Span) Entry {
	return Entry{Power: t.power, Text: span.In(t.text.Value), At: t.place(span)}
}

// dropYielding drops the weak readings that are not wanted.
func (t *turn) dropYielding(readings []reading) []reading {
	if t.phase == board.Adjustments {
		return t.dropSpare(readings)
	}
	readings = t.dropReplaced(readings)
	if !slices.ContainsFunc(readings, func(r reading) bool { return r.claim != firm }) {
		return readings
	}
	best := map[order.Subject]claim{}
	for _, r := range readings {
		best[r.Unit] = max(best[r.Unit], r.claim)
	}
	return slices.DeleteFunc(readings, func(r reading) bool {
		return r.claim != firm && (r.claim < best[r.Unit] || !t.own(r.Unit.Province).Exists())
	})
}

// dropReplaced drops the orders that a later one says it replaces: "A Gal-Sil, but if ... then A Gal-War".
func (t *turn) dropReplaced(readings []reading) []reading {
	replacement := map[order.Subject]int{}
	for _, r := range readings {
		if t.script.Statements[r.index].Instead && r.claim == firm && r.Unit.Province != board.Nowhere {
			replacement[r.Unit] = r.index
		}
	}
	if len(replacement) == 0 {
		return readings
	}
	return slices.DeleteFunc(readings, func(r reading) bool {
		replaced := r.index < replacement[r.Unit] && !t.script.Statements[r.index].Instead
		t.spent[r.index] = t.spent[r.index] || replaced
		return replaced
	})
}

// dropSpare keeps, of the adjustments that were only sent in case of need, those that are needed.
// The rest would give away a plan.
func (t *turn) dropSpare(readings []reading) []reading {
	if !t.moved && !slices.ContainsFunc(readings, func(r reading) bool { return r.claim != firm }) {
		return readings
	}
	slices.SortStableFunc(readings, func(a, b reading) int { return int(b.claim) - int(a.claim) })
	var orders []order.Order
	for _, r := range readings {
		if r.Void == nil {
			orders = append(orders, r.Order)
		}
	}
	results := judge.Adjudicate(t.Position, t.rules, orders).Results
	var kept []reading
	for _, r := range readings {
		needed := false
		if r.Void == nil {
			needed, results = results[0].OK(), results[1:]
		} else if t.moved && r.Void.Cause != Illegal {
			needed = t.due.Builds+t.due.Removals > 0
		}
		if needed || r.claim == firm && !t.moved {
			kept = append(kept, r)
		}
	}
	return kept
}

// own returns the power's unit that could take an order in a province, in this phase.
func (t *turn) own(p board.Province) board.Unit {
	u := t.UnitAt(p)
	if t.phase == board.Retreats {
		d, _ := t.DislodgedAt(p)
		u = d.Unit
	}
	if u.Power != t.power {
		return board.Unit{}
	}
	return u
}

// tell warns the GM of a void order or a guess.
func (t *turn) tell(r *reading) {
	if r.Void == nil && r.Guess == "" {
		return
	}
	st := &t.script.Statements[r.index]
	if r.mark == (order.Span{}) {
		r.mark = st.Span
	}
	meant := "..."
	if r.meant.Unit.Exists() {
		meant = r.meant.Text(t.variant, board.Abbreviations)
	}
	switch {
	case r.Void == nil:
		hint := fmt.Sprintf("if it was miswritten on purpose, add: as_written = [%q]", r.Text)
		if st.Footing.Doubtful() {
			hint = fmt.Sprintf("if it was not meant as an order, add: read_as = { %q = \"\" }", r.Text)
		}
		t.warn(r.mark, hint, "%q is read as %s: %s (houserule 9)", r.Text, r.Order.Text(t.variant, board.Names), r.Guess)
	case !st.Literal:
		t.warn(r.mark, order.RuleOn(r.Text, meant), "%q is void: %s%s", r.Text, r.Void.Text(t.variant), t.consequence(r))
	}
}

func (t *turn) consequence(r *reading) string {
	u := t.own(r.Unit.Province)
	if !u.Exists() || t.phase == board.Adjustments {
		return ""
	}
	if t.phase == board.Retreats {
		return fmt.Sprintf("; with no other order the %s disbands", u.Kind)
	}
	return fmt.Sprintf("; with no other order the %s holds", u.Kind)
}
