package kind

import (
	"unicode/utf8"

	"jikai/build/facts"
	"jikai/build/gm/printout"
	"jikai/engine/base/date"
	"jikai/engine/base/diag"
	"jikai/engine/base/whitespace"
	"jikai/engine/postal/letter"
)

// A Review is the GM's private view of one game after one issue.
type Review interface {
	// Check shows the mail. It adds to a summary that has the game's id, kind and name.
	Check(summary Summary) Check
	// Senders gives the same mail letter by letter, with those who have yet to write.
	Senders() []Sender
	// WriteSlots writes the body of the turn file for the next issue, which has this number.
	WriteSlots(file *TurnFile, number int)
	// Inbox says who may write for the next issue, which has this number.
	Inbox(number int) Inbox
	Correspondence
}

// A Check is one game's part of "jikai check". Each kind has a struct of its own, which embeds
// Summary and adds the JSON keys that only that kind has.
type Check interface {
	Summarize() *Summary
	// Title is the game's heading, without its deadline.
	Title() string
	// Lines gives what came in, as the GM reads it. It is empty if nothing did.
	Lines() string
}

// A Summary is what "jikai check" says of every kind of game.
type Summary struct {
	ID        string         `json:"id"`
	Kind      facts.Kind     `json:"kind"`
	Name      string         `json:"name"`
	Due       date.Day       `json:"due,omitzero"`
	DueTime   date.TimeOfDay `json:"due_time,omitzero"`
	TurnFile  bool           `json:"turn_file"`
	Missing   []string       `json:"missing"`             // the powers or companies not heard from
	Strangers []Letter       `json:"strangers,omitempty"` // from people with no part in the game
}

// Summarize returns the summary itself, for a struct that embeds one.
func (s *Summary) Summarize() *Summary { return s }

// SetDue records the deadline for the letters.
func (s *Summary) SetDue(d date.Deadline) { s.Due, s.DueTime = d.Day, d.Time }

// Deadline undoes SetDue.
func (s *Summary) Deadline() date.Deadline { return date.Deadline{Day: s.Due, Time: s.DueTime} }

// Title is the game's name, unless its kind has more to say.
func (s *Summary) Title() string { return s.Name }

// A Place is a diag.Place as JSON has it.
type Place struct {
	File string `json:"file"`
	Line int    `json:"line"`
}

// A Letter is one set of orders, and what became of it.
type Letter struct {
	Place
	From string      `json:"from"`
	Fate letter.Fate `json:"fate"`
	Chat []string    `json:"chat,omitempty"` // what was not taken for an order
}

// An Order is one as it was written, beside how it was read.
type Order struct {
	Place
	Written string `json:"written"`
	Read    string `json:"read"` // empty if it is void
	Guess   string `json:"guess,omitempty"`
	Why     string `json:"why,omitempty"`
}

const (
	widestOrder = 36 // a longer one pushes its own reading along, and not the whole column
	longestChat = 70
)

// ColumnWidth gives the room that orders need in order for their readings to line up.
func ColumnWidth(orders []Order) int {
	width := 0
	for _, order := range orders {
		width = max(width, utf8.RuneCountInString(whitespace.Collapse(order.Written)))
	}
	return min(width, widestOrder)
}

// Print writes the order in a column of a width, and then its reading. One that nobody wrote has only its reading.
func (o Order) Print(out *printout.Text, width int) {
	reading := o.Read
	if o.Read == "" {
		reading = "VOID: " + o.Why
	} else if o.Why != "" {
		reading += "  (" + o.Why + ")"
	}
	if o.Guess != "" {
		reading += "  GUESS: " + o.Guess
	}
	if o.Written == "" {
		out.Line(2, "%s", reading)
		return
	}
	out.Line(2, "%-*s  => %s", width, whitespace.Collapse(o.Written), reading)
}

// PrintLetters writes what is worth the GM's notice: letters that did not count, and words that were no order.
func PrintLetters(out *printout.Text, level int, letters []Letter) {
	for _, l := range letters {
		emptySlot := l.Fate == letter.NoOrders && len(l.Chat) == 0
		if l.Fate != letter.Counted && !emptySlot {
			out.Line(level, "%s: a set from %s (%s)", l.Fate, l.From, diag.Place(l.Place))
		}
		for _, chat := range l.Chat {
			out.Line(level, "not an order: %s", shortened(whitespace.Collapse(chat)))
		}
	}
}

func shortened(chat string) string {
	if utf8.RuneCountInString(chat) <= longestChat {
		return chat
	}
	return string([]rune(chat)[:longestChat]) + "…"
}
