package interpret

import (
	"fmt"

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
	log     *diag.Log
	script  order.Script
	used    []bool // by statement: played, voided, or in a branch not taken
	doubted []bool // by statement: passed over because it may be only talk

	retreated bool // it has been offered a retreat phase
	moved     bool // it has been offered its moves, so what is left was sent ahead as lists of choices
}

// Open takes a letter apart. Faults and warnings go to log, now and as it is read.
func Open(v *board.Variant, power board.Power, l Letter, rules judge.Rules, log *diag.Log) *Set {
	return OpenScript(v, power, order.LexiconOf(v).Parse(l, power), rules, log)
}

// OpenScript is Open for a letter that has already been parsed. It never changes the script.
func OpenScript(v *board.Variant, power board.Power, script order.Script, rules judge.Rules, log *diag.Log) *Set {
	log.Add(script.Messages...)
	return &Set{
		variant: v,
		power:   power,
		rules:   rules,
		log:     log,
		script:  script,
		used:    make([]bool, len(script.Statements)),
		doubted: make([]bool, len(script.Statements)),
	}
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
		chat = append(chat, diag.Text{Value: s.words(span), At: s.place(span)})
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

func (s *Set) place(span order.Span) diag.Place { return s.script.Text.PlaceOf(int(span.Start)) }

func (s *Set) words(span order.Span) string { return span.In(s.script.Text.Value) }

func (s *Set) warn(mark order.Span, hint, format string, args ...any) {
	s.report(diag.Warning, mark, hint, format, args...)
}

func (s *Set) report(severity diag.Severity, mark order.Span, hint, format string, args ...any) {
	s.log.Add(diag.Message{
		Severity: severity,
		At:       s.place(mark),
		Text:     fmt.Sprintf(format, args...),
		Mark:     s.words(mark),
		Hint:     hint,
	})
}
