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
		release := letter.Release{
			At:        item.At,
			Author:    string(item.Power),
			Publisher: item.From != "" && item.From == r.Issue.Roster.publisher,
			Dateline:  item.Dateline,
			Text:      item.Text,
		}
		if item.Power == "" && item.From != "" {
			release.Author = r.author(item.From)
		}
		releases = append(releases, release)
	}
	rules := letter.PressRules{Policy: r.charter.Press, Reserved: r.Issue.Reserved, Claims: claims}
	return rules.Print(releases, log)
}

// author names a writer of press: a player by the power, a trader by the company, and a guest by name.
func (r *Round) author(id person.ID) string {
	if seat := cmp.Or(r.seats.writtenBy(id), r.before.writtenBy(id)); seat != nil {
		return string(seat.Power)
	}
	if id == r.Issue.Roster.publisher {
		return ""
	}
	return cmp.Or(r.Issue.Traders[id], r.Name(id))
}
