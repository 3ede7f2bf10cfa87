package typeset

import (
	"slices"
	"strconv"
	"strings"
	"testing"

	"jikai/build/document/doc"
	"jikai/engine/base/diag"
)

func TestLongTableRepeatsItsHead(t *testing.T) {
	table := doc.Table{Head: []doc.Text{doc.Plain("Trader"), doc.Plain("Marks")}}
	for i := range 300 {
		table.Rows = append(table.Rows, []doc.Text{doc.Plain("Acme"), doc.Plain(strconv.Itoa(i))})
	}
	eachLook(t, func(t *testing.T, theme *Theme, paper Paper) {
		for n, page := range pageTexts(t, plainDocument(table), theme, paper) {
			if heads := strings.Count(page, "Trader Marks\nAcme"); heads != theme.page.columns {
				t.Errorf("page %d has %d heads", n+1, heads)
			}
		}
	})
}

func TestWideTableRepeatsItsFirstColumn(t *testing.T) {
	table := doc.Table{Head: []doc.Text{doc.Plain("Trader")}, Rows: [][]doc.Text{{doc.Plain("Acme")}}}
	for range 34 {
		table.Head, table.Rows[0] = append(table.Head, doc.Plain("Piastres")), append(table.Rows[0], doc.Plain("1000"))
	}
	eachLook(t, func(t *testing.T, theme *Theme, paper Paper) {
		page := pageTexts(t, plainDocument(table), theme, paper)[0]
		if parts := strings.Count(page, "Trader Piastres"); parts < 2 || strings.Count(page, "Acme 1000") != parts || strings.Count(page, "1000") != 34 {
			t.Errorf("the table prints as:\n%s", page)
		}
	})
}
func TestNarrowColumnIsServedFirst(t *testing.T) {
	columns := []gridColumn{{least: 40, most: 70}, {least: 30, most: 400}, {least: 30, most: 30}}
	if used := shareWidth(columns, 250); used != 250 || columns[0].width != 70 || columns[2].width != 30 {
		t.Errorf("the columns are %+v", columns)
	}
}

func TestOneLongCellDoesNotStarveAColumn(t *testing.T) {
	columns := []gridColumn{{least: 30, most: 300}, {least: 30, most: 3000}}
	shareWidth(columns, 300)
	if columns[0].width != 150 {
		t.Errorf("the columns are %+v", columns)
	}
}

func TestNoFloatInterruptsALongTable(t *testing.T) {
	theme, table := builtin(t, "classic"), doc.Table{}
	for range 30 {
		table.Rows = append(table.Rows, []doc.Text{doc.Plain("Row"), doc.Plain(newAuthor(1, false).phrase(12))})
	}
	for words := 100; words < 700; words += 100 {
		d := plainDocument(paragraph(newAuthor(1, false).phrase(words)), figure(500, 520, doc.Plain("Map")), table)
		said := spoken(Set(d, theme, Letter, &diag.Log{}), theme)
		if slices.Index(said, "Map ") > slices.Index(said, "Row ") {
			t.Errorf("%d words: the map comes after the first row", words)
		}
	}
}
