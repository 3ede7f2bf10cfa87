package seats

import (
	"testing"

	"jikai/engine/postal/person"
)

func anonymous(c *Charter) { c.Anonymous = true }

func TestTheGMIsWarnedAsAnAnonymousGameUsesUpTheStandbyList(t *testing.T) {
	f := newFixture(t, anonymous)
	f.play(red)
	f.equal("warnings while two could be called", len(f.log.Messages()), 0)
	f.play(red)
	f.logged("is the only one on the standby list who can be called")
	f.play(red)
	f.logged("nobody on the standby list can be called")
	f.play(red)
	f.equal("warnings once the disorder is old news", len(f.log.Messages()), 0)
}

// A Bourse may print its members' names, and readers know that none of them is ever called.
func TestATraderDoesNotHideWhoIsCalled(t *testing.T) {
	f := newFixture(t, anonymous)
	f.issue.Traders = map[person.ID]string{"sam": "Sam & Co."}
	f.play(red)
	f.logged("Sue is the only one on the standby list who can be called")
}
