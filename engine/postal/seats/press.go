package seats

import (
	"cmp"

	"jikai/engine/base/diag"
	"jikai/engine/postal/letter"
	"jikai/engine/postal/person"
)

// Press checks the turn's press, and puts it in its printed order. Claims are the datelines that belong to one power.
func (r *Round) Press(claims []letter.Claim, log *diag.Log) []letter.Item {
	if r.turn == nil {
		return nil
	}
	var releases []letter.Release
	for _, item := range r.turn.Press {
		release := item.Release
		release.Author = string(item.Power)
		release.Publisher = r.isGM(item.From)
		if item.Power == "" && item.From != "" {
			release.Author = r.author(item.From)
		}
		releases = append(releases, release)
	}
	rules := letter.PressRules{
		Policy:   r.charter.Press,
		Reserved: r.Issue.Reserved,
		Claims:   claims,
		Order:    r.turn.PressOrder,
		GameOver: r.Over(),
	}
	return rules.Print(releases, log)
}

func (r *Round) isGM(id person.ID) bool {
	return id != "" && (id == r.Issue.Roster.publisher || id == r.charter.GM)
}

// author names a writer of press: a player by the power, a trader by the company, and a guest by name.
// In an anonymous game a guest has no name either, since it may be one who has signed up or dropped out.
func (r *Round) author(id person.ID) string {
	if seat := cmp.Or(r.seats.writtenBy(id), r.before.writtenBy(id)); seat != nil {
		return string(seat.Power)
	}
	if r.isGM(id) {
		return ""
	}
	guest := r.Name(id)
	if r.hidesNames() {
		guest = r.Issue.Words.Say("rulings.anonymous_guest")
	}
	return cmp.Or(r.Issue.Traders[id], guest)
}

// Statements signs the turn's end-game statements, which are printed in the order typed.
func (r *Round) Statements(log *diag.Log) []letter.Statement {
	if r.turn == nil {
		return nil
	}
	var signed []letter.Statement
	for _, s := range r.turn.Statements {
		writer := cmp.Or(s.From, r.seats.copyOf(s.Power).Holder)
		if writer == "" && r.Over() {
			log.Errorf(s.At, "nobody played %s, so this statement needs a from to say whose it is", s.Power)
		}
		role := cmp.Or(s.Power, r.powerOnceHeldBy(writer))
		signed = append(signed, letter.Statement{At: s.At, By: r.Name(writer), Role: string(role), Text: s.Text})
	}
	return letter.Printable(signed, r.Over(), log)
}

func (r *Round) powerOnceHeldBy(id person.ID) Power {
	for _, seat := range r.seats {
		if seat.wasHeldBy(id) {
			return seat.Power
		}
	}
	return ""
}
