package survey

import (
	"jikai/build/outline"
	"jikai/engine/diag"
)

// rules is what a map must agree with: a board, in the codes that outlines use.
type rules struct {
	spaces     []space
	index      map[string]int
	pairs      []pair // the neighbours, for an army or a fleet
	joined     map[pair]bool
	passages   map[passage]bool
	anchorages map[string]string // by zone
}

// A space is a province of the board.
type space struct {
	code   string
	ground outline.Ground
	coasts []string // its named ones
	zone   string
	at     diag.Place
}

func (s space) side() outline.Side { return outline.Side{Province: s.code, Ground: s.ground} }

// A pair is two provinces, in order.
type pair [2]string

func pairOf(a, b string) pair { return pair{min(a, b), max(a, b)} }

// A berth is where a fleet can stand.
type berth struct{ province, coast string }

func (b berth) String() string {
	if b.coast == "" {
		return b.province
	}
	return b.province + "/" + b.coast
}

// A passage is a fleet's move, either way.
type passage [2]berth

func passageOf(a, b berth) passage {
	if a.province > b.province {
		a, b = b, a
	}
	return passage{a, b}
}

func (p passage) pair() pair { return pair{p[0].province, p[1].province} }

// space returns the province with a code, or the zero space.
func (r *rules) space(code string) space {
	if i, ok := r.index[code]; ok {
		return r.spaces[i]
	}
	return space{}
}

// anchorage returns the anchorage of a sea's zone, if it has one.
func (r *rules) anchorage(sea string) string { return r.anchorages[r.space(sea).zone] }

// sails reports whether a fleet can move from a berth to some coast of a province.
func (r *rules) sails(from berth, to string) bool {
	for _, coast := range append([]string{""}, r.space(to).coasts...) {
		if r.passages[passageOf(from, berth{to, coast})] {
			return true
		}
	}
	return false
}
