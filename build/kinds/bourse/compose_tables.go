package bourse

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"jikai/build/compose"
	"jikai/build/document/doc"
	"jikai/engine/base/money"
	"jikai/engine/bourse"
)

// alignFigures aligns a table whose first column names its rows and whose others are numbers.
func alignFigures(t doc.Table) doc.Table {
	t.RowHeads = true
	t.Align = slices.Repeat([]doc.Align{doc.Right}, len(t.Head))
	t.Align[0] = doc.Left
	return t
}

func (f *Facts) priceTable(c *compose.Composer) doc.Table {
	t := doc.Table{
		Caption: c.Styled(compose.Roman, "bourse.prices"),
		Head:    c.Heads("bourse.currency", "bourse.old_price", "bourse.net_units", "bourse.change", "bourse.new_price"),
	}
	price := func(cents int) string { return c.Words.Hundredths(money.Cents(cents)) }
	change := func(cents int) string { return c.Words.Cents(money.Cents(cents)) }
	for _, currency := range f.Currencies {
		p := f.Prices[currency.Name]
		if p.Old == 0 && p.New == 0 { // it was dead before this issue
			continue
		}
		row := compose.Cells(currency.Name, price(p.Old), signed(p.Net, strconv.Itoa), signed(p.New-p.Old, change))
		row = append(row, doc.Styled(doc.Bold, price(p.New)))
		t.Rows = append(t.Rows, row)
	}
	return alignFigures(t)
}

// signed puts a plus or a minus before a change, whose size is written by format.
func signed(n int, format func(int) string) string {
	switch {
	case n > 0:
		return "+" + format(n)
	case n < 0:
		return "−" + format(-n)
	}
	return compose.Nothing
}

func (f *Facts) holdingsTable(c *compose.Composer) []doc.Block {
	if len(f.Traders) == 0 {
		return nil
	}
	living := slices.DeleteFunc(slices.Clone(f.Currencies), func(l bourse.Listing) bool { return f.Prices[l.Name].New == 0 })
	t := doc.Table{Head: c.Heads("bourse.trader")}
	var counts []string
	for _, currency := range living {
		t.Head = append(t.Head, doc.Plain(currency.Name))
		counts = append(counts, fmt.Sprintf("%s %d", currency.Power, currency.Centers))
	}
	t.Head = append(t.Head, c.Heads("bourse.credits", "bourse.place")...)
	t.Caption = c.Styled(compose.Roman, "bourse.holdings", "counts", strings.Join(counts, ", "))

	holders := f.rankHolders()
	for _, name := range f.Companies() {
		account := f.Traders[name]
		row := compose.Cells(name)
		for _, currency := range living {
			row = append(row, doc.Plain(strconv.Itoa(account.Holdings[currency.Name])))
		}
		row = append(row, doc.Styled(doc.Bold, account.Credits.String()), doc.Plain(c.RankMark(account.Rank, holders)))
		t.Rows = append(t.Rows, row)
	}
	return []doc.Block{alignFigures(t)}
}

// rankHolders counts the traders at each rank.
func (f *Facts) rankHolders() map[int]int {
	holders := map[int]int{}
	for _, account := range f.Traders {
		holders[account.Rank]++
	}
	return holders
}

// whoWasWho reveals, in the final report, the person behind each company.
func (f *Facts) whoWasWho(c *compose.Composer) doc.Table {
	t := doc.Table{
		Caption: c.Styled(compose.Roman, "bourse.who_was_who"),
		Head:    c.Heads("bourse.place", "bourse.company", "bourse.trader", "bourse.credits"),
		Align:   []doc.Align{doc.Right, doc.Left, doc.Left, doc.Right},
	}
	holders := f.rankHolders()
	for _, name := range f.Standings() {
		account := f.Traders[name]
		place := c.RankMark(account.Rank, holders)
		t.Rows = append(t.Rows, compose.Cells(place, name, cmp.Or(account.Owner, compose.Nothing), account.Credits.String()))
	}
	return t
}
