package board

import (
	"fmt"
	"slices"
	"strings"
	"unicode/utf8"

	"jikai/engine/base/conf"
	"jikai/engine/base/diag"
	"jikai/engine/base/lazy"
)

// Limits of a variant.
const (
	MaxPowers    = 64
	MaxProvinces = 1000
	MaxBorders   = 64 // of one province, for one kind of unit or one coast
)

// A reader fills in a variant from its files, and checks it.
type reader struct {
	*Variant
	log     *diag.Log
	nations []*description // by Power
	spaces  []*description // by Province
}

func readVariant(v *Variant, files layers, log *diag.Log) {
	r := &reader{Variant: v, log: log}
	own := files[len(files)-1:]
	v.Name = own.text("name", v.ID)
	v.Designer = own.text("designer", "")
	v.Note = files.text("note", "")
	v.Impassable = files.all("impassable")
	v.FirstYear = files.number("first_year", 1901, 1, LastYear)

	r.readPowers(files.descriptions("powers", "power", MaxPowers))
	r.readProvinces(files.descriptions("provinces", "province", MaxProvinces))
	if v.PowerCount() == 0 || v.ProvinceCount() == 0 {
		log.Errorf(own[0].At(), "a variant needs [powers] and [provinces], or extends = \"standard\"")
	}
	v.Impassable = slices.DeleteFunc(v.Impassable, func(name string) bool { return v.names[fold(name)] != nil })
	r.readBorders()
	r.readSpecial(files.table("special"))
	r.readStart()
	r.readVictory(files.get("victory"))
}

var colorPattern = lazy.Compile(`^#[0-9a-f]{6}$`)

func (r *reader) readPowers(all []*description) {
	// The first of each list stands for Nobody.
	r.nations = append([]*description{nil}, all...)
	r.powers = make([]Nation, 1)
	owners := map[string]string{}
	for _, d := range all {
		name := strings.TrimSpace(d.key.Value)
		n := Nation{
			Name:            name,
			Adjective:       d.text("adjective", name),
			Aliases:         d.all("aliases"),
			Letter:          d.text("letter", ""),
			Color:           strings.ToLower(d.text("color", "")),
			Currency:        d.text("currency", ""),
			CurrencyAliases: d.all("currency_aliases"),
		}
		// An opening that suits the base may not suit this board, so it is not inherited.
		if orders := d.get("neutral_orders").Text(); orders.At.File == r.Sources[len(r.Sources)-1].Path {
			n.NeutralOrders = orders
		}
		if fold(name) == "" {
			r.log.Errorf(d.key.At, "a power's name needs a letter or a digit")
		}
		if n.Color != "" && !colorPattern.MatchString(n.Color) {
			d.get("color").Errorf("write a colour like \"#c04040\"")
		}
		if utf8.RuneCountInString(n.Letter) > 2 {
			d.get("letter").Errorf("a power's letter is one or two characters")
		}
		if n.Currency == "" {
			n.Currency = n.Adjective + " Crowns"
		}
		r.reserve(owners, d, "name", name, n.Adjective)
		r.reserve(owners, d, "name", n.Aliases...)
		r.reserve(owners, d, "currency", append([]string{n.Currency}, n.CurrencyAliases...)...)
		r.reserve(owners, d, "letter", n.Letter)
		r.powers = append(r.powers, n)
	}
	for p := range r.Powers() {
		if n := r.Nation(p); n.Letter == "" {
			n.Letter = r.freeLetter(n.Name, p)
		}
	}
}

// reserve notes in owners that some words mean d, and reports any that already means another power or province.
func (r *reader) reserve(owners map[string]string, d *description, noun string, words ...string) {
	for _, word := range words {
		key := noun + " " + fold(word)
		if owner, taken := owners[key]; taken && word != "" && owner != d.key.Value {
			r.log.Errorf(d.key.At, "%s and %s cannot share the %s %q", owner, d.key.Value, noun, word)
		}
		owners[key] = d.key.Value
	}
}

// freeLetter picks a power's initial, or its first two letters, or else its number.
func (r *reader) freeLetter(name string, p Power) string {
	runes := []rune(name)
	for n := 1; n <= min(2, len(runes)); n++ {
		letter := string(runes[:n])
		if !slices.ContainsFunc(r.powers, func(other Nation) bool { return strings.EqualFold(other.Letter, letter) }) {
			return letter
		}
	}
	return fmt.Sprint(int(p))
}

var codePattern = lazy.Compile(`^[a-z][a-z0-9]{1,7}$`)

func (r *reader) readProvinces(all []*description) {
	slices.SortFunc(all, func(a, b *description) int { return strings.Compare(fold(a.key.Value), fold(b.key.Value)) })
	// The first of each list stands for Nowhere.
	r.spaces = append([]*description{nil}, all...)
	r.provinces = make([]Space, 1)
	owners := map[string]string{}
	for _, d := range all {
		s := r.readSpace(d)
		r.reserve(owners, d, "name", s.Code, s.Abbreviation, s.Name)
		if s.Center && s.Home != Nobody {
			r.powers[s.Home].Homes = append(r.powers[s.Home].Homes, Province(len(r.provinces)))
		}
		r.provinces = append(r.provinces, s)
	}
	r.indexNames()
}

func (r *reader) readSpace(d *description) Space {
	s := Space{
		At:      d.key.At,
		Code:    strings.ToLower(d.key.Value),
		Aliases: d.all("aliases"),
		Center:  d.get("center").Bool(),
		Opens:   d.number("opens", 0, r.FirstYear, LastYear),
		Railway: d.get("railway").Bool(),
		Channel: d.get("channel").Bool(),
		Zone:    d.text("zone", ""),
	}
	s.unitTexts = [...]string{Army: "A " + s.Code, Fleet: "F " + s.Code}
	if codePattern.MatchString(s.Code) {
		s.Abbreviation = strings.ToUpper(s.Code[:1]) + s.Code[1:]
	} else {
		r.log.Errorf(s.At, "%q cannot be a province's code: use 2 to 8 plain letters or digits, starting with a letter", d.key.Value)
	}
	s.Abbreviation = d.text("abbreviation", s.Abbreviation)
	s.Name = d.text("name", s.Abbreviation)
	if home := d.get("home").Text(); home.Value != "" {
		var err error
		s.Home, err = r.ParsePower(home.Value)
		passes(r.log, home, err)
	}
	fleet := d.get("fleet")
	switch kind := conf.OneOf(d.get("kind"), "land", "land", "sea", "anchorage"); {
	case kind == "sea":
		s.Terrain = Sea
	case kind == "anchorage":
		s.Terrain = Anchorage
	case fleet.Kind() == conf.KindTable || len(codeList(fleet)) > 0:
		s.Terrain = Coastal
	}
	builds := d.get("builds_fleets")
	s.BuildsFleets = (!builds.Present() || builds.Bool()) && s.Terrain == Coastal
	ownable := s.Center || s.Home != Nobody
	carriesFastMoves := s.Railway || s.Channel
	if s.Terrain.Water() && (ownable || carriesFastMoves) {
		r.log.Errorf(s.At, "%s is a sea, so it cannot be a centre, a home, a railway or a channel", s.Name)
	}
	if s.Opens != 0 && !s.Center {
		d.get("opens").Errorf("%s opens as a centre, so it needs center = true", s.Name)
	}
	return s
}

func (r *reader) readStart() {
	taken := map[Province]bool{}
	for power := range r.Powers() {
		for _, item := range items(r.nations[power].get("units")) {
			u, err := r.ParseUnit(power, item.Value)
			if err == nil && taken[u.Province] {
				err = fmt.Errorf("two units start in %s", r.Space(u.Province).Name)
			}
			if passes(r.log, item, err) {
				taken[u.Province] = true
				r.powers[power].Start = append(r.powers[power].Start, u)
			}
		}
	}
}

func (r *reader) readVictory(value conf.Value) {
	t := layers{value.Table()}
	centers := 0
	for p := range r.Provinces() {
		if r.Space(p).Center {
			centers++
		}
	}
	goal := Victory{
		Centers: t.number("centers", 0, 1, MaxProvinces),
		Units:   t.number("units", 0, 1, MaxProvinces),
		Year:    t.number("year", 0, r.FirstYear, LastYear),
	}
	switch most := max(goal.Centers, goal.Units); {
	case goal.Centers > 0 && goal.Units > 0:
		value.Errorf("victory goes by centers or by units, not both")
	case most > centers:
		value.Errorf("victory needs %d, but the board has only %s", most, diag.Count(centers, "centre"))
	case most == 0:
		goal.Centers = centers/2 + 1
	}
	r.Victory = goal
}
