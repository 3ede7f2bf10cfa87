package markdown

import (
	"slices"
	"strings"
	"unicode"

	"jikai/build/document/doc"
)

// joinPieces makes spans of pieces: one for each style and source line, with no doubled spaces.
func joinPieces(pieces []piece) doc.Text {
	var words doc.Text
	var span strings.Builder
	afterSpace := true
	for i, p := range pieces {
		if p.Note != nil {
			words = append(words, p.Span)
			afterSpace = false
			continue
		}
		keepsSpaces := p.Style&doc.Mono != 0
		for _, c := range []byte(p.Text) {
			doubled := c == ' ' && afterSpace
			if !doubled || keepsSpaces {
				span.WriteByte(c)
			}
			afterSpace = c == ' ' || c == '\n'
		}
		goesOn := i+1 < len(pieces) && sameSpan(p.Span, pieces[i+1].Span)
		if span.Len() > 0 && !goesOn {
			p.Text = span.String()
			words = append(words, p.Span)
			span.Reset()
		}
	}
	return trim(words)
}

// shareLines keeps the spans of a game's text from ending where its lines were wrapped. A seal keeps
// such text without its place, and must give the same spans, or its PDF would differ.
func (r *inlines) shareLines() {
	if r.kind == articleText {
		return
	}
	start := 0
	for i, p := range r.pieces {
		if i+1 == len(r.pieces) || !couldJoin(p.Span, r.pieces[i+1].Span) {
			giveOnePlace(r.pieces[start : i+1])
			start = i + 1
		}
	}
}

// giveOnePlace picks the first line that may have a character which no font has, since the place is for warning of that.
func giveOnePlace(pieces []piece) {
	isUnusual := func(c rune) bool { return c > unicode.MaxLatin1 && !unicode.IsPunct(c) }
	first := slices.IndexFunc(pieces, func(p piece) bool { return strings.ContainsFunc(p.Text, isUnusual) })
	at := pieces[max(first, 0)].At
	for i := range pieces {
		pieces[i].At = at
	}
}

// sameSpan reports whether b can be joined to the end of a.
func sameSpan(a, b doc.Span) bool { return a.At == b.At && couldJoin(a, b) }

// couldJoin is sameSpan, whatever their lines.
func couldJoin(a, b doc.Span) bool {
	sameFormat := a.Style == b.Style && a.Link == b.Link
	return sameFormat && b.Note == nil && a.Text != "\n"
}

// trim drops the spaces and line breaks at both ends.
func trim(words doc.Text) doc.Text {
	for len(words) > 0 && words[0].Note == nil {
		first := &words[0]
		first.Text = strings.TrimLeft(first.Text, " \n")
		if first.Text != "" {
			break
		}
		words = words[1:]
	}
	for len(words) > 0 && words[len(words)-1].Note == nil {
		last := &words[len(words)-1]
		last.Text = strings.TrimRight(last.Text, " \n")
		if last.Text != "" {
			break
		}
		words = words[:len(words)-1]
	}
	return words
}

// inBold makes words bold, in place, and returns them.
func inBold(words doc.Text) doc.Text {
	for i := range words {
		words[i].Style |= doc.Bold
	}
	return words
}
