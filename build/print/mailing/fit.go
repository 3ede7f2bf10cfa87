package mailing

import (
	"strings"

	"jikai/build/graphics/font"
	"jikai/build/graphics/frame"
	"jikai/engine/base/diag"
)

// SmallestType is the floor to which an address may shrink.
const SmallestType = 6 * frame.Pt

var (
	regular = frame.Face{Family: frame.Sans}
	bold    = frame.Face{Family: frame.Sans, Bold: true}
)

// A box is the room for an address.
type box struct {
	at      frame.Point
	size    frame.Size
	largest frame.Length // type
}

// leading is the height of a line of type.
func leading(size frame.Length) frame.Length { return size * 23 / 20 }

// baseline is how far below the top of its line the type stands.
func baseline(size frame.Length) frame.Length { return size * 9 / 10 }

// fit sets lines flush left in a box, as large as they will go. Nothing ever runs out of the box:
// a line that is too long for the smallest type is broken, and as a last resort cut.
func (b box) fit(lines []string, at diag.Place, whose string, log *diag.Log) []frame.Item {
	warnOfMissing(lines, at, log)
	if len(lines) == 0 {
		return nil
	}
	room := max(int(b.size.H/leading(SmallestType)), 1)
	set := wrapAll(lines, SmallestType, b.size.W)
	crowded := len(set) > len(lines) || len(set) > room
	if len(set) > room {
		set = wrapAll([]string{lines[0], strings.Join(lines[1:], ", ")}, SmallestType, b.size.W)
	}
	switch {
	case len(set) > room:
		set = set[:room]
		set[room-1] = wrap(regular, SmallestType, set[room-1], b.size.W-SmallestType)[0] + "…"
		log.Warnf(at, "%s is too long even in the smallest type, and is cut short; shorten it, or use a larger label", whose)
	case crowded:
		log.Warnf(at, "%s is too long even in the smallest type, so its lines are broken differently; shorten it, or use a larger label", whose)
	}
	if crowded {
		b.largest = SmallestType
	}
	return b.place(set)
}

func (b box) place(lines []string) (items []frame.Item) {
	size := max(min(b.largest, b.size.H*20/23/frame.Length(len(lines))), SmallestType)
	y := b.at.Y
	for _, line := range lines {
		items = append(items, frame.Text{At: frame.Point{X: b.at.X, Y: y + baseline(size)}, Face: regular, Size: shrunk(regular, size, line, b.size.W), Text: line})
		y += leading(size)
	}
	return items
}

// shrunk is the largest size, up to the one given, in which a line fits.
func shrunk(face frame.Face, size frame.Length, line string, width frame.Length) frame.Length {
	const step = frame.Pt / 4
	for size > SmallestType && font.Width(face, size, line) > width {
		size = max(size-step, SmallestType)
	}
	return size
}

func wrapAll(lines []string, size, width frame.Length) (wrapped []string) {
	for _, line := range lines {
		wrapped = append(wrapped, wrap(regular, size, line, width)...)
	}
	return wrapped
}

// wrap breaks text into at least one line, between words where it can.
func wrap(face frame.Face, size frame.Length, text string, width frame.Length) (lines []string) {
	fits := func(line string) bool { return font.Width(face, size, line) <= width }
	if text = strings.Join(strings.Fields(text), " "); fits(text) {
		return []string{text}
	}
	line := ""
	for _, r := range text {
		for line += string(r); !fits(line) && len(line) > len(string(r)); {
			cut := strings.LastIndexByte(line, ' ')
			if cut <= 0 {
				cut = len(line) - len(string(r))
			}
			lines, line = append(lines, line[:cut]), strings.TrimPrefix(line[cut:], " ")
		}
	}
	return append(lines, line)
}

func warnOfMissing(lines []string, at diag.Place, log *diag.Log) {
	if missing := font.Builtin.Missing(regular, strings.Join(strings.Fields(strings.Join(lines, " ")), " ")); len(missing) > 0 {
		log.Warnf(at, "no font has %q, so the mail shows %c instead; write the name and address in Latin, Greek or Cyrillic letters",
			string(missing), font.StandIn)
	}
}
