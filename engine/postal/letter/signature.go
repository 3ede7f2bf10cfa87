package letter

import (
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"jikai/engine/base/lazy"
)

// A signature has up to two parts. The closing is typed by the writer: "Best wishes," and a name.
// The footer is added by their program or employer: a "--" line, "Sent from my phone", a disclaimer.
// Orders may come after either, in a postscript or not, so as little is taken as can be.

// longestSignature is the most lines that a signature is taken to have.
const longestSignature = 10

// markSignatures finds the signature in the new text.
func (b Body) markSignatures() {
	written := false // there is new text above, other than a greeting
	for i := 0; i < len(b); i++ {
		if !b[i].isNewText() {
			continue
		}
		length := b.signatureAt(i, written)
		if length == 0 {
			written = written || !isGreeting(b[i].Text)
			continue
		}
		b[i : i+length].mark(Signature)
		i += length - 1
	}
}

// signatureAt returns the length of the closing or footer that starts on line i, or 0.
func (b Body) signatureAt(i int, written bool) int {
	text := b.trimmed(i)
	switch {
	case isProgramsLine(text):
		return 1
	case !written:
		return 0
	case isDisclaimer(text):
		return b[:b.endOfNewText(i)].nextBlank(i) - i
	case text == "--":
		// Without its closing space, "--" may be the writer's own rule between two lots of orders.
		end := b.endOfNewText(i)
		if strings.HasSuffix(b[i].Text, " ") || isName(b.trimmed(b.nextFilled(i+1))) && end-i <= longestSignature {
			return end - i
		}
		return 0
	}
	// In the middle of a letter, a closing is more likely to be part of some press.
	if length := b.closingAt(i); length > 0 && b.isNearEnd(i+length) {
		return min(length, b.endOfNewText(i)-i)
	}
	return 0
}

// endOfNewText returns the first line from i on that is old text or a postscript. It looks no further than any footer runs.
func (b Body) endOfNewText(i int) int {
	const longestFooter = 40
	limit := min(len(b), i+longestFooter)
	for i < limit && b[i].Part == New && !isPostscript(b[i].Text) {
		i++
	}
	return i
}

// isNearEnd reports whether no more than an address comes between line i and a footer, or the end of the new text.
func (b Body) isNearEnd(i int) bool {
	const longestAddress, widestAddress = 6, 50
	filled := 0
	for _, line := range b[i:b.endOfNewText(i)] {
		if startsFooter(strings.TrimSpace(line.Text)) {
			break
		}
		if !line.Blank() {
			filled++
		}
		if filled > longestAddress || len(line.Text) > widestAddress {
			return false
		}
	}
	return true
}

var closings = list(`best, all the best, best wishes, best regards, regards, kind regards, warm regards, warmly, cheers, thanks,
	many thanks, thank you, thanks again, yours, yours truly, yours sincerely, yours faithfully, sincerely, sincerely yours,
	take care, ta, ttfn, love, as ever,
	gruß, gruss, grüße, viele grüße, beste grüße, liebe grüße, schöne grüße, mit freundlichen grüßen, mfg,
	cordialement, bien cordialement, amicalement, amitiés, bien à vous, à bientôt, merci,
	saludos, un saludo, un abrazo, atentamente, saluti, cordiali saluti, un saluto, ciao, cumprimentos, abraço, abraços,
	groet, groeten, groetjes, met vriendelijke groet, met vriendelijke groeten, mvg,
	hälsningar, med vänlig hälsning, med vänliga hälsningar, mvh, hilsen, med venlig hilsen, med vennlig hilsen,
	terveisin, pozdrawiam, s pozdravem, üdvözlettel, с уважением`)

var closingIndex = indexOf(closings)

// SignsOff reports whether a line starts a closing or a postscript, wherever in a letter it may stand.
func SignsOff(line string) bool {
	words, _, _ := strings.Cut(line, ",")
	return slices.Contains(closings, bare(words)) || isPostscript(line)
}

// closingAt measures "Best wishes,", the name beside or below it, and any addresses and numbers below that.
func (b Body) closingAt(i int) int {
	const longestClosing = 60
	text := b.trimmed(i)
	if len(text) > longestClosing {
		return 0
	}
	words, name, _ := strings.Cut(text, ",")
	name = strings.TrimSpace(name)
	if !closingIndex.has(words) {
		return 0
	}
	end := i + 1
	switch next := b.nextFilled(end); {
	case name != "" && !isName(name):
		return 0
	case name == "" && isName(b.trimmed(next)):
		end = next + 1
	}
	for isContact(b.trimmed(end)) {
		end++
	}
	return end - i
}

// isName recognises "Cleo", "- Al Reed" and "J. van Dam". It refuses a lone capital, as in "A Par H".
func isName(text string) bool {
	const mostWords = 4
	words := strings.Fields(strings.TrimLeft(text, "-–—~/"))
	if len(words) == 0 || len(words) > mostWords {
		return false
	}
	inName := func(r rune) bool { return unicode.IsLetter(r) || strings.ContainsRune(".'’()", r) }
	for i, word := range words {
		first, size := utf8.DecodeRuneInString(strings.TrimPrefix(word, "("))
		isParticle := i > 0 && i < len(words)-1 // "van", "de"
		wellFormed := len(word) > size && strings.TrimFunc(word, inName) == ""
		if !wellFormed || !unicode.IsUpper(first) && !isParticle {
			return false
		}
	}
	return true
}

var contact = lazy.Compile(`(?i)^(?:\pL{1,8}[.:]{0,2} *)?(?:<?\S+@\S+|<?https?://\S+|www\.\S+|[+(]?\d[\d ()./-]{6,})$`)

// isContact recognises a line that holds only an e-mail address, a web address or a phone number.
func isContact(text string) bool { return len(text) <= widestWrap && contact.MatchString(text) }

var programsLines = list(`sent from my, sent from mail for, sent from outlook, sent from yahoo, sent from proton, sent with proton,
	sent from gmail, sent from samsung, sent from the all new aol, get outlook for,
	von meinem iphone, von meinem ipad, von meinem samsung, gesendet von outlook, gesendet von mail,
	envoyé de mon, envoyé depuis mon, enviado desde mi, enviado do meu, inviato da iphone, inviato da ipad, inviato dal mio,
	verstuurd vanaf mijn, verzonden vanaf mijn, skickat från min, sendt fra min, wysłane z iphone, wysłane z mojego`)

// isProgramsLine recognises "Sent from my phone".
func isProgramsLine(text string) bool {
	const longest = 70
	return len(text) <= longest && startsWithAny(text, programsLines) && !strings.ContainsAny(text, ":,")
}

var disclaimers = list(`this email and any, this e-mail and any, this message and any, this email is confidential,
	this e-mail is confidential, this message is confidential, this email has been checked, this email has been scanned,
	this message is intended, this email is intended, this e-mail is intended, this message contains confidential,
	the information in this e, the information contained in this, confidentiality notice, disclaimer:,
	if you are not the intended recipient, diese e-mail enthält vertrauliche, ce message et toutes les pièces`)

func isDisclaimer(text string) bool { return startsWithAny(text, disclaimers) }

func startsFooter(text string) bool {
	return text == "--" || isProgramsLine(text) || isDisclaimer(text)
}

func startsWithAny(text string, openings []string) bool {
	first, _ := utf8.DecodeRuneInString(text)
	initial := byte(unicode.ToLower(first)) // every opening starts with a small ASCII letter, which rules out most at once
	for _, opening := range openings {
		if opening[0] == initial && len(text) >= len(opening) && strings.EqualFold(text[:len(opening)], opening) {
			return true
		}
	}
	return false
}

var greetings = list(`dear, hi, hello, hey, hiya, greetings, hallo, lieber, liebe, moin, bonjour, salut, cher, chère,
	hola, estimado, caro, olá, beste, hoi, hej, hei, cześć`)

// isGreeting recognises "Dear GM," on a line of its own.
func isGreeting(text string) bool {
	const longest, mostWords = 40, 3
	if len(text) > longest {
		return false
	}
	words := strings.Fields(text)
	return len(words) > 0 && len(words) <= mostWords && slices.Contains(greetings, bare(words[0]))
}

var belowWords = list("below, bottom, unten, ci-dessous, abajo, sotto, abaixo, hieronder, nedan, nedenfor")

// pointsBelow recognises "My orders are below."
func pointsBelow(text string) bool {
	words := strings.Fields(text)
	return len(words) > 0 && slices.Contains(belowWords, bare(words[len(words)-1]))
}

var postscripts = []string{"ps ", "ps:", "ps.", "ps,", "ps-", "p.s", "pps", "p.p.s"}

func isPostscript(text string) bool {
	return startsWithAny(strings.TrimSpace(text)+" ", postscripts)
}
