package takeover

import (
	"fmt"
	"maps"
	"slices"
	"strings"

	"jikai/build/gm/textfile"
	"jikai/engine/base/conf"
	"jikai/engine/diplomacy/board"
	"jikai/engine/diplomacy/game"
)

// A page is a file to which lines of TOML are being added.
type page struct{ *textfile.File }

func newPage(f *textfile.File) *page { return &page{f} }

// line adds TOML. Any text in it must be quoted already.
func (p *page) line(format string, args ...any) {
	p.AddText(strings.ReplaceAll(fmt.Sprintf(format, args...), "\n", p.Newline) + p.Newline)
}

func (p *page) key(name string) string {
	if conf.Key(name) == name {
		return name
	}
	return p.Quote(name)
}

func (p *page) text(key, value string) { p.line("%s = %s", p.key(key), p.Quote(value)) }

// list writes a list, on several lines if it is long. The key must be quoted already.
func (p *page) list(key string, items []string) {
	const width = 110
	line := key + " = ["
	for i, item := range items {
		quoted := p.Quote(item)
		switch {
		case i == 0:
		case len(line)+len(quoted) > width:
			p.line("%s,", line)
			line = "  "
		default:
			line += ", "
		}
		line += quoted
	}
	p.line("%s]", line)
}

// position writes a board, with a prefix before each key. If it is to amend another, it gives the
// units of only those powers that differ.
func (p *page) position(prefix string, position, amended *board.Position) {
	v, s := position.Variant, position.Snapshot()
	write := func(key, owner string, items []string, name func(string) string) {
		names := make([]string, len(items))
		for i, item := range items {
			names[i] = name(item)
		}
		p.list(prefix+key+"."+p.key(owner), names)
	}
	unit := func(text string) string { return game.UnitName(nil, v, text) }
	place := func(code string) string { return game.PlaceName(nil, v, code) }
	all := func(key string, lists map[string][]string, name func(string) string) {
		for _, owner := range slices.Sorted(maps.Keys(lists)) {
			write(key, owner, lists[owner], name)
		}
	}

	for power := range v.Powers() {
		if amended == nil || !slices.Equal(position.UnitsOf(power), amended.UnitsOf(power)) {
			write("units", v.Nation(power).Name, s.Units[v.Nation(power).Name], unit)
		}
	}
	// While Fall retreats are pending, printed centres would be taken for a forecast.
	isForecast := position.Phase.Stage == board.FallRetreats && len(position.Dislodged) > 0
	mayDiffer := amended != nil && (position.Counted() || !sameOwners(position, amended))
	if amended == nil || mayDiffer && !isForecast {
		for _, power := range v.PowerNames() {
			write("centers", power, s.Centers[power], place)
		}
	}
	all("dislodged", s.Dislodged, unit)
	all("retreats", s.Retreats, place)
	if amended != nil && len(s.Dislodged) == 0 && len(amended.Dislodged) > 0 {
		p.line("%sdislodged = {}", prefix)
	}
	if amended == nil {
		all("off_board", s.OffBoard, unit)
		all("control", s.Control, place)
		all("railways", s.Railways, place)
	}
}

func sameOwners(p, q *board.Position) bool {
	return maps.EqualFunc(p.Snapshot().Centers, q.Snapshot().Centers, slices.Equal)
}
