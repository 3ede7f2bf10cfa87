package send

import (
	"fmt"
	"strings"

	"jikai/build/gm/email/outgoing"
	"jikai/build/kinds/kind"
	"jikai/build/source"
	"jikai/engine/base/date"
	"jikai/engine/base/diag"
	"jikai/engine/postal/person"
	"jikai/engine/postal/progress"
)

// A debt is a letter that one person has yet to send to one game.
type debt struct {
	kind.Awaited
	game *source.Game
	due  date.Deadline
}

// Reminders writes to each player, called standby and trader who has not been heard from.
// A standby is reminded whether or not the player has written, since that is the player's secret.
func (a *Author) Reminders() (messages []*outgoing.Message) {
	d := a.deadline()
	if d == nil {
		return nil
	}
	debts := a.debts(d)
	var unreachable []string
	for _, p := range a.zine.Source.People.People() {
		switch {
		case debts[p.ID] == nil:
		case p.Email() == "":
			unreachable = append(unreachable, p.Name)
		default:
			messages = append(messages, a.reminder(p, debts[p.ID], d.number))
		}
	}
	if unreachable != nil {
		a.log.Warnf(diag.Place{File: source.PeopleFile}, "not heard from, and with no e-mail address for a reminder: %s", strings.Join(unreachable, ", "))
	}
	return messages
}

func (a *Author) debts(d *deadline) map[person.ID][]debt {
	debts := map[person.ID][]debt{}
	for _, game := range a.zine.Source.Games {
		review := d.published.Reviews[game.ID]
		goesToGuest := game.GM.Contact.Value != "" // so only the guest GM knows who has written
		if review == nil || goesToGuest || !d.expects(game) {
			continue
		}
		for _, awaited := range review.Awaited(d.number, a.words) {
			if !awaited.OnFile && !d.receipt(game, awaited.Person, a.words).InForce() {
				debts[awaited.Person] = append(debts[awaited.Person], debt{Awaited: awaited, game: game, due: d.due(game)})
			}
		}
	}
	return debts
}

// expects reports whether letters for a game are due at this deadline. One that the GM has left
// out of an issue that has been started is on a slower clock.
func (d *deadline) expects(game *source.Game) bool {
	playing := d.published.Facts.Games[game.ID].Head().Status == progress.Playing
	return playing && (d.open == nil || game.HasTurn(d.number))
}

func (a *Author) reminder(to *person.Person, debts []debt, issue int) *outgoing.Message {
	w := a.words
	m := a.start(fmt.Sprint("reminder-", issue), to, w.Say("email.reminder_subject", "zine", a.From.Name))
	m.Body.Say(w.Say("email.reminder"))
	for _, debt := range debts {
		m.Body.List(a.gameHeading(debt.game, debt.due), append([]string{debt.Role}, debt.Lines...))
	}
	m.Body.Say(w.Say("email.how_to_write", "address", a.From.Address))
	a.sign(m)
	return m
}

// gameHeading names a game, with its deadline if it has one.
func (a *Author) gameHeading(game *source.Game, due date.Deadline) string {
	if due.Day == 0 {
		return game.Name.Value
	}
	return a.words.Say("email.game_due", "game", game.Name.Value, "deadline", a.words.Deadline(due))
}
