//go:build browser

package serve

import (
	"fmt"
	"net/http"
	"net/http/httptest"
	"os"
	"path/filepath"
	"strconv"
	"strings"
	"testing"

	"jikai/build/web/site/browsertest"
)

const bar = `document.getElementById("jikai-preview").shadowRoot`

func shows(words string) string {
	return "document.body.innerText.includes(" + strconv.Quote(words) + ")"
}

func barShows(words string) string {
	return bar + ".textContent.includes(" + strconv.Quote(words) + ")"
}

// inspect tries the page on a phone and a desktop, one dark and one light. $SHOTS may name a folder for pictures of it.
func inspect(t *testing.T, tab *browsertest.Tab, name string) {
	t.Helper()
	defer tab.Resize(1280, 900)
	for width, scheme := range map[int64]string{360: "dark", 1280: "light"} {
		tab.Resize(width, 900)
		tab.Prefer(scheme)
		for _, violation := range tab.Violations() {
			t.Errorf("%s at %d: %s", name, width, violation)
		}
		if browsertest.Eval[bool](tab, "document.documentElement.scrollWidth > innerWidth") {
			t.Errorf("%s at %d scrolls sideways", name, width)
		}
		if dir := os.Getenv("SHOTS"); dir != "" {
			tab.Resize(width, browsertest.Eval[int64](tab, "Math.min(document.documentElement.scrollHeight, 8000)"))
			if err := os.WriteFile(filepath.Join(dir, fmt.Sprintf("%s-%d.png", name, width)), tab.Screenshot(), 0o644); err != nil {
				t.Fatal(err)
			}
		}
	}
}

func TestASaveReloadsThePageAndTheBarTellsOfTrouble(t *testing.T) {
	d := start(t)
	tab := browsertest.Open(t)
	tab.Visit(d.URL() + "issues/1/")
	tab.Wait(shows("Write over them") + " && " + barShows("Desk: 0 warnings"))

	d.save(editorial, "Fresh words")
	tab.Wait(shows("Fresh words"))

	d.save(editorial, "Oops ![<b>](absent.png)")
	tab.Wait(barShows("1 | Oops ![<b>]") + " && " + barShows("Desk: 1 fault") + " && " + shows("Fresh words"))
	inspect(t, tab, "fault")
	tab.Visit(d.URL() + "issues/1/a-zine-1.pdf")
	tab.Wait(shows("This PDF is out of date") + " && " + barShows("1 | Oops"))
	inspect(t, tab, "pdf")

	tab.Visit(d.URL() + "issues/1/")
	d.save(editorial, "Mended")
	tab.Wait(shows("Mended") + " && " + barShows("Desk: 0 warnings") + " && !" + barShows("Oops"))

	d.stop()
	tab.Wait(barShows("The preview has stopped"))
}

func TestTheDeskFollowsEachSave(t *testing.T) {
	d := start(t, deadlineNight)
	now, _ := d.current()
	tab := browsertest.Open(t)
	tab.Visit(d.URL() + "issues/2/")
	tab.Wait(barShows(fmt.Sprintf("Desk: %d warnings", now.Warnings)))
	inspect(t, tab, "page")
	tab.Visit(d.URL() + "games/first/orders.html")
	tab.Wait(`document.getElementById("sheet").checkVisibility() && ` + barShows("warnings"))
	inspect(t, tab, "sheet")

	browsertest.Eval[bool](tab, bar+`.querySelector("a").focus(), true`)
	tab.Type("\r")
	tab.Wait(shows("The desk for issue 2") + " && " + bar)
	inspect(t, tab, "desk")

	browsertest.Eval[bool](tab, `navigator.clipboard.writeText = async (text) => { window.copied = text }, true`)
	tab.Click(`button[aria-label^="Copy as_written"]`)
	tab.Wait(`window.copied === 'as_written = ["A Bud-Sre"]' && ` + shows("Copied"))

	browsertest.Eval[bool](tab, "scrollTo(0, 600), true")
	d.save(turn, strings.Replace(letters, "Vie-Gal", "Vie-Boh", 1))
	tab.Wait(shows("A Vie-Boh") + " && " + bar)
	if y := browsertest.Eval[float64](tab, "scrollY"); y != 600 {
		t.Errorf("the reload lost the place: the desk is scrolled to %v", y)
	}
	if complaints := tab.Complaints(); len(complaints) > 0 {
		t.Error(complaints)
	}

	d.save(turn, "sesaon = 1")
	tab.Wait(shows("1 | sesaon = 1") + " && " + barShows("Desk: 1 fault"))
	inspect(t, tab, "desk-fault")
}

// tries gives whatever a page's script can read of an address: by fetch, in a frame, in a window and as a script.
const tries = `(async (address) => {
	const attempt = async (read) => { try { return String(await read()) } catch { return "" } };
	const load = (tag) => new Promise((resolve, reject) => {
		const made = Object.assign(document.createElement(tag), { src: address, onload: () => resolve(made), onerror: reject });
		document.body.append(made);
	});
	const pause = () => new Promise((resolve) => setTimeout(resolve, 100));
	return [
		await attempt(async () => (await fetch(address)).text()),
		await attempt(async () => (await load("iframe")).contentDocument.body.textContent),
		await attempt(async () => { await load("script"); return "ran as a script" }),
		await attempt(async () => {
			const opened = open(address);
			while (!opened.closed && (opened.location.href === "about:blank" || opened.document.readyState !== "complete")) await pause();
			return opened.document.body.textContent;
		}),
	];
})(%q)`

func TestNoScriptCanReadTheDesk(t *testing.T) {
	d := start(t, deadlineNight)
	other := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, _ *http.Request) { fmt.Fprint(w, "<html><body>Another site") }))
	defer other.Close()
	tab := browsertest.Open(t)
	read := func(from, address string) []string {
		tab.Visit(from)
		return browsertest.Eval[[]string](tab, fmt.Sprintf(tries, d.URL()+address))
	}

	own := read(d.URL(), "archive.html")
	for _, way := range []int{0, 1, 3} {
		if !strings.Contains(own[way], "A Zine") {
			t.Errorf("way %d cannot read even an ordinary page: %q", way, own[way])
		}
	}
	if got := strings.Join(read(d.URL(), "desk/"), ""); strings.Contains(got, "marzipan") {
		t.Errorf("a script on a previewed page read the desk: %s", got)
	}
	for _, address := range []string{"desk/", statePath[1:], "issues/2/words.js"} {
		if got := strings.Join(read(other.URL, address), ""); got != "" {
			t.Errorf("another site read %s: %s", address, got)
		}
	}
}
