package board

import (
	"fmt"
	"slices"
	"strings"
	"unicode"

	"jikai/engine/base/diag"
	"jikai/engine/base/whitespace"
)

// fold keeps only the letters and digits of a name, in lower case.
func fold(name string) string {
	return strings.Map(func(r rune) rune {
		if unicode.IsLetter(r) || unicode.IsDigit(r) {
			return unicode.ToLower(r)
		}
		return -1
	}, name)
}

// named returns the provinces that have a name. Most names come already folded, as codes do.
func (v *Variant) named(name string) []Province {
	if found := v.names[name]; found != nil {
		return found
	}
	return v.names[fold(name)]
}

// indexNames lists the provinces by every name. A code or a full name outranks another's alias.
func (v *Variant) indexNames() {
	v.names = map[string][]Province{}
	for p := range v.Provinces() {
		for _, alias := range v.Space(p).Aliases {
			if key := fold(alias); !slices.Contains(v.names[key], p) {
				v.names[key] = append(v.names[key], p)
			}
		}
	}
	for p := range v.Provinces() {
		v.names[fold(v.Space(p).Abbreviation)] = []Province{p}
		v.names[fold(v.Space(p).Name)] = []Province{p}
	}
	for p := range v.Provinces() {
		v.names[v.Space(p).Code] = []Province{p}
	}
}

// PowerNames lists the powers' names in their printed order.
func (v *Variant) PowerNames() []string {
	var names []string
	for p := range v.Powers() {
		names = append(names, v.Nation(p).Name)
	}
	return names
}

// ParsePower reads a power's name, adjective or alias, in any letter case.
func (v *Variant) ParsePower(name string) (Power, error) {
	for p := range v.Powers() {
		if v.Nation(p).Name == name {
			return p, nil
		}
	}
	word := fold(name)
	matches := func(known string) bool { return word != "" && fold(known) == word }
	for p := range v.Powers() {
		if n := v.Nation(p); matches(n.Name) || matches(n.Adjective) || slices.ContainsFunc(n.Aliases, matches) {
			return p, nil
		}
	}
	return Nobody, fmt.Errorf("unknown power %q%s", name, diag.DidYouMean(name, v.PowerNames()))
}

// ProvinceCoded returns the province whose code is exactly this, or Nowhere.
func (v *Variant) ProvinceCoded(code string) Province {
	if found := v.names[code]; len(found) == 1 && v.Space(found[0]).Code == code {
		return found[0]
	}
	return Nowhere
}

// ParseProvince reads a province's code, name or alias, in any letter case. It makes no guesses.
func (v *Variant) ParseProvince(name string) (Province, error) {
	found := v.named(name)
	if len(found) == 1 {
		return found[0], nil
	}
	var known []string
	if len(found) > 1 {
		for _, p := range found {
			known = append(known, v.Space(p).Name)
		}
		return Nowhere, fmt.Errorf("%q could mean %s", name, diag.Series(known, "or"))
	}
	for p := range v.Provinces() {
		known = append(known, v.Space(p).Code, v.Space(p).Name)
	}
	return Nowhere, fmt.Errorf("unknown province %q%s", name, diag.DidYouMean(name, known))
}

// ParseLocation reads a province with or without a coast: "stp/sc", "StP(sc)" or "StP sc".
func (v *Variant) ParseLocation(text string) (Location, error) {
	name, coast := strings.TrimSpace(text), NoCoast
	found := v.named(name)
	if len(found) == 1 {
		return At(found[0]), nil
	}
	if found == nil {
		name, coast = cutCoast(name)
	}
	p, err := v.ParseProvince(name)
	if err == nil && coast != NoCoast && !slices.Contains(v.Space(p).Coasts, coast) {
		err = fmt.Errorf("%s has no separate %s coast", v.Space(p).Name, coast.Name())
	}
	return Location{p, coast}, err
}

// appendLocations reads one name, or several with only spaces between them, as in "Lon Edi Lvp".
func (v *Variant) appendLocations(places []Location, text string) ([]Location, error) {
	at, errAsOne := v.ParseLocation(text)
	if errAsOne == nil {
		return append(places, at), nil
	}
	for word := range strings.FieldsSeq(text) {
		at, err := v.ParseLocation(word)
		if err != nil {
			return nil, errAsOne
		}
		places = append(places, at)
	}
	return places, nil
}

// cutCoast splits a coast off the end of a name, if there is one.
func cutCoast(text string) (string, Coast) {
	for _, marks := range []string{"/(", " "} {
		if i := strings.LastIndexAny(text, marks); i > 0 {
			if coast, ok := ParseCoast(text[i+1:]); ok {
				return strings.TrimSpace(text[:i]), coast
			}
		}
	}
	return text, NoCoast
}

// ParseUnit reads a unit such as "F stp/sc", "Army Paris" or "A/F nth", which must be able to stand there.
func (v *Variant) ParseUnit(power Power, text string) (Unit, error) {
	if u, ok := v.plainUnit(power, text); ok {
		return u, nil
	}
	letter, place := cutUnitLetter(whitespace.Collapse(text))
	u := Unit{Power: power, Kind: Fleet}
	switch fold(letter) {
	case "a", "army":
		u.Kind = Army
	case "af":
		u.Aboard = 1
	case "f", "fleet":
	default:
		return Unit{}, fmt.Errorf("%q is not a unit; write A or F, then the province", text)
	}
	var err error
	u.Location, err = v.ParseLocation(place)
	if err == nil {
		err = v.misplaced(u)
	}
	if err != nil {
		return Unit{}, err
	}
	return u, nil
}

// plainUnit reads a unit such as "A par", just as a snapshot writes it. Nearly all are so, and need no tidying.
func (v *Variant) plainUnit(power Power, text string) (u Unit, ok bool) {
	_, code, _ := strings.Cut(text, " ")
	at := At(v.ProvinceCoded(code))
	for _, kind := range [...]UnitKind{Army, Fleet} {
		u = Unit{Location: at, Power: power, Kind: kind}
		if v.CanStand(kind, at) && v.UnitText(u, Codes) == text {
			return u, true
		}
	}
	return Unit{}, false
}

// cutUnitLetter parts "A Bur", or the British "A(Bur)", into its letter and its place.
func cutUnitLetter(text string) (letter, place string) {
	i := strings.IndexAny(text, " (")
	if i < 0 {
		return text, ""
	}
	letter, place = text[:i], strings.TrimSpace(text[i:])
	if inside, bracketed := strings.CutPrefix(place, "("); bracketed {
		place = strings.Replace(inside, ")", " ", 1)
	}
	return letter, place
}

// misplaced says why u cannot be where it is.
func (v *Variant) misplaced(u Unit) error {
	s := v.Space(u.Province)
	switch {
	case u.Laden() && v.Special.ArmyFleets == nil:
		return fmt.Errorf("%s has no Army/Fleets", v.Name)
	case u.Laden() && !s.Terrain.Water():
		return fmt.Errorf("an Army/Fleet stays at sea, and %s is land", s.Name)
	case v.CanStand(u.Kind, u.Location):
		return nil
	case u.Kind == Army && s.Terrain.Water():
		return fmt.Errorf("an army cannot stand in %s, which is a sea", s.Name)
	case u.Kind == Army:
		return fmt.Errorf("an army in %s has no coast", s.Name)
	case s.Terrain == Inland:
		return fmt.Errorf("a fleet cannot stand in %s, which is inland", s.Name)
	}
	return fmt.Errorf("a fleet in %s needs its coast, as in \"F %s/%s\"", s.Name, s.Code, s.Coasts[0])
}
