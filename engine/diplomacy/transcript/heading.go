package transcript

import (
	"slices"
	"strings"
	"unicode"

	"jikai/engine/base/lazy"
	"jikai/engine/base/whitespace"
	"jikai/engine/diplomacy/board"
)

// A part is the sort of thing that a stretch of a report holds.
type part uint8

const (
	ordersPart part = iota
	centersPart
	unitsPart
	remarksPart // the GM's or the judge's, in which only a heading counts
	pressPart   // the players', in which only a season's heading counts
)

// A heading is a line that names a season.
type heading struct {
	phase board.Phase
	word  string // for its season, in small letters
	part  part
	after bool // it is for the position after the phase
	// plain says that it has no words but those of headings. Any other may be only a headline.
	plain bool
	prose bool   // some of those other words begin with a small letter, as few do in a banner
	rest  string // what follows its colon
}

var (
	seasonWords  = wordSet("spring summer fall autumn winter")
	headingWords = wordSet(`movement movements moves move results result orders report adjudication phase season
		retreat retreats adjustment adjustments builds build removals and for of the in game
		starting position positions status after before`)
	// A line with one of these speaks of a season that is still to come.
	comingWords = wordSet("next deadline due will subject waiting")

	seasonAndYear = lazy.Compile(`(?i)\b(spring|summer|fall|autumn|winter)\b[ ,]*(?:of |moves |retreats? |builds |adjustments? )?['’]?(\d{4}|\d\d)\b|\b([SFW])(\d{4})([MRAB]?)\b`)
	inBrackets    = lazy.Compile(`\([^)]*\)`)
)

// readHeading reads a line such as "Movement results for Fall of 1903." or "Spring, 1901 (Retreat)".
func (x *vocabulary) readHeading(text string) (h heading, ok bool) {
	found := seasonAndYear.FindAllStringSubmatchIndex(text, -1)
	if found == nil {
		return h, false
	}
	if colon := strings.Index(text[found[0][1]:], ":"); colon >= 0 {
		colon += found[0][1]
		text, h.rest = text[:colon], strings.TrimSpace(text[colon+1:])
	}
	seasons := seasonAndYear.FindAllStringSubmatch(text, -1)
	if seasons == nil {
		return h, false
	}
	named := seasons[len(seasons)-1] // "Winter 1901 and Spring 1902" is headed by its moves
	code := named[1] + named[2] + named[3] + named[4] + strings.Replace(strings.ToUpper(named[5]), "B", "A", 1)
	if strings.HasSuffix(code, "A") {
		code = "W" + code[1:]
	}
	phase, err := x.variant.ParsePhase(code)
	words := wordsOf(text)
	if err != nil || slices.ContainsFunc(words, func(word string) bool { return comingWords[word] }) {
		return h, false
	}
	has := func(some ...string) bool {
		return slices.ContainsFunc(words, func(word string) bool { return slices.Contains(some, word) })
	}
	h.phase, h.word = phase, strings.ToLower(named[1])
	switch {
	case len(seasons) > 1, has("moves", "movement"):
	case has("adjustment", "adjustments", "builds", "build"):
		h.phase.Stage = board.Winter
	case has("retreat", "retreats") && phase.Kind() == board.Movement:
		h.phase = phase.Next()
	}
	switch {
	case has("press"):
		h.part = pressPart
	case has("centres", "centers", "centre", "center", "ownership"):
		h.part = centersPart
	case has("position", "positions", "status"):
		h.part, h.after = unitsPart, has("after")
	}

	others := strings.FieldsFunc(seasonAndYear.ReplaceAllString(inBrackets.ReplaceAllString(text, ""), ""), func(r rune) bool { return !inWord(r) })
	others = slices.DeleteFunc(others, func(word string) bool { return headingWords[strings.ToLower(word)] })
	h.plain = len(others) == 0
	h.prose = slices.ContainsFunc(others, func(word string) bool { return unicode.IsLower([]rune(word)[0]) })
	const longestBanner = 8 // words beside the season
	isSentence := strings.HasSuffix(text, ".") || strings.HasSuffix(text, "!")
	return h, h.plain || len(others) <= longestBanner && !isSentence
}

var (
	pressHeading = lazy.Compile(`(?i)^\W*(?:(?:the |grey |gray |black |white )?press(?: releases?)?\W*(?:$|:)|(?:broadcast )?(?:message|press) (?:from|to|sent|\[)|end-?game statements?\W*$)`)
	// Such as "Owl press", "PUBLIC PRESS" or "Press (Fall)". With a full stop, it is a rule of the game.
	pressTitle     = lazy.Compile(`(?i)^\W*(?:(?:[\pL\d'’]+ ){1,2}press(?: releases?)?|press (?:\(.*\)|(?:for|section|corner)\b[\pL\d ]{0,20}))[ :*=~_#-]*$`)
	noPress        = lazy.Compile(`(?i)\bno press\b`)
	centersHeading = lazy.Compile(`(?i)^\W*(?:ownership of (?:the )?)?(?:supply[ -]cent(?:er|re)s?|cent(?:er|re)s?|SCs?|ownership)(?: (?:chart|count|ownership|owned|held))?\W*$`)
	unitsHeading   = lazy.Compile(`(?i)^\W*(?:(?:final|current|new|unit|resulting) )?(?:positions?|units|locations)\W*$`)
	remarksHeading = lazy.Compile(`(?i)^\W*(?:the following units|the next phase|the deadline|(?:gm'?s? )?(?:notes?|remarks|comments?)\W*(?:$|:))`)
	phaseHeading   = lazy.Compile(`(?i)^\W*(retreats?|adjustments?|builds?(?: and removals)?|removals|moves|movement|orders)\W*?(?:$|: *(.*))`)
)

// partHeaded reports whether a line begins a part of a report other than its orders.
func partHeaded(text string) (part, bool) {
	switch {
	case pressHeading.MatchString(text), pressTitle.MatchString(text) && !noPress.MatchString(text):
		return pressPart, true
	case centersHeading.MatchString(text):
		return centersPart, true
	case unitsHeading.MatchString(text):
		return unitsPart, true
	case remarksHeading.MatchString(text):
		return remarksPart, true
	}
	return ordersPart, false
}

// kindHeaded reads a line such as "Retreats:", which names a phase of the season in hand.
func kindHeaded(text string) (kind board.PhaseKind, rest string, ok bool) {
	m := phaseHeading.FindStringSubmatch(text)
	if m == nil {
		return 0, "", false
	}
	switch strings.ToLower(m[1])[:3] {
	case "ret":
		return board.Retreats, m[2], true
	case "mov", "ord":
		return board.Movement, m[2], true
	}
	return board.Adjustments, m[2], true
}

// A powerLine begins a power's paragraph: "AUSTRIA (Ann Lee): A Vie-Gal".
type powerLine struct {
	power  board.Power
	player string
	rest   string
	// isDateline says that it begins a piece of press: "GERMANY (to France): ...".
	isDateline bool
}

var (
	playerInBrackets = lazy.Compile(`^ *[(\[]([^()\[\]]*)[)\]]`)
	// With no brackets, only the capitals tell the power from its player: "TURKEY - Ed Fox".
	barePlayer = lazy.Compile(`^[ –-]+((?:\p{Lu}\p{Ll}[\pL'’-]* ?){2,3})(?::|$)`)
	// An address may follow a name, and must not be published with it.
	addressStart = lazy.Compile(`,.*|(\pL)(?:;| [-–/] | +\d+\pL? ).*`)
	notice       = lazy.Compile(`(?i)^ *(?:nmr|cd|standby)\b\W*`)
	addressee    = lazy.Compile(`(?i)^ *to `)
	notInName    = lazy.Compile(`(?i)\S*[@\d]\S*|\b(?:nmr|cd|civil disorder|anarchy|standby|anon(?:ymous)?)\b`)
)

func (x *vocabulary) readPowerLine(whole string) (p powerLine, ok bool) {
	var text string // what is still to be read
	p.power, text = x.leadingPower(whole)
	if p.power == board.Nobody {
		return p, false
	}
	powerName := strings.TrimSuffix(whole, text)
	inCapitals := powerName == strings.ToUpper(powerName)
	brackets := playerInBrackets.FindStringSubmatch(text)
	if brackets != nil && !startsOrder(brackets[1]) {
		p.isDateline = addressee.MatchString(brackets[1])
		p.player = nameIn(brackets[1])
		text = text[len(brackets[0]):]
	} else if m := barePlayer.FindStringSubmatch(text); m != nil && inCapitals && x.couldBeName(m[1]) {
		p.player, p.rest = nameIn(m[1]), strings.TrimSpace(text[len(m[0]):])
		return p, true
	}
	text = strings.TrimLeft(text, "*_ ")
	p.rest = strings.TrimLeft(strings.TrimLeft(text, ":"), "*_ ")
	if dashed, ok := strings.CutPrefix(strings.Replace(p.rest, "--", "-", 1), "- "); ok {
		p.rest = dashed
	}
	isMarked := brackets != nil || strings.HasPrefix(text, ":")
	return p, isMarked || p.rest == "" || startsOrder(p.rest)
}

// couldBeName reports whether some words are neither an order's nor a dateline's.
func (x *vocabulary) couldBeName(text string) bool {
	return !addressee.MatchString(text) && x.strangeWords(text) == len(wordsOf(text))
}

// nameIn picks a player's name out of what is printed beside a power. It is empty if there is none.
func nameIn(text string) string {
	const longestName = 60
	name := notInName.ReplaceAllString(addressStart.ReplaceAllString(notice.ReplaceAllString(text, ""), "$1"), "")
	name = strings.Trim(whitespace.Collapse(name), " -–:;!?")
	if len(name) > longestName {
		return ""
	}
	return name
}
