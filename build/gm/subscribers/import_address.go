package subscribers

import (
	"cmp"
	"slices"
	"strings"

	"jikai/build/source"
	"jikai/engine/base/lazy"
	"jikai/engine/base/whitespace"
)

// These names of places are spelt as lettersOf gives them. An address book may give a country as two letters.
var (
	// zeroStates are the American states that have ZIP codes that start with a zero.
	zeroStates = strings.Fields("ct ma me nh nj ri vt pr vi ae ny " +
		"connecticut conn massachusetts mass maine newhampshire newjersey rhodeisland vermont puertorico")
	unitedStates = strings.Fields("us usa unitedstates unitedstatesofamerica")
	// fiveFigureCountries are the others whose postcodes always have five figures.
	fiveFigureCountries = strings.Fields("germany deutschland westgermany france italy italia spain españa finland de fr it es fi")
	// postcodeFirstCountries write the postcode before the town.
	postcodeFirstCountries = slices.Concat(fiveFigureCountries,
		strings.Fields("austria belgium denmark netherlands holland norway poland portugal sweden switzerland at be dk nl no pl pt se ch"))
)

var (
	fiveFigures = lazy.Compile(`^\d{5}(-\d{4})?$`)
	// numericPostcode matches a postcode that a spreadsheet took for a number, such as 2134 or 2134.0,
	// and the four more figures that a ZIP code may have.
	numericPostcode = lazy.Compile(`^(\d{3,5})(?:-?(\d{4}))?(?:[.,]0+)?$`)
)

// address gives the one of a person's addresses to which the zine should go.
func (l listReader) address(row sheetRow, name string) []string {
	if len(row.addresses) == 0 {
		return nil
	}
	best := slices.MinFunc(row.addresses, func(a, b cells) int { return cmp.Compare(rankOf(a), rankOf(b)) })
	lines := l.label(best)
	isAnother := func(a cells) bool { return rankOf(a) != regionOnly && !slices.Equal(l.label(a), lines) }
	switch {
	case len(row.addresses) > 1 && slices.ContainsFunc(row.addresses, isAnother):
		l.log.Warnf(row.at, "%s has more than one postal address, and only this is kept: %s", name, strings.Join(lines, ", "))
	case looksLikeTwoAddresses(lines):
		l.log.Warnf(row.at, "%s's address looks like two; keep one of them in %s", name, source.PeopleFile)
	}
	return lines
}

// An addressRank orders a person's addresses, the likeliest first.
type addressRank int

const (
	preferred addressRank = iota
	atHome
	elsewhere
	regionOnly // Outlook fills in a country for an address that is otherwise blank
)

func rankOf(address cells) addressRank {
	label := address.get(colLabel)
	switch {
	case address.get(colWhole, colStreet, colBox, colCity) == "":
		return regionOnly
	case strings.HasPrefix(label, preferredMark):
		return preferred
	case strings.EqualFold(label, home):
		return atHome
	}
	return elsewhere
}

// label puts an address's cells together as the lines of a label.
func (l listReader) label(address cells) (lines []string) {
	add := func(line string) {
		line = whitespace.Collapse(line)
		if line != "" {
			lines = append(lines, line)
		}
	}
	addLines := func(col column) {
		for line := range strings.Lines(strings.Join(address[col], "\n")) {
			add(line)
		}
	}
	// An address book that has laid the address out knows its country's custom.
	isLaidOut := strings.Contains(strings.Join(address[colWhole], ""), "\n")
	hasParts := address.get(colStreet, colBox) != "" && address.get(colCity) != ""
	if address[colWhole] != nil && (isLaidOut || !hasParts) {
		addLines(colWhole)
		return lines
	}
	addLines(colStreet)
	addLines(colFlat)
	box := address.get(colBox)
	if box != "" && lettersOf(box) == "" {
		box = "PO Box " + box
	}
	add(box)
	town, state := address.get(colCity), address.get(colState)
	if town != "" && state != "" {
		town += ","
	}
	postcode := l.postcode(address)
	if slices.Contains(postcodeFirstCountries, lettersOf(address.get(colCountry))) {
		add(postcode + " " + town + " " + state)
	} else {
		add(town + " " + state + " " + postcode)
	}
	add(address.get(colCountry))
	return lines
}

// postcode puts back the zeros that a spreadsheet drops from the front of a number.
func (l listReader) postcode(address cells) string {
	code := address.get(colPostcode)
	m := numericPostcode.FindStringSubmatch(code)
	if m == nil {
		return code
	}
	figures, extension := m[1], m[2]
	if len(figures) < 5 && !l.wantsFiveFigures(address) {
		return code
	}
	code = strings.Repeat("0", 5-len(figures)) + figures
	if extension != "" {
		code += "-" + extension
	}
	return code
}

// wantsFiveFigures goes by the address's country, or else its state, or else the rest of the list.
func (l listReader) wantsFiveFigures(address cells) bool {
	if country := lettersOf(address.get(colCountry)); country != "" {
		return slices.Contains(unitedStates, country) || slices.Contains(fiveFigureCountries, country)
	}
	if state := lettersOf(address.get(colState)); state != "" {
		return slices.Contains(zeroStates, state)
	}
	return l.zipCodes
}
