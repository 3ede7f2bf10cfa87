package markdown

import (
	"strings"
	"unicode"
	"unicode/utf8"

	"jikai/engine/base/lazy"
)

// elision matches what follows an apostrophe that stands for missing letters: '01, '80s, 'tis.
var elision = lazy.Compile(`^(?i:[0-9][0-9]s?|tis|twas|twere|twill|til|em|n|cause|bout)($|[^\pL\pN])`)

// longestElision is as many bytes as elision needs to see.
const longestElision = 12

// ligatures are the runs of hyphens and dots that stand for one character.
var ligatures = map[string]rune{"--": '–', "---": '—', "...": '…'}

// A punctuator remembers enough of a paragraph to tell which way a quotation mark faces.
type punctuator struct {
	previous    rune
	inQuotation bool // a double quotation mark is open
}

// punctuate turns a typewriter's quotes, dashes and dots into a printer's.
func punctuate(pieces []piece) {
	p := punctuator{previous: ' '}
	for i := range pieces {
		current := &pieces[i]
		if !current.verbatim && hasTypewriterMarks(current.Text) {
			nextPiece := ""
			if i+1 < len(pieces) {
				nextPiece = pieces[i+1].Text
			}
			current.Text = p.convert(current.Text, nextPiece)
		}
		if current.Text == "“" {
			p.inQuotation = true
		}
		if current.Text != "" {
			p.previous, _ = utf8.DecodeLastRuneInString(current.Text)
		}
	}
}

func hasTypewriterMarks(words string) bool {
	return strings.ContainsAny(words, `'"`) || strings.Contains(words, "--") || strings.Contains(words, "...")
}

// convert punctuates one piece. It needs the next piece to judge a mark at the very end.
func (p *punctuator) convert(words, nextPiece string) string {
	var b strings.Builder
	for words != "" {
		r, size := utf8.DecodeRuneInString(words)
		if strings.HasPrefix(words, "''") && !strings.HasPrefix(words, "'''") { // of three, the first closes an inner quotation
			r, size = '"', 2
		}
		after := words[size:]
		if after == "" {
			after = nextPiece
		}
		switch r {
		case '"':
			r = p.doubleQuote(after)
		case '\'':
			r = p.singleQuote(after)
		case '-', '.':
			rest := strings.TrimLeft(words, words[:1])
			size = len(words) - len(rest)
			isArrow := p.previous == '<' || strings.HasPrefix(rest, ">")
			if ligature, ok := ligatures[words[:size]]; ok && !isArrow {
				r = ligature
			} else {
				b.WriteString(words[1:size]) // all of the run but one, which is written below
			}
		}
		b.WriteRune(r)
		p.previous = r
		words = words[size:]
	}
	return b.String()
}

// opens reports whether a quotation mark opens, given the text after it.
func (p *punctuator) opens(after string) bool {
	next, size := utf8.DecodeRuneInString(after)
	wordFollows := size > 0 && !unicode.IsSpace(next) && !strings.ContainsRune(",;:!?)]", next)
	return wordFollows && isGapBeforeQuote(p.previous)
}

func (p *punctuator) doubleQuote(after string) rune {
	meansInches := unicode.IsDigit(p.previous) && !p.inQuotation
	p.inQuotation = p.opens(after)
	switch {
	case p.inQuotation:
		return '“'
	case meansInches:
		return '"'
	}
	return '”'
}

func (p *punctuator) singleQuote(after string) rune {
	if p.opens(after) && !elision.MatchString(after[:min(len(after), longestElision)]) {
		return '‘'
	}
	return '’'
}
