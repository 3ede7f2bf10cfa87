package board

import (
	"iter"
	"slices"

	"jikai/engine/base/conf"
	"jikai/engine/base/diag"
)

// A Power is a player's country, numbered from 1 in its variant's order.
type Power uint8

// Nobody is the owner of a neutral centre.
const Nobody Power = 0

// A Province is a space of the board, land or sea, numbered from 1 in the order of the codes.
type Province uint16

// Nowhere is no province.
const Nowhere Province = 0

// A ProvinceSet is small enough to live on the stack. The zero set is empty.
type ProvinceSet [MaxProvinces/64 + 1]uint64

// Add puts a province in the set.
func (s *ProvinceSet) Add(p Province) { s[p/64] |= 1 << (p % 64) }

// Has reports whether a province is in the set.
func (s *ProvinceSet) Has(p Province) bool { return s[p/64]&(1<<(p%64)) != 0 }

// Terrain says which units a province takes.
type Terrain uint8

const (
	Inland    Terrain = iota // armies
	Coastal                  // armies and fleets
	Sea                      // fleets
	Anchorage                // a sea space that no Fast Move has to fight through
)

// Water reports whether t is a sea space of either sort.
func (t Terrain) Water() bool { return t >= Sea }

// A Variant is a board, its powers and its special rules. It is never changed once read.
type Variant struct {
	ID       string // its file's name: "standard"
	Name     string
	Designer string
	Note     string     // printed with the map, such as that it is a reconstruction
	Sources  []File     // the files that it came from, the base first
	Base     *Variant   // the variant that it extends, if any
	Map      conf.Value // its own [map] table, unread
	// Impassable names the lands that are no province, so that they are not mistaken for one.
	Impassable []string

	FirstYear int
	Victory   Victory
	Special   Special

	powers    []Nation // by Power
	provinces []Space  // by Province
	names     map[string][]Province
}

// A Nation is what a variant says of a power.
type Nation struct {
	Name            string
	Adjective       string
	Letter          string   // marks its units on a map
	Color           string   // "#rrggbb", or empty to leave it to the map
	Aliases         []string // other names and adjectives
	Currency        string
	CurrencyAliases []string
	Start           []Unit
	Homes           []Province // its home centres, those that open later included
	NeutralOrders   diag.Text  // played if it misses the first move; empty for none
}

// A Space is what a variant says of a province.
type Space struct {
	At           diag.Place // where it was last described
	Code         string     // "stp"
	Abbreviation string     // "StP"
	Name         string
	Aliases      []string // other names and abbreviations; two provinces may share one
	Terrain      Terrain
	Center       bool  // a supply centre, which supports one unit; but see Position.IsCenter
	Opens        int   // the year in whose Winter it becomes a centre; 0 if it starts as one
	Home         Power // whose homeland it is, centre or not
	BuildsFleets bool

	Coasts []Coast               // its named coasts; nil unless it has several
	Seas   []Province            // the sea spaces that it borders
	exits  [1 + coastCount]exits // see exitsOf

	unitTexts [Fleet + 1]string // by kind, as in "A stp", since every snapshot needs them

	Railway bool
	Channel bool   // a Fast Move by sea may pass through it
	Zone    string // the ocean zone of a sea space
}

// exits is where one sort of unit can go from a space, as a list and as a set.
type exits struct {
	list []Location
	set  ProvinceSet
}

// exitsOf returns the exits for an army, or for a fleet on a coast.
func (s *Space) exitsOf(kind UnitKind, coast Coast) *exits {
	if kind == Army {
		return &s.exits[0]
	}
	return &s.exits[1+coast]
}

// Victory says how a game is won: by Centers after a Fall, or by Units after a Winter.
type Victory struct {
	Centers int
	Units   int
	Year    int // if set, nobody wins sooner, and the game ends after this Winter
}

// Special holds the special rules that a variant switches on. Each is nil when off.
type Special struct {
	// OffTheBoard gives the provinces from which a unit may be ordered Off the Board, and by
	// whom; Nobody means anyone.
	OffTheBoard map[Province]Power
	FastMoves   *FastMoves
	ArmyFleets  *ArmyFleets
}

// FastMoves lets a unit cross several spaces after the standard orders are played.
type FastMoves struct {
	Zones      int           // the most zone borders that a fleet may cross
	RailBreaks [][2]Province // borders that an army crosses only by an ordinary move
}

// ArmyFleets lets an army ride aboard a fleet, and limits a convoy to one sea.
type ArmyFleets struct {
	Zones       int // the most zone borders that a laden fleet may cross
	MovesAboard int // the most moves that an army may end at sea
}

// Powers yields the powers in their printed order.
func (v *Variant) Powers() iter.Seq[Power] { return numbered[Power](len(v.powers)) }

// Provinces yields the provinces in the order of their codes.
func (v *Variant) Provinces() iter.Seq[Province] { return numbered[Province](len(v.provinces)) }

func numbered[T Power | Province](end int) iter.Seq[T] {
	return func(yield func(T) bool) {
		for n := 1; n < end; n++ {
			if !yield(T(n)) {
				return
			}
		}
	}
}

// PowerCount is the number of powers, and so the highest Power.
func (v *Variant) PowerCount() int { return len(v.powers) - 1 }

// ProvinceCount is the number of provinces, and so the highest Province.
func (v *Variant) ProvinceCount() int { return len(v.provinces) - 1 }

// Nation describes a power. Nobody's is blank.
func (v *Variant) Nation(p Power) *Nation { return &v.powers[p] }

// Space describes a province. Nowhere's is blank.
func (v *Variant) Space(p Province) *Space { return &v.provinces[p] }

// Neighbors returns where a unit of the given kind can move from a location, in order.
func (v *Variant) Neighbors(kind UnitKind, from Location) []Location {
	return v.Space(from.Province).exitsOf(kind, from.Coast).list
}

// Reaches reports whether u borders a province, on any of its coasts.
func (v *Variant) Reaches(u Unit, to Province) bool {
	return v.Space(u.Province).exitsOf(u.Kind, u.Coast).set.Has(to)
}

// Adjacent returns every province that borders p, for any unit, in order.
func (v *Variant) Adjacent(p Province) []Province {
	var all []Province
	s := v.Space(p)
	for i := range s.exits {
		for _, n := range s.exits[i].list {
			all = append(all, n.Province)
		}
	}
	slices.Sort(all)
	return slices.Compact(all)
}

// CanStand reports whether a unit of the given kind can be at a location. A fleet needs its coast
// named where there are several, and an army never has one.
func (v *Variant) CanStand(kind UnitKind, at Location) bool {
	s := v.Space(at.Province)
	switch {
	case at.Province == Nowhere:
		return false
	case kind == Army:
		return !s.Terrain.Water() && at.Coast == NoCoast
	case s.Coasts != nil:
		return slices.Contains(s.Coasts, at.Coast)
	}
	return s.Terrain != Inland && at.Coast == NoCoast
}

// RetreatOptions narrows the places open to a dislodged unit: an Army/Fleet keeps to the sea if it can.
func (v *Variant) RetreatOptions(u Unit, open []Location) []Location {
	water := func(at Location) bool { return v.Space(at.Province).Terrain.Water() }
	if u.Laden() && slices.ContainsFunc(open, water) {
		return slices.DeleteFunc(open, func(at Location) bool { return !water(at) })
	}
	return open
}

// MayLeaveBoard reports whether u stands where its power may order it Off the Board.
func (v *Variant) MayLeaveBoard(u Unit) bool {
	power, listed := v.Special.OffTheBoard[u.Province]
	return listed && (power == Nobody || power == u.Power)
}
