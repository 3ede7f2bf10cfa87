package generate

import (
	"math"
	"slices"
	"strings"

	"jikai/build/maps/outline"
	"jikai/engine/base/diag"
	"jikai/engine/diplomacy/board"
)

// keepKnown checks the names of provinces in a plan against the variant whose table was just read.
func (p *plan) keepKnown(v *board.Variant, log *diag.Log) {
	var codes []string
	for province := range v.Provinces() {
		codes = append(codes, v.Space(province).Code)
	}
	p.seeds = known(p.seeds, codes, p.at.File, log)
	p.cities = known(p.cities, codes, p.at.File, log)
	p.claims = known(p.claims, codes, p.at.File, log)
	p.canals = known(p.canals, codes, p.at.File, log)
}

// known drops the entries that name no province. That is a fault unless they are inherited
// from another file, since a variant may take provinces away.
func known[T any](table named[T], codes []string, file string, log *diag.Log) (kept named[T]) {
	for _, it := range table {
		if code := strings.ToLower(it.name.Value); slices.Contains(codes, code) {
			it.name.Value = code
			kept = append(kept, it)
		} else if it.name.At.File == file {
			log.Unknown(it.name.At, "province", it.name.Value, codes)
		}
	}
	return kept
}

// complete supplies what a plan may leave out: the frame, and for an invented board even the seeds.
func (p *plan) complete(r *rules, log *diag.Log) {
	if len(p.seeds)+len(p.cities) == 0 {
		if len(r.spaces) > MaxSketched {
			log.Errorf(p.at, "a board of over %d provinces needs seeds in a [map.seeds] table", MaxSketched)
			return
		}
		*p = plan{at: p.at, main: sheetPlan{projection: page, height: p.main.height}}
		for i, at := range sketch(r) {
			p.seeds = append(p.seeds, item[[]stroke]{diag.Text{Value: r.spaces[i].code, At: p.at}, []stroke{{at}}})
		}
	}
	if len(p.main.show) > 0 {
		return
	}
	if p.main.projection == world {
		p.main.show = stroke{{-168, 72}, {0, -56}}
		return
	}
	p.main.margin = true
	if p.main.height == 0 { // a few provinces do not need a whole page
		p.main.height = min(70+15*int(math.Sqrt(float64(len(r.spaces)))), 200) * outline.MM
	}
	for _, it := range p.seeds {
		p.main.show = append(p.main.show, slices.Concat(it.value...)...)
	}
	for _, it := range p.cities {
		p.main.show = append(p.main.show, it.value...)
	}
	if len(p.main.show) == 0 {
		log.Errorf(p.at, "the map's seeds are all empty")
	}
}

// placeOf returns the line to change for a mismatch: the seeds of either province, if the variant's own file has them.
func (p *plan) placeOf(m Mismatch) diag.Place {
	for _, name := range []string{m.A, m.B} {
		code, _, _ := strings.Cut(name, "/")
		if it, found := p.seeds.get(code); found && it.name.At.File == p.at.File {
			return it.name.At
		}
	}
	return p.at
}
