package draw

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"jikai/build/graphics/frame"
	"jikai/build/graphics/shape"
	"jikai/build/maps/outline"
	"jikai/engine/diplomacy/board"
)

const (
	keyRow       = 14 * pt
	keyZoom zoom = 80
)

var (
	keyStyle  = shape.Style{Face: shape.Regular, Size: 7 * pt, Color: ink}
	noteStyle = shape.Style{Face: shape.Italic, Size: 7 * pt, Color: ink}
	anyone    = livery{fill: 0x555a61, letter: frame.White, line: ink}
)

// An entry is one line of the key. Its sample is drawn round the origin.
type entry struct {
	width  frame.Length
	sample []frame.Item
	words  string
}

// A legend sets entries in rows.
type legend struct {
	frame.Frame
	x frame.Length
}

func (l *legend) newRow(height frame.Length) { l.x, l.Size.H = 0, l.Size.H+height }

func (l *legend) set(entries []entry) {
	for i, e := range entries {
		width := e.width + 3*pt + keyStyle.Width(e.words)
		if i == 0 || l.x+width > l.Size.W {
			l.newRow(keyRow)
		}
		y := l.Size.H - keyRow/2
		l.Add(frame.Group{At: shape.At(l.x+e.width/2+pt, y), Frame: &frame.Frame{Items: e.sample}},
			keyStyle.Text(shape.At(l.x+e.width+3*pt, y), frame.Start, e.words))
		l.x += width + 7*pt
	}
}

func (l *legend) note(text string) {
	space := noteStyle.Width(" ")
	var line []string
	flush := func() {
		l.newRow(9 * pt)
		l.Add(noteStyle.Text(shape.At(pt, l.Size.H-4*pt), frame.Start, noteStyle.Shorten(strings.Join(line, " "), l.Size.W-pt)))
		line = nil
	}
	l.x = 0
	for _, word := range strings.Fields(text) {
		width := noteStyle.Width(word) + space
		if line != nil && l.x+width > l.Size.W-4*pt {
			flush()
		}
		line, l.x = append(line, word), l.x+width
	}
	if line != nil {
		flush()
	}
}

// key explains the powers, and the symbols that this map uses.
func (d *drawing) key() *frame.Frame {
	l := &legend{Frame: frame.Frame{Size: frame.Size{W: d.size.W, H: 3 * pt}}}
	l.set(d.powerEntries())
	l.set(slices.Concat(d.unitEntries(), d.centreEntries(), d.trailEntries(), d.boardEntries()))
	l.note(d.unnamedZones())
	l.note(d.position.Variant.Note)
	l.Size.H += pt
	return &l.Frame
}

func (d *drawing) powerEntries() (entries []entry) {
	for power := range d.position.Variant.Powers() {
		centres := len(d.position.Centers(power))
		if centres == 0 && !slices.ContainsFunc(d.stands, func(s stand) bool { return s.Power == power }) {
			continue
		}
		l := d.liveries[power]
		sample := []frame.Item{shape.Edged(boxAt(frame.Point{}, 25*pt, 12*pt).outline(), l.centre, landBorder, 300)}
		sample = append(sample, token{l, shield, standing}.draw(shape.At(-6*pt, 0), keyZoom)...)
		sample = append(sample, centre(shape.At(6*pt, 0), fullSize, l.initial)...)
		entries = append(entries, entry{25 * pt, sample, fmt.Sprintf("%s %d", d.position.Variant.Nation(power).Name, centres)})
	}
	return entries
}

func (d *drawing) unitEntries() (entries []entry) {
	for _, e := range []struct {
		form  form
		state state
		words string
	}{
		{shield, standing, "Army"}, {ship, standing, "Fleet"}, {troopship, standing, "Army/Fleet"},
		{shield, built, "Built"}, {shield, dislodged, "Must retreat"}, {shield, departed, "Was dislodged"},
		{shield, lost, "Disbanded"}, {shield, offBoard, "Off the Board"},
	} {
		used := func(s stand) bool {
			if e.state == standing {
				return d.token(s.Unit, s.state).form == e.form
			}
			return s.state == e.state
		}
		if slices.ContainsFunc(d.stands, used) {
			entries = append(entries, entry{12 * pt, token{anyone, e.form, e.state}.draw(frame.Point{}, keyZoom), e.words})
		}
	}
	return entries
}

func (d *drawing) centreEntries() []entry {
	entries := []entry{{8 * pt, centre(frame.Point{}, fullSize, ""), "Supply centre"}}
	var years []string
	for p := range d.position.Variant.Provinces() {
		if opens := d.position.Variant.Space(p).Opens; opens != 0 && !d.position.IsCenter(p) {
			years = append(years, strconv.Itoa(opens))
		}
	}
	if slices.Sort(years); years != nil {
		words := "Centre from Winter " + strings.Join(slices.Compact(years), " or ")
		entries = append(entries, entry{8 * pt, []frame.Item{centreToBe(frame.Point{}, fullSize)}, words})
	}
	return entries
}

func (d *drawing) trailEntries() (entries []entry) {
	add := func(how stroke, failed bool, words string) {
		var l layers
		l.draw(arrow{stroke: how, track: shape.Bow(shape.At(-9*pt, 0), shape.At(8*pt, 0), 0), color: ink, failed: failed, cross: 6 * pt}, 90)
		entries = append(entries, entry{19 * pt, append(l.lines, l.marks...), words})
	}
	for how, words := range []string{
		moving: "Move", fastMoving: "Fast Move", retreating: "Retreat",
		supportingMove: "Support", supportingHold: "Support to hold", convoying: "Convoy",
	} {
		if slices.ContainsFunc(d.trails, func(t *trail) bool { return t.stroke == stroke(how) }) {
			add(stroke(how), false, words)
		}
	}
	if slices.ContainsFunc(d.trails, func(t *trail) bool { return t.failed }) {
		add(moving, true, "Failed")
	}
	return entries
}

func (d *drawing) boardEntries() (entries []entry) {
	var rails, anchorages, zones, crossings bool
	for _, s := range d.sheets {
		crossings = crossings || len(s.Crossings) > 0
		zones = zones || slices.ContainsFunc(s.Borders, func(b outline.Border) bool { return b.Zone })
		for _, p := range s.Provinces {
			rails = rails || d.onRailway(d.provinces[p.Code])
			anchorages = anchorages || d.space(p.Code).Terrain == board.Anchorage
		}
	}
	add := func(used bool, width frame.Length, words string, sample ...frame.Item) {
		if used {
			entries = append(entries, entry{width, sample, words})
		}
	}
	left, right := shape.At(-5*pt, 0), shape.At(5*pt, 0)
	add(crossings, 11*pt, "Crossing", crossing(shape.At(-2*pt, 0), shape.At(2*pt, 0)))
	add(rails, 11*pt, "Railway", railway(shape.Track{left, right})...)
	add(anchorages, 7*pt, "Anchorage", anchorage(frame.Point{}, fullSize))
	add(len(d.sheets) > 1, 11*pt, "Enlarged in an inset", window(boxAt(frame.Point{}, 10*pt, 7*pt).outline()))
	add(zones, 11*pt, "Ocean zone border", zoneBorder(shape.Line(left, right)))
	return entries
}

// unnamedZones tells the ocean zones that have no room for their names.
func (a *Atlas) unnamedZones() string {
	var zones []string
	for _, s := range a.sheets {
		for _, n := range a.zoneNames(s) {
			if !slices.ContainsFunc(s.names, func(set name) bool { return set.zone == n.zone }) {
				zones = append(zones, fmt.Sprintf("%s (%s)", n.zone, strings.ToUpper(a.space(n.province.Code).Abbreviation)))
			}
		}
	}
	if zones == nil {
		return ""
	}
	return "Ocean zones not named above, with their anchorages: " + strings.Join(zones, ", ") + "."
}
