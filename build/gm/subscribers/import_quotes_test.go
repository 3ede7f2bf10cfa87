package subscribers

import (
	"encoding/csv"
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"jikai/engine/base/diag"
)

func TestQuotesInATypedList(t *testing.T) {
	for _, c := range []struct{ rows, want, warning string }{
		{`"Red" Reed,1 Elm,1`, `"Red" Reed|1 Elm|100`, ""},
		{`Al "Red" Reed,12" Pipe Rd,1`, `Al "Red" Reed|12" Pipe Rd|100`, ""},
		{`"Al "Red" Reed, Jr.",1 Elm,1`, `Al "Red" Reed, Jr.|1 Elm|100`, ""},
		{`"Al \"Red\" Reed",1 Elm,1`, `Al "Red" Reed|1 Elm|100`, ""},
		{`"""Red"" Reed","1 Elm, Ely" ,1`, `"Red" Reed|1 Elm, Ely|100`, ""},
		{`“Al Reed”,“1 Elm, Ely”,1`, `Al Reed|1 Elm, Ely|100`, ""},
		{`“Red” Reed,1 Elm,1`, `“Red” Reed|1 Elm|100`, ""},
		{"Al,\"1 Elm, Apt 2\nEly, NV\",1", `Al|1 Elm, Apt 2/Ely, NV|100`, ""},
		{"Al,\"1 Elm,\nEly, Cambs\",1", `Al|1 Elm,/Ely, Cambs|100`, ""},
		{"Al,\"1 Elm,\nEly,\",1", `Al|1 Elm,/Ely,|100`, ""},
		{"\"Al\nReed\",1 Elm,1", `Al Reed|1 Elm|100`, ""},
		{`"Red Reed,"1 Elm, Ely",1`, `"Red Reed|1 Elm, Ely|100`, ":2: warning: the quote in `\"Red Reed` has no partner"},
		{`"Red Reed,Lot 6",1`, `"Red Reed|Lot 6"|100`, ":2: warning: the quote"},
		{"Al,\"1 Elm,1\nBo,2 Oak,2\nCy,Lot 6\",3", "Al|\"1 Elm|100\nBo|2 Oak|200\nCy|Lot 6\"|300", ":2: warning: the quote"},
		{"Al,1 Elm,1\nBo,\",2\nCy,\",3", "Al|1 Elm|100\nBo|\"|200\nCy|\"|300", ":4: warning: the quote"},
		{"Al,\"\"\"The Elms\"\",1\nMill Lane,Ely\",1", `Al|"The Elms",1/Mill Lane,Ely|100`, ":2: warning: the quotes here make one cell of several lines"},
		// Rows that are short leave no way to be sure.
		{"Al,\"1 Elm\nBo,Lot 6\",3", "Al|1 Elm/Bo,Lot 6|300", ":2: warning: the quotes here make one cell of several lines"},
	} {
		log := new(diag.Log)
		got := listOf([]byte("Name,Address,Balance\n"+c.rows+"\nZed,\"9 Ash, Ely\",9\n"), log)
		if want := c.want + "\nZed|9 Ash, Ely|900"; got != want {
			t.Errorf("%s: got\n%s\nwant\n%s", c.rows, got, want)
		}
		expectMessage(t, c.rows, log, c.warning)
	}
}

// expectMessage holds that there is a message with some words, or with no words that there is none.
func expectMessage(t *testing.T, of string, log *diag.Log, want string) {
	t.Helper()
	if got := log.Messages(); !strings.Contains(fmt.Sprint(got), want) || (want == "" && got != nil) {
		t.Errorf("%.200q: got %v, want %q", of, got, want)
	}
}

// A randomList has a number in each row's name, address and balance, by which the row can be known.
type randomList struct {
	*rand.Rand
	separator string
	headings  []string
}

func newRandomList(seed uint64) randomList {
	l := randomList{Rand: rand.New(rand.NewPCG(seed, 20))}
	l.separator = l.oneOf(",", ";", "\t", "|")
	l.headings = []string{"Name", "Address", "Balance", "Notes", "Town"}[:3+l.IntN(3)]
	l.Shuffle(len(l.headings), func(i, j int) { l.headings[i], l.headings[j] = l.headings[j], l.headings[i] })
	return l
}

func (l randomList) oneOf(texts ...string) string { return texts[l.IntN(len(texts))] }

// row fills each cell but the balance from a pattern, in which # stands for the heading and the row's number.
func (l randomList) row(n int, pattern func(heading string) string) (cells []string) {
	for _, heading := range l.headings {
		if heading == "Balance" {
			cells = append(cells, fmt.Sprint(n))
		} else {
			cells = append(cells, strings.Replace(pattern(heading), "#", fmt.Sprint("the", heading, n), 1))
		}
	}
	return cells
}

const randomRows = 6

// check holds that each row has come through with its own cells, each under its own heading.
func (l randomList) check(t *testing.T, text string, log *diag.Log) []sheetRow {
	t.Helper()
	rows := readList(List{Name: "list.csv", Data: []byte(text)}, log)
	if len(rows) != randomRows || log.Failed() {
		t.Fatalf("%d rows, and %v, of\n%s", len(rows), log.Messages(), text)
	}
	for n, row := range rows {
		hasName := strings.Contains(row.get(colName), fmt.Sprint("Name", n))
		hasAddress := strings.Contains(row.addresses[0].get(colStreet), fmt.Sprint("Address", n))
		if !hasName || !hasAddress || row.get(colBalance) != fmt.Sprint(n) {
			t.Fatalf("row %d is %v, of\n%s", n, row, text)
		}
	}
	return rows
}

func TestNoQuoteLosesOrShiftsARow(t *testing.T) {
	for seed := range uint64(1000) {
		l := newRandomList(seed)
		typed := func(heading string) string {
			if heading == "Notes" && l.IntN(3) == 0 {
				return `"` // ditto
			}
			return l.oneOf("#", "#", "#", `"#`, `#"`, `"Red" #`, `# "Red"`, `6" #`, `""#`, `#""`, `"#"`, `'#`, `“#`, `#”`, `“Red” #`,
				`"# "Red" Jr"`, `"#`+l.separator+` Jr"`, `“#`+l.separator+` Jr”`)
		}
		lines := []string{l.oneOf("", `"The List`), strings.Join(l.headings, l.separator)}
		for n := range randomRows {
			lines = append(lines, strings.Join(l.row(n, typed), l.separator))
		}
		l.check(t, strings.Join(lines, "\n"), new(diag.Log))
	}
}

func TestRealCellsOfSeveralLinesAmongStrayQuotes(t *testing.T) {
	for seed := range uint64(1000) {
		l := newRandomList(seed)
		typed := func(heading string) string {
			if heading == "Address" && l.IntN(2) == 0 {
				return l.oneOf("\"#\nEly\"", "\"#"+l.separator+" Apt 2\nEly"+l.separator+" NV\"", "\"#\n\"\"The Elms\"\"\n\nEly\"")
			}
			return l.oneOf("#", "#", "#", "#", `"#`, `#"`, `"Red" #`, `6" #`)
		}
		lines := []string{strings.Join(l.headings, l.separator)}
		for n := range randomRows {
			lines = append(lines, strings.Join(l.row(n, typed), l.separator))
		}
		l.check(t, strings.Join(lines, "\n"), new(diag.Log))
	}
}

func TestWhatAProgramWroteIsReadExactly(t *testing.T) {
	for seed := range uint64(1000) {
		l := newRandomList(seed)
		written := func(string) string {
			pattern := "#"
			for range l.IntN(4) {
				piece := l.oneOf(`"`, `""`, "“", "”", `\`, "'", "x y", l.separator+" x", "x\nx", l.separator+"\nx")
				pattern = l.oneOf(pattern+piece, piece+pattern)
			}
			return "x" + pattern
		}
		records := [][]string{l.headings}
		for n := range randomRows {
			records = append(records, l.row(n, written))
		}
		var text strings.Builder
		w := csv.NewWriter(&text)
		w.Comma = rune(l.separator[0])
		if err := w.WriteAll(records); err != nil {
			t.Fatal(err)
		}
		for n, row := range l.check(t, text.String(), new(diag.Log)) {
			if want := records[n+1][slices.Index(l.headings, "Name")]; row.cells[colName][0] != want {
				t.Fatalf("got %q, want %q", row.cells[colName][0], want)
			}
		}
	}
}

func TestQuotesInANarrowList(t *testing.T) {
	for list, want := range map[string]string{
		"Name\n\"Al\nBo 6\"":               "\"Al||0\nBo 6\"||0",
		"Name,Address\nAl,\"\nBo,\"":       "Al|\"|0\nBo|\"|0",
		"Name,Balance\n\"Al,1\nBo 6\",2":   "\"Al||100\nBo 6\"||200",
		"Name,Address\nAl,\"Elm\nEly,NV\"": "Al|Elm/Ely,NV|0",
	} {
		log := new(diag.Log)
		if got := listOf([]byte(list), log); got != want {
			t.Errorf("%q: got %q, want %q", list, got, want)
		}
		expectMessage(t, list, log, ":2: warning: the quote")
	}
}
