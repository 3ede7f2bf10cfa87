package mailing

import (
	"strings"

	"jikai/build/graphics/font"
	"jikai/build/graphics/frame"
	"jikai/engine/base/diag"
	"jikai/engine/base/whitespace"
	"jikai/engine/postal/ledger"
)

// SmallestType is the floor to which an address may shrink.
const SmallestType = 6 * frame.Pt

// postalType is the smallest that the US Postal Service asks for in an address, so that its machines can read it.
const postalType = 8 * frame.Pt

var (
	regular = frame.Face{Family: frame.Sans}
	bold    = frame.Face{Family: frame.Sans, Bold: true}
)

// An addressBox is the room for an address.
type addressBox struct {
	at          frame.Point
	size        frame.Size
	largestType frame.Length
}

// linePercent is the height of a line, as a percentage of the size of its type.
const linePercent = 115

func lineHeight(size frame.Length) frame.Length { return size * linePercent / 100 }

// baseline is how far below the top of its line the type stands.
func baseline(size frame.Length) frame.Length { return size * 9 / 10 }

// fitReader sets a reader's name and address in the box.
func (b addressBox) fitReader(r ledger.Reader, log *diag.Log) []frame.Item {
	lines := append([]string{r.Name}, r.Address...)
	return b.fit(lines, r.At, r.Name+"'s address", log)
}

// fit sets lines flush left in the box, as large as they will go. Nothing ever runs out of the box.
// If the smallest type will not do, long lines are broken; then short ones are joined; and as a last
// resort the end is cut off. A warning calls the lines what, and points to where they were written.
func (b addressBox) fit(lines []string, at diag.Place, what string, log *diag.Log) []frame.Item {
	warnOfMissing(lines, at, log)
	if len(lines) == 0 {
		return nil
	}
	mostLines := max(int(b.size.H/lineHeight(SmallestType)), 1)
	set := wrapAll(lines, SmallestType, b.size.W)
	if len(set) == len(lines) && len(set) <= mostLines {
		items := b.place(set, b.largestType)
		warnOfSmallType(items, at, what, log)
		return items
	}
	if len(set) > mostLines {
		set = wrapAll([]string{lines[0], strings.Join(lines[1:], ", ")}, SmallestType, b.size.W)
	}
	outcome := "so its lines are broken differently"
	if len(set) > mostLines {
		outcome = "and is cut short"
		set = set[:mostLines]
		last := wrap(regular, SmallestType, set[mostLines-1], b.size.W-SmallestType)
		set[mostLines-1] = last[0] + "…"
	}
	log.Warnf(at, "%s is too long even in the smallest type, %s; shorten it, or use a larger label", what, outcome)
	return b.place(set, SmallestType)
}

// place sets lines in the largest type that the box's height allows. A long line is smaller than the rest.
func (b addressBox) place(lines []string, largest frame.Length) (items []frame.Item) {
	fillsHeight := b.size.H * 100 / linePercent / frame.Length(len(lines))
	size := max(min(largest, fillsHeight), SmallestType)
	y := b.at.Y
	for _, line := range lines {
		items = append(items, frame.Text{
			At:   frame.Point{X: b.at.X, Y: y + baseline(size)},
			Face: regular,
			Size: sizeToFit(regular, size, line, b.size.W),
			Text: line,
		})
		y += lineHeight(size)
	}
	return items
}

// sizeToFit is the largest size, up to the one given, in which a line fits.
func sizeToFit(face frame.Face, size frame.Length, line string, width frame.Length) frame.Length {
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
	text = whitespace.Collapse(text)
	if fits(text) {
		return []string{text}
	}
	line := ""
	for _, r := range text {
		letter := string(r)
		line += letter
		for !fits(line) && len(line) > len(letter) {
			cut := strings.LastIndexByte(line, ' ')
			if cut <= 0 {
				cut = len(line) - len(letter)
			}
			lines = append(lines, line[:cut])
			line = strings.TrimPrefix(line[cut:], " ")
		}
	}
	return append(lines, line)
}

func warnOfSmallType(lines []frame.Item, at diag.Place, what string, log *diag.Log) {
	smallest := postalType
	for _, line := range lines {
		smallest = min(smallest, line.(frame.Text).Size)
	}
	if smallest < postalType {
		tenths := smallest * 10 / frame.Pt
		log.Warnf(at, "%s is set in %d.%d-point type, and the US Postal Service asks for at least %d; shorten it, or use a larger label",
			what, tenths/10, tenths%10, postalType/frame.Pt)
	}
}

func warnOfMissing(lines []string, at diag.Place, log *diag.Log) {
	missing := font.Builtin.Missing(regular, whitespace.Collapse(strings.Join(lines, " ")))
	if len(missing) > 0 {
		log.Warnf(at, "no font has %q, so the mail shows %c instead; write the name and address in Latin, Greek or Cyrillic letters",
			string(missing), font.StandIn)
	}
}
