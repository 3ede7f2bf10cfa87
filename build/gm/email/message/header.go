package message

import (
	"cmp"
	"net/mail"
	"net/textproto"
	"slices"
	"strings"
	"time"

	"jikai/engine/base/lazy"
)

var (
	fieldStart = lazy.Compile(`^[A-Za-z0-9_.-]+:`)
	// bareAddress finds an address in a field that is not well formed, such as "Able, Ann <ann@example.org>".
	bareAddress = lazy.Compile(`<([^<>\s]+@[^<>\s]+)>\s*$`)
	// messageID is as much of an id as is safe to put in the header of a receipt.
	messageID   = lazy.Compile(`^\s*<?([!-;=?-~]{1,250})>?(?:\s|$)`)
	replyPrefix = lazy.Compile(`(?i)^(?:re|fwd?|aw|wg|sv|vs|tr|rv|r|antw|odp) ?(?:\[\d+\])?:`)
	autoSubject = lazy.Compile(`(?i)^(?:automatic reply|auto(?:matic)?[ -]?(?:reply|response)|out of (?:the )?office(?: autoreply| reply)?|undeliverable|automatische antwort|réponse automatique) ?:`)
)

// ReadHeader reads the header at the start of a message, and nothing after it.
func ReadHeader(raw []byte) Header {
	header, _ := split(raw)
	fields := readFields(header)
	h := Header{
		Subject: oneLine(decodeWords(fields.Get("Subject"))),
		Claimed: readDate(fields.Get("Date")),
		Failed:  failedTest(fields.Values("Authentication-Results")),
		fields:  fields,
	}
	if id := messageID.FindStringSubmatch(fields.Get("Message-Id")); id != nil {
		h.ID = id[1]
	}
	for _, from := range addresses(fields.Values("From")) {
		h.From = append(h.From, oneLine(from.Address))
		h.FromName = cmp.Or(h.FromName, oneLine(from.Name))
	}
	for _, to := range addresses(fields.Values("To")) {
		h.To = append(h.To, oneLine(to.Address))
	}
	// Each server adds its Received field above the rest, so the first is the GM's provider's.
	received := fields.Get("Received")
	h.Stamped = readDate(received[strings.LastIndex(received, ";")+1:])
	h.Reply = fields.Get("In-Reply-To") != "" || replyPrefix.MatchString(h.Subject)
	h.Automatic = isAutomatic(fields) || slices.ContainsFunc(h.From, isMailServer) || autoSubject.MatchString(h.Subject)
	return h
}

func addresses(fields []string) (all []*mail.Address) {
	parser := mail.AddressParser{WordDecoder: wordDecoder}
	for _, field := range fields {
		if list, err := parser.ParseList(field); err == nil {
			all = append(all, list...)
		} else if found := bareAddress.FindStringSubmatch(field); found != nil {
			all = append(all, &mail.Address{Address: found[1]})
		}
	}
	return all
}

// readDate gives the zero time for what is no date, or is one that a turn file could not hold.
func readDate(text string) time.Time {
	t, err := mail.ParseDate(strings.TrimSpace(text))
	if err != nil || t.Year() < 1970 || t.Year() > 9000 {
		return time.Time{}
	}
	return t
}

// isAutomatic looks for the marks that RFC 3834 asks of a program, and those that programs use instead.
func isAutomatic(fields textproto.MIMEHeader) bool {
	value := func(name string) string { return strings.ToLower(strings.TrimSpace(fields.Get(name))) }
	if submitted := value("Auto-Submitted"); submitted != "" && !strings.HasPrefix(submitted, "no") {
		return true
	}
	isBounce := value("Return-Path") == "<>" || strings.HasPrefix(value("Content-Type"), "multipart/report")
	isAutoReply := value("X-Autoreply") != "" || value("X-Autorespond") != "" || value("Precedence") == "auto_reply"
	return isBounce || isAutoReply
}

func isMailServer(address string) bool {
	name, _, _ := strings.Cut(strings.ToLower(address), "@")
	return name == "mailer-daemon" || name == "postmaster"
}
