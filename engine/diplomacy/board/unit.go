package board

import "strings"

// A Coast is one of the named coasts of a province that has several.
type Coast uint8

const (
	NoCoast Coast = iota
	NorthCoast
	EastCoast
	SouthCoast
	WestCoast
	coastCount
)

var (
	coastCodes = [coastCount]string{"", "nc", "ec", "sc", "wc"}
	coastNames = [coastCount]string{"", "north", "east", "south", "west"}
)

// String gives the coast's code, such as "nc".
func (c Coast) String() string { return coastCodes[c] }

// Name gives the coast's point of the compass, such as "north".
func (c Coast) Name() string { return coastNames[c] }

// ParseCoast reads "nc", "n", "north" or "north coast", in any letter case.
func ParseCoast(text string) (Coast, bool) {
	word := fold(text)
	for c := NorthCoast; c < coastCount; c++ {
		if word == c.String() || word == c.String()[:1] || strings.TrimSuffix(word, "coast") == c.Name() {
			return c, true
		}
	}
	return NoCoast, false
}

// A Location is a province, with a coast where a fleet needs one.
type Location struct {
	Province Province
	Coast    Coast
}

// At returns the location of a province with no coast named.
func At(p Province) Location { return Location{Province: p} }

// A UnitKind is Army or Fleet. An order that leaves the letter out has NoKind.
type UnitKind uint8

const (
	NoKind UnitKind = iota
	Army
	Fleet
)

// String gives "army" or "fleet".
func (k UnitKind) String() string { return [...]string{"unit", "army", "fleet"}[k] }

// Letter gives "A" or "F".
func (k UnitKind) Letter() string { return [...]string{"", "A", "F"}[k] }

// Opposite gives the other kind of unit.
func (k UnitKind) Opposite() UnitKind { return [...]UnitKind{NoKind, Fleet, Army}[k] }

// A Unit is an army or a fleet somewhere. The zero Unit is none.
type Unit struct {
	Location
	Power Power
	Kind  UnitKind
	// Aboard is how many moves an army has ended aboard this fleet; 0 if it carries none.
	Aboard uint8
}

// Exists reports whether u is a unit at all.
func (u Unit) Exists() bool { return u.Province != Nowhere }

// Laden reports whether u is an Army/Fleet: a fleet with an army aboard, under that special rule.
func (u Unit) Laden() bool { return u.Aboard > 0 }

// Passenger returns the army aboard an Army/Fleet.
func (u Unit) Passenger() Unit { return Unit{Location: u.Location, Power: u.Power, Kind: Army} }

// Letter gives "A", "F" or "A/F".
func (u Unit) Letter() string {
	if u.Laden() {
		return "A/F"
	}
	return u.Kind.Letter()
}

// A Style is a way to write provinces.
type Style uint8

const (
	Codes         Style = iota // stp/sc
	Abbreviations              // StP(sc)
	Names                      // St Petersburg (sc)
)

// LocationText writes a location.
func (v *Variant) LocationText(at Location, style Style) string {
	s := v.Space(at.Province)
	name := [...]string{Codes: s.Code, Abbreviations: s.Abbreviation, Names: s.Name}[style]
	if at.Coast == NoCoast {
		return name
	}
	switch style {
	case Codes:
		return name + "/" + at.Coast.String()
	case Abbreviations:
		return name + "(" + at.Coast.String() + ")"
	}
	return name + " (" + at.Coast.String() + ")"
}

// UnitText writes a unit, as in "F stp/sc".
func (v *Variant) UnitText(u Unit, style Style) string {
	switch {
	case u.Kind == NoKind:
		return v.LocationText(u.Location, style)
	case style == Codes && u.Coast == NoCoast && !u.Laden():
		return v.Space(u.Province).unitTexts[u.Kind]
	}
	return u.Letter() + " " + v.LocationText(u.Location, style)
}
