package letter

import (
	"encoding/hex"
	"html"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"golang.org/x/text/encoding/charmap"

	"jikai/engine/base/lazy"
)

// mayHaveLeftovers spares most letters a search of each line.
func mayHaveLeftovers(text string) bool { return strings.ContainsAny(text, "=<&") }

// withoutLeftovers undoes the encodings that show when a letter is copied from a mail's source.
func (b Body) withoutLeftovers() Body {
	if b.contains("=") {
		b = b.withoutQuotedPrintable()
	}
	if b.contains("<") || b.contains("&") {
		b = b.withoutHTML()
	}
	return b
}

func (b Body) contains(text string) bool {
	return slices.ContainsFunc(b, func(l Line) bool { return strings.Contains(l.Text, text) })
}

// Quoted-printable writes a byte as =E9, and breaks a long line with a closing =. But players also
// write "F Ion=ADR" and "Marks=50", so a letter is decoded only on good evidence. That is why
// mime/quotedprintable, which takes the encoding for granted, is not used.
var (
	escapes = lazy.Compile(`(?:=[0-9A-F]{2})+`)
	// telltale matches what no player would type: an encoded equals sign or space, an accented letter,
	// or one of the dashes and quotes of Windows.
	telltale = lazy.Compile(`=3D|=[ACEF]\d|=9[1-7] ?\pL|(?:^|[^\pL ])=(?:20|09)$`)
	// typedEquals matches an equals sign that is no part of the encoding.
	typedEquals = lazy.Compile(`=(?:[^0-9A-F]|[0-9A-F](?:[^0-9A-F]|$))`)
)

// shortestSoftBreak is the least length of a line that an encoder would break.
const shortestSoftBreak = 70

func (b Body) withoutQuotedPrintable() Body {
	encoded := b.isQuotedPrintable()
	if encoded {
		b = b.withoutSoftBreaks()
	}
	for i := range b {
		b[i].rewrite(escapes, func(run string) string {
			raw := unescape(run)
			switch {
			case isUTF8Sequence(raw), encoded && utf8.Valid(raw):
				return printable(string(raw))
			case encoded:
				text, _ := charmap.Windows1252.NewDecoder().Bytes(raw) // every byte has a meaning
				return printable(string(text))
			}
			return run
		})
	}
	return b
}

func (b Body) isQuotedPrintable() bool {
	sure := false
	spacesAtEnd := 0
	for _, line := range b {
		text := line.Text
		if !strings.Contains(text, "=") || isMIMEHeader(text) {
			continue
		}
		if typedEquals.MatchString(text) {
			return false
		}
		if strings.HasSuffix(text, "=20") {
			spacesAtEnd++
		}
		softBreak := strings.HasSuffix(text, "=") && len(text) >= shortestSoftBreak
		hasUTF8 := slices.ContainsFunc(escapes.FindAllString(text, -1), func(run string) bool { return isUTF8Sequence(unescape(run)) })
		sure = sure || softBreak || hasUTF8
		sure = sure || telltale.MatchString(text)
	}
	return sure || spacesAtEnd > 1
}

// isMIMEHeader recognises the lines above a mail's source whose equals signs are not encoded.
func isMIMEHeader(text string) bool {
	return strings.Contains(text, "charset=") || strings.Contains(text, "boundary=") || strings.Contains(text, "=?")
}

// withoutSoftBreaks joins each line that ends in an equals sign to the next.
func (b Body) withoutSoftBreaks() Body {
	var joined Body
	for len(b) > 0 {
		line := b[0]
		line.places = nil
		var text strings.Builder
		for more := true; more && len(b) > 0; b = b[1:] {
			var piece string
			piece, more = strings.CutSuffix(b[0].Text, "=")
			line.places = line.places.extended(b[0].places, text.Len())
			text.WriteString(piece)
		}
		line.Text = text.String()
		joined = append(joined, line)
	}
	return joined
}

func unescape(run string) []byte {
	raw, _ := hex.DecodeString(strings.ReplaceAll(run, "=", "")) // the pattern lets only hex through
	return raw
}

// isUTF8Sequence reports whether bytes spell characters beyond ASCII, which they do not by chance.
func isUTF8Sequence(raw []byte) bool { return utf8.Valid(raw) && utf8.RuneCount(raw) < len(raw) }

// printable turns decoded line breaks, controls and unusual spaces into plain spaces.
func printable(text string) string {
	return strings.Map(func(r rune) rune {
		if unicode.IsSpace(r) || unicode.IsControl(r) {
			return ' '
		}
		return r
	}, text)
}

var (
	// htmlTag matches the tags that mail programs put round words. It leaves out <a>, which may be an army.
	htmlTag   = lazy.Compile(`(?i)</?(?:b|i|u|p|em|strong|span|font|div|pre|tt|ul|ol|li|o:p|html|body)(?:\s+[a-z-]+=[^<>]*)?>`)
	htmlBreak = lazy.Compile(`(?i)<br\s*/?>|</(?:div|p|li)>`)
	entity    = lazy.Compile(`&(?:[a-zA-Z]{2,8}|#\d{2,6}|#x[0-9a-fA-F]{2,5});`)
)

// withoutHTML takes out stray tags and spells out entities. A tag that ends a line breaks it there.
func (b Body) withoutHTML() Body {
	hasTags := b.contains("</")
	var plain Body
	for _, whole := range b {
		for _, line := range whole.split(htmlBreak) {
			if hasTags {
				line.rewrite(htmlTag, func(string) string { return "" })
			}
			line.rewrite(entity, func(name string) string { return printable(html.UnescapeString(name)) })
			plain = append(plain, line)
		}
	}
	return plain
}

// split cuts a line at each match, which is dropped. A match at the very end makes no new line.
func (l Line) split(separator *lazy.Regexp) (lines []Line) {
	start := 0
	for _, match := range separator.FindAllStringIndex(l.Text, -1) {
		lines = append(lines, l.slice(start, match[0]))
		start = match[1]
	}
	if start == 0 || start < len(l.Text) {
		lines = append(lines, l.slice(start, len(l.Text)))
	}
	return lines
}

// slice returns the part of a line between two offsets.
func (l Line) slice(start, end int) Line {
	part := l
	part.Text = l.Text[start:end]
	part.places = places{{0, l.PlaceOf(start)}}
	for _, s := range l.places[l.places.after(start):] {
		if s.offset >= end {
			break
		}
		part.places = append(part.places, stretch{s.offset - start, s.at})
	}
	return part
}

// rewrite replaces each match in a line, and keeps the place of every word.
func (l *Line) rewrite(pattern *lazy.Regexp, replace func(string) string) {
	matches := pattern.FindAllStringIndex(l.Text, -1)
	if matches == nil {
		return
	}
	var text strings.Builder
	var moved places
	keep := func(start, end int) {
		moved = moved.extended(l.slice(start, end).places, text.Len())
		text.WriteString(l.Text[start:end])
	}
	start := 0
	for _, match := range matches {
		keep(start, match[0])
		moved = append(moved, stretch{text.Len(), l.PlaceOf(match[0])})
		text.WriteString(replace(l.Text[match[0]:match[1]]))
		start = match[1]
	}
	keep(start, len(l.Text))
	l.Text = text.String()
	l.places = moved
}
