package send

import (
	"cmp"
	"crypto/sha256"
	"fmt"
	"slices"

	"jikai/build/gm/email/outgoing"
	"jikai/build/kinds/kind"
	"jikai/build/source"
	"jikai/engine/base/diag"
	"jikai/engine/postal/letter"
	"jikai/engine/postal/person"
)

// Receipts tells each writer how their letters for the open issue were read. A writer has one message
// for all their games. Its key is a hash of those readings, so another goes only when they change.
func (a *Author) Receipts() (messages []*outgoing.Message) {
	d := a.deadline()
	if d == nil || d.open == nil {
		return nil
	}
	games := a.gamesToAnswer(d)
	for _, p := range a.zine.Source.People.People() {
		if p.Email() == "" {
			continue
		}
		if m := a.receipt(p, games, d); m != nil {
			messages = append(messages, m)
		}
	}
	return messages
}

// gamesToAnswer leaves out a game that is being corrected, or runs beside one. Its letters are read against a position
// that has not been published, and which follows from other people's letters.
func (a *Author) gamesToAnswer(d *deadline) (games []*source.Game) {
	for _, game := range a.zine.Source.Games {
		turn := game.Turns[d.number]
		corrected := turn.Corrects() || game.Follows != nil && game.Follows.Turns[d.number].Corrects()
		switch {
		case turn == nil:
		case corrected:
			a.log.Add(diag.Message{
				Severity: diag.Warning,
				At:       turn.At,
				Text:     game.Name.Value + " gets no receipts, since they would give away a correction before it is published",
			})
		default:
			games = append(games, game)
		}
	}
	return games
}

// receipt returns nil for someone who has written nothing that calls for an answer.
func (a *Author) receipt(to *person.Person, games []*source.Game, d *deadline) *outgoing.Message {
	var readings outgoing.Body
	var answered []kind.ReadLetter
	for _, game := range games {
		receipt := d.receipt(game, to.ID, a.words)
		// A machine that answers mail would answer the receipt too, and so on for ever.
		letters := slices.DeleteFunc(receipt.Letters, func(l kind.ReadLetter) bool { return l.Automatic })
		if len(letters) == 0 {
			continue
		}
		readings.List(a.gameHeading(game, d.due(game)), d.roles(game, to.ID, a.words))
		for _, l := range letters {
			readings = append(readings, outgoing.Paragraph{Words: a.fateOf(l), Items: l.Lines})
			if l.Issue == d.number {
				answered = append(answered, l)
			}
		}
		for _, line := range receipt.Lines {
			readings.Say(line)
		}
	}
	if answered == nil {
		return nil
	}

	w := a.words
	hash := sha256.Sum256(fmt.Append(nil, readings.Text(), messageIDs(answered)))
	m := a.start(fmt.Sprintf("receipt-%d-%x", d.number, hash[:4]), to, w.Say("email.receipt_subject", "zine", a.From.Name))
	m.InReplyTo = newest(answered).MessageID
	m.Body.Say(w.Say("email.receipt"))
	m.Body = append(m.Body, readings...)
	m.Body.Say(w.Say("email.how_to_mend", "address", a.From.Address))
	a.sign(m)
	return m
}

func messageIDs(letters []kind.ReadLetter) (ids []string) {
	for _, l := range letters {
		ids = append(ids, l.MessageID)
	}
	return ids
}

func newest(letters []kind.ReadLetter) kind.ReadLetter {
	return slices.MaxFunc(letters, func(a, b kind.ReadLetter) int {
		x, y := a.Arrived(), b.Arrived()
		return cmp.Or(cmp.Compare(x.Day, y.Day), cmp.Compare(x.Clock, y.Clock))
	})
}

// fateOf names a letter by when it came, and says whether it stands.
func (a *Author) fateOf(l kind.ReadLetter) string {
	w := a.words
	which := w.Say("email.letter_undated")
	if arrived := l.Arrived(); arrived.Day != 0 {
		which = w.Say("email.letter_of", "date", w.Deadline(a.zine.Source.Zone.Deadline(arrived)))
	}
	switch l.Fate {
	case letter.Counted:
		return w.Say("email.fate_counted", "letter", which)
	case letter.Superseded:
		return w.Say("email.fate_superseded", "letter", which)
	case letter.NoOrders:
		return w.Say("email.fate_no_orders", "letter", which)
	case letter.Late, letter.AfterNoon:
		return w.Say("email.fate_late", "letter", which)
	case letter.WrongCode:
		return w.Say("email.fate_wrong_code", "letter", which)
	case letter.Stranger:
		return w.Say("email.fate_stranger", "letter", which)
	}
	return w.Say("email.fate_void", "letter", which)
}
