package subscribers

import (
	"slices"
	"strings"
	"sync"
	"unicode"

	"jikai/build/gm/subscribers/sheet"
	"jikai/engine/base/lazy"
)

// A column is what a spreadsheet's heading stands for.
type column string

const (
	colKey       column = "key"
	colName      column = "name"
	colFirst     column = "first name"
	colLast      column = "last name"
	colSuffix    column = "suffix"
	colCompany   column = "company" // stands in for a name that is missing
	colEmail     column = "email"
	colPhone     column = "phone"
	colWorkPhone column = "work phone"
	colCode      column = "code"
	colBalance   column = "balance"
	colIssues    column = "issues left"
	colStatus    column = "status"
	colRate      column = "rate"
	colTrade     column = "trade"
	colFree      column = "free"
	colStandby   column = "standby"

	colStreet   column = "address"
	colFlat     column = "extended address"
	colBox      column = "PO box"
	colCity     column = "city"
	colState    column = "state"
	colPostcode column = "zip"
	colCountry  column = "country"
	colWhole    column = "formatted address" // all of those again, in one cell
	colLabel    column = "address label"     // which of a person's addresses it is, such as home
)

// addressColumns are those that a person may have again for each of several addresses.
var addressColumns = []column{colStreet, colFlat, colBox, colCity, colState, colPostcode, colCountry, colWhole, colLabel}

const (
	home          = "home"
	preferredMark = "*" // Google puts it before the label of the address to use
)

// spellings maps a heading's letters, without case, spaces or figures, to its column.
var spellings = sync.OnceValue(func() map[string]column {
	all := map[string]column{}
	for col, others := range map[column]string{
		colKey:       "person handle",
		colName:      "fullname subscriber subscribername reader player playername displayname recipient contactname",
		colFirst:     "first given givenname forename christianname fname middle middlename additionalname",
		colLast:      "last surname familyname lname",
		colSuffix:    "namesuffix",
		colCompany:   "organization organisation organizationname",
		colEmail:     "emailaddress mail emailvalue primaryemail secondaryemail",
		colPhone:     "telephone tel phonenumber phoneno mobile cell homephone mobilephone mobilenumber primaryphone phonevalue",
		colWorkPhone: "businessphone otherphone",
		colCode:      "playercode",
		colBalance:   "bal credit subbalance subcredit paid amount amountpaid",
		colIssues:    "issues issuesremaining issuescredit remaining",
		colStatus:    "type basis subtype kind",
		colRate:      "subrate",
		colTrade:     "trades trader exchange",
		colFree:      "comp complimentary freebie",
		colStandby:   "standbys standbylist",
		colStreet:    "street streetaddress addr addressline line mailingaddress postaladdress fulladdress apt apartment suite unit",
		colFlat:      "",
		colBox:       "addresspobox",
		colCity:      "town towncity citytown citystate citystatezip suburb locality",
		colState:     "st province prov county region stateprovince stateprov stateregion",
		colPostcode:  "zipcode postcode postalcode postal zippostalcode zippostcode zippostal plz",
		colCountry:   "nation countryregion",
	} {
		for _, spelling := range append(strings.Fields(others), lettersOf(string(col))) {
			all[spelling] = col
		}
	}
	return all
})

// lettersOf keeps only the letters of a text, in lower case.
func lettersOf(heading string) string {
	return strings.Map(func(r rune) rune {
		if unicode.IsLetter(r) {
			return unicode.ToLower(r)
		}
		return -1
	}, heading)
}

// A heading is the top of one column. Its col is empty if jikai has no use for it.
type heading struct {
	text    string
	col     column
	address string // to which of a person's addresses it belongs, such as "home" or "2"; empty if to none
}

// numberedAddress matches Google's headings, such as "Address 2 - Postal Code".
var numberedAddress = lazy.Compile(`(?i)^address (\d) - (.+)`)

func readHeading(text string) heading {
	h := heading{text: strings.TrimSpace(text)}
	letters := lettersOf(text)
	if m := numberedAddress.FindStringSubmatch(h.text); m != nil {
		return h.partOf(m[1], googleColumn(lettersOf(m[2])))
	}
	if col, known := spellings()[letters]; known {
		h.col = col
		return h.partOf(home, col)
	}
	for _, address := range []string{home, "business", "work", "other"} { // as in Outlook's "Business City"
		if rest, ok := strings.CutPrefix(letters, address); ok {
			return h.partOf(address, spellings()[rest])
		}
	}
	return h
}

// partOf makes a heading that of a part of an address, if col is such a part.
func (h heading) partOf(address string, col column) heading {
	if slices.Contains(addressColumns, col) {
		h.col, h.address = col, address
	}
	return h
}

func googleColumn(letters string) column {
	switch letters {
	case "formatted":
		return colWhole
	case "label", "type":
		return colLabel
	}
	return spellings()[letters]
}

func readHeadings(texts []string) []heading {
	headings := make([]heading, len(texts))
	hasStreet := map[string]bool{}
	for i, text := range texts {
		h := readHeading(text)
		headings[i] = h
		if h.address != "" && lettersOf(text) == h.address+"street" {
			hasStreet[h.address] = true
		}
	}
	// Beside "Home Street", "Home Address" is the whole of it and not another line.
	for i, h := range headings {
		if hasStreet[h.address] && lettersOf(h.text) == h.address+"address" {
			headings[i].col = colWhole
		}
	}
	return headings
}

// headingScore counts the headings that we know, if one of them gives the names.
func headingScore(texts []string) (score int) {
	if len(texts) > sheet.MaxColumns {
		return 0
	}
	named := false
	for _, text := range texts {
		if col := readHeading(text).col; col != "" {
			score++
			named = named || col == colName || col == colLast
		}
	}
	if !named {
		return 0
	}
	return score
}
