package site

import (
	"encoding/json"
	"io/fs"
	"maps"
	"regexp"
	"slices"
	"strings"
	"testing"
	"testing/fstest"

	"jikai/build/disk"
	"jikai/build/document/doc"
	"jikai/build/document/markdown"
	"jikai/build/facts"
	"jikai/build/graphics/frame"
	"jikai/engine/base/diag"
	"jikai/layouts"
)

// markup would be an element, or end an attribute, wherever it was not escaped.
const markup = `"><script>x</script>`

// overridden returns the built-in layouts with some of the site's files replaced.
func overridden(t testing.TB, files map[string]string) fs.FS {
	t.Helper()
	all := fstest.MapFS{}
	err := fs.WalkDir(layouts.Builtin, siteFolder, func(name string, entry fs.DirEntry, err error) error {
		if err == nil && !entry.IsDir() {
			all[name] = new(fstest.MapFile)
			all[name].Data, err = fs.ReadFile(layouts.Builtin, name)
		}
		return err
	})
	if err != nil {
		t.Fatal(err)
	}
	for name, text := range files {
		all[siteFolder+"/"+name] = &fstest.MapFile{Data: []byte(text)}
	}
	return all
}

// quiet returns a log that must be empty when the test ends.
func quiet(t testing.TB) *diag.Log {
	log := new(diag.Log)
	t.Cleanup(func() {
		if messages := log.Messages(); len(messages) > 0 {
			t.Error(messages)
		}
	})
	return log
}

func builtin(t testing.TB) *Site { return Load(layouts.Builtin, "classic", nil, quiet(t)) }

func byName(files []disk.File) map[string]string {
	texts := map[string]string{}
	for _, f := range files {
		texts[f.Path] = string(f.Data)
	}
	return texts
}

func holds(t *testing.T, text string, wanted ...string) {
	t.Helper()
	for _, want := range wanted {
		if !strings.Contains(text, want) {
			t.Errorf("missing %q", want)
		}
	}
}

func article(id, typed string) doc.Section {
	picture := func(name diag.Text) *frame.Image {
		return &frame.Image{Name: name.Value, Data: []byte("pixels"), Width: 4, Height: 3}
	}
	title, blocks := markdown.Article(diag.Text{Value: typed}, markdown.Context{Issue: 8, Load: picture}, new(diag.Log))
	return doc.Section{ID: id, Kind: doc.Article, Title: title, Blocks: blocks}
}

func figure(name, caption string) doc.Figure {
	return doc.Figure{Name: name, Frame: &frame.Frame{Size: frame.Size{W: 2 * frame.Inch, H: frame.Inch}}, Alt: "All in words", Caption: doc.Plain(caption)}
}

func issueFiles(t *testing.T, sections ...doc.Section) map[string]string {
	d := &doc.Document{Masthead: doc.Masthead{Title: "Zine", Number: "No. 8"}, Sections: sections}
	return byName(builtin(t).Issue(d, &facts.Issue{Number: 8, PDF: "zine-8.pdf"}, quiet(t)))
}

func TestBlocksAsHTML(t *testing.T) {
	for typed, want := range map[string]string{
		"# T\n### A\n#### A":               `<h3 id="a-2">A</h3>` + "\n" + `<h4 id="a-3">A</h4>`,
		"Untitled\n## B":                   `<h2 id="b">B</h2>`,
		"[*a*\n*b* c](../x.html?a&b)\\\nd": `<p><a href="../x.html?a&amp;b"><em>a</em> <em>b</em> c</a><br>` + "\nd</p>",
		"*one\ntwo* ((me))":                `<em>one two</em> <span class="aside">((me))</span>`,
		"7. a":                             `<ol start="7" class="tight">`,
		"> [!letter]\n> a":                 `<blockquote class="letter">`,
		"||b|\n|-|-:|\n|1|2|":              `<tr><td></td><th scope="col" class="right">b</th></tr>`,
		"![A & B](c.png 'D')":              `<img src="c.png" alt="A &amp; B" width="4" height="3" loading="lazy"><figcaption>D</figcaption>`,
		"a[^n] b[^n]\n\n[^n]: c":           `href="#note_1" id="mark_1">1</a></sup> b<sup><a role="doc-noteref" href="#note_1">1</a>`,
	} {
		holds(t, issueFiles(t, article("a", typed))[indexFile], want)
	}
}

func TestFootnotesAreNumberedThroughTheIssue(t *testing.T) {
	page := issueFiles(t, article("a", "a[^1]\n\n[^1]: first"), article("b", "# B[^1]\n\n[^1]: second"))[indexFile]
	holds(t, page, `<li id="note_1"><p>first`, `<ol class="footnotes" start="2">`+"\n"+`<li id="note_2"><p>second`)
}

func TestAnIssuesFolder(t *testing.T) {
	report := doc.Section{ID: "cafe", Kind: doc.Game, Game: "café 2", Kicker: "Spring 1901", Title: doc.Plain("Café"), Blocks: []doc.Block{
		figure("cafe", "The moves"), doc.Paragraph{Role: doc.Entry, Text: doc.Styled(doc.Failed, "A Par-Bur")},
	}}
	files := issueFiles(t, article("a", "# Hello\nFirst words.\n## Later\nMore ![x](x.png) ![x](x.png)"), report)
	want := []string{"assets/icon.svg", "cafe.svg", ContentsFile, indexFile, "style.css", "viewer.js", WordsFile, "x.png"}
	if got := slices.Sorted(maps.Keys(files)); !slices.Equal(got, want) {
		t.Errorf("files %v, want %v", got, want)
	}
	holds(t, files[indexFile], `href="style.css"`, `href="zine-8.pdf"`, `<p class="entry"><u class="failed">A Par-Bur</u></p>`,
		`width="192" height="96"`, "<p>All in words</p>", `href="../../games/caf%C3%A9%202/index.html"`)
	holds(t, files[ContentsFile], `"summary":"First words."`, `"figures":[{"file":"cafe.svg","caption":"The moves","width":192,"height":96}]`)

	var words []passage
	if err := json.Unmarshal([]byte(strings.TrimSuffix(strings.TrimPrefix(files[WordsFile], "jikaiWords("), ");\n")), &words); err != nil {
		t.Fatal(err)
	}
	if want := []passage{
		{ID: "a", Section: "Hello", Text: "First words."},
		{ID: "later", Section: "Hello", Heading: "Later", Text: "More\nx\nx"},
		{ID: "cafe", Section: "Café", Text: "Spring 1901\nThe moves\nA Par-Bur"},
	}; !slices.Equal(words, want) {
		t.Errorf("search data %q, want %q", words, want)
	}
}

func TestALinkToNothingIsNoLink(t *testing.T) {
	var log diag.Log
	d := &doc.Document{Sections: []doc.Section{
		article("a", "[1](rules.md) [2](#later) [3](z.pdf) [4](../7/index.html) [5](#nope) [6](lost.doc)"), article("rules", "x\n# Later"),
	}}
	page := byName(builtin(t).Issue(d, &facts.Issue{PDF: "z.pdf"}, &log))[indexFile]
	holds(t, page, `<a href="#rules">1</a> <a href="#later">2</a> <a href="z.pdf">3</a> <a href="../7/index.html">4</a> <a>5</a> <a>6</a>`)
	if log.Failed() || len(log.Messages()) != 2 {
		t.Errorf("want two warnings, got %v", log.Messages())
	}
}

func TestTwoMapsNeverShareAFile(t *testing.T) {
	files := issueFiles(t, doc.Section{ID: "a", Blocks: []doc.Block{figure("game", "One"), figure("game", "Other")}})
	holds(t, files["game.svg"], "One")
	holds(t, files["game-2.svg"], "Other")
}

func TestASummaryIsCutBetweenWords(t *testing.T) {
	for typed, want := range map[string]string{"één twee, drie vier": "één twee…", "één twee\\\ndr": "één twee dr", "ééééééééééééé": "ééééééééééé…"} {
		if got := opening(article("a", typed).Blocks, 11); got != want {
			t.Errorf("%q gave %q, want %q", typed, got, want)
		}
	}
}

func TestAReportOpensWithItsMapAndKeepsOrdersWhole(t *testing.T) {
	report := doc.Section{ID: "g", Kind: doc.Game, Game: "g", Title: doc.Plain("G"), Blocks: []doc.Block{
		doc.Paragraph{Role: doc.Headline, Text: doc.Plain("War")},
		doc.Paragraph{Role: doc.Entry, Text: doc.Plain("A\u00a0Par-Bur, a well-laid plan")},
		figure("g", "Spring"),
	}}
	page := string(newHTMLWriter(nil).section(report).Body)
	want := regexp.MustCompile(`(?s)^<p class="headline">War</p>\s*<figure.*</figure>\s*` +
		`<p class="entry"><span class="whole">A.Par-Bur,</span> a well-laid plan</p>\s*$`)
	if !want.MatchString(page) {
		t.Error(page)
	}
}
