//go:build browser

package serve

import (
	"testing"

	"jikai/build/web/site/browsertest"
)

func TestASaveReloadsThePageAndAFaultAppearsInIt(t *testing.T) {
	d := start(t)
	tab := browsertest.Open(t)
	tab.Visit(d.URL() + "issues/1/")
	shows := func(words string) string { return `document.body.innerText.includes("` + words + `")` }
	tab.Wait(shows("Write over them"))

	d.save(editorial, "Fresh words")
	tab.Wait(shows("Fresh words"))

	d.save("content/issues/1/issue.toml", "date = 1983-06-18\nsubtitel = '<b>Oops</b>'")
	tab.Wait(shows("content/issues/1/issue.toml:2: unknown key") + " && " + shows("2 | subtitel = '<b>Oops</b>'") + " && " + shows("Fresh words"))

	d.save("content/issues/1/issue.toml", "date = 1983-06-18\nsubtitle = 'Mended'")
	tab.Wait(shows("Mended") + " && !" + shows("unknown key"))
}
