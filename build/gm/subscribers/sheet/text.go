package sheet

import (
	"iter"
	"slices"
	"strings"

	"jikai/engine/base/diag"
)

// encoding/csv will not do for a list that was typed. There a quote may be a nickname's, an inch mark or
// a ditto mark, and one that is taken to open a cell swallows every row up to the next quote.
//
// So a quote opens a cell only if another closes it (quotes.go). Two strays may still pair up by chance.
// That is told from a real cell of several lines by the shape of the list: see hidesRows.

// A Text is what is left to read of a list with separators between its cells. Its lines end in "\n".
type Text struct {
	rest      string
	at        diag.Place
	separator string
}

// NewText starts at the top of a file.
func NewText(file, text string, separator rune) Text {
	return Text{rest: text, at: diag.Place{File: file, Line: 1}, separator: string(separator)}
}

// A Shape is what the headings say of the rows under them.
type Shape struct {
	Width int                       // up to the last heading
	Fits  func(cells []string) bool // no cell is plainly out of place, as words are under "Balance"
}

func (s Shape) isWhole(r reading) bool { return len(r.cells) >= s.Width && s.Fits(r.cells) }

// Starts gives the row that would start at each line, with the text after it. It is for finding the headings,
// whatever quotes there are in the titles above them.
func (t Text) Starts() iter.Seq2[Row, Text] {
	return func(yield func(Row, Text) bool) {
		for ; t.rest != ""; t = t.nextLine() {
			r := t.read(trust{longCells: mostLongCells, separators: true})
			if !IsBlank(r.cells...) && !yield(Row{Line: t.at.Line, Cells: r.cells}, r.after) {
				return
			}
		}
	}
}

func (t Text) nextLine() Text {
	_, t.rest, _ = strings.Cut(t.rest, "\n")
	t.at.Line++
	return t
}

// Rows reads to the end. It warns of each quote that it cannot be sure of.
func (t Text) Rows(shape Shape, log *diag.Log) iter.Seq[Row] {
	return func(yield func(Row) bool) {
		for t.rest != "" {
			r := t.bestReading(shape)
			r.warn(t.at, shape, log)
			if !IsBlank(r.cells...) && !yield(Row{Line: t.at.Line, Cells: r.cells}) {
				return
			}
			t = r.after
		}
	}
}

// A reading is one way to take the next row.
type reading struct {
	cells []string
	after Text

	stray  string // the first cell that starts with a quote which is never closed
	hidden int    // separators in all its quoted cells: see quoted

	// Of its cells of several lines:
	longCells, lineBreaks    int
	hiddenInLong, bareInLong int
	dittos                   bool // one may be only what lies between two ditto marks
	linesUp                  bool // one's last line has just the separators to bring a row to that column
}

// mayHideRows is for a list whose rows are not all whole, so that hidesRows cannot tell.
func (r reading) mayHideRows(shape Shape) bool {
	isShort := len(r.cells) < shape.Width
	if r.bareInLong > 0 && (isShort || r.linesUp) {
		return true
	}
	return r.longCells > 0 && 2*r.hiddenInLong >= r.lineBreaks*shape.Width // half a row to a line
}

func (r reading) warn(at diag.Place, shape Shape, log *diag.Log) {
	if r.stray != "" {
		log.Warnf(at, "the quote in %#q has no partner, so it is kept as part of the text", r.stray)
	}
	if r.mayHideRows(shape) {
		log.Add(diag.Message{
			Severity: diag.Warning,
			At:       at,
			Text:     "the quotes here make one cell of several lines, which look like rows",
			Hint:     "if they are rows, take out the quotes and import the list again",
		})
	}
}

func (t Text) bestReading(shape Shape) reading {
	usual, shorter := t.readings(shape)
	for _, first := range shorter {
		if hidesRows(usual, first, shape) {
			return first
		}
	}
	return usual
}

// readings gives the next row as it is usually read, and as it would be if the quote that opens
// one of its first few cells of several lines were a stray.
func (t Text) readings(shape Shape) (usual reading, shorter []reading) {
	const few = 3
	usual = t.readMended(mostLongCells, shape)
	for longCells := range min(usual.longCells, few) {
		shorter = append(shorter, t.readMended(longCells, shape))
	}
	return usual, shorter
}

// readMended reads a short row again, if its quotes hide the very separators that it lacks.
func (t Text) readMended(longCells int, shape Shape) reading {
	r := t.read(trust{longCells: longCells, separators: true})
	if len(r.cells) >= shape.Width || r.hidden == r.hiddenInLong {
		return r
	}
	if again := t.read(trust{longCells: r.longCells}); shape.isWhole(again) {
		return again
	}
	return r
}

// hidesRows reports whether a row of several lines is really several rows. Its first part must make
// a whole row, another must follow, and there must be something odd in reading them together.
func hidesRows(together, first reading, shape Shape) bool {
	if !shape.isWhole(first) || !first.after.startsWholeRow(shape) {
		return false
	}
	switch {
	case together.dittos || shape.Width == 1:
		return true
	case together.hiddenInLong == 0: // as from the end of one row to the start of the next
		return len(together.cells) != shape.Width && !shape.isWhole(together)
	}
	// With two columns, any "Boston,MA" makes a whole row.
	return shape.Width > 2 || !shape.isWhole(together)
}

func (t Text) startsWholeRow(shape Shape) bool {
	for strings.HasPrefix(t.rest, "\n") {
		t = t.nextLine()
	}
	usual, shorter := t.readings(shape)
	return shape.isWhole(usual) || slices.ContainsFunc(shorter, shape.isWhole)
}

// A trust says which pairs of quotes a reading takes to enclose a cell.
type trust struct {
	longCells  int  // how many cells of several lines
	separators bool // whether a cell of one line may hide separators
}

func (t trust) allows(q quoted, soFar reading) bool {
	if q.sure {
		return soFar.longCells < mostLongCells
	}
	if q.long {
		return soFar.longCells < t.longCells
	}
	return t.separators || q.hidden == 0
}

// mostLongCells keeps a chain of stray quotes from making every reading run to the end of the file.
const mostLongCells = 16

// read reads one row.
func (t Text) read(trusted trust) (r reading) {
	for {
		q, ok := quotedCell(t.rest, t.separator)
		if ok && trusted.allows(q, r) {
			r.addQuoted(q, t.separator)
			t.rest = q.after
		} else {
			end := endOfCell(t.rest, t.separator)
			r.addPlain(t.rest[:end])
			t.rest = t.rest[end:]
		}
		rest, goesOn := strings.CutPrefix(t.rest, t.separator)
		if !goesOn {
			t.at.Line += r.lineBreaks
			r.after = t.nextLine()
			return r
		}
		t.rest = rest
	}
}

func (r *reading) addQuoted(q quoted, separator string) {
	if q.long {
		lastLine := q.text[strings.LastIndexByte(q.text, '\n'):]
		r.linesUp = r.linesUp || strings.Count(lastLine, separator) == len(r.cells)
		r.dittos = r.dittos || q.dittos
		r.longCells++
		r.lineBreaks += strings.Count(q.text, "\n")
		r.hiddenInLong += q.hidden
		r.bareInLong += q.bare
	}
	r.cells = append(r.cells, q.text)
	r.hidden += q.hidden
}

func (r *reading) addPlain(cell string) {
	cell = strings.TrimSpace(cell)
	r.cells = append(r.cells, cell)
	if r.stray == "" && isLeftOpen(cell) {
		r.stray = cell
	}
}

// endOfCell finds the next separator or line end.
func endOfCell(text, separator string) int {
	if i := strings.IndexAny(text, separator+"\n"); i >= 0 {
		return i
	}
	return len(text)
}
