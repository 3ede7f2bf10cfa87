// Package generate makes the outlines of a variant's map from the seed strokes in its [map] table.
//
// It lays the real coasts on a fine grid, grows each province from its seeds until it meets the others,
// traces the borders, and compares them with the rules. That takes seconds, so it is done once, not in a build.
package generate

import (
	"embed"
	"slices"
	"sync"

	"jikai/build/maps/outline"
	"jikai/engine/base/conf"
	"jikai/engine/base/diag"
	"jikai/engine/diplomacy/board"
)

// seeds holds the [map] tables of the built-in variants, apart from their boards so that no build reads them.
//
//go:embed seeds
var seeds embed.FS

// Make returns a variant's outlines, without anchors, and logs a warning wherever they disagree with its rules.
// After a fault in a [map] table it returns nil.
func Make(v *board.Variant, log *diag.Log) *outline.Map {
	r, faults := rulesOf(v), log.Errors()
	p := readPlan(v, log)
	if log.Errors() == faults {
		p.complete(r, log)
	}
	if log.Errors() > faults {
		return nil
	}
	m, err := p.survey(r)
	if err != nil {
		log.Errorf(p.at, "cannot draw the map: %v", err)
		return nil
	}
	for _, fault := range r.check(m) {
		log.Add(diag.Message{Severity: diag.Warning, At: p.placeOf(fault), Text: fault.String(), Hint: fault.remedy()})
	}
	for _, city := range p.cities {
		if _, province := m.Find(city.name.Value); province != nil && province.City == (outline.Point{}) {
			log.Warnf(city.name.At, "the city of %s is off the map, or far out at sea", city.name.Value)
		}
	}
	return m
}

// Check lists the ways in which outlines disagree with a variant's rules.
func Check(v *board.Variant, m *outline.Map) []Mismatch { return rulesOf(v).check(m) }

// readPlan reads the [map] tables of a variant and of those that it extends.
func readPlan(v *board.Variant, log *diag.Log) *plan {
	var family []*board.Variant
	for next := v; next != nil; next = next.Base {
		family = append(family, next)
	}
	r := planReader{plan: plan{main: sheetPlan{projection: region}}}
	for _, member := range slices.Backward(family) {
		table, source := member.Map.WithLog(log), member.Sources[len(member.Sources)-1]
		if data, err := seeds.ReadFile("seeds/" + source.ID + ".toml"); err == nil && source.BuiltIn {
			table = conf.Parse(source.Path, data, log).Get("map")
		}
		r.at = diag.Place{File: source.Path}
		if table.Present() {
			r.read(table.Table())
		}
		r.keepKnown(member, log)
	}
	return &r.plan
}

// survey draws every sheet of a plan.
func (p *plan) survey(r *rules) (*outline.Map, error) {
	main := newView(p.main)
	drafts, windows := make([]*draft, 1+len(p.insets)), make([]outline.Ring, len(p.insets))
	var sheets sync.WaitGroup
	for i, it := range p.insets {
		inset := newView(it.value)
		windows[i] = window(main, inset)
		sheets.Go(func() {
			d := draw(p, r, inset, nil)
			d.sheet.Title, d.sheet.Window, drafts[1+i] = it.name.Value, windows[i], d
		})
	}
	drafts[0] = draw(p, r, main, windows)
	sheets.Wait()
	rankSheets(drafts)

	m := &outline.Map{Size: outline.Point{X: outline.Width}}
	for _, d := range drafts {
		r.nameCoasts(d.sheet.Borders)
		r.markZones(d.sheet.Borders)
		if err := d.sheet.Assemble(); err != nil {
			return nil, err
		}
		m.Sheets = append(m.Sheets, d.sheet)
		m.Size.Y = max(m.Size.Y, d.sheet.Frame.Max.Y)
	}
	touching := landBorders(m)
	for _, d := range drafts {
		d.markCrossings(touching)
	}
	return m, nil
}
