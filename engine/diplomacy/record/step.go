// Package record plays a phase and writes it down, in the one public form that `jikai judge` prints
// and that an issue's facts keep.
//
// Play makes a Step, which holds only words, so that it can be stored and read with no variant at hand.
// Decode turns it back into a variant's values, for the report and the map. Serve is `jikai judge`: it
// reads games as lines of JSON, plays them, and answers with their steps.
package record

import (
	"cmp"
	"slices"
	"sync"

	"jikai/engine/base/words"
	"jikai/engine/diplomacy/board"
	"jikai/engine/diplomacy/interpret"
	"jikai/engine/diplomacy/judge"
	"jikai/engine/diplomacy/order"
)

// A Step is a phase that has been played, as plain words. It goes to and from JSON without loss.
type Step struct {
	Phase  board.Phase `json:"phase"`
	Orders []Order     `json:"orders"`
	// Defaults holds the disbands and removals that the rules ordered in a player's stead.
	Defaults []Order `json:"defaults,omitempty"`
	// Dislodgements holds every unit driven out, whether or not it can retreat.
	Dislodgements []Dislodgement `json:"dislodgements,omitempty"`
	// Losses holds the units destroyed with no order to disband or remove them.
	Losses    []Loss   `json:"losses,omitempty"`
	Standoffs []string `json:"standoffs,omitempty"`

	// Snapshot is the position afterwards. Its own Phase is left zero: it is the one after the step's.
	board.Snapshot
	Start board.Snapshot `json:"before"`
}

// An Order is one order and what came of it.
type Order struct {
	Power  string     `json:"power"`
	Text   string     `json:"text"` // as written; empty for a default
	Read   *string    `json:"read"` // in plain form; nil if the order is void
	OK     bool       `json:"ok"`
	Why    string     `json:"why,omitempty"`
	Reason judge.Code `json:"reason,omitempty"` // the first release had none
	Mark   judge.Mark `json:"mark,omitempty"`   // NSU, NSO, IMP, or OTB for a unit that disbands
	// Unit is the province that a void order was for, if that can be told.
	Unit string `json:"unit,omitempty"`
	// Stop is where a Fast Move ended, or the sea in which an army was left aboard.
	Stop string `json:"stop,omitempty"`
}

// A Dislodgement is a unit driven out by another.
type Dislodgement struct {
	Power string `json:"power"`
	Unit  string `json:"unit"` // "A vie"
	By    string `json:"by"`   // as it stood before the move
}

// A Loss is a unit destroyed.
type Loss struct {
	Power  string     `json:"power"`
	Unit   string     `json:"unit"`
	Why    string     `json:"why"`
	Reason judge.Code `json:"reason,omitempty"`
	Mark   judge.Mark `json:"mark,omitempty"` // ANN
}

// Play adjudicates p's phase. It returns the record, the position at the very next phase, and what
// later conditions may ask about.
func Play(p *board.Position, entries []interpret.Entry, rules judge.Rules) (Step, *board.Position, interpret.Past) {
	return PlayIn(nil, p, entries, rules)
}

// PlayIn is Play for a zine, in whose words the record gives its reasons.
func PlayIn(w *words.Book, p *board.Position, entries []interpret.Entry, rules judge.Rules) (Step, *board.Position, interpret.Past) {
	v := p.Variant
	room := workspaces.Get().(*workspace)
	defer workspaces.Put(room)
	out := room.adjudicate(p, entries, rules)
	s := Step{Phase: p.Phase, Orders: make([]Order, len(entries)), Start: p.Snapshot()}
	s.SetAfter(out.After)
	results := out.Results // one for each entry that is not void
	for i := range entries {
		e := &entries[i]
		if e.Void == nil {
			s.Orders[i] = recordOf(w, v, &results[0])
			results = results[1:]
		} else {
			s.Orders[i] = Order{
				Why:    e.Void.In(w, v),
				Reason: e.Void.Code(),
				Mark:   e.Void.Mark(),
				Unit:   v.Space(e.Unit.Province).Code,
			}
		}
		s.Orders[i].Power = v.Nation(e.Power).Name
		s.Orders[i].Text = e.Text
	}
	s.noteOutcome(w, v, out)
	return s, out.After, interpret.Record(p.Phase, out)
}

// A workspace holds the lists that are needed only while a phase is played and written down.
type workspace struct {
	orders  []order.Order
	outcome judge.Outcome
}

var workspaces = sync.Pool{New: func() any { return new(workspace) }}

// adjudicate plays the entries that are not void.
func (w *workspace) adjudicate(p *board.Position, entries []interpret.Entry, rules judge.Rules) *judge.Outcome {
	w.orders = w.orders[:0]
	for i := range entries {
		if entries[i].Void == nil {
			w.orders = append(w.orders, entries[i].Order)
		}
	}
	judge.AdjudicateInto(&w.outcome, p, rules, w.orders)
	return &w.outcome
}

func recordOf(w *words.Book, v *board.Variant, r *judge.Result) Order {
	o := Order{Power: v.Nation(r.Order.Unit.Power).Name, OK: r.OK(), Mark: r.Reason.Mark()}
	if !o.OK {
		o.Why = r.Reason.In(w, v)
		o.Reason = r.Reason.Cause.Code()
	}
	if r.Reason.Illegal() {
		o.Unit = v.Space(r.Order.Unit.Province).Code
		return o
	}
	o.Read = new(r.Order.Text(v, board.Codes))
	if r.Order.Kind == order.Disband {
		o.Mark = cmp.Or(o.Mark, judge.MarkOffTheBoard)
	}
	if r.Stop.Province != board.Nowhere {
		o.Stop = v.LocationText(r.Stop, board.Codes)
	}
	return o
}

func (s *Step) noteOutcome(w *words.Book, v *board.Variant, out *judge.Outcome) {
	for i := range out.Defaults {
		s.Defaults = append(s.Defaults, recordOf(w, v, &out.Defaults[i]))
	}
	for _, d := range out.Dislodgements {
		s.Dislodgements = append(s.Dislodgements, Dislodgement{
			Power: v.Nation(d.Power).Name,
			Unit:  v.UnitText(d.Unit, board.Codes),
			By:    v.UnitText(d.By, board.Codes),
		})
	}
	for _, l := range out.Losses {
		s.Losses = append(s.Losses, Loss{
			Power:  v.Nation(l.Unit.Power).Name,
			Unit:   v.UnitText(l.Unit, board.Codes),
			Why:    l.Reason.In(w, v),
			Reason: l.Reason.Cause.Code(),
			Mark:   l.Reason.Mark(),
		})
	}
	for _, p := range out.Standoffs {
		s.Standoffs = append(s.Standoffs, v.Space(p).Code)
	}
}

// SetAfter records p as the position after the step, as when a historical issue printed another.
func (s *Step) SetAfter(p *board.Position) {
	s.Snapshot = p.Snapshot()
	s.Snapshot.Phase = board.Phase{}
}

// SameRulings reports whether two steps have the same orders, as they were read, with the same success.
func (s *Step) SameRulings(t *Step) bool {
	return slices.EqualFunc(s.Orders, t.Orders, func(a, b Order) bool {
		return a.Power == b.Power && a.OK == b.OK && a.plainForm() == b.plainForm()
	})
}

func (o Order) plainForm() string {
	if o.Read == nil {
		return ""
	}
	return *o.Read
}
