package replay

import (
	"slices"

	"jikai/build/facts"
	"jikai/build/source"
	"jikai/engine/base/money"
	"jikai/engine/postal/person"
)

// openings sets the issue's openings and standby lists.
func (r *replay) openings(issue *issueInPlay) {
	src := issue.Source.Openings
	for _, o := range src.List {
		issue.Facts.Open = append(issue.Facts.Open, r.opening(issue, o))
	}
	for _, standby := range src.Standbys {
		issue.Facts.StandingBy = append(issue.Facts.StandingBy, facts.Standby{Name: r.zine.People.Get(standby.Person).Name, Lists: standby.Lists})
	}
	for _, p := range r.zine.People.People() {
		if len(p.Standby) > 0 && !src.StatedStandbys {
			lists := slices.Compact(slices.Sorted(slices.Values(p.Standby)))
			issue.Facts.StandingBy = append(issue.Facts.StandingBy, facts.Standby{Name: p.Name, Lists: lists})
		}
	}
}

func (r *replay) opening(issue *issueInPlay, o source.Opening) facts.Opening {
	opening := facts.Opening{
		Fee:     o.Fee,
		Seats:   o.Seats,
		Needed:  max(o.Seats-len(o.SignedUp), 0),
		Notes:   facts.Text(o.Notes),
		Zine:    facts.Text(o.Zine),
		GM:      facts.Text(o.GM),
		Contact: facts.Text(o.Contact),
		Terms:   facts.Text(o.Terms),
	}
	for _, name := range o.Games {
		opening.Games = append(opening.Games, facts.Text(name))
	}
	if o.Anonymous || r.isForAnonymousGame(o) {
		opening.Anonymous = true
		opening.Entrants = len(o.SignedUp)
		return opening
	}
	var fee money.Cents
	if o.Fee != nil {
		fee = *o.Fee
	}
	payee := o.ID
	if payee == "" && len(o.Games) == 1 {
		payee = o.Games[0].Value // which may be a game's id
	}
	for i, id := range slices.Concat(o.SignedUp, o.Tentative) {
		opening.SignedUp = append(opening.SignedUp, facts.SignUp{
			Name:      r.zine.People.Get(id).Name,
			Tentative: i >= len(o.SignedUp),
			Paid:      slices.Contains(o.Paid, id) || r.paid(issue, id, payee, fee),
		})
	}
	return opening
}

// isForAnonymousGame reports whether an opening has the id or the name of an anonymous game.
func (r *replay) isForAnonymousGame(o source.Opening) bool {
	names := []string{person.Fold(o.ID)}
	for _, name := range o.Games {
		names = append(names, person.Fold(name.Value))
	}
	return slices.ContainsFunc(r.zine.Games, func(g *source.Game) bool {
		named := slices.Contains(names, person.Fold(g.ID)) || slices.Contains(names, person.Fold(g.Name.Value))
		return named && g.Anonymous
	})
}

// paid reports whether someone has paid a game's fee, by the issue's own word or by the ledger.
func (r *replay) paid(issue *issueInPlay, id person.ID, game string, fee money.Cents) bool {
	game = person.Fold(game)
	stated := slices.ContainsFunc(issue.Source.Openings.Paid, func(p source.FeePaid) bool {
		return p.Person == id && (p.Game.Value == "" || person.Fold(p.Game.Value) == game)
	})
	return stated || r.accounts.fees.Paid(id, game, fee, issue.Facts.Date)
}
