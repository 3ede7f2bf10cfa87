package transcript

import (
	"strings"

	"jikai/engine/base/diag"
	"jikai/engine/base/lazy"
	"jikai/engine/base/whitespace"
	"jikai/engine/diplomacy/board"
)

const failureWords = `bounce[sd]?|fail(?:s|ed|ure)?|cut|void|invalid|illegal|impossible|nso|nsu|imp|otm|no convoy|disrupted|stood off`

var (
	remarkStart = lazy.Compile(`(?i)\(\*|\((?:r|ret|retreats?|disbands?)\b|\b(?:(?:support|convoy|move|order) (?:cut|failed|fails)|` +
		failureWords + `|dislodged|destroyed|annihilated|ann|convoy path|no (?:moves?|orders?)|unordered|nmr|succe(?:eds|ss|ssful)|(?:can|may|must|cannot) retreat)\b`)
	saysFailed    = lazy.Compile(`(?i)\b(?:` + failureWords + `)\b`)
	saysDislodged = lazy.Compile(`(?i)(?:^|[(\[*,.;] *|and )(?:dislodged|destroyed|annihilated|ann|r|ret|retreats?)\b`)

	// A sentence that explains an order follows a full stop or a gap.
	sentenceStart = lazy.Compile(`(?:\. +| {2,})\p{Lu}`)
	// Some zines bracket only the place that was not reached: "A Vie-(Gal)".
	bracketedTarget = lazy.Compile(`- *[(\[<]([\pL ]+(?:\(\pL+\)|/\pL+)?)[)\]>]$`)
	// These are the judges' words for what they did in a player's stead.
	byDefault = lazy.Compile(`(?i)^defaults\W*(?:removing\b)?`)
	unused    = lazy.Compile(`(?i)^(?:\d+ (?:unused|unusable)|builds? waived)`)
)

// cutRemark parts an order from what was printed after it about its result.
func cutRemark(text string) (order, remark string) {
	if at := remarkStart.FindStringIndex(text); at != nil {
		return text[:at[0]], text[at[0]:]
	}
	return text, ""
}

func (l *line) markBy(remark string) {
	l.failed = l.failed || saysFailed.MatchString(remark)
	l.dislodged = l.dislodged || saysDislodged.MatchString(remark)
}

// unmarked takes the marks off an order, and notes what they said.
func (r *textReader) unmarked(piece diag.Text) line {
	l := line{Text: piece}
	text, remark := cutRemark(piece.Value)
	for _, at := range sentenceStart.FindAllStringIndex(text, -1) {
		if sentence := text[at[0]:]; len(wordsOf(sentence)) > 2 && !r.isOrderly(sentence) {
			text, remark = text[:at[0]], sentence+remark
			break
		}
	}
	l.markBy(remark)
	text = strings.TrimRight(whitespace.Collapse(text), " .,:-–([<")
	if starred := strings.Trim(text, "* "); starred != text { // the star of a footnote, which says what went wrong
		text, l.failed = starred, true
	}
	if inner, ok := unbracketed(text); ok {
		text, l.failed = inner, true
	}
	if bracketedTarget.MatchString(text) {
		text, l.failed = bracketedTarget.ReplaceAllString(text, "-$1"), true
	}
	switch {
	case unused.MatchString(text), fold(text) == "defaults":
		text = ""
	case byDefault.MatchString(text):
		text = byDefault.ReplaceAllString(text, "Remove")
	}
	l.Value = text
	if unitFirst.MatchString(text) {
		unit, rest := r.leadingUnit(r.paragraph.power, text)
		l.unordered = unit.Exists() && rest == ""
	}
	return l
}

// unbracketed takes off the brackets or underlines round a whole order. Several orders may share a pair, or a
// remark may have taken the closing one with it, so one of the pair is enough.
func unbracketed(text string) (string, bool) {
	for _, pair := range []string{"()", "[]", "<>", "__"} {
		opening, closing := pair[:1], pair[1:]
		inner, opened := strings.CutPrefix(text, opening)
		unmatched := strings.Count(inner, closing) > strings.Count(inner, opening) || opening == closing
		if closed := unmatched && strings.HasSuffix(inner, closing); closed {
			return strings.TrimSpace(strings.TrimSuffix(inner, closing)), true
		}
		if opened {
			return strings.TrimSpace(inner), true
		}
	}
	return text, false
}

var simpleMove = lazy.Compile(`^[AFaf][ (](\pL+)(?:[ (/]+[nsewNSEW][cC])?\)* ?-+>? ?(?:\pL+ ?- ?)*(\pL+)(?:[ (/]+[nsewNSEW][cC]\)?)?$`)

// markByCapitals reads the notation that puts in capitals the place where a unit ends: "A vie-GAL" moved,
// and "A VIE-gal" did not. Many zines put every sea in capitals, so those prove nothing.
func (r *textReader) markByCapitals() {
	inCapitals := func(name string) bool { return name == strings.ToUpper(name) }
	var stayed []*line
	inUse := false
	for _, phase := range r.record.Phases {
		for _, lines := range phase.lines {
			for i := range lines {
				m := simpleMove.FindStringSubmatch(lines[i].Value)
				switch {
				case m == nil:
				case !inCapitals(m[2]):
					stayed = append(stayed, &lines[i])
				case !inUse && !inCapitals(m[1]):
					inUse = m[1] == strings.ToLower(m[1]) || r.isLand(m[2])
				}
			}
		}
	}
	if !inUse {
		return
	}
	r.record.marksFailures = true
	for _, l := range stayed {
		l.failed = true
	}
}

func (r *textReader) isLand(name string) bool {
	if !r.places[fold(name)] {
		return false
	}
	province, err := r.variant.ParseProvince(name)
	return err == nil && province != board.Nowhere && !r.variant.Space(province).Terrain.Water()
}
