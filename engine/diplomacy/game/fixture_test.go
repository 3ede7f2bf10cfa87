package game

import (
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
	"github.com/google/go-cmp/cmp/cmpopts"

	"jikai/engine/base/conf"
	"jikai/engine/base/diag"
	"jikai/engine/diplomacy/board"
	"jikai/engine/postal/letter"
	"jikai/engine/postal/person"
	"jikai/engine/postal/seats"
)

// A fixture is a standard game that has started in issue 1. Each power is played by a person whose key
// is the power's name, and Sam is the only standby.
type fixture struct {
	*testing.T
	*Game
	rules Houserules
	issue seats.Issue
	log   *diag.Log // of the last issue
}

// duel is a Fall in which France can take Munich, while Germany has Kiel to retreat to.
const duel = `season = "Fall 1901"
units = { France = "A Bur, A Ruh", Germany = "A Mun" }
centers = { France = "Par, Mar", Germany = "Mun, Ber" }`

const takeMunich = "A Bur-Mun, A Ruh S A Bur-Mun"

// newFixture starts from the keys of a [position] table, or from the usual opening if there are none.
func newFixture(t *testing.T, position string) *fixture {
	v, err := board.BuiltIn("standard")
	if err != nil {
		t.Fatal(err)
	}
	setup := &Setup{Variant: v, Regular: true, Charter: seats.Charter{Start: 1, Powers: Powers(v), Standbys: person.Regular}}
	people := []*person.Person{{ID: "sam", Name: "Sam", Standby: []person.StandbyList{person.Regular}}}
	for _, power := range Powers(v) {
		id := person.ID(power)
		people = append(people, &person.Person{ID: id, Name: "Player of " + string(power)})
		setup.Charter.Players = append(setup.Charter.Players, seats.Appointment{Player: seats.Player{Power: power, Person: id}})
	}
	f := &fixture{T: t, rules: Defaults(), log: new(diag.Log)}
	if position != "" {
		setup.Position = f.board(position).Position(v, f.log)
	}
	if f.log.Failed() {
		t.Fatal(f.log.Messages())
	}
	f.Game = New(setup)
	f.issue.Roster = seats.NewRoster(person.NewRoll(people), "")
	f.next(nil)
	return f
}

func (f *fixture) board(keys string) *board.Setup {
	return board.ReadSetup(conf.Parse("turn.toml", []byte("[board]\n"+keys), f.log).Get("board"))
}

func (f *fixture) next(turn *Turn) Account {
	f.issue.Number++
	f.log = new(diag.Log)
	if turn != nil {
		for i := range turn.Letters {
			turn.Letters[i].Issue = f.issue.Number
		}
	}
	return f.Play(f.issue, f.rules, turn, f.log)
}

func (f *fixture) play(letters ...Letter) Account { return f.next(turnOf(letters...)) }

// adopt makes the issue just played what another playing of it published.
func (f *fixture) adopt(original *fixture) []string {
	account := original.last.account()
	published := seats.Published{Status: original.Standing().Status, Seating: account.Seating, Cast: original.Cast()}
	return f.Adopt(published, account.Report)
}

func (f *fixture) equal(what string, got, want any) {
	f.Helper()
	if diff := cmp.Diff(want, got, cmpopts.EquateEmpty()); diff != "" {
		f.Errorf("issue %d, %s (-want +got):\n%s", f.issue.Number, what, diff)
	}
}

func (f *fixture) logged(words string) {
	f.Helper()
	for _, m := range f.log.Messages() {
		if strings.Contains(m.Text, words) {
			return
		}
	}
	f.Errorf("issue %d logged %v, want %q", f.issue.Number, f.log.Messages(), words)
}

// hasUnits checks a power's units after the last issue.
func (f *fixture) hasUnits(power seats.Power, want string) {
	f.Helper()
	f.equal(string(power)+"'s units", strings.Join(f.Review().Forces[power].Units, ", "), want)
}

func turnOf(letters ...Letter) *Turn { return &Turn{Turn: seats.Turn{Play: true}, Letters: letters} }

func from(power seats.Power, orders string) Letter {
	return Letter{Letter: seats.Letter{Letter: letter.Letter{Text: diag.Text{Value: orders}}, Power: power}}
}
