package transcript

import (
	"slices"
	"strings"

	"jikai/engine/base/diag"
	"jikai/engine/base/lazy"
	"jikai/engine/diplomacy/board"
)

// A paragraph is a power's name and what follows it. Its text is the lines that have been wrapped
// together, and is read when a line comes that starts afresh.
type paragraph struct {
	power   board.Power
	player  string
	text    diag.Text
	resting bool // an empty line or prose has come since its last order

	letterless bool   // its last order had no A or F
	verb       string // "Build " or "Remove ", which serves for the units listed after it
	skipping   bool   // it is no list of orders, so the rest of it is set aside
}

func endsSentence(text string) bool {
	return strings.HasSuffix(text, ".") && !strings.HasSuffix(text, "St.")
}

// dangles reports whether the text breaks off in the middle of an order.
func (p *paragraph) dangles(x *vocabulary) bool {
	text := p.text.Value
	if text == "" || endsSentence(text) {
		return false
	}
	if strings.Count(text, "(*") > strings.Count(text, "*)") || strings.HasSuffix(text, "-") || strings.HasSuffix(text, "->") {
		return true
	}
	// This is asked at every line, so it must not read all the lines before.
	lastOrder := text[max(len(text)-maxOrder, 0):]
	lastOrder = lastOrder[strings.LastIndexAny(lastOrder, ",;")+1:]
	words := wordsOf(lastOrder)
	if len(words) == 0 || strings.ContainsAny(text[len(text)-1:], ")]>") {
		return false
	}
	last := words[len(words)-1]
	needsMore := danglingWords[last] || len(words) > 1 && x.powers[last] != board.Nobody
	return needsMore && !remarkStart.MatchString(lastOrder)
}

// continueParagraph takes a line that has no heading of its own, and reports whether it was of any use.
func (r *textReader) continueParagraph(text string, at diag.Place) bool {
	p := &r.paragraph
	if p.power == board.Nobody {
		r.warnIfOrders(text, at)
		return false
	}
	first, _, _ := strings.Cut(text, ",")
	order, remark := cutRemark(first)
	sofar := p.text.Value
	isRemark := remark != "" && strings.TrimLeft(order, "([<* ") == ""
	isMoreWords := r.isOrderly(order) && !strings.Contains(order, ":")
	isWrapped := sofar != "" && (isRemark || isMoreWords)
	// Where units have their letters, a line that begins with a place is the end of a wrapped order.
	lettersLeftOut := p.letterless || sofar == "" || r.startsLetterless(sofar)
	startsAfresh := startsOrder(text) || lettersLeftOut && r.startsLetterless(text)
	switch {
	case r.part != ordersPart:
		isWrapped = strings.HasSuffix(sofar, ",") || isWrapped && !endsSentence(sofar)
		startsAfresh = sofar == "" && !p.resting
	case p.dangles(r.vocabulary), strings.HasSuffix(sofar, ","), strings.HasSuffix(sofar, ";"):
		isWrapped, startsAfresh = true, false
	case p.resting:
		startsAfresh = startsAfresh && r.isOrderly(order)
	}
	switch {
	case startsAfresh:
		r.readParagraph()
		p.text, p.resting = diag.Text{Value: text, At: at}, false
	case isWrapped && len(sofar) < maxParagraph:
		p.text.Value += "\n" + text
	default:
		r.endOfText()
		if r.warnIfOrders(text, at) { // perhaps another power's, under a name that cannot be read
			r.closeParagraph()
		}
		return false
	}
	return true
}

var anOrder = lazy.Compile(`(?:^|[:,;)] +)[AF](?: \pL{3,}|\(\pL{3,}\)) ?(?:-| [SCH]\b)`)

// warnIfOrders tells of a line that is about to be set aside, if it seems to hold orders.
func (r *textReader) warnIfOrders(text string, at diag.Place) bool {
	if r.part != ordersPart || !anOrder.MatchString(text) || !r.isOrderly(text) {
		return false
	}
	r.log.Warnf(at, "this line is set aside: it looks like orders, but no power's name comes before them")
	return true
}

func (r *textReader) closeParagraph() {
	r.readParagraph()
	r.paragraph = paragraph{}
}

// readParagraph reads the text that has been gathered.
func (r *textReader) readParagraph() {
	p := &r.paragraph
	text := p.text
	p.text = diag.Text{}
	switch {
	case text.Value == "" || p.skipping:
	case r.section.at.Line == 0:
		if r.part == ordersPart && anOrder.MatchString(text.Value) {
			r.log.Warnf(text.At, "these orders are set aside: no season is named above them")
		}
	case r.part == centersPart:
		r.readCenters(p.power, text)
	case r.part == unitsPart:
		r.readUnits(p.power, text)
	default:
		r.readOrders(text)
	}
}

var noMoves = lazy.Compile(`(?i)^\W*(?:nmr|nrr|nbr|no (?:moves?|orders?|builds?|retreats?) received|civil disorder)\b[ !.:,;-]*`)

func (r *textReader) readOrders(text diag.Text) {
	p := &r.paragraph
	if notice := noMoves.FindString(text.Value); notice != "" {
		r.hear(r.section.current)
		text.Value = text.Value[len(notice):]
	}
	var lines []line
	for _, piece := range cutIntoOrders(text) {
		order, _ := cutRemark(piece.Value)
		switch power, rest := r.leadingPower(piece.Value); {
		case len(lines) > 0 && power != board.Nobody && startsOrder(strings.TrimLeft(rest, ": ")):
			r.addAll(lines)
			lines, *p = nil, paragraph{power: power}
			piece.Value = strings.TrimLeft(rest, ": ")
		case startsOrder(piece.Value), r.startsLetterless(piece.Value):
		case len(lines) == 0 && !r.isOrderly(order):
			p.skipping = !r.section.heard[r.section.current][p.power] && !anOrder.MatchString(text.Value)
			if p.skipping { // press, or the judge's count of centres
				return
			}
			r.warnIfUnread(piece)
			continue
		case fold(order) == "" && len(lines) > 0:
			lines[len(lines)-1].markBy(piece.Value)
			continue
		default:
			r.warnIfUnread(piece)
			continue
		}
		lines = append(lines, r.unmarked(piece))
	}
	r.addAll(lines)
}

// warnIfUnread tells of words among the orders that are set aside, unless they are plainly a remark.
func (r *textReader) warnIfUnread(piece diag.Text) {
	order, remark := cutRemark(piece.Value)
	if remark == "" && (r.isOrderly(order) || strings.Contains(order, "-")) {
		r.log.Add(diag.Message{Severity: diag.Warning, At: piece.At, Mark: piece.Value, Text: "this is set aside: it cannot be read as an order"})
	}
}

var (
	adjustmentVerb = lazy.Compile(`(?i)^(?:(builds?|removes?|rem)\b:?|[-+b] ?[af][ (]|waive)`)
	retreatVerb    = lazy.Compile(`(?i)^(?:retreats?|disbands?)\b| (?:r|ret|retreats?)[ .-]| (?:otb|disbands?|d)$`)
	judgeSpelling  = lazy.Compile(`->|Supports|SUPPORT|Convoys|CONVOY`)
)

// addAll files a power's orders under their phases. A zine may print the retreats and builds beside the
// moves, so an order's verb counts for more than its heading.
func (r *textReader) addAll(lines []line) {
	p, s := &r.paragraph, &r.section
	for _, l := range lines {
		if l.unordered && p.verb != "" {
			l.Value, l.unordered = p.verb+l.Value, false
		}
		p.verb = ""
		phase := s.current
		if m := adjustmentVerb.FindStringSubmatch(l.Value); m != nil {
			phase = s.phaseOf(board.Adjustments, false)
			p.verb = strings.TrimLeft(m[1]+" ", " ")
		} else if r.isRetreat(l.Value) {
			phase = s.phaseOf(board.Retreats, s.heard[s.phase][p.power])
		}
		p.letterless = !startsOrder(l.Value)
		r.byJudge = r.byJudge || judgeSpelling.MatchString(l.Value)
		r.add(phase, l)
	}
}

// isRetreat reports whether an order is a retreat under some other heading.
func (r *textReader) isRetreat(text string) bool {
	verb := strings.ToLower(strings.TrimSpace(retreatVerb.FindString(text)))
	switch r.section.current.Kind() {
	case board.Movement:
		leavesBoard := verb == "otb" && r.variant.Special.OffTheBoard != nil
		return verb != "" && !leavesBoard
	case board.Adjustments: // where to disband is to remove
		return verb != "" && verb[0] != 'd'
	}
	return false
}

func (r *textReader) add(phase board.Phase, l line) {
	power := r.paragraph.power
	isAfterthought := r.section.heard[phase][power] && r.section.last != power
	if isAfterthought && phase.Kind() == board.Movement && !r.ordersNewUnit(r.phase(phase), l) {
		r.log.Warnf(l.At, "this is set aside as a remark: %s's orders are given above", r.variant.Nation(power).Name)
		return
	}
	entry := r.hear(phase)
	switch {
	case l.Value == "":
	case len(l.Value) > maxOrder:
		r.log.Warnf(l.At, "this is set aside: an order may have at most %d bytes", maxOrder)
	case len(entry.lines[power]) == maxOrders:
		r.log.Errorf(l.At, "a power may have at most %d orders in one phase", maxOrders)
	default:
		entry.lines[power] = append(entry.lines[power], l)
		r.record.marksFailures = r.record.marksFailures || l.failed
		r.record.marksDislodged = r.record.marksDislodged || l.dislodged
	}
}

// ordersNewUnit reports whether a line is for a unit that has no order yet.
func (r *textReader) ordersNewUnit(phase *Phase, l line) bool {
	power := r.paragraph.power
	unit, _ := r.leadingUnit(power, l.Value)
	return unit.Exists() && r.isOrderly(l.Value) && !slices.ContainsFunc(phase.lines[power], func(other line) bool {
		ordered, _ := r.leadingUnit(power, other.Value)
		return ordered.Province == unit.Province
	})
}

// hear notes that the section has the orders of the paragraph's power for a phase.
// They replace any that an earlier report gave, as a corrected report's do.
func (r *textReader) hear(phase board.Phase) *Phase {
	power, s := r.paragraph.power, &r.section
	entry := r.phase(phase)
	if old := entry.lines[power]; !s.heard[phase][power] && old != nil {
		r.log.Warnf(s.at, "%s's orders for %s are given again here, and these replace the ones at %s",
			r.variant.Nation(power).Name, phase.Name(), old[0].At)
		entry.lines[power] = nil
	}
	if s.heard[phase] == nil {
		s.heard[phase] = map[board.Power]bool{}
	}
	s.heard[phase][power], s.last = true, power
	if r.paragraph.player != "" {
		entry.players[power] = r.paragraph.player
	}
	if !entry.played {
		entry.played, entry.At = true, s.at
	}
	return entry
}

// cutIntoOrders cuts a text at its commas, semicolons and full stops, except within brackets.
func cutIntoOrders(text diag.Text) (pieces []diag.Text) {
	flat := strings.ReplaceAll(text.Value, "\n", " ")
	start, depth := 0, 0
	cut := func(end int) {
		piece := strings.TrimSpace(flat[start:end])
		if piece != "" {
			pieces = append(pieces, diag.Text{Value: piece, At: text.PlaceOf(start + strings.Index(flat[start:], piece))})
		}
		start, depth = end+1, 0
	}
	for i := range len(flat) {
		switch c := flat[i]; c {
		case '(', '[':
			depth++
		case ')', ']':
			depth = max(depth-1, 0)
		case ',', ';', '.':
			beforeOrder := unitFirst.MatchString(flat[i+1:]) // even if a bracket was left open
			if beforeOrder || c != '.' && depth == 0 {
				cut(i)
			}
		}
	}
	cut(len(flat))
	return pieces
}
