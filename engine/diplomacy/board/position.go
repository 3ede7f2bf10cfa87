package board

import (
	"iter"
	"math/bits"
	"slices"
)

// A Position is the board at the start of a phase. Adjudication makes a new one, and never
// changes the old.
type Position struct {
	Variant *Variant
	Phase   Phase
	// Dislodged holds the units that have somewhere to retreat, in the order of their provinces.
	Dislodged []Dislodged
	// OffBoard holds the units that left Off the Board this Fall, as and where they were.
	OffBoard []Unit

	units []Unit // by province
	// These seldom change, so clones share them, and a change makes a new list.
	holders []Power // by province: a centre's owner, or who controls any other province
	rails   []Power // by province; nil without Fast Moves
}

// A Dislodged unit is waiting to retreat.
type Dislodged struct {
	Unit
	Options []Location
}

// Empty returns a position with no units, in which each power owns its home centres.
func (v *Variant) Empty(phase Phase) *Position {
	p := &Position{
		Variant: v,
		Phase:   phase,
		units:   make([]Unit, len(v.provinces)),
		holders: make([]Power, len(v.provinces)),
	}
	for province := range v.Provinces() {
		p.holders[province] = v.Space(province).Home
	}
	if v.Special.FastMoves != nil {
		p.rails = p.holders
	}
	return p
}

// Start returns the opening position.
func (v *Variant) Start() *Position {
	p := v.Empty(Phase{v.FirstYear, SpringMoves})
	for power := range v.Powers() {
		for _, u := range v.Nation(power).Start {
			p.Place(u)
		}
	}
	return p
}

// Clone returns a copy that is safe to change.
func (p *Position) Clone() *Position {
	q := *p
	q.Dislodged = slices.Clone(p.Dislodged)
	q.OffBoard = slices.Clone(p.OffBoard)
	q.units = slices.Clone(p.units)
	return &q
}

// Equal reports whether two positions in one variant are the same in every way.
func (p *Position) Equal(q *Position) bool {
	same := func(a, b Dislodged) bool { return a.Unit == b.Unit && slices.Equal(a.Options, b.Options) }
	sameUnits := slices.Equal(p.units, q.units) && slices.Equal(p.OffBoard, q.OffBoard) && slices.EqualFunc(p.Dislodged, q.Dislodged, same)
	sameHolders := slices.Equal(p.holders, q.holders) && slices.Equal(p.rails, q.rails)
	return p.Phase == q.Phase && sameUnits && sameHolders
}

// UnitAt returns the unit in a province, or the zero Unit. A dislodged unit is in none.
func (p *Position) UnitAt(province Province) Unit { return p.units[province] }

// DislodgedAt returns the unit that must retreat from a province.
func (p *Position) DislodgedAt(province Province) (Dislodged, bool) {
	for _, d := range p.Dislodged {
		if d.Province == province {
			return d, true
		}
	}
	return Dislodged{}, false
}

// Place puts u on the board, in place of any unit in its province.
func (p *Position) Place(u Unit) { p.units[u.Province] = u }

// Clear takes any unit out of a province.
func (p *Position) Clear(province Province) { p.units[province] = Unit{} }

// Units yields the units on the board, in the order of their provinces.
func (p *Position) Units() iter.Seq[Unit] {
	return func(yield func(Unit) bool) {
		// Testing each province in turn is slow, since the processor cannot predict which are occupied.
		// So the occupied ones are first gathered as the bits of a word, with no branch, 64 at a time.
		for start := 0; start < len(p.units); start += 64 {
			some := p.units[start:min(start+64, len(p.units))]
			var occupied uint64
			for i := len(some) - 1; i >= 0; i-- {
				occupied = occupied<<1 | bit(some[i].Exists())
			}
			for ; occupied != 0; occupied &= occupied - 1 {
				if !yield(some[bits.TrailingZeros64(occupied)]) {
					return
				}
			}
		}
	}
}

// bit gives 1 for true. The compiler needs no branch for it.
func bit(b bool) uint64 {
	if b {
		return 1
	}
	return 0
}

// UnitsOf returns a power's units on the board, in the order of their provinces.
func (p *Position) UnitsOf(power Power) []Unit {
	var units []Unit
	for u := range p.Units() {
		if u.Power == power {
			units = append(units, u)
		}
	}
	return units
}

// UnitCount counts a power's units on the board. An Army/Fleet is two.
func (p *Position) UnitCount(power Power) int {
	n := 0
	for i := range p.units {
		if u := &p.units[i]; u.Power == power && u.Exists() {
			n += 1 + min(int(u.Aboard), 1)
		}
	}
	return n
}

// Counted reports whether this year's centres have changed hands, which they do after the Fall retreats.
func (p *Position) Counted() bool {
	return p.Phase.Stage == Winter || p.Phase.Stage == FallRetreats && len(p.Dislodged) == 0
}

// IsCenter reports whether a province is a supply centre by now.
func (p *Position) IsCenter(province Province) bool {
	s := p.Variant.Space(province)
	if !s.Center || p.Phase.Year < s.Opens {
		return false
	}
	return s.Opens == 0 || p.Phase.Year > s.Opens || p.Counted()
}

// Owner returns the owner of a supply centre, or Nobody.
func (p *Position) Owner(province Province) Power {
	if !p.IsCenter(province) {
		return Nobody
	}
	return p.holders[province]
}

// Centers returns the centres that a power owns, in order. Nobody's are the neutral ones.
func (p *Position) Centers(power Power) []Province {
	var centers []Province
	for province, holder := range p.holders {
		if holder == power && p.IsCenter(Province(province)) {
			centers = append(centers, Province(province))
		}
	}
	return centers
}

// CenterCount counts the centres that a power owns.
func (p *Position) CenterCount(power Power) int {
	n := 0
	for province, holder := range p.holders {
		if holder == power && p.IsCenter(Province(province)) {
			n++
		}
	}
	return n
}

// Controller returns the owner of a centre. Of a channel or a railway in no homeland that is no centre,
// it returns the last Fall occupant; of any other province, its home power.
func (p *Position) Controller(province Province) Power { return p.holders[province] }

// SetController gives a power a centre, or control of another province.
func (p *Position) SetController(province Province, power Power) {
	p.holders = withEntry(p.holders, province, power)
}

// withEntry returns a list by province with one entry changed, and leaves the old list as it was.
func withEntry(list []Power, province Province, power Power) []Power {
	if list[province] != power {
		list = slices.Clone(list)
		list[province] = power
	}
	return list
}
