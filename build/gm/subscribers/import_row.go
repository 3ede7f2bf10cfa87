package subscribers

import (
	"cmp"
	"slices"
	"strings"
	"unicode/utf8"

	"jikai/build/source"
	"jikai/engine/base/diag"
	"jikai/engine/base/lazy"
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
	decimalComma bool // some balance is written 2,70, so 2,695 may not be thousands
	detailed     bool // some row has several cells, so a row with one may be a note
}

var (
	surnameFirst = lazy.Compile(`^([^,]+), ?([^,]+)$`)
	nameSuffix   = lazy.Compile(`(?i), ?(jr|sr|[ivx]+|esq|md|phd|inc|ltd)\.?$`)
	scientific   = lazy.Compile(`(?i)^\d[.,]\d+e\+\d+$`) // a long number, as a spreadsheet rounds it
)

func newListReader(rows []sheetRow, terms ledger.Terms, log *diag.Log) listReader {
	l := listReader{terms: terms, log: log, surnameFirst: true}
	for _, row := range rows {
		name := row.get(colName)
		isSurnameFirst := surnameFirst.MatchString(name) && !nameSuffix.MatchString(name)
		if !isSurnameFirst && name != "" && !isTotalLabel(name) {
			l.surnameFirst = false
		}
		for _, address := range row.addresses {
			l.zipCodes = l.zipCodes || fiveFigures.MatchString(address.get(colPostcode))
		}
		l.decimalComma = l.decimalComma || commaAndCents.MatchString(row.first(colBalance))
		l.detailed = l.detailed || row.size() > 2
	}
	return l
}

func readSubscribers(rows []sheetRow, terms ledger.Terms, log *diag.Log) (subscribers []subscriber) {
	l := newListReader(rows, terms, log)
	var sums runningSums
	for _, row := range rows {
		if l.isTotal(row, &sums) {
			continue
		}
		s := subscriber{Person: l.person(row)}
		if s.Name == "" {
			l.reportNameless(row)
			continue
		}
		l.checkPerson(row, &s.Person)
		l.status(row, &s)
		l.balance(row, &s)
		sums.add(s.balance)
		subscribers = append(subscribers, s)
	}
	warnOfSecondPhones(rows, log)
	return subscribers
}

func (l listReader) person(row sheetRow) person.Person {
	name := l.name(row)
	return person.Person{
		At:      row.at,
		ID:      person.ID(person.Fold(row.first(colKey))),
		Name:    name,
		Address: l.address(row, name),
		Emails:  l.emails(row, name),
		Phone:   cmp.Or(row.first(colPhone), row.first(colWorkPhone)),
		Code:    row.first(colCode),
	}
}

// reportNameless lets pass a bare e-mail address or phone number, of which any address book has some.
func (l listReader) reportNameless(row sheetRow) {
	contact := row.get(colEmail, colPhone, colWorkPhone)
	if contact == "" || row.addresses != nil || row.get(colBalance, colIssues) != "" {
		l.log.Errorf(row.at, "this row has no name")
		return
	}
	l.log.Warnf(row.at, "%s has no name, so it is left out", contact)
}

func (l listReader) checkPerson(row sheetRow, p *person.Person) {
	switch {
	case utf8.RuneCountInString(p.Name) > source.MaxName:
		l.log.Errorf(row.at, "this name is longer than the limit of %d characters", source.MaxName)
	case l.detailed && row.size() == 1 && row.mayBeNote:
		l.log.Warnf(row.at, "%q has nothing beside it; if it is a note and not a name, take it out of %s", p.Name, source.PeopleFile)
	case scientific.MatchString(p.Phone):
		l.log.Warnf(row.at, "the spreadsheet has rounded %s's phone number to %s, so it is left out", p.Name, p.Phone)
		p.Phone = ""
	}
	warnIfGarbled(p, l.log)
}

// status reads whether someone pays, has a free copy or trades their own zine for this one, and whether they are a standby.
func (l listReader) status(row sheetRow, s *subscriber) {
	s.Trade = l.flag(row, colTrade)
	s.Free = l.flag(row, colFree)
	s.Standby = l.standby(row)
	s.Rate = l.rate(row)
	status := row.get(colStatus)
	if status == "" || slices.Contains(payingStatuses, lettersOf(status)) {
		return
	}
	if known := s.takeStatus(status); !known {
		l.log.Warnf(row.at, `%q is neither "trade" nor "free", so %s is an ordinary subscriber`, status, s.Name)
	}
}

// rate reads which of the zine's rates someone pays. A zine with none has no use for the column.
func (l listReader) rate(row sheetRow) person.Rate {
	rate := person.RateNamed(row.get(colRate))
	if _, known := l.terms.Rates[rate]; known || rate == "" {
		return rate
	}
	fault := source.UnknownRate(row.at, rate, l.terms.Rates)
	if len(l.terms.Rates) == 0 {
		fault.Severity = diag.Warning
		fault.Text += ", so this reader pays the usual price"
	}
	l.log.Add(fault)
	return ""
}

var payingStatuses = []string{"s", "sub", "subber", "subscriber", "subscription", "paid", "active", "player"}

// takeStatus marks a subscriber as a trade or as free if a cell says so, and reports whether it did.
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

// name gives a full name with the first name first, however the columns divide it.
func (l listReader) name(row sheetRow) string {
	name := row.get(colName)
	first, last := row.get(colFirst), row.get(colLast)
	hasBothParts := first != "" && last != ""
	switch {
	case hasBothParts || name == "":
		return row.get(colFirst, colLast, colSuffix)
	case !strings.Contains(name, last): // the columns are "Name" and "Surname"
		name += " " + last
	case l.surnameFirst:
		name = surnameFirst.ReplaceAllString(name, "$2 $1")
	}
	if suffix := row.get(colSuffix); !strings.HasSuffix(name, suffix) {
		name += " " + suffix
	}
	return name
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
	isSeparator := func(r rune) bool { return strings.ContainsRune(" &+,;/", r) }
	for _, mark := range strings.FieldsFunc(strings.ToLower(row.get(colStandby)), isSeparator) {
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
