package generate

import (
	"math"
	"slices"
	"strings"

	"jikai/build/maps/outline"
	"jikai/engine/base/diag"
	"jikai/engine/diplomacy/board"
)

// dropUnknownProvinces checks the names of provinces in a config against the variant whose table was just read.
func (cfg *config) dropUnknownProvinces(v *board.Variant, log *diag.Log) {
	var codes []string
	for province := range v.Provinces() {
		codes = append(codes, v.Space(province).Code)
	}
	cfg.seeds = knownProvinces(cfg.seeds, codes, cfg.at.File, log)
	cfg.cities = knownProvinces(cfg.cities, codes, cfg.at.File, log)
	cfg.claims = knownProvinces(cfg.claims, codes, cfg.at.File, log)
	cfg.canals = knownProvinces(cfg.canals, codes, cfg.at.File, log)
}

// knownProvinces drops the entries that name no province. That is a fault unless they are inherited
// from another file, since a variant may take provinces away.
func knownProvinces[T any](table namedList[T], codes []string, file string, log *diag.Log) (kept namedList[T]) {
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

// fillDefaults supplies what a [map] table may leave out: the frame, and for an invented board even the seeds.
func (cfg *config) fillDefaults(r *rules, log *diag.Log) {
	if len(cfg.seeds)+len(cfg.cities) == 0 {
		if len(r.spaces) > MaxUnseeded {
			log.Errorf(cfg.at, "a board of over %d provinces needs seeds in a [map.seeds] table", MaxUnseeded)
			return
		}
		cfg.inventSeeds(r)
	}
	switch {
	case len(cfg.main.show) > 0:
	case cfg.main.projection == world:
		cfg.main.show = stroke{{-168, 72}, {0, -56}} // cut at the Bering Strait, from the Arctic to Cape Horn
	default:
		cfg.frameSeeds(len(r.spaces))
		if len(cfg.main.show) == 0 {
			log.Errorf(cfg.at, "the map's seeds are all empty")
		}
	}
}

// inventSeeds starts the config afresh, as a page with one seed for each province.
func (cfg *config) inventSeeds(r *rules) {
	*cfg = config{at: cfg.at, main: sheetConfig{projection: page, height: cfg.main.height}}
	for i, at := range autoLayout(r) {
		name := diag.Text{Value: r.spaces[i].code, At: cfg.at}
		cfg.seeds = append(cfg.seeds, entry[[]stroke]{name, []stroke{{at}}})
	}
}

// frameSeeds makes the main sheet show every seed and city, with a margin.
func (cfg *config) frameSeeds(provinces int) {
	cfg.main.margin = true
	if cfg.main.height == 0 { // a few provinces do not need a whole page
		cfg.main.height = min(70+15*int(math.Sqrt(float64(provinces))), 200) * outline.MM
	}
	for _, it := range cfg.seeds {
		cfg.main.show = append(cfg.main.show, slices.Concat(it.value...)...)
	}
	for _, it := range cfg.cities {
		cfg.main.show = append(cfg.main.show, it.value...)
	}
}

// placeOf returns the line to change for a mismatch: the seeds of either province, if the variant's own file has them.
func (cfg *config) placeOf(m Mismatch) diag.Place {
	for _, name := range []string{m.A, m.B} {
		code, _, _ := strings.Cut(name, "/")
		if it, found := cfg.seeds.get(code); found && it.name.At.File == cfg.at.File {
			return it.name.At
		}
	}
	return cfg.at
}
