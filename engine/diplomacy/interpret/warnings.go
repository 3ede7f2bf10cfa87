package interpret

import (
	"fmt"
	"slices"

	"jikai/engine/base/diag"
	"jikai/engine/diplomacy/board"
	"jikai/engine/diplomacy/order"
	"jikai/engine/postal/houserule"
)

// Finish warns the GM of orders that no phase took. They are never published. If ahead is true, there
// is no warning for retreats and adjustments, which were sent with the moves in case of need.
func (s *Set) Finish(ahead bool) {
	for i := range s.script.Statements {
		st := &s.script.Statements[i]
		if s.used[i] || st.Certainty == order.Implied || st.Certainty == order.Contingent {
			continue
		}
		if ahead && mayFollowMoves(st) && !s.doubted[i] {
			continue
		}
		s.warnOfUnplayed(i)
	}
}

func (s *Set) warnOfUnplayed(i int) {
	st := &s.script.Statements[i]
	written := s.words(st.Span)
	if st.Certainty.Doubtful() || s.doubted[i] {
		s.warn(st.Span, order.RuleOn(written, written),
			"%q is neither played nor printed: it stands among chat or apart from the other orders, and may be only talk", written)
		return
	}
	s.warn(st.Span, "", "%q is neither played nor printed: it is for no phase or unit of this deadline", written)
}

// mayFollowMoves reports whether st could be a retreat or an adjustment.
func mayFollowMoves(st *order.Statement) bool {
	if st.Kind.Phase() != board.Movement || st.Kind == order.OffBoard {
		return true
	}
	return st.Verbless() || underRetreats(st)
}

// WarnOfNoOrders is Finish for a letter that does not count as a set of orders. It warns of whatever looks like one.
func (s *Set) WarnOfNoOrders() {
	for i := range s.script.Statements {
		st := &s.script.Statements[i]
		if st.Certainty == order.Quoted {
			s.warn(st.Span, "check the set's power, or strike out the other power's name with read_as",
				"%q is given as another power's order, and this letter holds none for %s", s.words(st.Span), s.variant.Nation(s.power).Name)
			continue
		}
		s.doubted[i] = true
		s.warnOfUnplayed(i)
	}
	if old := s.script.Old; old != nil && len(old.Statements) > 0 {
		s.warnOfOld(&old.Statements[0], "the letter has no other orders")
	}
}

// WarnOfUnread is for a letter in which no order was found, from a power that has sent no other. If it
// names one of the power's units, it may be orders in words that we do not know.
func (s *Set) WarnOfUnread(p *board.Position) {
	if len(s.script.Statements) > 0 {
		return // WarnOfNoOrders speaks of these
	}
	for _, n := range s.script.Mentions {
		if len(n.Matches) == 0 {
			continue
		}
		if u := p.UnitAt(n.Matches[0].Province); u.Power == s.power {
			s.warn(n.Span, "if those words are its order, give it with read_as",
				"no orders were found in this letter, but words taken for chat name %s", s.variant.UnitText(u, board.Abbreviations))
			return
		}
	}
}

func (s *Set) warnOfOld(st *order.Statement, why string) {
	old := s.script.Old.Text
	written := st.In(old.Value)
	s.log.Add(diag.Message{
		Severity: diag.Warning,
		At:       old.PlaceOf(int(st.Start)),
		Text:     fmt.Sprintf("%q is in a quoted or forwarded letter, so it is not played, and %s", written, why),
		Mark:     written,
		Hint:     "if it is meant as an order, copy it to the top of the text",
	})
}

// warnOfUnordered catches an order that was not recognised: one of the power's units has none, and
// the chat or the old text speaks of it.
func (t *phaseReader) warnOfUnordered(entries []Entry) {
	if len(t.script.Mentions) == 0 && t.script.Old == nil {
		return
	}
	if t.phase == board.Adjustments {
		t.warnOfUnadjusted(entries)
		return
	}
	warned := map[board.Province]bool{}
	unordered := func(n order.Name) (board.Unit, bool) {
		if len(n.Matches) == 0 {
			return board.Unit{}, false
		}
		at := n.Matches[0].Province
		u := t.ownUnit(at)
		if !u.Exists() || warned[at] || slices.ContainsFunc(entries, func(e Entry) bool { return e.Unit.Province == at }) {
			return u, false
		}
		warned[at] = true
		return u, true
	}
	for _, n := range t.script.Mentions {
		if u, ok := unordered(n); ok {
			t.warn(n.Span, "if those words are its order, give it with read_as",
				"%s has no order for %s, but words taken for chat name it", t.variant.UnitText(u, board.Abbreviations), t.Phase.Name())
		}
	}
	if t.script.Old == nil {
		return
	}
	for i := range t.script.Old.Statements {
		st := &t.script.Old.Statements[i]
		if _, ok := unordered(st.Unit.Name); ok {
			t.warnOfOld(st, "the unit has no other order")
		}
	}
}

// warnOfUnadjusted is warnOfUnordered for a power that has ordered too few builds or removals.
func (t *phaseReader) warnOfUnadjusted(entries []Entry) {
	if len(entries) >= t.due.Builds+t.due.Removals {
		return
	}
	for _, n := range t.script.Mentions {
		at := n.Matches[0].Province
		buildable := t.due.Builds > 0 && t.variant.Space(at).Home == t.power && !t.UnitAt(at).Exists()
		removable := t.due.Removals > 0 && t.ownUnit(at).Exists()
		if buildable || removable {
			t.warn(n.Span, "if those words are an order, give it with read_as",
				"too few builds or removals are ordered for %s, but words taken for chat name %s", t.Phase.Name(), province(t.variant, at))
			return
		}
	}
}

// warnOf warns the GM of a void order or a guess.
func (t *phaseReader) warnOf(r *reading) {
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
		if st.Certainty.Doubtful() || st.Unread {
			hint = fmt.Sprintf("if it was not meant as an order, add: read_as = { %q = \"\" }", r.Text)
		}
		t.warn(r.mark, hint, houserule.BadlyWritten.Cite("%q is read as %s: %s"), r.Text, r.Order.Text(t.variant, board.Names), r.Guess)
	case !st.Literal:
		t.warn(r.mark, order.RuleOn(r.Text, meant), "%q is void: %s%s", r.Text, r.Void.Text(t.variant), t.consequence(r))
	}
}

func (t *phaseReader) consequence(r *reading) string {
	u := t.ownUnit(r.Unit.Province)
	if !u.Exists() || t.phase == board.Adjustments {
		return ""
	}
	if t.phase == board.Retreats {
		return fmt.Sprintf("; with no other order the %s disbands", u.Kind)
	}
	return fmt.Sprintf("; with no other order the %s holds", u.Kind)
}
