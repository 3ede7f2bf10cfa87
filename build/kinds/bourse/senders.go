package bourse

import (
	"strings"

	"jikai/build/kinds/kind"
	"jikai/engine/bourse"
	"jikai/engine/postal/letter"
)

func (r review) Senders() (senders []kind.Sender) {
	for i, trader := range r.Check(kind.Summary{}).(*check).Traders {
		sender := kind.Sender{Role: trader.Company, Name: trader.Trader, State: "no orders", Notes: trader.Cuts}
		if trader.Sent {
			sender.State = trader.Result
		}
		for _, l := range r.Traders[i].Letters {
			sender.Letters = append(sender.Letters, r.marked(l))
		}
		senders = append(senders, sender)
	}
	for _, l := range r.Strangers {
		senders = append(senders, kind.Stranger(r.marked(l)))
	}
	return senders
}

func (r review) marked(l bourse.LetterReview) kind.MarkedLetter {
	marked := kind.Unmarked(l.Letter, l.Fate, r.setup.Roll)
	for _, phrase := range l.Phrases {
		line := kind.MarkedLine{
			At:      phrase.At,
			Mark:    markOf(phrase),
			Written: phrase.Written,
			Read:    strings.Join(phrase.Read, "; "),
			Notes:   phrase.Doubts,
		}
		if phrase.Part != letter.New {
			line.Notes = []string{phrase.Part.String()}
		}
		marked.Lines = append(marked.Lines, line)
	}
	return marked
}

func markOf(phrase bourse.Phrase) kind.Mark {
	switch {
	case phrase.Void:
		return kind.Void
	case len(phrase.Read) == 0:
		return kind.Chat
	case len(phrase.Doubts) > 0:
		return kind.Guessed
	}
	return kind.Read
}
