package poll

import (
	"regexp"
	"strconv"
	"strings"

	"jikai/engine/base/whitespace"
)

// numbered captures the number and the name of "3. Name", "#3 Name" or "3rd - Name".
var numbered = regexp.MustCompile(`(?i)^(?:[=#(] ?)?(\d{1,3})(?:st|nd|rd|th)?(?:[.):=]+\s*|\s+)(?:[-–—]\s+)?(\S.*)$`)

// Read makes a ranking of a pasted ballot. If any line is numbered, the others are chat; two lines
// with one number are a tie, and a number left out is an empty place. Otherwise each line is a place.
func Read(text string) [][]string {
	var plain, ranking [][]string
	for line := range strings.Lines(text) {
		line = whitespace.Collapse(line)
		if line == "" {
			continue
		}
		plain = append(plain, []string{line})
		place, name := placeOf(line)
		for len(ranking) < place {
			ranking = append(ranking, nil)
		}
		if place > 0 {
			ranking[place-1] = append(ranking[place-1], name)
		}
	}
	if ranking == nil {
		return plain
	}
	return ranking
}

// placeOf reads "3. Name". It gives place 0 for a line with no number that could be one.
func placeOf(line string) (place int, name string) {
	m := numbered.FindStringSubmatch(line)
	if m == nil {
		return 0, ""
	}
	place, _ = strconv.Atoi(m[1])
	if place > MaxPlaces {
		return 0, ""
	}
	return place, m[2]
}
