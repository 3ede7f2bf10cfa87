package subscribers

import (
	"regexp"
	"slices"
	"strings"

	"jikai/engine/base/whitespace"
)

// These names of places are spelt as lettersOf gives them.
var (
	// zeroStates are the American states that have ZIP codes that start with a zero.
	zeroStates = strings.Fields("ct ma me nh nj ri vt pr vi ae ny " +
		"connecticut conn massachusetts mass maine newhampshire newjersey rhodeisland vermont puertorico")
	unitedStates = strings.Fields("us usa unitedstates unitedstatesofamerica")
	// fiveFigureCountries are the others whose postcodes always have five figures.
	fiveFigureCountries = strings.Fields("germany deutschland westgermany france italy italia spain españa finland")
	// postcodeFirstCountries write the postcode before the town.
	postcodeFirstCountries = slices.Concat(fiveFigureCountries,
		strings.Fields("austria belgium denmark netherlands holland norway poland portugal sweden switzerland"))
)

var (
	fiveFigures = regexp.MustCompile(`^\d{5}(-\d{4})?$`)
	// numericPostcode matches a postcode that a spreadsheet took for a number, such as 2134 or 2134.0,
	// and the four more figures that a ZIP code may have.
	numericPostcode = regexp.MustCompile(`^(\d{3,5})(?:-?(\d{4}))?(?:[.,]0+)?$`)
)

// address puts a row's cells together as the lines of a label.
func (l listReader) address(row sheetRow) (lines []string) {
	add := func(line string) {
		line = whitespace.Collapse(line)
		if line != "" {
			lines = append(lines, line)
		}
	}
	for line := range strings.Lines(strings.Join(row.cells[colStreet], "\n")) {
		add(line)
	}
	town, state := row.get(colCity), row.get(colState)
	if town != "" && state != "" {
		town += ","
	}
	postcode := l.postcode(row)
	if slices.Contains(postcodeFirstCountries, lettersOf(row.get(colCountry))) {
		add(postcode + " " + town + " " + state)
	} else {
		add(town + " " + state + " " + postcode)
	}
	add(row.get(colCountry))
	return lines
}

// postcode puts back the zeros that a spreadsheet drops from the front of a number.
func (l listReader) postcode(row sheetRow) string {
	code := row.get(colPostcode)
	m := numericPostcode.FindStringSubmatch(code)
	if m == nil {
		return code
	}
	figures, extension := m[1], m[2]
	if len(figures) < 5 && !l.wantsFiveFigures(row) {
		return code
	}
	code = strings.Repeat("0", 5-len(figures)) + figures
	if extension != "" {
		code += "-" + extension
	}
	return code
}

// wantsFiveFigures goes by the row's country, or else its state, or else the rest of the list.
func (l listReader) wantsFiveFigures(row sheetRow) bool {
	if country := lettersOf(row.get(colCountry)); country != "" {
		return slices.Contains(unitedStates, country) || slices.Contains(fiveFigureCountries, country)
	}
	if state := lettersOf(row.get(colState)); state != "" {
		return slices.Contains(zeroStates, state)
	}
	return l.zipCodes
}
