package poll

import (
	"slices"
	"strconv"

	"jikai/build/compose"
	"jikai/build/document/doc"
	"jikai/engine/base/words"
	"jikai/engine/diplomacy/board"
	"jikai/engine/poll"
	"jikai/engine/postal/progress"
)

func (f *Facts) Compose(c *compose.Composer, _ string) doc.Section {
	p := f.Poll
	blocks := slices.Concat(compose.Headline(f.Headline), c.Erratum(p.Correction, "", nil), c.Notes(p.Question))
	switch {
	case p.Result != nil:
		blocks = append(blocks, p.table(c)...)
	case f.Status != progress.Over:
		blocks = append(blocks, p.howToVote(c)...)
	}
	blocks = append(blocks, c.Notes(f.Notes)...)
	if f.Deadline != 0 {
		blocks = append(blocks, compose.Deadline(c.Say("poll.deadline", "date", c.Words.Deadline(f.NextDeadline()))))
	}
	return doc.Section{Kicker: compose.Kicker(f.Number.Value, c.Say("poll.kicker")), Blocks: blocks}
}

func (f *Facts) Overview(*words.Book) compose.Overview { return compose.Overview{} }

func (f *Facts) Charts(*words.Book, func(string) *board.Variant) []compose.HistoryChart { return nil }

func (p Poll) howToVote(c *compose.Composer) []doc.Block {
	rules := c.Say("poll.how_to_vote", "count", len(p.Points))
	if p.ShortBallots {
		rules = c.Say("poll.how_to_vote_short", "count", len(p.Points))
	}
	sentences := []string{rules, p.scoring(c)}
	if len(p.Candidates) > 0 {
		sentences = append(sentences, c.Say("poll.candidates", "names", c.Words.And(p.Candidates)))
	}
	return compose.Paragraph(sentences...)
}

func (p Poll) scoring(c *compose.Composer) string {
	if places := len(p.Points); places > 2 && slices.Equal(p.Points, poll.Descending(places)) {
		return c.Say("poll.scale", "count", places)
	}
	var scale []string
	for _, points := range p.Points {
		scale = append(scale, strconv.Itoa(points))
	}
	return c.Say("poll.points_by_place", "points", c.Words.And(scale))
}

func (p Poll) table(c *compose.Composer) (blocks []doc.Block) {
	table := doc.Table{
		Head:  c.Heads("poll.rank", "poll.name", "poll.points", "poll.firsts"),
		Align: []doc.Align{doc.Right, doc.Left, doc.Right, doc.Right},
	}
	holders := map[int]int{}
	for _, row := range p.Result.Table {
		holders[row.Rank]++
	}
	for _, row := range p.Result.Table {
		rank := c.RankMark(row.Rank, holders)
		table.Rows = append(table.Rows, compose.Cells(rank, row.Name, strconv.Itoa(row.Points), strconv.Itoa(row.Firsts)))
	}
	if len(table.Rows) > 0 {
		blocks = append(blocks, table)
	}
	count := c.Say("poll.counted", "count", p.Result.Counted)
	if p.Result.Void > 0 {
		count = c.Say("poll.counted_and_void", "count", p.Result.Counted, "void", p.Result.Void)
	}
	return append(blocks, compose.SmallPrint(count+" "+p.scoring(c)))
}
