package mailing

import (
	"cmp"
	"slices"
	"strings"

	"jikai/engine/base/lazy"
	"jikai/engine/postal/ledger"
	"jikai/engine/postal/person"
)

// A destination is what mail is sorted by.
type destination struct{ country, postcode string }

// postcodeForms are tried in order. Some tell the country, for an address that leaves it out.
var postcodeForms = []struct {
	form    *lazy.Regexp
	country string
}{
	{lazy.Compile(`\b([A-Z]\d[A-Z] ?\d[A-Z]\d)\b`), "CANADA"},
	{lazy.Compile(`\b([A-Z]{1,2}\d[A-Z\d]? ?\d[A-Z]{2})$`), "UNITED KINGDOM"},
	{lazy.Compile(`\b[A-Z]{2}[.,]* +(\d{5}(?:-\d{4})?)(?:[, ]+U[.SA]+)?$`), "UNITED STATES"},
	{lazy.Compile(`\b(\d{4,6}(?:-\d{3,4})?)\W*$`), ""},
	{lazy.Compile(`\b(\d{3} \d{2}|\d{2,3}-\d{3,4}|\d{4,6})\b`), ""},
}

// countryNames gives one name to each country that is written in several ways.
var countryNames = map[string]string{
	"US":                       "UNITED STATES",
	"USA":                      "UNITED STATES",
	"UNITED STATES OF AMERICA": "UNITED STATES",
	"UK":                       "UNITED KINGDOM",
	"GB":                       "UNITED KINGDOM",
	"GREAT BRITAIN":            "UNITED KINGDOM",
	"ENGLAND":                  "UNITED KINGDOM",
	"SCOTLAND":                 "UNITED KINGDOM",
	"WALES":                    "UNITED KINGDOM",
	"NORTHERN IRELAND":         "UNITED KINGDOM",
}

// townAfterStreet matches a line that goes on from the street to a town with a postcode.
var townAfterStreet = lazy.Compile(`,.*(\d{4}|\d[A-Z] ?\d[A-Z])`)

// countryOf gives the country that is alone on an address's last line, with no figure or comma, if there is one.
// The second of two lines is more often a town, so it counts only if it is a known name, or the first line has the town.
func countryOf(address []string) string {
	n := len(address)
	if n < 2 || strings.ContainsAny(address[n-1], "0123456789,") {
		return ""
	}
	name := strings.ToUpper(person.Fold(strings.ReplaceAll(address[n-1], ".", "")))
	if n == 2 && !townAfterStreet.MatchString(address[0]) {
		return countryNames[name]
	}
	return cmp.Or(countryNames[name], name)
}

// destinationOf reads an address from the bottom up.
func destinationOf(address []string) (d destination) {
	d.country = countryOf(address)
	if d.country != "" {
		address = address[:len(address)-1]
	}
	if len(address) > 1 {
		address = address[1:] // a house number is no postcode
	}
	for _, line := range slices.Backward(address) {
		for _, p := range postcodeForms {
			if m := p.form.FindStringSubmatch(strings.ToUpper(line)); m != nil {
				return destination{country: cmp.Or(d.country, p.country), postcode: strings.ReplaceAll(m[1], " ", "")}
			}
		}
	}
	return d
}

// sortByPostcode puts the publisher's own country first, then the others by name.
func sortByPostcode(readers []ledger.Reader, from []string) []ledger.Reader {
	home := cmp.Or(destinationOf(from).country, countryNames["USA"])
	destinations := make(map[person.ID]destination, len(readers))
	for _, r := range readers {
		d := destinationOf(r.Address)
		if d.country == home {
			d.country = ""
		}
		destinations[r.ID] = d
	}
	slices.SortStableFunc(readers, func(a, b ledger.Reader) int {
		da, db := destinations[a.ID], destinations[b.ID]
		return cmp.Or(cmp.Compare(da.country, db.country), cmp.Compare(da.postcode, db.postcode))
	})
	return readers
}
