package pdftest

import (
	"bytes"
	"iter"
	"strings"
	"unicode/utf16"
)

// A pageReader gathers the runs of text in a page's content.
type pageReader struct {
	*file
	runs []run
}

type run struct{ baseline, text string }

func (r *pageReader) read(content []byte) {
	var previous, actual string
	var inText, replaced bool
	var font map[string]string
	var outerFonts []map[string]string
	for token, isString := range tokens(content) {
		switch {
		case isString && previous == "/ActualText":
			actual = textString(token)
			replaced = actual != "" // as in the many viewers that ignore an empty one
		case isString && inText && !replaced:
			for ; len(token) >= 2; token = token[2:] {
				r.runs[len(r.runs)-1].text += font[token[:2]]
			}
		case isString:
		case r.fonts[token] != nil:
			font = r.fonts[token]
		case token == "q":
			outerFonts = append(outerFonts, font)
		case token == "Q":
			font = outerFonts[len(outerFonts)-1]
			outerFonts = outerFonts[:len(outerFonts)-1]
		case token == "Td":
			r.runs = append(r.runs, run{baseline: previous, text: actual})
			inText = true
		case token == "ET":
			inText = false
		case token == "EMC":
			actual, replaced = "", false
		case token == "Do":
			r.read(r.forms[previous])
		}
		previous = token
	}
}

const softHyphen = "\u00ad"

func (r *pageReader) text() string {
	var b strings.Builder
	for i, run := range r.runs {
		endsLine := i+1 == len(r.runs) || r.runs[i+1].baseline != run.baseline
		// The second half of a divided word stands for a space, since the first has stood for it all.
		if run.text == " " && strings.HasSuffix(b.String(), "\n") {
			continue
		}
		b.WriteString(run.text)
		if endsLine && !strings.HasSuffix(run.text, softHyphen) {
			b.WriteByte('\n')
		}
	}
	return strings.NewReplacer(" \n", "\n", softHyphen, "").Replace(b.String())
}

func stringsIn(data []byte) string {
	var b strings.Builder
	for token, isString := range tokens(data) {
		if isString {
			b.WriteString(textString(token))
		}
	}
	return b.String()
}

// tokens yields the names, numbers, operators and strings of some PDF, and says which are strings.
func tokens(data []byte) iter.Seq2[string, bool] {
	return func(yield func(string, bool) bool) {
		for rest := data; ; {
			rest = bytes.TrimLeft(rest, " \n[]<>")
			if len(rest) == 0 {
				return
			}
			var token string
			isString := rest[0] == '('
			if isString {
				token, rest = literal(rest[1:])
			} else if n := bytes.IndexAny(rest[1:], " \n[]<>/("); n >= 0 {
				token, rest = string(rest[:n+1]), rest[n+1:]
			} else {
				token, rest = string(rest), nil
			}
			if !yield(token, isString) {
				return
			}
		}
	}
}

func literal(data []byte) (value string, rest []byte) {
	var out []byte
	for i := 0; i < len(data); i++ {
		b := data[i]
		if b == ')' {
			return string(out), data[i+1:]
		}
		if b == '\\' && i+1 < len(data) {
			i++
			b = data[i]
			if b == 'r' {
				b = '\r'
			}
		}
		out = append(out, b)
	}
	return string(out), nil
}

func textString(value string) string {
	if rest, wide := strings.CutPrefix(value, "\xfe\xff"); wide {
		return utf16String(rest)
	}
	return value
}

func utf16String(value string) string {
	units := make([]uint16, len(value)/2)
	for i := range units {
		units[i] = uint16(value[2*i])<<8 | uint16(value[2*i+1])
	}
	return string(utf16.Decode(units))
}
