package poll

import (
	"slices"
	"strings"

	"jikai/build/kinds/kind"
	"jikai/engine/base/diag"
	"jikai/engine/postal/person"
)

// Inbox takes a ballot from any reader. It takes no chat, which would be counted as a void ballot.
func (r review) Inbox(int) kind.Inbox {
	return kind.Inbox{
		Table:   "ballot",
		Words:   []string{"poll", "ballot"},
		Writers: []kind.Writer{{Likeness: r.likeness}},
	}
}

// likeness says that a list of short names is like a ballot. It fits this poll if it is long enough,
// and most of the names are those of its candidates or, if it lists none, of the zine's people.
func (r review) likeness(text string) kind.Likeness {
	const longestName = 6 // words
	names, known := 0, 0
	reading := ballotReader(r.rules, r.people).Read(diag.Text{Value: text}, "")
	for _, name := range slices.Concat(reading.Ranking...) {
		if len(strings.Fields(name)) <= longestName && !strings.HasSuffix(name, "?") {
			names++
		}
		if r.knows(name) {
			known++
		}
	}
	enough := names >= min(len(r.rules.Points), 2)
	switch {
	case names > 1 && 2*known > names:
		return kind.Fits
	case enough:
		return kind.Like
	}
	return kind.Unlike
}

func (r review) knows(name string) bool {
	folded := person.Fold(name)
	p, isPerson := r.people.Find(name)
	if isPerson {
		folded = person.Fold(p.Name)
	}
	if r.rules.SameAs[folded] != "" {
		return true
	}
	if len(r.rules.Candidates) == 0 {
		return isPerson
	}
	return slices.ContainsFunc(r.rules.Candidates, func(candidate string) bool { return person.Fold(candidate) == folded })
}
