package conf_test

import (
	"fmt"
	"strings"
	"testing"

	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/charmap"
	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/unicode/norm"

	"jikai/engine/base/conf"
	"jikai/engine/base/diag"
)

const clean = `title = "Café “Noir”"
date = 1983-06-18
price = "0.30"

[[orders]]
power = "France"
text = """
A Par-Bur
F Bre-Mid
"""

[[orders]]
power = "Italy"
votes = { ef = "yes" }
`

// read asks for everything in clean, and describes what it got and every message.
func read(data string) string {
	var log diag.Log
	root := conf.Parse("a.toml", []byte(data), &log)
	out := fmt.Sprintln(root.Need("title").String(), root.Get("date").Day(), root.Get("price").Money())
	for _, set := range root.Get("orders").Tables() {
		text := set.Get("text").Text()
		out += fmt.Sprintf("%v %s %q %v", set.At(), set.Need("power").String(), text.Value, text.LineAt(1))
		for _, vote := range set.Get("votes").Table().Entries() {
			out += fmt.Sprint(" ", vote.Key.Value, vote.At(), vote.Bool())
		}
		out += "\n"
	}
	root.Done()
	for _, m := range log.Messages() {
		out += m.String() + "\n"
	}
	return out
}

func TestValuesKnowTheirLines(t *testing.T) {
	want := `Café “Noir” 1983-06-18 0.30
a.toml:5 France "A Par-Bur\nF Bre-Mid\n" a.toml:9
a.toml:12 Italy "" a.toml:12 efa.toml:14 true
`
	if got := read(clean); got != want {
		t.Errorf("got\n%swant\n%s", got, want)
	}
}

func TestFilesAsPeopleSaveThem(t *testing.T) {
	in := func(e encoding.Encoding) string {
		text, err := e.NewEncoder().String(clean)
		if err != nil {
			t.Fatal(err)
		}
		return text
	}
	with := func(pairs ...string) string { return strings.NewReplacer(pairs...).Replace(clean) }
	for name, data := range map[string]string{
		"mark":            "\ufeff" + clean,
		"UTF-16":          in(unicode.UTF16(unicode.LittleEndian, unicode.UseBOM)),
		"unmarked UTF-16": in(unicode.UTF16(unicode.BigEndian, unicode.IgnoreBOM)),
		"Windows-1252":    in(charmap.Windows1252),
		"CRLF":            with("\n", "\r\n"),
		"CR":              with("\n", "\r"),
		"decomposed":      norm.NFD.String(clean),
		"no-break spaces": with(" ", "\u00a0"),
		"letter case":     strings.Replace(with("title", "TITLE", "power", "Power"), "orders", "Orders", 1),
		"curly quotes":    with(`= """`, `= “””`, `"""`, `”””`, `= "`, `= “`, `"`, `”`),
		"curly singles":   with(`"France"`, `‘France’`, `"Italy"`, `"Italy”`),
		"quoted date":     with("1983-06-18", `"18 June 1983"`),
		"bare spellings":  with("1983-06-18", "June 18, 1983", `"0.30"`, "$.30", `"yes"`, "Yes"),
		"float price":     with(`"0.30"`, "0.3"),
		"date with time":  with("1983-06-18", "1983-06-18T10:30:00"),
	} {
		if got, want := read(data), read(clean); got != want {
			t.Errorf("%s: got\n%swant\n%s", name, got, want)
		}
	}
}

func TestFaultsNameTheirLineAndCause(t *testing.T) {
	for _, c := range []struct{ old, new, want string }{
		{"title", "titel", `a.toml:1: unknown key "titel"; did you mean "title"?`},
		{`power = "France"`, "", `a.toml:5: "power" is missing`},
		{"votes", "vots", `a.toml:14: unknown key "vots"; did you mean "votes"?`},
		{"1983-06-18", "8/9/83", `a.toml:2: date: "8/9/83" is ambiguous`},
		{"1983-06-18", "1983-02-30", `a.toml:2: date: "1983-02-30" is not a date`},
		{`"0.30"`, "0.305", `a.toml:3: price: "0.305" is not an amount`},
		{`"0.30"`, "[1]", "a.toml:3: price must be an amount of money, not a list"},
		{`"0.30"`, "", "a.toml:3: price has no value"},
		{`"Italy"`, "Italy", "a.toml:13: the value of power needs quotation marks"},
		{`"Italy"`, `"Italy`, "a.toml:13: the quotation mark on this line is not closed"},
		{"\"\"\"\n\n", "\n\n", `a.toml:7: the text that starts here has no closing """`},
		{`"Italy"`, `"C:\Users"`, "a.toml:13: a backslash between double quotes"},
		{`"Italy"`, "\"Italy\"\nPOWER = 1", `a.toml:14: "POWER" is given twice`},
		{`"Italy"`, "\"Italy\"\npower = 1", `a.toml:14: "power" is given twice: line 13`},
		{`"Italy"`, "\"Italy\"\nA Ven H", `a.toml:14: this line needs the form key = value`},
		{`"Italy"`, `["a" "b"]`, `a.toml:13: this list lacks a comma`},
		{`"Italy"`, strings.Repeat("[", 100000), "a.toml:13: lists and tables are nested deeper"},
		{"votes", strings.Repeat("a.", 100000), "a.toml:14: lists and tables are nested deeper"},
		{`"Italy"`, "[" + strings.Repeat("1,", conf.MaxValues) + "]", "a.toml:13: the file has more keys and values than the limit"},
		{"votes", strings.Repeat("v", conf.MaxKeyName), "a.toml:14: this key, with the tables that it is in, is longer than the limit"},
		{"Italy", "It\x00aly", "a.toml:13: this is not a plain text file"},
		{"Italy", "It\xe1ly", "a.toml:13: the file is UTF-8 but this line is in another encoding"},
		{"Italy", strings.Repeat("x", conf.MaxFileSize), "a.toml:1: the file is larger than the limit"},
	} {
		if got := read(strings.Replace(clean, c.old, c.new, 1)); !strings.Contains(got, c.want) {
			t.Errorf("%.40q: got\n%swant %s", c.new, got, c.want)
		}
	}
}

func TestASyntaxFaultIsNotFollowedByMissingKeys(t *testing.T) {
	if got := read("title = "); strings.Contains(got, "missing") {
		t.Error(got)
	}
}

func FuzzParse(f *testing.F) {
	f.Add(clean)
	f.Add("a.'b'.c = [{d = ‘e’}, 02134]\n[[x.y]]\n[x.y.z]\n“k” = '''\n'''''")
	f.Fuzz(func(t *testing.T, data string) {
		if first := read(data); first != read(data) {
			t.Errorf("two readings differ:\n%s", first)
		}
	})
}
