package markdown

import (
	"slices"
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/yuin/goldmark/util"

	"jikai/build/document/doc"
	"jikai/engine/base/lazy"
)

// lines returns the markdown of each line of a text, less any empty ones at its ends.
func (w *writer) lines(text doc.Text) (lines []string) {
	for _, spans := range splitAtBreaks(text) {
		line := strings.Trim(w.line(spans), " ")
		if line != "" || len(lines) > 0 {
			lines = append(lines, line)
		}
	}
	for len(lines) > 0 && lines[len(lines)-1] == "" {
		lines = lines[:len(lines)-1]
	}
	return lines
}

// splitAtBreaks divides a text into lines, in which no two neighbours have the same style and link.
func splitAtBreaks(text doc.Text) []doc.Text {
	lines := []doc.Text{nil}
	for start := 0; start < len(text); {
		span := text[start]
		end := start + 1
		for end < len(text) && span.Note == nil && sameFormat(span, text[end]) {
			end++
		}
		for i, words := range strings.Split(text[start:end].String(), "\n") {
			if i > 0 {
				lines = append(lines, nil)
			}
			span.Text = printable(words)
			lines[len(lines)-1] = append(lines[len(lines)-1], span)
		}
		start = end
	}
	return lines
}

func sameFormat(a, b doc.Span) bool { return a.Style == b.Style && a.Link == b.Link && b.Note == nil }

func (w *writer) line(spans doc.Text) string {
	var out inlineWriter
	for len(spans) > 0 {
		first := spans[0]
		n := 1
		switch {
		case first.Note != nil:
			out.add("[^" + strconv.Itoa(w.number(first.Note)) + "]")
		case first.Link != "":
			for n < len(spans) && spans[n].Link == first.Link && spans[n].Note == nil {
				n++
			}
			out.link(spans[:n])
		default:
			out.styled(first, escapeWords)
		}
		spans = spans[n:]
	}
	return string(out.text)
}

func (w *writer) number(note *doc.Footnote) int {
	if w.numbers[note] == 0 {
		w.notes = append(w.notes, note)
		w.numbers[note] = len(w.notes)
	}
	return w.numbers[note]
}

// An inlineWriter joins pieces of markdown so that none changes the meaning of its neighbour.
type inlineWriter struct {
	text []byte
	// needsGap says that text ends in stars or tildes which close only if no letter comes next.
	needsGap bool
}

// nothing prints as nothing. It stands between stars and a neighbour that would stop them from working.
const nothing = "<u></u>"

func (w *inlineWriter) add(piece string) {
	if piece == "" {
		return
	}
	last, _ := utf8.DecodeLastRune(w.text)
	first, _ := utf8.DecodeRuneInString(piece)
	marksWouldJoin := last == first && strings.ContainsRune("*~`", first)
	wouldNotClose := w.needsGap && isLetterLike(first)
	wouldNotOpen := len(w.text) > 0 && isLetterLike(last) && opensBeforePunctuation(piece)
	switch {
	case marksWouldJoin || wouldNotClose || wouldNotOpen:
		w.text = append(w.text, nothing...)
	case last == '!' && first == '[': // which would start a picture
		w.text = slices.Insert(w.text, len(w.text)-1, '\\')
	}
	w.text = append(w.text, piece...)
	w.needsGap = closesAfterPunctuation(piece)
}

func isLetterLike(r rune) bool { return !unicode.IsSpace(r) && !util.IsPunctRune(r) }

// opensBeforePunctuation reports whether a piece starts with stars or tildes, and then punctuation.
func opensBeforePunctuation(piece string) bool {
	mark := piece[:1]
	next, _ := utf8.DecodeRuneInString(strings.TrimLeft(piece, mark))
	return (mark == "*" || mark == "~") && util.IsPunctRune(next)
}

// closesAfterPunctuation is the same for its end.
func closesAfterPunctuation(piece string) bool {
	mark := piece[len(piece)-1:]
	before, _ := utf8.DecodeLastRuneInString(strings.TrimRight(piece, mark))
	return (mark == "*" || mark == "~") && util.IsPunctRune(before)
}

// styleMarks are in order from the innermost.
var styleMarks = []struct {
	style       doc.Style
	open, close string
}{
	{doc.Underlined, "<u>", "</u>"},
	{doc.Italic, "*", "*"},
	{doc.Bold, "**", "**"},
	{doc.Struck, "~~", "~~"},
}

// styled adds a span. Spaces at its ends stay outside its marks, which would not work beside them.
func (w *inlineWriter) styled(span doc.Span, escape func(string) string) {
	words := strings.TrimLeftFunc(span.Text, unicode.IsSpace)
	w.add(escape(span.Text[:len(span.Text)-len(words)]))
	inner := strings.TrimRightFunc(words, unicode.IsSpace)
	if inner == "" {
		return
	}
	written := escape(inner)
	if span.Style&doc.Mono != 0 {
		written = codeSpan(inner)
	} else if span.Style&doc.Struck != 0 { // even an escaped tilde stops the next from closing
		written = strings.ReplaceAll(written, `\~`, "&#126;")
	}
	for _, marks := range styleMarks {
		if span.Style&marks.style != 0 {
			written = marks.open + written + marks.close
		}
	}
	w.add(written)
	w.add(escape(words[len(inner):]))
}

func codeSpan(code string) string {
	ticks := strings.Repeat("`", longestBackticks(code)+1)
	if strings.ContainsAny(code, "`'") { // the spaces are not printed, and keep it from looking like a TeX quotation
		code = " " + code + " "
	}
	return ticks + code + ticks
}

var backticks = lazy.Compile("`+")

func longestBackticks(text string) (longest int) {
	for _, run := range backticks.FindAllString(text, -1) {
		longest = max(longest, len(run))
	}
	return longest
}

func (w *inlineWriter) link(spans doc.Text) {
	address := spans[0].Link
	if strings.TrimSpace(spans.String()) == "" {
		w.add(escapeMarks(spans.String()))
		return
	}
	showsAddress := len(spans) == 1 && spans[0].Style == 0 && spans[0].Text == address
	if showsAddress && webAddress.FindString(address) == address {
		w.add("<" + address + ">")
		return
	}
	var words inlineWriter
	for _, span := range spans {
		words.styled(span, escapeMarks)
	}
	w.add("[" + string(words.text) + "](" + destination(address) + ")")
}

var unfitForDestination = strings.NewReplacer(" ", "%20", "(", "%28", ")", "%29", "<", "%3C", ">", "%3E", `\`, "%5C", "|", "%7C", "`", "%60")

func destination(address string) string {
	return escapePattern.ReplaceAllString(unfitForDestination.Replace(printable(address)), `\$0`)
}

// webAddress matches one in running text, less any punctuation that ends its sentence.
var webAddress = lazy.Compile("https?://[^\\s\\pZ<>|`\\\\]*[a-zA-Z0-9/]")

// escapeWords is escapeMarks for text outside a link. An address is put between angle brackets, where it needs no escapes.
func escapeWords(words string) string {
	var out strings.Builder
	done := 0
	for _, at := range webAddress.FindAllStringIndex(words, -1) {
		out.WriteString(escapeMarks(words[done:at[0]]) + "<" + words[at[0]:at[1]] + ">")
		done = at[1]
	}
	return out.String() + escapeMarks(words[done:])
}

// escapeMarks puts a backslash before whatever could be markup, and spells out spaces that an editor would not show.
func escapeMarks(words string) string {
	var out strings.Builder
	for i, r := range words {
		before, _ := utf8.DecodeLastRuneInString(words[:i])
		after, _ := utf8.DecodeRuneInString(words[i+utf8.RuneLen(r):])
		isMarkup := strings.ContainsRune("\\`*[]<~", r)
		switch r {
		case '\u00a0':
			out.WriteString("&nbsp;")
			continue
		case '\u2002':
			out.WriteString("&ensp;")
			continue
		case '_': // inside a word it is harmless
			isMarkup = !isAlphanumeric(before) || !isAlphanumeric(after)
		case '&':
			isMarkup = after != ' '
		}
		if isMarkup {
			out.WriteByte('\\')
		}
		out.WriteRune(r)
	}
	return out.String()
}

func isAlphanumeric(r rune) bool { return unicode.IsLetter(r) || unicode.IsDigit(r) }

// startsBlock matches the start of a line that would not be read as a paragraph's. A group holds whatever comes before the mark to blame.
var startsBlock = lazy.Compile(strings.Join([]string{
	`^[#>]`,                    // a heading or a quotation
	`^[-+](?: |$)`,             // a bullet
	`^[-=:| ]+$`,               // a rule, or the line under a heading or a table's head
	`^([0-9]{1,9})[.)](?: |$)`, // a numbered item
	`^(\[\^[0-9]+\]):`,         // a footnote
}, "|"))

func escapeStart(line string) string {
	match := startsBlock.FindStringSubmatch(line)
	if match == nil {
		return line
	}
	at := len(match[1]) + len(match[2])
	return line[:at] + `\` + line[at:]
}
