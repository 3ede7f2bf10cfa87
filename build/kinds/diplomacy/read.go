package diplomacy

import (
	"slices"
	"strings"

	"jikai/build/kinds/kind"
	"jikai/build/kinds/seated"
	"jikai/build/source"
	"jikai/engine/base/conf"
	"jikai/engine/base/diag"
	"jikai/engine/diplomacy/board"
	"jikai/engine/diplomacy/game"
	"jikai/engine/diplomacy/interpret"
	"jikai/engine/postal/person"
	"jikai/engine/postal/seats"
)

// maxProposals is the most proposals in one turn file, and the most votes in one letter.
const maxProposals = 50

type reader struct{ *seated.Reader }

func (Kind) Read(files *source.GameFiles, _ *kind.Zine) kind.Runner {
	variant := readVariant(files)
	r := newReader(files, variant)
	start := board.ReadSetup(files.Table.Get("position"))
	runner := &runner{
		Game:       seated.Game{Source: files.Game, Zine: files.Zine},
		setup:      r.setup(variant, start),
		start:      start,
		houserules: files.Zine.Houserules.Override(files.Table.Get("houserules")).Houserules,
		turns:      map[int]*game.Turn{},
	}
	for _, file := range files.Turns {
		turn := r.turn(file)
		file.Decides = turn.Decides()
		runner.turns[file.Issue] = turn
	}
	return runner
}

// readVariant returns the game's board, or nil after a fault.
func readVariant(files *source.GameFiles) *board.Variant {
	name := diag.Text{Value: standardVariant, At: files.Table.At()}
	if v := files.Table.Get("variant"); v.Present() {
		name = v.Text()
	}
	variant := files.Variant(name)
	if variant == nil { // a fault in the variant's own file was logged before this game was opened
		files.Game.Faulty = true
	}
	return variant
}

func newReader(files *source.GameFiles, variant *board.Variant) reader {
	r := &seated.Reader{GameFiles: files, Noun: "power", Unchecked: variant == nil}
	if variant != nil {
		r.Seats = game.Powers(variant)
		r.Alias = func(name string) (seats.Power, bool) {
			power, err := variant.ParsePower(name)
			if err != nil {
				return "", false
			}
			return seats.Power(variant.Nation(power).Name), true
		}
	}
	return reader{r}
}

func (r reader) setup(variant *board.Variant, position *board.Setup) *game.Setup {
	setup := &game.Setup{
		Variant: variant,
		Regular: variant != nil && variant.ID == standardVariant,
		Neutral: map[seats.Power]diag.Text{},
	}
	standbys := person.Variant
	if setup.Regular {
		standbys = person.Regular
	}
	setup.Charter = r.Charter(standbys)
	if position != nil && variant != nil {
		setup.Position = position.Position(variant, r.Log)
	}
	setup.Past = r.past(setup)
	for _, e := range r.Table.Get("neutral_orders").Table().Entries() {
		setup.Neutral[r.Named(e.Key)] = source.OrderText(e.Value)
	}
	return setup
}

func (r reader) turn(file source.TurnFile) *game.Turn {
	t := file.Table
	turn := &game.Turn{
		Turn:       r.Turn(file),
		Separate:   t.Get("separate").Bool(),
		SeparateAt: t.Get("separate").At(),
		Position:   board.ReadSetup(t.Get("position")),
		Printed:    board.ReadSetup(t.Get("printed")),
		Railways:   board.ReadDivision(t.Get("railways")),
	}
	if turn.Season.Value != "" {
		if _, err := board.ParsePhase(turn.Season.Value); err != nil {
			r.Log.Errorf(turn.Season.At, "%v", err)
		}
	}
	for _, orders := range seated.LetterTables(file) {
		turn.Letters = append(turn.Letters, r.letter(orders, file))
	}
	proposals := t.Get("proposal")
	for _, v := range source.AtMost(proposals.List(), maxProposals, proposals, "proposals") {
		turn.Proposals = append(turn.Proposals, r.motion(v.Table()))
	}
	return turn
}

func (r reader) letter(t *conf.Table, file source.TurnFile) game.Letter {
	letter := game.Letter{
		Letter:    r.Letter(t, file),
		Separate:  seated.Answer(t.Get("separate")),
		AsWritten: t.Get("as_written").Texts(),
	}
	votes := t.Get("votes")
	for _, e := range source.AtMost(votes.Table().Entries(), maxProposals, votes, "votes") {
		letter.Votes = append(letter.Votes, game.Vote{Proposal: e.Key, Answer: seated.Answer(e.Value)})
	}
	for _, e := range t.Get("read_as").Table().Entries() {
		letter.ReadAs = append(letter.ReadAs, interpret.Ruling{Written: e.Key, Meant: e.Text()})
	}
	return letter
}

// motion reads a [[proposal]], which is for a draw or a concession.
func (r reader) motion(t *conf.Table) game.Motion {
	motion := game.Motion{At: t.At()}
	motion.ID = source.Words(t.Need("id")).Value
	motion.Kind = seats.Draw
	draw, concede := t.Get("draw"), t.Get("concede")
	switch {
	case draw.Present() == concede.Present():
		r.Log.Errorf(t.At(), `a proposal needs either draw = ["England", "France"] or concede = "Turkey"`)
	case concede.Present():
		motion.Kind = seats.Concession
		motion.Powers = r.Powers(concede)
		if len(motion.Powers) == 0 {
			concede.Errorf("a concession needs a power to win by it")
		}
	case draw.Kind() == conf.KindString && strings.EqualFold(draw.String(), "all"):
	default:
		motion.Powers = r.Powers(draw)
		misspelt := slices.Contains(motion.Powers, "") // which has had its own fault
		if len(motion.Powers) < 2 && !misspelt {
			draw.Errorf(`a draw needs two powers or more, or "all"; for one, write concede`)
		}
	}
	return motion
}
