package game

import (
	"cmp"

	"jikai/engine/base/diag"
	"jikai/engine/postal/letter"
	"jikai/engine/postal/person"
)

// Press gives the press of the issue just played.
func (g *Game) Press(log *diag.Log) []letter.Item {
	if turn := g.last.turn; turn == nil || len(turn.Press) == 0 {
		return nil
	}
	v := g.setup.Variant
	var claims []letter.Claim
	for power := range v.Powers() {
		nation := v.Nation(power)
		for _, home := range nation.Homes {
			space := v.Space(home)
			for _, name := range append([]string{space.Name, space.Abbreviation}, space.Aliases...) {
				claims = append(claims, letter.Claim{Dateline: name, Owner: nation.Name, What: "a home centre of " + nation.Name})
			}
		}
	}
	return g.last.press(claims, log)
}

// Press gives the press of the issue just played.
func (m *Manual) Press(log *diag.Log) []letter.Item { return m.last.press(nil, log) }

// press checks the turn's press and puts it in its printed order (houserule 20).
func (s *sitting) press(claims []letter.Claim, log *diag.Log) []letter.Item {
	if s.turn == nil {
		return nil
	}
	var releases []letter.Release
	for _, r := range s.turn.Press {
		release := letter.Release{At: r.At, Author: r.Power, Dateline: r.Dateline, Text: r.Text,
			Publisher: r.From != "" && r.From == s.Roster.publisher}
		if r.Power == "" && r.From != "" {
			release.Author = s.author(r.From)
		}
		releases = append(releases, release)
	}
	return letter.PressRules{Policy: s.charter.Press, Reserved: s.Reserved, Claims: claims}.Print(releases, log)
}

// author names a writer of press: a player by the power, a trader by the company, and a guest by name.
func (s *sitting) author(id person.ID) string {
	if seat := cmp.Or(s.seats.heldBy(id), s.opening.heldBy(id)); seat != nil {
		return seat.power
	}
	if id == s.Roster.publisher {
		return ""
	}
	return cmp.Or(s.Traders[id], s.name(id))
}
