package seats

import (
	"testing"

	"jikai/engine/postal/letter"
	"jikai/engine/postal/person"
)

func TestASecondMissHandsTheSeatToTheStandby(t *testing.T) {
	f := newFixture(t)
	s := f.play(red)
	f.equal("NMR", s.NMR, red)
	f.equal("standbys", s.Standbys, map[Power]string{"Red": "Sam"}) // never the publisher

	s = f.play(red, from("sam"))
	f.equal("players", s.Players, map[Power]string{"Red": "Sam", "Blue": "Bob"})
	f.equal("rulings", rulings(s), []string{
		"Sam earns a free issue for standing by for Red (houserule 16)",
		"Sam takes over Red from Ann (houserule 14)",
	})
	f.equal("NMR", s.NMR, []Power{})
	f.equal("rewards", f.Standing().Rewards, []person.ID{"sam"})
}

func TestAPlayerWhoComesBackKeepsTheSeat(t *testing.T) {
	f := newFixture(t)
	f.play(red)
	s := f.play(nil, from("sam"), from("sam"))
	f.equal("player", s.Players["Red"], "Ann")
	f.equal("standbys", s.Standbys, map[Power]string{})
	f.equal("rewards, one for each call", f.Standing().Rewards, []person.ID{"sam"})
}

func TestCivilDisorderLastsUntilSomeoneWrites(t *testing.T) {
	f := newFixture(t)
	f.play(red)
	f.equal("second standby", f.play(red).Standbys["Red"], "Sue")
	f.equal("disorder", f.play(red).Disorder, red)
	f.equal("rulings, which are not repeated", rulings(f.play(red)), []string{})

	s := f.play(red, from("sam")) // who was passed over
	f.equal("player", s.Players["Red"], "Sam")
	f.equal("disorder", s.Disorder, []Power{})
}

func TestCallsGoRoundTheList(t *testing.T) {
	f := newFixture(t)
	f.play(red)
	f.issue.Roster.Note(f.issue.Number, f.Standing().PrintedCalls()...)
	f.play(nil)
	f.equal("standby", f.play(red).Standbys["Red"], "Sue")
}

func TestATraderIsNotCalled(t *testing.T) {
	f := newFixture(t)
	f.issue.Traders = map[person.ID]string{"sam": "Sam & Co."}
	f.equal("standby", f.play(red).Standbys["Red"], "Sue")
}

func TestTheGMsChoiceOfStandby(t *testing.T) {
	choose := func(id person.ID, missed ...Power) *ManualTurn {
		return &ManualTurn{Turn: Turn{Play: true, Standbys: appoint("Blue", id)}, Missed: missed}
	}
	f := newFixture(t)
	f.equal("standbys", f.next(choose("sam", "Red", "Blue")).Standbys, map[Power]string{"Red": "Sue", "Blue": "Sam"})
	f.next(choose("zed"))
	f.logged("Blue needs no standby")
	f.next(choose("ann", "Blue"))
	f.logged("Ann cannot stand by for Blue while playing")
}

func TestAResignationMayRecommendAStandby(t *testing.T) {
	for recommended, want := range map[person.ID]string{"zed": "Zed", "bob": "Sam"} {
		f := newFixture(t)
		last := from("ann")
		last.Resign, last.Recommend = Yes, recommended
		s := f.play(nil, last)
		f.equal("resigned", s.Resigned, red)
		f.equal("standby", s.Standbys["Red"], want)
	}
}

func TestLettersThatDoNotCount(t *testing.T) {
	f := newFixture(t)
	f.play(nil, from("zed"))
	f.logged("Zed holds no seat")
	f.equal("fate", f.Review().Receipts[0].Fate, letter.Stranger)

	f.play(red)
	late := from("sam")
	late.Date.Day = f.issue.Date + daysBetweenIssues + 1
	f.equal("player", f.play(red, late).Players["Red"], "Ann")
	f.logged("they are late")
}

func TestLastAnswer(t *testing.T) {
	says := func(answer Answer, priority int) Letter {
		return Letter{Letter: letter.Letter{Priority: priority}, Resign: answer}
	}
	for name, c := range map[string]struct {
		letters []Letter
		want    Answer
	}{
		"no letters":           {nil, Silent},
		"a change of mind":     {[]Letter{says(Yes, 2), says(No, 1)}, Yes},
		"a later silence":      {[]Letter{says(Yes, 1), says(Silent, 2)}, Yes},
		"a tie that disagrees": {[]Letter{says(Yes, 1), says(No, 1)}, No},
	} {
		if got := LastAnswer(c.letters, func(l Letter) Answer { return l.Resign }); got != c.want {
			t.Errorf("%s: got %d, want %d", name, got, c.want)
		}
	}
}
