package diplomacy

import (
	"cmp"
	"slices"
	"strings"

	"jikai/build/compose"
	"jikai/build/document/doc"
	"jikai/build/facts"
	"jikai/engine/base/words"
	"jikai/engine/diplomacy/board"
	"jikai/engine/diplomacy/game"
	"jikai/engine/diplomacy/judge"
	"jikai/engine/diplomacy/order"
	"jikai/engine/diplomacy/record"
	"jikai/engine/postal/houserule"
	"jikai/engine/postal/progress"
	"jikai/engine/postal/seats"
)

// A gameReport writes up one issue of a Diplomacy game.
type gameReport struct {
	*Facts
	c        *compose.Composer
	variant  *board.Variant
	played   []record.Played // this issue's phases
	replayed []record.Played // those that an erratum plays again

	// The key explains only what the report has used, so these are gathered as it is written.
	marks      map[judge.Mark]bool
	underlines bool
	voids      []string // why each void order is void

	corrected bool // this is the report within an erratum
}

func newGameReport(c *compose.Composer, v *board.Variant, f *Facts) (*gameReport, error) {
	played, err := record.Decode(v, f.Steps)
	if err != nil {
		return nil, err
	}
	r := &gameReport{Facts: f, c: c, variant: v, played: played, marks: map[judge.Mark]bool{}}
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
	r, err := newGameReport(c, v, f)
	if err != nil {
		c.Errorf("cannot print the orders of %s: %v", id, err)
		return doc.Section{}
	}
	blocks := slices.Concat(
		compose.Headline(f.Headline),
		r.erratum(),
		f.ComposeResult(c),
		r.opening(),
		r.phases(),
		r.news(),
		f.ComposeRulings(c),
		r.proposals(),
		c.Notes(f.Notes),
		r.gameMap(id),
		c.Press(f.Press),
	)
	if len(f.Tenures) > 0 || f.EndsIn(c.Issue()) {
		blocks = append(blocks, r.endGame(id)...)
	}
	blocks = append(blocks, f.ComposeDeadline(c, game.SeasonsIn(c.Words, f.Coming))...)
	when := cmp.Or(f.Header.Season.Words(c.Words), f.Stage(c))
	return doc.Section{Kicker: compose.Kicker(f.Number.Value, f.VariantName, when), Blocks: blocks}
}

func (f *Facts) Overview(w *words.Book) compose.Overview {
	return compose.Overview{Stage: w.Say("diplomacy.no_turn"), HasMaps: true, Seating: &f.Seating}
}

// erratum prints a correction, and the turn as it should have been.
func (r *gameReport) erratum() []doc.Block {
	e := r.Erratum
	if e == nil {
		return nil
	}
	lines := []string{r.c.Cite(r.c.Say("diplomacy.played_again", "issue", e.Issue), houserule.Corrections)}
	for _, change := range e.Changes {
		lines = append(lines, change+".")
	}
	blocks := r.c.Erratum(facts.Text{Value: e.Reason}, lines)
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
		c:         r.c,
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
		return r.ComposeForming(r.c)
	case r.Starts:
		rulebook := r.c.Say("diplomacy.rulebook_" + string(r.Houserules.Rulebook))
		calendar := r.c.Say("diplomacy.calendar_" + string(r.Houserules.Calendar))
		blocks = r.ComposeLineUp(r.c, r.c.Say("diplomacy.power"))
		blocks = append(blocks, compose.Paragraph(rulebook, calendar, r.Terms(r.c))...)
	case r.Resumed:
		blocks = compose.Paragraph(r.c.Say("diplomacy.resumes"))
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

func (r *gameReport) position(p *board.Snapshot) (blocks []doc.Block) {
	for _, power := range r.Powers {
		var parts []string
		if units := p.Units[string(power)]; len(units) > 0 {
			parts = append(parts, strings.Join(r.units(units), ", ")+".")
		}
		if centers := p.Centers[string(power)]; len(centers) > 0 {
			parts = append(parts, r.c.Say("diplomacy.owns", "centres", strings.Join(r.places(centers), ", ")))
		}
		if parts != nil {
			blocks = append(blocks, compose.Entry(string(power), doc.Plain(strings.Join(parts, " "))))
		}
	}
	return blocks
}

// news tells of orders that the GM played for a missing player, of votes, and departures from the rules.
func (r *gameReport) news() []doc.Block {
	w := r.c.Words
	var sentences []string
	if len(r.Neutral) > 0 {
		played := w.Say("diplomacy.neutral_orders", "powers", w.And(seats.Names(r.Neutral)))
		sentences = append(sentences, r.c.Cite(played, houserule.FirstMove))
	}
	if len(r.Steps) == 0 && len(r.NMR) > 0 {
		sentences = append(sentences, w.Say("diplomacy.no_moves_from", "powers", w.Or(seats.Names(r.NMR))))
	}
	for _, verdict := range r.Verdicts {
		outcome := "diplomacy.fails"
		if verdict.Passes {
			outcome = "diplomacy.passes"
		}
		sentences = append(sentences, compose.Sentence(w.Say(outcome, "proposal", verdict.In(w))))
	}
	if len(r.Departures) > 0 {
		sentences = append(sentences, w.Say("diplomacy.as_first_printed", "differences", strings.Join(r.Departures, "; ")))
	}
	return compose.Paragraph(sentences...)
}

func (r *gameReport) proposals() []doc.Block {
	if len(r.Proposals) == 0 {
		return nil
	}
	w := r.c.Words
	var proposals []string
	for _, p := range r.Proposals {
		proposals = append(proposals, w.Say("diplomacy.proposal", "proposal", p.In(w), "id", p.ID))
	}
	request := w.Say("diplomacy.please_vote", "proposals", strings.Join(proposals, "; "))
	silence := w.Say("diplomacy.silence_" + strings.ReplaceAll(string(r.Houserules.NVR), "-", "_"))
	text := doc.Plain(request + " " + r.c.Cite(silence, houserule.NoVoteReceived))
	return []doc.Block{compose.Entry(w.Say("diplomacy.proposed"), text)}
}

// gameMap shows the turn, or the position whenever that is news.
func (r *gameReport) gameMap(id string) []doc.Block {
	if r.Position == nil {
		return nil
	}
	w := r.c.Words
	name := r.Name.Value
	var phases []record.Played
	var caption string
	departs := len(r.Departures) > 0
	switch {
	case len(r.played) > 0 && departs: // the orders do not lead to this position, so they are not drawn
		caption = w.Say("diplomacy.map_as_first_printed", "game", name, "season", r.Header.Season.Words(w))
	case len(r.played) > 0:
		phases = r.played
		caption = w.Say("diplomacy.map_of_turn", "game", name, "season", r.Header.Season.Words(w))
	case len(r.replayed) > 0:
		phases = r.replayed
		caption = w.Say("diplomacy.map_corrected", "game", name, "season", r.Erratum.Season().Words(w))
	case len(r.Tenures) > 0:
		caption = w.Say("diplomacy.map_of_end", "game", name)
	case r.Starts || r.Resumed || departs:
		caption = w.Say("diplomacy.map_before", "game", name, "season", r.Position.Phase.In(w))
	default:
		return nil
	}
	return r.c.TurnMap(r.Variant, doc.Slug(id, "game"), caption, phases, r.mapPosition())
}

// places turns the codes of provinces into the abbreviations that a report prints.
func (r *gameReport) places(codes []string) []string {
	names := make([]string, len(codes))
	for i, code := range codes {
		names[i] = game.PlaceName(r.c.Words, r.variant, code)
	}
	return names
}

func (r *gameReport) unit(text string) string {
	return unbroken(game.UnitName(r.c.Words, r.variant, text))
}

func (r *gameReport) units(texts []string) []string {
	names := make([]string, len(texts))
	for i, text := range texts {
		names[i] = r.unit(text)
	}
	return names
}

func (r *gameReport) unitText(u board.Unit) string {
	return unbroken(r.variant.UnitIn(r.c.Words, u, board.Abbreviations))
}

// orderText writes an order so that no line ends within one of its units, or within a hold.
func (r *gameReport) orderText(o order.Order) string {
	text := o.In(r.c.Words, r.variant, board.Abbreviations)
	if o.Kind == order.Hold {
		return unbroken(text)
	}
	for _, u := range []board.Unit{o.Unit, o.Other} {
		if u.Exists() {
			u.Coast = board.NoCoast // some orders leave it out
			unit := r.variant.UnitIn(r.c.Words, u, board.Abbreviations)
			text = strings.ReplaceAll(text, unit, unbroken(unit))
		}
	}
	return text
}

// ownedUnit gives "French A Bur".
func (r *gameReport) ownedUnit(power, unit string) string {
	if p, err := r.variant.ParsePower(power); err == nil {
		power = cmp.Or(r.variant.Nation(p).Adjective, power)
	}
	return r.c.Say("diplomacy.owned_unit", "adjective", power, "unit", r.unit(unit))
}

// unbroken keeps some words on one line.
func unbroken(text string) string { return strings.ReplaceAll(text, " ", "\u00a0") }
