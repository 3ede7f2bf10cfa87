package mailing

import (
	"bytes"
	"encoding/csv"
	"unicode/utf8"

	"jikai/engine/base/lazy"
	"jikai/engine/base/whitespace"
)

// Ledger gives everyone's balance after the issue, as CSV.
func (j Job) Ledger() []byte {
	rows := [][]string{{"person", "name", "balance", "mailed", "basis", "last_issue", "email"}}
	for _, r := range j.Mail.Readers {
		rows = append(rows, []string{
			notFormula(string(r.ID)),
			notFormula(r.Name),
			j.Mail.Unit.Plain(r.Balance),
			yesNo(r.Mailed()),
			string(r.Basis),
			yesNo(r.Last),
			notFormula(r.Email()),
		})
	}
	var out bytes.Buffer
	_ = csv.NewWriter(&out).WriteAll(rows) // a buffer cannot fail
	// Excel reads accents wrongly without a byte-order mark, and some programs stumble on one.
	if utf8.RuneCount(out.Bytes()) < out.Len() {
		return append([]byte("\ufeff"), out.Bytes()...)
	}
	return out.Bytes()
}

// formula finds what a spreadsheet would run. Where the decimal mark is a comma, a semicolon starts a cell too.
var formula = lazy.Compile(`(^|;)([\s"]*[-=+@＝＋－＠])`)

// notFormula keeps text from running as a formula.
func notFormula(text string) string {
	return formula.ReplaceAllString(whitespace.Collapse(text), "$1'$2")
}

func yesNo(b bool) string {
	if b {
		return "yes"
	}
	return "no"
}
