package main

import (
	"bytes"
	"fmt"
	"maps"
	"math/rand/v2"
	"os"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/rogpeppe/go-internal/txtar"

	"jikai/build/print/pdf/pdftest"
)

const lastGunboatIssue = 6

// gunboatZine fills the roles of gunboat.txtar with readers chosen by a seed, and publishes every issue.
// It returns the key of the reader in each role. The outbox has the receipts and reminders of each deadline.
func gunboatZine(t *testing.T, seed uint64) (trial, map[string]string) {
	archive, err := txtar.ParseFile("testdata/gunboat.txtar")
	must(t, err)
	readers := rand.New(rand.NewPCG(seed, 16)).Perm(9)
	cast := map[string]string{}
	var replacements []string
	for i, role := range []string{"germany", "italy", "heir", "guest", "standby", "plague", "stopgap"} {
		cast[role] = fmt.Sprint("r", readers[i]+1)
		replacements = append(replacements, "@"+role+"@", cast[role])
	}
	files := tree{}
	for _, f := range archive.Files {
		files[f.Name] = []byte(strings.NewReplacer(replacements...).Replace(string(f.Data)))
	}
	z := newTrial(t, filesOfIssue(files, 0))
	for issue := 1; issue <= lastGunboatIssue; issue++ {
		if issue > 1 {
			z.do("send reminders")
		}
		z.write(filesOfIssue(files, issue))
		if issue == lastGunboatIssue { // the mistake that its turn file corrects
			const turn = "games/boat/5.toml"
			z.write(tree{turn: fmt.Appendf(files[turn], "players = { Italy = %q }\n", cast["stopgap"])})
		}
		if issue > 1 {
			z.do("send receipts")
		}
		z.do(fmt.Sprint("publish ", issue))
	}
	z.do("build", "verify")
	return z, cast
}

var issueInName = regexp.MustCompile(`/(\d+)[/.]`)

// filesOfIssue picks the files that the GM writes for one issue. Those of no issue count as issue 0's.
func filesOfIssue(all tree, issue int) tree {
	picked := tree{}
	for name, data := range all {
		number := "0"
		if m := issueInName.FindStringSubmatch(name); m != nil {
			number = m[1]
		}
		if number == fmt.Sprint(issue) {
			picked[name] = data
		}
	}
	return picked
}

// seenByAnn gathers everything that a player could get hold of: the site, the seals and her own copies and messages.
func seenByAnn(z trial) tree {
	seen := z.read("out/public")
	for issue := 1; issue <= lastGunboatIssue; issue++ {
		for name, data := range z.read(fmt.Sprintf("content/issues/%d/sealed", issue)) {
			seen[fmt.Sprint("seal ", issue, ": ", name)] = data
		}
		z.do(fmt.Sprint("build ", issue))
		seen[fmt.Sprint("copy ", issue)] = z.read(fmt.Sprint("out/private/", issue))["copies.pdf"]
		z.do(fmt.Sprint("send issue ", issue))
	}
	for name, message := range z.read("out/private/outbox") {
		if strings.HasSuffix(name, "-ann.eml") {
			seen[name] = differsInEveryMessage.ReplaceAll(message, nil)
		}
	}
	return seen
}

// differsInEveryMessage matches an e-mail's date, its id and the boundaries between its parts.
var differsInEveryMessage = regexp.MustCompile(`(?m)^(Date|Message-Id): .*|[0-9a-f]{60}`)

func TestSwappingThePeopleInAnAnonymousGameChangesNothingThatAPlayerSees(t *testing.T) {
	first, _ := gunboatZine(t, 1)
	want := seenByAnn(first)
	for seed := range uint64(2) {
		z, cast := gunboatZine(t, 2+seed)
		if differing := want.differences(seenByAnn(z)); len(differing) > 0 {
			t.Errorf("with %v these differ: %v", cast, differing)
		}
	}

	// The proof is only as good as what the zine has in it.
	const herPart = "You play France"
	if !pdftest.Search(want["copy 2"])(herPart) || !bytes.Contains(want["issue-2-ann.eml"], []byte(herPart)) {
		t.Error("Ann is not told what she plays")
	}
	for _, start := range []string{"reminder-3-", "receipt-3-", "reminder-5-", "receipt-5-"} {
		tellsHer := func(name string) bool {
			return strings.HasPrefix(name, start) && bytes.Contains(want[name], []byte("A Par"))
		}
		if !slices.ContainsFunc(slices.Collect(maps.Keys(want)), tellsHer) {
			t.Errorf("Ann has no message %s that names her army", start)
		}
	}
	for issue, sentences := range map[int][]string{
		1: {"3 players have signed up", "The players are anonymous", "A reader"},
		2: {"No moves were received from Plague"},
		3: {"player resigns", "For Germany and Italy"},
		4: {"the standby is not needed", "Italy has a new player", "Sam Sole for Red and Sue Sable for Blue"},
		6: {"adjudicated again", "The standby for Germany earns a free issue"},
	} {
		for _, sentence := range sentences {
			if !bytes.Contains(want[fmt.Sprintf("issues/%d/index.html", issue)], []byte(sentence)) {
				t.Errorf("issue %d does not say %q", issue, sentence)
			}
		}
	}
}

func TestTheLastReportOfAnAnonymousGameNamesEveryone(t *testing.T) {
	z, cast := gunboatZine(t, 1)
	// No issue has the names, so with the turn files gone they must come from the mailing records.
	for _, turn := range []string{"3", "4", "5", "6"} {
		must(t, os.Remove(z.path("games/boat/"+turn+".toml")))
	}
	z.write(tree{
		"content/issues/7/issue.toml": []byte("date = 2026-06-20"),
		"games/boat/7.toml":           []byte("play = false\nend = 'Agreed.'"),
	})
	z.do("build")
	site, people := z.read("out/public"), string(z.read("content")["people.toml"])
	for _, role := range []string{"germany", "italy", "heir", "standby"} {
		_, name, _ := strings.Cut(people, cast[role]+` = { name = "`)
		name, _, _ = strings.Cut(name, `"`)
		for _, page := range []string{"issues/7/index.html", "games/boat/index.html"} {
			if !bytes.Contains(site[page], []byte(name)) {
				t.Errorf("%s does not name %s, the %s", page, name, role)
			}
		}
	}
}
