package board

import (
	"cmp"
	"errors"
	"slices"

	"jikai/engine/base/diag"
)

// A Snapshot is a position as plain words, which goes to and from JSON without loss.
// Lists are by the power's name, and leave out a power that has nothing.
type Snapshot struct {
	Phase     Phase               `json:"phase"`
	Units     map[string][]string `json:"units"`              // "F stp/sc"
	Dislodged map[string][]string `json:"dislodged"`          // those with somewhere to go
	Retreats  map[string][]string `json:"retreats,omitempty"` // "A vie": ["boh", "tyr"]
	Centers   map[string][]string `json:"centers"`

	OffBoard map[string][]string `json:"off_board,omitempty"`
	// Aboard gives, by "A/F nth", the moves that an army has ended at sea, if more than one.
	Aboard map[string]int `json:"aboard,omitempty"`
	// DislodgedAboard is the same for dislodged units.
	DislodgedAboard map[string]int `json:"dislodged_aboard,omitempty"`
	// Control lists the provinces, other than centres, that have changed hands.
	Control map[string][]string `json:"control,omitempty"`
	// Railways lists who holds the railway provinces of each homeland that has been conquered or divided.
	Railways map[string][]string `json:"railways,omitempty"`
}

// Snapshot writes p down.
func (p *Position) Snapshot() Snapshot {
	v := p.Variant
	s := Snapshot{Phase: p.Phase, Dislodged: map[string][]string{}}
	const usual = 64 // a constant size keeps the lists off the heap
	units := make([]holding, 0, usual)
	centers := make([]holding, 0, usual)
	for u := range p.Units() {
		units = append(units, holding{u.Power, unitEntry(v, u, &s.Aboard)})
	}
	for _, d := range p.Dislodged {
		addTo(&s.Dislodged, v.Nation(d.Power).Name, unitEntry(v, d.Unit, &s.DislodgedAboard))
		for _, to := range d.Options {
			addTo(&s.Retreats, v.UnitText(d.Unit, Codes), v.LocationText(to, Codes))
		}
	}
	for _, u := range p.OffBoard {
		addTo(&s.OffBoard, v.Nation(u.Power).Name, v.UnitText(u, Codes))
	}
	for province := range v.Provinces() {
		space, holder := v.Space(province), p.holders[province]
		switch {
		case holder == Nobody:
		case p.IsCenter(province):
			centers = append(centers, holding{holder, space.Code})
		case holder != space.Home:
			addTo(&s.Control, v.Nation(holder).Name, space.Code)
		}
		if p.rails != nil && p.rails[province] != p.presumedRailway(province) {
			addTo(&s.Railways, v.Nation(p.rails[province]).Name, space.Code)
		}
	}
	s.Units, s.Centers = byPower(v, units), byPower(v, centers)
	return s
}

// A holding is one item of a power's list.
type holding struct {
	power Power
	text  string
}

// byPower makes the long lists of a snapshot, all in one allocation.
func byPower(v *Variant, all []holding) map[string][]string {
	var counts, next [MaxPowers + 1]uint16 // by Power; next is the place in texts for its next item
	for _, h := range all {
		counts[h.power]++
	}
	lists := map[string][]string{}
	texts := make([]string, len(all))
	from := counts[Nobody] // what belongs to no power goes first, and is in no list
	for power := range v.Powers() {
		next[power] = from
		to := from + counts[power]
		if to > from {
			lists[v.Nation(power).Name] = texts[from:to:to]
		}
		from = to
	}
	for _, h := range all {
		texts[next[h.power]] = h.text
		next[h.power]++
	}
	return lists
}

// presumedRailway gives a railway's holder as far as the centres tell.
func (p *Position) presumedRailway(province Province) Power {
	s := p.Variant.Space(province)
	if !s.Railway {
		return s.Home
	}
	return cmp.Or(p.conqueror(s.Home), s.Home)
}

// unitEntry writes a unit, and notes in aboard how long an army has been on it.
func unitEntry(v *Variant, u Unit, aboard *map[string]int) string {
	text := v.UnitText(u, Codes)
	if u.Aboard > 1 {
		if *aboard == nil {
			*aboard = map[string]int{}
		}
		(*aboard)[text] = int(u.Aboard)
	}
	return text
}

// addTo adds an item to one of the lists, and makes the map if need be.
func addTo(lists *map[string][]string, key, item string) {
	if *lists == nil {
		*lists = map[string][]string{}
	}
	(*lists)[key] = append((*lists)[key], item)
}

// Restore makes a position from a snapshot. With no Phase it is the first; with nil Units, the
// opening units stand; with nil Centers, each power owns its home centres. A dislodged unit with
// no Retreats may go to any empty neighbour.
func (v *Variant) Restore(s Snapshot) (*Position, error) {
	var log diag.Log
	d := draft{
		units:           entriesOf(s.Units),
		dislodged:       entriesOf(s.Dislodged),
		retreats:        entriesOf(s.Retreats),
		centers:         entriesOf(s.Centers),
		offBoard:        entriesOf(s.OffBoard),
		control:         entriesOf(s.Control),
		railways:        entriesOf(s.Railways),
		aboard:          s.Aboard,
		dislodgedAboard: s.DislodgedAboard,
	}
	base := v.Start()
	p := d.build(base, cmp.Or(s.Phase, base.Phase), &log)
	if log.Failed() {
		return nil, errors.New(log.Messages()[0].Text)
	}
	return p, nil
}

// entriesOf keeps nil, a list that was left out, apart from one that is empty.
func entriesOf(lists map[string][]string) []entry {
	if lists == nil {
		return nil
	}
	entries := make([]entry, 0, len(lists))
	for key, list := range lists {
		entries = append(entries, entry{key: diag.Text{Value: key}, items: list})
	}
	slices.SortFunc(entries, func(a, b entry) int { return cmp.Compare(a.key.Value, b.key.Value) })
	return entries
}
