package replay

import (
	"cmp"
	"fmt"
	"strings"

	"jikai/build/facts"
	"jikai/engine/base/diag"
	"jikai/engine/postal/person"
)

// published returns what a sealed issue printed of a game, or nil.
func (s *sitting) published(game string) *facts.Game {
	if s.sealed == nil {
		return nil
	}
	return s.sealed.Games[game]
}

// castOf returns who was behind a game's roles in a sealed issue, or nil if there is no record.
func (s *sitting) castOf(game string) person.Cast {
	if s.Source.Mailed == nil {
		return nil
	}
	return s.Source.Mailed.Cast[game]
}

// drift records a result that the sources no longer give. Say what was published and what they give now.
func (s *sitting) drift(at diag.Place, format string, args ...any) {
	s.Drift = append(s.Drift, diag.Message{
		At:   cmp.Or(at, s.Source.At),
		Text: fmt.Sprintf("this no longer gives what issue %d published: ", s.Source.Number) + fmt.Sprintf(format, args...),
		Hint: "what was published stands; undo the change, or declare a correction in the game's next turn",
	})
}

// mostDifferences is how many are spelt out: after a few, the rest follow from them.
const mostDifferences = 6

// driftBy records the first few of a game's differences, if it has any.
func (s *sitting) driftBy(at diag.Place, differences []string) {
	if len(differences) > mostDifferences {
		more := diag.Count(len(differences)-mostDifferences, "more difference")
		differences = append(differences[:mostDifferences:mostDifferences], "and "+more)
	}
	if len(differences) > 0 {
		s.drift(at, "%s", strings.Join(differences, "; "))
	}
}

// stand puts what was published in the place of what was just played.
func (s *sitting) stand() {
	for _, m := range s.log.Messages() {
		if m.Severity == diag.Error {
			s.drift(m.At, "%s", m.Text)
		}
	}
	s.Facts = s.sealed
}
