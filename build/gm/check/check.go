// Package check shows the GM, before a deadline, who has sent what and how it was read. It writes nothing.
package check

import (
	"slices"
	"strings"

	"jikai/build"
	"jikai/build/facts"
	"jikai/build/source"
	"jikai/engine/base/date"
	"jikai/engine/base/diag"
	"jikai/engine/bourse"
	"jikai/engine/diplomacy/board"
	"jikai/engine/diplomacy/game"
	"jikai/engine/poll"
	"jikai/engine/postal/letter"
	"jikai/engine/postal/person"
	"jikai/engine/postal/seats"
)

// checkFormat is the version of the JSON of "jikai check".
const checkFormat = 1

// A Check is the GM's view of the newest issue before its deadline. All of it is private.
type Check struct {
	Format    int         `json:"format"`
	Issue     *int        `json:"issue"` // null if there is none, or a fault hides it
	Draft     bool        `json:"draft"`
	Published bool        `json:"published"`
	Games     []GameCheck `json:"games"`
	Lapsing   []Lapse     `json:"lapsing"`
	Messages  []Message   `json:"messages"`
}

// A GameCheck is one game's mail. Only the list for its kind is set.
type GameCheck struct {
	ID       string        `json:"id"`
	Kind     facts.Kind    `json:"kind"`
	Name     string        `json:"name"`
	Due      date.Day      `json:"due,omitzero"`
	TurnFile bool          `json:"turn_file"`
	Played   []board.Phase `json:"played,omitempty"`
	Missing  []string      `json:"missing"` // the powers or companies not heard from

	Powers    []PowerCheck  `json:"powers,omitempty"`
	Traders   []TraderCheck `json:"traders,omitempty"`
	Ballots   []Ballot      `json:"ballots,omitempty"`
	Strangers []Letter      `json:"strangers,omitempty"` // from people with no part in the game
}

// A PowerCheck is one seat.
type PowerCheck struct {
	Power    seats.Power `json:"power"`
	Player   string      `json:"player"`
	Sent     bool        `json:"sent"`
	NMR      bool        `json:"nmr"`
	Standby  string      `json:"standby,omitempty"` // to be called
	Orders   []Order     `json:"orders"`
	Letters  []Letter    `json:"letters"`
	Votes    []Vote      `json:"votes,omitempty"`
	Separate bool        `json:"separate,omitempty"` // it asks for separate seasons
}

// A Vote is one power's on a proposal.
type Vote struct {
	Proposal string `json:"proposal"`
	Yes      bool   `json:"yes"`
	NVR      bool   `json:"nvr"` // none was received, so it follows from the houserules
}

// A TraderCheck is one trader.
type TraderCheck struct {
	Company string   `json:"company"`
	Trader  string   `json:"trader"`
	Sent    bool     `json:"sent"`
	Orders  []Order  `json:"orders"`
	Result  string   `json:"result,omitempty"`
	Cuts    []string `json:"cuts"` // each way in which the result is not what was ordered
	Letters []Letter `json:"letters"`
}

// An Order is one as it was written, beside how it was read.
type Order struct {
	Place
	Phase   board.Phase `json:"phase,omitzero"`
	Written string      `json:"written"`
	Read    string      `json:"read"` // empty if it is void
	Guess   string      `json:"guess,omitempty"`
	Why     string      `json:"why,omitempty"`
}

// A Letter is one set of orders, and what became of it.
type Letter struct {
	Place
	From string      `json:"from"`
	Fate letter.Fate `json:"fate"`
	Chat []string    `json:"chat,omitempty"` // what was not taken for an order
}

// A Ballot is one in a poll, and what became of it.
type Ballot struct {
	Place
	From string    `json:"from"`
	Fate poll.Fate `json:"fate"`
}

// A Lapse is a subscriber for whom this issue is the last that is paid for.
type Lapse struct {
	Person  person.ID `json:"person"`
	Name    string    `json:"name"`
	Balance string    `json:"balance"`
}

// A Message is a fault or a warning.
type Message struct {
	Place
	Warning bool   `json:"warning"`
	Text    string `json:"text"`
	Hint    string `json:"hint,omitempty"`
}

// A Place is a diag.Place as JSON has it.
type Place struct {
	File string `json:"file"`
	Line int    `json:"line"`
}

// Inspect goes through a build as far as the newest issue's mailing, and writes nothing.
func Inspect(folder *source.Folder, log *diag.Log) *Check {
	c := &Check{Format: checkFormat, Games: []GameCheck{}, Lapsing: []Lapse{}, Messages: []Message{}}
	zine := build.Load(folder, log)
	if len(zine.Issues) > 0 {
		zine.Proofread(log)
		c.review(zine.Source, zine.Issues[len(zine.Issues)-1])
	}
	for _, m := range log.Messages() {
		c.Messages = append(c.Messages, Message{Place(m.At), m.Severity == diag.Warning, m.Text, m.Hint})
	}
	return c
}

func (c *Check) review(zine *source.Zine, issue *build.Issue) {
	c.Issue, c.Draft, c.Published = &issue.Source.Number, issue.Draft, issue.Seal != nil
	for _, g := range zine.Games {
		check := GameCheck{ID: g.ID, Kind: g.Kind, Name: g.Name.Value, TurnFile: g.HasTurn(*c.Issue), Missing: []string{}}
		switch seats := issue.Games[g.ID]; {
		case issue.Facts.Games[g.ID] == nil || *c.Issue <= g.Start && !check.TurnFile:
			continue
		case seats != nil:
			check.addPowers(seats, zine.People)
		case issue.Bourses[g.ID] != nil:
			check.addTraders(issue.Bourses[g.ID], zine.People)
		case issue.Polls[g.ID] != nil:
			for _, v := range issue.Polls[g.ID].Verdicts {
				check.Ballots = append(check.Ballots, Ballot{Place(v.At), v.Voter, v.Fate})
			}
		}
		c.Games = append(c.Games, check)
	}
	for _, reader := range issue.Mail.Lapsing() {
		c.Lapsing = append(c.Lapsing, Lapse{reader.ID, reader.Name, issue.Mail.Unit.Words(reader.Balance)})
	}
}

func (c *GameCheck) addPowers(review *game.Review, people *person.Roll) {
	c.Due, c.Played = review.Due, review.Played
	letters := map[seats.Power][]Letter{}
	for _, r := range review.Receipts {
		letter := Letter{Place: Place(r.At), From: people.Get(r.From).Name, Fate: r.Fate}
		for _, chat := range r.Chat {
			letter.Chat = append(letter.Chat, chat.Value)
		}
		letters[r.Power] = append(letters[r.Power], letter)
	}
	c.Strangers = letters[""]
	for _, seat := range review.Seats {
		eliminated := review.Forces[seat.Power].Eliminated
		if eliminated && !seat.Sent && len(letters[seat.Power]) == 0 {
			continue
		}
		p := PowerCheck{Power: seat.Power, Player: people.Get(seat.Player).Name, Sent: seat.Sent, NMR: seat.Missed,
			Standby: people.Get(seat.Standby).Name, Orders: []Order{}, Letters: append([]Letter{}, letters[seat.Power]...)}
		for _, r := range review.Readings {
			if r.Power == seat.Power {
				p.Orders = append(p.Orders, Order{Place(r.At), r.Phase, r.Written, r.Read, r.Guess, r.Why})
			}
		}
		for _, b := range review.Ballots {
			if b.Power == seat.Power {
				p.Votes = append(p.Votes, Vote{b.Proposal, b.Yes, b.NVR})
			}
		}
		p.Separate = slices.Contains(review.Requests, seat.Power)
		if seat.Missed || !seat.Sent && len(review.Played) == 0 && !eliminated {
			c.Missing = append(c.Missing, string(seat.Power))
		}
		c.Powers = append(c.Powers, p)
	}
}

func (c *GameCheck) addTraders(review *bourse.Review, people *person.Roll) {
	for _, l := range review.Strangers {
		c.Strangers = append(c.Strangers, Letter{Place: Place(l.At), From: people.Get(l.From).Name, Fate: l.Fate})
	}
	for _, trader := range review.Traders {
		t := TraderCheck{Company: trader.Company, Trader: people.Get(trader.Person).Name,
			Orders: []Order{}, Cuts: append([]string{}, trader.Dealing.Remarks()...), Letters: []Letter{}}
		for _, l := range trader.Letters {
			t.addLetter(l, people)
		}
		if t.Sent {
			t.Result = trader.Dealing.Summary()
		} else {
			c.Missing = append(c.Missing, t.Company)
		}
		c.Traders = append(c.Traders, t)
	}
}

func (t *TraderCheck) addLetter(l bourse.LetterReview, people *person.Roll) {
	listed := Letter{Place: Place(l.At), From: people.Get(l.From).Name, Fate: l.Fate}
	counts := l.Fate == letter.Counted || l.Fate == letter.OnFile
	for _, phrase := range l.Phrases {
		if len(phrase.Read) == 0 {
			listed.Chat = append(listed.Chat, phrase.Written)
		} else if counts {
			t.Orders = append(t.Orders, Order{Place: Place(phrase.At), Written: phrase.Written, Read: strings.Join(phrase.Read, "; ")})
		}
	}
	t.Sent, t.Letters = t.Sent || counts, append(t.Letters, listed)
}
