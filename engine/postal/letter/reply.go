package letter

import (
	"slices"
	"strings"
)

// Some writers answer below old text that has no ">". Then only the words show where their own begin.
// If old text were taken for new, an ally's plans might be printed, so in doubt it all stays old.

// leavesReplyForBelow reports whether the lines above a marker say nothing but hello, or "see below".
func (b Body) leavesReplyForBelow() bool {
	const mostLines = 10
	if len(b) > mostLines {
		return false
	}
	return !slices.ContainsFunc(b, func(l Line) bool { return !l.Blank() && !isGreeting(l.Text) && !pointsBelow(l.Text) })
}

// startOfReply looks for the writer's own words below old text that starts on line first. They start
// at a second greeting, or after the old letter's signature. Failing those, they start at the last
// paragraph that opens like an answer.
func (b Body) startOfReply(first int) int {
	answer := len(b)
	// A letter that starts with a greeting is not over until it is signed.
	mayBeOver := !isGreeting(b[first].Text)
	for end := b.nextBlank(first); end < len(b); {
		mayBeOver = mayBeOver || isName(b.trimmed(end-1)) && !isGreeting(b[end-1].Text)
		i := b.nextFilled(end)
		switch {
		case i == len(b), isPostscript(b[i].Text):
			return answer
		case b.markerAt(i).lines > 0, b.isQuoted(i): // the old letter was itself a reply
			return len(b)
		case isGreeting(b[i].Text), b.followsSignature(first, i):
			return min(i, answer)
		case mayBeOver && opensAnswer(b.trimmed(i)):
			answer = i
		}
		end = b.nextBlank(i)
	}
	return answer
}

// followsSignature reports whether the paragraph that starts on line i is the first after a signature.
func (b Body) followsSignature(first, i int) bool {
	if b.closingAt(i) > 0 || startsFooter(b.trimmed(i)) {
		return false
	}
	for start := max(first, i-longestSignature); start < i; start++ {
		length := b.closingAt(start)
		if startsFooter(b.trimmed(start)) {
			length = b.nextBlank(start) - start
		}
		if length > 0 && b.nextFilled(start+length) == i {
			return true
		}
	}
	return false
}

// answerPhrases take up what was said above. "My orders are" is not among them, since any letter may say that.
var answerPhrases = list(`new orders, revised orders, amended orders, updated orders, corrected orders, orders are now,
	new trades, revised trades, new ballot, revised ballot, correction:, changed my mind,
	change that to, change these to, change them to, change those to, change my orders, these instead, this instead,
	scrap that, scrap those, scratch that, thanks for the reminder, thank you for the reminder,
	neue befehle, neuen befehle, neue züge, neuen züge, korrektur:, nouveaux ordres, nuevas órdenes, nuovi ordini,
	novas ordens, nieuwe orders, nieuwe zetten, nya order, nye ordrer, nowe rozkazy`)

// opensAnswer recognises a short line such as "Please change these to:" or "Revised orders below."
func opensAnswer(text string) bool {
	const longest = 80
	if len(text) > longest || !strings.HasSuffix(text, ":") && !pointsBelow(text) {
		return false
	}
	text = strings.ToLower(text)
	isAdvice := strings.Contains(text, "suggest") || strings.Contains(text, "your ")
	return !isAdvice && slices.ContainsFunc(answerPhrases, func(phrase string) bool { return strings.Contains(text, phrase) })
}
