package judge

import "jikai/engine/diplomacy/board"

// A Cause is the kind of thing that stopped an order.
type Cause uint8

// The causes up to Ambiguous make an order illegal: its unit is left as if it had no order.
const (
	None Cause = iota

	WrongPhase       // the order belongs to another sort of phase
	NotInVariant     // it needs a special rule that is off
	NoSuchUnit       // there is no unit in Place
	ForeignUnit      // Unit belongs to another power
	MissingLetter    // the order does not say A or F
	WrongLetter      // it mistakes Unit's kind
	OwnProvince      // it is aimed at the province that it starts from
	OutOfReach       // Unit cannot get to Place
	CoastNeeded      // either coast of Place could be meant
	NoFleets         // no chain of fleets could carry Unit to Place
	NotAtSea         // only a fleet in a sea space convoys
	NotAnArmy        // Unit cannot be carried
	NotOnRoute       // no route from Unit to Place needs this fleet
	NotDislodged     // Unit has no retreat to make
	RetreatBarred    // Place is occupied, was a standoff, or is where the attack came from
	NoBuildsDue      // the power has no centre to spare
	NoRemovalsDue    // the power has no unit too many
	NotHomeCenter    // Place is not one of the power's home centres
	NotOwned         // the power does not own Place
	Occupied         // Unit is in the way of a build
	WrongSite        // a unit of Unit's kind cannot be built in Place
	CannotLeaveBoard // Off the Board is not allowed there, or then
	NoCourse         // a Fast Move does not list the spaces on its way
	CourseGap        // Place does not border the space before it in the course
	CourseRepeats    // its course comes to Place twice
	NotOwnRailway    // Place is not the power's railway
	RailBreak        // no Fast Move crosses into Place from the space before
	NotBySea         // Place is land, in a course by sea
	CoastToCoast     // a course by sea starts and ends on land
	TooFar           // it crosses For zone borders, and Against is the limit
	StaysAtSea       // an Army/Fleet cannot enter Place
	AlreadyLaden     // Unit has an army aboard, or several armies would board it
	NotAboard        // Unit is not an army aboard a fleet
	NoOwnFleet       // the power has no fleet at sea in Place
	TwoRemovals      // removing an Army/Fleet needs two removals
	Ambiguous        // the unit has two different legal orders

	Bounced       // Unit moved to Place too, with Against to this order's For
	Repelled      // Unit stayed in Place, with Against to this order's For
	HeadToHead    // Unit came the other way, with Against to this order's For
	OwnUnit       // a power may not dislodge its own Unit
	NotConvoyed   // no complete chain of fleets was ordered to carry the army
	ConvoyBroken  // Unit, a convoying fleet, was dislodged
	Paradox       // the convoy or landing would decide its own fate
	NotSoOrdered  // Unit did not do what this order supports or convoys
	Marched       // Unit went by land, so the convoy was not used
	Cut           // Unit attacked the supporter
	Dislodged     // Unit dislodged it
	Unsupportable // Unit is making a Fast Move, or this fleet carries it
	RetreatClash  // Unit retreated to Place too
	TooMany       // the power's builds or removals were used up by earlier orders
	AlreadyDone   // an earlier order built in Place, or removed this unit
	Blocked       // Unit was in the way of a Fast Move or a landing, in Place
	Contended     // Place was left empty by a standoff
	ChannelClosed // the power does not control Place
	NotBeside     // the fleet did not reach a sea beside Place

	// These causes explain a Loss.
	NoRetreat  // it was dislodged by Unit, with nowhere to go
	Supplanted // Unit took its province while it was Off the Board
	NotRebuilt // it was left Off the Board in Winter
	LostAtSea  // it stayed aboard too long
	Stranded   // its fleet had to retreat to a coast

	causeCount
)

// A Reason names what stopped an order. The zero Reason means that nothing did.
type Reason struct {
	Cause        Cause
	Unit         board.Unit // as it stood at the start of the phase
	Place        board.Location
	For, Against int16 // the strengths in a contest, or a count and its limit
}

// Illegal reports whether the order could not be given at all.
func (r Reason) Illegal() bool { return r.Cause != None && r.Cause <= Ambiguous }

// Mark gives the hobby's short mark for r, or nothing: NSU, NSO, IMP or ANN.
func (r Reason) Mark() Mark {
	switch r.Cause {
	case NoSuchUnit, ForeignUnit, WrongLetter:
		return MarkNoSuchUnit
	case NotSoOrdered, NotConvoyed:
		return MarkNotSoOrdered
	case NoRetreat, Supplanted:
		return MarkAnnihilated
	case Ambiguous, MissingLetter, CoastNeeded: // these are unclear, and not impossible
		return ""
	}
	if r.Illegal() {
		return MarkImpossible
	}
	return ""
}
