// Package poll tallies ranked ballots. The ballots are private; only the table is printed.
package poll

import (
	"cmp"
	"fmt"
	"maps"
	"slices"

	"jikai/engine/base/date"
	"jikai/engine/base/diag"
	"jikai/engine/postal/person"
)

const (
	DefaultPlaces = 14
	MaxPlaces     = 100
	MaxCandidates = 500
	// mostCompared bounds the search for one name spelt two ways, whose cost is the square of this.
	mostCompared = 300
	// Short names often differ by one letter, and long ones cost too much to compare.
	shortestCompared, longestCompared = 5, 40
)

// Rules are one poll's settings.
type Rules struct {
	Points     []int             // for each place on a ballot, from the first
	Candidates []string          // if there are any, no other name may be ranked
	SameAs     map[string]string // the name that a folded spelling stands for
}

// Descending gives the usual points: as many for first as there are places, down to 1.
func Descending(places int) []int {
	points := make([]int, places)
	for i := range points {
		points[i] = places - i
	}
	return points
}

// A Ballot is one voter's ranking.
type Ballot struct {
	At       diag.Place
	Voter    string // empty if it is unsigned
	Date     date.Day
	Received date.Day
	Due      date.Day   // the deadline that it was sent for
	Ranking  [][]string // by place; several names in one place are a tie
}

// A Fate is what became of a ballot.
type Fate string

const (
	Counted    Fate = "counted"
	Unsigned   Fate = "unsigned"
	Incomplete Fate = "incomplete"
	Tied       Fate = "tied"
	Late       Fate = "late"
	Superseded Fate = "superseded"
)

// A Verdict is one ballot's fate, for the GM.
type Verdict struct {
	At    diag.Place
	Voter string
	Fate  Fate
}

// A Result is the table that is printed.
type Result struct {
	Counted int        `json:"counted"`
	Void    int        `json:"void"`
	Table   []Standing `json:"table"`
}

// A Standing is one row of the table. Equal points and first places share a rank.
type Standing struct {
	Rank   int    `json:"rank"`
	Name   string `json:"name"`
	Points int    `json:"points"`
	Firsts int    `json:"firsts"`
}

// Tally counts the ballots, and says what became of each.
func (r Rules) Tally(ballots []Ballot, log *diag.Log) (Result, []Verdict) {
	verdicts := r.scrutinise(ballots, log)
	result, count := Result{Table: []Standing{}}, count{}
	for i, b := range ballots {
		switch verdicts[i].Fate {
		case Counted:
			result.Counted++
			r.add(b, count)
		case Superseded:
		default:
			result.Void++
		}
	}
	if len(r.Candidates) == 0 {
		count.warnOfSlips(log)
	}
	result.Table = append(result.Table, count.table()...)
	return result, verdicts
}

// scrutinise gives each ballot its fate. Of one voter's valid ballots the latest counts, and of those the last listed.
func (r Rules) scrutinise(ballots []Ballot, log *diag.Log) []Verdict {
	verdicts := make([]Verdict, len(ballots))
	inForce := map[string]int{} // by voter
	for i, b := range ballots {
		fate, why := r.judge(b)
		verdicts[i] = Verdict{b.At, b.Voter, fate}
		voter := person.Fold(b.Voter)
		switch other, again := inForce[voter]; {
		case fate != Counted:
			log.Warnf(b.At, "this ballot is void: %s", why)
		case !again:
			inForce[voter] = i
		case b.written() < ballots[other].written():
			verdicts[i].Fate = Superseded
		default:
			verdicts[other].Fate, inForce[voter] = Superseded, i
		}
	}
	return verdicts
}

func (b Ballot) written() date.Day { return cmp.Or(b.Date, b.Received) }

func (r Rules) judge(b Ballot) (fate Fate, why string) {
	places := len(r.Points)
	ranking := b.Ranking[:min(len(b.Ranking), places)]
	switch arrived := cmp.Or(b.Received, b.Date); {
	case person.Fold(b.Voter) == "":
		return Unsigned, "it is unsigned"
	case b.Due != 0 && arrived > b.Due:
		return Late, fmt.Sprintf("it is late, having come on %s for a deadline of %s", arrived.Long(), b.Due.Long())
	case slices.ContainsFunc(ranking, func(place []string) bool { return len(place) > 1 }):
		return Tied, "it has a tie"
	}
	seen := map[string]bool{}
	for _, name := range slices.Concat(ranking...) {
		name, eligible := r.name(name)
		switch key := person.Fold(name); {
		case key == "":
		case !eligible:
			return Incomplete, fmt.Sprintf("it is incomplete, since %q is not a candidate%s", name, diag.DidYouMean(name, r.Candidates))
		case seen[key]:
			return Incomplete, fmt.Sprintf("it is incomplete, since it ranks %q twice", name)
		default:
			seen[key] = true
		}
	}
	if len(seen) < places {
		return Incomplete, fmt.Sprintf("it is incomplete, with %d of the %d places filled", len(seen), places)
	}
	return Counted, ""
}

// name gives the name that a spelling stands for.
func (r Rules) name(written string) (name string, eligible bool) {
	name = cmp.Or(r.SameAs[person.Fold(written)], written)
	if i := slices.IndexFunc(r.Candidates, func(c string) bool { return person.Fold(c) == person.Fold(name) }); i >= 0 {
		return r.Candidates[i], true
	}
	return name, len(r.Candidates) == 0
}

// A count is the votes so far, by folded name.
type count map[string]*votes

type votes struct {
	at             diag.Place // a ballot that has the name
	points, firsts int
	spellings      map[string]int
}

func (r Rules) add(b Ballot, c count) {
	for place, points := range r.Points {
		name, _ := r.name(b.Ranking[place][0])
		v := c[person.Fold(name)]
		if v == nil {
			v = &votes{at: b.At, spellings: map[string]int{}}
			c[person.Fold(name)] = v
		}
		v.points += points
		v.spellings[name]++
		if place == 0 {
			v.firsts++
		}
	}
}

// name is the commonest spelling, so that the table does not depend on the order of the ballots.
func (v *votes) name() string {
	return slices.MinFunc(slices.Collect(maps.Keys(v.spellings)), func(a, b string) int {
		return cmp.Or(v.spellings[b]-v.spellings[a], cmp.Compare(a, b))
	})
}

func (c count) table() (table []Standing) {
	for _, key := range slices.Sorted(maps.Keys(c)) {
		table = append(table, Standing{Name: c[key].name(), Points: c[key].points, Firsts: c[key].firsts})
	}
	compare := func(a, b Standing) int { return cmp.Or(b.Points-a.Points, b.Firsts-a.Firsts) }
	slices.SortStableFunc(table, compare)
	for i := range table {
		if table[i].Rank = i + 1; i > 0 && compare(table[i-1], table[i]) == 0 {
			table[i].Rank = table[i-1].Rank
		}
	}
	return table
}

// warnOfSlips points out two names that differ by one letter, which would split one person's votes.
func (c count) warnOfSlips(log *diag.Log) {
	keys := slices.DeleteFunc(slices.Sorted(maps.Keys(c)), func(key string) bool {
		return len(key) < shortestCompared || len(key) > longestCompared
	})
	slices.SortStableFunc(keys, func(a, b string) int { return c[b].points - c[a].points })
	keys = keys[:min(len(keys), mostCompared)]
	for i, key := range keys {
		if j := slices.IndexFunc(keys[:i], func(other string) bool { return isSlip(key, other) }); j >= 0 {
			slip, name := c[key].name(), c[keys[j]].name()
			log.Add(diag.Message{Severity: diag.Warning, At: c[key].at, Text: fmt.Sprintf("%q and %q are counted as two names", slip, name),
				Hint: fmt.Sprintf("if they are one, add to the poll's game.toml: same_as = { %q = %q }", slip, name)})
		}
	}
}

// isSlip leaves out names that differ in their last character, as "Stench 21" and "Stench 22" do.
func isSlip(a, b string) bool {
	return (len(a) != len(b) || a[:len(a)-1] != b[:len(b)-1]) && diag.Distance(a, b) == 1
}
