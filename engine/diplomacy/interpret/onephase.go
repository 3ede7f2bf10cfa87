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

// ForPhase reads texts that are known to be orders for p's phase. Nothing is kept back but the
// branches not taken: a text with no order in it gives a void entry. The error is for a limit passed.
func ForPhase(p *board.Position, power board.Power, texts []string, rules judge.Rules, earlier []Past) ([]Entry, error) {
	if len(texts) > order.MaxOrders {
		return nil, fmt.Errorf("a set may hold at most %d orders", order.MaxOrders)
	}
	var log diag.Log
	letter := Letter{Text: diag.Text{Value: strings.Join(texts, "\n"), At: diag.Place{Line: 1}}}
	s := Open(p.Variant, power, letter, rules, &log)
	if s.script.TooBig {
		return nil, errors.New(s.script.Messages[len(s.script.Messages)-1].Text)
	}
	t := s.readerFor(p, earlier)
	t.onePhase = true
	entries := t.read()
	if len(s.script.Chat) == 0 {
		return entries, nil
	}
	ordered, chatty := map[int]bool{}, map[int]bool{}
	for i := range s.script.Statements {
		ordered[int(s.script.Statements[i].Line)] = true
	}
	for _, span := range s.script.Chat {
		chatty[int(span.Line)] = true
	}
	line := 0
	for _, text := range texts {
		first := line
		var hasOrder, hasChat bool
		for end := line + strings.Count(text, "\n"); line <= end; line++ {
			hasOrder = hasOrder || ordered[line]
			hasChat = hasChat || chatty[line]
		}
		if hasChat && !hasOrder {
			entries = append(entries, Entry{Power: power, Text: text, At: letter.Text.LineAt(first), Void: &Reason{Cause: Unreadable}})
		}
	}
	slices.SortStableFunc(entries, func(a, b Entry) int { return cmp.Compare(a.At.Line, b.At.Line) })
	return entries, nil
}
