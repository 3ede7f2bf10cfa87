package source

import (
	"slices"

	"jikai/engine/base/conf"
	"jikai/engine/base/date"
	"jikai/engine/base/diag"
	"jikai/engine/base/whitespace"
	"jikai/engine/poll"
	"jikai/engine/postal/person"
)

// Poll is the rest of a poll's game.toml, and its turn files.
type Poll struct {
	Rules         poll.Rules
	Question      diag.Text
	FirstDeadline date.Day
	Turns         map[int]*PollTurn
}

// A PollTurn is the ballots that arrived for one issue.
type PollTurn struct {
	At              diag.Place
	Headline, Notes diag.Text
	Deadline        date.Day
	Held            bool // play = false: the ballots stay on file
	Correction      diag.Text
	Ballots         []poll.Ballot
}

func (l *loader) poll(t *conf.Table, turns []turnFile) *Poll {
	p := &Poll{Question: t.Get("question").Text(), FirstDeadline: t.Get("first_deadline").Day(), Turns: map[int]*PollTurn{},
		Rules: poll.Rules{Points: pollPoints(t), SameAs: map[string]string{}}}
	for _, name := range t.Get("candidates").List() {
		p.Rules.Candidates = append(p.Rules.Candidates, l.nominee(words(name).Value))
	}
	if n := len(p.Rules.Candidates); n > poll.MaxCandidates {
		t.Get("candidates").Errorf("a poll may have at most %d candidates", poll.MaxCandidates)
	} else if n > 0 && n < len(p.Rules.Points) {
		t.Get("candidates").Errorf("with %s, no ballot can fill %d places; set places", diag.Count(n, "candidate"), len(p.Rules.Points))
	}
	for _, e := range t.Get("same_as").Table().Entries() {
		p.Rules.SameAs[person.Fold(e.Key.Value)] = l.nominee(words(e.Value).Value)
	}
	for _, turn := range turns {
		p.Turns[turn.Issue.Number] = l.pollTurn(turn)
	}
	return p
}

func pollPoints(t *conf.Table) []int {
	places, points := t.Get("places"), t.Get("points")
	n := poll.DefaultPlaces
	if places.Present() {
		n = max(places.IntIn(1, poll.MaxPlaces), 1)
	}
	if !points.Present() {
		return poll.Descending(n)
	}
	var scale []int
	for _, v := range points.List() {
		scale = append(scale, v.IntIn(0, 1_000_000))
	}
	switch {
	case len(scale) == 0 || len(scale) > poll.MaxPlaces:
		points.Errorf("points lists what each place scores, for 1 to %d places", poll.MaxPlaces)
	case places.Present() && len(scale) != n:
		points.Errorf("there are %s, and points for %d", diag.Count(n, "place"), len(scale))
	case !slices.IsSortedFunc(scale, func(a, b int) int { return b - a }):
		points.Errorf("points start with first place, and no place may score more than the one above it")
	}
	return scale
}

func (l *loader) pollTurn(t turnFile) *PollTurn {
	turn := &PollTurn{At: t.At(), Headline: t.Get("headline").Text(), Notes: t.Get("notes").Text(), Deadline: t.Get("deadline").Day(),
		Held: t.held(), Correction: t.Get("correction").Text()}
	for _, b := range t.Get("ballot").Tables() {
		turn.Ballots = append(turn.Ballots, poll.Ballot{At: b.At(), Voter: l.nominee(b.Get("from").String()),
			Date: b.Get("date").Day(), Received: b.Get("received").Moment().Day, Ranking: l.ranking(b)})
	}
	return turn
}

func (l *loader) ranking(ballot *conf.Table) [][]string {
	list, text := ballot.Get("ranking"), ballot.Get("text")
	if list.Present() && text.Present() {
		text.Errorf("a ballot has a ranking or a text, not both")
	}
	ranking := poll.Read(text.String())
	for _, place := range list.List() {
		ranking = append(ranking, place.Strings())
	}
	for _, place := range ranking {
		for i, name := range place {
			place[i] = l.nominee(name)
		}
	}
	return ranking
}

// nominee gives the name to print for someone in a poll, who need not be in people.toml.
func (l *loader) nominee(name string) string {
	if p, ok := l.People.Find(name); ok {
		return p.Name
	}
	return whitespace.Collapse(name)
}
