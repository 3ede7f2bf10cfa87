package diplomacy

import (
	"slices"
	"strings"

	"jikai/build/kinds/kind"
	"jikai/build/kinds/seated"
	"jikai/engine/base/words"
	"jikai/engine/diplomacy/board"
	"jikai/engine/diplomacy/game"
	"jikai/engine/diplomacy/interpret"
	"jikai/engine/diplomacy/request"
	"jikai/engine/postal/letter"
	"jikai/engine/postal/person"
	"jikai/engine/postal/seats"
)

// Receipt is made from the letters' own readings. The orders as they were played will not do, since
// which branch is taken, and whether an order works, depend on everyone else.
func (r Review) Receipt(writer person.ID, w *words.Book) kind.Receipt {
	receipt := kind.Receipt{Letters: seated.LettersOf(writer, r.Receipts)}
	reader := receiptWriter{w: w, variant: r.Position.Variant}
	readings := r.Letters()
	var standing []game.LetterReading
	for i, l := range receipt.Letters {
		at := slices.IndexFunc(readings, func(reading game.LetterReading) bool { return reading.At == l.At })
		if at < 0 {
			continue
		}
		receipt.Letters[i].Lines = reader.lines(readings[at])
		switch l.Fate {
		case letter.Counted:
			standing = append(standing, readings[at])
		case letter.Superseded: // its orders are replaced, but only another vote replaces a vote
			receipt.Letters[i].Lines = reader.votes(readings[at])
		}
	}
	if units := unorderedInAll(standing); len(units) > 0 {
		receipt.Lines = []string{w.Say("email.unordered", "count", len(units), "units", unitList(w, reader.variant, units))}
	}
	return receipt
}

// unorderedInAll lists the units that none of some letters orders. One letter may amend another.
func unorderedInAll(letters []game.LetterReading) []board.Unit {
	if len(letters) == 0 {
		return nil
	}
	units := slices.Clone(letters[0].Unordered)
	for _, l := range letters[1:] {
		units = slices.DeleteFunc(units, func(u board.Unit) bool { return !slices.Contains(l.Unordered, u) })
	}
	return units
}

// A receiptWriter puts a letter's reading in words for its writer.
type receiptWriter struct {
	w       *words.Book
	variant *board.Variant
}

func (r receiptWriter) lines(l game.LetterReading) (lines []string) {
	for _, order := range l.Orders {
		lines = append(lines, r.order(order))
	}
	lines = append(lines, r.votes(l)...)
	var asked []string
	for _, asks := range l.Requests {
		asked = append(asked, asks.Words)
		switch asks.Kind {
		case request.Vote:
		case request.UnclearVote:
			lines = append(lines, r.w.Say("email.vote_unclear", "written", kind.Excerpt(asks.Words)))
		default:
			lines = append(lines, r.w.Say("email.request", "written", kind.Excerpt(asks.Words)))
		}
	}
	for _, chat := range l.Chat {
		isRequest := slices.ContainsFunc(asked, func(words string) bool { return strings.Contains(words, strings.TrimSpace(chat.Value)) })
		if !isRequest {
			lines = append(lines, kind.NotAnOrder(r.w, chat.Value))
		}
	}
	return lines
}

func (r receiptWriter) votes(l game.LetterReading) (lines []string) {
	for _, vote := range l.Votes {
		if vote.Answer == seats.Yes {
			lines = append(lines, r.w.Say("email.voted_yes", "id", vote.Proposal.Value))
		} else {
			lines = append(lines, r.w.Say("email.voted_no", "id", vote.Proposal.Value))
		}
	}
	return lines
}

func (r receiptWriter) order(order interpret.Preview) string {
	if order.Ignored {
		return kind.NotAnOrder(r.w, order.Text)
	}
	if order.Void != nil && order.Choices == nil {
		return r.under(order.When, r.w.Say("email.void", "written", kind.Excerpt(order.Text), "why", order.Void.In(r.w, r.variant)))
	}
	reading := r.reading(order.Entry)
	for i, choice := range order.Choices {
		if i == 0 {
			reading = r.reading(choice)
		} else {
			reading = r.w.Say("email.or_else", "first", reading, "second", r.reading(choice))
		}
	}
	return r.under(order.When, kind.ReadAs(r.w, order.Text, reading))
}

func (r receiptWriter) reading(entry interpret.Entry) string {
	if entry.Void != nil {
		return r.w.Say("email.void_choice", "why", entry.Void.In(r.w, r.variant))
	}
	order := entry.Order.In(r.w, r.variant, board.Abbreviations)
	if entry.Guess != "" {
		return r.w.Say("email.guessed", "order", order)
	}
	return order
}

// under adds to a line the conditions over its order.
func (r receiptWriter) under(guards []interpret.Guard, line string) string {
	for _, guard := range slices.Backward(guards) {
		switch {
		case guard.Condition == nil:
			line = r.w.Say("email.condition_unread", "written", kind.Excerpt(guard.Written), "order", line)
		case guard.TooEarly:
			line = r.w.Say("email.condition_too_early", "written", kind.Excerpt(guard.Written), "order", line)
		case guard.Otherwise:
			line = r.w.Say("email.unless", "condition", guard.Condition.Text(r.variant), "order", line)
		default:
			line = r.w.Say("email.if", "condition", guard.Condition.Text(r.variant), "order", line)
		}
	}
	return line
}
