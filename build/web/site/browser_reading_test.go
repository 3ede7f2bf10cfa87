//go:build browser

package site_test

import (
	"io/fs"
	"os"
	"strings"
	"testing"

	"github.com/chromedp/chromedp/kb"

	"jikai/build/web/site/browsertest"
)

func TestIssuesLeadOnward(t *testing.T) {
	tab := open(t)
	at := func(page string) {
		tab.Wait(`location.href.endsWith("/` + page + `") && document.readyState === "complete"`)
	}
	tab.Visit(onDisk(t, "issues/2/index.html"))
	tab.Click(`a[rel="next"]`)
	at("issues/3/index.html")
	browsertest.Eval[bool](tab, "setTimeout(() => history.back(), 50), true")
	at("issues/2/index.html")
	tab.Click(`a[rel="prev"]`)
	at("issues/1/index.html")
	tab.Click(`.bar a[href$="houserules"]`)
	at("houserules.html")

	tab.Visit(onDisk(t, "onward.html") + "#before-1")
	if text := browsertest.Eval[string](tab, `document.querySelector("main").innerText`); !strings.Contains(text, "earliest") || tab.Shown(".way") != 1 {
		t.Errorf("the page says %q", text)
	}
}

func TestADrawingFillsTheWindowAndZooms(t *testing.T) {
	const width = `document.querySelector(".viewer img").width`
	const fills = `(pane => pane.firstChild.width >= pane.clientWidth - 1 && pane.firstChild.height >= pane.clientHeight - 1 &&
		pane.clientWidth === innerWidth && pane.clientHeight > .85 * innerHeight)(document.querySelector(".viewer .pane"))`
	history, _ := longestHistory(t)
	tab := open(t)
	for page, windowWidth := range map[string]int64{"issues/8/index.html": 375, history: 1280} {
		tab.Resize(windowWidth, 700)
		tab.Visit(onDisk(t, page))
		browsertest.Eval[bool](tab, `[...document.querySelectorAll(".drawing > a")].find(a => a.checkVisibility()).focus(), true`)
		tab.Type(kb.Enter)
		tab.Wait(`document.querySelector(".viewer[open]") && ` + fills)
		for _, violation := range tab.Violations() {
			t.Errorf("%s: %s", page, violation)
		}
		opened := browsertest.Eval[int](tab, width)
		tab.Type("+")
		if zoomed := browsertest.Eval[int](tab, width); zoomed <= opened {
			t.Errorf("%s: zooming went from %d to %d", page, opened, zoomed)
		}
		tab.Click(".viewer button:nth-child(3)")
		tab.Wait(width + ` <= innerWidth`)

		// Two fingers that go from 50 pixels apart to 100 double the size.
		pinched := browsertest.Eval[float64](tab, `(before => {
			for (const [type, pointerId, clientX] of [["pointerdown", 8, 100], ["pointerdown", 9, 150], ["pointermove", 9, 200]])
				document.querySelector(".pane").dispatchEvent(new PointerEvent(type, {pointerId, clientX, clientY: 300}));
			return `+width+` / before;
		})(`+width+`)`)
		if pinched < 1.99 || pinched > 2.01 {
			t.Errorf("%s: a pinch zoomed by %v", page, pinched)
		}
		tab.Type(kb.Escape)
		tab.Wait(`!document.querySelector(".viewer") && document.activeElement.matches(".drawing > a:focus-visible") &&
			document.activeElement.offsetHeight >= document.activeElement.querySelector("img").height`) // so the ring goes round it
	}
}

func TestTheSeasonStaysInSightAndEachTurnHasItsLink(t *testing.T) {
	page, _ := longestHistory(t)
	tab := open(t)
	for _, width := range []int64{375, 1280} {
		tab.Resize(width, 600)
		tab.Visit(onDisk(t, page))
		tab.Click(`.turn:not([hidden]) a[rel="bookmark"]`)
		tab.Wait(`location.hash === "#" + document.querySelector(".turn:not([hidden])").id`)
		browsertest.Eval[bool](tab, "scrollBy(0, 250), true")
		tab.Type(kb.ArrowLeft)
		tab.Wait(`(season => season.textContent === document.querySelector(".turn:not([hidden])").dataset.title &&
			season.getBoundingClientRect().top >= 0 && season.getBoundingClientRect().bottom < 100)(document.querySelector(".season"))`)
		if tab.Shown(".orders") != 1 {
			t.Errorf("at %d, the turn's orders do not show", width)
		}
	}
}

func TestOnAPhoneChartsCanBeReadAndTablesKeepTheirHeads(t *testing.T) {
	tab := open(t)
	tab.Resize(375, 700)
	for _, page := range []string{"games/pawnshop/index.html", "issues/8/index.html"} {
		tab.Visit(onDisk(t, page))
		browsertest.Eval[bool](tab, `document.querySelector(".chart img").scrollIntoView(), true`)
		// Labels are 10 pixels at the drawing's own size.
		tab.Wait(`(chart => chart.naturalWidth > 0 && chart.width > 1.1 * chart.naturalWidth)(document.querySelector(".chart img"))`)
	}
	slips := browsertest.Eval[[]float64](tab, `[...document.querySelectorAll(".scroll:has(thead):has(th[scope=row])")]
		.filter(box => (box.scrollLeft = 60, box.scrollLeft > 0))
		.map(box => box.querySelector("thead tr > *").getBoundingClientRect().left - box.querySelector("tbody th").getBoundingClientRect().left)`)
	if len(slips) == 0 {
		t.Error("no table is wide enough to scroll")
	}
	for _, slip := range slips {
		if slip != 0 {
			t.Errorf("a first heading is %v pixels from its column", slip)
		}
	}
}

func TestEveryTableFitsOnPaper(t *testing.T) {
	tab := open(t)
	tab.Resize(650, 900) // A4 paper, less margins of 0.75 in
	tab.AsOnPaper()
	for _, page := range pages(t) {
		if html, _ := fs.ReadFile(os.DirFS(folder), page); !strings.Contains(string(html), "<table") {
			continue
		}
		tab.Visit(onDisk(t, page))
		wide := browsertest.Eval[[]string](tab, `[...document.querySelectorAll("table")]
			.filter(table => table.getBoundingClientRect().right > innerWidth + 1).map(table => table.innerText.slice(0, 60))`)
		if len(wide) > 0 {
			t.Errorf("%s: too wide: %q", page, wide)
		}
	}
}
