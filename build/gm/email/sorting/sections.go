package sorting

import (
	"path"
	"slices"
	"strings"

	"jikai/build/gm/email/message"
	"jikai/build/kinds/kind"
	"jikai/engine/base/lazy"
	"jikai/engine/postal/letter"
	"jikai/engine/postal/person"
)

// A section is the lines under one heading.
type section struct {
	lines    lines
	headings []string // as written, if they were taken out of the lines
	about    mention
	headed   bool // it has a heading of its own, and is not merely under the subject
	press    bool
	doubt    string // why it may not be what it seems
	leading  bool   // it comes before anything that was placed
}

// sectionsOf cuts up a letter and its text attachments.
func (s *sorter) sectionsOf(m *message.Message) []section {
	subject := s.underSubject(m.Subject, m.Reply)
	s.subject = subject.about
	body := subject
	if subject.press && len(m.Attachments) > 0 { // the press is attached, and the letter says so
		body = section{}
	}
	sections := s.cut(linesOf(m.Text), body, subject)
	for _, a := range m.Attachments {
		first := s.underSubject(strings.TrimSuffix(a.Name, path.Ext(a.Name)), false)
		if !first.about.namesAny() {
			first.about = subject.about
			first.press = first.press || subject.press
		}
		first.headings = []string{"Attached as " + a.Name}
		sections = append(sections, s.cut(linesOf(a.Text), first, subject)...)
	}
	return sections
}

// plainSubject reads "ID orders" and "ID press", which always work, whatever the game is called.
func (s *sorter) plainSubject(subject string) (section, bool) {
	subject = person.Fold(subject)
	for _, g := range s.games {
		switch subject {
		case person.Fold(g.ID + " orders"):
			return section{about: mention{games: []*Game{g}, orders: true}}, true
		case person.Fold(g.ID + " press"):
			return section{about: mention{games: []*Game{g}, press: true}, press: true}, true
		}
	}
	return section{}, false
}

// underSubject starts the section that has no heading but the subject.
func (s *sorter) underSubject(subject string, isReply bool) section {
	if plain, ok := s.plainSubject(subject); ok {
		return plain
	}
	m := s.mentionIn(subject)
	onlyPress := m.press && !m.orders
	if onlyPress && !m.other && !isReply {
		return section{about: m, press: true}
	}
	// A subject that is a sentence, or is left over from another letter, may name a game by chance.
	byChance := (m.other || isReply) && len(s.placesNamed(m)) == 0
	if onlyPress || byChance {
		return section{}
	}
	return section{about: m}
}

// cut divides lines at their headings. The lines above any heading go in first.
func (s *sorter) cut(all lines, first, subject section) []section {
	sections := []section{first}
	if subject.press {
		subject = section{}
	}
	var quoted Place // the game that the old text just above was last about, if jikai cannot know its letters
	for _, line := range all {
		current := &sections[len(sections)-1]
		next, isHeading := s.headingOn(line, current)
		answered := quoted
		quoted = s.quotedGame(line, quoted)
		switch {
		case isHeading:
			if !next.about.namesAny() && !next.press {
				next.about, next.headed = subject.about, false
			}
			sections = append(sections, next)
		case current.headed && underlinesHeading(line, current):
			current.headings = append(current.headings, line.Text)
		case current.press && isNew(line) && endsPress(current.lines):
			sections = append(sections, section{lines: lines{line}, about: subject.about})
		case s.mayAnswer(line, answered, current):
			doubt := "it is written under quoted words about " + answered.String() + ", and may be for that"
			sections = append(sections, section{lines: lines{line}, doubt: doubt})
		case !current.press && current.doubt != "" && s.fitsAny(line):
			sections = append(sections, section{lines: lines{line}, about: subject.about})
		default:
			current.lines = append(current.lines, line)
		}
	}
	return sections
}

// quotedGame follows the headings in old text, since players answer a reminder between its lines.
// Most orders show their game by their looks. Those for a game that the GM adjudicates would pass for chat.
func (s *sorter) quotedGame(line letter.Line, above Place) Place {
	if isNew(line) && !isCourtesy(lines{line}) {
		return Place{}
	}
	if line.Part != letter.Old {
		return above
	}
	heading, _, _ := strings.Cut(line.Text, ",") // "Owl, due Friday"
	m := s.mentionIn(heading[:min(len(heading), longestHeading)])
	if m.other || !m.namesGame() {
		return above
	}
	if named := s.placesNamed(m); len(named) == 1 && named[0].Writer.Likeness == nil {
		return named[0]
	}
	return Place{}
}

// mayAnswer reports whether a line could be for a quoted game, and would otherwise go elsewhere.
func (s *sorter) mayAnswer(line letter.Line, quoted Place, current *section) bool {
	if quoted.Game == nil || !isNew(line) || isCourtesy(lines{line}) {
		return false
	}
	goesThere := current.about.namesAny() && slices.Equal(s.placesNamed(current.about), []Place{quoted})
	return !goesThere && !s.fitsAny(line)
}

func (s *sorter) fitsAny(line letter.Line) bool {
	return isNew(line) && len(s.claims(s.places, line.Text, kind.Fits)) > 0
}

// underlinesHeading recognises a row of dashes straight below a heading.
func underlinesHeading(line letter.Line, current *section) bool {
	isRule := isNew(line) && len(line.Text) > 2 && strings.Trim(line.Text, "-=~_* ") == ""
	onlySeason := len(current.lines) == 1 && len(current.about.season) > 0
	return isRule && (len(current.lines) == 0 || onlySeason)
}

// endsPress reports whether press has been closed by a signature or by old text, so that new words are a postscript.
func endsPress(press lines) bool {
	press = press.trimmed()
	if len(press) == 0 || press[len(press)-1].Part == letter.New {
		return false
	}
	return press[len(press)-1].Part == letter.Signature || slices.ContainsFunc(press, isNew)
}

// longestHeading is in bytes.
const longestHeading = 100

var pressEnds = []string{"end", "ends", "end press", "end of press", "endpress", "press ends"}

// headingOn starts a new section if a line is a heading, or begins with one and a colon.
func (s *sorter) headingOn(line letter.Line, current *section) (section, bool) {
	if !isNew(line) {
		return section{}, false
	}
	if current.press && len(line.Text) <= longestHeading && slices.Contains(pressEnds, strings.Join(wordsOf(line.Text), " ")) {
		return section{headings: []string{line.Text}}, true
	}
	heading, rest := s.splitHeading(line.Text)
	if heading == "" {
		return section{}, false
	}
	m := s.mentionIn(heading)
	if m.other {
		return s.wordyHeading(line, m)
	}
	barePower := !m.namesGame() && !m.press && !strings.Contains(line.Text, ":")
	if barePower && s.isOpenToAll(current.about) {
		return section{}, false // a poll may well rank powers
	}
	if !s.isHeading(m, rest, current) {
		return section{}, false
	}
	next := section{headings: []string{heading}, about: m, headed: true, press: m.press && !m.orders}
	if len(m.season) > 0 && !next.press {
		next.lines = append(next.lines, letter.Line{Text: seasonHeading(m.season)})
	}
	if rest != "" {
		next.lines = append(next.lines, letter.Line{Text: rest})
	}
	return next, true
}

// wordyHeading starts a section at a sentence such as "Now for my moves in Owl, such as they are:".
func (s *sorter) wordyHeading(line letter.Line, m mention) (section, bool) {
	next := section{about: m, headed: true}
	switch {
	case !strings.HasSuffix(strings.TrimSpace(line.Text), ":"):
		return next, false
	case m.press && !m.orders:
		next.press, next.headings = true, []string{line.Text}
		next.doubt = "this may be press, but its heading is not plain"
	case !m.namesGame() || len(s.placesNamed(m)) == 0:
		return next, false
	case s.isOpenToAll(m): // the sentence would be read as the first name on the ballot
		next.headings = []string{line.Text}
	default: // it stays in the text, since it might hold a condition
		next.lines = lines{line}
	}
	return next, true
}

// isOpenToAll reports whether a heading names only a game, such as a poll, in which the writer needs no part.
func (s *sorter) isOpenToAll(m mention) bool {
	named := s.placesNamed(m)
	return m.namesGame() && len(named) > 0 && !slices.ContainsFunc(named, Place.isOwn)
}

// splitHeading parts a line into what may be a heading and what follows it. It takes as much as has
// only a heading's words, so "Owl: France: A Par-Bur" and "Press - Paris: Hello" both part in the right place.
func (s *sorter) splitHeading(text string) (heading, rest string) {
	text = strings.TrimSpace(text)
	if len(text) <= longestHeading && !s.mentionIn(text).other && !s.startsPress(text) {
		return text, ""
	}
	for end := range min(len(text), longestHeading) {
		mark := headingMarkAt(text[end:])
		if mark == "" {
			continue
		}
		m := s.mentionIn(text[:end])
		if m.other {
			break
		}
		heading, rest = text[:end], strings.TrimSpace(strings.TrimLeft(text[end+len(mark):], "*_"))
		if m.press && mark == ":" { // what follows may well start with a power's name
			break
		}
	}
	if heading == "" && len(text) <= longestHeading {
		return text, ""
	}
	return heading, rest
}

// startsPress recognises "Press: France", in which the word after the colon is press. "Press: Owl" is all heading.
func (s *sorter) startsPress(text string) bool {
	before, after, _ := strings.Cut(text, ":")
	return s.mentionIn(before).press && len(wordsOf(after)) > 0 && !s.mentionIn(after).namesGame()
}

func headingMarkAt(text string) string {
	for _, mark := range []string{":", " - ", " – ", " — ", " -- "} {
		if strings.HasPrefix(text, mark) {
			return mark
		}
	}
	return ""
}

// saysNone matches what follows the colon in "Press: none".
var saysNone = lazy.Compile(`(?i)^\W*(?:none|no|nil|nope|nothing|n/a)(?: (?:this|for|yet|today|sorry)\b.*)?\W*$`)

// isHeading decides whether words that could be a heading are one, given where they stand.
func (s *sorter) isHeading(m mention, rest string, current *section) bool {
	switch {
	case m.press:
		return !saysNone.MatchString(rest)
	case current.press && rest != "": // "France: We deny everything" is a dateline
		return len(s.claims(s.placesNamed(m), rest, kind.Fits)) > 0 && (m.namesAny() || m.orders)
	case current.press:
		return m.namesGame() || m.orders
	case m.namesGame():
		return true
	case len(m.writers) == 0:
		return false
	}
	// The writer's power is a heading only where it turns to another game. Elsewhere the game's reader knows it.
	here := s.placesNamed(current.about)
	return len(keep(here, m.covers)) < len(here)
}

// seasonHeading writes "Spring 1902:".
func seasonHeading(words []string) string {
	text := strings.Join(words, " ")
	return strings.ToUpper(text[:1]) + text[1:] + ":"
}
