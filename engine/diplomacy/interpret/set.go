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
	used    []bool // by statement: played, voided, or in a branch not taken

	retreated bool // it has been offered a retreat phase
	moved     bool // it has been offered its moves, so what is left was sent ahead as lists of choices
}

// Open takes a letter apart. Faults and warnings go to log, now and as it is read.
func Open(v *board.Variant, power board.Power, l Letter, rules judge.Rules, log *diag.Log) *Set {
	return OpenScript(v, power, l.Text, order.LexiconOf(v).Parse(l, power), rules, log)
}

// OpenScript is Open for a letter that has already been parsed. It never changes the script.
func OpenScript(v *board.Variant, power board.Power, text diag.Text, script order.Script, rules judge.Rules, log *diag.Log) *Set {
	log.Add(script.Messages...)
	s := &Set{
		variant: v,
		power:   power,
		rules:   rules,
		text:    text,
		log:     log,
		script:  script,
		used:    make([]bool, len(script.Statements)),
	}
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
	return !slices.ContainsFunc(s.script.Statements, func(st order.Statement) bool { return st.Certainty != order.Quoted })
}

// HasMoves reports whether the letter holds orders, not yet given, that could be for a movement phase.
func (s *Set) HasMoves() bool {
	for i := range s.script.Statements {
		st := &s.script.Statements[i]
		available := !s.used[i] && st.Certainty != order.Quoted
		isMove := st.Kind.Phase() == board.Movement && !st.Verbless()
		if available && isMove && !listedAsRetreat(st) {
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
	t := s.readerFor(p, earlier)
	entries := t.read()
	s.retreated = s.retreated || p.Phase.Kind() == board.Retreats
	s.moved = s.moved || p.Phase.Kind() == board.Movement
	return entries
}

// Finish warns the GM of orders that no phase took. They are never published. If ahead is true, there
// is no warning for retreats and adjustments, which were sent with the moves in case of need.
func (s *Set) Finish(ahead bool) {
	for i := range s.script.Statements {
		st := &s.script.Statements[i]
		if s.used[i] || st.Certainty == order.Implied || st.Certainty == order.Contingent {
			continue
		}
		if ahead && mayFollowMoves(st) {
			continue
		}
		why := "it is for no phase or unit of this deadline"
		if st.Certainty.Doubtful() {
			why = "it is quoted or stands among other words, and is not a unit's only order"
		}
		s.warn(st.Span, "", "%q is neither played nor printed: %s", st.In(s.text.Value), why)
	}
}

// mayFollowMoves reports whether st could be a retreat or an adjustment.
func mayFollowMoves(st *order.Statement) bool {
	if st.Kind.Phase() != board.Movement || st.Kind == order.OffBoard {
		return true
	}
	return st.Verbless() || underRetreats(st)
}

func (s *Set) place(span order.Span) diag.Place { return s.text.LineAt(int(span.Line)) }

func (s *Set) warn(mark order.Span, hint, format string, args ...any) {
	s.report(diag.Warning, mark, hint, format, args...)
}

func (s *Set) report(severity diag.Severity, mark order.Span, hint, format string, args ...any) {
	s.log.Add(diag.Message{
		Severity: severity,
		At:       s.place(mark),
		Text:     fmt.Sprintf(format, args...),
		Mark:     mark.In(s.text.Value),
		Hint:     hint,
	})
}
