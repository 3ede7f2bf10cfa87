package sheet

import (
	"strings"

	"jikai/engine/base/lazy"
)

// doubledPair matches words between quotes that a program has written twice, as in ""The Elms"". Nobody types them so.
var doubledPair = lazy.Compile(`""[\pL\d][\pL\d .'-]*""`)

// A quoted is a cell between quotes.
type quoted struct {
	text   string
	after  string // the rest of the file, from the separator or line end that follows
	long   bool   // it has several lines
	dittos bool   // each of its quotes could be a cell by itself
	sure   bool   // it has a doubledPair, so those round it are no strays

	// hidden counts the separators in it that may have been meant to part cells. Those that are bare have
	// no space after them, as a comma in prose does.
	hidden, bare int
}

// quotedCell reads the cell at the start of text, if a pair of quotes encloses the whole of it.
func quotedCell(text, separator string) (q quoted, ok bool) {
	start := strings.TrimLeft(text, " ")
	if inside, isStraight := strings.CutPrefix(start, `"`); isStraight {
		q.text, q.after, ok = cutStraight(inside, separator)
	} else if inside, isCurly := strings.CutPrefix(start, "“"); isCurly {
		q.text, q.after, ok = cutCurly(inside, separator)
	}
	if !ok {
		return quoted{}, false
	}
	q.after = strings.TrimLeft(q.after, " ")
	q.long = strings.Contains(q.text, "\n")
	q.sure = q.long && doubledPair.MatchString(strings.TrimSuffix(start, q.after)[1:])

	q.dittos = strings.IndexAny(q.text, separator+"\n") == 0 && strings.HasSuffix(strings.TrimRight(q.text, " "), separator)
	all := strings.Count(q.text, separator)
	if q.long && !q.dittos { // the lines of an address often end in commas
		all -= strings.Count(q.text+"\n", separator+"\n")
	}
	q.bare = all - strings.Count(q.text, separator+" ")
	q.hidden = q.bare
	if listHasSpaces := start != text || strings.HasPrefix(q.after, separator+" "); listHasSpaces {
		q.hidden = all
	}
	return q, true
}

// endsCell reports whether the text after a quote lets that be the last thing in its cell.
func endsCell(after, separator string) bool {
	after = strings.TrimLeft(after, " ")
	return after == "" || after[0] == '\n' || strings.HasPrefix(after, separator)
}

// cutStraight finds the closing quote. A program writes a quote inside the cell twice.
func cutStraight(inside, separator string) (cell, after string, ok bool) {
	after = inside
	for {
		_, after, ok = strings.Cut(after, `"`)
		if !ok {
			return "", "", false
		}
		if !strings.HasPrefix(after, `"`) {
			break
		}
		after = after[1:]
	}
	cell = inside[:len(inside)-len(after)-1]
	if endsCell(after, separator) {
		return strings.ReplaceAll(cell, `""`, `"`), after, true
	}
	if strings.HasSuffix(cell, " ") || strings.HasSuffix(cell, `\`) {
		return cutAroundNickname(inside, separator)
	}
	return "", "", false
}

// cutAroundNickname reads a cell of one line whose inner quotes are not doubled, such as "Reed, Al "Red"".
func cutAroundNickname(inside, separator string) (cell, after string, ok bool) {
	after = inside
	for quotes := 1; ; quotes++ {
		var piece string
		piece, after, ok = strings.Cut(after, `"`)
		opensAnotherCell := strings.HasSuffix(strings.TrimRight(piece, " "), separator)
		if !ok || opensAnotherCell || strings.Contains(piece, "\n") {
			return "", "", false
		}
		if quotes%2 == 1 && endsCell(after, separator) {
			cell = inside[:len(inside)-len(after)-1]
			return strings.ReplaceAll(cell, `\"`, `"`), after, true
		}
	}
}

// cutCurly finds the closing quote in a list that was typed in a word processor.
func cutCurly(inside, separator string) (cell, after string, ok bool) {
	end := strings.IndexAny(inside, `“”"`)
	if end < 0 {
		return "", "", false
	}
	after, ok = strings.CutPrefix(inside[end:], "”")
	return inside[:end], after, ok && endsCell(after, separator)
}

// isLeftOpen reports whether a cell starts with a quote that it does not close.
func isLeftOpen(cell string) bool {
	if strings.HasPrefix(cell, "“") {
		return !strings.Contains(cell, "”")
	}
	return strings.HasPrefix(cell, `"`) && strings.Count(cell, `"`)%2 == 1
}
