package main

import (
	"fmt"
	"os"
	"regexp"
	"slices"
	"strings"
	"testing"
)

// copiedZine starts a trial from some folders of a zine, so that nothing is written in the checkout.
func copiedZine(t *testing.T, from string, folders ...string) trial {
	z := newTrial(t, tree{})
	for _, folder := range folders {
		must(t, os.CopyFS(z.path(folder), os.DirFS(from+"/"+folder)))
	}
	return z
}

func TestASealWithNoReasonCodesIsRebuiltWithMarks(t *testing.T) {
	t.Parallel()
	z := copiedZine(t, "testdata/release-1", "content", "games", "layouts")
	z.do("rebuild 2")
	page, err := os.ReadFile(z.path("out/rebuilt/2/index.html"))
	must(t, err)
	for _, want := range []string{"</u>\u00a0(dislodged)", "</strong>: dislodged by the German A Mun."} {
		if !strings.Contains(string(page), want) {
			t.Errorf("the page lacks %q", want)
		}
	}
}

var (
	reportSections = regexp.MustCompile(`(?s)<section[^>]*class="(?:game|openings)".*?</section>`)
	ownLines       = regexp.MustCompile(`<p class="(?:entry|deadline)">.*</p>|<td.*</td>`)
	keyLine        = regexp.MustCompile(`<p class="small">Key: .*</p>`)
	markup         = regexp.MustCompile(`<[^>]*>`)
	abbreviations  = regexp.MustCompile(`\(\?\)|\(pd\)|A/F|N\.I\.E\.S|\pL+`) // the variant's name is one word
)

// checkKeys holds each report on a page to having a key to the abbreviations in it. It returns those that it met.
func checkKeys(t *testing.T, name, page string) (met []string) {
	known := strings.Fields("A F A/F H S C R U FM OTB NMR NSU NSO IMP ANN ZAT nc sc ec wc (?) (pd)")
	for _, section := range reportSections.FindAllString(page, -1) {
		key := keyLine.FindString(section)
		text := markup.ReplaceAllString(strings.Join(ownLines.FindAllString(section, -1), " "), " ")
		for _, word := range abbreviations.FindAllString(text, -1) {
			if !slices.Contains(known, word) {
				continue
			}
			met = append(met, word)
			if !strings.Contains(key, "<strong>"+word+"</strong>") {
				t.Errorf("%s: %.60s uses %s, which its key lacks", name, section, word)
				break
			}
		}
	}
	return met
}

// checkSampleKeys is part of TestSampleZine, which has built the sample in a folder.
func checkSampleKeys(t *testing.T, zine string) {
	var met []string
	for n := 1; n <= 8; n++ {
		page, err := os.ReadFile(fmt.Sprintf("%s/out/public/issues/%d/index.html", zine, n))
		must(t, err)
		met = append(met, checkKeys(t, fmt.Sprint("issue ", n), string(page))...)
	}
	for _, word := range []string{"ZAT", "FM", "(?)", "NMR", "OTB"} {
		if !slices.Contains(met, word) {
			t.Errorf("no report of the sample uses %s", word)
		}
	}
}
