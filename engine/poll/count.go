package poll

import (
	"cmp"
	"fmt"
	"maps"
	"slices"

	"jikai/engine/base/diag"
	"jikai/engine/postal/person"
)

// Bounds on the search for one name spelt two ways.
const (
	mostCompared     = 300 // names; the cost is the square of this
	shortestCompared = 5   // bytes; shorter names often differ by one letter and are still two names
	longestCompared  = 40
)

// A count is the votes so far, by folded name.
type count map[string]*votes

// votes are what one name has won.
type votes struct {
	at             diag.Place // a ballot that has the name
	points, firsts int
	spellings      map[string]int // how often each was written
}

// add gives out the points of a valid ballot.
func (c count) add(b Ballot, r Rules) {
	for place, points := range r.Points {
		if place >= len(b.Ranking) || len(b.Ranking[place]) == 0 { // a short ballot
			continue
		}
		name, _ := r.canonical(b.Ranking[place][0])
		if person.Fold(name) == "" {
			continue
		}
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
		v := c[key]
		table = append(table, Standing{Name: v.name(), Points: v.points, Firsts: v.firsts})
	}
	compare := func(a, b Standing) int { return cmp.Or(b.Points-a.Points, b.Firsts-a.Firsts) }
	slices.SortStableFunc(table, compare)
	for i := range table {
		table[i].Rank = i + 1
		if i > 0 && compare(table[i-1], table[i]) == 0 {
			table[i].Rank = table[i-1].Rank
		}
	}
	return table
}

// warnOfSlips points out two names that differ by one letter, which would split one person's votes.
func (c count) warnOfSlips(log *diag.Log) {
	keys := slices.DeleteFunc(slices.Collect(maps.Keys(c)), func(key string) bool {
		return len(key) < shortestCompared || len(key) > longestCompared
	})
	slices.SortFunc(keys, func(a, b string) int { return cmp.Or(c[b].points-c[a].points, cmp.Compare(a, b)) })
	keys = keys[:min(len(keys), mostCompared)]
	for i, key := range keys {
		if j := slices.IndexFunc(keys[:i], func(other string) bool { return isSlip(key, other) }); j >= 0 {
			slip, name := c[key].name(), c[keys[j]].name()
			log.Add(diag.Message{
				Severity: diag.Warning,
				At:       c[key].at,
				Text:     fmt.Sprintf("%q and %q are counted as two names", slip, name),
				Hint:     fmt.Sprintf("if they are one, add to the poll's game.toml: same_as = { %q = %q }", slip, name),
			})
		}
	}
}

// isSlip reports whether two names differ by one letter, unless that is the last, as in "Stench 21" and "Stench 22".
func isSlip(a, b string) bool {
	sameButForLast := len(a) == len(b) && a[:len(a)-1] == b[:len(b)-1]
	return !sameButForLast && diag.Distance(a, b) == 1
}
