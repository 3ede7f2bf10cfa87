package main

import (
	"crypto/sha256"
	"fmt"
	"path"
	"strings"
	"testing"

	"jikai/engine/postal/letter"
)

// misread is a zine that the first release sealed. In each kind of game it has a letter that the
// release misread: it is never edited, nor sealed again.
func misread(t *testing.T) trial {
	return copiedZine(t, "testdata/release-1-letters", "content", "games")
}

// replace edits a file, which must have the words.
func (z trial) replace(name, words, with string) {
	z.Helper()
	text := string(z.read(".")[name])
	if !strings.Contains(text, words) {
		z.Fatalf("%s has no %q", name, words)
	}
	z.write(oneFile(name, strings.Replace(text, words, with, 1)))
}

func TestBetterReadingLeavesThePastAlone(t *testing.T) {
	z := misread(t)
	const reread = "/2.toml:1: warning: these letters are now read differently"
	z.says("verify", true, "duel"+reread, "mart"+reread, "best"+reread)

	// The fleet never sailed, the army never marched, and the Marks were sold.
	z.write(tree{
		"content/issues/3/issue.toml": []byte("date = 2026-03-21\ndeadline = 2026-04-20"),
		"games/duel/3.toml":           []byte(orders("power", "England", "F Nth H") + orders("power", "France", "F Bre-Pic, A Bur H, A Mar H") + orders("power", "Germany", "A Ber-Kie")),
		"games/mart/3.toml":           []byte(orders("from", "Acme", "Sell 100 Marks, buy Francs") + orders("from", "Apex", "Stands pat")),
	})
	z.saysNothing("publish 3")
	published := string(z.read("content/issues/3/sealed/public")["issue.json"])
	for _, want := range []string{`"F pic"`, `"A kie"`, `"Marks":700`} {
		if !strings.Contains(strings.ReplaceAll(published, `": `, `":`), want) {
			t.Errorf("issue 3 lacks %s", want)
		}
	}
	z.says("verify", true)
}

func TestAnEditIsCaughtBesideALetterThatIsReadDifferently(t *testing.T) {
	for name, edit := range map[string][3]string{
		"an order in that letter":       {"duel", "A Par-Bur\n", "A Par-Pic\n"},
		"an order in a plain letter":    {"duel", "F Lon-Nth", "F Lon-Wal"},
		"an order added to a plain one": {"duel", "F Lon-Nth", "F Lon-Nth, F Lon-Wal"},
		"an amount in that letter":      {"mart", "300 Francs", "400 Francs"},
		"a currency in that letter":     {"mart", "300 Francs", "300 Marks"},
		"a plain trade":                 {"mart", "100 Pounds", "150 Pounds"},
		"a ballot":                      {"best", "1. Cy Young\n2. Zoe Quill", "2. Cy Young\n1. Zoe Quill"},
	} {
		t.Run(name, func(t *testing.T) {
			z := misread(t)
			file := "games/" + edit[0] + "/2.toml"
			z.replace(file, edit[1], edit[2])
			z.says("verify", false, file+":1: this no longer gives what issue 2 published")
		})
	}
}

func TestTheRecordTellsAnEditFromAChangedReader(t *testing.T) {
	thisEdition := fmt.Sprintf("reader = %d", letter.Edition)
	anotherEdition := func(z trial) {
		for _, record := range []string{"content/mailed/2.toml", "content/mailed/3.toml"} {
			z.replace(record, thisEdition, "reader = 99")
		}
	}
	// vouch records the edited files as the published ones, so that they seem to have been read differently.
	vouch := func(z trial, before tree) {
		for name, was := range before {
			record := "content/mailed/" + path.Base(name)
			z.replace(record, fmt.Sprintf("%x", sha256.Sum256(was)), fmt.Sprintf("%x", sha256.Sum256(z.read(".")[name])))
		}
	}
	forEveryKind(t, map[string]func(trial, story){
		"another reader does not excuse an edit": func(z trial, s story) {
			anotherEdition(z)
			z.saysNothing("verify")
			z.swap(s.edits[0])
			z.says("verify", false, "no longer gives what issue 3 published")
		},
		"another reader excuses untouched files": func(z trial, s story) {
			anotherEdition(z)
			vouch(z, z.swap(s.edits[0]))
			z.says("verify", true, "now read differently")
			z.saysNothing("build")
		},
		"the same reader excuses nothing": func(z trial, s story) {
			vouch(z, z.swap(s.edits[0]))
			z.says("verify", false, "this file is as it was published, so the change is elsewhere")
		},
	})
}
