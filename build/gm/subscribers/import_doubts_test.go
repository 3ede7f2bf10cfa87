package subscribers

import (
	"fmt"
	"strings"
	"testing"

	"jikai/engine/base/diag"
	"jikai/engine/postal/ledger"
	"jikai/engine/postal/person"
)

func TestBalancesAndTotals(t *testing.T) {
	for _, c := range []struct{ list, want, message string }{
		{"Name,Balance\nA,2.6999999999999997\nB,-4.44089209850063E-16\nC,$0.30000001192", "A||270\nB||0\nC||30", ""},
		{"Name;Balance\nA;2,7000000000000002", "A||270", ""},
		{"Name,Issues\nA,8.999999999999998\nB,2.0", "A||270\nB||60", ""},
		{"Name,Balance\nA,2.695", "A||0", `:2: "2.695" is ambiguous`},
		{"Name,Balance\nA,2.6949999999999998", "A||0", `:2: "2.6949999999999998" is not an amount`},
		{"Name,Balance\nA,-0.30000000000000071", "A||0", `:2: "-0.30" is negative`},
		{"Name;Balance\nA;2,695\nB;1,50", "A||269500\nB||150", `:2: "2,695" is ambiguous`},
		{"Name,Issues\nA,2.5", "A||0", `:2: "2.5" is not a number of issues`},

		{"Name,Balance\n\"Reed, Al\",1\nTOTAL:,1", "Al Reed||100", ""},
		{"Name,Balance\nA,1\nSubtotal,1\nB,2\nSub-total,2\nGrand total (2),3", "A||100\nB||200", ""},
		{"No,Name,City,Balance\n,A,Ely,1\n,,Total,1", "A|Ely|100", ""},
		{"No,Name,Balance\n,A,1\nTotal,,=SUM(C2)", "A||100", `the column "No"`},
		{"Name,Balance\nA,1\nB,2\n,3", "A||100\nB||200", ""},
		{"Name,Balance\nA,1\nB,2\n,4", "A||100\nB||200", ":4: this row has no name"},
		{"Name,Balance\nA,1\nTotal,4", "A||100", ":3: warning: this total is 4.00, but the balances above it come to 1.00"},
		{"Name,City,Balance\nSum,Ely,1\nTotal Diplomacy,,2", "Sum|Ely|100\nTotal Diplomacy||200", ""},
	} {
		log := new(diag.Log)
		if got := listOf([]byte(c.list), log); got != c.want {
			t.Errorf("%q: got %q, want %q", c.list, got, c.want)
		}
		expectMessage(t, c.list, log, c.message)
	}
}

// admitAll brings a list into a zine that has nobody.
func admitAll(list string, log *diag.Log) (people []person.Person) {
	known := newDirectory(person.OpenRoll())
	for _, s := range readSubscribers(readList(List{Name: "list", Data: []byte(list)}, log), ledger.Terms{Unit: ledger.Money}, log) {
		if known.admit(&s, log) {
			people = append(people, s.Person)
		}
	}
	return people
}

func TestDoubtfulPeopleAreWarnedOf(t *testing.T) {
	for _, c := range []struct {
		rows    string
		kept    int
		message string
	}{
		{"Al Reed|1 Elm St.\nal reed|1 elm st", 1, "list:3: warning: al reed is already listed, at list:2"},
		{"Al Reed|1 Elm St\nAl Reed|2 Oak St", 2, "list:3: warning: Al Reed may be entered twice: Al Reed, at list:2, has the same name"},
		{"Zoë J. Quill\nQuill, Zoe", 2, "has the same name"},
		{"Al Reed||al@example.org\nRed||AL@example.org", 2, "has the same e-mail address"},
		{"Bob Reed|1 Elm St\nRobert Reed|1 Elm St", 2, "has the same surname and address"},
		{"Анна Заика\nАнна Зайка", 2, ""},
		{"J. Reed|Ely|none\nK. Reed|Ely|none", 2, ""},

		{"A||a@example.org; b@example.org", 1, "list:2: warning: A has 2 e-mail addresses in one cell"},
		{"A||a@example.org <a@example.org>", 1, ""},
		{"A|1 Elm St or 22 Old Oak Road", 1, "list:2: warning: A's address looks like two"},
		{"A|Box 1, Ely, NV 89301 / Box 2, Rye, NY 10580", 1, "looks like two"},
		{"A|Flat 2 Rose Court, 12 St John's Road, Ely CB7 4AA", 1, ""},
	} {
		log := new(diag.Log)
		if got := admitAll("Name|Address|Email\n"+c.rows, log); len(got) != c.kept {
			t.Errorf("%q: got %v", c.rows, got)
		}
		expectMessage(t, c.rows, log, c.message)
	}
	got := contactsOf([]byte("Name,Email\nA,a@example.org or B <b@example.org>"), new(diag.Log))
	if want := "A||a@example.org b@example.org|"; got != want {
		t.Errorf("got %q, want %q", got, want)
	}
}

func TestGarbledText(t *testing.T) {
	for _, name := range []string{"ZoÃ«", "Oâ€™Neil", "Ð˜Ð²Ð°Ð½", "Zo√´", "\xcf\xe5\xf2\xf0\xee\xe2", "Jos\x8e", "M\x9fller", "M\x81ller", "Jos\x82", "Wa\xb3\xeasa", "Zo\ufffd", "????", "?ukasz", "Dvo?ák"} {
		log := new(diag.Log)
		admitAll("Name\nA\n"+name, log)
		expectMessage(t, name, log, "looks garbled by its encoding")
		expectMessage(t, name, log, "list:3: warning")
	}
	for _, name := range []string{"Zoë O’Neil", "JOÃO “ZÉ”", "Åsa Väänänen", "Þórðarson", "Šťastný", "Weiß’", "Иван", "Nguyễn", "Al (moved?)", "Žižek"} {
		if garbled.MatchString(name) {
			t.Errorf("%s is taken for garbled", name)
		}
	}
}

// longList has names that all give the same key, since they have no Latin letter.
func longList(rows int, sameName bool) string {
	var list strings.Builder
	list.WriteString("Name,Address,Balance\n")
	for n := range rows {
		name := strings.Map(func(figure rune) rune { return figure - '0' + 'а' }, fmt.Sprint(n))
		if sameName {
			name = "Петров"
		}
		fmt.Fprintf(&list, "Иван %s,%d Elm St,1.00\n", name, n)
	}
	return list.String()
}

func TestWorkGrowsInStepWithTheList(t *testing.T) {
	for _, sameName := range []bool{false, true} {
		allocations := func(rows int) float64 {
			list := longList(rows, sameName)
			return testing.AllocsPerRun(1, func() {
				if people := admitAll(list, new(diag.Log)); people[rows-1].ID != person.ID(fmt.Sprint("reader-", rows)) {
					t.Errorf("the last key is %s", people[rows-1].ID)
				}
			})
		}
		if few, many := allocations(100), allocations(1000); many > 12*few {
			t.Errorf("100 rows take %v allocations, and 1,000 take %v", few, many)
		}
	}
}
