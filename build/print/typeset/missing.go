package typeset

import (
	"fmt"
	"slices"
	"strings"
	"unicode"

	"jikai/build/graphics/font"
	"jikai/engine/base/diag"
)

// missing gathers the characters that no font has.
type missing struct {
	near   diag.Place            // of the section being set, for words that have no place of their own
	placed map[diag.Place][]rune // by the line that they were typed on
	nearby map[diag.Place][]rune // by their section, for want of that
}

func newMissing(near diag.Place) *missing {
	return &missing{near: near, placed: map[diag.Place][]rune{}, nearby: map[diag.Place][]rune{}}
}

func (m *missing) add(characters []rune, at diag.Place) {
	switch {
	case len(characters) == 0:
	case at.File != "":
		m.placed[at] = append(m.placed[at], characters...)
	default:
		m.nearby[m.near] = append(m.nearby[m.near], characters...)
	}
}

// report warns once for each line. Words with no place, such as the contents, mostly repeat words
// that have one, so a character is reported by its section only if it has no line.
func (m *missing) report(log *diag.Log) {
	reported := map[rune]bool{}
	for at, characters := range m.placed {
		warnOfMissing(log, characters, at)
		for _, r := range characters {
			reported[r] = true
		}
	}
	for at, characters := range m.nearby {
		warnOfMissing(log, slices.DeleteFunc(characters, func(r rune) bool { return reported[r] }), at)
	}
}

// warnOfMissing gives one warning for the characters of one line.
func warnOfMissing(log *diag.Log, missing []rune, at diag.Place) {
	if len(missing) == 0 {
		return
	}
	const mostNamed = 5
	missing = slices.Compact(slices.Sorted(slices.Values(missing)))
	var names []string
	for _, r := range missing[:min(len(missing), mostNamed)] {
		if unicode.IsGraphic(r) {
			names = append(names, fmt.Sprintf("%c (%U)", r, r))
		} else {
			names = append(names, fmt.Sprintf("%U", r))
		}
	}
	list := strings.Join(names, ", ")
	if len(missing) > mostNamed {
		list += fmt.Sprintf(" or %d more", len(missing)-mostNamed)
	}
	log.Add(diag.Message{
		Severity: diag.Warning,
		At:       at,
		Mark:     string(missing[0]),
		Text:     fmt.Sprintf("no font has %s; the PDF shows %c instead", list, font.StandIn),
		Hint:     "spell it another way, or add a font under [families] in your theme",
	})
}
