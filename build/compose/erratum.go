package compose

import (
	"slices"
	"strings"

	"jikai/build/document/doc"
	"jikai/build/facts"
	"jikai/engine/postal/seats"
)

// Erratum prints the GM's reason for a correction, any remark on it, and a table of what was wrong.
func (c *Composer) Erratum(reason facts.Text, remark string, amendments []seats.Amendment) []doc.Block {
	if reason.Value == "" {
		return nil
	}
	label := doc.Styled(doc.Bold, c.Say("report.erratum")+" ")
	blocks := []doc.Block{doc.Paragraph{Text: append(label, Typed(Roman, reason)...)}}
	if remark != "" {
		blocks = append(blocks, SmallPrint(remark))
	}
	if len(amendments) > 0 {
		blocks = append(blocks, c.amendmentTable(amendments))
	}
	return []doc.Block{doc.Inset{Kind: doc.Notice, Blocks: blocks}}
}

func (c *Composer) amendmentTable(amendments []seats.Amendment) doc.Table {
	table := doc.Table{
		Head:     c.Heads("erratum.subject", "erratum.printed", "erratum.correct"),
		Align:    []doc.Align{doc.Left, doc.Left, doc.Left},
		RowHeads: true,
	}
	for _, a := range amendments {
		table.Rows = append(table.Rows, []doc.Text{doc.Plain(a.About), c.side(a.Printed, a.Correct), c.side(a.Correct, a.Printed)})
	}
	return table
}

// side prints one side of an amendment. Where both list some of the same things, those that differ are bold.
func (c *Composer) side(items, other []string) (text doc.Text) {
	if len(items) == 0 {
		return c.Styled(Roman, "erratum.none")
	}
	onBothSides := func(item string) bool { return slices.Contains(other, item) }
	overlaps := slices.ContainsFunc(items, onBothSides)
	// The columns are narrow. Short things such as units are kept whole, and long ones such as orders get a line each.
	isLong := func(item string) bool { return strings.Count(item, " ") > 1 }
	separator := ", "
	if slices.ContainsFunc(items, isLong) {
		separator = "\n"
	}
	for i, item := range items {
		if i > 0 {
			text = text.Add(Roman, separator)
		}
		style := Roman
		if overlaps && !onBothSides(item) {
			style = doc.Bold
		}
		if len(items) > 1 && !isLong(item) {
			item = strings.ReplaceAll(item, " ", "\u00a0")
		}
		text = text.Add(style, item)
	}
	return text
}
