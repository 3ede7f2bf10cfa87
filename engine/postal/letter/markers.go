package letter

import (
	"slices"
	"strings"
	"unicode"

	"jikai/engine/base/lazy"
)

// A marker is the lines that introduce old text. They come in three forms, each in the language of
// the writer's mail program:
//
//	On 2 Feb 2026, at 09:14, Ann <ann@example.org> wrote:    an attribution
//	-----Original Message-----                               a banner
//	From: Ann / Sent: Monday / To: Bob / Subject: moves      a block of fields, one to a line
type marker struct {
	lines int  // 0 if there is no marker
	typed bool // by the writer, as "Ann wrote:" is, so it introduces one paragraph and not the rest
}

// longestMarker is the most bytes in a line of a marker. Longer lines are not searched.
const longestMarker = 400

// markerAt returns the marker that starts on line i.
func (b Body) markerAt(i int) marker {
	if len(b[i].Text) > longestMarker {
		return marker{}
	}
	// A banner or a rule may have fields below it.
	text := b.trimmed(i)
	banner := isBanner(text)
	if banner || isRule(text) {
		next := b.nextFilled(i + 1)
		block := b.fieldsAt(next)
		enoughForBanner := block.from && block.count > 1
		if block.isMailHeader() || banner && enoughForBanner {
			return marker{lines: next + block.lines - i}
		}
	}
	if banner {
		return marker{lines: 1}
	}
	if labelOf(text) == "" { // as most lines have none
		return b.attributionAt(i)
	}
	if isFlatHeader(text) {
		return marker{lines: 1}
	}
	if block := b.fieldsAt(i); block.isMailHeader() {
		return marker{lines: block.lines}
	}
	return b.attributionAt(i)
}

// list splits a list of phrases at its commas.
func list(phrases string) []string {
	all := strings.Split(phrases, ",")
	for i := range all {
		all[i] = strings.TrimSpace(all[i])
	}
	return all
}

// bare gives a line in lower case, without the marks round its words.
func bare(text string) string { return strings.ToLower(withoutMarks(text)) }

func withoutMarks(text string) string {
	return strings.TrimFunc(text, func(r rune) bool { return !unicode.IsLetter(r) && !unicode.IsDigit(r) })
}

// A phraseIndex holds phrases by their length, for a list that is searched for every line of every letter.
type phraseIndex [][]string

func indexOf(phrases []string) (index phraseIndex) {
	for _, phrase := range phrases {
		for len(index) <= len(phrase) {
			index = append(index, nil)
		}
		index[len(phrase)] = append(index[len(phrase)], phrase)
	}
	return index
}

// has reports whether bare(text) is one of the phrases. It copies nothing.
func (index phraseIndex) has(text string) bool {
	text = withoutMarks(text)
	if len(text) >= len(index) {
		return false
	}
	return slices.ContainsFunc(index[len(text)], func(phrase string) bool { return strings.EqualFold(phrase, text) })
}

var banners = list(`original message, forwarded message, begin forwarded message, original mail, original email,
	reply message, previous message, forwarded mail,
	ursprüngliche nachricht, original-nachricht, originalnachricht, weitergeleitete nachricht,
	anfang der weitergeleiteten nachricht,
	message d'origine, message d’origine, message original, message transféré, mail original, mail transféré,
	courriel original, début du message réexpédié, début du message transféré,
	mensaje original, mensaje reenviado, inicio del mensaje reenviado, missatge original, missatge reenviat,
	messaggio originale, messaggio inoltrato, inizio messaggio inoltrato,
	mensagem original, mensagem encaminhada, mensagem reencaminhada, início da mensagem reencaminhada,
	início da mensagem encaminhada,
	oorspronkelijk bericht, origineel bericht, doorgestuurd bericht, begin doorgestuurd bericht,
	ursprungligt meddelande, originalmeddelande, vidarebefordrat meddelande, vidarebefordrat brev, vidarebefordrat mejl,
	oprindelig meddelelse, original meddelelse, videresendt meddelelse, videresendt besked, start på videresendt besked,
	opprinnelig melding, original melding, videresendt melding,
	alkuperäinen viesti, välitetty viesti, edelleenlähetetty viesti, välitetty viesti alkaa,
	oryginalna wiadomość, wiadomość oryginalna, przekazana wiadomość, wiadomość przekazana dalej,
	treść przekazanej wiadomości, początek przekazywanej wiadomości,
	původní zpráva, původní e-mail, přeposlaná zpráva, pôvodná správa, eredeti üzenet, továbbított üzenet,
	mesaj original, mesaj redirecționat, αρχικό μήνυμα, προωθημένο μήνυμα, orijinal mesaj, özgün ileti, iletilen ileti,
	исходное сообщение, пересылаемое сообщение, перенаправленное сообщение, начало переадресованного сообщения`)

var bannerIndex = indexOf(banners)

// isBanner recognises "-----Original Message-----" and "Begin forwarded message:".
func isBanner(text string) bool {
	dashed := strings.HasPrefix(text, "--") || strings.HasPrefix(text, "__") || strings.HasPrefix(text, "—")
	if !dashed {
		return bannerIndex.has(text)
	}
	words := bare(text)
	// Some go on to name the sender: "----- Forwarded message from Ann -----".
	return strings.HasPrefix(words, "forwarded by ") ||
		slices.ContainsFunc(banners, func(banner string) bool { return strings.HasPrefix(words, banner) })
}

var closingBanners = indexOf(list(`end forwarded message, end of forwarded message, end original message, end of original message,
	ende der weitergeleiteten nachricht, fin du message transféré, fin del mensaje reenviado, fine del messaggio inoltrato,
	einde doorgestuurd bericht`))

// closesOldText recognises "----- End forwarded message -----".
func closesOldText(text string) bool { return closingBanners.has(text) }

// isRule recognises a line of dashes or underscores.
func isRule(text string) bool { return len(text) >= 5 && strings.Trim(text, "-_=") == "" }

// The labels of a mail's fields.
var (
	fromLabels = list("from, von, de, da, van, från, fra, lähettäjä, od, feladó, de la, от, от кого, від, από, kimden, expéditeur, mittente")
	sentLabels = list(`sent, gesendet, envoyé, enviado, enviado el, enviada, enviada em, enviado em, inviato, verzonden, verstuurd, skickat,
		sendt, lähetetty, wysłano, wysłane, odesláno, elküldve, küldve, trimis, отправлено, στάλθηκε, gönderildi`)
	otherLabels = list(`date, datum, fecha, data, dato, päivämäärä, päiväys, dátum, дата, ημερομηνία, tarih,
		to, an, à, a, pour, para, per, aan, till, til, vastaanottaja, do, komu, címzett, către, кому, προς, kime,
		subject, betreff, objet, sujet, asunto, oggetto, assunto, onderwerp, ämne, emne, aihe, temat, předmět, tárgy, subiect,
		тема, θέμα, konu,
		cc, bcc, kopie, copie, kopia, kopi, dw, reply-to, antwort an, répondre à, importance, attachments,
		return-path, delivered-to, received, message-id, in-reply-to, references, mime-version, content-type,
		content-transfer-encoding, user-agent`)
)

var (
	mailAddress = lazy.Compile(`[\pL\d]@[\pL\d-]+\.\pL`)
	timeOfDay   = lazy.Compile(`\b\d{1,2}[:h.]\d\d\b`)
	calendarDay = lazy.Compile(`\b\d{1,4}[-/.]\d{1,2}[-/.]\d{2,4}\b|\b\d{1,2}\b.*\b(?:19[7-9]|20\d)\d\b`)
)

// A fieldBlock is a run of lines such as "From: Ann".
type fieldBlock struct {
	lines, count int
	from, sent   bool // it has these fields
	machineMade  bool // it has an e-mail address, or a time of day
}

// isMailHeader tells a mail program's fields from a player's "From: Paris" and "To: London".
func (f fieldBlock) isMailHeader() bool {
	if f.count < 3 {
		return f.from && f.sent && f.machineMade
	}
	return f.from && (f.sent || f.machineMade)
}

// isFlatHeader recognises fields that lost their line breaks when they were copied.
func isFlatHeader(text string) bool {
	if !slices.Contains(fromLabels, labelOf(text)) {
		return false
	}
	fields := 0
	for word := range strings.FieldsSeq(text) {
		if labelOf(word) != "" {
			fields++
		}
	}
	return fields >= 3 && timeOfDay.MatchString(text)
}

// mostFields is the most lines in a block of fields.
const mostFields = 16

// fieldsAt measures the block of fields that starts on line i.
func (b Body) fieldsAt(i int) (block fieldBlock) {
	for n := 0; n < mostFields && i+n < len(b); n++ {
		text := b.trimmed(i + n)
		label := labelOf(text)
		if label == "" {
			// One line may come between two fields: the rest of a long one, or a blank.
			// Words above the From are more likely to be the writer's own.
			ownWords := text != "" && !block.from
			if n == 0 || n > block.lines || ownWords {
				break
			}
			continue
		}
		isFrom := slices.Contains(fromLabels, label)
		isArmy := n == 0 && label == "a" // "A: Par-Bur"
		if isArmy || isFrom && block.from {
			break
		}
		block.lines = n + 1
		block.count++
		block.from = block.from || isFrom
		block.sent = block.sent || slices.Contains(sentLabels, label)
		block.machineMade = block.machineMade || mailAddress.MatchString(text) || timeOfDay.MatchString(text)
	}
	return block
}

// labelOf returns the label of a mail's field, if the line starts with one.
func labelOf(text string) string {
	const longestLabel = 40
	label, _, found := strings.Cut(text[:min(len(text), longestLabel)], ":")
	if !found {
		return ""
	}
	label = bare(label)
	if slices.Contains(fromLabels, label) || slices.Contains(sentLabels, label) || slices.Contains(otherLabels, label) {
		return label
	}
	return ""
}

// ownHeaderAt returns the length of the header that a GM pasted with the letter, which starts on line i.
func (b Body) ownHeaderAt(i int) int {
	// A mail's source has many fields, of any name, down to the first blank line.
	source := b[i:b.nextBlank(i)]
	isMIMEField := func(l Line) bool { return slices.Contains([]string{"message-id", "mime-version"}, labelOf(l.Text)) }
	if i+len(source) < len(b) && slices.ContainsFunc(source, isMIMEField) {
		return len(source)
	}
	if block := b.fieldsAt(i); block.isMailHeader() {
		return block.lines
	}
	return 0
}

var (
	wroteWords = list(`wrote, writes, quoting, schrieb, geschrieben, zitat, écrit, escribió, escriure, scritto, escreveu, schreef, geschreven,
		skrev, kirjoitti, napisał, napisała, pisze, napsal, napsala, napísal, írta, scris, έγραψε, yazdı,
		писал, писала, написал, написала, пишет, пише`)
	// attributionOpeners are the first words of an attribution: "On", "Am", "Le".
	attributionOpeners = list("on, at, in, am, le, el, il, em, no, a, op, den, på, w, dnia, dne, pe, στις, в, quoting")
	pronouns           = list("i, we, ich, ai, jag, jeg")
)

// attributionAt finds "On Monday, Ann wrote:" on line i. It may have been wrapped onto two more.
func (b Body) attributionAt(i int) marker {
	text := b.trimmed(i)
	for lines := 1; lines <= 3 && len(text) <= longestMarker; lines++ {
		if end := strings.TrimRight(text, " -*"); strings.HasSuffix(end, ":") || strings.HasSuffix(end, " wrote") {
			return attribution(end, lines)
		}
		// The writer's last lines must not be taken for the start of the attribution below them.
		next := b.trimmed(i + lines)
		if next == "" || !mayOpenAttribution(text) || opensWithDate(next) {
			break
		}
		text += " " + next
	}
	return marker{}
}

// mayOpenAttribution reports whether a line could be the first of a wrapped attribution.
func mayOpenAttribution(text string) bool {
	if !strings.ContainsFunc(text, unicode.IsDigit) || !isDated(text) {
		return false
	}
	timeOrAddress := timeOfDay.MatchString(text) || mailAddress.MatchString(text)
	return opensWithDate(text) || timeOrAddress && calendarDay.MatchString(text)
}

// opensWithDate recognises "On 3 March 2026" and "Am 03.03.2026".
func opensWithDate(text string) bool {
	first, _, _ := strings.Cut(bare(text), " ")
	return slices.Contains(attributionOpeners, first) && isDated(text)
}

func isDated(text string) bool { return timeOfDay.MatchString(text) || calendarDay.MatchString(text) }

// endsInStamp matches an attribution whose last words are a time or an address.
var endsInStamp = lazy.Compile(`(?i)(?:\d|[ap]\.?m\.?|[>)]) ?:$`)

// attribution judges text that ends in a colon, and takes up some lines.
func attribution(text string, lines int) marker {
	words := strings.FieldsFunc(strings.ToLower(text), func(r rune) bool { return !unicode.IsLetter(r) })
	verb := slices.IndexFunc(words, func(word string) bool { return slices.Contains(wroteWords, word) })
	hasAddress := strings.Contains(text, "@") && mailAddress.MatchString(text)
	if verb < 0 { // "2026-02-02 9:14 Ann <ann@example.org>:"
		if hasAddress && strings.HasSuffix(text, ">:") && isDated(text) {
			return marker{lines: lines}
		}
		return marker{}
	}
	const longestTyped = 5 // words
	endsInVerb := verb == len(words)-1
	switch {
	case verb > 0 && slices.Contains(pronouns, words[verb-1]): // "Here is what I wrote on 2/2/26:"
		return marker{}
	case words[verb] == "wrote" && !endsInVerb && !endsInStamp.MatchString(text): // "Ann wrote on 2/2/26, so my orders are:"
		return marker{}
	case hasAddress, isDated(text), words[0] == "on" && endsInVerb:
		return marker{lines: lines}
	case endsInVerb && len(words) <= longestTyped:
		return marker{lines: lines, typed: true}
	}
	return marker{}
}
