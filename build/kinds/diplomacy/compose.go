package diplomacy

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

	"jikai/build/compose"
	"jikai/build/document/doc"
	"jikai/build/facts"
	"jikai/engine/diplomacy/board"
	"jikai/engine/diplomacy/game"
	"jikai/engine/diplomacy/judge"
	"jikai/engine/diplomacy/record"
	"jikai/engine/postal/houserule"
	"jikai/engine/postal/progress"
	"jikai/engine/postal/seats"
)

// A gameReport writes up one issue of a Diplomacy game.
type gameReport struct {
	*Facts
	variant  *board.Variant
	played   []record.Played // this issue's phases
	replayed []record.Played // those that an erratum plays again

	// The key explains only what the report has used, so these are gathered as it is written.
	marks      map[judge.Mark]bool
	underlines bool
	voids      []string // why each void order is void

	corrected bool // this is the report within an erratum
}

func newGameReport(v *board.Variant, f *Facts) (*gameReport, error) {
	played, err := record.Decode(v, f.Steps)
	if err != nil {
		return nil, err
	}
	r := &gameReport{Facts: f, variant: v, played: played, marks: map[judge.Mark]bool{}}
	if f.Erratum != nil {
		r.replayed, err = record.Decode(v, f.Erratum.Steps)
	}
	return r, err
}

func (f *Facts) Compose(c *compose.Composer, id string) doc.Section {
	v, _ := c.Board(f.Variant)
	if v == nil {
		return doc.Section{}
	}
	r, err := newGameReport(v, f)
	if err != nil {
		c.Errorf("cannot print the orders of %s: %v", id, err)
		return doc.Section{}
	}
	blocks := slices.Concat(
		compose.Headline(f.Headline),
		r.erratum(),
		f.ComposeResult(),
		r.opening(),
		r.phases(),
		r.news(),
		f.ComposeRulings(),
		r.proposals(),
		c.Notes(f.Notes),
		r.gameMap(c, id),
		c.Press(f.Press),
	)
	if len(f.Tenures) > 0 || f.EndsIn(c.Issue()) {
		blocks = append(blocks, r.endGame(id)...)
	}
	blocks = append(blocks, f.ComposeDeadline(game.Seasons(f.Coming))...)
	when := cmp.Or(string(f.Header.Season), f.Stage())
	return doc.Section{Kicker: compose.Kicker(f.Number.Value, f.VariantName, when), Blocks: blocks}
}

func (f *Facts) Overview() compose.Overview {
	return compose.Overview{Stage: "No turn played", HasMaps: true, Seating: &f.Seating}
}

// erratum prints a correction, and the turn as it should have been.
func (r *gameReport) erratum() []doc.Block {
	e := r.Erratum
	if e == nil {
		return nil
	}
	lines := []string{compose.Cite("The turn in issue "+strconv.Itoa(e.Issue)+" has been adjudicated again", houserule.Corrections)}
	for _, change := range e.Changes {
		lines = append(lines, change+".")
	}
	blocks := compose.Erratum(facts.Text{Value: e.Reason}, lines)
	if len(r.replayed) == 0 {
		return blocks
	}
	return append(blocks, r.correctedTurn().phases()...)
}

// correctedTurn makes a report of the turn that an erratum plays again.
func (r *gameReport) correctedTurn() *gameReport {
	// The players and their missed moves are this turn's, and not the corrected one's.
	corrected := &Facts{Report: r.Report}
	corrected.Seating = r.Seating
	corrected.NMR = nil
	corrected.Players = nil

	corrected.Play = r.Erratum.Play
	corrected.Position = &corrected.Steps[len(corrected.Steps)-1].Snapshot
	corrected.Departures = nil

	return &gameReport{
		Facts:     corrected,
		variant:   r.variant,
		played:    r.replayed,
		marks:     map[judge.Mark]bool{},
		corrected: true,
	}
}

// opening announces a game that is forming, starting or resuming.
func (r *gameReport) opening() (blocks []doc.Block) {
	switch {
	case r.Status == progress.Forming:
		return r.ComposeForming()
	case r.Starts:
		blocks = slices.Concat(r.ComposeLineUp("Power"), compose.Paragraph(r.houserules(), r.Terms()))
	case r.Resumed:
		blocks = compose.Paragraph("The game resumes from a position set up by the GM.")
	default:
		return nil
	}
	if len(r.played) > 0 || r.Position == nil {
		return blocks
	}
	// Everyone knows the usual opening position, so only another is listed.
	if r.Resumed || r.Position.Phase != r.variant.Start().Phase {
		blocks = slices.Concat(blocks, r.position(r.Position), r.retreats(r.Position))
	}
	return blocks
}

func (r *gameReport) houserules() string {
	rules := "the 1976 rulebook"
	if r.Houserules.Rulebook == game.Modern {
		rules = "the modern rules"
	}
	seasons := "Send retreats and adjustments with the next moves, which may be conditional on them."
	switch r.Houserules.Calendar {
	case game.British:
		seasons = "Send your choices of retreats and adjustments with the moves that may call for them."
	case game.Separate:
		seasons = "Retreats and adjustments have deadlines of their own."
	}
	return "It is played by " + rules + ". " + seasons
}

func (r *gameReport) position(p *board.Snapshot) (blocks []doc.Block) {
	for _, power := range r.Powers {
		var parts []string
		if units := p.Units[string(power)]; len(units) > 0 {
			parts = append(parts, strings.Join(r.units(units), ", ")+".")
		}
		if centers := p.Centers[string(power)]; len(centers) > 0 {
			parts = append(parts, "Owns "+strings.Join(r.places(centers), ", ")+".")
		}
		if parts != nil {
			blocks = append(blocks, compose.Entry(string(power), doc.Plain(strings.Join(parts, " "))))
		}
	}
	return blocks
}

// news tells of orders that the GM played for a missing player, of votes, and departures from the rules.
func (r *gameReport) news() []doc.Block {
	var sentences []string
	if len(r.Neutral) > 0 {
		sentences = append(sentences, compose.Cite("Neutral orders were played for "+seats.Series(r.Neutral, "and"), houserule.FirstMove))
	}
	if len(r.Steps) == 0 && len(r.NMR) > 0 {
		sentences = append(sentences, "No moves were received from "+seats.Series(r.NMR, "or")+".")
	}
	for _, verdict := range r.Verdicts {
		sentences = append(sentences, compose.Sentence(verdict.String()))
	}
	if len(r.Departures) > 0 {
		sentences = append(sentences, "The game follows the ruling first printed, which differs from the rules: "+strings.Join(r.Departures, "; ")+".")
	}
	return compose.Paragraph(sentences...)
}

func (r *gameReport) proposals() []doc.Block {
	if len(r.Proposals) == 0 {
		return nil
	}
	var proposals []string
	for _, p := range r.Proposals {
		proposals = append(proposals, p.String()+" (“"+p.ID+"”)")
	}
	silence := "a vote against yourself"
	if nvr := r.Houserules.NVR; nvr != game.NVRAgainstSelf {
		silence = "a " + string(nvr)
	}
	words := strings.Join(proposals, "; ") + ". Vote with your next orders. " + compose.Cite("A vote not received counts as "+silence, houserule.NoVoteReceived)
	return []doc.Block{compose.Entry("Proposed", doc.Plain(words))}
}

// gameMap shows the turn, or the position whenever that is news.
func (r *gameReport) gameMap(c *compose.Composer, id string) []doc.Block {
	if r.Position == nil {
		return nil
	}
	var phases []record.Played
	var caption string
	departs := len(r.Departures) > 0
	switch {
	case len(r.played) > 0 && departs: // the orders do not lead to this position, so they are not drawn
		caption = string(r.Header.Season) + ", as first printed"
	case len(r.played) > 0:
		phases = r.played
		caption = string(r.Header.Season)
	case len(r.replayed) > 0:
		phases = r.replayed
		caption = string(r.Erratum.Season()) + ", corrected"
	case len(r.Tenures) > 0:
		caption = "the final position"
	case r.Starts || r.Resumed || departs:
		caption = "before " + r.Position.Phase.Name()
	default:
		return nil
	}
	return c.TurnMap(r.Variant, doc.Slug(id, "game"), r.Name.Value+": "+caption, phases, r.mapPosition())
}

// places turns the codes of provinces into the abbreviations that a report prints.
func (r *gameReport) places(codes []string) []string {
	names := make([]string, len(codes))
	for i, code := range codes {
		names[i] = game.PlaceName(r.variant, code)
	}
	return names
}

func (r *gameReport) unit(text string) string { return unbroken(game.UnitName(r.variant, text)) }

func (r *gameReport) units(texts []string) []string {
	names := make([]string, len(texts))
	for i, text := range texts {
		names[i] = r.unit(text)
	}
	return names
}

func (r *gameReport) unitText(u board.Unit) string {
	return unbroken(r.variant.UnitText(u, board.Abbreviations))
}

// ownedUnit gives "French A Bur".
func (r *gameReport) ownedUnit(power, unit string) string {
	if p, err := r.variant.ParsePower(power); err == nil {
		power = cmp.Or(r.variant.Nation(p).Adjective, power)
	}
	return power + " " + r.unit(unit)
}

var unitLetters = []string{"A", "F", "A/F"}

// unbroken keeps each unit's letter on the line with its province.
func unbroken(order string) string {
	words := strings.Split(order, " ")
	var b strings.Builder
	for i, word := range words {
		b.WriteString(word)
		switch {
		case i == len(words)-1:
		case slices.Contains(unitLetters, word) || words[i+1] == "H":
			b.WriteString("\u00a0")
		default:
			b.WriteString(" ")
		}
	}
	return b.String()
}
