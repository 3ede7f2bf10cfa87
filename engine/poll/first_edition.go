package poll

import (
	"strconv"
	"strings"

	"jikai/engine/base/date"
	"jikai/engine/base/lazy"
	"jikai/engine/base/whitespace"
)

// The first release read ballots so simply that its way is kept here, to check the polls that it
// published. What this file does may never change.

var firstEditionNumber = lazy.Compile(`(?i)^(?:[=#(] ?)?(\d{1,3})(?:st|nd|rd|th)?(?:[.):=]+\s*|\s+)(?:[-–—]\s+)?(\S.*)$`)

// FirstEditionRanking reads a pasted ballot as the first release did. If any line is numbered, the
// others are chat. Otherwise each line is a place.
func FirstEditionRanking(text string) [][]string {
	var plain, ranking [][]string
	for line := range strings.Lines(text) {
		line = whitespace.Collapse(line)
		if line == "" {
			continue
		}
		plain = append(plain, []string{line})
		m := firstEditionNumber.FindStringSubmatch(line)
		if m == nil {
			continue
		}
		place, _ := strconv.Atoi(m[1])
		if place == 0 || place > MaxPlaces {
			continue
		}
		for len(ranking) < place {
			ranking = append(ranking, nil)
		}
		ranking[place-1] = append(ranking[place-1], m[2])
	}
	if ranking == nil {
		return plain
	}
	return ranking
}

// InFirstEdition returns the ballot as the first release saw it, with no times of day.
func (b Ballot) InFirstEdition() Ballot {
	b.Reading = Reading{Ranking: b.FirstRanking}
	b.Date = date.Moment{Day: b.Date.Day}
	b.Received = date.Moment{Day: b.Received.Day}
	return b
}
