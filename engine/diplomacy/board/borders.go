package board

import (
	"cmp"
	"fmt"
	"slices"

	"jikai/engine/base/conf"
	"jikai/engine/base/diag"
)

// A border is one way between two locations, as a province's entry lists it.
type border struct {
	kind     UnitKind
	from, to Location
	written  diag.Text
}

// A fleetList is the list of where a fleet goes from one coast.
type fleetList struct {
	from Location
	list conf.Value
}

// readBorders reads where units can move, and checks that each border is listed from both sides.
// The coasts are read first, since any list may name them.
func (r *reader) readBorders() {
	var fleetLists []fleetList
	for p := range r.Provinces() {
		fleetLists = append(fleetLists, r.readCoasts(p)...)
	}
	var all []border
	for p := range r.Provinces() {
		all = append(all, r.readNeighbors(Army, At(p), r.spaces[p].get("army"))...)
	}
	for _, s := range fleetLists {
		all = append(all, r.readNeighbors(Fleet, s.from, s.list)...)
	}
	for p := range r.Provinces() {
		r.Space(p).Seas = slices.DeleteFunc(r.Adjacent(p), func(n Province) bool { return !r.Space(n).Terrain.Water() })
	}
	for _, b := range all {
		if !slices.Contains(r.Neighbors(b.kind, b.to), b.from) {
			from, to := r.LocationText(b.from, Codes), r.LocationText(b.to, Codes)
			r.log.Add(diag.Message{
				At: b.written.At, Mark: b.written.Value,
				Text: fmt.Sprintf("one-way border: the %s list of %s has %s, but that of %s lacks %s", b.kind, from, to, to, from),
				Hint: fmt.Sprintf("%s is described at %s", to, r.Space(b.to.Province).At),
			})
		}
	}
}

// readCoasts notes a province's named coasts, and returns its fleet lists.
func (r *reader) readCoasts(p Province) []fleetList {
	fleet, s := r.spaces[p].get("fleet"), r.Space(p)
	if fleet.Kind() != conf.KindTable {
		return []fleetList{{At(p), fleet}}
	}
	var fleetLists []fleetList
	entries := fleet.Table().Entries()
	for _, e := range entries {
		coast, ok := ParseCoast(e.Key.Value)
		if !ok || slices.Contains(s.Coasts, coast) {
			r.log.Unknown(e.Key.At, "coast", e.Key.Value, coastCodes[NorthCoast:])
			continue
		}
		s.Coasts = append(s.Coasts, coast)
		fleetLists = append(fleetLists, fleetList{Location{p, coast}, e.Value})
	}
	if len(entries) < 2 || s.Terrain.Water() {
		fleet.Errorf("only land with two or more coasts names them; give %s one list, as in fleet = \"nth eng\"", s.Name)
	}
	slices.Sort(s.Coasts)
	return fleetLists
}

func (r *reader) readNeighbors(kind UnitKind, from Location, list conf.Value) []border {
	codes := codeList(list)
	if len(codes) > MaxBorders {
		list.Errorf("a province may have at most %d borders in a list", MaxBorders)
		return nil
	}
	s := r.Space(from.Province)
	if kind == Army && s.Terrain.Water() && len(codes) > 0 {
		list.Errorf("%s is a sea, so no army moves from it", s.Name)
		return nil
	}
	var borders []border
	var places []Location
	for _, code := range codes {
		to, err := r.ParseLocation(code.Value)
		if err == nil {
			err = r.badBorder(kind, from, to)
		}
		if passes(r.log, code, err) {
			borders = append(borders, border{kind, from, to, code})
			places = append(places, to)
		}
	}
	slices.SortFunc(places, func(a, b Location) int {
		return cmp.Or(cmp.Compare(a.Province, b.Province), cmp.Compare(a.Coast, b.Coast))
	})
	ways := s.exitsOf(kind, from.Coast)
	ways.list = slices.Clip(slices.Compact(places))
	for _, to := range ways.list {
		ways.set.Add(to.Province)
	}
	return borders
}

func (r *reader) badBorder(kind UnitKind, from, to Location) error {
	s := r.Space(to.Province)
	switch {
	case to.Province == from.Province:
		return fmt.Errorf("%s cannot border itself", s.Name)
	case kind == Fleet && s.Coasts != nil && to.Coast == NoCoast:
		return fmt.Errorf("say which coast of %s, as in \"%s/%s\"", s.Name, s.Code, s.Coasts[0])
	}
	return r.misplaced(Unit{Location: to, Kind: kind})
}
