package interpret

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strings"

	"jikai/engine/base/diag"
	"jikai/engine/diplomacy/board"
	"jikai/engine/diplomacy/judge"
	"jikai/engine/diplomacy/order"
)

// ForPhase reads texts that are given as orders for p's phase. They are read as the lines of one letter,
// just as a zine would read them. There is no GM to warn, so a text that gives no entry gets a void
// one that says why, unless it is a heading or a branch not taken. The error is for a limit passed.
func ForPhase(p *board.Position, power board.Power, texts []string, rules judge.Rules, earlier []Past) ([]Entry, error) {
	if len(texts) > order.MaxOrders {
		return nil, fmt.Errorf("a set may hold at most %d orders", order.MaxOrders)
	}
	if entries, ok := readPlain(p, power, texts, rules); ok {
		return entries, nil
	}
	return readAsLetter(p, power, texts, rules, earlier)
}

func readAsLetter(p *board.Position, power board.Power, texts []string, rules judge.Rules, earlier []Past) ([]Entry, error) {
	var log diag.Log
	text := diag.Text{Value: strings.Join(texts, "\n"), At: diag.Place{Line: 1}}
	s := Open(p.Variant, power, Letter{Text: text}, rules, &log)
	if s.script.TooBig {
		return nil, errors.New(s.script.Messages[len(s.script.Messages)-1].Text)
	}
	t := s.readerFor(p, earlier)
	t.onePhase = true
	entries := t.read()
	if len(s.script.Chat) == 0 && s.script.Old == nil && !slices.Contains(s.used, false) {
		return entries, nil
	}
	entries = append(entries, t.unanswered(texts)...)
	slices.SortStableFunc(entries, func(a, b Entry) int { return cmp.Compare(a.At.Line, b.At.Line) })
	return entries, nil
}

// unanswered gives void entries for the texts of which no part was used.
func (t *phaseReader) unanswered(texts []string) (entries []Entry) {
	var textAt []int // by line, from 0
	for n, text := range texts {
		textAt = append(textAt, slices.Repeat([]int{n}, 1+strings.Count(text, "\n"))...)
	}
	textOf := func(s *order.Script, offset int32) int { return textAt[s.Text.PlaceOf(int(offset)).Line-1] }

	answered := make([]bool, len(texts))
	for i := range t.script.Statements {
		if st := &t.script.Statements[i]; t.used[i] {
			for n := textOf(&t.script, st.Start); n <= textOf(&t.script, st.End-1); n++ {
				answered[n] = true
			}
		}
	}
	for i := range t.script.Statements {
		st := &t.script.Statements[i]
		n := textOf(&t.script, st.Start)
		if !answered[n] && st.Certainty != order.Contingent {
			entries = append(entries, t.unplayed(i))
		}
	}
	for _, e := range entries {
		answered[textAt[e.At.Line-1]] = true
	}

	unreadable := func(n int) {
		if !answered[n] {
			answered[n] = true
			line, _ := slices.BinarySearch(textAt, n)
			entries = append(entries, Entry{Power: t.power, Text: texts[n], At: diag.Place{Line: line + 1}, Void: &Reason{Cause: Unreadable}})
		}
	}
	for _, span := range t.script.Chat {
		unreadable(textOf(&t.script, span.Start))
	}
	if old := t.script.Old; old != nil {
		for i := range old.Statements {
			unreadable(textOf(old, old.Statements[i].Start))
		}
	}
	return entries
}

// unplayed gives a void entry for a statement that the phase did not take, with the rules' reason if they have one.
func (t *phaseReader) unplayed(i int) Entry {
	r := reading{index: i}
	t.resolve(&t.script.Statements[i], &r)
	if r.Void == nil {
		r.Void = &Reason{Cause: NotMeant}
	}
	r.Order, r.Guess = order.Order{}, ""
	return r.Entry
}
