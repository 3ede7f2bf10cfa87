package font

import (
	"unicode"
	"unicode/utf8"

	"jikai/build/graphics/frame"
)

// StandIn is printed in place of a character that no font has.
const StandIn = '□'

// The ligatures that Shape may put in place of two letters.
const (
	LigatureFi = 'ﬁ'
	LigatureFl = 'ﬂ'
)

// A Glyph is a character in a font that has it. Its measures are in thousandths of an Em.
type Glyph struct {
	Font    *Font
	Rune    rune
	Kern    int // moves this glyph right, and all that follow
	Advance int
	Missing bool // Rune is the StandIn
}

// Width measures one line of text in a built-in face.
func Width(face frame.Face, size frame.Length, text string) frame.Length {
	return Builtin.Width(&frame.Text{Face: face, Size: size, Text: text})
}

// Width measures a run as a PDF draws it.
func (s *Set) Width(t *frame.Text) frame.Length {
	var glyphs, spaces, sum int64
	for g := range s.Shape(t) {
		glyphs++
		sum += int64(g.Kern + g.Advance)
		if g.Rune == ' ' {
			spaces++
		}
	}
	return frame.Length(sum*int64(t.Size)/Em + glyphs*int64(t.Tracking) + spaces*int64(t.Spacing))
}

// Shape yields the glyphs of a run. Nothing kerns with a space, so that the widths of words add up.
func (s *Set) Shape(t *frame.Text) func(yield func(Glyph) bool) {
	return func(yield func(Glyph) bool) {
		own := s.font(t.Face)
		var last Glyph
		for text := t.Text; text != ""; {
			r, size := next(t, own, text)
			text = text[size:]
			g := Glyph{Font: own, Rune: r}
			if m := own.metric(r); m.index != 0 && plain(r) {
				g.Advance = int(m.advance)
			} else if g = s.find(t.Face, r); g.Font == nil {
				continue
			}
			if g.Font == last.Font && g.Rune != ' ' && last.Rune != ' ' {
				g.Kern = g.Font.kern(last.Rune, g.Rune)
			}
			if last = g; !yield(g) {
				return
			}
		}
	}
}

// next returns the character to draw for the start of text, and how many bytes it stands for.
func next(t *frame.Text, f *Font, text string) (rune, int) {
	r, size := utf8.DecodeRuneInString(text)
	if t.Caps {
		return unicode.ToUpper(r), size
	}
	if r != 'f' || len(text) < 2 || t.Tracking > 0 {
		return r, size
	}
	ligature := LigatureFi
	if text[1] == 'l' {
		ligature = LigatureFl
	} else if text[1] != 'i' {
		return r, size
	}
	// On a typewriter every letter has a cell of its own.
	if !f.has(ligature) || f.metric('i').advance == f.metric('m').advance {
		return r, size
	}
	return ligature, 2
}

// plain is a quick test that passes most characters that are drawn as themselves.
func plain(r rune) bool { return ' ' <= r && r <= '~' || 0xae <= r && r < 0x300 }

// find returns the glyph for any character, or one with no Font if the character has no look of its own.
func (s *Set) find(face frame.Face, r rune) Glyph {
	switch {
	case r == '\t' || r == '\n' || r == '\r':
		r = ' '
	case unicode.In(r, unicode.Cf, unicode.Variation_Selector):
		return Glyph{}
	}
	if g, ok := s.search(face, r); ok && !unicode.IsControl(r) {
		return g
	}
	substitute := StandIn
	switch {
	case unicode.IsSpace(r):
		substitute = '\u00a0'
	case r == '\u2010' || r == '\u2011':
		substitute = '-'
	}
	g, _ := s.search(face, substitute)
	g.Missing = substitute == StandIn
	return g
}

func (s *Set) search(face frame.Face, r rune) (Glyph, bool) {
	f := s.font(face)
	for i := 0; !f.has(r); i++ {
		if i == len(s.fallback) {
			return Glyph{}, false
		}
		f = s.fallback[i].font(face)
	}
	return Glyph{Font: f, Rune: r, Advance: int(f.metric(r).advance)}, true
}

// Missing returns the characters of text that would print as the StandIn, each once.
func (s *Set) Missing(face frame.Face, text string) []rune {
	var missing []rune
	var seen map[rune]bool
	for _, r := range text {
		if ' ' <= r && r <= '~' || seen[r] || !s.find(face, r).Missing {
			continue
		}
		if seen == nil {
			seen = map[rune]bool{}
		}
		seen[r] = true
		missing = append(missing, r)
	}
	return missing
}
