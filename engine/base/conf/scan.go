package conf

import (
	"fmt"
	"regexp"
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"

	"jikai/engine/base/diag"
)

// maxFaults ends the scan of a file that is not TOML at all.
const maxFaults = 20

var opensText = regexp.MustCompile(`^\s*\w+\s*=\s*("""|''')$`)

// A scanner walks a file's structure. What it does not understand it leaves for the library to report.
type scanner struct {
	file, text string
	pos, line  int
	mended     strings.Builder // text up to copied, with its slips mended and its lines unmoved
	copied     int
	values     int
	faults     []diag.Message
	halted     bool
	runaway    *diag.Place // of the first text that seems to have been closed by the quotes meant to open the next
}

// scan returns a tree of places, and the text for the library to parse.
func scan(file, text string) (root *node, mended string, faults []diag.Message) {
	s := &scanner{file: file, text: text, line: 1}
	root = &node{at: s.place()}
	for table := root; s.skipBlanks(); s.skipLine() {
		if s.peek() == '[' {
			table = s.heading(root)
		} else {
			s.pair(table, 0)
		}
	}
	return root, s.mended.String() + text[s.copied:], s.faults
}

func (s *scanner) heading(root *node) *node {
	s.pos++
	listed := s.take('[')
	table := s.key(root)
	switch {
	case table.valued && s.peek() == ']':
		s.fault(s.place(), fmt.Sprintf("%q is given twice: line %d has it too", table.key, table.at.Line), "keep one, and take out the other")
		return &node{}
	case listed:
		return s.item(table)
	case len(table.items) > 0 && s.peek() == ']':
		s.fault(s.place(), fmt.Sprintf("this heading needs double brackets, as on line %d", table.at.Line), "write [["+table.key+"]]")
		return &node{}
	}
	table.at = s.place()
	return table
}

// pair scans "key = value".
func (s *scanner) pair(table *node, depth int) bool {
	n := s.key(table)
	if !s.take('=') {
		s.fault(s.place(), `this line needs the form key = value`,
			`text of several lines goes between """ and """, and a remark starts with #`)
		return false
	}
	if n.valued {
		s.fault(s.place(), fmt.Sprintf("%q is given twice: line %d has it too", n.key, n.at.Line),
			"keep one, or start the next set of orders, or other entry, with its own [[heading]]")
	}
	n.valued = true
	s.skipSpaces()
	return s.value(n, depth)
}

// key scans a dotted key and returns the node that it names.
func (s *scanner) key(n *node) *node {
	for more := true; more && !s.halted; {
		if len(n.items) > 0 {
			n = n.items[len(n.items)-1]
		}
		s.skipSpaces()
		n = n.field(s.keyPart(), s.place())
		s.count(n)
		s.skipSpaces()
		more = s.take('.')
	}
	return n
}

// item adds a member to a list.
func (s *scanner) item(list *node) *node {
	n := &node{key: list.key, at: s.place(), depth: list.depth, reach: list.reach}
	list.items = append(list.items, n)
	s.count(n)
	return n
}

func (s *scanner) keyPart() string {
	if quoted, ok := s.quoted("=.]"); ok {
		if key, err := strconv.Unquote(quoted); err == nil && quoted[0] == '"' {
			return key
		}
		return strings.Trim(quoted, `"'`)
	}
	start := s.pos
	key := s.rest()[:len(s.rest())-len(strings.TrimLeftFunc(s.rest(), inBareKey))]
	s.pos += len(key)
	if utf8.RuneCountInString(key) < len(key) { // TOML wants quotes round an accent
		s.mend(start, `"`+key+`"`)
	}
	return key
}

func inBareKey(r rune) bool { return unicode.IsLetter(r) || unicode.IsDigit(r) || r == '_' || r == '-' }

func (s *scanner) value(n *node, depth int) bool {
	n.text = diag.Text{At: s.place(), OneLine: true}
	switch {
	case !s.within(depth):
		return false
	case s.take('['):
		return s.members(']', func() bool {
			return s.value(s.item(n), depth+1)
		})
	case s.take('{'):
		return s.members('}', func() bool { return s.pair(n, depth+1) })
	}
	followers := "#"
	if depth > 0 {
		followers = "#,]}"
	}
	quoted, ok := s.quoted(followers)
	if !ok {
		return !s.halted && s.bare(n, followers)
	}
	if strings.HasPrefix(quoted, `"""`) || strings.HasPrefix(quoted, "'''") {
		n.text.OneLine = !strings.Contains(quoted, "\n")
		if s.runaway == nil && opensText.MatchString(quoted[strings.LastIndexByte(quoted, '\n')+1:]) {
			s.runaway = new(n.text.At)
		}
		if quoted[3] == '\n' { // TOML drops this line break
			n.text.At.Line++
		}
	}
	return true
}

// members scans the inside of a list or an inline table.
func (s *scanner) members(closer byte, member func() bool) bool {
	opened := s.place()
	for s.skipBlanks() && !s.take(closer) {
		if !member() {
			s.halted = true // what follows would only be misread
			return false
		}
		if s.skipBlanks(); !s.take(',') && s.peek() != closer {
			s.fault(opened, fmt.Sprintf("this list lacks a comma between two of its members, or its closing %c", closer), "")
			s.halted = true
			return false
		}
	}
	return true
}

// count holds a new key or member to the limits.
func (s *scanner) count(n *node) {
	s.values++
	s.limit(s.values, MaxValues, "the file has more keys and values than the limit of %d")
	s.limit(n.reach, MaxKeyName, "this key, with the tables that it is in, is longer than the limit of %d bytes")
	s.within(n.depth)
}

func (s *scanner) within(depth int) bool {
	s.limit(depth, MaxNesting, "lists and tables are nested deeper than the limit of %d")
	return !s.halted
}

func (s *scanner) limit(n, most int, format string) {
	if n > most {
		s.fault(s.place(), fmt.Sprintf(format, most), "")
		s.halted = true
	}
}

func (s *scanner) fault(at diag.Place, text, hint string) {
	if s.halted {
		return
	}
	if s.runaway != nil { // all that follows it is inside out
		at, text, hint = *s.runaway, "the text that starts here is not closed", "end it with three quotation marks, like those that open it"
	}
	s.faults = append(s.faults, diag.Message{At: at, Text: text, Hint: hint})
	s.halted = len(s.faults) == maxFaults || s.runaway != nil
}

// mend replaces what has been scanned since start.
func (s *scanner) mend(start int, with string) {
	s.mended.WriteString(s.text[s.copied:start])
	s.mended.WriteString(with)
	s.copied = s.pos
}

func (s *scanner) place() diag.Place { return diag.Place{File: s.file, Line: s.line} }
func (s *scanner) rest() string      { return s.text[s.pos:] }

func (s *scanner) peek() byte {
	if s.pos == len(s.text) {
		return 0
	}
	return s.text[s.pos]
}

func (s *scanner) take(c byte) bool {
	if s.peek() != c {
		return false
	}
	s.pos++
	return true
}

func (s *scanner) skipSpaces() {
	for s.take(' ') || s.take('\t') {
	}
}

func (s *scanner) skipLine() {
	for s.peek() != '\n' && s.peek() != 0 {
		s.pos++
	}
}

// skipBlanks passes spaces, comments and line ends, and reports whether there is more to scan.
func (s *scanner) skipBlanks() bool {
	for {
		if s.skipSpaces(); s.peek() == '#' {
			s.skipLine()
		}
		if !s.take('\n') {
			return s.pos < len(s.text) && !s.halted
		}
		s.line++
	}
}
