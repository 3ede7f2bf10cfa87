package poll

import (
	"fmt"
	"slices"
	"strconv"

	"jikai/build/compose"
	"jikai/build/document/doc"
	"jikai/engine/base/diag"
	"jikai/engine/diplomacy/board"
	"jikai/engine/poll"
	"jikai/engine/postal/progress"
)

func (f *Facts) Compose(c *compose.Composer, _ string) doc.Section {
	p := f.Poll
	blocks := slices.Concat(compose.Headline(f.Headline), compose.Erratum(p.Correction, nil), c.Notes(p.Question))
	switch {
	case p.Result != nil:
		blocks = append(blocks, p.table()...)
	case f.Status != progress.Over:
		blocks = append(blocks, compose.Paragraph(p.howToVote())...)
	}
	blocks = append(blocks, c.Notes(f.Notes)...)
	if f.Deadline != 0 {
		blocks = append(blocks, compose.Deadline("Ballots are due "+f.Deadline.WithWeekday()))
	}
	return doc.Section{Kicker: compose.Kicker(f.Number.Value, "Poll"), Blocks: blocks}
}

func (f *Facts) Overview() compose.Overview { return compose.Overview{} }

func (f *Facts) Charts(func(string) *board.Variant) []compose.HistoryChart { return nil }

func (p Poll) howToVote() string {
	words := fmt.Sprintf("Rank %s, the best first, and sign your ballot. One that is unsigned, incomplete or tied is void. %s",
		diag.Count(len(p.Points), "name"), p.scoring())
	if len(p.Candidates) > 0 {
		words += " Choose from " + diag.Series(p.Candidates, "and") + "."
	}
	return words
}

func (p Poll) scoring() string {
	if places := len(p.Points); places > 2 && slices.Equal(p.Points, poll.Descending(places)) {
		return fmt.Sprintf("Places score from %d points down to 1.", places)
	}
	var scale []string
	for _, points := range p.Points {
		scale = append(scale, strconv.Itoa(points))
	}
	return "Points by place: " + diag.Series(scale, "and") + "."
}

func (p Poll) table() (blocks []doc.Block) {
	table := doc.Table{
		Head:  compose.Cells("Rank", "Name", "Points", "Firsts"),
		Align: []doc.Align{doc.Right, doc.Left, doc.Right, doc.Right},
	}
	holders := map[int]int{}
	for _, row := range p.Result.Table {
		holders[row.Rank]++
	}
	for _, row := range p.Result.Table {
		rank := compose.RankMark(row.Rank, holders)
		table.Rows = append(table.Rows, compose.Cells(rank, row.Name, strconv.Itoa(row.Points), strconv.Itoa(row.Firsts)))
	}
	if len(table.Rows) > 0 {
		blocks = append(blocks, table)
	}
	count := diag.Count(p.Result.Counted, "ballot") + " counted"
	if p.Result.Void > 0 {
		count += fmt.Sprintf(", %d void", p.Result.Void)
	}
	return append(blocks, compose.SmallPrint(count+". "+p.scoring()))
}
