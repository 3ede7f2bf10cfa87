package order

import (
	"slices"
	"strings"
	"unicode"

	"jikai/engine/diplomacy/board"
	"jikai/engine/postal/letter"
)

// A mail program may break a line anywhere, and the first half of an order is often an order too:
// "A Mar S A Par" above "- Bur". No rule about the words beside a break covers every case. So the
// lines are parsed both apart and joined, and are joined if that leaves less unexplained.

const (
	wrapContext   = 200  // bytes on each side of a break that are parsed
	mostWrapTests = 2000 // breaks tested in one letter
)

// joinWrapped joins the lines between which an order, a condition or a sentence of chat was broken.
func (x *Lexicon) joinWrapped(body letter.Body, writer board.Power) letter.Body {
	if len(body) < 2 {
		return body
	}
	const usualLine = 16 // tokens
	w := wrapTester{Lexicon: x, writer: writer, end: make([]token, 0, usualLine), start: make([]token, 0, usualLine)}
	next := 0
	return body.Join(func(above, below letter.Line) bool {
		for next < len(body) && body[next].Number <= below.Number {
			next++
		}
		after := ""
		if next < len(body) && body[next].Part == letter.New {
			after = head(body[next].Text)
		}
		return w.continues(tail(above.Text), head(below.Text), after, above.Wrapped)
	})
}

func head(line string) string { return line[:min(len(line), wrapContext)] }

func tail(line string) string { return line[max(len(line)-wrapContext, 0):] }

type wrapTester struct {
	*Lexicon
	writer     board.Power
	tests      int
	lastBelow  string  // the text of start, which is usually the next line above
	end, start []token // of the lines above and below
}

// continues reports whether the line above goes on in the one below. After is the line below that,
// and full is set if a mail program would have had to break the line above.
func (w *wrapTester) continues(above, below, after string, full bool) bool {
	if above == w.lastBelow {
		w.end, w.start = w.start, w.end
	} else {
		w.end = w.tokenize(w.end[:0], above)
	}
	w.lastBelow = below
	w.start = w.tokenize(w.start[:0], below)
	if w.surelyApart() || w.tests == mostWrapTests {
		return false
	}
	w.tests++
	if w.nearOrderWords() && w.readsBetterJoined(above, below, after) {
		return full || !w.swallowsOrder(above, below)
	}
	// An order that a sentence only mentions must not come to start a line.
	midSentence := full && w.lastToken().shape == word
	return midSentence && w.trial(above).endsInChat() && w.trial(below).Chat != nil
}

// swallowsOrder reports whether the line above ends in a support that was left unfinished, and not wrapped:
// with the order below it would be a support that the map forbids.
func (w *wrapTester) swallowsOrder(above, below string) bool {
	if w.lastToken().role != wordSupport {
		return false
	}
	for _, s := range w.trial(above + " " + below).Statements {
		crossesBreak := int(s.Start) < len(above) && int(s.End) > len(above)
		if !crossesBreak || s.Kind != Support || !s.Unit.exact() {
			continue
		}
		target := s.To
		if !target.Given() {
			target = s.Other.Name
		}
		for _, from := range s.Unit.Matches {
			if slices.ContainsFunc(w.variant.Adjacent(from.Province), target.mayMean) {
				return false
			}
		}
		return true
	}
	return false
}

// allSurelyApart reports whether no break between the lines of some tokens needs a test.
func (x *Lexicon) allSurelyApart(tokens []token) bool {
	w := wrapTester{Lexicon: x}
	start := 0
	for i := range tokens {
		if tokens[i].shape != endOfLine {
			continue
		}
		w.end, w.start = w.start, tokens[start:i+1]
		if !w.surelyApart() {
			return false
		}
		start = i + 1
	}
	return true
}

// surelyApart spares nearly every line of a plain list the cost of a test.
func (w *wrapTester) surelyApart() bool {
	if len(w.end) < 2 || len(w.start) < 2 {
		return true
	}
	below := parser{Lexicon: w.Lexicon, tokens: w.start}
	last := len(w.end) - 2
	for last > 0 && w.end[last].is(stop, closing) {
		last--
	}
	endsLikeOrder := w.end[last].named || w.end[last].role == wordHold
	hasColon := below.peek(1).shape == colon || w.start[len(w.start)-2].shape == colon
	isHeading := hasColon && topicWords[below.tok().text] != NoTopic
	opensBlock := w.lastToken().shape == colon && w.aboveHasCondition()
	startsNextOrder := endsLikeOrder && below.unitAt(0)
	return startsNextOrder || isHeading || opensBlock
}

func (w *wrapTester) lastToken() *token { return &w.end[len(w.end)-2] }

func (w *wrapTester) aboveHasCondition() bool {
	return slices.ContainsFunc(w.end, func(t token) bool { return t.plays(wordIf, wordUnless, wordElse) })
}

// nearOrderWords reports whether any word close to the break could be part of an order or a condition.
func (w *wrapTester) nearOrderWords() bool {
	const reach = 5 // tokens
	inOrders := func(t token) bool {
		isName := t.named || t.begins || t.power != board.Nobody
		return isName || t.role.isVerb()
	}
	return slices.ContainsFunc(w.end[max(len(w.end)-reach, 0):], inOrders) || slices.ContainsFunc(w.start[:min(len(w.start), reach)], inOrders)
}

func (w *wrapTester) readsBetterJoined(above, below, after string) bool {
	cost := func(parts ...string) int { return w.trial(strings.Join(parts, "")).unexplained() }
	first := &w.start[0]
	// Left apart, the "otherwise" would cover all of the line below, and not only its first sentence.
	if w.lastToken().plays(wordElse, wordThen) && w.aboveHasCondition() && strings.Contains(below, ". ") {
		return true
	}
	// The parser reads such a condition across the break, but the next test needs its start.
	atConjunction := first.plays(wordAnd, wordOr, wordThen) || w.lastToken().plays(wordAnd, wordOr)
	if atConjunction && w.aboveHasCondition() && len(w.trial(above).Statements) == 0 {
		return cost(above, " ", below, " ", after) <= cost(above, "\n", below, " ", after)
	}
	if cost(above, "\n", below) == 0 {
		return false
	}
	// Chat under a finished order may start like more of it: "To Paris!", "if you ask me".
	if first.role.isPreposition() && startsSentence(below) && w.trial(above).endsInWholeOrder() {
		return false
	}
	if first.role.startsClause() && cost(above) == 0 {
		if startsSentence(below) || min(cost(above, " ", below), cost(above, " ", below, " ", after)) > 0 {
			return false
		}
	}
	if cost(above) == 0 && w.spoilsOrder(above, below+"\n"+after) {
		return false
	}
	apart := min(cost(above, "\n", below, "\n", after), cost(above, "\n", below, " ", after))
	joined := min(cost(above, " ", below, "\n", after), cost(above, " ", below, " ", after))
	return joined < apart
}

// spoilsOrder reports whether what is below would be tacked on to a finished order only by guesswork, as
// a signature or a sentence that starts with a province would be.
func (w *wrapTester) spoilsOrder(above, below string) bool {
	alone := w.trial(above).Statements
	if len(alone) == 0 {
		return false
	}
	joined := w.trial(above + " " + below).Statements
	if len(joined) < len(alone) {
		return true
	}
	was, now := &alone[len(alone)-1], &joined[len(alone)-1]
	if now.End == was.End {
		return false
	}
	return now.Mended && !was.Mended || now.To.chanceLikeness()
}

// startsSentence reports whether a line starts with a capital and then a small letter.
func startsSentence(line string) bool {
	letters := []rune(strings.TrimSpace(line))
	return len(letters) > 1 && unicode.IsUpper(letters[0]) && unicode.IsLower(letters[1])
}

func (w *wrapTester) trial(text string) Script {
	return w.parse(letter.Passage{Value: text}, w.writer, Letter{})
}

func (s Script) endsInChat() bool {
	return len(s.Chat) > 0 && !s.orderedSince(s.Chat[len(s.Chat)-1])
}

func (s Script) endsInWholeOrder() bool {
	return len(s.Statements) > 0 && s.Statements[len(s.Statements)-1].Form == Whole && !s.endsInChat()
}

// unexplained scores how much of a text was not read as plain orders. A word that is not read at all
// costs more than one that is guessed.
func (s Script) unexplained() (cost int) {
	const perWord = 2
	words := func(span Span) int { return perWord * len(wordsOf(span.In(s.Text.Value))) }
	for _, span := range s.Chat {
		cost += words(span)
	}
	for i := range s.Statements {
		st := &s.Statements[i]
		listed := st.Form == Bare && st.Heading.Adjusts()
		complete := st.Form == Whole || st.Form == Hedged || listed
		bareMinus := st.Kind == Remove && st.Unit.Kind == board.NoKind // "-Bur" is more likely the end of a move
		if !complete || bareMinus {
			cost += words(st.Span)
			continue
		}
		if st.Mended {
			cost += perWord
		}
		for _, n := range [...]*Name{&st.Unit.Name, &st.Other.Name, &st.To} {
			switch {
			case !n.Given() || n.exact():
			case n.Unknown, st.Route != nil: // "- Marcel" below a move is a signature
				cost += perWord
			default:
				cost++
			}
		}
	}
	return cost
}
