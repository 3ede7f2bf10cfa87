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
	Missing bool   // Rune is the StandIn
	Emoji   string // as it was typed, if the glyph is one; Rune then means nothing outside its Font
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
	natural := sum * int64(t.Size) / Em
	added := glyphs*int64(t.Tracking) + spaces*int64(t.Spacing)
	return frame.Length(natural + added)
}

// Shape yields the glyphs of a run. Nothing kerns with a space, so that the widths of words add up.
func (s *Set) Shape(t *frame.Text) func(yield func(Glyph) bool) {
	return func(yield func(Glyph) bool) {
		own := s.font(t.Face)
		var last Glyph
		for text := t.Text; text != ""; {
			r, size := nextCharacter(t, own, text)
			g := Glyph{Font: own, Rune: r}
			if m := own.metric(r); m.index != 0 && isOrdinary(r) && !marksEmoji(text[size:]) {
				g.Advance = int(m.advance)
			} else {
				g = s.glyphOrEmoji(t.Face, r, text)
			}
			text = text[max(size, len(g.Emoji)):]
			if g.Font == nil {
				continue
			}
			if g.Font == last.Font && g.Rune != ' ' && last.Rune != ' ' {
				g.Kern = g.Font.kern(last.Rune, g.Rune)
			}
			last = g
			if !yield(g) {
				return
			}
		}
	}
}

// nextCharacter returns the character to draw for the start of text, and how many bytes it stands for.
func nextCharacter(t *frame.Text, f *Font, text string) (rune, int) {
	r, size := utf8.DecodeRuneInString(text)
	if t.Caps {
		return unicode.ToUpper(r), size
	}
	if r != 'f' || len(text) < 2 || t.Tracking > 0 {
		return r, size
	}
	var ligature rune
	switch text[1] {
	case 'i':
		ligature = LigatureFi
	case 'l':
		ligature = LigatureFl
	default:
		return r, size
	}
	if !f.has(ligature) || f.isMonospaced() { // on a typewriter every letter has a cell of its own
		return r, size
	}
	return ligature, 2
}

func (f *Font) isMonospaced() bool { return f.metric('i').advance == f.metric('m').advance }

func isPrintableASCII(r rune) bool { return ' ' <= r && r <= '~' }

// isOrdinary is a quick test that passes most of the characters that are simply drawn as themselves:
// ASCII, and the Latin letters between the soft hyphen and the combining accents.
func isOrdinary(r rune) bool { return isPrintableASCII(r) || ('®' <= r && r < 0x300) }

// glyphOrEmoji returns the glyph for r, which stands for the start of text.
// A sign that the face has, such as a heart, is drawn in the face unless it is marked as an emoji.
func (s *Set) glyphOrEmoji(face frame.Face, r rune, text string) Glyph {
	g := s.glyph(face, r)
	_, size := utf8.DecodeRuneInString(text)
	isVisible := g.Font != nil && !unicode.IsControl(r)
	if isVisible && (g.Missing || marksEmoji(text[size:])) {
		if picture := emoji().glyph(text); picture.Font != nil {
			return picture
		}
	}
	return g
}

// glyph returns the glyph for any character but an emoji, or one with no Font if the character is invisible.
func (s *Set) glyph(face frame.Face, r rune) Glyph {
	switch {
	case r == '\t' || r == '\n' || r == '\r':
		r = ' '
	case unicode.In(r, unicode.Cf, unicode.Variation_Selector):
		return Glyph{}
	}
	if g, ok := s.search(face, r); ok && !unicode.IsControl(r) {
		return g
	}
	const noBreakSpace, hyphen, noBreakHyphen = '\u00a0', '\u2010', '\u2011'
	substitute := StandIn
	switch {
	case unicode.IsSpace(r):
		substitute = noBreakSpace
	case r == hyphen || r == noBreakHyphen:
		substitute = '-'
	}
	g, _ := s.search(face, substitute)
	g.Missing = substitute == StandIn
	return g
}

// search looks for a character in the face's own font, and then in each fallback family.
func (s *Set) search(face frame.Face, r rune) (Glyph, bool) {
	if f := s.font(face); f.has(r) {
		return f.glyph(r), true
	}
	for _, family := range s.fallback {
		if f := family.font(face); f.has(r) {
			return f.glyph(r), true
		}
	}
	return Glyph{}, false
}

func (f *Font) glyph(r rune) Glyph { return Glyph{Font: f, Rune: r, Advance: int(f.metric(r).advance)} }

// Missing returns the characters of text that would print as the StandIn, each once.
func (s *Set) Missing(face frame.Face, text string) []rune {
	var missing []rune
	var seen map[rune]bool
	for _, r := range text {
		if isPrintableASCII(r) || seen[r] || !s.glyphOrEmoji(face, r, string(r)).Missing {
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
