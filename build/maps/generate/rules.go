package generate

import (
	"jikai/build/maps/outline"
	"jikai/engine/diplomacy/board"
)

// rules is what a map must agree with: a board, in the codes that outlines use.
type rules struct {
	spaces   []space
	index    map[string]int   // into spaces, by code
	pairs    []pair           // the neighbours, for an army or a fleet
	joined   map[pair]bool    // the same, as a set
	passages map[passage]bool // every move that a fleet may make

	// Some variants group their seas into zones, each with one anchorage: a space from which a fleet
	// can reach the whole zone. This holds their codes, by zone.
	anchorages map[string]string
}

func rulesOf(v *board.Variant) *rules {
	r := &rules{
		index:      map[string]int{},
		joined:     map[pair]bool{},
		passages:   map[passage]bool{},
		anchorages: map[string]string{},
	}
	berthAt := func(at board.Location) berth { return berth{v.Space(at.Province).Code, at.Coast.String()} }
	for p := range v.Provinces() {
		s := v.Space(p)
		r.index[s.Code] = len(r.spaces)
		r.spaces = append(r.spaces, spaceOf(s))
		if s.Terrain == board.Anchorage && s.Zone != "" {
			r.anchorages[s.Zone] = s.Code
		}
		for _, q := range v.Adjacent(p) {
			if p < q {
				neighbours := pair{s.Code, v.Space(q).Code}
				r.pairs = append(r.pairs, neighbours)
				r.joined[neighbours] = true
			}
		}
		for _, coast := range append([]board.Coast{board.NoCoast}, s.Coasts...) {
			from := board.Location{Province: p, Coast: coast}
			if !v.CanStand(board.Fleet, from) {
				continue
			}
			for _, to := range v.Neighbors(board.Fleet, from) {
				r.passages[passageOf(berthAt(from), berthAt(to))] = true
			}
		}
	}
	return r
}

func spaceOf(s *board.Space) space {
	sp := space{code: s.Code, ground: outline.Land, zone: s.Zone}
	if s.Terrain.Water() {
		sp.ground = outline.Water
	}
	for _, coast := range s.Coasts {
		sp.coasts = append(sp.coasts, coast.String())
	}
	return sp
}

// A space is a province of the board.
type space struct {
	code   string
	ground outline.Ground
	coasts []string // its named ones
	zone   string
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
