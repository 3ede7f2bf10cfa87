package subscribers

import (
	"maps"
	"slices"
	"strings"

	"jikai/build/gm/subscribers/vcard"
	"jikai/engine/base/conf"
	"jikai/engine/base/diag"
)

var (
	// cardFields are those that are read.
	cardFields = strings.Fields("KIND X-ADDRESSBOOKSERVER-KIND FN N ORG ADR LABEL EMAIL TEL")
	// cardHousekeeping say nothing of the person, so nobody will miss them.
	cardHousekeeping = strings.Fields("VERSION PRODID REV UID CLASS PROFILE SOURCE CLIENTPIDMAP SORT-STRING " +
		"X-ABLABEL X-ABADR X-ABUID X-ABSHOWAS X-MS-OL-DESIGN X-MS-OL-DEFAULT-POSTAL-ADDRESS")
)

// A cardReader turns vCards into what a spreadsheet's rows would have said.
type cardReader struct {
	vcard.Card // the one in hand
	row        sheetRow
	leftOut    map[string]bool // the fields of any card that were not used
	size       int             // of those that were
	log        *diag.Log
}

func readCards(list List, log *diag.Log) (rows []sheetRow) {
	r := &cardReader{leftOut: map[string]bool{}, log: log}
	count := 0
	for card := range vcard.Read(list.Name, list.Data, log) {
		count++
		r.take(card)
		switch {
		case count > MaxImportRows:
			log.Errorf(card.At, "a list may have at most %d cards", MaxImportRows)
			return nil
		case r.size > conf.MaxFileSize:
			log.Errorf(card.At, "this takes the names and addresses past the limit of %d MB", conf.MaxFileSize>>20)
			return nil
		case r.isGroup():
			log.Warnf(card.At, "%q is a group and not a person, so it is left out", r.text("FN"))
			continue
		}
		r.readName()
		r.readAddresses()
		r.readContacts()
		if r.row.size() > 0 {
			rows = append(rows, r.row)
		}
	}
	warnOfLeftOut(diag.Place{File: list.Name}, "field", slices.Sorted(maps.Keys(r.leftOut)), log)
	return rows
}

// take starts on a card.
func (r *cardReader) take(card vcard.Card) {
	r.Card, r.row = card, sheetRow{cells: cells{}, at: card.At}
	for _, p := range card.Properties {
		switch {
		case slices.Contains(cardFields, p.Name):
			r.size += p.Size()
		case p.Size() > 0 && !slices.Contains(cardHousekeeping, p.Name):
			r.leftOut[p.Name] = true
		}
	}
}

// parts gives the most preferred of a field, or nothing.
func (r *cardReader) parts(field string) []string {
	if all := r.All(field); all != nil {
		return all[0].Parts(r.log)
	}
	return nil
}

func (r *cardReader) text(field string) string {
	return strings.TrimSpace(strings.Join(r.parts(field), ";"))
}

func (r *cardReader) isGroup() bool {
	return strings.EqualFold(r.text("KIND"), "group") || strings.EqualFold(r.text("X-ADDRESSBOOKSERVER-KIND"), "group")
}

// readName prefers the name as the card shows it, which is in the order of its own language.
func (r *cardReader) readName() {
	shown := r.text("FN")
	divided := cellsOf(r.parts("N"), colLast, colFirst, colFirst, "", colSuffix) // the fourth is Mr or Dr
	isSurnameFirst := strings.HasPrefix(shown, divided.get(colLast)+",")
	switch {
	case shown != "" && !isSurnameFirst:
		r.row.add(colFirst, shown)
	case len(divided) > 0:
		r.row.cells = divided
	default:
		r.row.cells = cellsOf(r.parts("ORG"), colFirst)
		return
	}
	if strings.Trim(r.text("ORG"), ";") != "" {
		r.leftOut["ORG"] = true
	}
}

// cellsOf puts the parts of a field in the columns given. A part with no column is dropped.
func cellsOf(parts []string, cols ...column) cells {
	c := cells{}
	for i, col := range cols[:min(len(cols), len(parts))] {
		if col != "" {
			c.add(col, parts[i])
		}
	}
	return c
}

func (r *cardReader) readAddresses() {
	for _, p := range r.All("ADR") {
		address := cellsOf(p.Parts(r.log), colBox, colFlat, colStreet, colCity, colState, colPostcode, colCountry)
		address.add(colLabel, labelOf(p))
		r.row.addAddress(address)
	}
	if r.row.addresses != nil {
		return
	}
	for _, p := range r.All("LABEL") { // these say the same again, unless they are all that there is
		address := cells{}
		address.add(colWhole, p.Text(r.log))
		address.add(colLabel, labelOf(p))
		r.row.addAddress(address)
	}
}

func labelOf(address vcard.Property) string {
	switch {
	case address.IsPreferred():
		return preferredMark
	case address.Has("HOME"):
		return home
	}
	return "other"
}

func (r *cardReader) readContacts() {
	for _, p := range r.All("EMAIL") {
		r.row.add(colEmail, p.Text(r.log))
	}
	for _, p := range r.All("TEL") {
		number := strings.TrimPrefix(p.Text(r.log), "tel:")
		switch {
		case p.Has("FAX") && !p.Has("VOICE"):
			r.leftOut["FAX"] = true
		case p.Has("WORK") && !p.IsPreferred():
			r.row.add(colWorkPhone, number)
		default:
			r.row.add(colPhone, number)
		}
	}
}
