package order

import "jikai/engine/diplomacy/board"

// A role is the part that a word can play in the grammar, apart from naming a place or a power.
type role uint8

const (
	noRole role = iota

	wordArmy
	wordFleet
	wordUnit

	wordHold
	wordMove
	wordSupport
	wordMutual
	wordConvoy
	wordRetreat
	wordDisband
	wordOTB
	wordOff
	wordFast
	wordBoard
	wordLand
	wordBuild
	wordRemove
	wordWaive

	wordTo
	wordFrom
	wordAt
	wordVia
	wordThe
	wordOf
	wordCoast
	wordResult // what a report adds to an order
	wordBe     // makes what goes before it the subject of a sentence
	wordLater  // puts what is said in another turn, or takes it back
	wordWill
	wordFiller
	wordDo
	wordMe

	wordIf
	wordUnless
	wordThen
	wordElse
	wordEnd
	wordAnd
	wordOr
	wordNot
)

// vocabulary lists the words of the grammar. Places and powers come from the variant.
var vocabulary = [...]string{
	wordArmy:  "a army armies",
	wordFleet: "f fl flt fleet fleets navy boat ship",
	wordUnit:  "unit units",

	wordHold:    "h hold holds holding hld hlds stand stands standing std stds st sit sits stay stays remain remains xxx unordered",
	wordMove:    "m mv move moveto moves moving moved go goes advance advances attack attacks invade invades enter enters heads sail sails march marches",
	wordSupport: "s su sup sups supp supps supt spp spt spts sprt support supports supporting supported",
	wordMutual:  "ms mutual mutually",
	wordConvoy:  "c con conv cv cvy convoy convoys convoying convoyed t transport transports ferry ferries carry carries",
	wordRetreat: "r ret rets retr rtr retreat retreats retreating retreated withdraw withdraws flee flees",
	wordDisband: "d dis disb dsb disband disbands disbanding disbanded destroy destroys destroyed annihilated",
	wordOTB:     "otb",
	wordOff:     "off",
	wordFast:    "fm fast",
	wordBoard:   "board boards boarding embark embarks embarking",
	wordLand:    "l land lands landing disembark disembarks disembarking",
	wordBuild:   "b bui bld blds build builds building built rebuild rebuilds raise raises",
	wordRemove:  "rem rmv remove removes removing removed removal removals",
	wordWaive:   "waive waives waived decline declines postpone defer",

	wordTo:     "to into onto toward towards",
	wordFrom:   "from",
	wordAt:     "at in on",
	wordVia:    "via by through thru",
	wordThe:    "the an",
	wordOf:     "of",
	wordCoast:  "coast cst",
	wordResult: "succeeds succeeded success fail fails failed bounce bounces bounced cut void dislodged ok nso nsu imp",
	wordBe:     "is are was were gets isnt arent wasnt would could might may seems looks sounds",
	wordLater:  "next last later previous previously old cancel cancelled ignore disregard forget",
	wordFiller: "please also but however now finally instead",
	wordWill:   "will shall should must",
	wordDo:     "do does did",
	wordMe:     "i we my our me mine own",

	wordIf:     "if provided providing assuming when",
	wordUnless: "unless",
	wordThen:   "then",
	wordElse:   "else otherwise",
	wordEnd:    "end endif",
	wordAnd:    "and",
	wordOr:     "or",
	wordNot:    "not no never doesnt dont didnt",
}

// compass gives the ways to write each coast.
var compass = [...]string{
	board.NorthCoast: "nc n nth north northern",
	board.EastCoast:  "ec e east eastern",
	board.SouthCoast: "sc s sth south southern",
	board.WestCoast:  "wc w west western",
}

// isVerb reports whether r says what a unit is to do.
func (r role) isVerb() bool { return wordHold <= r && r <= wordWaive }

// isStandardVerb is isVerb without the verbs of variants and adjustments.
func (r role) isStandardVerb() bool { return wordHold <= r && r <= wordOTB }

func (r role) isAdjustmentVerb() bool { return wordBuild <= r && r <= wordWaive }

func (r role) isPreposition() bool { return wordTo <= r && r <= wordVia }

// startsClause reports whether r is "if", "then", "and" or the like.
func (r role) startsClause() bool { return wordIf <= r && r <= wordOr }

// letter gives the kind of unit that r names, if any.
func (r role) letter() board.UnitKind {
	switch r {
	case wordArmy:
		return board.Army
	case wordFleet:
		return board.Fleet
	}
	return board.NoKind
}

// numerals are the numbers that people spell out in orders.
var numerals = map[string]int{"one": 1, "two": 2, "both": 2, "three": 3, "four": 4, "five": 5}

// longVerbs are the verbs long enough for a misspelling to be recognised.
var longVerbs = []string{
	"support", "supports", "convoy", "convoys", "retreat", "retreats", "disband", "disbands",
	"holds", "stands", "build", "builds", "remove", "removes",
}

// isGeneric reports whether a name can do without the word, as "Gulf of Bothnia" can.
func isGeneric(w string) bool {
	switch w {
	case "sea", "ocean", "gulf", "bay", "bight", "strait", "straits", "of", "the":
		return true
	}
	return false
}
