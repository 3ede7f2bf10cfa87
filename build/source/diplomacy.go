package source

import (
	"slices"
	"strings"

	"jikai/engine/base/conf"
	"jikai/engine/base/diag"
	"jikai/engine/diplomacy/board"
	"jikai/engine/diplomacy/game"
	"jikai/engine/diplomacy/interpret"
	"jikai/engine/postal/person"
	"jikai/engine/postal/seats"
)

// StandardVariant is the game that the hobby calls regular.
const StandardVariant = "standard"

// Diplomacy is the rest of a Diplomacy game's game.toml, and its turn files.
type Diplomacy struct {
	game.Setup
	Houserules game.Houserules
	Turns      map[int]*DiplomacyTurn // by issue
}

// A DiplomacyTurn is a Diplomacy game's turn file.
type DiplomacyTurn struct {
	game.Turn
	Commentary
}

func (l *loader) diplomacy(g *Game, t *conf.Table, turns []turnFile) *Diplomacy {
	name := diag.Text{Value: StandardVariant, At: t.At()}
	if v := t.Get("variant"); v.Present() {
		name = v.Text()
	}
	d := &Diplomacy{Turns: map[int]*DiplomacyTurn{}, Houserules: l.Houserules.override(t.Get("houserules")).Houserules}
	d.Variant = l.variant(name)
	g.Faulty = g.Faulty || d.Variant == nil // its fault may have been logged before this game was opened
	r := &seatReader{loader: l, noun: "power", variant: d.Variant, lenient: d.Variant == nil}
	list := person.Variant
	if d.Variant != nil {
		r.names = game.Powers(d.Variant)
		if d.Regular = d.Variant.ID == StandardVariant; d.Regular {
			list = person.Regular
		}
	}
	d.Charter = r.charter(g, t, list)
	d.Charter.Powers = r.names
	if position := board.ReadSetup(t.Get("position")); position != nil && d.Variant != nil {
		d.Position = position.Position(d.Variant, l.log)
	}
	d.Neutral = map[seats.Power]diag.Text{}
	for _, e := range t.Get("neutral_orders").Table().Entries() {
		d.Neutral[r.named(e.Key)] = orderText(e.Value)
	}
	for _, file := range turns {
		d.Turns[file.Issue.Number] = r.diplomacyTurn(file)
	}
	return d
}

func (r *seatReader) diplomacyTurn(file turnFile) *DiplomacyTurn {
	turn := &DiplomacyTurn{Turn: game.Turn{Turn: r.turn(file)}, Commentary: commentary(file)}
	for _, t := range letterTables(file) {
		turn.Letters = append(turn.Letters, r.diplomacyLetter(t, file))
	}
	if turn.Season.Value != "" {
		if _, err := board.ParsePhase(turn.Season.Value); err != nil {
			r.log.Errorf(turn.Season.At, "%v", err)
		}
	}
	separate := file.Get("separate")
	turn.Separate, turn.SeparateAt = separate.Bool(), separate.At()
	turn.Position = board.ReadSetup(file.Get("position"))
	turn.Printed = board.ReadSetup(file.Get("printed"))
	turn.Railways = board.ReadDivision(file.Get("railways"))
	proposals := file.Get("proposal")
	for _, v := range atMost(proposals.List(), MaxProposals, proposals, "proposals") {
		turn.Proposals = append(turn.Proposals, r.motion(v.Table()))
	}
	return turn
}

// diplomacyLetter reads an entry of [[orders]].
func (r *seatReader) diplomacyLetter(t *conf.Table, file turnFile) game.Letter {
	letter := game.Letter{Letter: r.seatLetter(t, file), Separate: answerOf(t.Get("separate"))}
	votes := t.Get("votes")
	for _, e := range atMost(votes.Table().Entries(), MaxProposals, votes, "votes") {
		letter.Votes = append(letter.Votes, game.Vote{Proposal: e.Key, Answer: answerOf(e.Value)})
	}
	for _, e := range t.Get("read_as").Table().Entries() {
		letter.ReadAs = append(letter.ReadAs, interpret.Ruling{Written: e.Key, Meant: e.Text()})
	}
	letter.AsWritten = t.Get("as_written").Texts()
	return letter
}

func (r *seatReader) motion(t *conf.Table) game.Motion {
	m := game.Motion{At: t.At(), Proposal: game.Proposal{ID: words(t.Need("id")).Value, Kind: seats.Draw}}
	switch draw, concede := t.Get("draw"), t.Get("concede"); {
	case draw.Present() == concede.Present():
		r.log.Errorf(t.At(), `a proposal needs either draw = ["England", "France"] or concede = "Turkey"`)
	case concede.Present():
		if m.Kind, m.Powers = seats.Concession, r.powers(concede); len(m.Powers) == 0 {
			concede.Errorf("a concession needs a power to win by it")
		}
	case draw.Kind() == conf.KindString && strings.EqualFold(draw.String(), "all"):
	default:
		if m.Powers = r.powers(draw); len(m.Powers) < 2 && !slices.Contains(m.Powers, "") {
			draw.Errorf(`a draw needs two powers or more, or "all"; for one, write concede`)
		}
	}
	return m
}
