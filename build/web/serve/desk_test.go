package serve

import (
	"fmt"
	"io/fs"
	"maps"
	"net/http"
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"golang.org/x/net/html"

	"jikai/build"
	"jikai/build/gm/check"
	"jikai/build/source"
	"jikai/engine/base/diag"
)

const turn = "games/first/2.toml"

const letters = `[[orders]]
power = "Austria"
text = """
A Bud-Sre
A Vie-Gal
F Tri-Mos
I send marzipan to the editor.
"""

[[orders]]
power = "England"
phone = "WRONG"
text = "F Lon-Nth, and <b>nougat</b>"

[[orders]]
power = "France"
text = ""
`

// deadlineNight gives the starter zine a second issue, with mail for every kind of game.
func deadlineNight(d desktop) {
	people, err := os.ReadFile(filepath.Join(d.dir, source.PeopleFile))
	d.must(err)
	d.save(source.PeopleFile, strings.Replace(string(people), "[ben]", "[ben]\ncode = 'RIGHT'", 1))
	d.save("content/issues/2/issue.toml", "date = 1983-07-23\ndraft = true\nprice = '$9.25'")
	d.save(turn, letters)
	d.save("games/market/game.toml", "kind = 'bourse'\ngame = 'first'\nstart = 1\n[[trader]]\nperson = 'hana'\ncompany = 'Ito Trust'")
	d.save("games/market/2.toml", "[[orders]]\nfrom = 'hana'\ntext = '''\nSell 100 Marks.\nSell 100 Frnacs.\nBuy 200 Zlotys.\nLovely weather.'''")
	d.save("games/vote/game.toml", "kind = 'poll'\nstart = 1\nplaces = 2\ncandidates = ['Austria', 'England']")
	d.save("games/vote/2.toml", "[[ballot]]\nfrom = 'ada'\ntext = '''\n1. Austria\n2. England, or Austria'''\n"+
		"[[ballot]]\nfrom = 'ben'\nranking = ['England']")
	d.save("games/own/game.toml", "kind = 'manual'\nstart = 1\n[players]\nNorth = 'gus'")
	d.save("games/own/2.toml", "report = 'Nothing stirs'\nnmr = ['North']")
	d.save("content/tray/one.toml", "mark = 'a1'\nwhy = 'it names no game'\nlikely = 'first'\nfrom = 'dev'\nsubject = 'praline'\ntext = 'A Mun H'")
}

// asWindow is what a browser sends when the GM types an address.
var asWindow = map[string]string{"Sec-Fetch-Site": "none", "Sec-Fetch-Dest": "document"}

// awaitDesk returns the desk's words once they include some.
func (d desktop) awaitDesk(words string) (text string) {
	d.Helper()
	d.until(func() bool {
		_, page := d.request("desk/", asWindow)
		root, err := html.Parse(strings.NewReader(page))
		d.must(err)
		var all []string
		for n := range root.Descendants() {
			if n.Type == html.TextNode {
				all = append(all, strings.Fields(n.Data)...)
			}
		}
		text = strings.Join(all, " ")
		return strings.Contains(text, words)
	})
	return text
}

func TestTheDeskShowsWhatCheckKnows(t *testing.T) {
	d := start(t, deadlineNight)
	desk := d.awaitDesk("")
	for _, want := range []string{
		"England Ben Okoro wrote, but: wrong code France Cleo Marsh Germany",
		"guessed A Bud-Sre A Bud-Ser",
		"read A Vie-Gal A Vie-Gal",
		"void F Tri-Mos",
		"chat I send marzipan",
		"wrong code games/first/2.toml:10 F Lon-Nth, and <b>nougat</b>",
		`as_written = ["A Bud-Sre"] Copy`,
		"played, though in no letter: A Par-Gas;",
		"read Sell 100 Marks", "guessed Sell 100 Frnacs", "void Buy 200 Zlotys", "chat Lovely weather",
		"read Austria 1. Austria", "guessed England, or Austria 2. England", "void England 1. England",
		"North Gus Petrakis no orders (NMR)",
		"Dev Ranjit , “ praline ”: it names no game", `file_in = "first" Copy`,
		"Subs that end with this issue Ada Thorne",
	} {
		if !strings.Contains(desk, want) {
			t.Errorf("the desk lacks %q", want)
		}
	}

	folder, err := source.Open(d.dir)
	d.must(err)
	defer folder.Close()
	messages := check.Inspect(folder, new(diag.Log)).Messages
	for _, m := range messages {
		if !strings.Contains(desk, m.Text) {
			t.Errorf("the desk lacks the warning %q", m.Text)
		}
	}
	if _, news := d.get(statePath[1:], ""); !strings.Contains(news, fmt.Sprintf(`"faults":0,"warnings":%d,`, len(messages))) {
		t.Errorf("check has %d warnings, and the news is %s", len(messages), news)
	}
	if t.Failed() {
		t.Log(desk)
	}

	d.save(turn, strings.Replace(letters, "Sre", "Rum", 1))
	d.awaitDesk("read A Bud-Rum A Bud-Rum")
}

func TestNothingPrivateIsInAPageOrTheNews(t *testing.T) {
	d := start(t, deadlineNight)
	d.save(turn, letters+"\n[[orders]]\npower = 'marzipan'\ntext = 'nougat'")
	d.awaitDesk(`unknown power "marzipan"`)
	private := regexp.MustCompile("marzipan|nougat|praline")
	for _, address := range []string{statePath[1:], "", "issues/2/", "issues/2/issue.json", "issues/2/words.js", "desk/", "desk/index.html", "absent"} {
		if _, body := d.get(address, ""); private.MatchString(body) {
			t.Errorf("/%s has %q", address, private.FindString(body))
		}
	}
}

func TestTheDeskIsSentOnlyToTheGMsOwnWindow(t *testing.T) {
	d := start(t)
	for _, c := range []struct {
		who, header, value string
		want               int
	}{
		{"a link in the preview", "Sec-Fetch-Site", "same-origin", http.StatusOK},
		{"another site's link", "Sec-Fetch-Site", "cross-site", http.StatusForbidden},
		{"a page on another port", "Sec-Fetch-Site", "same-site", http.StatusForbidden},
		{"a browser that does not say", "Sec-Fetch-Site", "", http.StatusForbidden},
		{"a script", "Sec-Fetch-Dest", "empty", http.StatusForbidden},
		{"a frame", "Sec-Fetch-Dest", "iframe", http.StatusForbidden},
		{"another origin", "Origin", "http://example.org", http.StatusForbidden},
		{"another name for this computer", "Host", "example.org", http.StatusForbidden},
		{"a service worker", "Service-Worker", "script", http.StatusForbidden},
	} {
		headers := maps.Clone(asWindow)
		headers[c.header] = c.value
		response, _ := d.request("desk/", headers)
		if response.StatusCode != c.want {
			t.Errorf("%s: got %d, want %d", c.who, response.StatusCode, c.want)
		}
		if allowed := response.Header.Get("Access-Control-Allow-Origin"); allowed != "" {
			t.Errorf("%s: CORS allows %s", c.who, allowed)
		}
	}
}

func TestThePreviewWritesNothing(t *testing.T) {
	d := start(t, deadlineNight)
	listing := func() (all string) {
		d.must(filepath.WalkDir(d.dir, func(name string, e fs.DirEntry, _ error) error {
			info, err := e.Info()
			all += fmt.Sprintln(name, info.Size(), info.ModTime())
			return err
		}))
		return all
	}
	d.save(editorial, "The last word")
	before := listing()
	d.await("issues/1/", "The last word")
	d.get("issues/2/a-zine-2.pdf", "")
	d.awaitDesk("praline")
	d.stop()
	if after := listing(); after != before || strings.Contains(after, filepath.Join(d.dir, "out")) {
		t.Errorf("the folder was:\n%s\nand is:\n%s", before, after)
	}
}

func TestAnEditToAPublishedIssueIsWarnedOf(t *testing.T) {
	d := start(t)
	folder, err := source.Open(d.dir)
	d.must(err)
	defer folder.Close()
	var log diag.Log
	_, err = build.Publish(folder, build.Publication{Number: 1}, &log)
	if err != nil || log.Failed() {
		t.Fatal(err, log.Messages())
	}
	d.save("content/issues/2/issue.toml", "date = 1983-07-16")
	d.awaitDesk("The desk for issue 2")
	published, err := os.ReadFile(filepath.Join(d.dir, editorial))
	d.must(err)

	const warning = "this was edited after issue 1 was published"
	d.save(editorial, "Second thoughts")
	d.awaitDesk(warning)
	d.save("content/issues/2/issue.toml", "date = 1983-07-16\ndraft = true")
	if !strings.Contains(d.awaitDesk("It is a draft"), warning) {
		t.Error("the warning went with the next save")
	}
	d.save(editorial, string(published))
	d.until(func() bool { return !strings.Contains(d.awaitDesk(""), warning) })
}
