package poll

import (
	"slices"

	"jikai/build/kinds/kind"
	"jikai/build/source"
	"jikai/engine/base/conf"
	"jikai/engine/base/date"
	"jikai/engine/base/diag"
	"jikai/engine/base/whitespace"
	"jikai/engine/poll"
	"jikai/engine/postal/person"
)

// mostPoints is the most that one place on a ballot may score.
const mostPoints = 1_000_000

// A turn is the part of a turn file that only a poll has.
type turn struct {
	deadline date.Deadline
	ballots  []poll.Ballot
}

type reader struct{ *source.GameFiles }

func (Kind) Read(files *source.GameFiles, _ *kind.Zine) kind.Runner {
	r := reader{files}
	game := &runner{
		game:          files.Game,
		people:        files.Zine.People,
		rules:         r.rules(),
		question:      files.Table.Get("question").Text(),
		firstDeadline: files.Zine.Deadline(files.Table.Get("first_deadline")),
		turns:         map[int]turn{},
	}
	for _, file := range files.Turns {
		ballots := r.ballots(file.Table, game.rules)
		game.turns[file.Issue] = turn{deadline: files.Zine.Deadline(file.Table.Get("deadline")), ballots: ballots}
		file.Decides = !file.Held && len(ballots) > 0 // a file of notes alone does not stand in a correction's way
	}
	return game
}

func (r reader) rules() poll.Rules {
	rules := poll.Rules{Points: r.points(), SameAs: map[string]string{}}
	rules.ShortBallots = r.Table.Get("short_ballots").Bool()
	candidates := r.Table.Get("candidates")
	for _, name := range candidates.List() {
		rules.Candidates = append(rules.Candidates, r.nominee(source.Words(name).Value, name.At()))
	}
	listed, places := len(rules.Candidates), len(rules.Points)
	if listed > poll.MaxCandidates {
		candidates.Errorf("a poll may have at most %d candidates", poll.MaxCandidates)
	} else if listed > 0 && listed < places {
		candidates.Errorf("with %s, no ballot can fill %d places; set places", diag.Count(listed, "candidate"), places)
	}
	for _, e := range r.Table.Get("same_as").Table().Entries() {
		rules.SameAs[person.Fold(e.Key.Value)] = r.nominee(source.Words(e.Value).Value, e.At())
	}
	return rules
}

// points reads what each place on a ballot scores.
func (r reader) points() []int {
	places, points := r.Table.Get("places"), r.Table.Get("points")
	count := poll.DefaultPlaces
	if places.Present() {
		count = max(places.IntIn(1, poll.MaxPlaces), 1)
	}
	if !points.Present() {
		return poll.Descending(count)
	}
	var scale []int
	for _, v := range points.List() {
		scale = append(scale, v.IntIn(0, mostPoints))
	}
	switch {
	case len(scale) == 0 || len(scale) > poll.MaxPlaces:
		points.Errorf("points lists what each place scores, for 1 to %d places", poll.MaxPlaces)
	case places.Present() && len(scale) != count:
		points.Errorf("there are %s, and points for %d", diag.Count(count, "place"), len(scale))
	case !slices.IsSortedFunc(scale, func(a, b int) int { return b - a }):
		points.Errorf("points start with first place, and no place may score more than the one above it")
	}
	return scale
}

func (r reader) ballots(file *conf.Table, rules poll.Rules) (ballots []poll.Ballot) {
	for _, t := range file.Get("ballot").Tables() {
		voter := r.nominee(t.Get("from").String(), t.At())
		ballots = append(ballots, poll.Ballot{
			At:           t.At(),
			Voter:        voter,
			Date:         t.Get("date").MomentIn(r.Zine.Zone),
			Received:     t.Get("received").MomentIn(r.Zine.Zone),
			AcceptLate:   t.Get("accept_late").Bool(),
			Email:        source.LetterEmail(t),
			Reading:      r.reading(t, voter, rules),
			FirstRanking: r.firstRanking(t),
		})
	}
	return ballots
}

// reading reads a ballot's ranking, or else its text.
func (r reader) reading(ballot *conf.Table, voter string, rules poll.Rules) poll.Reading {
	list, text := ballot.Get("ranking"), ballot.Get("text")
	if list.Present() && text.Present() {
		text.Errorf("a ballot has a ranking or a text, not both")
	}
	reading := ballotReader(rules, r.Zine.People).Read(text.Text(), voter)
	reading.Ranking = r.withListed(reading.Ranking, ballot)
	return reading
}

// firstRanking reads a published ballot as the first release did.
func (r reader) firstRanking(ballot *conf.Table) [][]string {
	if !r.Published(ballot.At()) {
		return nil
	}
	return r.withListed(poll.FirstEditionRanking(ballot.Get("text").String()), ballot)
}

// withListed adds a ballot's key "ranking" to what was read from its text, and gives each name as it is printed.
func (r reader) withListed(ranking [][]string, ballot *conf.Table) [][]string {
	for _, place := range ballot.Get("ranking").List() {
		ranking = append(ranking, place.Strings())
	}
	for _, place := range ranking {
		for i, name := range place {
			place[i] = r.nominee(name, ballot.At())
		}
	}
	return ranking
}

// ballotReader knows people by their former names too, so that a published ballot reads as it did.
func ballotReader(rules poll.Rules, people *person.Roll) poll.Reader {
	return poll.Reader{Rules: rules, IsPerson: func(name string) bool {
		_, present := people.Find(name)
		_, former := people.Recall(name)
		return present || former
	}}
}

// nominee gives the name to print for someone in a poll, who need not be in people.toml.
func (r reader) nominee(name string, at diag.Place) string {
	if r.Published(at) {
		return nameToday(name, r.Zine.People)
	}
	if p, ok := r.Zine.People.Find(name); ok {
		return p.Name
	}
	return whitespace.Collapse(name)
}

// nameToday gives the present name of whoever had a name or key when an issue was published.
func nameToday(name string, people *person.Roll) string {
	if p, ok := people.Find(name); ok {
		return p.Name
	}
	if id, ok := people.Recall(name); ok {
		return people.Get(id).Name
	}
	return whitespace.Collapse(name)
}
