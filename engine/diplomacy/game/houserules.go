package game

import (
	"jikai/engine/diplomacy/board"
	"jikai/engine/diplomacy/judge"
)

// Houserules are the settings under which a turn is played. Each issue prints its own, so that a
// later change never reaches back.
type Houserules struct {
	Rulebook           Rulebook   `json:"rules"`
	UnwantedConvoy     bool       `json:"unwanted_convoy"` // an army can be convoyed when it meant to walk
	UnitLetter         UnitLetter `json:"unit_letter"`
	Calendar           Calendar   `json:"calendar"`
	SeparationRequests int        `json:"separation_requests"` // how many players it takes to separate the seasons
	NVR                NVR        `json:"nvr"`
	DIAS               bool       `json:"dias"` // draws include all survivors
	Victory            Measure    `json:"victory"`
	AllHold            bool       `json:"all_hold,omitempty"` // "All units hold" is an order
}

// Defaults returns the houserules of a zine that states none.
func Defaults() Houserules {
	return Houserules{
		Rulebook:           Rulebook1976,
		UnwantedConvoy:     true,
		UnitLetter:         LetterRequired,
		Calendar:           American,
		SeparationRequests: 2,
		NVR:                NVRAgainstSelf,
		Victory:            ByVariant,
	}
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

// A Rulebook is an edition of the rules.
type Rulebook string

const (
	Rulebook1976 Rulebook = "1976"
	Modern       Rulebook = "modern"
)

// UnitLetter says whether an order needs its A (army) or F (fleet).
type UnitLetter string

const (
	LetterRequired UnitLetter = "required"
	LetterOptional UnitLetter = "optional"
)

// NVR says what it means when no vote is received.
type NVR string

const (
	NVRAgainstSelf NVR = "against-self" // no to a result that the power would share in, and yes to any other
	NVRNo          NVR = "no"
	NVRYes         NVR = "yes"
)

// A Measure is what is counted towards victory.
type Measure string

const (
	ByVariant Measure = "variant" // whatever the variant counts
	ByCenters Measure = "centers" // even in a variant that counts units
)

// A Calendar says which phases one deadline plays.
type Calendar string

const (
	American Calendar = "american" // the retreats and adjustments left from last time, then the moves
	British  Calendar = "british"  // the moves, then the retreats and adjustments that follow from them
	Separate Calendar = "separate" // one phase
)

// covers lists the phases that the next deadline is for. Under the British calendar, what follows from
// the moves goes without saying.
func (c Calendar) covers(p *board.Position) []board.Phase {
	phase := p.Phase
	phases := []board.Phase{phase}
	if c == Separate || phase.Kind() == board.Movement {
		return phases
	}
	for phase = phase.Next(); phase.Kind() != board.Movement; phase = phase.Next() {
		phases = append(phases, phase)
	}
	lastYear := p.Variant.Victory.Year
	pastTheEnd := lastYear != 0 && phase.Year > lastYear
	if c == American && !pastTheEnd {
		phases = append(phases, phase)
	}
	return phases
}
