package typeset

import (
	"strconv"
	"strings"
	"testing"

	"jikai/build/doc"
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
