package shape

import (
	"strings"

	"jikai/build/graphics/font"
	"jikai/build/graphics/frame"
)

// A Style is a way of lettering.
type Style struct {
	Face  frame.Face
	Size  frame.Length
	Color frame.Color
}

// The faces that drawings use.
var (
	Regular = frame.Face{Family: frame.Sans}
	Bold    = frame.Face{Family: frame.Sans, Bold: true}
	Italic  = frame.Face{Family: frame.Sans, Italic: true}
)

// Text sets words with the middle of their capitals level with at.
func (s Style) Text(at frame.Point, anchor frame.Anchor, words string) frame.Text {
	at.Y += s.Size * 35 / 100 // down to the baseline: capitals are about 0.7 of the size high
	return frame.Text{At: at, Anchor: anchor, Face: s.Face, Size: s.Size, Color: s.Color, Text: words}
}

// Width measures words.
func (s Style) Width(words string) frame.Length { return font.Width(s.Face, s.Size, words) }

// Shorten returns words, cut short with an ellipsis if they are wider than room.
func (s Style) Shorten(words string, room frame.Length) string {
	if s.Width(words) <= room {
		return words
	}
	fits := 0
	for end := range words {
		if s.Width(words[:end]+"…") > room {
			break
		}
		fits = end
	}
	return strings.TrimSpace(words[:fits]) + "…"
}
