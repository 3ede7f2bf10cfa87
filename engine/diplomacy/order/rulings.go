package order

import (
	"fmt"
	"slices"
	"strings"

	"jikai/engine/base/diag"
	"jikai/engine/diplomacy/board"
)

// applyRulings puts the GM's readings in place of the words that they rule on. The new tokens keep
// the old words' span, so that the order is still printed as it was written.
func (p *parser) applyRulings(l Letter) {
	n := len(l.ReadAs) + len(l.AsWritten)
	if n == 0 {
		return
	}
	if n > MaxRulings {
		p.fault(Span{}, "", "a set may have at most %d rulings", MaxRulings)
		return
	}
	index := newTokenIndex(p.tokens)
	for _, written := range l.AsWritten {
		for _, run := range p.find(index, written, "as_written") {
			for i := run.from; i < run.to; i++ {
				p.tokens[i].literal = true
			}
		}
	}
	// Where rulings overlap, the longer stands.
	rulings := slices.Clone(l.ReadAs)
	slices.SortStableFunc(rulings, func(a, b Ruling) int { return len(b.Written.Value) - len(a.Written.Value) })
	replaced := make([]bool, len(p.tokens))
	meanings := map[int][]token{} // by the first token that each replaces
	added := 0
	for _, r := range rulings {
		meant := p.phraseTokens(r.Meant.Value)
		for _, run := range p.find(index, r.Written, "read_as") {
			if slices.Contains(replaced[run.from:run.to], true) {
				continue
			}
			added += len(meant)
			if added > MaxLetter {
				p.fault(Span{}, "", "read_as makes this set of orders longer than the limit of %d KB", MaxLetter>>10)
				return
			}
			meanings[run.from] = p.placeRuling(meant, run)
			first := p.tokens[run.from].Span
			p.Struck = append(p.Struck, Span{first.Start, p.tokens[run.to-1].End, first.Line})
			for i := run.from; i < run.to; i++ {
				replaced[i] = true
			}
		}
	}
	var toks []token
	for i, t := range p.tokens {
		toks = append(toks, meanings[i]...)
		if !replaced[i] {
			toks = append(toks, t)
		}
	}
	p.tokens = toks
}

// A run is a stretch of tokens.
type run struct{ from, to int }

// placeRuling returns meant's tokens, placed where a run was written. Of a run over several lines,
// only the first line is ever printed.
func (p *parser) placeRuling(meant []token, r run) []token {
	span := p.tokens[r.from].Span
	for i := r.from; i < r.to && p.tokens[i].shape != endOfLine; i++ {
		span.End = p.tokens[i].End
	}
	toks := slices.Clone(meant)
	for i := range toks {
		toks[i].Span, toks[i].ruled = span, true
		if toks[i].shape == endOfLine {
			toks[i].shape = semicolon
		}
	}
	return toks
}

func (p *parser) phraseTokens(text string) []token {
	toks := p.tokenize(nil, strings.TrimSpace(text))
	return toks[:len(toks)-1]
}

// A tokenIndex is tokens as one string, in which spacing, line breaks, letter case and the sort of dash are lost.
type tokenIndex struct {
	text   string
	starts []int // in text
	tokens []int // which token is at each start
}

func newTokenIndex(tokens []token) (index tokenIndex) {
	var b strings.Builder
	for i, t := range tokens {
		if t.shape == endOfLine {
			continue
		}
		index.starts = append(index.starts, b.Len())
		index.tokens = append(index.tokens, i)
		b.WriteByte(' ')
		if t.shape == dash {
			t.text = "-"
		}
		b.WriteString(t.text)
	}
	index.text = b.String() + " "
	return index
}

// find returns where written occurs. If it stands anywhere at the start of a clause, it means that,
// and not the same words inside another unit's support.
func (p *parser) find(index tokenIndex, written diag.Text, key string) []run {
	wanted := p.phraseTokens(written.Value)
	sought := newTokenIndex(wanted)
	needle := sought.text
	var all, whole []run
	for offset := 0; len(sought.tokens) > 0; offset += len(needle) - 1 {
		n := strings.Index(index.text[offset:], needle)
		if n < 0 {
			break
		}
		offset += n
		first, _ := slices.BinarySearch(index.starts, offset)
		i := index.tokens[first]
		found := run{i, index.tokens[first+len(sought.tokens)-1] + 1}
		all = append(all, found)
		if i == 0 || !p.tokens[i-1].is(word, closing) || p.tokens[i-1].role >= wordThen {
			whole = append(whole, found)
		}
	}
	if all == nil {
		p.Messages = append(p.Messages, diag.Message{
			Severity: diag.Warning,
			At:       written.At,
			Mark:     written.Value,
			Text:     fmt.Sprintf("%s names %q, which is not in these orders%s", key, written.Value, p.nearestClause(written.Value)),
		})
	}
	if whole != nil && wanted[0].role.letter() != board.NoKind {
		return whole
	}
	return all
}

func (p *parser) nearestClause(written string) string {
	const mostCompared = 200
	var clauses []string
	for clause := range strings.FieldsFuncSeq(p.Text.Value, func(r rune) bool { return r == '\n' || r == ',' || r == ';' }) {
		clause = strings.TrimSpace(clause)
		if len(clause) <= 2*longestWord {
			clauses = append(clauses, clause)
		}
		if len(clauses) == mostCompared {
			break
		}
	}
	if near, ok := diag.Nearest(written, clauses); ok {
		return fmt.Sprintf("; did you mean %q?", near)
	}
	return ""
}
