package words

import (
	"errors"
	"fmt"
	"maps"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"
)

// Limits on a phrase. Phrases go inside one another, so these also bound what they can build up.
const (
	MaxLength  = 600 // characters
	MaxRepeats = 2   // of one placeholder
)

// A Form is one wording of a phrase that depends on a number.
type Form string

const (
	Zero  Form = "zero"
	One   Form = "one"
	Other Form = "other" // every phrase has this one
)

// countName is the placeholder whose value chooses the form.
const countName = "count"

// A phrase is an entry of the catalogue.
type phrase struct {
	// other is the usual wording. A phrase that depends on a number may have special ones too.
	other   []piece
	special map[Form][]piece
	names   []string // the placeholders that it is given values for; only a built-in phrase has these
}

// A piece is some fixed text, or else a placeholder.
type piece struct {
	text string
	name string
}

// form returns the wording that suits the count among some values.
func (p phrase) form(values []any) []piece {
	if p.counts() {
		count, _ := lookUp(values, countName)
		if pieces, ok := p.special[Zero]; ok && count == 0 {
			return pieces
		}
		if pieces, ok := p.special[One]; ok && count == 1 {
			return pieces
		}
	}
	return p.other
}

// counts reports whether the phrase depends on a number.
func (p phrase) counts() bool { return len(p.special) > 0 }

// forms returns every wording.
func (p phrase) forms() map[Form][]piece {
	all := map[Form][]piece{Other: p.other}
	maps.Copy(all, p.special)
	return all
}

// value returns what a placeholder stands for. One with no value is left in sight.
func (p piece) value(values []any) any {
	if value, ok := lookUp(values, p.name); ok {
		return value
	}
	return "{" + p.name + "}"
}

func lookUp(values []any, name string) (value any, found bool) {
	for i := 0; i+1 < len(values); i += 2 {
		if given, _ := values[i].(string); given == name {
			return values[i+1], true
		}
	}
	return nil, false
}

// parse cuts a wording into pieces. "{name}" is a placeholder, and "{{" and "}}" are plain braces.
func parse(text string) (pieces []piece, err error) {
	if utf8.RuneCountInString(text) > MaxLength {
		return nil, fmt.Errorf("this is over the limit of %d characters", MaxLength)
	}
	if strings.ContainsFunc(text, unicode.IsControl) {
		return nil, errors.New("a phrase is one line, with no tabs or other control characters")
	}
	for text != "" {
		var next piece
		next, text, err = cutPiece(text)
		if err != nil {
			return nil, err
		}
		pieces = append(pieces, next)
	}
	return pieces, checkRepeats(pieces)
}

func cutPiece(text string) (first piece, rest string, err error) {
	switch {
	case strings.HasPrefix(text, "{{"), strings.HasPrefix(text, "}}"):
		return piece{text: text[:1]}, text[2:], nil
	case text[0] == '}':
		return piece{}, "", errors.New(`a "}" closes nothing; to print one, write "}}"`)
	case text[0] == '{':
		name, rest, closed := strings.Cut(text[1:], "}")
		name = strings.ToLower(strings.TrimSpace(name))
		if !closed || name == "" || strings.Contains(name, "{") {
			return piece{}, "", errors.New(`a "{" must start a placeholder, such as {name}; to print one, write "{{"`)
		}
		return piece{name: name}, rest, nil
	}
	end := strings.IndexAny(text, "{}")
	if end < 0 {
		end = len(text)
	}
	return piece{text: text[:end]}, text[end:], nil
}

func checkRepeats(pieces []piece) error {
	uses := map[string]int{}
	for _, p := range pieces {
		uses[p.name]++
		if p.name != "" && uses[p.name] > MaxRepeats {
			return fmt.Errorf("{%s} is used more than %d times", p.name, MaxRepeats)
		}
	}
	return nil
}

var doubleBraces = strings.NewReplacer("{", "{{", "}", "}}")

// spell is the inverse of parse.
func spell(pieces []piece) string {
	var text strings.Builder
	for _, p := range pieces {
		if p.name != "" {
			text.WriteString("{" + p.name + "}")
		}
		text.WriteString(doubleBraces.Replace(p.text))
	}
	return text.String()
}

// placeholders lists those that a phrase uses, in order of name. One with several forms uses the count.
func (p phrase) placeholders() (names []string) {
	if p.counts() {
		names = append(names, countName)
	}
	for _, pieces := range p.forms() {
		for _, piece := range pieces {
			if piece.name != "" {
				names = append(names, piece.name)
			}
		}
	}
	slices.Sort(names)
	return slices.Compact(names)
}
