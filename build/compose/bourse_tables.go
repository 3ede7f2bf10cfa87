package compose

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"jikai/build/document/doc"
	"jikai/engine/base/money"
	"jikai/engine/bourse"
)

// figures aligns a table whose first column names its rows and whose others are numbers.
func figures(t doc.Table) doc.Table {
	t.Align, t.RowHeads = slices.Repeat([]doc.Align{doc.Right}, len(t.Head)), true
	t.Align[0] = doc.Left
	return t
}

// quoted leaves out the currencies that were dead before this issue.
func quoted(r *bourse.Report) []bourse.Listing {
	return slices.DeleteFunc(slices.Clone(r.Currencies), func(c bourse.Listing) bool { return r.Prices[c.Name].Old+r.Prices[c.Name].New == 0 })
}

func priceTable(r *bourse.Report) doc.Table {
	t := doc.Table{Caption: doc.Plain("Prices"), Head: cells("Currency", "Old", "Net units", "Change", "New")}
	for _, c := range quoted(r) {
		p := r.Prices[c.Name]
		row := cells(c.Name, money.Cents(p.Old).Dollars(), signed(p.Net, ""), signed(p.New-p.Old, "¢"))
		t.Rows = append(t.Rows, append(row, doc.Styled(doc.Bold, money.Cents(p.New).Dollars())))
	}
	return figures(t)
}

func signed(n int, unit string) string {
	if n == 0 {
		return nothing
	}
	return strings.Replace(fmt.Sprintf("%+d%s", n, unit), "-", "−", 1)
}

func holdingsTable(r *bourse.Report) []doc.Block {
	if len(r.Traders) == 0 {
		return nil
	}
	living := slices.DeleteFunc(slices.Clone(r.Currencies), func(c bourse.Listing) bool { return r.Prices[c.Name].New == 0 })
	t := doc.Table{Head: cells("Trader")}
	var counts []string
	for _, c := range living {
		t.Head, counts = append(t.Head, doc.Plain(c.Name)), append(counts, fmt.Sprintf("%s %d", c.Power, c.Centers))
	}
	t.Head = append(t.Head, cells("Credits", "Place")...)
	holders := rankHolders(r)
	for _, name := range r.Companies() {
		account, row := r.Traders[name], cells(name)
		for _, c := range living {
			row = append(row, doc.Plain(strconv.Itoa(account.Holdings[c.Name])))
		}
		t.Rows = append(t.Rows, append(row, doc.Styled(doc.Bold, account.Credits.String()), doc.Plain(rankMark(account.Rank, holders))))
	}
	t.Caption = doc.Plain("Holdings, and credits at these centre counts: " + strings.Join(counts, ", "))
	return []doc.Block{figures(t)}
}

func rankHolders(r *bourse.Report) map[int]int {
	holders := map[int]int{}
	for _, account := range r.Traders {
		holders[account.Rank]++
	}
	return holders
}

func whoWasWho(r *bourse.Report) doc.Table {
	t := doc.Table{Caption: doc.Plain("Who was who"), Head: cells("Place", "Company", "Trader", "Credits"),
		Align: []doc.Align{doc.Right, doc.Left, doc.Left, doc.Right}}
	holders := rankHolders(r)
	for _, name := range r.Standings() {
		a := r.Traders[name]
		t.Rows = append(t.Rows, cells(rankMark(a.Rank, holders), name, cmp.Or(a.Owner, nothing), a.Credits.String()))
	}
	return t
}
