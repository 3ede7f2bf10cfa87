package compose

import (
	"fmt"
	"slices"
	"strconv"

	"jikai/build/document/doc"
	"jikai/build/facts"
	"jikai/engine/base/diag"
	"jikai/engine/poll"
	"jikai/engine/postal/progress"
)

func (c *composer) poll(g *facts.Game) doc.Section {
	s := doc.Section{Title: typed(roman, g.Name), Kicker: kicker(g.Number.Value, "Poll")}
	if g.Poll == nil {
		return s
	}
	p := g.Polling
	s.Blocks = slices.Concat(headline(g), c.erratum(p.Correction, nil), c.notes(p.Question))
	switch {
	case p.Result != nil:
		s.Blocks = append(s.Blocks, pollTable(p)...)
	case g.Status != progress.Over:
		s.Blocks = append(s.Blocks, doc.Paragraph{Text: doc.Plain(howToVote(p))})
	}
	s.Blocks = append(s.Blocks, c.notes(g.Notes)...)
	if g.Deadline != 0 {
		s.Blocks = append(s.Blocks, deadline("Ballots are due "+g.Deadline.WithWeekday()))
	}
	return s
}

func howToVote(p facts.Polling) string {
	words := fmt.Sprintf("Rank %s, the best first, and sign your ballot. One that is unsigned, incomplete or tied is void. %s",
		diag.Count(len(p.Points), "name"), scoring(p.Points))
	if len(p.Candidates) > 0 {
		words += " Choose from " + diag.Series(p.Candidates, "and") + "."
	}
	return words
}

func scoring(points []int) string {
	if n := len(points); n > 2 && slices.Equal(points, poll.Descending(n)) {
		return fmt.Sprintf("Places score from %d points down to 1.", n)
	}
	scale := make([]string, len(points))
	for i, n := range points {
		scale[i] = strconv.Itoa(n)
	}
	return "Points by place: " + diag.Series(scale, "and") + "."
}

func pollTable(p facts.Polling) (blocks []doc.Block) {
	table := doc.Table{Head: cells("Rank", "Name", "Points", "Firsts"), Align: []doc.Align{doc.Right, doc.Left, doc.Right, doc.Right}}
	shared := map[int]int{}
	for _, row := range p.Result.Table {
		shared[row.Rank]++
	}
	for _, row := range p.Result.Table {
		table.Rows = append(table.Rows, cells(rankMark(row.Rank, shared), row.Name, strconv.Itoa(row.Points), strconv.Itoa(row.Firsts)))
	}
	if len(table.Rows) > 0 {
		blocks = append(blocks, table)
	}
	count := diag.Count(p.Result.Counted, "ballot") + " counted"
	if p.Result.Void > 0 {
		count += fmt.Sprintf(", %d void", p.Result.Void)
	}
	return append(blocks, smallPrint(count+". "+scoring(p.Points)))
}
