package subscribers

import (
	"regexp"
	"slices"
	"strconv"
	"strings"

	"jikai/build/gm/printout"
	"jikai/build/source"
	"jikai/engine/base/diag"
	"jikai/engine/base/money"
	"jikai/engine/postal/ledger"
	"jikai/engine/postal/person"
)

// A subscriber is one row of the list, read.
type subscriber struct {
	person.Person
	balance ledger.Amount
}

// A listReader turns rows into subscribers. Some habits show only in the list as a whole.
type listReader struct {
	terms        ledger.Terms
	log          *diag.Log
	surnameFirst bool // every name is written "Smith, John"
	zipCodes     bool // some postcode has five figures, so one with four has lost its zero
}

var (
	surnameFirst = regexp.MustCompile(`^([^,]+), ?([^,]+)$`)
	nameSuffix   = regexp.MustCompile(`(?i), ?(jr|sr|[ivx]+|esq|md|phd|inc|ltd)\.?$`)
	fiveFigures  = regexp.MustCompile(`^\d{5}(-\d{4})?$`)
	shortZip     = regexp.MustCompile(`^(\d{3,5})(?:-?(\d{4}))?(?:[.,]0+)?$`)
	scientific   = regexp.MustCompile(`(?i)^\d[.,]\d+e\+\d+$`)
)

func readSubscribers(rows []sheetRow, terms ledger.Terms, log *diag.Log) (subscribers []subscriber) {
	l := listReader{terms: terms, log: log,
		surnameFirst: !slices.ContainsFunc(rows, func(r sheetRow) bool {
			return !surnameFirst.MatchString(r.get(colName)) || nameSuffix.MatchString(r.get(colName))
		}),
		zipCodes: slices.ContainsFunc(rows, func(r sheetRow) bool { return fiveFigures.MatchString(r.get(colPostcode)) }),
	}
	fuller := slices.ContainsFunc(rows, func(r sheetRow) bool { return len(r.cells) > 2 })
	for _, row := range rows {
		s := subscriber{Person: person.Person{At: row.at, ID: person.ID(person.Fold(row.first(colKey))), Name: l.name(row),
			Address: l.address(row), Email: row.first(colEmail), Phone: row.first(colPhone), Code: row.first(colCode)}}
		switch name := lettersOf(s.Name); {
		case s.Address == nil && (name == "total" || name == "totals"):
			continue
		case s.Name == "":
			log.Errorf(row.at, "this row has no name")
		case fuller && len(row.cells) == 1:
			log.Warnf(row.at, "%q has nothing beside it; if it is a note and not a name, take it out of %s", s.Name, source.PeopleFile)
		case scientific.MatchString(s.Phone):
			log.Warnf(row.at, "the spreadsheet has rounded %s's phone number to %s, so it is left out", s.Name, s.Phone)
			s.Phone = ""
		}
		s.Trade, s.Free, s.Standby = l.flag(row, colTrade), l.flag(row, colFree), l.standby(row)
		if status := row.get(colStatus); !s.takeStatus(status) && status != "" && !slices.Contains(ordinary, lettersOf(status)) {
			log.Warnf(row.at, `%q is neither "trade" nor "free", so %s is an ordinary subscriber`, status, s.Name)
		}
		l.balance(row, &s)
		subscribers = append(subscribers, s)
	}
	return subscribers
}

// ordinary are the statuses of someone who pays.
var ordinary = []string{"s", "sub", "subber", "subscriber", "subscription", "paid", "active", "player"}

func (s *subscriber) takeStatus(status string) bool {
	switch lettersOf(status) {
	case "t", "trade", "trades", "trader", "exchange":
		s.Trade = true
	case "f", "free", "comp", "complimentary":
		s.Free = true
	default:
		return false
	}
	return true
}

func (l listReader) name(row sheetRow) string {
	name := row.get(colName)
	switch {
	case row.get(colFirst) != "" && row.get(colLast) != "" || name == "":
		return strings.TrimSpace(row.get(colFirst) + " " + row.get(colLast))
	case !strings.Contains(name, row.get(colLast)): // "Name" and "Surname"
		return name + " " + row.get(colLast)
	case l.surnameFirst:
		return surnameFirst.ReplaceAllString(name, "$2 $1")
	}
	return name
}

// Where postcodes have five figures and may start with a zero, and where they go before the town.
var (
	zeroStates = strings.Fields("ct ma me nh nj ri vt pr vi ae ny " +
		"connecticut conn massachusetts mass maine newhampshire newjersey rhodeisland vermont puertorico")
	unitedStates  = strings.Fields("us usa unitedstates unitedstatesofamerica")
	fiveCountries = strings.Fields("germany deutschland westgermany france italy italia spain españa finland")
	codeFirst     = slices.Concat(fiveCountries, strings.Fields("austria belgium denmark netherlands holland norway poland portugal sweden switzerland"))
)

func (l listReader) address(row sheetRow) (lines []string) {
	add := func(line string) {
		if line = printout.OneLine(line); line != "" {
			lines = append(lines, line)
		}
	}
	for line := range strings.Lines(strings.Join(row.cells[colStreet], "\n")) {
		add(line)
	}
	town, state, postcode := row.get(colCity), row.get(colState), l.postcode(row)
	if town != "" && state != "" {
		town += ","
	}
	if slices.Contains(codeFirst, lettersOf(row.get(colCountry))) {
		add(postcode + " " + town + " " + state)
	} else {
		add(town + " " + state + " " + postcode)
	}
	add(row.get(colCountry))
	return lines
}

// postcode puts back the zeros that a spreadsheet drops from a number.
func (l listReader) postcode(row sheetRow) string {
	code, state, country := row.get(colPostcode), lettersOf(row.get(colState)), lettersOf(row.get(colCountry))
	m := shortZip.FindStringSubmatch(code)
	if m == nil {
		return code
	}
	five := slices.Contains(unitedStates, country) || slices.Contains(fiveCountries, country) ||
		country == "" && (slices.Contains(zeroStates, state) || state == "" && l.zipCodes)
	switch padded := strings.Repeat("0", 5-len(m[1])) + m[1]; {
	case !five && len(m[1]) < 5:
		return code
	case m[2] != "":
		return padded + "-" + m[2]
	default:
		return padded
	}
}

func (l listReader) flag(row sheetRow, col column) bool {
	switch cell := strings.ToLower(row.get(col)); cell {
	case "y", "yes", "true", "t", "x", "1", "✓", "✔", string(col):
		return true
	case "", "n", "no", "false", "f", "0", "-":
		return false
	default:
		l.log.Errorf(row.at, "under %s, write yes or no, not %q", col, cell)
		return false
	}
}

func (l listReader) standby(row sheetRow) (lists []person.StandbyList) {
	for _, mark := range strings.FieldsFunc(strings.ToLower(row.get(colStandby)), func(r rune) bool { return strings.ContainsRune(" &+,;/", r) }) {
		switch mark {
		case "r", "regular", "y", "yes", "true", "x", "1":
			lists = append(lists, person.Regular)
		case "v", "variant", "variants":
			lists = append(lists, person.Variant)
		case "rv", "both":
			lists = append(lists, person.Regular, person.Variant)
		case "and", "n", "no", "false", "0", "-":
		default:
			l.log.Errorf(row.at, "under standby, write R, V or R&V, not %q", row.get(colStandby))
		}
	}
	return slices.Compact(slices.Sorted(slices.Values(lists)))
}

// balance reads what a person has left, in the zine's own unit.
func (l listReader) balance(row sheetRow, s *subscriber) {
	sum, issues := row.first(colBalance), row.first(colIssues)
	if len(row.cells[colBalance]) > 1 {
		l.log.Errorf(row.at, "two columns could be this person's balance; rename the one that is not")
	}
	if issues == "" && l.terms.Unit == ledger.Issues {
		sum, issues = "", sum
	}
	switch {
	case s.takeStatus(sum) || s.takeStatus(issues), strings.Trim(sum+issues, "$-– ") == "":
	case sum != "" && l.terms.Unit == ledger.Money:
		cents, err := money.Parse(sum)
		if s.balance = ledger.Amount(cents); err != nil {
			l.log.Errorf(row.at, "%v", err)
		}
	default:
		n, err := strconv.ParseUint(issues, 10, 16)
		if s.balance = ledger.Amount(n); err != nil {
			l.log.Errorf(row.at, "%q is not a number of issues", issues)
		}
		if l.terms.Unit == ledger.Money {
			s.balance *= ledger.Amount(l.terms.Price)
		}
	}
}
