package send

import (
	"slices"

	"jikai/build/gm/email/outgoing"
	"jikai/engine/postal/person"
)

// A Batch is some messages, sorted by what has become of them before.
type Batch struct {
	Due     []*outgoing.Message
	Gone    []*outgoing.Message
	Unknown []*outgoing.Message // they may have gone, so they wait for the GM's word
}

// Sort looks messages up in a journal. Those to the people in again are due whatever it says.
func Sort(messages []*outgoing.Message, journal *outgoing.Journal, again []person.ID) (batch Batch) {
	var refused []*outgoing.Message
	for _, m := range messages {
		switch fate := journal.FateOf(m); {
		case fate == outgoing.Unsent || slices.Contains(again, m.To.ID):
			batch.Due = append(batch.Due, m)
		case fate == outgoing.Refused:
			refused = append(refused, m)
		case fate == outgoing.Unknown:
			batch.Unknown = append(batch.Unknown, m)
		default:
			batch.Gone = append(batch.Gone, m)
		}
	}
	// Those that were refused before go last, so that they cannot hold up the rest run after run.
	batch.Due = append(batch.Due, refused...)
	return batch
}
