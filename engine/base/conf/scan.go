package conf

import (
	"fmt"
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"

	"jikai/engine/base/diag"
	"jikai/engine/base/lazy"
)

// maxFaults ends the scan of a file that is not TOML at all.
const maxFaults = 20

// opensText matches a line that starts a text of several lines, such as: text = """
var opensText = lazy.Compile(`^\s*\w+\s*=\s*("""|''')$`)

// A scanner walks a file's structure. What it does not understand it leaves for the library to report.
type scanner struct {
	file, text string
	pos, line  int

	mended strings.Builder // text[:copied], with its slips mended
	copied int

	values int // keys and members of lists so far
	faults []diag.Message
	halted bool // by a fault after which the rest would only be misread

	// unclosedText is the place of the first long text whose last line looks like the opening of
	// another. If a fault follows, the real cause is that this text lacks its closing quotes.
	unclosedText *diag.Place
}

// scan returns a tree of places, and the text for the library to parse.
func scan(file, text string) (root *node, mended string, faults []diag.Message) {
	s := &scanner{file: file, text: text, line: 1}
	root = &node{at: s.place()}
	table := root
	for s.skipBlanks(); s.more(); s.skipBlanks() {
		if s.peek() == '[' {
			table = s.heading(root)
		} else {
			s.pair(table, 0)
		}
		s.skipLine()
	}
	return root, s.mended.String() + text[s.copied:], s.faults
}

// heading scans "[table]" or "[[list]]", and returns the table that the keys below it go in.
func (s *scanner) heading(root *node) *node {
	s.pos++
	isList := s.take('[')
	closer := "]"
	if isList {
		closer = "]]"
	}
	table := s.key(root)
	switch {
	case !strings.Contains(s.restOfHeading(), closer):
		s.fault(s.place(), "this heading lacks its closing "+closer, "")
		return &node{}
	case table.assigned && s.peek() == ']':
		s.fault(s.place(), fmt.Sprintf("%q is given twice: line %d has it too", table.key, table.at.Line), "keep one, and take out the other")
		return &node{}
	case isList:
		return s.item(table)
	case len(table.items) > 0 && s.peek() == ']':
		s.fault(s.place(), fmt.Sprintf("this heading needs double brackets, as on line %d", table.at.Line), "write [["+table.key+"]]")
		return &node{}
	}
	table.at = s.place()
	return table
}

// restOfHeading returns what is left of the line, without any comment.
func (s *scanner) restOfHeading() string {
	rest := s.rest()
	if end := strings.IndexAny(rest, "#\n"); end >= 0 {
		return rest[:end]
	}
	return rest
}

// pair scans "key = value".
func (s *scanner) pair(table *node, depth int) bool {
	n := s.key(table)
	if s.peek() != '=' {
		s.fault(s.place(), `this line needs the form key = value`,
			`text of several lines goes between """ and """, and a remark starts with #`)
		return false
	}
	s.pos++
	if n.assigned {
		s.fault(s.place(), fmt.Sprintf("%q is given twice: line %d has it too", n.key, n.at.Line),
			"keep one, or start the next set of orders, or other entry, with its own [[heading]]")
	}
	n.assigned = true
	s.skipSpaces()
	return s.value(n, depth)
}

// key scans a dotted key and returns the node that it names.
func (s *scanner) key(n *node) *node {
	for more := true; more && !s.halted; {
		if len(n.items) > 0 { // a key inside a [[list]] belongs to its latest entry
			n = n.items[len(n.items)-1]
		}
		s.skipSpaces()
		n = n.field(s.keyPart(), s.place())
		s.checkLimits(n)
		s.skipSpaces()
		more = s.take('.')
	}
	return n
}

// item adds a member to a list.
func (s *scanner) item(list *node) *node {
	n := &node{key: list.key, at: s.place(), depth: list.depth, nameLength: list.nameLength}
	list.items = append(list.items, n)
	s.checkLimits(n)
	return n
}

// keyPart scans the part of a key up to a dot.
func (s *scanner) keyPart() string {
	quoted, ok := s.quoted("=.]")
	if ok {
		if key, err := strconv.Unquote(quoted); err == nil && quoted[0] == '"' {
			return key
		}
		return strings.Trim(quoted, `"'`)
	}
	start := s.pos
	s.pos = len(s.text) - len(strings.TrimLeftFunc(s.rest(), inBareKey))
	key := s.text[start:s.pos]
	if utf8.RuneCountInString(key) < len(key) { // TOML wants quotes round an accent
		s.mend(start, `"`+key+`"`)
	}
	return key
}

func inBareKey(r rune) bool {
	return unicode.IsLetter(r) || unicode.IsDigit(r) || strings.ContainsRune("_-", r)
}

// value scans what follows an equals sign, or one member of a list. It reports whether there was a value.
func (s *scanner) value(n *node, depth int) bool {
	n.text = diag.Text{At: s.place(), OneLine: true}
	s.checkDepth(depth)
	if s.halted {
		return false
	}
	switch s.peek() {
	case '[':
		return s.members(']', func() bool { return s.value(s.item(n), depth+1) })
	case '{':
		return s.members('}', func() bool { return s.pair(n, depth+1) })
	}
	followers := "#"
	if depth > 0 {
		followers = "#,]}"
	} else {
		mended, ok := s.pasted()
		if ok {
			s.placeLongText(n, mended)
			return true
		}
	}
	quoted, ok := s.quoted(followers)
	if !ok {
		return s.bare(n, followers)
	}
	if strings.HasPrefix(quoted, `"""`) || strings.HasPrefix(quoted, "'''") {
		s.placeLongText(n, quoted)
	}
	return true
}

// placeLongText notes where a text between triple quotes starts, and whether it seems to run on too far.
func (s *scanner) placeLongText(n *node, quoted string) {
	n.text.OneLine = !strings.Contains(quoted, "\n")
	lastLine := quoted[strings.LastIndexByte(quoted, '\n')+1:]
	opensAnother := strings.Contains(lastLine, "=") && opensText.MatchString(lastLine)
	if s.unclosedText == nil && opensAnother {
		s.unclosedText = new(n.text.At)
	}
	if quoted[3] == '\n' { // TOML drops this line break
		n.text.At.Line++
	}
}

// members scans a list or an inline table, from its opening bracket. It reports whether that went well.
func (s *scanner) members(closer byte, scanMember func() bool) bool {
	opened := s.place()
	s.pos++
	for s.skipBlanks(); s.more(); s.skipBlanks() {
		if s.peek() == closer {
			s.pos++
			break
		}
		if closer == '}' && s.peek() == '[' { // the next heading
			s.fatal(opened, "this table lacks its closing }", "")
			return false
		}
		ok := scanMember()
		if !ok {
			s.halted = true
			return false
		}
		s.skipBlanks()
		comma := s.take(',')
		if !comma && s.peek() != closer {
			s.fatal(opened, fmt.Sprintf("this list lacks a comma between two of its members, or its closing %c", closer), "")
			return false
		}
	}
	return true
}

// checkLimits counts a new key or member, and holds it to the limits.
func (s *scanner) checkLimits(n *node) {
	s.values++
	s.limit(s.values, MaxValues, "the file has more keys and values than the limit of %d")
	s.limit(n.nameLength, MaxKeyName, "this key, with the tables that it is in, is longer than the limit of %d bytes")
	s.checkDepth(n.depth)
}

func (s *scanner) checkDepth(depth int) {
	s.limit(depth, MaxNesting, "lists and tables are nested deeper than the limit of %d")
}

func (s *scanner) limit(n, most int, format string) {
	if n > most {
		s.fatal(s.place(), fmt.Sprintf(format, most), "")
	}
}

// fault records a fault after which the scan can go on.
func (s *scanner) fault(at diag.Place, text, hint string) {
	switch {
	case s.halted:
	case s.unclosedText != nil:
		// Since that text, what is inside quotes has been taken for outside, and the other way round.
		s.faults = append(s.faults, diag.Message{
			At:   *s.unclosedText,
			Text: "the text that starts here is not closed",
			Hint: "end it with three quotation marks, like those that open it",
		})
		s.halted = true
	default:
		s.faults = append(s.faults, diag.Message{At: at, Text: text, Hint: hint})
		s.halted = len(s.faults) == maxFaults
	}
}

// fatal records a fault and ends the scan.
func (s *scanner) fatal(at diag.Place, text, hint string) {
	s.fault(at, text, hint)
	s.halted = true
}

// mend replaces what has been scanned since start.
func (s *scanner) mend(start int, with string) {
	s.mended.WriteString(s.text[s.copied:start])
	s.mended.WriteString(with)
	s.copied = s.pos
}

func (s *scanner) place() diag.Place { return diag.Place{File: s.file, Line: s.line} }
func (s *scanner) rest() string      { return s.text[s.pos:] }

// more reports whether there is more to scan.
func (s *scanner) more() bool { return s.pos < len(s.text) && !s.halted }

// peek returns the next byte, or 0 at the end. Decode lets no real 0 through.
func (s *scanner) peek() byte {
	if s.pos == len(s.text) {
		return 0
	}
	return s.text[s.pos]
}

// take passes the next byte if it is c, and reports whether it was.
func (s *scanner) take(c byte) bool {
	if s.peek() != c {
		return false
	}
	s.pos++
	return true
}

func (s *scanner) skipSpaces() {
	for s.peek() == ' ' || s.peek() == '\t' {
		s.pos++
	}
}

func (s *scanner) skipLine() {
	for s.peek() != '\n' && s.peek() != 0 {
		s.pos++
	}
}

// skipBlanks passes spaces, comments and line ends.
func (s *scanner) skipBlanks() {
	for {
		s.skipSpaces()
		if s.peek() == '#' {
			s.skipLine()
		}
		if s.peek() != '\n' {
			return
		}
		s.pos++
		s.line++
	}
}
