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
	keyStyle      = shape.Style{Face: shape.Regular, Size: 7 * pt, Color: ink}
	noteStyle     = shape.Style{Face: shape.Italic, Size: 7 * pt, Color: ink}
	samplePalette = palette{fill: 0x555a61, letter: frame.White, line: ink}
)

// An entry is one symbol in the key, and its meaning. Its sample is drawn round the origin.
type entry struct {
	width   frame.Length
	sample  []frame.Item
	meaning string
}

// A legend lays out a key. It grows downwards as rows are added.
type legend struct {
	frame.Frame
	x frame.Length // how much of the last row is used
}

func (l *legend) newRow(height frame.Length) {
	l.x = 0
	l.Size.H += height
}

// set adds entries on a new row, and on more if they need them.
func (l *legend) set(entries []entry) {
	for i, e := range entries {
		e.meaning = keyStyle.Shorten(e.meaning, l.Size.W-e.width-4*pt) // a zine's own may be of any length
		width := e.width + 3*pt + keyStyle.Width(e.meaning)
		if i == 0 || l.x+width > l.Size.W {
			l.newRow(keyRow)
		}
		y := l.Size.H - keyRow/2
		l.Add(frame.Group{At: shape.At(l.x+e.width/2+pt, y), Frame: &frame.Frame{Items: e.sample}},
			keyStyle.Text(shape.At(l.x+e.width+3*pt, y), frame.Start, e.meaning))
		l.x += width + 7*pt
	}
}

// note adds a paragraph.
func (l *legend) note(text string) {
	space := noteStyle.Width(" ")
	var line []string
	flush := func() {
		l.newRow(9 * pt)
		fitted := noteStyle.Shorten(strings.Join(line, " "), l.Size.W-pt)
		l.Add(noteStyle.Text(shape.At(pt, l.Size.H-4*pt), frame.Start, fitted))
		line = nil
	}
	l.x = 0
	for _, word := range strings.Fields(text) {
		width := noteStyle.Width(word) + space
		if line != nil && l.x+width > l.Size.W-4*pt {
			flush()
		}
		line = append(line, word)
		l.x += width
	}
	if line != nil {
		flush()
	}
}

// key explains the powers, and the symbols that this map uses.
func (d *drawing) key() *frame.Frame {
	l := &legend{Frame: frame.Frame{Size: frame.Size{W: d.size.W, H: 3 * pt}}}
	l.set(d.powerEntries())
	l.set(slices.Concat(d.unitEntries(), d.centreEntries(), d.orderEntries(), d.boardEntries()))
	l.note(d.unnamedZones())
	l.note(d.position.Variant.Note)
	l.Size.H += pt
	return &l.Frame
}

func (d *drawing) powerEntries() (entries []entry) {
	const width = 25 * pt
	for power := range d.position.Variant.Powers() {
		centres := len(d.position.Centers(power))
		hasUnit := slices.ContainsFunc(d.units, func(u placedUnit) bool { return u.Power == power })
		if centres == 0 && !hasUnit {
			continue
		}
		colors := d.palettes[power]
		sample := []frame.Item{shape.Edged(boxAt(frame.Point{}, width, 12*pt).outline(), colors.centre, landBorder, 300)}
		sample = append(sample, token{palette: colors, form: shield}.draw(shape.At(-6*pt, 0), keyZoom)...)
		sample = append(sample, centre(shape.At(6*pt, 0), fullSize, colors.initial)...)
		meaning := d.words.Say("map.power", "power", d.position.Variant.Nation(power).Name, "count", centres)
		entries = append(entries, entry{width, sample, meaning})
	}
	return entries
}

func (d *drawing) unitEntries() (entries []entry) {
	add := func(form silhouette, state unitState, meaning string) {
		used := func(u placedUnit) bool {
			if state == standing {
				return d.token(u.Unit, u.state).form == form
			}
			return u.state == state
		}
		if slices.ContainsFunc(d.units, used) {
			sample := token{samplePalette, form, state, d.words}.draw(frame.Point{}, keyZoom)
			entries = append(entries, entry{12 * pt, sample, meaning})
		}
	}
	add(shield, standing, d.words.Say("map.army"))
	add(ship, standing, d.words.Say("map.fleet"))
	add(troopship, standing, d.words.Say("map.army_fleet"))
	add(shield, built, d.words.Say("map.built"))
	add(shield, dislodged, d.words.Say("map.must_retreat"))
	add(shield, departed, d.words.Say("map.was_dislodged"))
	add(shield, lost, d.words.Say("map.disbanded"))
	add(shield, offBoard, d.words.Say("map.off_board"))
	return entries
}

func (d *drawing) centreEntries() []entry {
	entries := []entry{{8 * pt, centre(frame.Point{}, fullSize, ""), d.words.Say("map.centre")}}
	var years []string
	for p := range d.position.Variant.Provinces() {
		if opens := d.position.Variant.Space(p).Opens; opens != 0 && !d.position.IsCenter(p) {
			years = append(years, strconv.Itoa(opens))
		}
	}
	if years == nil {
		return entries
	}
	slices.Sort(years)
	meaning := d.words.Say("map.centre_from", "years", d.words.Or(slices.Compact(years)))
	return append(entries, entry{8 * pt, []frame.Item{centreToBe(frame.Point{}, fullSize)}, meaning})
}

func (d *drawing) orderEntries() (entries []entry) {
	add := func(kind lineKind, meaning string) {
		if slices.ContainsFunc(d.lines, func(line *orderLine) bool { return line.kind == kind }) {
			entries = append(entries, arrowEntry(arrow{kind: kind}, meaning))
		}
	}
	add(moving, d.words.Say("map.move"))
	add(fastMoving, d.words.Say("map.fast_move"))
	add(retreating, d.words.Say("map.retreat"))
	add(supportingHold, d.words.Say("map.support_hold"))
	add(supportingMove, d.words.Say("map.support_move"))
	add(convoying, d.words.Say("map.convoy"))
	if slices.ContainsFunc(d.lines, func(line *orderLine) bool { return line.failed }) {
		entries = append(entries, arrowEntry(arrow{kind: moving, failed: true}, d.words.Say("map.failed")))
	}
	return entries
}

// arrowEntry shows a short, straight, black arrow.
func arrowEntry(a arrow, meaning string) entry {
	a.track = shape.Bow(shape.At(-9*pt, 0), shape.At(8*pt, 0), 0)
	a.color = ink
	a.cross = 6 * pt
	var l layers
	l.draw(a, 90)
	return entry{19 * pt, append(l.lines, l.marks...), meaning}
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
	add := func(used bool, width frame.Length, meaning string, sample ...frame.Item) {
		if used {
			entries = append(entries, entry{width, sample, meaning})
		}
	}
	left, right := shape.At(-5*pt, 0), shape.At(5*pt, 0)
	add(crossings, 11*pt, d.words.Say("map.crossing"), crossing(shape.At(-2*pt, 0), shape.At(2*pt, 0)))
	add(rails, 11*pt, d.words.Say("map.railway"), railway(shape.Track{left, right})...)
	add(anchorages, 7*pt, d.words.Say("map.anchorage"), anchorage(frame.Point{}, fullSize))
	add(len(d.sheets) > 1, 11*pt, d.words.Say("map.inset"), insetWindow(boxAt(frame.Point{}, 10*pt, 7*pt).outline()))
	add(zones, 11*pt, d.words.Say("map.zone_border"), zoneBorder(shape.Line(left, right)))
	return entries
}

// unnamedZones returns a note that lists the ocean zones that have no room for their names, if any.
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
	return a.words.Say("map.unnamed_zones", "zones", zones)
}
