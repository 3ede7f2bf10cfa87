package transcript

import (
	"slices"

	"jikai/engine/base/diag"
	"jikai/engine/base/whitespace"
	"jikai/engine/diplomacy/board"
	"jikai/engine/diplomacy/game"
	"jikai/engine/diplomacy/interpret"
	"jikai/engine/diplomacy/judge"
	"jikai/engine/diplomacy/order"
)

// A Game is a record that has been played again.
type Game struct {
	Rulebook game.Rulebook
	Start    *board.Position
	Seasons  []Season
	End      *board.Position // at the next phase with something to order
	// Differences counts the places where the record and the rules disagree.
	Differences int
}

// A Season is one phase that was played.
type Season struct {
	Before  *board.Position
	Resumed bool                     // from Before, because the record has lost the seasons that led to it
	Orders  map[board.Power][]string // in a zine's notation; a void one as it was written
	// ByRules is what the orders give, and After what the game went on from.
	ByRules, After *board.Position
}

// Departs reports whether the game followed the record, against the rules.
func (s Season) Departs() bool { return len(game.PositionChanges(nil, s.ByRules, s.After)) > 0 }

// Replay plays the record under each rulebook, and keeps the first that leaves least to be said.
// It starts from the given position or, if that is nil, from the record's own first.
// Differences are logged as warnings. After a fault it returns nil.
func (r *Record) Replay(from *board.Position, rulebooks []game.Rulebook, log *diag.Log) *Game {
	if r.hasTooManyOrders(log) {
		return nil
	}
	var best *replayer
	words := newVocabulary(r.Variant)
	for _, rulebook := range rulebooks {
		trial := &replayer{Record: r, vocabulary: words, rules: rulebook.Rules(), position: from}
		trial.game.Rulebook = rulebook
		trial.run()
		if best == nil || len(trial.log.Messages()) < len(best.log.Messages()) {
			best = trial
		}
		if len(best.log.Messages()) == 0 {
			break
		}
	}
	log.Add(best.log.Messages()...)
	if best.log.Failed() {
		return nil
	}
	return &best.game
}

type replayer struct {
	*Record
	*vocabulary
	rules judge.Rules
	log   diag.Log
	game  Game
	// position is as the last season left it. It is not moved on past empty phases, so that a
	// position which the record shows later can still be put down to that season.
	position *board.Position
	resumed  bool
}

func (r *replayer) run() {
	phases := r.Phases
	if r.position == nil {
		phases = r.findStart()
	}
	r.game.Start = r.position
	stop := 0 // a heading after the last orders only says what is to come
	for i, phase := range phases {
		if phase.played {
			stop = i + 1
		}
	}
	for i, phase := range phases {
		switch {
		case r.log.Failed():
			return
		case phase.Compare(r.position.Phase) < 0:
			r.passOver(phase)
		case i < stop || phase.state != nil:
			r.reach(phase)
			if i < stop && !r.log.Failed() {
				r.play(phase)
			}
		case judge.Advance(r.position, r.rules).Phase.Compare(phase.Phase) >= 0:
			r.followShown(phase.before)
		}
	}
	if len(r.game.Seasons) > MaxPhases {
		r.log.Errorf(phases[0].At, "the game is past the limit of %d phases", MaxPhases)
	}
	if !r.log.Failed() {
		r.game.End = judge.Advance(r.position, r.rules)
	}
}

// findStart sets up the first position, and returns the phases that are to be played from it.
func (r *replayer) findStart() []*Phase {
	if len(r.Phases) > 0 && r.Phases[0].state != nil {
		r.position = r.Phases[0].state
		return r.Phases
	}
	first := slices.IndexFunc(r.Phases, func(p *Phase) bool { return p.played && p.Kind() == board.Movement })
	if first < 0 {
		var at diag.Place
		if len(r.Phases) > 0 {
			at = r.Phases[0].At
		}
		r.log.Add(diag.Message{At: at, Text: "no moves were found", Hint: `begin each power's orders with its name, as in "France: A Par-Bur"`})
		return nil
	}
	r.position = r.Variant.Start()
	if r.Phases[first].Compare(r.position.Phase) < 0 {
		r.log.Errorf(r.Phases[first].At, "the game begins in %d, so it has no %s", r.Variant.FirstYear, r.Phases[first].Name())
	} else if r.Phases[first].Phase != r.position.Phase {
		r.position = r.midGame(r.Phases[:first], r.Phases[first])
	}
	return r.Phases[first:]
}

// midGame makes the position for a record that lacks the game's opening. Its units are those that the
// first moves name, and its centres those of the last chart before them.
func (r *replayer) midGame(before []*Phase, first *Phase) *board.Position {
	p := r.Variant.Empty(first.Phase)
	for power := range r.Variant.Powers() {
		for _, l := range first.lines[power] {
			if unit, _ := r.leadingUnit(power, l.Value); unit.Exists() && !p.UnitAt(unit.Province).Exists() {
				p.Place(unit)
			}
		}
	}
	charts := []shown{}
	for _, phase := range before {
		charts = append(charts, phase.before, phase.after)
		if phase.played {
			r.log.Warnf(phase.At, "the orders for %s are set aside: the record has no position before the moves of %s", phase.Name(), first.Name())
		}
	}
	known := first.Year == r.Variant.FirstYear // when each power has only its home centres
	for _, chart := range append(charts, first.before) {
		giveCenters(p, chart.centers)
		known = known || len(chart.centers) > 0
	}
	placeUnits(p, first.before.units)
	if known {
		r.log.Warnf(first.At, "the record starts in %s, so the game starts with the units that are named there", first.Name())
		return p
	}
	for unit := range p.Units() {
		if p.IsCenter(unit.Province) && first.Stage == board.SpringMoves {
			p.SetController(unit.Province, unit.Power)
		}
	}
	r.log.Add(diag.Message{
		Severity: diag.Warning,
		At:       first.At,
		Text:     "the record starts in " + first.Name() + " and does not say who owned the centres then, so they are a guess",
		Hint:     `under this heading add a line "Supply centres", a line such as "France: Bre, Par, Spa" for each power, and a line "Moves"`,
	})
	return p
}

// passOver deals with a phase that the game has already left behind.
func (r *replayer) passOver(phase *Phase) {
	if phase.played && len(phase.lines) > 0 {
		r.log.Warnf(phase.At, "the orders for %s are set aside: the game has already come to %s", phase.Name(), r.position.Phase.Name())
	}
}

// reach brings the board to a phase, and makes it agree with what the record shows of it.
func (r *replayer) reach(phase *Phase) {
	next := r.position.Phase
	for next.Kind() != board.Movement {
		next = next.Next()
	}
	if next.Compare(phase.Phase) < 0 {
		r.resume(phase, next)
		return
	}
	r.followState(phase)
	for {
		pending := judge.Advance(r.position, r.rules)
		if pending.Phase.Compare(phase.Phase) >= 0 {
			break
		}
		if phase.state == nil && hasLosses(pending) {
			r.log.Warnf(phase.At, "the record has no orders for %s, so it is played with none", pending.Phase.Name())
		}
		r.play(newPhase(pending.Phase, phase.At))
	}
	r.followState(phase)
	r.followShown(phase.before)
	if phase.state == nil && phase.Kind() == board.Movement {
		r.followUnitsOrdered(phase)
	}
}

// hasLosses reports whether anyone would lose a unit for want of orders.
func hasLosses(p *board.Position) bool {
	for power := range p.Variant.Powers() {
		if p.Phase.Kind() == board.Adjustments && judge.AdjustmentsDue(p, power).Removals > 0 {
			return true
		}
	}
	return len(p.Dislodged) > 0
}

// resume goes on after moves that the record lacks, which only a whole position allows.
func (r *replayer) resume(phase *Phase, missing board.Phase) {
	if phase.state == nil || !phase.played {
		r.log.Add(diag.Message{
			At:   phase.At,
			Text: "the moves of " + missing.Name() + " are missing before this",
			Hint: "add their report, or only its heading if nobody moved; or leave out the reports on one side of the gap",
		})
		return
	}
	r.log.Warnf(phase.At, "the moves of %s are missing, so the game resumes from the position in %s", missing.Name(), phase.Name())
	r.position, r.resumed = phase.state, true
}

// A reading is a line of the record, with what we made of it.
type reading struct {
	line
	power  board.Power
	unit   board.Unit // that it is for, if that can be told
	result *judge.Result
	void   *interpret.Reason // set if there is no result
}

func (r *replayer) play(phase *Phase) {
	before := r.position
	for before.Phase != phase.Phase { // reach has played any phase on the way that had something to order
		before = judge.Adjudicate(before, r.rules, nil).After
	}
	season := Season{Before: before, Resumed: r.resumed, Orders: map[board.Power][]string{}}
	var readings []reading
	var orders []order.Order
	for power := range r.Variant.Powers() {
		lines, idle := r.sortLines(before, power, phase.lines[power])
		readings = append(readings, idle...)
		for _, e := range r.interpret(before, power, lines) {
			read := reading{line: lines[e.At.Line-1], power: power, unit: e.Order.Unit, void: e.Void}
			text := e.Order.Text(r.Variant, board.Abbreviations)
			if e.Void == nil {
				orders = append(orders, e.Order)
				read.result = new(judge.Result)
			} else {
				read.unit, _ = r.leadingUnit(power, read.Value)
				text = whitespace.Collapse(e.Text)
			}
			if r.keeps(before, read, e) {
				readings = append(readings, read)
				season.Orders[power] = append(season.Orders[power], text)
			}
		}
	}
	outcome := judge.Adjudicate(before, r.rules, orders)
	results := outcome.Results
	for _, read := range readings {
		if read.result != nil {
			*read.result, results = results[0], results[1:]
		}
	}
	season.ByRules = outcome.After
	season.After = r.followMarks(before, &outcome, readings)
	isIdle := len(readings) == 0 && before.Phase.Kind() != board.Movement && !judge.Pending(before)
	if !isIdle || r.resumed {
		r.game.Seasons = append(r.game.Seasons, season)
		r.position, r.resumed = season.After, false
	}
	r.followShown(phase.after)
}

// sortLines parts a power's orders from the lines that only name a unit. In Winter, such a line is a build or a removal.
func (r *replayer) sortLines(p *board.Position, power board.Power, lines []line) (orders []line, idle []reading) {
	for _, l := range lines {
		if !l.unordered {
			orders = append(orders, l)
			continue
		}
		switch unit, _ := r.leadingUnit(power, l.Value); {
		case p.Phase.Kind() != board.Adjustments:
			idle = append(idle, reading{line: l, power: power, unit: unit})
			continue
		case judge.AdjustmentsDue(p, power).Removals > 0:
			l.Value = "Remove " + l.Value
		default:
			l.Value = "Build " + l.Value
		}
		orders = append(orders, l)
	}
	return orders, idle
}

func (r *replayer) interpret(p *board.Position, power board.Power, lines []line) []interpret.Entry {
	if len(lines) == 0 {
		return nil
	}
	texts := make([]string, len(lines))
	for i, l := range lines {
		texts[i] = l.Value
	}
	entries, err := interpret.ForPhase(p, power, texts, r.rules, nil)
	if err != nil {
		r.log.Errorf(lines[0].At, "%v", err)
	}
	return entries
}

// keeps reports whether an order goes into the game's history, and warns of any doubt about it. Void orders
// are published as they were written, so one that might be somebody's talk is left out.
func (r *replayer) keeps(before *board.Position, read reading, e interpret.Entry) bool {
	warn := func(text string) {
		r.log.Add(diag.Message{Severity: diag.Warning, At: read.At, Mark: read.Value, Text: text})
	}
	if e.Void == nil {
		if e.Guess != "" {
			warn(`"` + read.Value + `" is read as ` + e.Order.Text(r.Variant, board.Abbreviations) + ", by a guess")
		}
		return true
	}
	isOnlyAnOrder := read.unit.Exists() && r.isOrderly(e.Text) && r.strangeWords(e.Text) <= misspelt
	switch {
	case r.disbandsLostUnit(before, read):
		return false
	case e.Void.Cause != interpret.Illegal && !isOnlyAnOrder:
		warn("this is set aside: it cannot be read as an order")
		return false
	case !read.failed:
		warn(`"` + read.Value + `" is void: ` + e.Void.Text(r.Variant))
	}
	return true
}

// disbandsLostUnit reports whether an order disbands a unit that had no retreat. Most judges ask for such an
// order, but we have already destroyed the unit.
func (r *replayer) disbandsLostUnit(before *board.Position, read reading) bool {
	if before.Phase.Kind() != board.Retreats {
		return false
	}
	words := wordsOf(read.Value)
	disbands := slices.ContainsFunc(words, func(word string) bool { return disbandWords[word] })
	_, waits := before.DislodgedAt(read.unit.Province)
	return disbands && !waits
}

var disbandWords = wordSet("d disband disbands disbanded otb")
