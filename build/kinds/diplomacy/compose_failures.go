package diplomacy

import (
	"slices"
	"strings"

	"jikai/build/compose"
	"jikai/build/document/doc"
	"jikai/engine/base/whitespace"
	"jikai/engine/diplomacy/board"
	"jikai/engine/diplomacy/judge"
	"jikai/engine/diplomacy/order"
	"jikai/engine/diplomacy/record"
)

// An order that fails is underlined, and has a short mark such as "bounce". The whole reason goes in the
// paragraph's details, which only the web page prints. A void order's mark cannot say what was wrong with
// it, so paper prints those reasons too, in a note after the orders.

// A printedOrder is one item of a power's orders.
type printedOrder struct {
	text   doc.Text
	reason doc.Text // nil if it did not fail
}

// causeTerms has the marks of the failures for which the hobby has no abbreviation.
var causeTerms = map[judge.Cause]compose.Term{
	judge.Bounced:       "bounce",
	judge.Repelled:      "bounce",
	judge.HeadToHead:    "bounce",
	judge.OwnUnit:       "own_unit",
	judge.ConvoyBroken:  "convoy_broken",
	judge.Paradox:       "paradox",
	judge.Marched:       "unused",
	judge.Cut:           "cut",
	judge.Dislodged:     dislodgedTerm,
	judge.Unsupportable: "no_effect",
	judge.RetreatClash:  "clash",
	judge.TooMany:       "not_due",
	judge.AlreadyDone:   "repeated",
	judge.Blocked:       "blocked",
	judge.Contended:     "blocked",
	judge.ChannelClosed: "blocked",
	judge.NotBeside:     "no_landing",
}

const dislodgedTerm compose.Term = "dislodged"

// failureTerm is empty for a cause that only a later release knows.
func failureTerm(ruling record.Ruling) compose.Term {
	switch {
	case ruling.Mark != "":
		return termOf(ruling.Mark)
	case ruling.Void:
		return "void"
	}
	return causeTerms[ruling.Cause]
}

// failedOrder prints an order that failed, or a void one as it was written.
func (r *gameReport) failedOrder(played *record.Played, ruling record.Ruling) printedOrder {
	var words string
	var reason doc.Text
	if ruling.Void {
		words = whitespace.Collapse(ruling.Written)
		reason = r.c.Styled(compose.Roman, "diplomacy.is_void", "order", doc.Styled(doc.Bold, words), "reason", ruling.Why)
		r.noteVoid(r.c.Say("diplomacy.void", "power", r.variant.Nation(ruling.Unit.Power).Name, "order", words, "reason", ruling.Why))
	} else {
		words = r.orderText(ruling.Order)
		reason = r.reason(words, ruling.Why)
	}
	var marks []string
	if term := failureTerm(ruling); term != "" {
		marks = append(marks, r.c.Abbreviation(term))
	}
	// An order has one reason, but a unit whose order failed for another may be dislodged as well.
	if by, dislodged := dislodgerOf(played, ruling); dislodged && ruling.Cause != judge.Dislodged {
		marks = append(marks, r.c.Abbreviation(dislodgedTerm))
		reason = reason.Add(compose.Roman, " "+r.c.Say("diplomacy.also_dislodged", "unit", r.ownedUnit(by)))
	}
	if ruling.Stop.Province != board.Nowhere {
		marks = append(marks, r.c.Say("diplomacy.ends_in", "place", r.placeText(ruling.Stop)))
	}
	return printedOrder{r.underlined(words, marks...), reason}
}

// dislodgerOf finds the unit that drove out the one that an order was for.
func dislodgerOf(played *record.Played, ruling record.Ruling) (by board.Unit, found bool) {
	for _, d := range played.Dislodged {
		if d.Power == ruling.Unit.Power && isFor(ruling, d.Unit) {
			return d.By, true
		}
	}
	return board.Unit{}, false
}

// isFor reports whether one of a power's orders, even a void one, was plainly for one of its units.
func isFor(ruling record.Ruling, unit board.Unit) bool {
	forPassenger := ruling.Kind == order.Land
	return ruling.Unit.Province == unit.Province && !forPassenger && ruling.Mark != judge.MarkNoSuchUnit
}

// unordered prints a unit that held for want of an order, which fails if it is dislodged.
func (r *gameReport) unordered(played *record.Played, unit board.Unit) printedOrder {
	words := r.unitText(unit) + "\u00a0" + r.mark(judge.MarkUnordered)
	for _, d := range played.Dislodged {
		if d.Location == unit.Location {
			why := r.c.Say("diplomacy.dislodged_by", "unit", r.ownedUnit(d.By))
			return printedOrder{r.underlined(words, r.c.Abbreviation(dislodgedTerm)), r.reason(words, why)}
		}
	}
	return printedOrder{text: doc.Plain(words)}
}

func (r *gameReport) reason(order, why string) doc.Text {
	return r.c.Styled(compose.Roman, "diplomacy.reason", "order", doc.Styled(doc.Bold, order), "reason", why)
}

// underlined marks an order as failed.
func (r *gameReport) underlined(order string, marks ...string) doc.Text {
	r.underlines = true
	text := doc.Styled(doc.Failed, order)
	if len(marks) == 0 {
		return text
	}
	// A line of orders prefers to end at a comma, so the one between two marks is tied.
	return text.Add(compose.Roman, "\u00a0("+strings.Join(marks, ",\u00a0")+")")
}

func (r *gameReport) noteVoid(sentence string) {
	if !slices.Contains(r.voids, sentence) {
		r.voids = append(r.voids, sentence)
	}
}

// failureNote tells the reader on paper what the underline means, and why each void order is void.
func (r *gameReport) failureNote() []doc.Block {
	if !r.underlines {
		return nil
	}
	sample := r.c.Styled(doc.Failed, "diplomacy.underlined")
	text := r.c.Styled(compose.Roman, "diplomacy.underline_key", "underlined", sample)
	for _, sentence := range r.voids {
		text = text.Add(compose.Roman, " "+sentence)
	}
	return []doc.Block{doc.Paragraph{Role: doc.Small, Text: text.OnPaperOnly()}}
}
