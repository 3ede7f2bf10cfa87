// Package check shows the GM the newest issue before its deadline: who has written, how their
// letters were read, and every fault and warning that a build would give.
package check

import (
	"jikai/build"
	"jikai/build/gm/email/tray"
	"jikai/build/kinds/kind"
	"jikai/build/source"
	"jikai/engine/base/diag"
	"jikai/engine/postal/person"
)

// format is the version of the JSON of "jikai check".
const format = 1

// A Check is the GM's view of the newest issue. All of it is private.
type Check struct {
	Format    int          `json:"format"`
	Issue     *int         `json:"issue"` // null if there is none, or a fault hides it
	Draft     bool         `json:"draft"`
	Published bool         `json:"published"`
	Games     []kind.Check `json:"games"`
	Lapsing   []Lapse      `json:"lapsing"`
	Tray      []Waiting    `json:"tray"`
	Messages  []Message    `json:"messages"`

	reviews map[string]kind.Review // by game
}

// Waiting is a fetched letter that has not been filed.
type Waiting struct {
	File     string `json:"file"`
	From     string `json:"from"` // a name, or else the address
	Subject  string `json:"subject"`
	Received string `json:"received,omitempty"`
	Why      string `json:"why"`
	Likely   string `json:"-"` // the game that it seems to be for
	Text     string `json:"-"`
}

// A Lapse is a subscriber for whom this issue is the last that is paid for.
type Lapse struct {
	Person  person.ID `json:"person"`
	Name    string    `json:"name"`
	Balance string    `json:"balance"`
}

// A Message is a fault or a warning.
type Message struct {
	kind.Place
	Warning bool   `json:"warning"`
	Text    string `json:"text"`
	Hint    string `json:"hint,omitempty"`
}

// Inspect goes through a build as far as the newest issue's mailing, and writes nothing.
func Inspect(folder *source.Folder, log *diag.Log) *Check {
	return Of(build.Load(folder, log), folder, log)
}

// Of is Inspect for a zine that has been loaded already. The log must have the messages from that load.
func Of(zine *build.Zine, folder *source.Folder, log *diag.Log) *Check {
	c := &Check{Format: format, Games: []kind.Check{}, Lapsing: []Lapse{}, Tray: []Waiting{}, Messages: []Message{}}
	if len(zine.Issues) > 0 {
		zine.Proofread(log)
		c.review(zine.Source, zine.Issues[len(zine.Issues)-1])
	}
	for _, item := range tray.List(folder, log) {
		from := item.Address
		if p, ok := zine.Source.People.Find(item.From); ok {
			from = p.Name
		}
		c.Tray = append(c.Tray, Waiting{
			File:     item.File,
			From:     from,
			Subject:  item.Subject,
			Received: tray.Timestamp(item.Received),
			Why:      item.Why,
			Likely:   item.Likely,
			Text:     item.Text,
		})
	}
	for _, m := range log.Messages() {
		c.Messages = append(c.Messages, Message{Place: kind.Place(m.At), Warning: m.Severity == diag.Warning, Text: m.Text, Hint: m.Hint})
	}
	return c
}

// Senders gives the mail of one of c.Games, letter by letter.
func (c *Check) Senders(game kind.Check) []kind.Sender {
	return c.reviews[game.Summarize().ID].Senders()
}

func (c *Check) review(zine *source.Zine, issue *build.Issue) {
	number := issue.Source.Number
	c.Issue = &number
	c.reviews = issue.Reviews
	c.Draft = issue.Draft
	c.Published = issue.Seal != nil
	for _, g := range zine.Games {
		review := issue.Reviews[g.ID]
		expectsMail := number > g.Start || g.HasTurn(number)
		if review != nil && expectsMail {
			summary := kind.Summary{ID: g.ID, Kind: g.Kind, Name: g.Name.Value, TurnFile: g.HasTurn(number), Missing: []string{}}
			c.Games = append(c.Games, review.Check(summary))
		}
	}
	for _, reader := range issue.Mail.Lapsing() {
		c.Lapsing = append(c.Lapsing, Lapse{Person: reader.ID, Name: reader.Name, Balance: zine.SubTerms().Text(reader.Balance)})
	}
}
