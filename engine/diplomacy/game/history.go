package game

// A game that comes from another zine, or from a judge, has a past that no issue of ours printed. Its
// game.toml may give that past: the seasons with their orders, or only each year's centres and who played.
// The seasons are adjudicated like any others, and the issue that starts the game publishes them.

import (
	"slices"
	"strings"

	"jikai/engine/base/diag"
	"jikai/engine/base/words"
	"jikai/engine/diplomacy/board"
	"jikai/engine/diplomacy/interpret"
	"jikai/engine/diplomacy/judge"
	"jikai/engine/diplomacy/record"
	"jikai/engine/postal/seats"
)

// MaxEarlierSeasons is the most phases, and the most years of centre counts, in a game's history.
const MaxEarlierSeasons = 500

// A History is the [history] table of game.toml.
type History struct {
	Rulebook Rulebook
	Seasons  []SeasonAsTyped
	Counts   []CountAsTyped           // for the years before the first season
	Players  map[seats.Power][]string // who held each seat before its present player, the first first
	Result   seats.EndingKind         // set if the game ended other than by a win on the board
	Winners  []seats.Power
}

// A SeasonAsTyped is one earlier phase and its orders.
type SeasonAsTyped struct {
	Name     diag.Text
	Position *board.Setup // to go on from, after seasons that are lost
	Orders   map[seats.Power][]diag.Text
	Printed  *board.Setup // the board afterwards, where the record departs from the rules
}

// A CountAsTyped is one earlier year's centres.
type CountAsTyped struct {
	At diag.Place
	Tally
}

// An EarlierSeason is a phase that was played before the game's first issue.
type EarlierSeason struct {
	record.Step
	// Departures lists where the record, which the game follows, differs from the rules.
	Departures []string `json:"departures,omitempty"`
}

// A Past is a History that has been played.
type Past struct {
	History
	seasons []EarlierSeason
	tallies []Tally
	end     *board.Position
	recent  []interpret.Past
}

// Rules gives the rules for a record of play. Its GM has already ruled on missing unit letters, so none is required.
func (b Rulebook) Rules() judge.Rules {
	houserules := Defaults()
	houserules.Rulebook = b
	houserules.UnitLetter = LetterOptional
	return houserules.judge()
}

// Play plays the history from a position. Faults and departures from the rules go to the log.
func (h History) Play(start *board.Position, w *words.Book, log *diag.Log) *Past {
	p := &Past{History: h, end: start}
	p.addCounts(log)
	faults := log.Errors()
	for _, season := range h.Seasons {
		if p.reach(season, log) {
			p.play(season, w, log)
		}
		if log.Errors() > faults { // the later seasons would only repeat it
			break
		}
	}
	return p
}

// addCounts starts the tallies with the opening, the counts that were typed, and the first position's.
func (p *Past) addCounts(log *diag.Log) {
	known := lastCount(p.end)
	if len(p.Counts)+len(p.Seasons) > 0 {
		p.tallies = []Tally{lastCount(p.end.Variant.Start())}
	}
	counts := slices.Clone(p.Counts)
	slices.SortStableFunc(counts, func(a, b CountAsTyped) int { return a.Year - b.Year })
	for _, count := range counts {
		switch {
		case count.Year > known.Year:
			log.Errorf(count.At, "the centres of %d come from the play, which starts in %s; give the game a [position] after that year",
				count.Year, p.end.Phase.Name())
		case count.Year == known.Year && !count.equal(known):
			log.Errorf(count.At, "these are not the centres that the position has in %s", p.end.Phase.Name())
		default:
			p.tallies = withTally(p.tallies, count.Tally)
		}
	}
	p.tallies = withTally(p.tallies, known)
}

// reach takes the board to the start of a season, and reports whether it could.
func (p *Past) reach(season SeasonAsTyped, log *diag.Log) bool {
	v := p.end.Variant
	phase, err := v.ParsePhase(season.Name.Value)
	if err != nil {
		log.Errorf(season.Name.At, "%v", err)
		return false
	}
	if season.Position != nil && phase.Compare(p.end.Phase) >= 0 {
		position := *season.Position
		position.Season = season.Name
		p.recent = nil
		p.arriveAt(position.Position(v, log))
	}
	for p.end.Phase.Compare(phase) < 0 && hasNothingToOrder(p.end) {
		p.arriveAt(judge.Adjudicate(p.end, p.Rulebook.Rules(), nil).After)
	}
	if p.end.Phase != phase {
		log.Add(diag.Message{
			At:   season.Name.At,
			Text: "the next season of the history is " + p.end.Phase.Name() + ", not " + phase.Name(),
			Hint: "list the seasons in order, even one in which nobody sent orders; after lost seasons, give a position",
		})
		return false
	}
	return true
}

func hasNothingToOrder(p *board.Position) bool {
	return p.Phase.Kind() != board.Movement && !judge.Pending(p)
}

func (p *Past) play(season SeasonAsTyped, w *words.Book, log *diag.Log) {
	before := p.end
	v, rules := before.Variant, p.Rulebook.Rules()
	var entries []interpret.Entry
	for power := range v.Powers() {
		var texts []string
		for _, text := range season.Orders[nameOf(v, power)] {
			texts = append(texts, text.Value)
		}
		read, err := interpret.ForPhase(before, power, texts, rules, p.recent)
		if err != nil {
			log.Errorf(season.Name.At, "%v", err)
		}
		entries = append(entries, read...)
	}
	step, after, past := record.PlayIn(w, before, entries, rules)
	played := EarlierSeason{Step: step}
	if season.Printed != nil {
		printed := amend(after, season.Printed, log)
		if isFall(before.Phase) {
			printed = countPrinted(printed, before, season.Printed, log)
		}
		played.Departures = PositionChanges(w, after, printed)
		played.SetAfter(printed)
		warnOfDepartures(season.Printed.At, played.Departures, log)
		after = printed
	}
	p.seasons = append(p.seasons, played)
	p.recent = remember(p.recent, past)
	p.arriveAt(after)
}

func (p *Past) arriveAt(position *board.Position) {
	p.end = position
	p.tallies = withTally(p.tallies, lastCount(position))
}

// takeUp starts a game where its past ends.
func (s *boardState) takeUp(p *Past) {
	s.history = p.tallies
	s.resume(p.end, p.Rulebook.Rules())
	s.recent = p.recent
	s.earlierPlayers = p.Players
}

// publishPast adds the game's past to the issue that starts it, and ends a game that was over already.
func (r *round) publishPast() {
	past := r.setup.Past
	if past == nil {
		return
	}
	r.report.EarlierSeasons = past.seasons
	if len(past.seasons) > 0 && !r.seats.UnderWay() {
		r.seats.Season = seasonOf(past.seasons[len(past.seasons)-1].Phase)
	}
	win, won := judge.Victory(r.position, r.rules)
	switch {
	case won && len(past.seasons) > 0:
		r.endWith(win)
	case past.Result != "":
		r.seats.End(past.Result, past.Winners)
	}
}

// comparePasts says how the history in one report differs from that in another.
func (c *comparison) comparePasts(was, is Account) {
	for _, power := range was.Seating.Powers {
		before, after := was.Report.EarlierPlayers[power], is.Report.EarlierPlayers[power]
		if !slices.Equal(before, after) {
			c.sentences = append(c.sentences, string(power)+"'s earlier players are "+orNone(after)+", not "+orNone(before))
		}
	}
	if !was.Seating.Starts {
		return
	}
	found := len(c.sentences)
	before, after := was.Report.EarlierSeasons, is.Report.EarlierSeasons
	c.differs(contrast(c.words, "", plays, phasesOf(before), phasesOf(after), board.Phase.Name))
	for i := 0; i < min(len(before), len(after)) && len(c.sentences) == found; i++ {
		c.compareSteps(before[i].Step, after[i].Step)
		c.comparePositions(before[i].Start, after[i].Start)
		c.comparePositions(before[i].Snapshot, after[i].Snapshot)
		for j := found; j < len(c.sentences); j++ {
			c.sentences[j] += " in " + after[i].Phase.Name()
		}
	}
	// Each list ends with the tally of the position, which is compared elsewhere.
	earlier := func(t []Tally) []Tally { return t[:max(len(t)-1, 0)] }
	onlyStarts := len(was.Report.Steps) == 0 && len(c.sentences) == found
	if onlyStarts && !slices.EqualFunc(earlier(was.Report.History), earlier(is.Report.History), Tally.equal) {
		c.sentences = append(c.sentences, "The centres of the earlier years are different")
	}
}

func phasesOf(seasons []EarlierSeason) (phases []board.Phase) {
	for _, season := range seasons {
		phases = append(phases, season.Phase)
	}
	return phases
}

func orNone(names []string) string {
	if len(names) == 0 {
		return "none"
	}
	return strings.Join(names, ", ")
}

// equal takes a power that a tally leaves out to have no centres.
func (t Tally) equal(other Tally) bool {
	for _, centers := range []map[seats.Power]int{t.Centers, other.Centers} {
		for power := range centers {
			if t.Centers[power] != other.Centers[power] {
				return false
			}
		}
	}
	return t.Year == other.Year
}
