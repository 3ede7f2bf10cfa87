// Package generate makes the outlines of a variant's map from the seed strokes in its [map] table.
//
// A seed is a point or short line that the GM puts somewhere inside a province. For each sheet:
//
//  1. A view projects the earth onto a fine grid, and the real coasts divide it into land and water
//     (view.go, ground.go). An invented place has no coasts until its provinces have grown (invent.go).
//  2. Each province spreads from its seeds until it meets the others (grow.go).
//  3. The lines between differently owned cells are traced and smoothed into borders (trace.go).
//
// Then the neighbours are read back from the borders alone, and compared with the rules (neighbours.go,
// check.go). All that takes seconds, so "jikai map" does it once, and no build does.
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
	r := rulesOf(v)
	faults := log.Errors()
	cfg := readConfig(v, log)
	if log.Errors() == faults {
		cfg.fillDefaults(r, log)
	}
	if log.Errors() > faults {
		return nil
	}
	m, err := cfg.drawMap(r)
	if err != nil {
		log.Errorf(cfg.at, "cannot draw the map: %v", err)
		return nil
	}
	for _, fault := range r.check(m) {
		log.Add(diag.Message{Severity: diag.Warning, At: cfg.placeOf(fault), Text: fault.String(), Hint: fault.hint()})
	}
	for _, city := range cfg.cities {
		if _, province := m.Find(city.name.Value); province != nil && province.City == (outline.Point{}) {
			log.Warnf(city.name.At, "the city of %s is off the map, or far out at sea", city.name.Value)
		}
	}
	return m
}

// Check lists the ways in which outlines disagree with a variant's rules.
func Check(v *board.Variant, m *outline.Map) []Mismatch { return rulesOf(v).check(m) }

// readConfig reads the [map] tables of a variant and of those that it extends.
func readConfig(v *board.Variant, log *diag.Log) *config {
	var family []*board.Variant
	for next := v; next != nil; next = next.Base {
		family = append(family, next)
	}
	r := configReader{config: config{main: sheetConfig{projection: region}}}
	for _, member := range slices.Backward(family) {
		table := member.Map.WithLog(log)
		source := member.Sources[len(member.Sources)-1]
		if data, err := seeds.ReadFile("seeds/" + source.ID + ".toml"); err == nil && source.BuiltIn {
			table = conf.Parse(source.Path, data, log).Get("map")
		}
		r.at = diag.Place{File: source.Path}
		if table.Present() {
			r.read(table.Table())
		}
		r.dropUnknownProvinces(member, log)
	}
	return &r.config
}

// drawMap makes the outlines of every sheet.
func (cfg *config) drawMap(r *rules) (*outline.Map, error) {
	drafts := cfg.draftSheets(r)
	chooseUnitSheets(drafts)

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

// draftSheets grows the main sheet and the insets at the same time. The main sheet comes first in the result.
func (cfg *config) draftSheets(r *rules) []*draft {
	main := newView(cfg.main)
	drafts := make([]*draft, 1+len(cfg.insets))
	windows := make([]outline.Ring, len(cfg.insets))
	var running sync.WaitGroup
	for i, it := range cfg.insets {
		inset := newView(it.value)
		windows[i] = insetWindow(main, inset)
		running.Go(func() {
			d := newDraft(cfg, r, inset, nil)
			d.sheet.Title = it.name.Value
			d.sheet.Window = windows[i]
			drafts[1+i] = d
		})
	}
	drafts[0] = newDraft(cfg, r, main, windows)
	running.Wait()
	return drafts
}
