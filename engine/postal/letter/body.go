package letter

import (
	"slices"
	"sort"
	"strings"
	"unicode/utf8"

	"jikai/engine/base/diag"
)

// A Body is the text of a letter, made ready for the reader of any kind of game.
//
// A pasted e-mail holds more than its writer's words for this deadline. Open first undoes what the
// mail left in it (leftovers.go). Then it gives each line its Part: it finds the old text of replies
// and forwards (oldtext.go), and then the signature (signature.go). It drops no line, so a reader can
// tell the GM what it set aside. Only a game's grammar can say whether a line goes on in the next,
// so wrapped lines are joined by Join, at the reader's word.
type Body []Line

// A Part says whose words a line holds.
type Part int

const (
	New       Part = iota // what the writer has to say now
	Old                   // a quoted or forwarded letter, and the lines that introduce it
	Header                // the letter's own From, Date and Subject, pasted above it
	Signature             // the closing words, the writer's name, and what a mail program adds below
)

// String names the part for the GM.
func (p Part) String() string {
	return [...]string{New: "new text", Old: "old text", Header: "header", Signature: "signature"}[p]
}

// A Line is one line of a letter, or several that were joined.
type Line struct {
	Text   string
	Part   Part
	Number int // of the line of the text on which it starts, counted from 0
	// Wrapped is set if the line is so full that a mail program may have broken it here.
	Wrapped bool
	places  places
}

// At is where the line starts.
func (l Line) At() diag.Place { return l.PlaceOf(0) }

// PlaceOf returns the place of the byte at offset in l.Text.
func (l Line) PlaceOf(offset int) diag.Place { return l.places.of(offset) }

// Blank reports whether the line has nothing on it.
func (l Line) Blank() bool { return strings.TrimSpace(l.Text) == "" }

// A Passage is some of a letter's lines as one text.
type Passage struct {
	Value  string
	places places
}

// PlaceOf returns the place of the byte at offset in p.Value.
func (p Passage) PlaceOf(offset int) diag.Place { return p.places.of(offset) }

// places say, in order, where each stretch of a text came from.
type places []stretch

type stretch struct {
	offset int
	at     diag.Place
}

func (p places) of(offset int) diag.Place {
	if len(p) == 0 {
		return diag.Place{}
	}
	return p[max(p.after(offset)-1, 0)].at
}

// after returns the index of the first stretch that starts beyond offset.
func (p places) after(offset int) int {
	return sort.Search(len(p), func(i int) bool { return p[i].offset > offset })
}

// extended adds the places of a text that is appended at offset.
func (p places) extended(more places, offset int) places {
	for _, s := range more {
		p = append(p, stretch{offset + s.offset, s.at})
	}
	return p
}

// Open sorts the lines of a letter.
func Open(text diag.Text) Body {
	body := splitLines(text)
	if mayHaveLeftovers(text.Value) {
		body = body.withoutLeftovers()
	}
	body.markOldText()
	body.markSignatures()
	body.markWraps()
	return body
}

func splitLines(text diag.Text) Body {
	count := strings.Count(text.Value, "\n") + 1
	body := make(Body, 0, count)
	starts := make(places, count)
	for line := range strings.SplitSeq(text.Value, "\n") {
		n := len(body)
		starts[n].at = text.LineAt(n)
		body = append(body, Line{Text: strings.TrimSuffix(line, "\r"), Number: n, places: starts[n : n+1 : n+1]})
	}
	return body
}

// Text returns the lines of some parts. Every other line is left blank, so the words on either side
// of it stay apart.
func (b Body) Text(parts ...Part) Passage {
	length := len(b)
	for i := range b {
		length += len(b[i].Text)
	}
	var value strings.Builder
	value.Grow(length)
	all := make(places, 0, len(b))
	for i, line := range b {
		if i > 0 {
			value.WriteByte('\n')
		}
		if slices.Contains(parts, line.Part) {
			all = all.extended(line.places, value.Len())
			value.WriteString(line.Text)
		} else {
			all = append(all, stretch{value.Len(), line.At()})
		}
	}
	return Passage{value.String(), all}
}

// A joined line takes no more once it has this many bytes, or lines. That bounds the work of Join.
const (
	longestJoined = 2000
	mostJoined    = 30
)

// Join makes one line of each two neighbouring lines of new text for which continues reports true.
// The line above may itself have been joined. A space takes the place of the break.
func (b Body) Join(continues func(above, below Line) bool) Body {
	joined := make(Body, 0, len(b))
	for i, below := range b {
		if i == 0 {
			joined = append(joined, below)
			continue
		}
		above := &joined[len(joined)-1]
		hasRoom := len(above.Text) < longestJoined && below.Number-above.Number < mostJoined
		bothNew := above.isNewText() && below.isNewText()
		if hasRoom && bothNew && continues(*above, below) {
			*above = concat(*above, " ", below)
		} else {
			joined = append(joined, below)
		}
	}
	return joined
}

func (l Line) isNewText() bool { return l.Part == New && !l.Blank() }

// concat puts two lines together, with glue between them unless the first already ends in it.
func concat(above Line, glue string, below Line) Line {
	if !strings.HasSuffix(above.Text, glue) {
		above.Text += glue
	}
	above.places = slices.Clip(above.places).extended(below.places, len(above.Text))
	above.Text += below.Text
	above.Wrapped = below.Wrapped
	return above
}

// Mail programs wrap at some width between these, in characters.
const (
	narrowestWrap = 60
	widestWrap    = 100
)

// markWraps marks each line that had no room for the first word of the next.
func (b Body) markWraps() {
	width := narrowestWrap
	for _, line := range b {
		// A long web address is left whole, and says nothing of the width.
		if len(line.Text) > width && line.Part == New && strings.Contains(line.Text, " ") {
			width = max(width, utf8.RuneCountInString(line.Text))
		}
	}
	if width > widestWrap {
		return
	}
	for i := range len(b) - 1 {
		bothFit := len(b[i].Text)+1+len(b[i+1].Text) <= width
		if bothFit || !b[i].isNewText() || !b[i+1].isNewText() {
			continue
		}
		nextWord, _, _ := strings.Cut(strings.TrimSpace(b[i+1].Text), " ")
		b[i].Wrapped = utf8.RuneCountInString(b[i].Text)+1+utf8.RuneCountInString(nextWord) > width
	}
}

// nextFilled returns the index of the first line from i on that is not blank, or len(b).
func (b Body) nextFilled(i int) int {
	for i < len(b) && b[i].Blank() {
		i++
	}
	return i
}

// nextBlank returns the index of the first blank line from i on, or len(b).
func (b Body) nextBlank(i int) int {
	for i < len(b) && !b[i].Blank() {
		i++
	}
	return i
}

// trimmed returns line i without the spaces round it. Past the end, it returns nothing.
func (b Body) trimmed(i int) string {
	if i >= len(b) {
		return ""
	}
	return strings.TrimSpace(b[i].Text)
}

func (b Body) mark(part Part) {
	for i := range b {
		b[i].Part = part
	}
}
