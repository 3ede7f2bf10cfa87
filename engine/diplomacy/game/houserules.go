package game

import "jikai/engine/diplomacy/judge"

// Houserules are the settings under which a turn is played. Each issue prints its own, so that a
// later change never reaches back (houserule 22).
type Houserules struct {
	Rulebook           Rulebook   `json:"rules"`
	UnwantedConvoy     bool       `json:"unwanted_convoy"`
	UnitLetter         UnitLetter `json:"unit_letter"`
	Calendar           Calendar   `json:"calendar"`
	SeparationRequests int        `json:"separation_requests"`
	NVR                NVR        `json:"nvr"`
	DIAS               bool       `json:"dias"`
	Victory            Measure    `json:"victory"`
}

// A Rulebook is an edition of the rules (houserule 1).
type Rulebook string

const (
	Rulebook1976 Rulebook = "1976"
	Modern       Rulebook = "modern"
)

// UnitLetter says whether an order needs its A or F (houserule 8).
type UnitLetter string

const (
	LetterRequired UnitLetter = "required"
	LetterOptional UnitLetter = "optional"
)

// A Calendar says which phases one deadline plays.
type Calendar string

const (
	American Calendar = "american" // what was left from last time, then the moves
	British  Calendar = "british"  // the moves, then what follows from them
	Separate Calendar = "separate" // one phase
)

// NVR says what it means when no vote is received (houserule 19).
type NVR string

const (
	NVRAgainstSelf NVR = "against-self"
	NVRNo          NVR = "no"
	NVRYes         NVR = "yes"
)

// A Measure is what is counted towards victory.
type Measure string

const (
	ByVariant Measure = "variant" // whatever the variant counts
	ByCenters Measure = "centers" // even in a variant that counts units
)

// Defaults returns the houserules of a zine that states none.
func Defaults() Houserules {
	return Houserules{Rulebook: Rulebook1976, UnwantedConvoy: true, UnitLetter: LetterRequired,
		Calendar: American, SeparationRequests: 2, NVR: NVRAgainstSelf, Victory: ByVariant}
}

func (h Houserules) judge() judge.Rules {
	rules := judge.Modern()
	if h.Rulebook == Rulebook1976 {
		rules = judge.Rulebook1976(h.UnwantedConvoy)
	}
	rules.LetterRequired = h.UnitLetter == LetterRequired
	rules.WinByCenters = h.Victory == ByCenters
	return rules
}
