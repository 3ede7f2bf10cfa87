// Package vcard reads the contacts that an address book exports, in vCard 2.1, 3.0 or 4.0.
//
// Phones and Outlook write 2.1, with its quoted-printable text, charsets and parameters that have no names.
// go-vcard reads none of those, and passes in silence over a line that it cannot read.
package vcard

import (
	"bytes"
	"encoding/base64"
	"io"
	"iter"
	"mime/quotedprintable"
	"slices"
	"strconv"
	"strings"
	"unicode/utf8"

	"golang.org/x/text/encoding/charmap"

	"jikai/engine/base/conf"
	"jikai/engine/base/diag"
)

// Limits on a file. docs/limits.md states them.
const (
	maxLines = 500_000 // once those that are folded have been joined
	maxValue = 4 << 10 // of one that is decoded; a photograph is longer, but nobody asks for its value
)

// A Card is one contact.
type Card struct {
	At         diag.Place
	Properties []Property
}

// A Property is one fact on a card, such as an address.
type Property struct {
	Name string // in capitals, without a group such as Apple's "item1."
	At   diag.Place

	// params are in capitals, and without their names, which 2.1 may leave out: ",HOME,PREF,QUOTED-PRINTABLE".
	params  string
	rank    int // 1 for the most preferred of its kind; 0 if it does not say
	charset string
	value   string // as the file has it
}

// Is reports whether a file starts as a vCard does.
func Is(data []byte) bool {
	const enough = 512
	start := strings.TrimLeft(narrow(data[:min(len(data), enough)]), "\ufeff \t\r\n")
	return strings.HasPrefix(strings.ToUpper(start), "BEGIN:VCARD")
}

// narrow turns UTF-16 and UTF-32 into UTF-8. It leaves other bytes alone, since each property may name its own charset.
func narrow(data []byte) string {
	if from := conf.EncodingOf(data); from != charmap.Windows1252 {
		data, _ = from.NewDecoder().Bytes(data) // these decoders replace what they cannot read
	}
	return string(data)
}

// Read gives a file's cards, and logs what is wrong with it.
func Read(file string, data []byte, log *diag.Log) iter.Seq[Card] {
	return func(yield func(Card) bool) {
		var card *Card
		for p := range properties(file, narrow(data), log) {
			isMark := strings.EqualFold(strings.TrimSpace(p.value), "VCARD")
			switch {
			case p.Name == "BEGIN" && isMark:
				reportUnfinished(card, log)
				card = &Card{At: p.At}
			case card == nil:
				log.Errorf(p.At, "this line is outside any card; is a BEGIN:VCARD missing?")
				return
			case p.Name == "END" && isMark:
				if !yield(*card) {
					return
				}
				card = nil
			default:
				card.Properties = append(card.Properties, p)
			}
		}
		reportUnfinished(card, log)
	}
}

func reportUnfinished(card *Card, log *diag.Log) {
	if card != nil {
		log.Errorf(card.At, "this card has no END:VCARD; is the file cut short?")
	}
}

// All gives the properties that have a name: the preferred first, and then in the order of the file.
func (c Card) All(name string) (all []Property) {
	for _, p := range c.Properties {
		if p.Name == name {
			all = append(all, p)
		}
	}
	slices.SortStableFunc(all, func(a, b Property) int { return a.order() - b.order() })
	return all
}

// lastRank is the highest that 4.0 allows.
const lastRank = 100

func (p Property) order() int {
	if p.IsPreferred() {
		return p.rank
	}
	return lastRank + 1
}

// IsPreferred reports whether the card marks this as the one of its kind to use.
func (p Property) IsPreferred() bool { return p.rank > 0 }

// Size gives the length of the value in the file.
func (p Property) Size() int { return len(p.value) }

// Has reports whether a property has a type or an encoding, such as "HOME".
func (p Property) Has(param string) bool { return strings.Contains(p.params+",", ","+param+",") }

// addParam reads such as TYPE="home,pref", or just HOME.
func (p *Property) addParam(param string) {
	name, value, isNamed := strings.Cut(strings.ToUpper(param), "=")
	if !isNamed {
		name, value = "TYPE", name
	}
	value = strings.Trim(value, `" `)
	switch strings.TrimSpace(name) {
	case "CHARSET":
		p.charset = value
	case "PREF":
		rank, _ := strconv.Atoi(value)
		p.rank = min(max(rank, 1), lastRank)
	case "TYPE", "ENCODING":
		p.params += "," + value
		if p.Has("PREF") {
			p.rank = 1
		}
	}
}

// Text gives the value.
func (p Property) Text(log *diag.Log) string { return strings.Join(p.Parts(log), ";") }

// Parts gives a value that is divided by semicolons, as a name or an address is. There is at least one.
func (p Property) Parts(log *diag.Log) (parts []string) {
	var part strings.Builder
	text := p.decoded(log)
	for i := 0; i < len(text); i++ {
		switch meant, isEscape := escapes[text[i:min(i+2, len(text))]]; {
		case isEscape:
			part.WriteByte(meant)
			i++
		case text[i] == ';':
			parts = append(parts, part.String())
			part.Reset()
		default:
			part.WriteByte(text[i])
		}
	}
	return append(parts, part.String())
}

var escapes = map[string]byte{`\n`: '\n', `\N`: '\n', `\,`: ',', `\;`: ';', `\:`: ':', `\\`: '\\'}

func (p Property) decoded(log *diag.Log) string {
	if len(p.value) > maxValue {
		log.Errorf(p.At, "this %s is longer than the limit of %d KB", p.Name, maxValue>>10)
		return ""
	}
	data, charset := []byte(p.value), p.charset
	if !isASCII(p.value) && utf8.Valid(data) && !p.Has(quotedPrintable) {
		charset = "" // the file has been saved again as UTF-8, whatever the property says
	}
	var err error
	switch {
	case p.Has(quotedPrintable):
		data, err = io.ReadAll(quotedprintable.NewReader(bytes.NewReader(data)))
	case p.Has("BASE64"), p.Has("B"):
		data, err = base64.StdEncoding.DecodeString(strings.Join(strings.Fields(p.value), ""))
	}
	if err != nil {
		log.Errorf(p.At, "this %s is damaged, and cannot be decoded", p.Name)
	}
	text, known := conf.DecodeCharset(data, charset)
	if !known {
		log.Warnf(p.At, "jikai does not know the character set %q, so check this line's accents", charset)
	}
	return conf.Tidy(text)
}

func isASCII(text string) bool {
	return !strings.ContainsFunc(text, func(r rune) bool { return r >= utf8.RuneSelf })
}
