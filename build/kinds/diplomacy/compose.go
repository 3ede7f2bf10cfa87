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
	position *board.Position // after this issue; nil while the game is forming

	// These are gathered as the orders are written, for the note that follows them.
	underlines bool
	voids      []string // why each void order is void

	corrected bool // this is the report within an erratum
}

func newGameReport(c *compose.Composer, v *board.Variant, f *Facts) (r *gameReport, err error) {
	r = &gameReport{Facts: f, c: c, variant: v}
	r.played, err = record.Decode(v, f.Steps)
	if err == nil && f.Erratum != nil {
		r.replayed, err = record.Decode(v, f.Erratum.Steps)
	}
	if err == nil && f.Position != nil {
		r.position, err = v.Restore(*f.Position)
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
		c.Notes(f.Notes),
		r.standing(),
		r.proposals(),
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
	remark := r.c.Cite(r.c.Say("diplomacy.played_again", "issue", e.Issue), houserule.Corrections)
	if len(e.Amendments) == 0 && len(e.Changes) > 0 { // a seal of the first release has only these sentences
		remark += " " + r.c.Say("diplomacy.what_is_right", "changes", strings.Join(e.Changes, ". "))
	}
	blocks := r.c.Erratum(facts.Text{Value: e.Reason}, remark, e.Amendments)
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
	corrected.Departures = nil

	return &gameReport{
		Facts:     corrected,
		c:         r.c,
		variant:   r.variant,
		played:    r.replayed,
		position:  r.replayed[len(r.replayed)-1].After,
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
	if r.position != nil && r.isSetUp() {
		blocks = append(blocks, r.retreats()...)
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
