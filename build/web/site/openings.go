package site

import (
	"strings"

	"jikai/build/document/doc"
	"jikai/build/facts"
	"jikai/engine/base/words"
)

// openings returns the waiting lists for new games that still have room.
func (b *backIssue) openings() []Opening {
	var open []Opening
	for _, o := range b.Facts.Open {
		if o.Seats > 0 && o.Needed == 0 {
			continue
		}
		var games []string
		for _, game := range o.Games {
			games = append(games, game.Value)
		}
		open = append(open, Opening{
			Title: alternatives(b.words, games),
			Terms: terms(b.words, o),
			URL:   b.url(b.section(doc.Openings, "")),
		})
	}
	return open
}

// alternatives puts "or" between every two names, since one may hold a comma.
func alternatives(w *words.Book, names []string) (list string) {
	for i, name := range names {
		if i > 0 {
			name = w.Or([]string{list, name})
		}
		list = name
	}
	return list
}

// terms says where a game will be played, how many players it needs, and what it costs.
func terms(w *words.Book, o facts.Opening) string {
	var parts []string
	if !o.Zine.IsZero() {
		parts = append(parts, w.Say("site.in_zine", "zine", o.Zine.Value))
	}
	if o.Needed > 0 {
		parts = append(parts, w.Say("site.seats_left", "count", o.Needed, "seats", o.Seats))
	}
	if o.Fee != nil && *o.Fee == 0 {
		parts = append(parts, w.Say("site.no_fee"))
	} else if o.Fee != nil {
		parts = append(parts, w.Say("site.fee", "fee", w.Price(*o.Fee)))
	}
	return strings.Join(parts, " · ")
}
