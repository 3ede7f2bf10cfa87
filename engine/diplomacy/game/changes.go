package game

import (
	"slices"
	"strings"

	"jikai/engine/base/whitespace"
	"jikai/engine/base/words"
	"jikai/engine/diplomacy/board"
	"jikai/engine/diplomacy/judge"
	"jikai/engine/diplomacy/record"
	"jikai/engine/postal/seats"
)

// A comparison finds how two accounts of one turn differ. It leaves out whatever may change with no change
// to the turn: names, standby calls, void orders and the wording of reasons.
//
// It says each difference twice. The GM's messages want a short sentence, such as "France has A Bel, not
// A Pic". A reader has not got the two accounts side by side, so an erratum sets out both in full.
type comparison struct {
	variant    *board.Variant
	words      *words.Book
	sentences  []string
	amendments []seats.Amendment
}

func compareAccounts(v *board.Variant, w *words.Book, was, is Account) *comparison {
	c := &comparison{variant: v, words: w}
	before, after := was.Report.phases(), is.Report.phases()
	if c.differs(contrast(w, "", plays, before, after, board.Phase.Name)) {
		name := func(phase board.Phase) string { return phase.In(w) }
		c.amend(w.Say("erratum.seasons"), namesOf(before, name), namesOf(after, name))
	}
	for _, step := range is.Report.Steps {
		if i := slices.Index(before, step.Phase); i >= 0 {
			c.compareSteps(was.Report.Steps[i], step)
		}
	}
	if was.Report.Position != nil && is.Report.Position != nil {
		c.comparePositions(*was.Report.Position, *is.Report.Position)
	}
	c.compareVotes(was.Report.Verdicts, is.Report.Verdicts)
	if c.differs(seats.EndingChanges(was.Seating, is.Seating)) {
		c.amendments = append(c.amendments, seats.EndingAmendments(w, was.Seating, is.Seating)...)
	}
	return c
}

// changes says in sentences how one account of a turn differs from another.
func changes(v *board.Variant, was, is Account) []string {
	c := compareAccounts(v, nil, was, is)
	c.comparePasts(was, is)
	return c.sentences
}

// PositionChanges says in sentences how one position differs from another.
func PositionChanges(w *words.Book, was, is *board.Position) []string {
	c := &comparison{variant: was.Variant, words: w}
	c.comparePositions(was.Snapshot(), is.Snapshot())
	return c.sentences
}

// differs keeps some sentences, and reports whether there were any.
func (c *comparison) differs(sentences []string) bool {
	c.sentences = append(c.sentences, sentences...)
	return len(sentences) > 0
}

func (c *comparison) amend(about string, printed, correct []string) {
	c.amendments = append(c.amendments, seats.Amendment{
		About:   about,
		Printed: append([]string{}, printed...), // never null in JSON
		Correct: append([]string{}, correct...),
	})
}

// reverse notes something that had one of two outcomes, and now has the other.
func (c *comparison) reverse(about string, good bool, ifGood, ifBad string) {
	if good {
		c.amendments = append(c.amendments, seats.Amend(about, ifBad, ifGood))
	} else {
		c.amendments = append(c.amendments, seats.Amend(about, ifGood, ifBad))
	}
}

func (c *comparison) compareVotes(was, is []Verdict) {
	w := c.words
	for _, verdict := range is {
		reverses := func(old Verdict) bool { return old.ID == verdict.ID && old.Passes != verdict.Passes }
		if slices.ContainsFunc(was, reverses) {
			c.sentences = append(c.sentences, capitalize(verdict.String()))
			c.reverse(w.Say("erratum.vote", "proposal", verdict.ID), verdict.Passes, w.Say("erratum.passes"), w.Say("erratum.fails"))
		}
	}
}

func capitalize(sentence string) string { return strings.ToUpper(sentence[:1]) + sentence[1:] }

// compareSteps compares two playings of one phase, by the orders as they were read.
func (c *comparison) compareSteps(was, is record.Step) {
	if was.SameRulings(&is) { // as nearly every sealed turn is, so it is not worth decoding
		return
	}
	playings, err := record.Decode(c.variant, []record.Step{was, is})
	if err != nil {
		c.sentences = append(c.sentences, "Its orders do not fit the game's variant: "+err.Error())
		return
	}
	for power := range c.variant.Powers() {
		c.compareOrders(c.variant.Nation(power), c.ordersOf(playings[0], power), c.ordersOf(playings[1], power))
	}
}

// A powersOrders is what one power ordered in one phase, as a report prints it.
type powersOrders struct {
	all, legal []string
	succeeded  map[string]bool
}

func (c *comparison) ordersOf(played record.Played, power board.Power) powersOrders {
	o := powersOrders{succeeded: map[string]bool{}}
	for _, ruling := range played.Orders {
		switch {
		case ruling.Unit.Power != power:
		case ruling.Void:
			o.all = append(o.all, c.words.Say("erratum.void", "order", whitespace.Collapse(ruling.Written)))
		default:
			text := ruling.In(c.words, c.variant, board.Abbreviations)
			o.all = append(o.all, text)
			o.legal = append(o.legal, text)
			o.succeeded[text] = o.succeeded[text] || ruling.OK
		}
	}
	return o
}

func (c *comparison) compareOrders(nation *board.Nation, was, is powersOrders) {
	w := c.words
	asItIs := func(text string) string { return text }
	if c.differs(contrast(c.words, nation.Name, orders, was.legal, is.legal, asItIs)) {
		// The whole turn is printed again below the erratum, so only the orders that differ are named.
		about := w.Say("erratum.orders", "nationality", nation.Adjective)
		c.amend(about, namesNotIn(was.all, is.all, asItIs), namesNotIn(is.all, was.all, asItIs))
	}
	for _, text := range is.legal {
		succeeds := is.succeeded[text]
		if !slices.Contains(was.legal, text) || was.succeeded[text] == succeeds {
			continue
		}
		outcome := " fails"
		if succeeds {
			outcome = " succeeds"
		}
		c.sentences = append(c.sentences, nation.Name+"'s "+text+outcome)
		about := w.Say("erratum.order", "nationality", nation.Adjective, "order", text)
		c.reverse(about, succeeds, w.Say("erratum.succeeds"), w.Say("erratum.fails"))
	}
}

func (c *comparison) comparePositions(was, is board.Snapshot) {
	v, w := c.variant, c.words
	if (len(was.Dislodged) == 0) != (len(is.Dislodged) == 0) {
		was.Centers = likelyCenters(v, was)
		is.Centers = likelyCenters(v, is)
	}
	unit := func(text string) string { return unitIn(w, v, text) }
	center := func(code string) string { return PlaceName(nil, v, code) }
	for power := range v.Powers() {
		nation := v.Nation(power)
		compare := func(verb verb, phrase string, was, is map[string][]string, name func(string) string) {
			before, after := was[nation.Name], is[nation.Name]
			if c.differs(contrast(c.words, nation.Name, verb, before, after, name)) {
				c.amend(w.Say(phrase, "nationality", nation.Adjective), namesOf(before, name), namesOf(after, name))
			}
		}
		compare(has, "erratum.units", was.Units, is.Units, unit)
		compare(mustRetreat, "erratum.dislodged", was.Dislodged, is.Dislodged, unit)
		compare(owns, "erratum.centers", was.Centers, is.Centers, center)
	}
}

// unitIn writes a unit of a snapshot in a zine's notation. One that the variant no longer has is left as it is.
func unitIn(w *words.Book, v *board.Variant, text string) string {
	if u, err := v.ParseUnit(board.Nobody, text); err == nil {
		return v.UnitIn(w, u, board.Abbreviations)
	}
	return text
}

// likelyCenters counts the centres ahead of any Fall retreats, so that a position that waits for one
// can be compared with a position that does not.
func likelyCenters(v *board.Variant, s board.Snapshot) map[string][]string {
	if p, err := v.Restore(s); err == nil && awaitsFallRetreats(p) {
		return judge.Provisional(p).Snapshot().Centers
	}
	return s.Centers
}

// A verb is the key of the phrase for what has been added to a list. With "_not" after it, it is for what
// has been dropped, and with "_instead" for both.
type verb string

const (
	plays       verb = "differences.plays"
	orders      verb = "differences.orders"
	has         verb = "differences.has"
	mustRetreat verb = "differences.retreats"
	owns        verb = "differences.owns"
)

// contrast gives one sentence on how a list has changed, such as "France owns Bel, not Hol".
// It gives none if the list has not changed.
func contrast[T comparable](w *words.Book, subject string, verb verb, was, is []T, name func(T) string) []string {
	added := w.And(namesNotIn(is, was, name))
	dropped := w.Or(namesNotIn(was, is, name))
	key := string(verb)
	switch {
	case added == "" && dropped == "":
		return nil
	case added == "":
		key += "_not"
	case dropped != "":
		key += "_instead"
	}
	return []string{w.Say(key, "subject", subject, "these", added, "those", dropped)}
}

func namesOf[T comparable](items []T, name func(T) string) []string {
	return namesNotIn(items, nil, name)
}

// namesNotIn names the items of one list that are not in another.
func namesNotIn[T comparable](items, other []T, name func(T) string) (names []string) {
	for _, item := range items {
		if !slices.Contains(other, item) {
			names = append(names, name(item))
		}
	}
	return names
}
