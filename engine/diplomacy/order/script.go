package order

import (
	"slices"
	"strings"

	"jikai/engine/base/diag"
	"jikai/engine/diplomacy/board"
	"jikai/engine/postal/letter"
)

// The limits on one letter. Each is far above real use.
const (
	MaxLetter  = 256 << 10 // bytes
	MaxOrders  = 2000      // in all its branches
	MaxNesting = 32        // conditions within conditions, and brackets within one
	MaxTests   = 100       // in one condition
	MaxNames   = 64        // provinces in one route or list of choices
	MaxRulings = 500       // entries of read_as and as_written
)

// A Letter is one set of orders as it came, with the GM's rulings on it.
type Letter struct {
	Text      diag.Text
	ReadAs    []Ruling
	AsWritten []diag.Text // miswritten on purpose, and not to be mended
}

// A Ruling is the GM's reading of some words of a letter. An empty Meant strikes them out.
type Ruling struct{ Written, Meant diag.Text }

// A Script is a letter taken apart, before any position is known.
type Script struct {
	// Text is the writer's own new words, with wrapped lines joined. Every Span lies in it.
	Text       letter.Passage
	Statements []Statement
	Chat       []Span         // all that does not start like an order: for the GM alone
	Governed   []Span         // the chat that stands under a condition
	Struck     []Span         // the words that the GM's read_as replaces
	Mentions   []Name         // the provinces that the chat names
	Old        *Script        // the quoted or forwarded text, if any. It is never played
	Messages   []diag.Message // faults and warnings for the GM
	TooBig     bool           // the letter is past a limit, as the last message says, and none of it is read
}

func (s Script) orderedSince(span Span) bool {
	return len(s.Statements) > 0 && s.Statements[len(s.Statements)-1].End > span.End
}

// Prose returns Text without its orders, or any words that the GM has ruled on. A full stop and
// spaces stand for each, so that offsets are unchanged.
func (s Script) Prose() string {
	text := []byte(s.Text.Value)
	blank := func(span Span) {
		copy(text[span.Start:span.End], "."+strings.Repeat(" ", int(span.End-span.Start)))
	}
	for i := range s.Statements {
		if st := &s.Statements[i]; st.Form == Whole && !st.Certainty.Doubtful() {
			blank(st.Span)
		}
	}
	for _, span := range s.Struck {
		blank(span)
	}
	return string(text)
}

// A Statement is one order as written. Its names may each have several meanings.
type Statement struct {
	Span
	Kind  Kind
	Form  Form
	Unit  WrittenUnit
	Other WrittenUnit // the unit supported or convoyed
	To    Name
	// Route holds the spaces named on the way to To.
	Route []Name
	// Landing is where an army that embarks is to land.
	Landing Name
	// Choices holds the destinations, To included, if there is more than one.
	Choices   []Choice
	ViaConvoy bool

	Heading Heading
	Branch  *Branch // the innermost condition over it, if any
	Surroundings
	Certainty Certainty
	// ForCount is the number of builds or removals that its condition asks for, as in "If +2".
	ForCount int
	Ranked   bool // it is numbered or comes after "or", so it may be a second choice
	Mended   bool // its verb was misspelt, or that or its unit left out
	Unread   bool // its sentence goes on in words that may bear on it
	Ruled    bool // it comes from the GM's read_as
	Literal  bool // the GM forbids mending it
	Instead  bool // it takes the place of its unit's earlier orders
}

// Surroundings say where in its letter a statement stands.
type Surroundings struct {
	List      int  // numbers the runs of lines that no blank line or prose interrupts
	NearProse bool // its paragraph holds prose, or is introduced by some
	InProse   bool // its own line does
}

// A Choice is one item in a list of retreats.
type Choice struct {
	To  Name  // none to leave the board
	End int32 // where the order's words end if the later choices are cut off
}

// Verbless reports whether s names a unit and no more.
func (s *Statement) Verbless() bool { return s.Form == Bare || s.Form == Dashed }

// A Form says how much of an order a statement is.
type Form uint8

const (
	Whole    Form = iota
	Bare          // a unit and no more
	Dashed        // a bare unit after a dash, which is either a bullet or a minus
	Garbled       // it starts like an order, and then cannot be read
	Hedged        // it offers another order after "or"
	Overlong      // it is an order and then more of one
)

// A Certainty says how surely a statement is meant as an order for now.
type Certainty uint8

const (
	Firm       Certainty = iota
	Implied              // it follows from another unit's order
	Annotated            // it has chat beside it, or brackets round it
	InChat               // it is asked as a question, or is brought in as an idea, as press or for another turn
	Quoted               // it is given as another power's
	Contingent           // it is a retreat sent with the unit's move
)

// Doubtful reports whether the writer may only be speaking of the order.
func (c Certainty) Doubtful() bool { return Annotated <= c && c <= Quoted }

// mayMean reports whether p is among n's meanings.
func (n Name) mayMean(p board.Province) bool {
	return slices.ContainsFunc(n.Matches, func(m Match) bool { return m.Province == p })
}

// A WrittenUnit is a unit as written.
type WrittenUnit struct {
	Name
	Kind   board.UnitKind
	Laden  bool        // it was written A/F
	Nation board.Power // Nobody unless a nationality was given
}

// A Name is a place as written. The zero Name is none.
type Name struct {
	Matches []Match // what it could mean, the best first
	Span
	Coast      board.Coast
	Unknown    bool // it means nothing on this board
	Impassable bool // it is a land that no unit enters
}

// Given reports whether a name was written at all.
func (n Name) Given() bool { return len(n.Matches) > 0 || n.Unknown }

// exact reports whether n is spelt as the variant spells some province.
func (n Name) exact() bool { return len(n.Matches) > 0 && !n.Matches[0].Fit.Guessed() }

// sameProvince reports whether both names are exact, and mean the same.
func (n Name) sameProvince(other Name) bool {
	return n.exact() && other.exact() && n.Matches[0] == other.Matches[0]
}

// spelledOut reports whether a guessed name is too long to be a chance likeness, or someone's initials.
func (n Name) spelledOut() bool {
	return !n.Unknown && n.Matches[0].Fit == Shortened && n.End-n.Start > 3
}

// chanceLikeness reports whether n is a short word that is only spelt somewhat like a province.
func (n Name) chanceLikeness() bool {
	return len(n.Matches) > 0 && n.Matches[0].Fit > Shortened && n.End-n.Start < longName
}

// A Match is one meaning of a name.
type Match struct {
	Province board.Province
	Fit      Fit
}

// A Fit says how closely a name as written matches a province's. Less is better.
type Fit uint8

const (
	Exact     Fit = iota // its code or its full name
	Alias                // another name that the variant lists
	Shortened            // the start of its name, or of each word of it
	Misspelt             // its name, with letters wrong or left out
	Slip                 // its code with a letter wrong, or a distant likeness of its name
)

// Guessed reports whether the GM should be told of a match this loose.
func (f Fit) Guessed() bool { return f > Alias }

// A Heading is what the letter last said of the phase that its orders are for.
type Heading struct {
	Year   int16 // as written: 1901 or 1; 0 if none
	Season Season
	Topic  Topic
	Ended  bool // its own line or paragraph is over
}

// A Season is one named in a heading.
type Season uint8

const (
	NoSeason Season = iota
	Spring
	Summer // the Spring retreats
	Fall
	Autumn // the Fall retreats in America, and the Fall itself in Britain
	Winter
)

// A Topic is the sort of order named in a heading.
type Topic uint8

const (
	NoTopic Topic = iota
	OfMoves
	OfRetreats
	OfBuilds
	OfRemovals
	OfAdjustments
)

// Adjusts reports whether h stands over builds or removals.
func (h Heading) Adjusts() bool {
	return h.Topic >= OfBuilds || h.Topic == NoTopic && h.Season == Winter
}

// A Branch is one arm of a condition.
type Branch struct {
	Span                 // of the condition's words
	Condition *Condition // nil if it cannot be read
	Otherwise bool       // the arm is taken when the condition is false
	Orphan    bool       // it is an Otherwise with no If
	Outer     *Branch

	exception bool // it is brought in by "but if"
}

// A Condition is a test, or others joined.
type Condition struct {
	Logic Logic
	Parts []*Condition
	Test  Test
}

// Logic says how a condition is made.
type Logic uint8

const (
	Simple Logic = iota // its Test
	All
	Any
	None
)

// A Test asks one thing about the game. A zero field matches anything.
type Test struct {
	Event   Event
	Power   board.Power
	Kind    board.UnitKind
	From    board.Province // where the unit stood
	Place   board.Location
	Count   int  // how many times at least, if more than once
	Exactly bool // and no more than Count; for the last three events
}

// An Event is what a test asks about.
type Event uint8

const (
	Occupies    Event = iota // a unit is in Place
	Owns                     // Power owns Place
	Takes                    // a unit is in Place after the moves
	Moves                    // the unit's move succeeded
	IsDislodged              // the unit was dislodged
	Retreats                 // it retreated to Place
	Disbands                 // it left the board after being dislodged, or in Winter
	Builds                   // a unit was built in Place
	Removes                  // the unit was removed in Winter
	MayBuild                 // Power has Count builds this Winter
	MustRemove               // Power has Count removals this Winter
	HasCenters               // Power owns Count centres
)
