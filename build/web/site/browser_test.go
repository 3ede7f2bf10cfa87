//go:build browser

package site_test

import (
	"cmp"
	"io/fs"
	"net/http"
	"net/http/httptest"
	"net/url"
	"os"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/chromedp/chromedp/kb"

	"jikai/build/web/site/browsertest"
)

// These tests read the site in $SITE, or else the sample zine as "make" builds it.
var folder = cmp.Or(os.Getenv("SITE"), filepath.Join("..", "..", "..", "out", "public"))

func pages(t *testing.T) []string {
	t.Helper()
	names, err := browsertest.Pages(os.DirFS(folder))
	if err != nil || len(names) == 0 {
		t.Fatalf("there is no site in %s: %v", folder, err)
	}
	return names
}

func onDisk(t *testing.T, page string) string {
	return browsertest.FileURL(t, filepath.Join(folder, page))
}

// open returns a tab whose console must stay free of errors.
func open(t *testing.T) *browsertest.Tab {
	tab := browsertest.Open(t)
	t.Cleanup(func() {
		for _, complaint := range tab.Complaints() {
			t.Errorf("console: %s", complaint)
		}
	})
	return tab
}

// longestHistory returns the game's page that has the most maps, and how many.
func longestHistory(t *testing.T) (page string, maps int) {
	t.Helper()
	for _, name := range pages(t) {
		html, _ := fs.ReadFile(os.DirFS(folder), name)
		if n := strings.Count(string(html), `class="turn"`); n > maps {
			page, maps = name, n
		}
	}
	if maps < 4 {
		t.Fatal("no game has four maps to step through")
	}
	return page, maps
}

func TestNoDeadLink(t *testing.T) {
	pages(t)
	faults, err := browsertest.Links(os.DirFS(folder))
	if err != nil || len(faults) > 0 {
		t.Errorf("%v\n%s", err, strings.Join(faults, "\n"))
	}
}

func TestEveryPageOnADeskByDayAndAPhoneByNight(t *testing.T) {
	const brightness = `getComputedStyle(document.body).backgroundColor.match(/\d+/g).slice(0, 3).reduce((sum, n) => sum + Number(n), 0)`
	tab := open(t)
	for scheme, width := range map[string]int64{"light": 1280, "dark": 320} {
		tab.Prefer(scheme)
		tab.Resize(width, 800)
		for _, page := range pages(t) {
			tab.Visit(onDisk(t, page))
			if over := browsertest.Eval[int](tab, "document.documentElement.scrollWidth - document.documentElement.clientWidth"); over > 0 {
				t.Errorf("%s is %d pixels wider than a window of %d", page, over, width)
			}
			if dark := browsertest.Eval[int](tab, brightness) < 3*128; dark != (scheme == "dark") {
				t.Errorf("%s is not %s", page, scheme)
			}
			for _, violation := range tab.Violations() {
				t.Errorf("%s, %s: %s", page, scheme, violation)
			}
		}
	}
}

func TestSearch(t *testing.T) {
	server := httptest.NewServer(http.StripPrefix("/some/where", http.FileServer(http.Dir(folder))))
	defer server.Close()
	tab := open(t)
	for _, root := range []string{onDisk(t, "") + "/", server.URL + "/some/where/"} {
		// A run of words from the oldest issue, which is the last to be read.
		tab.Visit(root + "archive.html")
		oldest := browsertest.Eval[string](tab, `[...document.querySelectorAll(".issues .number")].pop().href`)
		tab.Visit(oldest)
		phrase := browsertest.Eval[string](tab, `[...document.querySelectorAll("section.article p")]
			.map(p => p.innerText.match(/(?<= )[a-z]+( [a-z]+){4}/)).find(Boolean)[0]`)

		tab.Visit(root + "search.html")
		tab.Type(`"` + strings.ToUpper(strings.Replace(phrase, "e", "é", 1)) + `"` + kb.Enter)
		tab.Wait(`/passages? found\.$/.test(document.getElementById("status").textContent)`)
		links := browsertest.Eval[[]string](tab, `[...document.querySelectorAll("#results a")].map(a => a.href)`)
		i := slices.IndexFunc(links, func(link string) bool { return strings.HasPrefix(link, oldest+"#") })
		if mark := browsertest.Eval[string](tab, `document.querySelector("#results mark").textContent`); i < 0 || !strings.EqualFold(mark, phrase) {
			t.Fatalf("%q gave %v, marking %q", phrase, links, mark)
		}
		for _, violation := range tab.Violations() {
			t.Errorf("results: %s", violation)
		}
		tab.Click("#results li:nth-child(" + strconv.Itoa(i+1) + ") a")
		tab.Wait(inSight(phrase))

		tab.Visit(root + "search.html?q=" + url.QueryEscape(phrase+" <qzxj>"))
		tab.Wait(`document.getElementById("status").textContent === "Nothing found."`)
	}
}

func TestSteppingThroughTheMaps(t *testing.T) {
	page, maps := longestHistory(t)
	tab := open(t)
	at := func(want int, after string) {
		t.Helper()
		got := browsertest.Eval[int](tab, `1 + [...document.querySelectorAll(".turn")].findIndex(turn => turn.checkVisibility())`)
		if shown := tab.Shown(".turn"); got != want || shown != 1 {
			t.Fatalf("after %s, %d maps show, from number %d; want only number %d", after, shown, got, want)
		}
		tab.Wait(`document.querySelector(".turn:not([hidden]) img").naturalWidth > 0`)
	}
	tab.Visit(onDisk(t, page))
	at(maps, "loading")
	tab.Click(`button[data-step="1"]`)
	at(maps, "stepping past the end")
	tab.Click(`button[data-step="-1"]`)
	at(maps-1, "a click")
	tab.Type(kb.ArrowLeft)
	at(maps-2, "an arrow key")
	tab.Type(kb.Tab + kb.Home + kb.ArrowRight)
	at(2, "moving the slider by keyboard")

	address := browsertest.Eval[string](tab, "location.href")
	tab.Visit(onDisk(t, "index.html"))
	tab.Visit(address)
	at(2, "following a saved address")
}

func TestWithoutScripts(t *testing.T) {
	page, maps := longestHistory(t)
	tab := open(t)
	tab.DisableScripts()
	tab.Visit(onDisk(t, page))
	if shown := tab.Shown(".turn img"); shown != maps || tab.Shown(".stepper") > 0 {
		t.Errorf("%d of %d maps show, or buttons that do nothing", shown, maps)
	}
	tab.Visit(onDisk(t, "search.html"))
	if tab.Shown("form") > 0 || tab.Shown(`noscript a[href="archive.html"]`) != 1 {
		t.Error("the search page should offer the archive, and no form")
	}
}

func TestTheKeyboardCanSkipToTheLatestIssue(t *testing.T) {
	tab := open(t)
	tab.Visit(onDisk(t, "index.html"))
	tab.Type(kb.Tab + kb.Enter + kb.Tab + kb.Enter)
	tab.Wait(`location.pathname.includes("/issues/")`)
}
