package generate

import (
	"cmp"
	"fmt"
	"slices"

	"jikai/build/maps/outline"
)

// LeastBorder is the length of the shortest border that a reader can be trusted to see.
const LeastBorder = 2 * outline.MM

// A Mismatch is a way in which a map disagrees with the rules, which are the authority.
type Mismatch struct {
	Kind MismatchKind
	A, B string // provinces, with a coast if it matters: "spa/nc"
}

// A MismatchKind says what is wrong.
type MismatchKind int

const (
	NotDrawn      MismatchKind = iota // A is not on the map
	MissingBorder                     // the rules join A and B, and the map does not
	FalseBorder                       // the map joins them, and the rules do not
	ShortBorder                       // their border is too short to see
	MissingCoast                      // a fleet may move between them, but the map shows no way
	FalseCoast                        // the map shows a way for a fleet that the rules do not allow
)

func (m Mismatch) String() string {
	if m.Kind == NotDrawn {
		return m.A + " is not on the map"
	}
	return fmt.Sprintf([...]string{
		MissingBorder: "%s and %s are neighbours in the rules, but do not touch on the map",
		FalseBorder:   "%s and %s touch on the map, but are not neighbours in the rules",
		ShortBorder:   "the border of %s and %s is too short to see",
		MissingCoast:  "a fleet may move between %s and %s, but they share no water on the map",
		FalseCoast:    "%s and %s share water on the map, but no fleet may move between them",
	}[m.Kind], m.A, m.B)
}

func (m Mismatch) hint() string {
	switch m.Kind {
	case NotDrawn:
		return "give it a seed on its own ground, land or water, and within what the map shows"
	case MissingBorder, ShortBorder:
		return "add a stroke to each, close to where the border should run"
	case FalseBorder:
		return "run a stroke of a third province, or an impassable one, between them"
	}
	return "add strokes along the shore, to settle where the borders come down to it"
}

// check compares the neighbours that a map shows with those in the rules.
func (r *rules) check(m *outline.Map) (found []Mismatch) {
	absent := map[string]bool{}
	for _, s := range r.spaces {
		if _, p := m.Find(s.code); p == nil {
			absent[s.code] = true
			found = append(found, Mismatch{Kind: NotDrawn, A: s.code})
		}
	}
	d := readNeighbours(m, r)
	for _, p := range r.pairs {
		length := d.borderLength[p]
		switch {
		case absent[p[0]] || absent[p[1]]: // reported above
		case length == 0:
			found = append(found, Mismatch{MissingBorder, p[0], p[1]})
		case length < LeastBorder:
			found = append(found, Mismatch{ShortBorder, p[0], p[1]})
		}
	}
	for p := range d.borderLength {
		if !r.joined[p] {
			found = append(found, Mismatch{FalseBorder, p[0], p[1]})
		}
	}
	// Coasts are compared only where the border itself is right.
	compare := func(kind MismatchKind, have, lack map[passage]bool) {
		for way := range have {
			p := way.pair()
			borderRight := r.joined[p] && d.borderLength[p] > 0 && !d.crossed[p]
			if borderRight && !lack[way] {
				found = append(found, Mismatch{kind, way[0].String(), way[1].String()})
			}
		}
	}
	compare(MissingCoast, r.passages, d.passages)
	compare(FalseCoast, d.passages, r.passages)
	slices.SortFunc(found, func(a, b Mismatch) int {
		return cmp.Or(cmp.Compare(a.A, b.A), cmp.Compare(a.B, b.B), cmp.Compare(a.Kind, b.Kind))
	})
	return found
}
