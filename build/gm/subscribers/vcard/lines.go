package vcard

import (
	"iter"
	"strings"

	"jikai/engine/base/diag"
	"jikai/engine/base/lazy"
)

const quotedPrintable = "QUOTED-PRINTABLE"

// properties reads a file's lines, and joins those that are folded.
func properties(file, text string, log *diag.Log) iter.Seq[Property] {
	return func(yield func(Property) bool) {
		lines := lineReader{rest: lineEnds.Replace(text)}
		for count := 0; lines.rest != ""; {
			at := diag.Place{File: file, Line: lines.read + 1}
			line := strings.Trim(lines.unfolded(), "\ufeff\x1a") // files that were joined keep their marks
			if strings.TrimSpace(line) == "" {
				continue
			}
			count++
			p, ok := parseLine(line)
			p.At = at
			switch {
			case count > maxLines:
				log.Errorf(at, "this takes the file past the limit of %d lines", maxLines)
				return
			case !ok:
				log.Warnf(at, "this line is not in a vCard's form, so it is left out")
			case !yield(p):
				return
			}
		}
	}
}

var lineEnds = strings.NewReplacer("\r\r\n", "\n", "\r\n", "\n", "\r", "\n")

// fullLine is the length of a line that was folded wherever it ran out, as some programs do even in 2.1.
const fullLine = 72

type lineReader struct {
	rest string
	read int  // how many lines
	old  bool // the card is in 2.1, which folds a line at a space that is part of the text
}

func (l *lineReader) next() (line string) {
	line, l.rest, _ = strings.Cut(l.rest, "\n")
	l.read++
	return line
}

// unfolded reads a line with all that continue it.
func (l *lineReader) unfolded() string {
	line := l.next()
	head, value, _ := strings.Cut(line, ":")
	head = strings.ToUpper(head)
	if head == "VERSION" {
		l.old = strings.TrimSpace(value) == "2.1"
	}
	isQuoted, isBase64 := strings.Contains(head, quotedPrintable), strings.Contains(head, "BASE64")
	var whole strings.Builder
	for {
		isIndented := strings.HasPrefix(l.rest, " ") || strings.HasPrefix(l.rest, "\t")
		start, breaksSoftly := strings.CutSuffix(strings.TrimRight(line, " \t"), "=")
		switch {
		case isQuoted && breaksSoftly && !l.atCardEnd():
			whole.WriteString(start)
			line = l.next()
		case isIndented && (!l.old || len(line) >= fullLine):
			whole.WriteString(line)
			line = l.next()[1:]
		case isIndented, isBase64 && l.atMoreBase64():
			whole.WriteString(line)
			line = l.next()
		default:
			whole.WriteString(line)
			return whole.String()
		}
	}
}

func (l *lineReader) atCardEnd() bool {
	const end = "END:VCARD"
	return l.rest == "" || strings.EqualFold(l.rest[:min(len(end), len(l.rest))], end)
}

// atMoreBase64 allows for the phones that do not indent the lines of a photograph.
func (l *lineReader) atMoreBase64() bool {
	line, _, _ := strings.Cut(l.rest, "\n")
	return line != "" && !strings.Contains(line, ":")
}

var propertyName = lazy.Compile(`^(?:[\w-]+\.)*([\w-]+)$`)

// These are far more than any address book writes before a line's colon.
const (
	mostParams = 20
	maxHead    = 4 << 10
)

// parseLine reads such as item1.ADR;TYPE=HOME;LABEL="c/o: Al":;;1 Elm St.
func parseLine(line string) (p Property, ok bool) {
	var fields []string
	start, inQuotes := 0, false
	for i := 0; i < min(len(line), maxHead) && len(fields) <= mostParams; i++ {
		switch c := line[i]; {
		case c == '"':
			inQuotes = !inQuotes
		case inQuotes:
		case c == ';':
			fields = append(fields, line[start:i])
			start = i + 1
		case c == ':':
			return newProperty(append(fields, line[start:i]), line[i+1:])
		}
	}
	return Property{}, false
}

func newProperty(fields []string, value string) (p Property, ok bool) {
	m := propertyName.FindStringSubmatch(strings.TrimSpace(fields[0]))
	if m == nil {
		return Property{}, false
	}
	p = Property{Name: strings.ToUpper(m[1]), value: value}
	for _, param := range fields[1:] {
		p.addParam(param)
	}
	return p, true
}
