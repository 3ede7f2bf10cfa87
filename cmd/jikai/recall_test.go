package main

import (
	"bytes"
	"crypto/sha256"
	"fmt"
	"os"
	"strings"
	"testing"

	"jikai/layouts"
)

// TestARecalledSiteIsTheOneThatWouldBeMade changes each thing that a game's pages are made from,
// and compares the site that is built over the last one with one that is built from nothing.
func TestARecalledSiteIsTheOneThatWouldBeMade(t *testing.T) {
	t.Parallel()
	edit := func(name, old, new string) func(trial) { return func(z trial) { z.edit(name, old, new) } }
	add := func(name, text string) func(trial) { return func(z trial) { z.write(tree{name: []byte(text)}) } }
	for name, change := range map[string]func(trial){
		"the title":      edit("content/zine.toml", "Long Run", "Longer Run"),
		"the address":    edit("content/zine.toml", "example.org", "example.net"),
		"the style":      edit("content/zine.toml", "format = 1", "format = 1\nstyle = \"british\""),
		"the variant":    edit("games/variants/glen.toml", "The Moor", "The Heath"),
		"a phrase":       add("layouts/words.toml", "[site]\ngames = \"Contests\"\n"),
		"the houserules": add("content/houserules.md", "# Houserules\n\nBe kind.\n"),
		"a withdrawal":   edit("content/issues/2/issue.toml", "date = ", "draft = true\ndate = "),
		"a last word":    add("games/old/5.toml", `notes = "One more word."`),
		"a late letter":  edit("games/new/5.toml", "[[orders]]", "[[orders]]\npower = \"Lowland\"\ntext = \"A Low-Moo\"\n\n[[orders]]"),
		"the contact":    edit("content/zine.toml", "format = 1", "format = 1\ncontact = \"gm@example.org\""),
		"the deadline":   edit("content/issues/5/issue.toml", "07-01", "07-02"),
		"the contents":   edit("content/issues/5/issue.toml", "deadline", "contents = [\"openings\"]\ndeadline"),
		"a page":         edit("out/public/games/old/index.html", "Old Game", "Odd Game"),
		"a lost page":    func(z trial) { must(z, os.Remove(z.path("out/public/games/old/game.json"))) },
		"the note":       add("out/.jikai/notes/public.json", `{"parts": 3}`),
		"a new seal": func(z trial) {
			z.write(tree{"games/old/3.toml": append([]byte("headline = \"Peace\"\n"), z.read("games/old")["3.toml"]...)})
			z.do("publish 3 --force")
		},
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			z := longRun(t)
			z.do("build")
			change(z)
			z.do("build")
			recalled := z.read("out/public")
			must(t, os.RemoveAll(z.path("out")))
			z.do("build")
			if differences := recalled.differences(z.read("out/public")); len(differences) > 0 {
				t.Errorf("these were stale: %q", differences)
			}
		})
	}
}

// A page and its hash that are changed together are taken on trust, which shows that the page is not made again.
func TestAFinishedGamesPageIsRecalledByThisProgramOnly(t *testing.T) {
	t.Parallel()
	const page, note = "out/public/games/old/index.html", "out/.jikai/notes/public.json"
	z := longRun(t)
	z.do("build")
	current := func() []byte { return z.read("out/public/games/old")["index.html"] }
	made := current()
	forged := append(bytes.Clone(made), "<!-- as it was left -->"...)
	z.write(tree{page: forged})
	z.edit(note, fmt.Sprintf("%x", sha256.Sum256(made)), fmt.Sprintf("%x", sha256.Sum256(forged)))
	z.do("build 5")
	if !bytes.Equal(current(), forged) {
		t.Error("the page was made again")
	}
	z.edit(note, `"program":"`, `"program":"another `)
	z.do("build 5")
	if !bytes.Equal(current(), made) {
		t.Error("another program's page was kept")
	}
}

func TestBuildingOneIssueBringsTheLastUpToItsSeal(t *testing.T) {
	t.Parallel()
	z := longRun(t)
	z.do("build")
	z.write(tree{"content/issues/5/editorial.md": []byte("# Stop press\n\nOne thing more.\n")})
	z.write(tree{"content/issues/6/issue.toml": []byte("date = 1983-07-01\n")})
	z.do("publish 5", "build 6")
	if differences := z.read("out/public/issues/5").differences(z.read("content/issues/5/sealed/public")); len(differences) > 0 {
		t.Errorf("these are not as they were published: %q", differences)
	}
}

// The proof's copy of a withdrawn issue may be older than its seal, and must not be indexed in the seal's name.
func TestAWithdrawnIssuesOldWordsAreNotRecalled(t *testing.T) {
	t.Parallel()
	const settings = "content/issues/2/issue.toml"
	z := longRun(t)
	z.do("publish 5", "build --drafts")
	z.write(tree{"games/old/2.toml": append([]byte("notes = \"Zymurgy.\"\n"), z.read("games/old")["2.toml"]...)})
	z.do("publish 2 --force")
	z.edit(settings, "date = ", "draft = true\ndate = ")
	z.do("build 5 --drafts", "build --drafts")
	recalled := z.read("out/proof")
	must(t, os.RemoveAll(z.path("out")))
	z.do("build --drafts")
	if differences := recalled.differences(z.read("out/proof")); len(differences) > 0 {
		t.Errorf("these were stale: %q", differences)
	}
}

// An index that left the issue out would be recalled under its seal's digest, even once the file was restored.
func TestNoIndexIsMadeFromDamagedWords(t *testing.T) {
	t.Parallel()
	z := longRun(t)
	z.do("build", "publish 5")
	z.edit("content/issues/1/sealed/public/words.js", "Old Game", "Odd Game")
	if ok, stderr := z.try("build 5"); ok || !strings.Contains(stderr, "words.js: this sealed file is damaged") {
		t.Errorf("it said:\n%s", stderr)
	}
}

func TestCheckStillNoticesAnEditToAnOldArticle(t *testing.T) {
	t.Parallel()
	files := tree{"content/zine.toml": []byte("title = \"Old\"\n")}
	for n := 1; n <= 15; n++ {
		files[fmt.Sprintf("content/issues/%d/issue.toml", n)] = fmt.Appendf(nil, "date = 1983-01-%02d\n", n)
	}
	files["content/issues/1/editorial.md"] = []byte("# One\r\n\r\nAs it was.\r\n")
	z := newTrial(t, files)
	z.do("publish 14 --earlier")
	if _, stderr := z.try("check"); strings.Contains(stderr, "edited") {
		t.Errorf("before the edit, check said:\n%s", stderr)
	}
	z.edit("content/issues/1/editorial.md", "was", "is")
	if _, stderr := z.try("check"); !strings.Contains(stderr, "1/editorial.md:3: warning: this was edited") {
		t.Errorf("after the edit, check said:\n%s", stderr)
	}

	z.edit("content/issues/1/sealed/public/index.html", "was", "is")
	for _, command := range []string{"build", "verify"} {
		if ok, stderr := z.try(command); ok || !strings.Contains(stderr, "1/sealed/public/index.html: this sealed file is damaged") {
			t.Errorf("%s said:\n%s", command, stderr)
		}
	}
}

func TestACopyOfTheSearchKeepsTheIndexHoweverItIsSaved(t *testing.T) {
	t.Parallel()
	const module = "site/modules/search/fold.js"
	ours, err := layouts.Builtin.ReadFile(module)
	must(t, err)
	plain, copied := longRun(t), longRun(t)
	copied.write(tree{"layouts/" + module: bytes.ReplaceAll(ours, []byte("\n"), []byte("\r\n"))})
	plain.do("build")
	copied.do("build")
	if differences := plain.read("out/public/words").differences(copied.read("out/public/words")); len(differences) > 0 {
		t.Errorf("these differ: %q", differences)
	}
}
