package site

import (
	"encoding/xml"
	"fmt"
	"maps"
	"regexp"
	"slices"
	"strings"
	"testing"
	"testing/fstest"
	"time"

	"jikai/build/compose"
	"jikai/build/disk"
	"jikai/build/document/doc"
	"jikai/build/facts"
	boursekind "jikai/build/kinds/bourse"
	"jikai/build/kinds/diplomacy"
	"jikai/build/web/site/browsertest"
	"jikai/engine/base/date"
	"jikai/engine/base/diag"
	"jikai/engine/bourse"
	"jikai/engine/diplomacy/board"
	"jikai/engine/diplomacy/game"
	"jikai/engine/postal/progress"
	"jikai/engine/postal/seats"
)

var powers = []seats.Power{"Austria", "England", "France", "Germany", "Italy", "Russia", "Turkey"}

// turnsInGame is how many issues each made-up game lasts.
const turnsInGame = 20

func text(words string) facts.Text { return facts.Text{Value: words} }

// madeUpGame has a new player for Italy after its first turn. Every name ends in tail.
func madeUpGame(name string, turn int, tail string) facts.Game {
	g := &diplomacy.Facts{Report: game.Report{Variant: "standard"}}
	g.Header = facts.Header{
		Kind: "diplomacy", Status: progress.Playing, Name: text(name + tail), Headline: text("News" + tail), Season: progress.Fall.Of(1901 + turn),
	}
	g.Seating = seats.Seating{Powers: powers, Players: map[seats.Power]string{"Italy": fmt.Sprint("Player ", min(turn, 1), tail)}}
	for year := range 2 + turn/2 {
		tally := game.Tally{Year: 1900 + year, Centers: map[seats.Power]int{}}
		for i, power := range powers {
			tally.Centers[power] = 3 + year*i%5
		}
		g.History = append(g.History, tally)
	}
	if turn == turnsInGame-1 {
		g.Status, g.Seating.Winners = progress.Over, []seats.Power{"Italy"}
	}
	return g
}

// madeUpBourse has a second trader from its second issue on.
func madeUpBourse(turn int, tail string) facts.Game {
	var r bourse.Report
	var early, late bourse.Account
	r.Season, r.Currencies = "Fall 1901", []bourse.Listing{{Name: "Marks" + tail}}
	for n := range turn + 1 {
		r.History = append(r.History, bourse.Closing{Season: progress.Fall.Of(1901 + n), Prices: []int{100 + n}})
		early.Credits = bourse.Credits(22000 + n)
		early.Past = append(early.Past, early.Credits)
	}
	r.Traders = map[string]bourse.Account{"Early" + tail: early}
	if turn > 0 {
		late.Credits, late.Past = 100, slices.Repeat([]bourse.Credits{100}, turn)
		r.Traders["Late"] = late
	}
	return &boursekind.Facts{Header: facts.Header{Kind: "bourse", Status: progress.Playing, Name: text("Exchange"), Season: r.Season}, Report: r}
}

// madeUpZine returns a zine with some games always running, and the files of its issues.
func madeUpZine(t testing.TB, s *Site, issues, games int, tail string) (Zine, []disk.File) {
	houserules := article("houserules", "# Our rules\n![Dice](dice.png)")
	z := Zine{Title: "Zine" + tail, Tagline: "Tagline" + tail, URL: "https://example.org/z/", Houserules: &houserules}
	z.Variant = func(_ int, id string) *board.Variant {
		v, _ := board.BuiltIn(id)
		return v
	}
	var files []disk.File
	for n := range issues {
		day := date.Of(1983, time.November, 5) + date.Day(28*n)
		f := &facts.Issue{Number: n + 1, Date: day, Deadline: day + 21, PDF: "zine.pdf", Title: text(z.Title), Subtitle: text("Sub" + tail), URL: z.URL,
			Games: map[string]facts.Game{"bourse": madeUpBourse(n, tail)}}
		f.Open = []facts.Opening{{Games: []facts.Text{text("Regular" + tail)}, Seats: 7, Needed: 2}, {Games: []facts.Text{text("Filled")}, Seats: 7}}
		d := &doc.Document{Masthead: doc.Masthead{Title: z.Title, Number: f.PrintedNumber(nil), Subtitle: "Sub" + tail}, Sections: []doc.Section{
			article("editorial", "# Editorial"+tail+"\nOpening words"+tail), {ID: "openings", Kind: doc.Openings, Title: doc.Plain("Openings")},
		}}
		for i := range games {
			id := fmt.Sprintf("game %d.%d#é", n/turnsInGame, i)
			f.Games[id] = madeUpGame(id, n%turnsInGame, tail)
			d.Sections = append(d.Sections, doc.Section{ID: doc.Slug(id, ""), Kind: doc.Game, Game: id, Kicker: "Banner" + tail, Title: doc.Plain(id),
				Blocks: []doc.Block{figure(doc.Slug(id, ""), "Map"+tail)}})
		}
		own := append(s.Issue(d, f, quiet(t)), disk.File{Path: f.PDF})
		words := func(bool, *diag.Log) []byte { return []byte(byName(own)[WordsFile]) }
		z.Issues = append(z.Issues, Listing{Facts: f, Contents: []byte(byName(own)[ContentsFile]), PDFBytes: 345_678, Words: words})
		for _, file := range own {
			files = append(files, disk.File{Path: IssueFolder(f.Number) + "/" + file.Path, Data: file.Data})
		}
	}
	return z, files
}

func wholeSite(t *testing.T, issues int, tail string) map[string]string {
	s := builtin(t)
	z, files := madeUpZine(t, s, issues, 2, tail)
	return byName(append(files, s.Shared(z, quiet(t))...))
}

func TestEveryLinkLeadsSomewhere(t *testing.T) {
	for _, issues := range []int{0, 1, turnsInGame + 2} {
		site := fstest.MapFS{}
		for name, data := range wholeSite(t, issues, "") {
			site[name] = &fstest.MapFile{Data: []byte(data)}
		}
		if faults, err := browsertest.Links(site); err != nil || faults != nil {
			t.Errorf("%d issues: %v %q", issues, err, faults)
		}
	}
}

func TestAGameThatHasBecomeAnonymousListsNobody(t *testing.T) {
	powers := []seats.Power{"England"}
	named := report{Overview: compose.Overview{Seating: &seats.Seating{Powers: powers, Players: map[seats.Power]string{"England": "Ann Lee"}}}}
	withheld := report{Overview: compose.Overview{Seating: &seats.Seating{Powers: powers, Anonymous: true}}}
	if list := (&history{last: named}).seats([]report{named}); len(list) != 1 {
		t.Errorf("the open game lists %v", list)
	}
	if list := (&history{last: withheld}).seats([]report{named, withheld}); list != nil {
		t.Errorf("the anonymous game lists %v", list)
	}
}

func TestTheSearchKnowsTheBoardOfATranscribedGame(t *testing.T) {
	s := builtin(t)
	z, _ := madeUpZine(t, s, 1, 1, "")
	z.Issues[0].Facts.Facsimile = true
	holds(t, byName(s.Shared(z, quiet(t)))[placesFile], `"game 0.0#é (transcription)":"standard"`)
}

func TestTheFrontPageAndTheLists(t *testing.T) {
	site := wholeSite(t, turnsInGame+2, "")
	front := site[indexFile]
	holds(t, front, "No. 22: Sub", "Opening words", "PDF, 346 KB", "Saturday, July 6, 1985", "2 of 7 seats left", `src="issues/22/game-1-0-e.svg"`, "No. 17")
	for _, stale := range []string{"Filled", "game 0.0", "No. 16"} {
		if strings.Contains(front, stale) {
			t.Errorf("the front page shows %q", stale)
		}
	}
	for name, order := range map[string]string{
		archiveFile: `<h2>1985<.*No\. 22<.*<h2>1984<.*No\. 4<.*<h2>1983<.*No\. 3<.*No\. 1<`,
		gamesFile:   `In play.*Exchange.*game 1\.0.*game 1\.1.*Finished.*game 0\.0`,
	} {
		if !regexp.MustCompile("(?s)" + order).MatchString(site[name]) {
			t.Errorf("%s is not in the order %s", name, order)
		}
	}
	holds(t, site[houserulesFile], "<h1>Our rules</h1>", `src="dice.png"`)
}

func TestAGamesHistory(t *testing.T) {
	site := wholeSite(t, turnsInGame+2, "")
	page := site["games/game 0.1#é/"+indexFile]
	if n := strings.Count(page, `class="turn"`); n != turnsInGame {
		t.Errorf("%d maps, want %d", n, turnsInGame)
	}
	holds(t, page, `id="issue-3" data-title="Fall 1903"`, "Finished.", `Player 1 <span class="winner">`, "after Player 0",
		`<th scope="row">1901</th><td>3</td><td>4</td><td>5</td>`)
	holds(t, site["games/game 0.1#é/centers.svg"], "Victory", "Turkey")
	holds(t, site["games/bourse/"+indexFile], `<th scope="row">F02</th><td>$1.01</td>`, "<td>220.00</td><td></td>", "<td>220.01</td><td>1.00</td>")
}

func TestTheFeed(t *testing.T) {
	var feed atomFeed
	if err := xml.Unmarshal([]byte(wholeSite(t, feedIssues+1, markup)[feedFile]), &feed); err != nil || len(feed.Entries) != feedIssues {
		t.Fatalf("%d entries: %v", len(feed.Entries), err)
	}
	newest := feed.Entries[0]
	if newest.ID != "https://example.org/z/issues/26/" || newest.Updated != "1985-10-05T12:00:00Z" || feed.Updated != newest.Updated ||
		!slices.Contains(newest.Links, atomLink{"enclosure", "application/pdf", newest.ID + "zine.pdf", 345_678}) ||
		strings.Contains(newest.Content.HTML, "<script") {
		t.Errorf("the newest entry is %+v", newest)
	}
	site := byName(builtin(t).Shared(Zine{Title: "No address"}, quiet(t)))
	if _, made := site[feedFile]; made || strings.Contains(site[indexFile], feedFile) {
		t.Error("a zine with no url can have no feed")
	}
}

func TestTextStaysText(t *testing.T) {
	for name, data := range wholeSite(t, 3, markup) {
		isPlainText := name == calendarFile
		if strings.Contains(data, "<script>") && !isPlainText {
			t.Errorf("%s holds a name as markup", name)
		}
	}
}

func TestTheSameBytesEveryTime(t *testing.T) {
	first, longer := wholeSite(t, 3, ""), wholeSite(t, 4, "")
	if !maps.Equal(first, wholeSite(t, 3, "")) {
		t.Error("two builds differ")
	}
	for name, data := range first {
		if strings.HasPrefix(name, "issues/") && longer[name] != data {
			t.Errorf("a later issue changed %s", name)
		}
	}
}

func TestEveryPageOfAProofSaysSo(t *testing.T) {
	s := builtin(t)
	for _, proof := range []bool{false, true} {
		z, _ := madeUpZine(t, s, 2, 1, "")
		z.Proof, z.Issues[1].Draft = proof, proof
		for _, f := range append(s.Shared(z, quiet(t)), s.Issue(&doc.Document{Proof: proof}, z.Issues[1].Facts, quiet(t))...) {
			page := string(f.Data)
			if strings.HasSuffix(f.Path, ".html") && (strings.Contains(page, `class="proof"`) != proof || strings.Contains(page, "noindex") != proof) {
				t.Errorf("%s: proof should be %v", f.Path, proof)
			}
		}
	}
}

func TestAnIssueWithoutItsContentsIsStillListed(t *testing.T) {
	s := builtin(t)
	z, _ := madeUpZine(t, s, 1, 1, "")
	z.Issues[0].Contents = nil
	var log diag.Log
	holds(t, byName(s.Shared(z, &log))[archiveFile], "issues/1/index.html")
	if log.Failed() || len(log.Messages()) != 1 {
		t.Errorf("want one warning, got %v", log.Messages())
	}
}

func TestFileSizes(t *testing.T) {
	for bytes, want := range map[int64]string{0: "", 10: "1 KB", 999_499: "999 KB", 999_500: "1.0 MB", 12_350_000: "12.4 MB"} {
		if got := fileSize(nil, bytes); got != want {
			t.Errorf("%d gave %q, want %q", bytes, got, want)
		}
	}
}

func BenchmarkShared(b *testing.B) {
	s := builtin(b)
	z, _ := madeUpZine(b, s, 200, 6, "")
	for b.Loop() {
		s.Shared(z, quiet(b))
	}
}

func TestAChartHasItsVariantsColoursAndVictory(t *testing.T) {
	file := board.File{ID: "short", Path: "short.toml", Data: []byte(`extends = "standard"
		victory.centers = 12
		powers.Italy.color = "#123456"`)}
	v, err := board.NewCatalog(quiet(t), file).Variant("short")
	if err != nil {
		t.Fatal(err)
	}
	s := builtin(t)
	z, _ := madeUpZine(t, s, 1, 1, "")
	z.Variant = func(int, string) *board.Variant { return v }
	chart := byName(s.Shared(z, quiet(t)))["games/game 0.0#é/centers.svg"]
	if !strings.Contains(chart, "Victory: 12") || !strings.Contains(chart, "#123456") {
		t.Error(chart)
	}
}
