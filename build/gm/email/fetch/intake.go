package fetch

import (
	"cmp"
	"slices"
	"strings"

	"jikai/build/gm/email/mailbox"
	"jikai/build/gm/email/message"
	"jikai/engine/postal/person"
)

// An arrival is a message from someone in people.toml.
type arrival struct {
	mailbox.Envelope
	message     *message.Message
	fingerprint string
}

// An addressBook finds people by e-mail address, in any letter case.
type addressBook map[string][]*person.Person

func addressBookOf(people *person.Roll) addressBook {
	book := addressBook{}
	for _, p := range people.People() {
		for _, address := range p.Emails {
			if key := strings.ToLower(address); !slices.Contains(book[key], p) {
				book[key] = append(book[key], p)
			}
		}
	}
	return book
}

func (b addressBook) owners(addresses []string) (people []*person.Person) {
	for _, address := range addresses {
		people = append(people, b[strings.ToLower(address)]...)
	}
	return people
}

// An intake picks the messages to keep from a mailbox, and counts the others. It is a mailbox.Reader.
type intake struct {
	zine    *zine
	journal *journal
	book    addressBook
	again   bool

	letters []arrival
	report  Report
}

func newIntake(z *zine, j *journal, again bool) *intake {
	return &intake{zine: z, journal: j, book: addressBookOf(z.Source.People), again: again}
}

func (in *intake) Wants(e mailbox.Envelope) bool {
	day := in.zine.moment(cmp.Or(e.Arrived, e.Claimed)).Day
	known := len(in.book.owners(e.From)) > 0
	ourOwn := slices.ContainsFunc(e.From, func(from string) bool { return strings.EqualFold(from, in.zine.Source.Email.Address) })
	switch {
	case !in.again && in.journal.seen[e.Key]:
		in.report.Seen++
	case !e.Picked && day != 0 && day < in.zine.earliest:
		in.report.Old++
	case e.Automatic && (!known || ourOwn):
		in.report.Automatic++
	case !known:
		in.report.Strangers++
	default:
		return true
	}
	return false
}

func (in *intake) Take(e mailbox.Envelope, m *message.Message) {
	a := arrival{Envelope: e, message: m, fingerprint: m.Fingerprint()}
	// One that is on a server is kept even if it was seen as a file, so that its key gets recorded.
	if !in.again && in.journal.seen[a.fingerprint] && e.Key == "" {
		in.report.Seen++
		return
	}
	in.letters = append(in.letters, a)
}
