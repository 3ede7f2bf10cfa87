package subscribers

import (
	"math"
	"strconv"
	"strings"

	"jikai/engine/base/diag"
	"jikai/engine/base/lazy"
	"jikai/engine/postal/ledger"
)

var (
	commaAndCents  = lazy.Compile(`\d,\d\d?\D*$`)
	commaAndThree  = lazy.Compile(`^\D*\d{1,3},\d{3}\D*$`)
	noughtDecimals = lazy.Compile(`[.,]00?$`)
	// longFraction matches more figures than anyone would type, or a number too small to write out: 4.4E-16.
	longFraction = lazy.Compile(`(?i)-?\d+(?:[.,]\d+)?e-\d+|-?\d+[.,]\d{7,}`)
)

// withoutNoise undoes the error of a spreadsheet's arithmetic, by which 3.00 less 0.30 is 2.6999999999999997.
// It leaves alone a number that is not within a hair of a hundredth.
func withoutNoise(cell string) string {
	const hair = 1e-6
	return longFraction.ReplaceAllStringFunc(cell, func(number string) string {
		n, _ := strconv.ParseFloat(strings.Replace(number, ",", ".", 1), 64)
		rounded := math.Round(n*100) / 100
		switch {
		case math.Abs(n-rounded) > hair:
			return number
		case rounded == 0: // which may have a minus sign
			return "0"
		}
		return strconv.FormatFloat(rounded, 'f', 2, 64)
	})
}

// balance reads what a person has left, in the zine's own unit.
func (l listReader) balance(row sheetRow, s *subscriber) {
	if len(row.cells[colBalance]) > 1 {
		l.log.Errorf(row.at, "two columns could be this person's balance; rename the one that is not")
	}
	sum, issues := withoutNoise(row.first(colBalance)), withoutNoise(row.first(colIssues))
	if issues == "" && l.terms.Unit == ledger.Issues { // in such a zine, "Balance" is a number of issues
		sum, issues = "", sum
	}
	saysTradeOrFree := s.takeStatus(sum) || s.takeStatus(issues)
	currency := l.terms.Words.Currency()
	blank := strings.Trim(sum+issues, currency.Symbol()+"-– ") == "" // a spreadsheet may show nought as "$ -"
	if saysTradeOrFree || blank {
		return
	}
	if sum != "" && l.terms.Unit == ledger.Money {
		s.balance = l.amount(row.at, sum)
		return
	}
	n, err := strconv.ParseUint(noughtDecimals.ReplaceAllString(issues, ""), 10, 16)
	if err != nil {
		l.log.Errorf(row.at, "%q is not a number of issues", issues)
	}
	s.balance = ledger.Amount(n)
	if l.terms.Unit == ledger.Money {
		s.balance *= ledger.Amount(l.terms.PriceFor(&s.Person))
	}
}

func (l listReader) amount(at diag.Place, text string) ledger.Amount {
	cents, err := l.terms.Words.Currency().Parse(text)
	switch {
	case err != nil:
		l.log.Errorf(at, "%v", err)
	case l.decimalComma && commaAndThree.MatchString(text):
		l.log.Errorf(at, "%q is ambiguous in a list that has decimal commas: write it with two decimal places", text)
	}
	return ledger.Amount(cents)
}

// totalLabel matches what is written beside a sum, as lettersOf gives it.
var totalLabel = lazy.Compile(`^(sum|(grand|sub)?totals?(balances?|credits?|paid|due|owed|held|subs|subscribers|readers|issues)?)$`)

func isTotalLabel(cell string) bool { return totalLabel.MatchString(lettersOf(cell)) }

// runningSums add up the balances, to compare with the list's own totals.
type runningSums struct{ all, sinceTotal ledger.Amount }

func (s *runningSums) add(balance ledger.Amount) {
	s.all += balance
	s.sinceTotal += balance
}

// isTotal reports whether a row is the sum of those above it, and not a person.
// A sum that differs from ours may mean that a row has been misread, so that is warned of.
func (l listReader) isTotal(row sheetRow, sums *runningSums) bool {
	texts := []string{l.name(row), row.get(colEmail)}
	for _, address := range row.addresses {
		texts = append(texts, address.get(colWhole, colStreet, colCity))
	}
	words := strings.Join(texts, "")
	isLabelled := isTotalLabel(row.opening)
	if isSomeone := lettersOf(words) != "" && !isTotalLabel(words); isSomeone {
		return false
	}
	var total subscriber
	quietly := l
	quietly.log = new(diag.Log) // a total that cannot be read does no harm
	quietly.balance(row, &total)
	agrees := total.balance == sums.all || total.balance == sums.sinceTotal
	if !isLabelled {
		return words == "" && agrees && total.balance > 0
	}
	// A total of issues cannot be priced, since readers pay different rates.
	isComparable := total.balance > 0 && (l.terms.Unit == ledger.Issues || row.first(colBalance) != "")
	if isComparable && !agrees && !l.log.Failed() {
		l.log.Warnf(row.at, "this total is %s, but the balances above it come to %s", l.terms.Unit.Plain(total.balance), l.terms.Unit.Plain(sums.all))
	}
	sums.sinceTotal = 0
	return true
}
