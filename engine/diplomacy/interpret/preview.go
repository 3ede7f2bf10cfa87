package interpret

import (
	"cmp"
	"slices"

	"jikai/engine/base/diag"
	"jikai/engine/diplomacy/board"
	"jikai/engine/diplomacy/order"
)

// A preview shows how every order of a letter is read, before anyone else's orders are known. It takes
// every branch. A phase whose position depends on others is read against a supposed one, made from
// the published position and the letter itself, in which whatever the letter provides for has happened.

// A Preview is one order of a letter, whether or not it comes to be used.
type Preview struct {
	Entry
	Phase board.PhaseKind
	// Ignored is set if no phase of the deadline would take the order. Then it has no Phase or Order.
	Ignored bool
	// Choices holds a reading for each place in a retreat's list, if it has several.
	Choices []Entry
	When    []Guard // the conditions over it, the outermost first
}

// A Guard is a condition over an order.
type Guard struct {
	Written   string
	Condition *order.Condition // nil if it cannot be read
	Otherwise bool             // the order is for when the condition is false
	// TooEarly is set if the condition asks about the order's own phase, or a later one.
	TooEarly bool
}

// Text says how the guard was read: "if ..." or "unless ...".
func (g Guard) Text(v *board.Variant) string {
	switch {
	case g.Condition == nil:
		return "under a condition that cannot be read"
	case g.TooEarly:
		return "under a condition that tests its own phase, or a later one"
	case g.Otherwise:
		return "unless " + g.Condition.Text(v)
	}
	return "if " + g.Condition.Text(v)
}

// Preview reads the whole letter for a deadline that starts from p and may play the given phases.
// It leaves out orders that were given at an earlier deadline. It leaves s as it was, and logs nothing.
func (s *Set) Preview(p *board.Position, phases []board.Phase, earlier []Past) []Preview {
	trial := OpenScript(s.variant, s.power, s.script, s.rules, new(diag.Log))
	copy(trial.used, s.used)
	trial.retreated = s.retreated
	w := previewer{Set: trial, published: p, earlier: earlier, previews: make([]Preview, len(s.script.Statements))}
	for _, phase := range phases {
		w.readPhase(phase)
	}
	var previews []Preview
	for i, preview := range w.previews {
		if span := s.script.Statements[i].Span; !trial.used[i] {
			entry := Entry{Power: s.power, Text: s.words(span), At: s.place(span), Source: i, Void: &Reason{Cause: NotMeant}}
			preview = Preview{Entry: entry, Ignored: true}
		}
		if !s.used[i] {
			previews = append(previews, preview)
		}
	}
	return previews
}

type previewer struct {
	*Set
	published *board.Position
	earlier   []Past
	previews  []Preview    // by statement
	arrivals  []board.Unit // where the orders read so far could put the power's units
}

func (w *previewer) readPhase(phase board.Phase) {
	switch {
	case phase == w.published.Phase:
		w.read(w.published, nil)
	case phase.Kind() == board.Retreats:
		w.read(w.allDislodged(phase), nil)
	case phase.Kind() == board.Adjustments:
		w.read(w.withRemovalsDue(phase), w.isRemoval)
		w.read(w.withBuildsDue(phase), nil)
	default:
		w.read(w.beforeMoves(phase), nil)
	}
	w.retreated = w.retreated || phase.Kind() == board.Retreats && len(w.published.Dislodged) > 0
	w.moved = w.moved || phase.Kind() == board.Movement
}

// read previews the statements that p's phase claims, and that pass a test if there is one.
func (w *previewer) read(p *board.Position, wanted func(*order.Statement) bool) {
	t := w.readerFor(p, w.earlier)
	var readings []reading
	for i, c := range t.claims() {
		st := &w.script.Statements[i]
		if c != unclaimed && (wanted == nil || wanted(st)) {
			readings = append(readings, reading{index: i, claim: c})
			t.resolve(st, &readings[len(readings)-1])
		}
	}
	readings = t.dropDoubtful(readings)
	t.voidSureClashes(readings)
	for _, r := range readings {
		w.used[r.index] = true
		w.previews[r.index] = t.preview(r)
		w.noteArrivals(w.previews[r.index])
	}
}

func (t *phaseReader) preview(r reading) Preview {
	st := &t.script.Statements[r.index]
	preview := Preview{Entry: r.Entry, Phase: t.phase}
	if t.phase == board.Retreats && st.Choices != nil {
		preview.Text = t.words(st.Span)
		for _, c := range st.Choices {
			choice := reading{Entry: t.entry(st.Span)}
			t.chooseRetreat(st, c, &choice)
			preview.Choices = append(preview.Choices, choice.Entry)
		}
	}
	for b := st.Branch; b != nil; b = b.Outer {
		tooEarly := b.Condition != nil && t.premature(b.Condition)
		preview.When = append(preview.When, Guard{Written: t.words(b.Span), Condition: b.Condition, Otherwise: b.Otherwise, TooEarly: tooEarly})
	}
	slices.Reverse(preview.When)
	return preview
}

// voidSureClashes voids two different orders to a unit that are in the same branch, so that neither can be left out.
func (t *phaseReader) voidSureClashes(readings []reading) {
	byBranch := map[*order.Branch][]int{}
	replaced := t.replacements(readings)
	for i, r := range readings {
		st := &t.script.Statements[r.index]
		alternative := t.phase == board.Retreats && st.Ranked
		if !alternative && !t.isReplaced(r, replaced) {
			byBranch[st.Branch] = append(byBranch[st.Branch], i)
		}
	}
	for _, together := range byBranch {
		entries := make([]Entry, len(together))
		for n, i := range together {
			entries[n] = readings[i].Entry
		}
		voidClashes(entries)
		for n, i := range together {
			readings[i].Void = entries[n].Void
		}
	}
}

func (w *previewer) noteArrivals(p Preview) {
	for _, e := range append([]Entry{p.Entry}, p.Choices...) {
		if e.Void != nil {
			continue
		}
		u := e.Order.Unit
		switch e.Order.Kind {
		case order.Move, order.FastMove, order.Retreat:
			u.Location = e.Order.To
			w.arrivals = append(w.arrivals, u)
		case order.Build:
			w.arrivals = append(w.arrivals, u)
		}
	}
}

// allDislodged supposes that each of the power's units must retreat, and could go to any neighbour.
func (w *previewer) allDislodged(phase board.Phase) *board.Position {
	p := w.variant.Empty(phase)
	for _, u := range w.published.UnitsOf(w.power) {
		p.Dislodged = append(p.Dislodged, board.Dislodged{Unit: u, Options: w.variant.Neighbors(u.Kind, u.Location)})
	}
	return p
}

// withBuildsDue supposes that the power owns all its home centres, and that they are empty.
func (w *previewer) withBuildsDue(phase board.Phase) *board.Position { return w.variant.Empty(phase) }

// withRemovalsDue supposes that the power has no centres, and a unit wherever it might have one.
func (w *previewer) withRemovalsDue(phase board.Phase) *board.Position {
	p := w.variant.Empty(phase)
	for _, center := range p.Centers(w.power) {
		p.SetController(center, board.Nobody)
	}
	for _, u := range slices.Concat(w.published.UnitsOf(w.power), w.arrivals) {
		if !p.UnitAt(u.Province).Exists() {
			p.Place(u)
		}
	}
	return p
}

// isRemoval tells a removal from a build when it is not known which will be due.
func (w *previewer) isRemoval(st *order.Statement) bool {
	if !st.Verbless() {
		return st.Kind != order.Build && st.Kind != order.Waive
	}
	isHome := func(m order.Match) bool { return w.variant.Space(m.Province).Home == w.power }
	topic := st.Heading.Topic
	return topic == order.OfRemovals || topic != order.OfBuilds && !slices.ContainsFunc(st.Unit.Matches, isHome)
}

// beforeMoves supposes that the power's retreats and builds are made, and that other powers' put a unit
// wherever the letter helps one and they could.
func (w *previewer) beforeMoves(phase board.Phase) *board.Position {
	p := w.published.Clone()
	p.Phase, p.Dislodged = phase, nil
	for _, u := range w.arrivals {
		if !p.UnitAt(u.Province).Exists() {
			p.Place(u)
		}
	}
	for i := range w.script.Statements {
		other := w.script.Statements[i].Other
		if len(other.Matches) == 0 || p.UnitAt(other.Matches[0].Province).Exists() {
			continue
		}
		if u := w.newcomer(other); u.Exists() {
			p.Place(u)
		}
	}
	return p
}

// newcomer returns another power's unit that could retreat to the place written, or be built there.
func (w *previewer) newcomer(written order.WrittenUnit) board.Unit {
	at := written.Matches[0].Province
	for _, d := range w.published.Dislodged {
		for _, option := range d.Options {
			if option.Province == at && d.Power != w.power && matches(written.Kind, d.Kind) {
				d.Unit.Location = option
				return d.Unit
			}
		}
	}
	space := w.variant.Space(at)
	winterComes := w.published.Phase.Stage >= board.FallRetreats
	if !winterComes || space.Home == board.Nobody || space.Home == w.power {
		return board.Unit{}
	}
	u := board.Unit{Location: board.At(at), Power: space.Home, Kind: cmp.Or(written.Kind, board.Army)}
	if u.Kind == board.Fleet && space.Coasts != nil {
		u.Coast = cmp.Or(written.Coast, space.Coasts[0])
	}
	if !w.variant.CanStand(u.Kind, u.Location) {
		return board.Unit{}
	}
	return u
}
