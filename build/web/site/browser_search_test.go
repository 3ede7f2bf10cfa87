//go:build browser

package site_test

import (
	"fmt"
	"net/url"
	"os"
	"path/filepath"
	"slices"
	"strconv"
	"testing"

	"jikai/build/web/site/browsertest"
)

// inSight is an expression that is true on an issue's page when some words are inside the window.
func inSight(words string) string {
	return `location.pathname.includes("/issues/") && (words => {
		const nodes = document.createTreeWalker(document.querySelector("main"), NodeFilter.SHOW_TEXT);
		while (nodes.nextNode()) {
			const node = nodes.currentNode;
			for (let at = node.data.indexOf(words); at >= 0; at = node.data.indexOf(words, at + 1)) {
				const range = new Range();
				range.setStart(node, at);
				range.setEnd(node, at + words.length);
				const box = range.getBoundingClientRect();
				if (box.height > 0 && box.top >= 0 && box.bottom <= innerHeight) return true;
			}
		}
	})(` + strconv.Quote(words) + `)`
}

// searchFor opens a search page, and returns the words that are marked in its results.
func searchFor(tab *browsertest.Tab, page, query string) []string {
	tab.Visit(page + "?q=" + url.QueryEscape(query))
	tab.Wait(`/found\.$/.test(document.getElementById("status").textContent)`)
	return browsertest.Eval[[]string](tab, `[...document.querySelectorAll("#results mark")].map(mark => mark.textContent)`)
}

// searchPageOver copies the site, and gives its first issue other words.
func searchPageOver(t *testing.T, passages string) string {
	t.Helper()
	copied := t.TempDir()
	if err := os.CopyFS(copied, os.DirFS(folder)); err != nil {
		t.Fatal(err)
	}
	guides, _ := filepath.Glob(filepath.Join(copied, "words", "*", "guide.js"))
	for _, name := range guides { // the index is of the words that were there
		if err := os.WriteFile(name, []byte("jikaiIndex({issues: [], firsts: []})"), 0o644); err != nil {
			t.Fatal(err)
		}
	}
	files, _ := filepath.Glob(filepath.Join(copied, "issues", "*", "words.js"))
	for _, name := range files {
		if err := os.WriteFile(name, []byte("jikaiWords("+passages+")"), 0o644); err != nil {
			t.Fatal(err)
		}
		passages = "[]"
	}
	return browsertest.FileURL(t, filepath.Join(copied, "search.html"))
}

func TestSearchForgivesSpellingAndKnowsProvinces(t *testing.T) {
	tab := open(t)
	tab.Visit(onDisk(t, "games/cannery/index.html"))
	game := browsertest.Eval[string](tab, `document.querySelector("h1").textContent`)
	page := searchPageOver(t, `[
		{id: "a", section: "Letters", text: "Große Weiß, 𝄞 and Søren… went to St Petersburg. Burgundy is at War. O’Hara said no."},
		{id: "b", section: `+strconv.Quote(game)+`, text: "A Par-Bur, F StP(sc)-Fin. The war goes on in Burma."}]`)
	for query, want := range map[string][]string{
		"Soren":            {"Søren"},
		"Weiss":            {"Weiß"},
		"o'hara":           {"O’Hara"},
		"Burgundy?":        {"Burgundy", "Bur"},
		"St. Petersburg":   {"St Petersburg", "StP"},
		`“St. Petersburg”`: {"St Petersburg", "StP"},
		"Paris Finland":    {"Par", "Fin"},
		"par-bur":          {"Par-Bur"},
		"Warsaw":           nil, // neither a letter's "War" nor a game's "war"
	} {
		if got := searchFor(tab, page, query); !slices.Equal(got, want) {
			t.Errorf("%s marked %q, want %q", query, got, want)
		}
	}
}

func TestEachResultLandsOnItsWordsAndBackKeepsThePlace(t *testing.T) {
	tab := open(t)
	for _, width := range []int64{375, 1280} {
		tab.Resize(width, 600)
		searchFor(tab, onDisk(t, "search.html"), "the")
		tab.Click("#more")
		const link = `document.querySelector("#results li:nth-child(40) a")`
		tab.Wait(link)
		top := browsertest.Eval[float64](tab, link+`.scrollIntoView({block: "center"}), `+link+`.getBoundingClientRect().top`)
		tab.Click("#results li:nth-child(40) a")
		tab.Wait(`location.pathname.includes("/issues/") && document.readyState === "complete"`)
		browsertest.Eval[bool](tab, "setTimeout(() => history.back(), 50), true")
		tab.Wait(fmt.Sprintf(`%s === document.activeElement && Math.abs(%[1]s.getBoundingClientRect().top - %f) < 2`, link, top))

		marks := searchFor(tab, onDisk(t, "search.html"), "Burgundy")
		if !slices.Contains(marks, "Bur") {
			t.Fatalf("no order was found: %q", marks)
		}
		for n := range 3 {
			item := fmt.Sprintf("#results li:nth-child(%d)", n+1)
			words := browsertest.Eval[string](tab, `document.querySelector("`+item+` mark").textContent`)
			tab.Click(item + " a")
			tab.Wait(inSight(words))
			// The target is what holds the marked words. It would be a heading, with an id, had the browser missed them.
			tab.Wait(`(target => target?.id === "" && target.textContent.includes(` + strconv.Quote(words) + `))(document.querySelector(":target"))`)
			searchFor(tab, onDisk(t, "search.html"), "Burgundy")
		}
	}
}
