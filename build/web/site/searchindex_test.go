package site

import (
	"encoding/json"
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"jikai/build/disk"
	"jikai/engine/base/diag"
)

func wordsOf(texts ...string) []byte {
	var p passages
	for _, text := range texts {
		p.startSection("id", "")
		p.add(text)
	}
	return p.file().Data
}

func keysIn(text string) (keys []string) {
	finder := keyFinder{found: func(key []byte) { keys = append(keys, string(key)) }}
	finder.read(text)
	return keys
}

func TestKeys(t *testing.T) {
	for text, want := range map[string]string{
		"A Par-Bur, F StP(sc)":           "a par bur f stp sc",
		"Große Søren O’Hara 1901":        "grosse soren o hara 1901",
		"Ёлка ΟΔΌΣ ﬁn":                   "елка οδοσ fin",
		"Constantinople Достопримечание": "constantinop достопримеча",
		"東京Tokyo":                        "tokyo",
		"Ed\u00adBur Acme™Par":           "edbur bur acmetmpar par",
	} {
		if got := strings.Join(keysIn(text), " "); got != want {
			t.Errorf("%q has the keys %q, want %q", text, got, want)
		}
	}
}

func TestAVolumeLeavesOutWhatItCannotRead(t *testing.T) {
	files := byName(indexVolume("v/", []issueWords{
		{20, wordsOf("An arm")},
		{19, nil},
		{18, []byte(`jikaiWords([{text: "not JSON"}]);`)},
		{17, wordsOf("arm and a character of the future: \U000e0fff")},
		{16, wordsOf("army", "<arm>\nлес лето")},
	}))
	if len(files) != 2 {
		t.Fatalf("it has %v", files)
	}
	holds(t, files["v/guide.js"], `"issues":[20,16],"firsts":["an"]}`)
	holds(t, files["v/0.js"], `"entries":"0anA1rmAB3yB0лесB2тоB"}`)
}

func TestAnIssueChangesOnlyItsOwnVolume(t *testing.T) {
	before, after := wholeSite(t, issuesInVolume+1, ""), wholeSite(t, issuesInVolume+2, "")
	for name, same := range map[string]bool{"words/0/guide.js": true, "words/0/0.js": true, "words/1/guide.js": false} {
		if before[name] == "" || same != (before[name] == after[name]) {
			t.Errorf("%s was %q, and is %q", name, before[name], after[name])
		}
	}
}

func TestAZineThatMatchesInItsOwnWayHasNothingRuledOut(t *testing.T) {
	for name, issues := range map[string]string{"modules/search/match.js": "[]", "search.js": "[1]"} {
		s := Load(overridden(t, map[string]string{name: "// mine"}), "", nil, quiet(t))
		z, _ := madeUpZine(t, s, 1, 0, "")
		holds(t, byName(s.Shared(z, quiet(t)))["words/0/guide.js"], `"issues":`+issues)
	}
}

// madeUpProse returns the words of issues from 1 on. Each is as long as a twenty-page issue, and its words are
// as varied as English: 16 issues have about 12,000 different ones.
func madeUpProse(issues int) []issueWords {
	random := rand.New(rand.NewPCG(1, 2))
	vocabulary := make([]string, 60_000)
	for i := range vocabulary {
		const consonants, vowels = "bcdfghlmnprstw", "aeiou"
		for range 1 + min(i/60, 1+random.IntN(3)) {
			vocabulary[i] += string(consonants[random.IntN(len(consonants))]) + string(vowels[random.IntN(len(vowels))])
		}
	}
	frequency := rand.NewZipf(random, 1.3, 3, uint64(len(vocabulary)-1))
	all := make([]issueWords, issues)
	for n := range all {
		texts := make([]string, 40)
		for i := range texts {
			var text strings.Builder
			for text.Len() < 1300 {
				text.WriteString(vocabulary[frequency.Uint64()] + " ")
			}
			texts[i] = text.String()
		}
		if slices.Contains(issuesWithRareWord, n+1) {
			texts[7] += rareWord
		}
		all[n] = issueWords{n + 1, wordsOf(texts...)}
	}
	return all
}

const rareWord = "marmalade"

var issuesWithRareWord = []int{3, 100, 199}

// longRun returns the shared pages of a zine whose issues have these words, and those words in their folders.
func longRun(t testing.TB, prose []issueWords) map[string]string {
	s := builtin(t)
	z, _ := madeUpZine(t, s, len(prose), 1, "")
	var files []disk.File
	for i, issue := range prose {
		z.Issues[i].Words = func(bool, *diag.Log) []byte { return issue.script }
		files = append(files, disk.File{Path: IssueFolder(issue.number) + "/" + WordsFile, Data: issue.script})
	}
	return byName(append(files, s.Shared(z, quiet(t))...))
}

// rareSearchBytes adds up what a search for the rare word fetches: the page, each volume's guide with the page
// on which the word belongs, and the issues that have it. A test in a browser checks that it fetches no more.
func rareSearchBytes(t testing.TB, site map[string]string) (total int) {
	names := []string{searchPageFile, "search.js", "style.css", "assets/icon.svg", placesFile}
	for name := range site {
		folder, isGuide := strings.CutSuffix(name, guideFile)
		if !isGuide {
			continue
		}
		var g guide
		if err := json.NewDecoder(strings.NewReader(strings.TrimPrefix(site[name], indexCall))).Decode(&g); err != nil {
			t.Fatal(err)
		}
		after, _ := slices.BinarySearch(g.Firsts, rareWord+"!")
		names = append(names, name, fmt.Sprint(folder, after-1, ".js"))
	}
	for _, number := range issuesWithRareWord {
		names = append(names, IssueFolder(number)+"/"+WordsFile)
	}
	for _, name := range names {
		if site[name] == "" {
			t.Errorf("there is no %s", name)
		}
		total += len(site[name])
	}
	return total
}

func TestARareWordCostsLittleToFind(t *testing.T) {
	total := rareSearchBytes(t, longRun(t, madeUpProse(200)))
	t.Log(total, "bytes")
	if total > 300_000 {
		t.Errorf("it fetches %d bytes", total)
	}
}

// BenchmarkIndexVolume makes one full volume. It also reports what a search of 200 issues fetches, for a word that is in three.
func BenchmarkIndexVolume(b *testing.B) {
	prose := madeUpProse(200)
	for b.Loop() {
		indexVolume("", prose[:issuesInVolume])
	}
	b.ReportMetric(float64(rareSearchBytes(b, longRun(b, prose)))/1000, "KB/search")
}
