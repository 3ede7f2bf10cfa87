package markdown

import (
	"regexp"
	"strings"
	"unicode"
	"unicode/utf8"
)

// elision matches what follows an apostrophe that stands for missing letters: '01, '80s, 'tis.
var elision = regexp.MustCompile(`^(?i:[0-9][0-9]s?|tis|twas|twere|twill|til|em|n|cause|bout)($|[^\pL\pN])`)

// A typist remembers enough of a paragraph to tell which way a quotation mark faces.
type typist struct {
	before rune
	double bool // a quotation is open
}

// punctuate turns a typewriter's quotes, dashes and dots into a printer's.
func punctuate(pieces []piece) {
	t := typist{before: ' '}
	for i := range pieces {
		p := &pieces[i]
		if !p.verbatim && (strings.ContainsAny(p.Text, `'"`) || strings.Contains(p.Text, "--") || strings.Contains(p.Text, "...")) {
			next := ""
			if i+1 < len(pieces) {
				next = pieces[i+1].Text
			}
			p.Text = t.retype(p.Text, next)
		}
		if p.Text != "" {
			t.before, _ = utf8.DecodeLastRuneInString(p.Text)
		}
	}
}

func (t *typist) retype(words, next string) string {
	var b strings.Builder
	for words != "" {
		r, size := utf8.DecodeRuneInString(words)
		after := words[size:]
		if after == "" {
			after = next
		}
		switch r {
		case '"':
			r = t.doubleQuote(after)
		case '\'':
			r = t.singleQuote(after)
		case '-', '.':
			run := words[:len(words)-len(strings.TrimLeft(words, words[:1]))]
			size = len(run)
			if r = ligatures[run]; r == 0 || t.before == '<' || strings.HasPrefix(words[size:], ">") { // or an arrow
				b.WriteString(run[1:])
				r = rune(run[0])
			}
		}
		b.WriteRune(r)
		t.before, words = r, words[size:]
	}
	return b.String()
}

var ligatures = map[string]rune{"--": '–', "---": '—', "...": '…'}

func (t *typist) opens(after string) bool {
	next, size := utf8.DecodeRuneInString(after)
	return size > 0 && !unicode.IsSpace(next) && !strings.ContainsRune(",;:!?)]", next) &&
		(unicode.IsSpace(t.before) || strings.ContainsRune("([{“‘-–—/", t.before))
}

func (t *typist) doubleQuote(after string) rune {
	inches := unicode.IsDigit(t.before) && !t.double
	switch t.double = t.opens(after); {
	case t.double:
		return '“'
	case inches:
		return '"'
	}
	return '”'
}

func (t *typist) singleQuote(after string) rune {
	if t.opens(after) && !elision.MatchString(after[:min(len(after), 12)]) {
		return '‘'
	}
	return '’'
}
