package board

import (
	"cmp"
	"fmt"
	"slices"

	"jikai/engine/base/diag"
)

// An entry is a power's or a unit's name with a list, as written.
type entry struct {
	key   diag.Text
	items []string
	at    []diag.Place // of each item; nil in a snapshot, which comes from no file of the GM's
}

// item returns one of the items, with its place.
func (e entry) item(i int) diag.Text {
	if e.at == nil {
		return diag.Text{Value: e.items[i]}
	}
	return diag.Text{Value: e.items[i], At: e.at[i]}
}

// A draft is a position as written, in JSON or TOML. A nil list was left out.
type draft struct {
	units, dislodged, retreats, centers []entry
	offBoard, control, railways         []entry
	aboard, dislodgedAboard             map[string]int
	// partial leaves what base has for the powers that the lists do not name.
	partial bool
}

// A positionBuilder checks a draft as it sets up the position.
type positionBuilder struct {
	*Position
	log *diag.Log
}

// build returns base with the draft laid over it.
func (d draft) build(base *Position, phase Phase, log *diag.Log) *Position {
	p := positionBuilder{base.Clone(), log}
	p.Phase = phase
	p.placeUnits(d)
	p.placeDislodged(d)
	p.placeOffBoard(d.offBoard)
	if d.centers != nil {
		p.ChangeCenters(func() { p.giveCenters(d) })
	}
	p.eachProvince(d.control, func(power Power, province Province) error {
		if p.IsCenter(province) {
			return fmt.Errorf("%s is a supply centre; list it with the centres", p.Variant.Space(province).Name)
		}
		p.SetController(province, power)
		return nil
	})
	p.giveRailways(d.railways)
	return p.Position
}

// each calls use for every item of every power, and logs its errors against the item.
func (p positionBuilder) each(entries []entry, use func(Power, string) error) {
	for _, e := range entries {
		if power, err := p.Variant.ParsePower(e.key.Value); passes(p.log, e.key, err) {
			for i, item := range e.items {
				passes(p.log, e.item(i), use(power, item))
			}
		}
	}
}

func (p positionBuilder) eachUnit(entries []entry, aboard map[string]int, use func(Unit) error) {
	p.each(entries, func(power Power, text string) error {
		u, err := p.Variant.ParseUnit(power, text)
		if err != nil {
			return err
		}
		if !u.Laden() {
			return use(u)
		}
		if moves := aboard[p.Variant.UnitText(u, Codes)]; moves > 0 {
			u.Aboard = uint8(min(moves, p.Variant.Special.ArmyFleets.MovesAboard))
		}
		return use(u)
	})
}

func (p positionBuilder) eachProvince(entries []entry, use func(Power, Province) error) {
	var places []Location
	p.each(entries, func(power Power, text string) (err error) {
		places, err = p.Variant.appendLocations(places[:0], text)
		for _, at := range places {
			err = cmp.Or(err, use(power, at.Province))
		}
		return err
	})
}

// replaces returns a test for the powers whose old units or centres give way to entries.
func (p positionBuilder) replaces(entries []entry, partial bool) func(Power) bool {
	if !partial {
		return func(Power) bool { return entries != nil }
	}
	var named []Power
	for _, e := range entries {
		power, _ := p.Variant.ParsePower(e.key.Value)
		named = append(named, power)
	}
	return func(power Power) bool { return slices.Contains(named, power) }
}

func (p positionBuilder) placeUnits(d draft) {
	replaced := p.replaces(d.units, d.partial)
	for u := range p.Units() {
		if replaced(u.Power) {
			p.Clear(u.Province)
		}
	}
	p.eachUnit(d.units, d.aboard, func(u Unit) error {
		if other := p.UnitAt(u.Province); other.Exists() {
			return fmt.Errorf("two units are in %s: one is %s's", p.Variant.Space(u.Province).Name, p.Variant.Nation(other.Power).Name)
		}
		p.Place(u)
		return nil
	})
}

func (p positionBuilder) placeDislodged(d draft) {
	if d.dislodged != nil || p.Phase.Kind() != Retreats {
		p.Dislodged = nil
	}
	for i := range p.Dislodged {
		p.Dislodged[i].Options = p.vacant(p.Dislodged[i].Options)
	}
	p.eachUnit(d.dislodged, d.dislodgedAboard, func(u Unit) error {
		if p.Phase.Kind() != Retreats {
			return fmt.Errorf("no unit can be dislodged at the start of %s", p.Phase.Name())
		}
		if _, taken := p.DislodgedAt(u.Province); taken {
			return fmt.Errorf("two units are dislodged from %s", p.Variant.Space(u.Province).Name)
		}
		open := p.vacant(p.Variant.Neighbors(u.Kind, u.Location))
		p.Dislodged = append(p.Dislodged, Dislodged{u, p.Variant.RetreatOptions(u, open)})
		return nil
	})
	for _, e := range d.retreats {
		p.limitRetreats(e)
	}
	p.Dislodged = slices.DeleteFunc(p.Dislodged, func(d Dislodged) bool { return len(d.Options) == 0 })
	slices.SortFunc(p.Dislodged, func(a, b Dislodged) int { return cmp.Compare(a.Province, b.Province) })
}

func (p positionBuilder) vacant(places []Location) []Location {
	return slices.DeleteFunc(slices.Clone(places), func(at Location) bool { return p.UnitAt(at.Province).Exists() })
}

// limitRetreats sets the options of the dislodged unit that e names.
func (p positionBuilder) limitRetreats(e entry) {
	u, err := p.Variant.ParseUnit(Nobody, e.key.Value)
	i := slices.IndexFunc(p.Dislodged, func(d Dislodged) bool { return d.Province == u.Province })
	if err == nil && i < 0 {
		err = fmt.Errorf("%s has retreats, but is not dislodged", e.key.Value)
	}
	if !passes(p.log, e.key, err) {
		return
	}
	d := &p.Dislodged[i]
	open := p.vacant(p.Variant.Neighbors(d.Kind, d.Location))
	names := func(written, at Location) bool { return written == at || written == At(at.Province) }
	var listed []Location
	for n, item := range e.items {
		to, err := p.Variant.ParseLocation(item)
		if err == nil && !slices.ContainsFunc(open, func(at Location) bool { return names(to, at) }) {
			err = fmt.Errorf("%s cannot retreat to %s, which is not an empty neighbour", e.key.Value, item)
		}
		if passes(p.log, e.item(n), err) {
			listed = append(listed, to)
		}
	}
	d.Options = slices.DeleteFunc(open, func(at Location) bool {
		return !slices.ContainsFunc(listed, func(to Location) bool { return names(to, at) })
	})
}

func (p positionBuilder) placeOffBoard(entries []entry) {
	afterFallMoves := p.Phase.Stage >= FallRetreats
	if entries != nil || !afterFallMoves {
		p.OffBoard = nil
	}
	p.eachUnit(entries, nil, func(u Unit) error {
		twice := slices.ContainsFunc(p.OffBoard, func(other Unit) bool { return other.Province == u.Province })
		if !afterFallMoves || twice || !p.Variant.MayLeaveBoard(u) {
			return fmt.Errorf("%s cannot be Off the Board in %s", p.Variant.UnitText(u, Codes), p.Phase.Name())
		}
		p.OffBoard = append(p.OffBoard, u)
		return nil
	})
	p.OffBoard = slices.DeleteFunc(p.OffBoard, func(u Unit) bool { return p.UnitAt(u.Province).Exists() })
	slices.SortFunc(p.OffBoard, func(a, b Unit) int { return cmp.Compare(a.Province, b.Province) })
}

func (p positionBuilder) giveCenters(d draft) {
	replaced := p.replaces(d.centers, d.partial)
	p.holders = slices.Clone(p.holders) // once, where SetController would copy the list for each centre
	for province := range p.Variant.Provinces() {
		if p.IsCenter(province) && replaced(p.Owner(province)) {
			p.holders[province] = Nobody
		}
	}
	given := make([]Power, len(p.holders)) // by province
	p.eachProvince(d.centers, func(power Power, province Province) error {
		name := p.Variant.Space(province).Name
		if !p.IsCenter(province) {
			return fmt.Errorf("%s is not a supply centre in %s", name, p.Phase.Season())
		}
		if other := given[province]; other != Nobody && other != power {
			return fmt.Errorf("%s cannot belong to both %s and %s", name, p.Variant.Nation(other).Name, p.Variant.Nation(power).Name)
		}
		given[province] = power
		p.holders[province] = power
		return nil
	})
}

func (p positionBuilder) giveRailways(entries []entry) {
	p.eachProvince(entries, func(power Power, province Province) error {
		if s := p.Variant.Space(province); p.rails == nil || !s.Railway || s.Home == Nobody {
			return fmt.Errorf("%s is not a railway province of any homeland", s.Name)
		}
		p.setRailway(province, power)
		return nil
	})
}
