package transcript

import (
	"strings"

	"jikai/engine/base/diag"
	"jikai/engine/base/lazy"
)

// An aside is what is known of the press, message or notes that are being passed over.
type aside struct {
	// isMail says that it came through a judge. It may be private, and may quote or plan any season.
	isMail bool
	// heading is where it last named a season, if that was not taken for the start of a report.
	heading diag.Place
	warned  bool
}

var (
	// A judge names the game: "Message from Italy to Austria in 'owl':".
	mailStart = lazy.Compile(`(?i)^\W*(?:broadcast|message|press)\b.* in '[^']+':$`)
	mailEnd   = lazy.Compile(`(?i)^(?:::|end of message\W*$)`)
	// A judge's own headings have the year after "of".
	judgeHeading = lazy.Compile(`^(?:Movement|Retreat|Adjustment) (?:results|orders) for \pL+ of \d{4}\.`)
	// With this a judge shows one player the moves that it holds for them, which are still secret.
	receiptHeading = lazy.Compile(`^Movement orders for \pL+ of \d{4}\.`)
)

func (r *textReader) beginPart(part part) {
	r.closeParagraph()
	r.part, r.aside = part, aside{}
}

// takeMail begins to pass over a judge's message or receipt, if the line is the first of one.
func (r *textReader) takeMail(text string, at diag.Place) bool {
	isReceipt := receiptHeading.MatchString(text)
	if !isReceipt && !mailStart.MatchString(text) {
		return false
	}
	r.beginPart(pressPart)
	r.aside = aside{isMail: true, warned: true} // whatever it says, it is no part of the report above
	if isReceipt {
		r.log.Add(diag.Message{
			Severity: diag.Warning,
			At:       at,
			Text:     "these moves are set aside: they look like a judge's receipt for one player's orders",
			Hint:     `if they were played, change "orders" to "results"`,
		})
	}
	return true
}

// endsPress reports whether a line of the press that names a season is the start of a report.
func (r *textReader) endsPress(h heading, text string) bool {
	if r.aside.isMail {
		return judgeHeading.MatchString(text)
	}
	return !h.prose || h.part != ordersPart || saysResults.MatchString(text)
}

var saysResults = lazy.Compile(`(?i)\b(?:results|adjudication|report)\b`)

// opensWithOrder reports whether a text's first item is an order and nothing more, but for one remark or
// slip. That tells a list of orders from press that begins with one, as "A Par-Bur was my idea" does.
func (r *textReader) opensWithOrder(text string) bool {
	first := text
	if end := strings.IndexAny(text, ",;"); end >= 0 {
		first = text[:end]
	}
	return startsOrder(text) && r.isOrderly(text) && r.strangeWords(first) <= misspelt
}

// warnIfReport tells, once, of a power's orders in an aside that may be a report's after all:
// they follow a season's name, or the report above has none for that power.
func (r *textReader) warnIfReport(p powerLine, at diag.Place) {
	isOrders := p.rest == "" || r.opensWithOrder(p.rest)
	if r.aside.warned || !isOrders {
		return
	}
	s := r.section
	isMissed := s.at.Line > 0 && s.part == ordersPart && !s.heard[s.phase][p.power]
	m := diag.Message{Severity: diag.Warning}
	switch {
	case r.aside.heading.Line > 0:
		m.At, m.Text = r.aside.heading, "the orders under this line are set aside as press"
		m.Hint = `if they were played, put a line such as "Movement results for Fall of 1901." in its place`
	case isMissed && p.rest != "":
		m.At, m.Text = at, "these orders are set aside with the press or notes above them"
		m.Hint = "if they were played, move them up among the other powers' orders"
	default:
		return
	}
	r.log.Add(m)
	r.aside.warned = true
}
