package judge

import (
	"strconv"
	"strings"

	"jikai/engine/diplomacy/board"
)

// wordings holds a clause for each cause. {unit} is "French A Par", {kind} is "army" and {place} is "Paris".
var wordings = [...]string{
	WrongPhase:       "that cannot be ordered in this phase",
	NotInVariant:     "this variant has no such order",
	NoSuchUnit:       "there is no unit in {place}",
	ForeignUnit:      "the unit there is the {unit}",
	MissingLetter:    "the order does not say A or F",
	WrongLetter:      "the letter is wrong for the {unit}",
	OwnProvince:      "the order is aimed at {place}, where the unit already is",
	OutOfReach:       "the {unit} cannot reach {place}",
	CoastNeeded:      "the order does not say which coast of {place}",
	NoFleets:         "no convoy could carry the {unit} to {place}",
	NotAtSea:         "only a fleet at sea can convoy",
	NotAnArmy:        "only an army on land can be carried, and the {unit} is not one",
	NotOnRoute:       "no convoy of the {unit} to {place} needs this fleet",
	NotDislodged:     "the {unit} is not dislodged",
	RetreatBarred:    "{place} is not open to this retreat",
	NoBuildsDue:      "no build is due",
	NoRemovalsDue:    "no removal is due",
	NotHomeCenter:    "{place} is not one of this power's home centres",
	NotOwned:         "this power does not own {place}",
	Occupied:         "{place} is occupied by the {unit}",
	WrongSite:        "no {kind} can be built in {place}",
	CannotLeaveBoard: "the {unit} cannot go Off the Board from there in this season",
	NoCourse:         "a Fast Move must list every space on its way",
	CourseGap:        "the course has a gap before {place}",
	CourseRepeats:    "the course comes to {place} twice",
	NotOwnRailway:    "{place} is not this power's railway",
	RailBreak:        "no Fast Move crosses that border of {place}",
	NotBySea:         "a Fast Move by sea cannot pass through {place}",
	CoastToCoast:     "a Fast Move by sea cannot run from coast to coast",
	TooFar:           "the course crosses {for} zone borders, and the limit is {against}",
	StaysAtSea:       "an Army/Fleet cannot enter {place}",
	AlreadyLaden:     "the {unit} can carry only one army",
	NotAboard:        "only an army aboard a fleet can land, and the {unit} is not one",
	NoOwnFleet:       "this power has no fleet at sea in {place}",
	TwoRemovals:      "an Army/Fleet is two units, and two removals are not due",
	Ambiguous:        "the unit has two different orders",

	Bounced:       "stopped in {place} by the {unit}, {for} against {against}",
	Repelled:      "the {unit} held its ground, {for} against {against}",
	HeadToHead:    "met the {unit} head on, {for} against {against}",
	OwnUnit:       "a power cannot dislodge its own unit, the {unit}",
	NotConvoyed:   "no complete convoy was ordered that way",
	ConvoyBroken:  "the convoy was broken when the {unit} was dislodged",
	Paradox:       "the crossing would decide its own fate, so it fails",
	NotSoOrdered:  "the {unit} was not so ordered",
	Marched:       "the {unit} went by land",
	Cut:           "cut by the {unit}",
	Dislodged:     "dislodged by the {unit}",
	Unsupportable: "the {unit} cannot take this support",
	RetreatClash:  "the {unit} also retreated to {place}, so both disband",
	TooMany:       "no more adjustments were due",
	AlreadyDone:   "an earlier order had already dealt with {place}",
	Blocked:       "blocked in {place} by the {unit}",
	Contended:     "there was a standoff in {place}",
	ChannelClosed: "this power does not control the channel of {place}",
	NotBeside:     "its fleet did not reach a sea beside {place} as ordered",

	NoRetreat:  "dislodged by the {unit}, with nowhere to retreat",
	Supplanted: "while it was Off the Board, its place was taken by the {unit}",
	NotRebuilt: "it was left Off the Board",
	LostAtSea:  "it stayed at sea too long",
	Stranded:   "its fleet could retreat only to a coast",
}

// Text puts r in words, as a clause with no capital or full stop. It is empty if nothing went wrong.
func (r Reason) Text(v *board.Variant) string {
	var text strings.Builder
	for rest := wordings[r.Cause]; rest != ""; {
		var plain, placeholder string
		plain, rest, _ = strings.Cut(rest, "{")
		placeholder, rest, _ = strings.Cut(rest, "}")
		text.WriteString(plain)
		text.WriteString(r.fill(v, placeholder))
	}
	return text.String()
}

func (r Reason) fill(v *board.Variant, placeholder string) string {
	switch placeholder {
	case "unit":
		return v.Nation(r.Unit.Power).Adjective + " " + v.UnitText(r.Unit, board.Abbreviations)
	case "kind":
		return r.Unit.Kind.String()
	case "place":
		return v.LocationText(r.Place, board.Names)
	case "for":
		return strconv.Itoa(int(r.For))
	case "against":
		return strconv.Itoa(int(r.Against))
	}
	return ""
}
