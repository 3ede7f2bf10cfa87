package main

import (
	"bytes"
	"fmt"
	"path"
	"regexp"
	"slices"
	"strings"
	"testing"

	"golang.org/x/net/html"

	"jikai/build/print/pdf/pdftest"
	"jikai/engine/base/words"
	"jikai/engine/diplomacy/board"
)

// everyPhrase writes a words.toml that replaces the whole catalogue.
func everyPhrase(wording func(placeholders []string) string) []byte {
	var file bytes.Buffer
	for _, key := range words.Keys() {
		if key != "site.language" {
			placeholders, _ := words.Placeholders(key)
			fmt.Fprintf(&file, "%s = %q\n", key, wording(placeholders))
		}
	}
	return file.Bytes()
}

// wordless keeps a phrase's values, and none of its words.
func wordless(placeholders []string) string {
	text := "§"
	for _, name := range placeholders {
		text += " {" + name + "} §"
	}
	return text
}

var (
	aWord     = regexp.MustCompile(`\pL{2,}`)
	aTOMLName = regexp.MustCompile(`(?m)^\[.*\]$|\b[a-z_]+ =|\\n`) // headings, keys and escapes, which are never printed
)

// ownWords are those that a zine has written, and the names on the standard board, in small letters.
func ownWords(t *testing.T, zine tree) map[string]bool {
	var text []string
	for name, data := range zine {
		text = append(text, name, aTOMLName.ReplaceAllString(string(data), " "))
	}
	standard, err := board.BuiltIn("standard")
	must(t, err)
	text = append(text, standard.Name)
	for p := range standard.Provinces() {
		text = append(text, standard.Space(p).Name, standard.Space(p).Abbreviation)
	}
	for power := range standard.Powers() {
		nation := standard.Nation(power)
		text = append(text, nation.Name, nation.Name[:3], nation.Adjective, nation.Currency)
	}
	own := map[string]bool{}
	for _, word := range aWord.FindAllString(strings.ToLower(strings.Join(text, " ")), -1) {
		own[word] = true
	}
	return own
}

// readable returns all that a person might see or hear of a file.
func readable(t *testing.T, name string, data []byte) string {
	switch path.Ext(name) {
	case ".pdf":
		pages, err := pdftest.Pages(data)
		must(t, err)
		return strings.Join(pages, "\n")
	case ".html", ".svg":
		page, err := html.ParseWithOptions(bytes.NewReader(data), html.ParseOptionEnableScripting(false))
		must(t, err)
		return readableIn(page)
	}
	return ""
}

func readableIn(page *html.Node) string {
	var text []string
	for node := range page.Descendants() {
		isCode := slices.Contains([]string{"script", "style"}, node.Parent.Data)
		if node.Type == html.TextNode && !isCode {
			text = append(text, node.Data)
		}
		for _, attribute := range node.Attr {
			if slices.Contains([]string{"alt", "title", "aria-label", "placeholder"}, attribute.Key) {
				text = append(text, attribute.Val)
			}
		}
	}
	return strings.Join(text, "\n")
}

// A word that is left when a zine has replaced every phrase must be one that the program holds itself.
func TestNoWordIsPrintedThatAZineCannotReplace(t *testing.T) {
	zine := everyKind(t)
	own := ownWords(t, zine)
	zine["layouts/words.toml"] = everyPhrase(wordless)
	z := newTrial(t, zine)
	z.do("build --drafts")
	reported := map[string]bool{}
	files := z.read("out")
	for _, name := range files.names() {
		for line := range strings.Lines(readable(t, name, files[name])) {
			for _, word := range aWord.FindAllString(strings.ToLower(line), -1) {
				if !own[word] && !reported[word] {
					reported[word] = true
					t.Errorf("%s has %q, which is not from the catalogue: %.120q", name, word, line)
				}
			}
		}
	}
}

func TestPhrasesOfAnyLengthArePrintedAndSealed(t *testing.T) {
	for name, wording := range map[string]func([]string) string{
		"empty": func([]string) string { return "" },
		"long":  func(placeholders []string) string { return strings.Repeat("<Wide> & ", 12) + wordless(placeholders) },
	} {
		t.Run(name, func(t *testing.T) {
			zine := everyKind(t)
			zine["layouts/words.toml"] = everyPhrase(wording)
			z := newTrial(t, zine)
			z.do("publish 1", "publish 2", "build --drafts", "verify")
			for name, data := range z.read("out") {
				isMarkup := path.Ext(name) == ".html" || path.Ext(name) == ".svg"
				if isMarkup && bytes.Contains(data, []byte("<Wide>")) {
					t.Errorf("%s has a phrase as markup", name)
				}
			}
		})
	}
}

func TestALabelsNoteGoesInThatReadersEmailAlone(t *testing.T) {
	z := emailZine(t)
	z.replace("content/people.toml", `name = "Ed",`, `name = "Ed", label_note = { 2 = "Thanks for the stamps" },`)
	sent := z.outbox("issue 2")
	z.holds(sent["ed"].text(), "Thanks for the stamps")
	z.holds(sent["flo"].text(), "!stamps")
}
