package source

import (
	"os"
	"path/filepath"
	"reflect"
	"strings"
	"testing"

	"jikai/build/graphics/frame"
	"jikai/engine/base/diag"
	"jikai/engine/postal/ledger"
	"jikai/engine/postal/person"
)

// texts are the files of a zine, by path. A text such as "-> ../a.md" makes a link.
type texts map[string]string

const (
	titled     = "title = \"A Zine\"\n"
	dated      = "date = 1983-06-18\n"
	firstIssue = "content/issues/1/issue.toml"
	twoPeople  = "[ann]\nname = \"Ann Able\"\n[bob]\nname = \"Bob Baker\"\n"
)

// folderWith writes a zine with two people and one issue, and then the given files.
func folderWith(t *testing.T, files texts) *Folder {
	t.Helper()
	dir := t.TempDir()
	for _, set := range []texts{{ZineFile: titled, PeopleFile: twoPeople, firstIssue: dated}, files} {
		for name, text := range set {
			name = filepath.Join(dir, name)
			if err := os.MkdirAll(filepath.Dir(name), 0o755); err != nil {
				t.Fatal(err)
			}
			if target, isLink := strings.CutPrefix(text, "-> "); isLink {
				if err := os.Symlink(target, name); err != nil {
					t.Skip("no links on this system:", err)
				}
			} else if err := os.WriteFile(name, []byte(text), 0o644); err != nil {
				t.Fatal(err)
			}
		}
	}
	folder, err := Open(dir)
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { folder.Close() })
	return folder
}

// readWith loads a zine and its articles, and returns it with its messages.
func readWith(t *testing.T, files texts) (*Zine, string) {
	t.Helper()
	var log diag.Log
	zine := Load(folderWith(t, files), anyKind, Scope{}, &log)
	for _, issue := range zine.Issues {
		zine.Copy(issue, &log)
	}
	var lines []string
	for _, m := range log.Messages() {
		lines = append(lines, m.String())
	}
	return zine, strings.Join(lines, "\n")
}

func readCleanly(t *testing.T, files texts) *Zine {
	t.Helper()
	zine, messages := readWith(t, files)
	if messages != "" {
		t.Fatal(messages)
	}
	return zine
}

func TestAMistakeInTheFolderIsNamedWithItsPlace(t *testing.T) {
	const (
		entry   = "[[entry]]\ndate = 1983-06-01\nperson = \"ann\"\n"
		opening = dated + "[[opening]]\ngame = \"Regular\"\n"
		sheet   = titled + "[labels]\ncolumns = 2\nrows = 2\nleft = 0\ntop = 0\nheight = \"1in\"\n"
		article = "content/issues/1/a.md"
	)
	for _, c := range []struct{ file, text, line, want string }{
		{ZineFile, titled + "format = 2", ":2", "fetch a newer jikai"},
		{ZineFile, titled + `url = "ftp://example.org"`, ":2", "url must be"},
		{ZineFile, titled + `url = "https://example.org/?a"`, ":2", "url must be"},
		{ZineFile, titled + `publisher = "anne"`, ":2", `did you mean "ann"`},
		{ZineFile, titled + "[mail]\nnudge_x = \"1in\"", ":3", "at most half an inch"},
		{ZineFile, titled + "[mail]\nnudge_x = 3", ":3", "is not a length"},
		{ZineFile, sheet + `width = "5in"`, ":2", "do not fit"},
		{ZineFile, sheet + `width = "1cm"`, ":2", "at least half an inch"},
		{ZineFile, sheet + "width = \"2in\"\npitch_x = \"1in\"", ":2", "overlap"},
		{PeopleFile, "[ann]\nphone = \"1\"", ":1", "name"},
		{LedgerFile, entry, ":1", "has no amount"},
		{LedgerFile, entry + "paid = 1\nrefund = 1", ":5", "make it two entries"},
		{LedgerFile, entry + "issues = 3", ":4", "counts subs in money"},
		{LedgerFile, entry + "paid = 1\nfor = \"chess\"", ":5", `unknown game "chess"`},
		{firstIssue, opening + "signed_up = [\"ann\"]\ntentative = [\"Ann Able\"]", ":5", "listed twice"},
		{firstIssue, opening + "seats = 1\nsigned_up = [\"ann\", \"bob\"]", ":5", "2 have signed up for 1 seat"},
		{firstIssue, dated + "changeover = { every = 2, becomes = 1 }", ":2", "a changeover is for"},
		{firstIssue, dated + `standbys = { ann = "Q" }`, ":2", "a standby is marked"},
		{"people.toml", "", "", "it belongs in content"},
		{"content/peeple.toml", "", "", `did you mean "people.toml"`},
		{"content/issues/a.md", "", "", "belongs in its issue's folder"},
		{"layouts/mine.toml", "", "", "a theme belongs in layouts/themes"},
		{"layouts/site/a.css", "-> ../../content/people.toml", "", "may not leave layouts/"},
		{"content/issues/1/unused.png", "", "", "no article of this issue shows it"},
		{article, "![a](/a.png)", ":1", "only the zine's own files"},
		{article, "![a](../../../../a.png)", ":1", "outside the zine folder"},
		{article, "![a](../../people.toml)", ":1", "which is private"},
		{article, "-> ../../people.toml", "", "which is private"},
		{article, strings.Repeat("\n", MaxCopyLines+1), ":1", "past the limit"},
	} {
		_, got := readWith(t, texts{c.file: c.text})
		if !strings.HasPrefix(got, c.file+c.line+":") || !strings.Contains(got, c.want) {
			t.Errorf("%s holding %.80q: got %q, want %q at %q", c.file, c.text, got, c.want, c.line)
		}
	}
}

func TestAnIssueMayNotPrintADraftsArticle(t *testing.T) {
	for draft, refused := range map[string]bool{"true": true, "false": false} {
		_, got := readWith(t, texts{
			"content/issues/1/a.md":       "-> ../2/b.md",
			"content/issues/2/b.md":       "News",
			"content/issues/2/issue.toml": "date = 1983-07-16\ndraft = " + draft,
		})
		if strings.Contains(got, "belongs to no issue that is out") != refused {
			t.Errorf("draft = %s: %q", draft, got)
		}
	}
}

func TestLengths(t *testing.T) {
	for text, want := range map[string]frame.Length{
		"1in": frame.Inch, `1"`: frame.Inch, "72 PT": frame.Inch, "25,4mm": frame.Inch, "2.54cm": frame.Inch, "−1in": -frame.Inch, "0": 0,
	} {
		if got, ok := parseLength(text); !ok || got != want {
			t.Errorf("%q: got %v, want %v", text, got, want)
		}
	}
	for _, text := range []string{"", "1", "in", "1e3mm", "2 feet"} {
		if _, ok := parseLength(text); ok {
			t.Errorf("%q was taken for a length", text)
		}
	}
}

func TestEveryStockSheetFitsItsPaper(t *testing.T) {
	for _, sheet := range StockSheets {
		if !sheet.fits() {
			t.Errorf("%s runs off the page", sheet.Name)
		}
	}
}

func TestSettingsFollowThePaper(t *testing.T) {
	zine := readCleanly(t, texts{ZineFile: titled + "paper = \"A4\"\nurl = \"https://example.org/zine\""})
	if zine.Mail.Sheet.Name != "L7160" || zine.Look.Theme != "classic" || zine.URL != "https://example.org/zine/" {
		t.Errorf("got %+v", zine.Settings)
	}
}

func TestAnAddressIsAListOrLines(t *testing.T) {
	for _, address := range []string{`["1 Elm St", "Bath"]`, `"\n 1 Elm St \n\nBath"`} {
		zine := readCleanly(t, texts{PeopleFile: "[Ann]\nname = \"Ann Able\"\naddress = " + address})
		if got := zine.People.Get("ann").Address; !reflect.DeepEqual(got, []string{"1 Elm St", "Bath"}) {
			t.Errorf("%s: got %q", address, got)
		}
	}
}

func TestStandbysReadTheSameInEveryForm(t *testing.T) {
	want := []Standby{
		{Person: "ann", Lists: []person.StandbyList{person.Regular, person.Variant}},
		{Person: "bob", Lists: []person.StandbyList{person.Variant}},
	}
	for _, form := range []string{
		`["Ann Able (V&R)", "bob (v)"]`,
		`{ regular = ["ann"], variant = ["ann", "bob"] }`,
		`{ ann = "R&V", bob = "variant" }`,
	} {
		zine := readCleanly(t, texts{firstIssue: dated + "standbys = " + form})
		if got := zine.Issue(1).Openings.Standbys; !reflect.DeepEqual(got, want) {
			t.Errorf("%s: got %v", form, got)
		}
	}
}

func TestAnEntryOfIssuesAloneIsACredit(t *testing.T) {
	zine := readCleanly(t, texts{
		ZineFile:   titled + `count_in = "issues"`,
		LedgerFile: "[[entry]]\ndate = 1983-06-01\nperson = \"Bob Baker\"\nissues = 5",
	})
	if e := zine.Ledger.Entries[0]; e.Kind != ledger.Credit || e.Issues != 5 || e.Person != "bob" {
		t.Errorf("got %+v", e)
	}
}

func TestAFileIsFoundHoweverItsNameIsTyped(t *testing.T) {
	folder := folderWith(t, texts{"content/Cafe\u0301.md": "", "games/a/08.TOML": "", "games/a/9.toml~": ""})
	if e, ok := folder.Find("CONTENT/café.md"); !ok || !e.Is("café.md") {
		t.Errorf("got %+v", e)
	}
	if name, exists := folder.NumberedFile("games/a", 8); name != "games/a/08.TOML" || !exists {
		t.Errorf("issue 8: got %s, %v", name, exists)
	}
	if name, exists := folder.NumberedFile("games/a", 9); name != "games/a/9.toml" || exists {
		t.Errorf("a backup was taken for issue 9: got %s, %v", name, exists)
	}
}

func TestReadingStaysInsideTheZineAndTheLimit(t *testing.T) {
	outside := folderWith(t, nil).Path(ZineFile)
	folder := folderWith(t, texts{"link": "-> " + outside})
	if _, err := folder.ReadFile("link", 1000); err != errOutside {
		t.Errorf("a link out of the zine: got %v", err)
	}
	if _, err := folder.ReadFile(ZineFile, int64(len(titled))-1); err == nil {
		t.Error("a file over the limit was read")
	}
}

func TestTheCacheFollowsTheFileAndRepeatsItsFaults(t *testing.T) {
	folder := folderWith(t, nil)
	folder.Remember()
	for _, title := range []string{`"One"`, `"One"`, `"Two"`, `"`, `"`} {
		if err := os.WriteFile(folder.Path(ZineFile), []byte("title = "+title), 0o644); err != nil {
			t.Fatal(err)
		}
		var log diag.Log
		got := Load(folder, nil, Scope{}, &log).Title.Value
		if want := strings.Trim(title, `"`); got != want || log.Failed() != (want == "") {
			t.Errorf("title = %s: got %q, with %v", title, got, log.Messages())
		}
	}
}

func TestAnIssuesKitHasNoNotesAndNoUnusedVariant(t *testing.T) {
	zine, _ := readWith(t, texts{"layouts/themes/Mine.toml": "", "layouts/notes.txt": "", "games/variants/secret.toml": ""})
	files := zine.DesignFor(nil).Files
	if _, hasTheme := files["layouts/themes/mine.toml"]; !hasTheme || len(files) != 1 {
		t.Errorf("got %v", files)
	}
}
