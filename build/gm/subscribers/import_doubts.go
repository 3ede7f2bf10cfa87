package subscribers

import (
	"slices"
	"strings"

	"jikai/build/source"
	"jikai/engine/base/diag"
	"jikai/engine/base/lazy"
	"jikai/engine/base/whitespace"
	"jikai/engine/postal/person"
)

var emailAddress = lazy.Compile(`[^\s,;/<>()"|:]+@[^\s,;/<>()"|:@]+`)

// emails takes apart a cell that has several addresses. Any other is kept as it was typed.
func (l listReader) emails(row sheetRow, name string) (emails []string) {
	seen := map[string]bool{}
	for _, cell := range row.cells[colEmail] {
		found := slices.Compact(emailAddress.FindAllString(cell, -1))
		if len(found) > 1 {
			l.log.Warnf(row.at, "%s has %d e-mail addresses in one cell; all are kept, and mail goes to the first in %s", name, len(found), source.PeopleFile)
		} else {
			found = []string{whitespace.Collapse(cell)}
		}
		for _, email := range found {
			if !seen[strings.ToLower(email)] {
				emails = append(emails, email)
			}
			seen[strings.ToLower(email)] = true
		}
	}
	return emails
}

// warnOfSecondPhones speaks once, since most of an address book may have them.
func warnOfSecondPhones(rows []sheetRow, log *diag.Log) {
	var places []diag.Place
	for _, row := range rows {
		if len(row.cells[colPhone])+len(row.cells[colWorkPhone]) > 1 {
			places = append(places, row.at)
		}
	}
	if places != nil {
		log.Warnf(places[0], "only one phone number is kept for each person; this is the first of %s with more", diag.Count(len(places), "contact"))
	}
}

var (
	// An address has no more than one of each of these.
	streetAndNumber = lazy.Compile(`(?i)\b\d+[a-z]? (?:[\pL\d'.]+ ){1,3}?(?:st|street|rd|road|ave|avenue|blvd|dr|drive|ln|lane)\b`)
	fullPostcode    = lazy.Compile(`\b(?:[A-Z]{2},? \d{5}|[A-Z]\d[A-Z] ?\d[A-Z]\d|[A-Z]{1,2}\d[A-Z\d]? \d[A-Z]{2})\b`)
)

func looksLikeTwoAddresses(lines []string) bool {
	address := strings.Join(lines, "\n")
	return len(streetAndNumber.FindAllString(address, 2)) > 1 || len(fullPostcode.FindAllString(address, 2)) > 1
}

// laterByte matches what Windows-1252 makes of the second or a later byte of a character in UTF-8.
const laterByte = `[\x{80}-\x{bf}€‚ƒ„…†‡ˆ‰Š‹ŒŽ‘’“”•–—˜™š›œžŸ]`

// garbled matches the marks that are left when text is read in the wrong encoding, or saved in one that cannot hold it.
var garbled = lazy.Compile(strings.Join([]string{
	`[ÂÃÄÅÎÐÑ]` + laterByte,     // UTF-8 read as Windows-1252: ZoÃ«
	`[à-ï]` + laterByte + `{2}`, // the same, of a longer character: Oâ€™Neil
	`\pL√[^\x00-\x7f]|‚Ä`,       // UTF-8 read by an old Mac: Zo√´
	`[À-ÿ]{5}`,                  // Russian or Greek read as Windows-1252: Ïåòðîâ
	`\p{Ll}[ŽŸŠ‚„ƒ†‡ˆ‰¤¢£³¹]|\pL[Ÿ‚„¸]\p{Ll}`, // a file from DOS, an old Mac or central Europe: JosŽ
	`[\x{80}-\x{9f}\x{fffd}]`,    // a byte that meant nothing
	`\?\?|\pL\?\pL|(?:^| )\?\pL`, // letters that could not be saved: Wa??sa
}, "|"))

// warnIfGarbled cannot mend the text, since there is no telling which encoding was meant.
func warnIfGarbled(p *person.Person, log *diag.Log) {
	texts := append([]string{p.Name}, p.Address...)
	if i := slices.IndexFunc(texts, garbled.MatchString); i >= 0 {
		log.Add(diag.Message{
			Severity: diag.Warning,
			At:       p.At,
			Text:     `"` + texts[i] + `" looks garbled by its encoding`,
			Hint:     "retype it in " + source.PeopleFile + "; a list keeps its letters if it is saved as .xlsx or as CSV in UTF-8",
		})
	}
}
