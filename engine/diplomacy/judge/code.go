package judge

// A Code names a Cause in JSON, for other programs. The wording of a reason may change, but its code never does.
type Code string

var codes = [causeCount]Code{
	WrongPhase:       "wrong-phase",
	NotInVariant:     "not-in-variant",
	NoSuchUnit:       "no-such-unit",
	ForeignUnit:      "foreign-unit",
	MissingLetter:    "missing-letter",
	WrongLetter:      "wrong-letter",
	OwnProvince:      "own-province",
	OutOfReach:       "out-of-reach",
	CoastNeeded:      "coast-needed",
	NoFleets:         "no-fleets",
	NotAtSea:         "not-at-sea",
	NotAnArmy:        "not-an-army",
	NotOnRoute:       "not-on-route",
	NotDislodged:     "not-dislodged",
	RetreatBarred:    "retreat-barred",
	NoBuildsDue:      "no-builds-due",
	NoRemovalsDue:    "no-removals-due",
	NotHomeCenter:    "not-home-center",
	NotOwned:         "not-owned",
	Occupied:         "occupied",
	WrongSite:        "wrong-site",
	CannotLeaveBoard: "cannot-leave-board",
	NoCourse:         "no-course",
	CourseGap:        "course-gap",
	CourseRepeats:    "course-repeats",
	NotOwnRailway:    "not-own-railway",
	RailBreak:        "rail-break",
	NotBySea:         "not-by-sea",
	CoastToCoast:     "coast-to-coast",
	TooFar:           "too-far",
	StaysAtSea:       "stays-at-sea",
	AlreadyLaden:     "already-laden",
	NotAboard:        "not-aboard",
	NoOwnFleet:       "no-own-fleet",
	TwoRemovals:      "two-removals",
	Ambiguous:        "two-orders",

	Bounced:       "bounce",
	Repelled:      "repelled",
	HeadToHead:    "head-to-head",
	OwnUnit:       "own-unit",
	NotConvoyed:   "not-convoyed",
	ConvoyBroken:  "convoy-broken",
	Paradox:       "paradox",
	NotSoOrdered:  "not-so-ordered",
	Marched:       "marched",
	Cut:           "cut",
	Dislodged:     "dislodged",
	Unsupportable: "unsupportable",
	RetreatClash:  "retreat-clash",
	TooMany:       "too-many",
	AlreadyDone:   "already-done",
	Blocked:       "blocked",
	Contended:     "standoff",
	ChannelClosed: "channel-closed",
	NotBeside:     "not-beside",

	NoRetreat:  "no-retreat",
	Supplanted: "supplanted",
	NotRebuilt: "not-rebuilt",
	LostAtSea:  "lost-at-sea",
	Stranded:   "stranded",
}

// Code gives a cause's code, which is empty for None.
func (c Cause) Code() Code { return codes[c] }

// Cause gives the cause that has a code, or None. The reader of letters has codes of its own for what it voids.
func (code Code) Cause() Cause {
	for cause, known := range codes {
		if known == code {
			return Cause(cause)
		}
	}
	return None
}
