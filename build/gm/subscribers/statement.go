package subscribers

import (
	"fmt"
	"slices"
	"strings"

	"jikai/build"
	"jikai/build/replay"
	"jikai/engine/base/diag"
	"jikai/engine/postal/ledger"
	"jikai/engine/postal/person"
)

// Statement is one person's account, line by line, as the GM would send it to settle a query.
func Statement(zine *build.Zine, p *person.Person) string {
	issues := make([]*replay.Issue, len(zine.Issues))
	for i, issue := range zine.Issues {
		issues[i] = issue.Issue
	}
	book := replay.Books(zine.Source, issues, new(diag.Log)) // the replay has given its warnings
	terms := zine.Source.SubTerms()

	var out strings.Builder
	fmt.Fprintf(&out, "%s: statement for %s (%s)\n\n", zine.Source.Title.Value, p.Name, p.ID)
	row := func(day, change, balance, what string) {
		fmt.Fprintf(&out, "%-10s  %8s  %8s  %s\n", day, change, balance, what)
	}
	if lines := book.Statement(p.ID); len(lines) > 0 {
		row("Date", "Change", "Balance", "For")
		for _, line := range lines {
			row(line.Day.String(), signed(terms.Unit, line.Change), terms.Unit.Plain(line.Balance), describe(line))
		}
		out.WriteString("\n")
	}
	out.WriteString(outlook(terms, p, book.Balance(p.ID)))

	writeFees(&out, ledger.FeesOf(zine.Source.Ledger.Entries)[p.ID])
	return out.String()
}

func writeFees(out *strings.Builder, fees []ledger.Entry) {
	if len(fees) == 0 {
		return
	}
	out.WriteString("\nGame fees, which are kept apart from the balance:\n")
	slices.SortStableFunc(fees, func(a, b ledger.Entry) int { return int(a.Day - b.Day) })
	for _, e := range fees {
		line := ledger.Line{Kind: e.Kind, Note: e.Note}
		fmt.Fprintf(out, "%-10s  %8s  %s: %s\n", e.Day, e.Cents, e.Game, describe(line))
	}
}

func signed(unit ledger.Unit, change ledger.Amount) string {
	if change > 0 {
		return "+" + unit.Plain(change)
	}
	return unit.Plain(change)
}

func describe(line ledger.Line) string {
	what := string(line.Kind)
	switch line.Kind {
	case ledger.Charged:
		what = fmt.Sprintf("issue %d", line.Issue)
		if line.Basis != ledger.Sub {
			what += " (" + string(line.Basis) + ")"
		}
	case ledger.Earned:
		what = fmt.Sprintf("free issue for standby orders in issue %d", line.Issue)
	case ledger.ChangeOver:
		what = fmt.Sprintf("changeover to the new rate, with issue %d", line.Issue)
	case ledger.WrittenOff:
		what = "written off: a balance never goes below zero"
	}
	if line.Note != "" {
		what += " (" + line.Note + ")"
	}
	return what
}

// outlook gives the balance, and how many more issues it will pay for.
func outlook(terms ledger.Terms, p *person.Person, balance ledger.Amount) string {
	words := "Balance: " + terms.Text(balance)
	price := terms.PriceFor(p)
	cost := terms.Unit.Cost(price)
	switch {
	case p.Trade:
		return words + ". A trade is not charged.\n"
	case p.Free || cost == 0:
		return words + ". Their copy is free.\n"
	case balance < cost:
		return words + ", which does not cover another issue.\n"
	case terms.Unit == ledger.Issues:
		return words + ".\n"
	}
	return fmt.Sprintf("%s, enough for %s at %s.\n", words, diag.Count(int(balance/cost), "more issue"), terms.Words.Price(price))
}
