package main

import (
	"maps"
	"os"
	"path"
	"regexp"
	"strings"
	"testing"

	"golang.org/x/text/encoding/charmap"
	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/unicode/norm"

	"jikai/engine/base/conf"
	"jikai/engine/base/diag"
)

// waysToSave are what editors and other systems do to any text.
var waysToSave = map[string]saving{
	"a mark and CRLF": everyText(func(s string) string { return "\ufeff" + strings.ReplaceAll(s, "\n", "\r\n") }),
	"CR":              everyText(strings.NewReplacer("\n", "\r").Replace),
	"UTF-16":          encoded(unicode.UTF16(unicode.LittleEndian, unicode.UseBOM)),
	"UTF-16BE, bare":  encoded(unicode.UTF16(unicode.BigEndian, unicode.IgnoreBOM)),
	"Windows-1252":    encoded(charmap.Windows1252),
	"decomposed":      everyText(norm.NFD.String),
	"blank lines":     everyText(func(s string) string { return "\n" + s + "\n\n" }),
	"no last line end, and capitals": func(name, text string) (string, string) {
		extension := path.Ext(name)
		return strings.TrimSuffix(name, extension) + strings.ToUpper(extension), strings.TrimSuffix(text, "\n")
	},
}

// fingerprint matches what fetch knows a letter by. That goes by its very characters, composed or not.
var fingerprint = regexp.MustCompile(`\b[0-9a-f]{12,}\b`)

// broughtIn saves the files of testdata/inputs.txtar in one way, brings each into the zine, and returns what that then has.
func broughtIn(t *testing.T, save saving) tree {
	z, sent := newTrial(t, nil), newTrial(t, nil)
	paths := map[string]string{}
	for name, data := range archivedZine(t, "inputs") {
		saved, text := save(name, string(data))
		if path.Dir(name) == "." {
			sent.write(tree{saved: []byte(text)})
			paths[name] = sent.path(saved)
		} else {
			z.write(tree{saved: []byte(text)})
		}
	}
	z.do("publish 1")
	scan, err := os.ReadFile(z.path("content/issues/1/sealed/public/the-zine-1.pdf"))
	must(t, err)
	sent.write(tree{"shelf/0.PDF": scan})
	z.do("fetch "+paths["one.eml"], "fetch "+paths["two.mbox"], "import-article "+paths["cafes.txt"],
		"import-game elk "+paths["report.txt"], "import-game yak "+paths["saved.json"],
		"import "+paths["list.csv"], "import "+paths["cards.vcf"], "import-scans "+sent.path("shelf")+" --dates "+paths["dates.csv"])

	files := tree{}
	for _, dir := range []string{"games", "content"} {
		for name, data := range z.read(dir) {
			text, _ := conf.Decode(name, data, new(diag.Log))
			files[strings.ToLower(dir+"/"+name)] = []byte(fingerprint.ReplaceAllString(strings.Join(strings.Fields(text), " "), ""))
		}
	}
	maps.DeleteFunc(files, func(name string, _ []byte) bool { return strings.Contains(name, "/sealed/source/") })
	return files
}

func TestEveryInputReadsAlikeHoweverItWasSaved(t *testing.T) {
	t.Parallel()
	want := broughtIn(t, everyText(func(s string) string { return s }))
	for file, words := range map[string]string{
		"games/owl/2.toml":                          "Très calme",
		"games/elk/game.toml":                       "A Par-Bur",
		"games/yak/game.toml":                       "F Nap-Ion",
		"content/people.toml":                       `name = "Zoë Quill" address = "1 Elm St" [leon-park] name = "Léon Park"`,
		"content/issues/0/issue.toml":               "date = 2025-12-18",
		"content/issues/1/sealed/public/index.html": "Déjà vu",
		"content/issues/2/cafes.md":                 "“crème”",
	} {
		if !strings.Contains(string(want[file]), words) {
			t.Errorf("%s lacks %q: %.300s", file, words, want[file])
		}
	}
	for way, save := range waysToSave {
		t.Run(way, func(t *testing.T) {
			t.Parallel()
			if changed := want.differences(broughtIn(t, save)); len(changed) > 0 {
				t.Errorf("these differ: %v", changed)
			}
		})
	}
}
