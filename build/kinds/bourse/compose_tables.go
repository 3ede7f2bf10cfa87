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

func (f *Facts) priceTable() doc.Table {
	t := doc.Table{Caption: doc.Plain("Prices"), Head: compose.Cells("Currency", "Old", "Net units", "Change", "New")}
	for _, currency := range f.Currencies {
		p := f.Prices[currency.Name]
		if p.Old == 0 && p.New == 0 { // it was dead before this issue
			continue
		}
		row := compose.Cells(currency.Name, money.Cents(p.Old).Dollars(), signed(p.Net, ""), signed(p.New-p.Old, "¢"))
		row = append(row, doc.Styled(doc.Bold, money.Cents(p.New).Dollars()))
		t.Rows = append(t.Rows, row)
	}
	return alignFigures(t)
}

func signed(n int, unit string) string {
	if n == 0 {
		return compose.Nothing
	}
	return strings.Replace(fmt.Sprintf("%+d%s", n, unit), "-", "−", 1)
}

func (f *Facts) holdingsTable() []doc.Block {
	if len(f.Traders) == 0 {
		return nil
	}
	living := slices.DeleteFunc(slices.Clone(f.Currencies), func(c bourse.Listing) bool { return f.Prices[c.Name].New == 0 })
	t := doc.Table{Head: compose.Cells("Trader")}
	var counts []string
	for _, c := range living {
		t.Head = append(t.Head, doc.Plain(c.Name))
		counts = append(counts, fmt.Sprintf("%s %d", c.Power, c.Centers))
	}
	t.Head = append(t.Head, compose.Cells("Credits", "Place")...)
	t.Caption = doc.Plain("Holdings, and credits at these centre counts: " + strings.Join(counts, ", "))

	holders := f.rankHolders()
	for _, name := range f.Companies() {
		account := f.Traders[name]
		row := compose.Cells(name)
		for _, c := range living {
			row = append(row, doc.Plain(strconv.Itoa(account.Holdings[c.Name])))
		}
		row = append(row, doc.Styled(doc.Bold, account.Credits.String()), doc.Plain(compose.RankMark(account.Rank, holders)))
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
func (f *Facts) whoWasWho() doc.Table {
	t := doc.Table{
		Caption: doc.Plain("Who was who"),
		Head:    compose.Cells("Place", "Company", "Trader", "Credits"),
		Align:   []doc.Align{doc.Right, doc.Left, doc.Left, doc.Right},
	}
	holders := f.rankHolders()
	for _, name := range f.Standings() {
		account := f.Traders[name]
		place := compose.RankMark(account.Rank, holders)
		t.Rows = append(t.Rows, compose.Cells(place, name, cmp.Or(account.Owner, compose.Nothing), account.Credits.String()))
	}
	return t
}
