package site

import (
	"fmt"
	"strings"

	"jikai/build/document/doc"
	"jikai/build/facts"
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
			Title: strings.Join(games, " or "),
			Terms: terms(o),
			URL:   b.url(b.section(doc.Openings, "")),
		})
	}
	return open
}

// terms says where a game will be played, how many players it needs, and what it costs.
func terms(o facts.Opening) string {
	var parts []string
	if !o.Zine.IsZero() {
		parts = append(parts, "In "+o.Zine.Value)
	}
	if o.Needed > 0 {
		parts = append(parts, fmt.Sprintf("%d of %d seats left", o.Needed, o.Seats))
	}
	if o.Fee != nil && *o.Fee == 0 {
		parts = append(parts, "no fee")
	} else if o.Fee != nil {
		parts = append(parts, "fee "+o.Fee.Short())
	}
	return strings.Join(parts, " · ")
}
