package seats

import (
	"testing"

	"jikai/engine/postal/person"
)

func TestAdoptReportsAnyChangeInTheEnding(t *testing.T) {
	original := newFixture(t)
	original.next(ending("Agreed.", "Red"))
	published := original.published()
	for want, turn := range map[string]*ManualTurn{
		"": ending("Agreed.", "Red"),
		"The game is won by Blue, not won by Red":                   ending("Agreed.", "Blue"),
		"The game is over, not won by Red":                          ending("Agreed."),
		`The reason given for the ending is "Fled.", not "Agreed."`: ending("Fled.", "Red"),
		"the game was over, and is now playing":                     {Turn: Turn{Play: true}},
	} {
		f := newFixture(t)
		f.next(turn)
		var differences []string
		if want != "" {
			differences = []string{want}
		}
		f.equal("differences", f.Adopt(published), differences)
		f.equal("winners", f.next(nil).Winners, red)
	}
}

func TestAdoptKeepsThePublishedPlayer(t *testing.T) {
	original := newFixture(t)
	original.play(nil)

	f := newFixture(t)
	f.next(&ManualTurn{Turn: Turn{Play: true, Players: appoint("Red", "zed")}})
	f.equal("differences", f.Adopt(original.published()), []string{"Red was played by Ann, and is now by Zed"})
	f.equal("player", f.play(nil).Players["Red"], "Ann")
}

func TestAdoptGoesOnWithoutTheTurnFiles(t *testing.T) {
	original, f := newFixture(t), newFixture(t)
	for range 2 {
		original.play(red)
		f.next(nil)
		f.equal("differences", f.Adopt(original.published()), []string{})
	}
	// Sam and Sue have both been tried, though no issue says so in as many words.
	f.equal("next turn", f.play(red), original.play(red))
}

func TestAdoptKnowsAPlayerWhoIsRenamed(t *testing.T) {
	for _, castIsLost := range []bool{false, true} {
		f := newFixture(t)
		published := f.published()
		published.Seating.Players["Red"] = "Annie"
		if castIsLost {
			published.Cast = nil
		}
		f.equal("differences", f.Adopt(published), []string{})
		f.equal("cast", f.Cast(), person.Cast{"Red": "ann", "Blue": "bob"})
	}
}
