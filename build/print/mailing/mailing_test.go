package mailing

import (
	"encoding/csv"
	"fmt"
	"slices"
	"strings"
	"testing"

	"jikai/build/document/doc"
	"jikai/build/graphics/font"
	"jikai/build/graphics/frame"
	"jikai/build/print/pdf"
	"jikai/build/print/pdf/pdftest"
	"jikai/build/print/typeset"
	"jikai/build/replay"
	"jikai/build/source"
	"jikai/engine/base/diag"
	"jikai/engine/postal/ledger"
	"jikai/engine/postal/person"
	"jikai/engine/postal/seats"
	"jikai/layouts"
)

// jobFor mails n readers, already in postcode order, each with a code and a balance of their own.
func jobFor(n int) Job {
	j := Job{Title: "Trial", Number: "No. 1", Publisher: "gm", Mail: replay.Mail{Mailing: ledger.Mailing{Unit: ledger.Money}},
		Settings: source.MailSettings{Sheet: source.StockSheets[0], FirstLabel: 1}}
	people := []*person.Person{{ID: "gm", Name: "The Publisher", Address: []string{"1 Press Row", "Sampleton, CA 95000"}}}
	for i := range n {
		p := &person.Person{ID: person.ID(fmt.Sprint(i)), Name: fmt.Sprintf("Reader R%03d", i), Code: fmt.Sprintf("CODE%03d", i),
			Address: []string{fmt.Sprintf("%d Lane L%03d", i+1, i), fmt.Sprintf("Sampleton, CA %d", 90000+i)}}
		people = append(people, p)
		j.Mail.Readers = append(j.Mail.Readers, ledger.Reader{Person: p, Basis: ledger.Sub, Balance: ledger.Amount(77000 + i)})
	}
	j.Roll = person.NewRoll(people)
	return j
}

// issueOf has pages that are full but for the last, whose text ends at a height.
func issueOf(pages int, lastDepth frame.Length) (issue []*frame.Frame) {
	for n := 1; n <= pages; n++ {
		y := 700 * frame.Pt
		if n == pages {
			y = lastDepth
		}
		issue = append(issue, &frame.Frame{Size: source.StockSheets[0].Page(), Shared: true, Items: []frame.Item{
			frame.Text{At: frame.Point{X: 72 * frame.Pt, Y: y}, Face: regular, Size: 10 * frame.Pt, Text: fmt.Sprintf("page%d", n)}}})
	}
	return issue
}

// A rect is in points.
type rect struct{ left, top, right, bottom float64 }

func inkOf(t frame.Text) rect {
	x, width := t.At.X, font.Width(t.Face, t.Size, t.Text)
	if t.Anchor == frame.End {
		x -= width
	}
	return rect{float64(x) / 1000, float64(t.At.Y-t.Size*9/10) / 1000, float64(x+width) / 1000, float64(t.At.Y+t.Size/4) / 1000}
}

func (r rect) holds(s rect) bool {
	across := s.left >= r.left && s.right <= r.right
	down := s.top >= r.top && s.bottom <= r.bottom
	return across && down
}

func textsOf(page *frame.Frame) (texts []frame.Text) {
	for _, item := range page.Items {
		if t, ok := item.(frame.Text); ok {
			texts = append(texts, t)
		}
	}
	return texts
}

func wordsIn(page *frame.Frame, r rect) string {
	var lines []string
	for _, t := range textsOf(page) {
		if r.holds(inkOf(t)) {
			lines = append(lines, t.Text)
		}
	}
	return strings.Join(lines, "|")
}

// A template is a sheet as its maker gives it, in inches or millimetres.
type template struct {
	columns, rows                 int
	unit, w, h, left, top, across float64
}

var templates = map[string]template{
	"5160":  {3, 10, 72, 2.625, 1, 0.1875, 0.5, 2.75},
	"5161":  {2, 10, 72, 4, 1, 0.15625, 0.5, 4.1875},
	"5163":  {2, 5, 72, 4, 2, 0.15625, 0.5, 4.1875},
	"L7160": {3, 7, 72 / 25.4, 63.5, 38.1, 7.21, 15.15, 66.04},
	"L7163": {2, 7, 72 / 25.4, 99.06, 38.1, 4.67, 15.15, 101.6},
}

func (t template) label(slot int, dx, dy float64) rect {
	x, y := (t.left+float64(slot%t.columns)*t.across)*t.unit+dx, (t.top+float64(slot/t.columns)*t.h)*t.unit+dy
	return rect{x, y, x + t.w*t.unit, y + t.h*t.unit}
}

func TestEachLabelLiesInItsPlaceOnTheSheet(t *testing.T) {
	for _, sheet := range source.StockSheets {
		template, j := templates[sheet.Name], jobFor(40)
		j.Settings.Sheet, j.Settings.FirstLabel, j.Settings.Nudge = sheet, 5, frame.Point{X: 11 * frame.Pt, Y: -13 * frame.Pt}
		pages, each := j.Labels(new(diag.Log)).Pages, template.columns*template.rows
		if want := (44 + each - 1) / each; len(pages) != want {
			t.Fatalf("%s: %d sheets, want %d", sheet.Name, len(pages), want)
		}
		for i, r := range j.Mail.Readers {
			want := strings.Join(slices.Concat([]string{ledger.Money.In(nil, r.Balance), r.Name}, r.Address), "|")
			if got := wordsIn(pages[(i+4)/each], template.label((i+4)%each, 11, -13)); got != want {
				t.Errorf("%s: label %d holds %q, want %q", sheet.Name, i, got, want)
			}
		}
		for slot := range each {
			outline := TestSheet(j.Settings).Pages[0].Items[2*slot].(frame.Path).Outline
			got := rect{float64(outline[0].To.X) / 1000, float64(outline[0].To.Y) / 1000, float64(outline[2].To.X) / 1000, float64(outline[2].To.Y) / 1000}
			want := template.label(slot, 11, -13)
			if loose := (rect{want.left - .01, want.top - .01, want.right + .01, want.bottom + .01}); !loose.holds(got) || got.right-got.left < template.w*template.unit-.01 {
				t.Errorf("%s: outline %d is %v, want %v", sheet.Name, slot, got, want)
			}
		}
	}
}

func TestNothingRunsOffALabel(t *testing.T) {
	for _, c := range []struct {
		address []string
		warning string
	}{
		{[]string{"Apartment 12", "1234 Rather Long Boulevard North", "Sampleton, CA 95000"}, ""},
		{[]string{"Apartment 12, 1234 Rather Long Boulevard North", "Sampleton, CA 95000"}, "7.5-point"},
		{[]string{"a", "b", "c", "d", "e", "f"}, "6.6-point"},
		{[]string{strings.Repeat("Long Road ", 9), "Sampleton"}, "broken"},
		{[]string{strings.Repeat("W", 60)}, "broken"},
		{strings.Fields(strings.Repeat("line ", 20)), "broken"},
		{[]string{strings.Repeat("word ", 300)}, "cut short"},
		{[]string{"東京"}, "no font has"},
		{nil, "no address"},
	} {
		j, log := jobFor(1), new(diag.Log)
		j.Mail.Readers[0].Address = c.address
		for _, text := range textsOf(j.Labels(log).Pages[0]) {
			if c.address != nil && (!templates["5160"].label(0, 0, 0).holds(inkOf(text)) || text.Size < SmallestType) {
				t.Errorf("%q in %d runs off its label", text.Text, text.Size)
			}
		}
		if got := fmt.Sprint(log.Messages()); !strings.Contains(got, c.warning) || c.warning == "" && got != "[]" {
			t.Errorf("%.40q: got %s, want %q", c.address, got, c.warning)
		}
	}
}

func TestALabelsOneShortLine(t *testing.T) {
	for _, c := range []struct {
		reader ledger.Reader
		want   string
	}{
		{ledger.Reader{Basis: ledger.Sub, Balance: 270}, "$2.70"}, {ledger.Reader{Basis: ledger.Sub, Last: true}, "LAST ISSUE"},
		{ledger.Reader{Basis: ledger.Trade}, "TRADE"}, {ledger.Reader{Basis: ledger.Free, Balance: 30}, "FREE"}, {ledger.Reader{Basis: ledger.Sub}, "FREE"},
	} {
		if got := jobFor(0).standing(c.reader); got != c.want {
			t.Errorf("%+v: got %q, want %q", c.reader, got, c.want)
		}
	}
}

func TestMailIsSortedByCountryAndPostcode(t *testing.T) {
	want := []string{
		"99999 Elm St|Boston, MA 02134", "1 Oak St|New York NY 10003-1234|U.S.A.", "10000 Ash St|Tucson, AZ 85719",
		"5 Hill St|Perth WA 6000|Australia", "2 Rue Haute|Montréal QC H2X 1Y4|Canada", "3 Bay St|Windsor, Ontario, Canada N8Y 3A7",
		"Weg 1|10115 Berlin|Germany", "Weg 3, 20095 Hamburg|Germany", "Weg 2|80331 München|Germany",
		"2 High St|England", "4 Mews|Bath BA1 1AA|England", "5 Mews|York|YO1 7HH",
	}
	j := jobFor(len(want))
	for i, address := range want {
		j.Mail.Readers[(i*7+3)%len(want)].Address = strings.Split(address, "|")
	}
	for i, r := range j.recipients(new(diag.Log)) {
		if got := strings.Join(r.Address, "|"); got != want[i] {
			t.Errorf("%d is %s, want %s", i, got, want[i])
		}
	}
}

func pagesOf(t *testing.T, book *frame.Book) []string {
	data, err := pdf.Write(book, font.Builtin)
	if err != nil {
		t.Fatal(err)
	}
	pages, err := pdftest.Pages(data)
	if err != nil {
		t.Fatal(err)
	}
	return pages
}

func TestNoCopyHoldsAnotherReadersSecrets(t *testing.T) {
	for _, c := range []struct {
		pages, each int
		lastDepth   frame.Length
	}{{2, 4, 100 * frame.Pt}, {3, 4, 100 * frame.Pt}, {3, 6, 700 * frame.Pt}} {
		j := jobFor(4)
		j.Mail.Tables = []replay.Table{{Game: "Alpha", Seats: []seats.Player{{Power: "Italy", Person: "0"}, {Power: "France", Person: "1"}}}}
		pages := pagesOf(t, j.Copies(issueOf(c.pages, c.lastDepth), new(diag.Log)))
		if len(pages) != 4*c.each {
			t.Fatalf("%+v: %d pages", c, len(pages))
		}
		for i := range 4 {
			inside, back := strings.Join(pages[i*c.each:(i+1)*c.each-1], " "), pages[(i+1)*c.each-1]
			if strings.Count(inside, "page") != c.pages || !strings.Contains(back, fmt.Sprintf("L%03d", i)) {
				t.Errorf("%+v: copy %d is not whole: %q, %q", c, i, inside, back)
			}
			for k, r := range j.Mail.Readers {
				for _, secret := range []string{r.Code, ledger.Money.Plain(r.Balance)} {
					if strings.Contains(inside, secret) != (i == k) || strings.Contains(back, secret) {
						t.Errorf("%+v: copy %d is wrong about %s", c, i, secret)
					}
				}
				if strings.Contains(inside, r.Address[0]) != (i < 2 && k < 2) {
					t.Errorf("%+v: copy %d is wrong about reader %d's address", c, i, k)
				}
			}
		}
		if labels := pagesOf(t, j.Labels(new(diag.Log))); strings.Contains(labels[0], "CODE") {
			t.Error("a label has a code")
		}
	}
}

func TestTheAddressIsWhereThePostOfficeWantsIt(t *testing.T) {
	j := jobFor(1)
	j.Mail.Readers[0].Address = []string{"Flat 1", strings.Repeat("Long ", 18), "a", "b", "c", "d", "e", "f", "Canada"}
	pages := j.Copies(issueOf(2, 0), new(diag.Log)).Pages
	back := pages[len(pages)-1]
	if got := wordsIn(back, rect{36, 198, 576, 351}); !strings.HasPrefix(got, "Reader R000|") || !strings.HasSuffix(got, "|Canada") {
		t.Errorf("the address area holds %q", got)
	}
	if got := wordsIn(back.Items[0].(frame.Group).Frame, rect{36, 0, 576, 198}); got != "Trial No. 1|The Publisher|1 Press Row|Sampleton, CA 95000|FIRST CLASS" {
		t.Errorf("above it is %q", got)
	}
}

func TestAThickIssueNeedsAnEnvelope(t *testing.T) {
	for pages, want := range map[int]bool{10: false, 11: false, 12: true} {
		log := new(diag.Log)
		jobFor(1).Copies(issueOf(pages, 100*frame.Pt), log)
		if strings.Contains(fmt.Sprint(log.Messages()), "envelope") != want {
			t.Errorf("%d pages: %v", pages, log.Messages())
		}
	}
}

func TestTooManyCopiesAreNotMade(t *testing.T) {
	log := new(diag.Log)
	if book := jobFor(1000).Copies(issueOf(maxPages/1000+1, 0), log); len(book.Pages) != 1 || !strings.Contains(fmt.Sprint(log.Messages()), "limit") {
		t.Errorf("%d pages: %v", len(book.Pages), log.Messages())
	}
}

func TestTheBookletFoldsIntoOrder(t *testing.T) {
	issue := issueOf(6, 0)
	var got []string
	for _, side := range jobFor(0).Booklet(issue).Pages {
		halves := [2]int{}
		for _, item := range side.Items {
			g := item.(frame.Group)
			halves[g.At.X*2/side.Size.W] = slices.Index(issue, g.Frame) + 1
			tooWide := g.At.X < 0 || g.At.X+g.Scale.Apply(g.Frame.Size.W) > side.Size.W
			tooTall := g.At.Y < 0 || g.At.Y+g.Scale.Apply(g.Frame.Size.H) > side.Size.H
			if tooWide || tooTall {
				t.Errorf("a page at %v is off the sheet", g.At)
			}
		}
		got = append(got, fmt.Sprint(halves))
	}
	if want := "[0 1] [2 0] [6 3] [4 5]"; strings.Join(got, " ") != want {
		t.Errorf("got %v, want %s", got, want)
	}
}

func TestNoNameRunsAsAFormula(t *testing.T) {
	names := [][2]string{{"=1+1", "'=1+1"}, {"\t@SUM(A1)", "'@SUM(A1)"}, {"-2", "'-2"}, {"+2", "'+2"}, {"a;=1", "a;'=1"},
		{`Smith, "Al" Jones-Lee`, `Smith, "Al" Jones-Lee`}}
	j := jobFor(len(names))
	for i, name := range names {
		j.Mail.Readers[i].Name = name[0]
	}
	rows, err := csv.NewReader(strings.NewReader(string(j.Ledger()))).ReadAll()
	if err != nil || strings.Join(rows[0][:4], ",") != "person,name,balance,mailed" {
		t.Fatal(rows, err)
	}
	for i, name := range names {
		if rows[i+1][1] != name[1] {
			t.Errorf("got %q, want %q", rows[i+1][1], name[1])
		}
	}
	j.Mail.Readers[0].Name = "Zoë"
	if !strings.HasPrefix(string(j.Ledger()), "\ufeffperson,") {
		t.Error("accents need a byte-order mark")
	}
}

// BenchmarkCopies makes 500 addressed copies of a typeset issue of 24 pages.
func BenchmarkCopies(b *testing.B) {
	log := new(diag.Log)
	theme := typeset.LoadTheme(layouts.Builtin, diag.Text{Value: "classic"}, log)
	var section doc.Section
	for n := range 400 {
		words := strings.Repeat(fmt.Sprintf("The alliance of %d was never meant to outlast the winter builds. ", 1901+n), 8)
		section.Blocks = append(section.Blocks, doc.Paragraph{Text: doc.Plain(words)})
	}
	issue, j := typeset.Set(&doc.Document{Sections: []doc.Section{section}}, theme, typeset.Letter, log).Pages[:24], jobFor(500)
	for b.Loop() {
		data, err := pdf.Write(j.Copies(issue, log), theme.Fonts)
		if err != nil {
			b.Fatal(err)
		}
		b.ReportMetric(float64(len(data))/1e6, "MB")
	}
}
