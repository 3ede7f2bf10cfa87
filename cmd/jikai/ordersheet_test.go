package main

import (
	"bytes"
	"path"
	"slices"
	"strings"
	"testing"

	"github.com/rogpeppe/go-internal/txtar"
)

// sheetZine publishes the first issue of a zine that has an order sheet of each sort.
func sheetZine(t *testing.T) trial {
	archive, err := txtar.ParseFile("testdata/order-sheet.txtar")
	must(t, err)
	files := tree{}
	for _, f := range archive.Files {
		files[f.Name] = f.Data
	}
	z := newTrial(t, files)
	z.do("publish 1", "build")
	return z
}

// sheets returns the files of the order sheets on the site.
func (z trial) sheets() tree {
	sheets := tree{}
	for name, data := range z.read("out/public/games") {
		if strings.HasPrefix(path.Base(name), "orders.") {
			sheets[name] = data
		}
	}
	return sheets
}

func TestOrderSheetsComeFromWhatWasPublished(t *testing.T) {
	z := sheetZine(t)
	published := z.sheets()
	pages := slices.DeleteFunc(published.names(), func(name string) bool { return path.Ext(name) != ".html" })
	want := []string{"exchange/orders.html", "ferry/orders.html", "loop/orders.html", "owl/orders.html", "world/orders.html"}
	if !slices.Equal(pages, want) {
		t.Fatalf("the sheets are %q", pages)
	}
	for _, c := range []struct {
		page, words string
		wanted      bool
	}{
		{"owl/orders.html", `href="mailto:gm@example.org"`, true},
		{"owl/orders.html", `id="press"`, true},
		{"world/orders.html", `id="press"`, false},
		{"ferry/orders.html", "ferry@example.net", true},
		{"ferry/orders.html", "gm@example.org", false},
		{"exchange/orders.html", "<b>", false},
	} {
		if bytes.Contains(published[c.page], []byte(c.words)) != c.wanted {
			t.Errorf("%s has %s: want %v", c.page, c.words, c.wanted)
		}
	}

	unchanged := func(when string) {
		t.Helper()
		z.remove("out")
		z.do("build")
		if changed := z.sheets().differences(published); len(changed) > 0 {
			t.Errorf("%s, these differ: %q", when, changed)
		}
	}
	z.write(oneFile("content/issues/2/issue.toml", "date = 2026-02-20\ndraft = true"))
	z.write(oneFile("games/owl/2.toml", orders("power", "France", "A Bur R Bel")))
	unchanged("with letters in a draft")
	z.remove("games", "content/people.toml", "content/issues/2", "content/mailed")
	unchanged("with only the seal")
}

func TestAGameThatHasEndedHasNoOrderSheet(t *testing.T) {
	z := sheetZine(t)
	z.write(oneFile("content/issues/2/issue.toml", "date = 2026-02-20\ndeadline = 2026-03-13"))
	z.write(oneFile("games/loop/2.toml", "play = false\nend = true"))
	z.do("publish 2", "build")
	site := z.read("out/public/games")
	if site["loop/orders.html"] != nil || bytes.Contains(site["loop/index.html"], []byte("orders.html")) {
		t.Error("the finished game still has its sheet, or a link to it")
	}
	if site["owl/orders.html"] == nil || !bytes.Contains(site["owl/index.html"], []byte("orders.html")) {
		t.Error("a game with no turn in this issue has lost its sheet, or the link to it")
	}
}
