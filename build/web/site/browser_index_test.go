//go:build browser

package site

import (
	"encoding/json"
	"fmt"
	"maps"
	"net/http"
	"net/http/httptest"
	"net/url"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"sync/atomic"
	"testing"
	"testing/fstest"
	"time"
	"unicode"

	"github.com/chromedp/chromedp/kb"

	"jikai/build/web/site/browsertest"
	"jikai/layouts"
)

const searchIsDone = `/found\.$/.test(document.getElementById("status").textContent)`

// saved writes a site to the disk, and returns its address.
func saved(t *testing.T, site map[string]string) string {
	files := fstest.MapFS{}
	for name, data := range site {
		files[name] = &fstest.MapFile{Data: []byte(data)}
	}
	folder := t.TempDir()
	if err := os.CopyFS(folder, files); err != nil {
		t.Fatal(err)
	}
	return strings.TrimSuffix(browsertest.FileURL(t, filepath.Join(folder, searchPageFile)), searchPageFile)
}

// scriptsRun names the scripts that the page has loaded from a site.
func scriptsRun(tab *browsertest.Tab, root string) []string {
	names := browsertest.Eval[[]string](tab, `[...document.scripts].map(script => script.src)`)
	for i, name := range names {
		names[i] = strings.TrimPrefix(name, root)
	}
	return names
}

func TestARareWordIsFoundWithFewBytes(t *testing.T) {
	site := longRun(t, madeUpProse(200))
	var served atomic.Int64
	server := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		data := site[strings.TrimPrefix(r.URL.Path, "/")]
		served.Add(int64(len(data)))
		http.ServeContent(w, r, r.URL.Path, time.Time{}, strings.NewReader(data))
	}))
	defer server.Close()
	tab := browsertest.Open(t)
	for _, root := range []string{saved(t, site), server.URL + "/"} {
		tab.Visit(root + searchPageFile)
		tab.Type(rareWord + kb.Enter)
		tab.Wait(searchIsDone)
		total := len(site[searchPageFile]) + len(site["style.css"]) + len(site["assets/icon.svg"])
		for _, name := range scriptsRun(tab, root) {
			total += len(site[name])
		}
		t.Log(root, total, "bytes")
		if found := tab.Shown("#results li"); found != len(issuesWithRareWord) || total != rareSearchBytes(t, site) {
			t.Errorf("%s: %d results for %d bytes, of %d expected", root, found, total, rareSearchBytes(t, site))
		}
	}
	if served.Load() > 300_000 {
		t.Errorf("the server sent %d bytes", served.Load())
	}
}

// results gives what a search shows, in a form that does not depend on where the site is.
func results(tab *browsertest.Tab, root, query string) string {
	tab.Visit(root + searchPageFile + "?q=" + url.QueryEscape(query))
	tab.Wait(searchIsDone)
	shown := browsertest.Eval[string](tab, `document.getElementById("status").textContent + document.getElementById("results").innerHTML`)
	return strings.ReplaceAll(shown, root, "")
}

// oddRun is a site of two volumes, in which each of these texts is in an issue of its own.
func oddRun(t *testing.T) map[string]string {
	prose := madeUpProse(2)
	for _, text := range []string{
		"Große Weiß and Søren went to St Petersburg.", "O’Hara said no–never.", "A Par-Bur, F StP(sc)-Fin.", "Acme™Tyr", "Ed\u00adGal",
		"Ёлка и ΟΔΌΣ", "東京Tokyo 外交", "Constantinople’s counterrevolutionaries", "ﬁfty ½ 1901", "a \U000e0fff zebra", "<b>&amp;</b>\nline",
		"Cafe\u0301 au lait", "𝐁𝐨𝐥𝐝 ＷＩＤＥ", "The war goes on in Burma.", "շախմատ chess",
	} {
		data, _ := json.Marshal([]passage{{ID: "a", Section: "game 0.0#é", Heading: fmt.Sprint("Heading", len(prose)), Text: text}})
		prose = append(prose, issueWords{len(prose) + 1, fmt.Appendf(nil, "%s%s);\n", wordsCall, data)})
	}
	return longRun(t, prose)
}

func TestTheIndexChangesNoResult(t *testing.T) {
	site := oddRun(t)
	indexed := saved(t, site)
	maps.DeleteFunc(site, func(name, _ string) bool { return strings.HasPrefix(name, indexFolder+"/") })
	plain := saved(t, site)
	tab := browsertest.Open(t)
	for _, query := range []string{
		"weiss SOREN", `"St. Petersburg"`, "o'hara", "no-never", "par-bur", "Burgundy", "Paris Finland", "Tyrolia", "Galicia", "edgal",
		"елк", "οδος", "京", "tokyo", "京tok", "counterrevolutionaries", "counterrevolutio", "fifty 1", "19", "zebra", "<b>", "line",
		`"cafe au l"`, "bold wide", "heading7 game", "խմա", "z", "ma ta",
	} {
		got, want := results(tab, indexed, query), results(tab, plain, query)
		if got != want || !strings.Contains(want, "<li>") {
			t.Errorf("%s found\n%s\nand without the index\n%s", query, got, want)
		}
	}
}

func TestASearchOutlivesOlderFiles(t *testing.T) {
	tab := browsertest.Open(t)
	site := oddRun(t)
	want := results(tab, saved(t, site), "chess")
	for name, changes := range map[string]map[string]string{
		"a page of another edition": {"words/1/0.js": string(indexScript("", indexPage{Edition: 1, Entries: "0aA"}).Data)},
		"a guide to fewer issues":   byName(indexVolume("words/1/", []issueWords{{16, wordsOf("war")}})),
		"a page that is lost":       {"words/1/0.js": ""},
		"a zine's old search.js":    {"search.js": strings.Replace(site["search.js"], "load(terms, typing !== undefined)", "load()", 1)},
	} {
		changed := maps.Clone(site)
		maps.Copy(changed, changes)
		if got := results(tab, saved(t, changed), "chess"); got != want || maps.Equal(changed, site) {
			t.Errorf("with %s it found\n%s\nwant\n%s", name, got, want)
		}
	}
}

func TestTheBuildFoldsEveryCharacterAsTheBrowserDoes(t *testing.T) {
	source, err := layouts.Builtin.ReadFile("site/modules/search/fold.js")
	if err != nil {
		t.Fatal(err)
	}
	var texts, want []string
	for r := range unicode.MaxRune + 1 {
		if isAssigned(r) && !unicode.In(r, unicode.Co, unicode.Han, unicode.Hangul) { // those are many, and have no key letters
			texts = append(texts, "x"+string(r)+"x")
			want = append(want, strings.Join(strings.FieldsFunc("x"+fold(r)+"x", func(r rune) bool { return !isKeyLetter(r) }), " "))
		}
	}
	list, _ := json.Marshal(texts)
	tab := browsertest.Open(t)
	got := browsertest.Eval[[]string](tab, strings.ReplaceAll(string(source), "export ", "")+
		string(list)+`.map(text => fold(text).match(/[0-9a-zα-ωа-џ]+/g).join(" "))`)
	if !slices.Equal(got, want) {
		for i := range min(len(got), len(want)) {
			if got[i] != want[i] {
				t.Errorf("%+q is %+q in the browser, and %+q in the build", texts[i], got[i], want[i])
			}
		}
		t.Fail()
	}
}
