package subscribers

import (
	"fmt"
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/charmap"
	"golang.org/x/text/encoding/unicode"

	"jikai/build/gm/textfile"
	"jikai/build/source"
	"jikai/engine/base/conf"
	"jikai/engine/base/date"
	"jikai/engine/base/diag"
	"jikai/engine/postal/ledger"
	"jikai/engine/postal/person"
)

// savedAs are the ways in which editors and spreadsheets save text.
var savedAs = map[string]encoding.Encoding{
	"UTF-8": encoding.Nop, "BOM": unicode.UTF8BOM, "1252": charmap.Windows1252,
	"UTF-16LE": unicode.UTF16(unicode.LittleEndian, unicode.UseBOM), "UTF-16BE": unicode.UTF16(unicode.BigEndian, unicode.UseBOM),
}

func encoded(t *testing.T, e encoding.Encoding, text, newline string) []byte {
	data, err := e.NewEncoder().Bytes([]byte(strings.ReplaceAll(text, "\n", newline)))
	if err != nil {
		t.Fatal(err)
	}
	return data
}

func zineWithPeople(t *testing.T, people []byte) *source.Zine {
	dir := t.TempDir()
	for _, err := range []error{
		os.Mkdir(filepath.Join(dir, source.ContentDir), 0o755),
		os.WriteFile(filepath.Join(dir, source.ZineFile), []byte(`title = "T"`), 0o644),
		os.WriteFile(filepath.Join(dir, source.PeopleFile), people, 0o644),
	} {
		if err != nil {
			t.Fatal(err)
		}
	}
	folder, err := source.Open(dir)
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { folder.Close() })
	log := new(diag.Log)
	zine := LoadPeople(folder, log)
	if log.Failed() {
		t.Fatal(log.Messages())
	}
	return zine
}

// typedPeople is people.toml before and after new codes. What is «marked» is added, and what is ‹marked› goes.
const typedPeople = `# Zoë's list
inline = {« code = "NEW",» name = "In Line" }
both = {« former_codes = [{ code = "OLD0", until = 1983-07-01 }],» name = "Both", code = ‹"OLD0"›«"NEW"» }
dotted.name = "Dot Ted"
«dotted.code = "NEW"
»
[plain]   # paid up
  Name   = "Zoë Plain"  # no code = yet
«  code = "NEW"
»  address = """
code = "not a key"
"""

[quoted]
name = "Single Quote"
CODE=‹'old1'›«"NEW"» # since 1982
«former_codes = [{ code = "old1", until = 1983-07-01 }]
»
[blank]
name = "Blank"
code = ‹""›«"NEW"»

[listed]
name = "Listed"
former_codes = [
  { code = "A]", until = 1982-01-01 }«, { code = "OLD2", until = 1983-07-01 }», # lost ]
]
code = ‹“OLD2”›«"NEW"»

[tables]
name = "Tables"
code = ‹12345›«"NEW"»
[[tables.former_codes]]
code = "B"
until = 1982-01-01
«[[tables.former_codes]]
code = "12345"
until = 1983-07-01
»
[last]
name = "No Line End"«
code = "NEW"
»`

func TestCodesLeaveTheRestOfTheFileAsTyped(t *testing.T) {
	before := regexp.MustCompile(`(?s)«.*?»|[‹›]`).ReplaceAllString(typedPeople, "")
	after := regexp.MustCompile(`‹.*?›|[«»]`).ReplaceAllString(typedPeople, "")
	for name, e := range savedAs {
		for _, newline := range []string{"\n", "\r\n", "\r"} {
			zine := zineWithPeople(t, encoded(t, e, before, newline))
			made, err := Codes(zine, zine.People.People(), date.Of(1983, 7, 1))
			if err != nil {
				t.Fatalf("%s, %q: %v", name, newline, err)
			}
			want, seen := after, map[string]bool{}
			for _, m := range made {
				if !regexp.MustCompile(`^[B-Z]{8}$`).MatchString(m.Code) || seen[m.Code] {
					t.Errorf("code %q", m.Code)
				}
				want, seen[m.Code] = strings.Replace(want, `"NEW"`, `"`+m.Code+`"`, 1), true
			}
			if got, _ := os.ReadFile(zine.Folder.Path(source.PeopleFile)); string(got) != string(encoded(t, e, want, newline)) {
				t.Errorf("%s, %q: got\n%s\nwant\n%s", name, newline, got, want)
			}
		}
	}
}

func listOf(data []byte, log *diag.Log) string {
	var lines []string
	for _, s := range readSubscribers(readList(List{Name: "list.csv", Data: data}, log), ledger.Terms{Unit: ledger.Money, Price: 30}, log) {
		line := fmt.Sprintf("%s|%s|%d", s.Name, strings.Join(s.Address, "/"), s.balance)
		if s.Trade {
			line += "|trade"
		}
		if s.Standby != nil {
			line += fmt.Sprint("|", s.Standby)
		}
		lines = append(lines, line)
	}
	return strings.Join(lines, "\n")
}

func TestAListReadsTheSameHoweverItWasSaved(t *testing.T) {
	const want = "Zoë Quill|1 Elm St/Boston, MA 02134|270\nAl Reed|2 Oak St/Apt 3/Tucson, AZ 85719|0|trade"
	for _, list := range []string{
		"Name,Address,City,State,Zip,Balance\nZoë Quill,1 Elm St,Boston,MA,2134,$2.70\nAl Reed,\"2 Oak St\nApt 3\",Tucson,AZ,85719,TRADE\n,,,,,\n",
		"sep=;\nFirst name;SURNAME;Address 1;Address 2;Town;St.;Postal Code;Credit ($);Trade?\nZoë;Quill;1 Elm St;;Boston;MA;2134,0;2,7;no\nAl;Reed;2 Oak St;Apt 3;Tucson;AZ;85719;;x\n",
		"Subscribers, 1983\n\nSubscriber\tStreet\tApt\tCity\tState\tZIP code\tIssues left\tType\n\"Quill, Zoë\"\t1 Elm St\t\tBoston\tMA\t=\"02134\"\t9\tsub\nReed, Al\t2 Oak St\tApt 3\tTucson\tAZ\t85719\t\tT\n",
		"full_name, mailing address, bal, trade\nZoë Quill, \"1 Elm St\nBoston, MA 02134\", 2.70\nAl Reed, \"2 Oak St\nApt 3\nTucson, AZ 85719\", $ -, TRUE\nTotal,,2.70",
	} {
		for name, e := range savedAs {
			log := new(diag.Log)
			if got := listOf(encoded(t, e, list, "\r\n"), log); got != want || len(log.Messages()) > 0 {
				t.Errorf("%s, %.30q: got\n%s\n%v", name, list, got, log.Messages())
			}
		}
	}
}

func TestOnlyAPostcodeThatLostItsZerosGetsThemBack(t *testing.T) {
	for row, want := range map[string]string{
		"Boston,MA,21341234,": "Boston, MA 02134-1234", "San Juan,PR,901,": "San Juan, PR 00901", "Tucson,AZ,857191234,": "Tucson, AZ 85719-1234",
		"Perth,WA,6000,Australia": "Perth, WA 6000/Australia", "Sydney,NSW,2000,": "Sydney, NSW 2000",
		"Dresden,,1067,Germany": "01067 Dresden/Germany", "Wien,,1010,Austria": "1010 Wien/Austria",
	} {
		if got := listOf([]byte("Name,City,State,Zip,Country\nA,"+row), new(diag.Log)); got != "A|"+want+"|0" {
			t.Errorf("%s: got %s", row, got)
		}
	}
}

func TestAFaultInAListNamesItsLine(t *testing.T) {
	for list, want := range map[string]string{
		"Name,Balance\nA,1\nB,lots\n":                      `list.csv:3: "lots" is not an amount`,
		"Name,Balance\nA,-1.00\n":                          `list.csv:2: "-1.00" is negative`,
		"Name,Address\n\n,1 Elm St\n":                      "list.csv:3: this row has no name",
		"Name,Address\nA,1 Elm St, Boston":                 "list.csv:2: this row has more cells",
		"Name,Standby\nA,perhaps\n":                        "list.csv:2: under standby",
		"Name,City,Zip\nA,B,1\nAs of June\n":               `list.csv:3: warning: "As of June" has nothing beside it`,
		"Name,Shoe size\nA,9\n":                            `list.csv:1: warning: the column "Shoe size"`,
		"Name,Phone\nA,5.55E+09\n":                         "list.csv:2: warning: the spreadsheet has rounded",
		"Al Reed,2 Oak St\n":                               "list.csv:1: no column is headed Name",
		"PK\x03\x04":                                       "damaged or cut short",
		"Name,Address\nA,\"B\nC\nD\nE\nF\nG\nH\nI\nJ\nK\"": "list.csv:2: a cell here runs on",
	} {
		log := new(diag.Log)
		listOf([]byte(list), log)
		if !strings.Contains(fmt.Sprint(log.Messages()), want) {
			t.Errorf("%q: got %v, want %s", list, log.Messages(), want)
		}
	}
}

func TestImportKeepsTheFilesEncoding(t *testing.T) {
	for name, e := range savedAs {
		before := encoded(t, e, "[al-reed]\nname = \"Zoë\"", "\n")
		zine, log := zineWithPeople(t, before), new(diag.Log)
		list := "Name,Address,Standby\nZoë,,\nAl Reed,1 Elm,R&V\nAl Reed,2 Oak,\nAl Reed,2 Oak,\n\"Łukasz \"\"Q\\\"\"\",,\n"
		if done, err := Import(zine, List{Name: "list.csv", Data: []byte(list), Day: 1}, log); err != nil || done != (Imported{People: 3, Known: 2}) {
			t.Fatalf("%s: %+v, %v", name, done, err)
		}
		after, _ := os.ReadFile(zine.Folder.Path(source.PeopleFile))
		var got []string
		for _, p := range zineWithPeople(t, after).People.People() {
			got = append(got, fmt.Sprint(p.Name, p.Address, p.StandsBy(person.Variant)))
		}
		if want := `Zoë[] false; Al Reed[1 Elm] true; Al Reed[2 Oak] false; Łukasz "Q\"[] false`; strings.Join(got, "; ") != want || !strings.HasPrefix(string(after), string(before)) {
			t.Errorf("%s: got %s", name, got)
		}
	}
}

// FuzzImport holds that whatever is read from a list can be written as TOML and read back.
func FuzzImport(f *testing.F) {
	f.Add([]byte("Name,Address,Zip,Balance,Standby,Key\nA B,\"1 Elm\nTown\",2134,1.00,R&V,k\n"))
	f.Add([]byte("Last;First;Email\nQuill;Zo\xeb;z@example.org\n"))
	f.Add(workbook(f, "<row>"+inline("A")+number("2134", asZip)+"</row>", ""))
	for _, book := range addressBooks {
		f.Add([]byte(book.text))
	}
	f.Fuzz(func(t *testing.T, data []byte) {
		log, file, keys := new(diag.Log), textfile.New("people.toml"), newDirectory(person.OpenRoll())
		added := 0
		for _, s := range readSubscribers(readList(List{Name: "list.csv", Data: data}, log), ledger.Terms{Unit: ledger.Money}, log) {
			if keys.admit(&s, log) {
				file.AddBlock(personLines(file, s.Person))
				added++
			}
		}
		written, err := file.Bytes()
		if log.Failed() {
			return
		}
		if people := source.ReadPeople(conf.Parse("people.toml", written, log)); err != nil || log.Failed() || len(people) != added {
			t.Errorf("%s: %v, %v", written, err, log.Messages())
		}
	})
}
