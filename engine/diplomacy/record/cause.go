package record

import (
	"strings"

	"jikai/engine/diplomacy/judge"
)

// cause says why a legal order failed. It is None for an order that succeeded or was void.
func (o Order) cause() judge.Cause {
	switch {
	case o.OK || o.Read == nil:
		return judge.None
	case o.Reason != "":
		return o.Reason.Cause()
	}
	for _, old := range firstReleaseWordings {
		if strings.Contains(o.Why, old.words) {
			return old.cause
		}
	}
	return judge.None
}

// The first release sealed its reasons in words, with no codes. Those seals never change, so their words
// can be matched. This list must stay as it is, however the reasons are worded now.
var firstReleaseWordings = []struct {
	words string
	cause judge.Cause
}{
	{"stopped in ", judge.Bounced},
	{" held its ground, ", judge.Repelled},
	{" head on, ", judge.HeadToHead},
	{"cannot dislodge its own unit", judge.OwnUnit},
	{"no complete convoy", judge.NotConvoyed},
	{"the convoy was broken", judge.ConvoyBroken},
	{"would decide its own fate", judge.Paradox},
	{" was not so ordered", judge.NotSoOrdered},
	{" went by land", judge.Marched},
	{"cut by the ", judge.Cut},
	{"dislodged by the ", judge.Dislodged},
	{" cannot take this support", judge.Unsupportable},
	{" also retreated to ", judge.RetreatClash},
	{"no more adjustments", judge.TooMany},
	{"had already dealt with ", judge.AlreadyDone},
	{"blocked in ", judge.Blocked},
	{"there was a standoff in ", judge.Contended},
	{"does not control the channel", judge.ChannelClosed},
	{"did not reach a sea beside ", judge.NotBeside},
}
