package main

import (
	"bytes"
	"encoding/json"
	"fmt"
	"os"
	"strconv"
	"testing"

	"github.com/google/go-cmp/cmp"

	"jikai/build/gm/email/outgoing/smtptest"
)

// storedZine copies a zine that a release left in testdata. Such a folder is never edited.
func storedZine(t *testing.T, name string) trial {
	z := newTrial(t, tree{})
	must(t, os.CopyFS(z.dir, os.DirFS("testdata/"+name)))
	return z
}

// TestEveryReleaseStillOpens holds the promise about stored zines. In each, the release sealed every issue
// but the one in hand, and N.json is the issue.json that it made of that one.
func TestEveryReleaseStillOpens(t *testing.T) {
	t.Parallel()
	for name, inHand := range map[string]int{"release-1": 3, "release-2": 5} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			z := storedZine(t, name)
			z.do("verify", "build")
			for n := 1; n < inHand; n++ {
				z.do(fmt.Sprint("rebuild ", n))
			}
			z.do(fmt.Sprint("publish ", inHand), "next")

			for n := 1; n < inHand; n++ {
				sealed := fmt.Sprintf("content/issues/%d/sealed/public", n)
				if differences := z.read(sealed).differences(z.read(fmt.Sprint("out/public/issues/", n))); len(differences) > 0 {
					t.Errorf("these files of issue %d are not on the site as they were published: %q", n, differences)
				}
				z.hasFactsOf(sealed+"/issue.json", fmt.Sprintf("out/rebuilt/%d/issue.json", n))
			}
			z.hasFactsOf(fmt.Sprintf("%d.json", inHand), fmt.Sprintf("out/public/issues/%d/issue.json", inHand))
		})
	}
}

func TestTheSecondReleaseKeepsItsLookAndItsSecrets(t *testing.T) {
	t.Parallel()
	z := storedZine(t, "release-2")
	z.do("build")
	site := z.read("out/public")
	z.holds(string(site["issues/5/index.html"]), "Autumn 1901", "80p", "5 June 2026 at 20:00 BST", "logo-", "From Our Own Correspondents", "houserule 7b")
	z.holds(string(site["games/owl/index.html"]), "Spring 1901") // which was imported
	if !bytes.Equal(site["issues/1/second-post-1.pdf"], z.read("content/issues/1")["scan.pdf"]) {
		t.Error("the facsimile is not its scan")
	}
	for name, data := range site {
		for _, player := range []string{"Una Veiled", "Vic Hooded"} {
			if bytes.Contains(data, []byte(player)) {
				t.Errorf("%s names %s, who plays only in the anonymous game", name, player)
			}
		}
	}
	z.holds(string(z.read("out/private/5")["ledger.csv"]),
		"ann,Ann Hill,6.00,", "bob,Bob Low,0.00,yes,", "cy,Cy Abroad,2.50,", "di,Di Spare,1.80,", "ed,Ed Spare,2.00,")
}

func TestTheSecondReleasesGamesStayShelved(t *testing.T) {
	t.Parallel()
	z := storedZine(t, "release-2")
	z.shelves("heather", "market", "best")
	z.holds(z.transcript("check"), "standby to call: Ed Spare") // since Heather called Di
}

func TestTheSecondReleasesMailIsNotHandledTwice(t *testing.T) {
	t.Parallel()
	z := storedZine(t, "release-2")
	z.holds(z.transcript("check"), `Flo Trader, "A question"`)

	server := smtptest.Start(t, smtptest.Options{})
	z.write(oneFile("content/email.toml", fmt.Sprintf("address = \"gm@example.org\"\n[smtp]\nhost = \"127.0.0.1\"\nport = %d", server.Port)))
	z.do("send issue 4 --yes")
	if again := server.Taken(); len(again) > 0 {
		t.Errorf("issue 4 went to %s again", again[0].To)
	}

	// A letter that the GM has deleted stays deleted, which only the record of fetching can see to.
	z.write(oneFile("games/thistle/5.toml", ""))
	games, tray := z.read("games"), z.read("content/tray")
	var output bytes.Buffer
	if run([]string{"-C", z.dir, "fetch", z.path("mail")}, nil, &output, &output) != exitDone {
		t.Fatal(&output)
	}
	if changed := append(games.differences(z.read("games")), tray.differences(z.read("content/tray"))...); len(changed) > 0 {
		t.Errorf("fetching the same mail again changed %q", changed)
	}
}

// hasFactsOf checks that one JSON file of the zine has all that an older one has.
func (z trial) hasFactsOf(older, newer string) {
	keepsFacts(z, newer, readJSON(z, z.path(older)), readJSON(z, z.path(newer)))
}

func readJSON(t testing.TB, name string) (value any) {
	data, err := os.ReadFile(name)
	must(t, err)
	must(t, json.Unmarshal(data, &value))
	return value
}

// keepsFacts checks that now has all that was has. It may have more keys.
func keepsFacts(t testing.TB, path string, was, now any) {
	object, isObject := now.(map[string]any)
	list, _ := now.([]any)
	if wasObject, ok := was.(map[string]any); ok && isObject {
		for key, value := range wasObject {
			keepsFacts(t, path+"."+key, value, object[key])
		}
	} else if wasList, ok := was.([]any); ok && len(wasList) > 0 && len(wasList) == len(list) {
		for i, value := range wasList {
			keepsFacts(t, path+"."+strconv.Itoa(i), value, list[i])
		}
	} else if !cmp.Equal(was, now) {
		t.Errorf("%s was %v, and is now %v", path, was, now)
	}
}
