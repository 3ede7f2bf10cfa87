// Package letter sorts the GM's mail for every kind of game: which words of a letter are the
// writer's own for this deadline (Body), which letters count (Admit and Choose), and what press may
// be printed (PressRules).
package letter

import (
	"cmp"
	"strings"

	"jikai/engine/base/date"
	"jikai/engine/base/diag"
	"jikai/engine/postal/houserule"
	"jikai/engine/postal/person"
)

// A Letter is one set of orders as it arrived, by post or by phone. All of it is private.
// A kind of game that needs more, such as votes, embeds a Letter in a type of its own.
type Letter struct {
	At         diag.Place
	Issue      int // the issue for which it arrived; a letter from an earlier one is on file
	From       person.ID
	Date       date.Moment // written on it
	Received   date.Moment // noted by the GM
	Priority   int         // the sender's own ranking of their letters; the highest counts
	Amends     bool        // it changes some of the orders of an earlier letter, and leaves the rest
	AcceptLate bool        // the GM takes it, however late it came
	Phoned     bool
	Code       string // given by the caller; empty if the GM vouches for them
	Text       diag.Text
	Email
}

// Email is what is kept of an e-mail so that it can be answered. A letter that came any other way has none.
type Email struct {
	MessageID string // without its angle brackets
	Automatic bool   // it is an automatic reply or a bounce, which must never be answered
}

// Mail is a Letter, or a type that embeds one.
type Mail interface{ Envelope() Letter }

// Envelope makes a Letter, and whatever embeds it, Mail.
func (l Letter) Envelope() Letter { return l }

// Blank reports whether the letter has no text, as when a slot in a turn file is left empty.
func (l Letter) Blank() bool { return strings.TrimSpace(l.Text.Value) == "" }

// Arrived is when the letter came: as the GM noted, or else the date written on it, or else zero.
func (l Letter) Arrived() date.Moment {
	if l.Received.Day != 0 {
		return l.Received
	}
	return l.Date
}

// A Fate is what became of a letter.
type Fate string

const (
	Counted    Fate = "counted"
	Superseded Fate = "superseded"
	OnFile     Fate = "on file"    // kept for a later deadline
	NoOrders   Fate = "no orders"  // nothing in it starts like an order
	NotNeeded  Fate = "not needed" // a standby's, when the holder wrote
	Late       Fate = "late"
	AfterNoon  Fate = "phoned after noon"
	WrongCode  Fate = "wrong code"
	Stranger   Fate = "not a player"
)

// AcceptLateHint tells the GM how to overrule a deadline.
const AcceptLateHint = "to use it all the same, add to its entry: accept_late = true"

// Admit checks a letter against the deadline and its sender's player code (houserules 12 and 12.1).
// It returns Counted if the letter may be weighed against the sender's others, or warns and says
// why not. Under a zero deadline nothing is late.
func Admit(l Letter, deadline date.Deadline, roll *person.Roll, log *diag.Log) Fate {
	arrived := l.Arrived()
	// A deadline that has its own time of day has it for calls too.
	phoneClosesAtNoon := l.Phoned && arrived.Day == deadline.Day && !deadline.Timed()
	afterNoon := arrived.Timed && arrived.Clock > date.Noon

	var fate Fate
	var why, hint string
	switch {
	case deadline.MissedBy(arrived) && !l.AcceptLate:
		fate = Late
		why = houserule.Deadlines.Cite("they are late, " + deadline.Lateness(arrived))
		hint = AcceptLateHint
	case phoneClosesAtNoon && afterNoon && !l.AcceptLate:
		fate = AfterNoon
		why = houserule.Deadlines.Cite("they are late, having been phoned in after noon on the deadline day")
		hint = AcceptLateHint
	case l.Phoned && l.hasWrongCode(deadline.Day, roll):
		fate = WrongCode
		why = houserule.PlayerCodes.Cite("they were phoned in with the wrong player code")
		hint = "if you know that the caller was the player, write: phone = true"
	default:
		return Counted
	}
	whose := "these"
	if l.From != "" {
		whose = roll.Get(l.From).Name + "'s"
	}
	log.Add(diag.Message{Severity: diag.Warning, At: l.At, Text: whose + " orders are ignored: " + why, Hint: hint})
	return fate
}

// hasWrongCode checks a caller's code against the one in force on the day of the call. An undated
// call is taken to be made on the deadline day, so that a new code does not undo an old turn.
func (l Letter) hasWrongCode(deadline date.Day, roll *person.Roll) bool {
	if l.Code == "" || roll.Open() {
		return false
	}
	inForce := roll.Get(l.From).CodeOn(cmp.Or(l.Arrived().Day, deadline))
	return !strings.EqualFold(strings.TrimSpace(l.Code), inForce) && !roll.Proved(l.From, l.Issue, l.Code)
}
