package replay

import (
	"cmp"
	"slices"

	"jikai/build/facts"
	"jikai/build/source"
	"jikai/engine/base/money"
	"jikai/engine/postal/person"
)

// openings sets the openings and standby lists.
func (r *replay) openings(s *sitting) {
	src := s.Source.Openings
	for _, o := range src.List {
		s.Facts.Open = append(s.Facts.Open, r.opening(s, o))
	}
	for _, standby := range src.Standbys {
		s.Facts.StandingBy = append(s.Facts.StandingBy, facts.Standby{Name: r.zine.People.Get(standby.Person).Name, Lists: standby.Lists})
	}
	for _, p := range r.zine.People.People() {
		if len(p.Standby) > 0 && !src.StatedStandbys {
			lists := slices.Compact(slices.Sorted(slices.Values(p.Standby)))
			s.Facts.StandingBy = append(s.Facts.StandingBy, facts.Standby{Name: p.Name, Lists: lists})
		}
	}
}

func (r *replay) opening(s *sitting, o source.Opening) facts.Opening {
	opening := facts.Opening{Fee: o.Fee, Seats: o.Seats, Needed: max(o.Seats-len(o.SignedUp), 0), Notes: facts.Text(o.Notes),
		Zine: facts.Text(o.Zine), GM: facts.Text(o.GM), Contact: facts.Text(o.Contact), Terms: facts.Text(o.Terms)}
	for _, name := range o.Games {
		opening.Games = append(opening.Games, facts.Text(name))
	}
	fee, payee := *cmp.Or(o.Fee, new(money.Cents)), o.ID
	if payee == "" && len(o.Games) == 1 {
		payee = o.Games[0].Value // which may be a game's id
	}
	for i, id := range slices.Concat(o.SignedUp, o.Tentative) {
		opening.SignedUp = append(opening.SignedUp, facts.SignUp{Name: r.zine.People.Get(id).Name,
			Tentative: i >= len(o.SignedUp), Paid: slices.Contains(o.Paid, id) || r.paid(s, id, payee, fee)})
	}
	return opening
}

// feePaid reports whether (pd) goes beside a person's name in a game.
func (r *replay) feePaid(s *sitting, g *source.Game, id person.ID) bool {
	return r.paid(s, id, g.ID, g.Fee)
}

func (r *replay) paid(s *sitting, id person.ID, game string, fee money.Cents) bool {
	game = person.Fold(game)
	stated := slices.ContainsFunc(s.Source.Openings.Paid, func(p source.FeePaid) bool {
		return p.Person == id && (p.Game.Value == "" || person.Fold(p.Game.Value) == game)
	})
	return stated || r.accounts.fees.Paid(id, game, fee, s.Facts.Date)
}
