package compose

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

	"jikai/build/document/doc"
	"jikai/build/facts"
	"jikai/engine/base/diag"
	"jikai/engine/diplomacy/board"
	"jikai/engine/diplomacy/game"
)

// A gameReport writes up one issue of a Diplomacy game.
type gameReport struct {
	*facts.Game
	variant *board.Variant
	marks   map[string]bool // those used so far, for the key
	voids   []string        // the reasons for void orders, not yet printed

	corrected bool // the steps are those of an erratum
}

func (c *composer) diplomacy(id string, g *facts.Game) doc.Section {
	s := doc.Section{Title: typed(roman, g.Name)}
	if g.Diplomacy == nil || g.Seating == nil {
		return s
	}
	v, _ := c.board(g.Variant)
	if v == nil {
		return s
	}
	r := &gameReport{Game: g, variant: v, marks: map[string]bool{}}
	s.Kicker = kicker(g.Number.Value, g.VariantName, cmp.Or(r.Game.Season, stage(g)))
	s.Blocks = slices.Concat(headline(g), c.diplomacyErratum(r), result(g), r.opening(), r.phases(), r.news(), rulings(g), r.proposals(),
		c.notes(g.Notes), c.gameMap(id, r), c.press(g.Press))
	if len(g.Tenures) > 0 || g.Ending != nil && g.Ending.Issue == c.facts.Number {
		s.Blocks = append(s.Blocks, r.endGame(id)...)
	}
	s.Blocks = append(s.Blocks, zat(g, game.Seasons(r.Coming))...)
	return s
}

// diplomacyErratum prints a correction, and the turn as it should have been.
func (c *composer) diplomacyErratum(r *gameReport) []doc.Block {
	e := r.Erratum
	if e == nil {
		return nil
	}
	lines := []string{cite("The turn in issue "+strconv.Itoa(e.Issue)+" has been adjudicated again", "13")}
	for _, change := range e.Changes {
		lines = append(lines, change+".")
	}
	blocks := c.erratum(facts.Text{Value: e.Reason}, lines)
	if len(e.Steps) == 0 {
		return blocks
	}
	seating, report := r.Seating.Seating, r.Diplomacy.Report
	seating.NMR, seating.Players = nil, nil // they are this turn's
	report.Play, report.Position, report.Departures = e.Play, &e.Steps[len(e.Steps)-1].Snapshot, nil
	again := &gameReport{variant: r.variant, marks: map[string]bool{}, corrected: true,
		Game: &facts.Game{Seating: &facts.Seating{Seating: seating}, Diplomacy: &facts.Diplomacy{Report: report}}}
	return append(blocks, again.phases()...)
}

// opening announces a game that is forming, starting or resuming.
func (r *gameReport) opening() (blocks []doc.Block) {
	switch {
	case r.Status == facts.Forming:
		return forming(r.Game)
	case r.Starts:
		blocks = slices.Concat(lineUp(r.Game, "Power"), paragraph(r.houserules(), gameTerms(r.Game)))
	case r.Resumed:
		blocks = paragraph("The game resumes from a position set up by the GM.")
	default:
		return nil
	}
	if len(r.Steps) == 0 && r.Position != nil && (r.Resumed || r.Position.Phase != r.variant.Start().Phase) {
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
		if units := p.Units[power]; len(units) > 0 {
			parts = append(parts, strings.Join(r.units(units), ", ")+".")
		}
		if centers := p.Centers[power]; len(centers) > 0 {
			parts = append(parts, "Owns "+strings.Join(r.places(centers), ", ")+".")
		}
		if parts != nil {
			blocks = append(blocks, entry(power, doc.Plain(strings.Join(parts, " "))))
		}
	}
	return blocks
}

// news tells of neutral orders, votes and departures from the rules.
func (r *gameReport) news() []doc.Block {
	var sentences []string
	if len(r.Neutral) > 0 {
		sentences = append(sentences, cite("Neutral orders were played for "+diag.Series(r.Neutral, "and"), "3"))
	}
	if len(r.Steps) == 0 && len(r.NMR) > 0 {
		sentences = append(sentences, "No moves were received from "+diag.Series(r.NMR, "or")+".")
	}
	for _, verdict := range r.Verdicts {
		sentences = append(sentences, sentenceOf(verdict.String()))
	}
	if len(r.Departures) > 0 {
		sentences = append(sentences, "The game follows the ruling first printed, which differs from the rules: "+strings.Join(r.Departures, "; ")+".")
	}
	return paragraph(sentences...)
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
	words := strings.Join(proposals, "; ") + ". Vote with your next orders. " + cite("A vote not received counts as "+silence, "19")
	return []doc.Block{entry("Proposed", doc.Plain(words))}
}

// gameMap shows the turn, or the position whenever that is news.
func (c *composer) gameMap(id string, r *gameReport) []doc.Block {
	steps, caption := r.Steps, r.Name.Value+": "+r.Game.Season
	switch {
	case r.Position == nil:
		return nil
	case len(steps) > 0 && len(r.Departures) > 0: // the orders do not lead to this position
		steps, caption = nil, caption+", as first printed"
	case len(steps) > 0:
	case r.Erratum != nil && len(r.Erratum.Steps) > 0:
		steps, caption = r.Erratum.Steps, r.Name.Value+": "+r.Erratum.Season()+", corrected"
	case len(r.Tenures) > 0:
		caption = r.Name.Value + ": the final position"
	case r.Starts || r.Resumed || len(r.Departures) > 0:
		caption = r.Name.Value + ": before " + r.Position.Phase.Name()
	default:
		return nil
	}
	return c.turnMap(r.Variant, doc.Slug(id, "game"), caption, steps, r.shown())
}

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

// foreign gives "French A Bur".
func (r *gameReport) foreign(power, unit string) string {
	if p, err := r.variant.ParsePower(power); err == nil {
		power = cmp.Or(r.variant.Nation(p).Adjective, power)
	}
	return power + " " + r.unit(unit)
}

// unbroken keeps each unit's letter on the line with its province.
func unbroken(order string) string {
	words := strings.Split(order, " ")
	var b strings.Builder
	for i, word := range words {
		b.WriteString(word)
		switch {
		case i == len(words)-1:
		case word == "A" || word == "F" || word == "A/F" || words[i+1] == "H":
			b.WriteString("\u00a0")
		default:
			b.WriteString(" ")
		}
	}
	return b.String()
}
