package check

import (
	"cmp"
	"strings"
	"unicode/utf8"

	"jikai/build/facts"
	"jikai/build/gm/printout"
	"jikai/engine/base/diag"
	"jikai/engine/diplomacy/board"
	"jikai/engine/diplomacy/game"
	"jikai/engine/postal/letter"
)

const (
	widestOrder = 36 // a longer one pushes its own reading along, and not the whole column
	longestChat = 70
)

// A report is the text of a check, as it is built up.
type report struct{ printout.Text }

// String gives the check as the GM reads it, less its messages.
func (c *Check) String() string {
	var s report
	for _, g := range c.Games {
		s.game(g)
		s.Line(0, "")
	}
	if len(c.Lapsing) > 0 {
		s.Line(0, "Subscriptions that end with this issue")
		for _, l := range c.Lapsing {
			s.Line(1, "%s (%s left)", l.Name, l.Balance)
		}
		s.Line(0, "")
	}
	for _, g := range c.Games {
		if len(g.Missing) > 0 {
			s.Line(0, "Not heard from in %s: %s", g.Name, strings.Join(g.Missing, ", "))
		}
	}
	return s.String()
}

func (s *report) game(g GameCheck) {
	heading := g.Name
	if len(g.Played) > 0 {
		heading += ": " + game.Seasons(g.Played)
	}
	if g.Due != 0 {
		heading += " (due " + g.Due.WithWeekday() + ")"
	}
	s.Line(0, "%s", heading)
	if !g.TurnFile {
		s.Line(1, "There is no turn file, so it is not played in this issue.")
	} else if len(g.Powers)+len(g.Traders)+len(g.Ballots)+len(g.Strangers) == 0 {
		s.Line(1, "Nothing has come in.")
	}
	for _, p := range g.Powers {
		s.power(p, g)
	}
	for _, t := range g.Traders {
		s.trader(t)
	}
	for _, b := range g.Ballots {
		s.Line(1, "%s: %s (%s)", cmp.Or(b.From, "A ballot"), b.Fate, diag.Place(b.Place))
	}
	s.letters(1, g.Strangers)
}

func (s *report) power(p PowerCheck, g GameCheck) {
	s.Line(1, "%s, %s: %s", p.Power, p.Player, p.state(g.Kind))
	s.orders(p.Orders, len(g.Played) > 1)
	for _, v := range p.Votes {
		answer := "no"
		if v.Yes {
			answer = "yes"
		}
		if v.NVR {
			answer = "none received, which counts as " + answer
		}
		s.Line(2, "vote on %s: %s", v.Proposal, answer)
	}
	if p.Separate {
		s.Line(2, "asks for separate seasons")
	}
	s.letters(2, p.Letters)
}

func (p PowerCheck) state(kind facts.Kind) string {
	state := "no orders"
	switch {
	case p.Sent && kind == facts.KindManual: // jikai does not see the letters
		state = "not listed in nmr"
	case p.Sent:
		state = "orders in"
	case p.NMR && len(p.Orders) > 0:
		state = "no orders (NMR), so these are played"
	case p.NMR:
		state = "no orders (NMR)"
	}
	if p.Standby != "" {
		state += "; standby to call: " + p.Standby
	}
	return state
}

func (s *report) trader(t TraderCheck) {
	if !t.Sent {
		t.Result = "no orders"
	}
	s.Line(1, "%s, %s: %s", t.Company, t.Trader, t.Result)
	s.orders(t.Orders, false)
	for _, cut := range t.Cuts {
		s.Line(2, "%s", cut)
	}
	s.letters(2, t.Letters)
}

func (s *report) orders(orders []Order, withPhases bool) {
	width := 0
	for _, o := range orders {
		width = max(width, min(utf8.RuneCountInString(printout.OneLine(o.Written)), widestOrder))
	}
	var phase board.Phase
	for _, o := range orders {
		if withPhases && o.Phase != phase {
			phase = o.Phase
			s.Line(2, "%s:", phase.Name())
		}
		reading := o.Read
		if o.Read == "" {
			reading = "VOID: " + o.Why
		} else if o.Why != "" {
			reading += "  (" + o.Why + ")"
		}
		if o.Guess != "" {
			reading += "  GUESS: " + o.Guess
		}
		s.Line(2, "%-*s  => %s", width, printout.OneLine(o.Written), reading)
	}
}

func (s *report) letters(indent int, letters []Letter) {
	for _, l := range letters {
		if l.Fate != letter.Counted && (l.Fate != letter.NoOrders || len(l.Chat) > 0) {
			s.Line(indent, "%s: a set from %s (%s)", l.Fate, l.From, diag.Place(l.Place))
		}
		for _, chat := range l.Chat {
			if chat = printout.OneLine(chat); utf8.RuneCountInString(chat) > longestChat {
				chat = string([]rune(chat)[:longestChat]) + "…"
			}
			s.Line(indent, "not an order: %s", chat)
		}
	}
}
