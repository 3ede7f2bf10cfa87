package docx

import (
	"archive/zip"
	"bytes"
	"fmt"
	"image"
	"image/png"
	"os"
	"strings"
	"testing"

	"jikai/build/document/markdown"
	"jikai/build/graphics/frame"
	"jikai/engine/base/diag"
)

// The parts that every file of these tests has. Prefixes are left off the names, since the reader ignores them.
const (
	stylesPart = `<styles>
<style styleId="berschrift1"><name val="heading 1"/><rPr><b/></rPr></style>
<style styleId="Mine"><name val="Mine"/><basedOn val="berschrift1"/></style>
<style styleId="Rule"><name val="Rule"/><pPr><outlineLvl val="1"/><numPr><numId val="3"/></numPr></pPr></style>
<style styleId="Loop"><name val="Loop"/><basedOn val="Loop"/><rPr><i/></rPr></style>
<style styleId="Strong"><name val="Strong"/><rPr><b/></rPr></style></styles>`
	numberingPart = `<numbering>
<abstractNum abstractNumId="0"><lvl ilvl="0"><numFmt val="decimal"/><lvlText val="%1."/></lvl><lvl ilvl="1"><numFmt val="bullet"/><lvlText val="o"/></lvl></abstractNum>
<abstractNum abstractNumId="1"><lvl ilvl="0"><start val="9"/><numFmt val="upperRoman"/><lvlText val="(%1)"/></lvl></abstractNum>
<num numId="1"><abstractNumId val="0"/></num>
<num numId="2"><abstractNumId val="0"/><lvlOverride ilvl="0"><startOverride val="1"/></lvlOverride></num>
<num numId="3"><abstractNumId val="1"/></num></numbering>`
	linksPart = `<Relationships>
<Relationship Id="s" Type="x/styles" Target="styles.xml"/><Relationship Id="n" Type="x/numbering" Target="/word/numbering.xml"/>
<Relationship Id="f" Type="x/footnotes" Target="footnotes.xml"/><Relationship Id="smart" Type="x/diagramData" Target="smart.xml"/>
<Relationship Id="dot" Type="x/image" Target="media/dot.png"/><Relationship Id="emf" Type="x/image" Target="media/old.emf"/>
<Relationship Id="far" Type="x/image" Target="https://example.org/a.png" TargetMode="External"/>
<Relationship Id="disk" Type="x/hyperlink" Target="file:///C:/ann.doc" TargetMode="External"/></Relationships>`
)

func zipped(parts map[string]string) []byte {
	var b bytes.Buffer
	z := zip.NewWriter(&b)
	for name, text := range parts {
		w, _ := z.CreateHeader(&zip.FileHeader{Name: name}) // not compressed, so that a fuzzer is quick
		w.Write([]byte(text))
	}
	z.Close()
	return b.Bytes()
}

func file(body string) []byte {
	var dot bytes.Buffer
	png.Encode(&dot, image.NewGray(image.Rect(0, 0, 1, 1)))
	return zipped(map[string]string{
		"word/document.xml":            "<document><body>" + body + "</body></document>",
		"word/_rels/document.xml.rels": linksPart,
		"word/styles.xml":              stylesPart,
		"word/numbering.xml":           numberingPart,
		"word/footnotes.xml":           `<footnotes><footnote id="1"><p><r><tab/><t>Note</t><footnoteReference id="1"/></r></p></footnote></footnotes>`,
		"word/smart.xml":               `<dataModel><pt><t><p><r><t>Plan</t></r></p></t></pt><pt/></dataModel>`,
		"word/media/dot.png":           dot.String(),
		"word/media/old.emf":           "old",
	})
}

func run(properties, words string) string {
	return "<r><rPr>" + properties + "</rPr><t>" + words + "</t></r>"
}

func paragraph(properties string, runs ...string) string {
	return "<p><pPr>" + properties + "</pPr>" + strings.Join(runs, "") + "</p>"
}

func plain(words string) string { return paragraph("", run("", words)) }

func styled(id, words string) string { return paragraph(`<pStyle val="`+id+`"/>`, run("", words)) }

func listed(id, level int, words string) string {
	return paragraph(fmt.Sprintf(`<numPr><ilvl val="%d"/><numId val="%d"/></numPr>`, level, id), run("", words))
}

func drawn(contents string) string { return "<p><r><drawing>" + contents + "</drawing></r></p>" }

func cell(contents string) string { return "<tc>" + contents + "</tc>" }

func mark(kind string) string { return `<r><fldChar fldCharType="` + kind + `"/></r>` }

var examples = []struct{ name, body, want, loss string }{
	{"headings by name, descent and outline", styled("Title", "T") + styled("berschrift1", "A") + styled("Rule", "B") + styled("Mine", "C"),
		"# T\n\n## A\n\n### (IX) B\n\n## C", ""},
	{"a title in bold", "<p/>" + paragraph("", run("<b/>", "T")) + plain("a"), "# T\n\na", ""},
	{"styles laid over one another", paragraph(`<pStyle val="Loop"/>`, run("", "a "), run(`<i val="0"/><u val="none"/>`, "b "), run(`<rStyle val="Strong"/>`, "c")),
		"*a* b ***c***", ""},
	{"a word in several runs", paragraph("", run("<i/>", "Aus"), "<proofErr/>", run("<i/>", "tria ")), "*Austria*", ""},
	{"lists that go on and start again", listed(1, 0, "a") + listed(1, 1, "b") + plain("c") + listed(1, 0, "d") + listed(2, 0, "e") + styled("ListParagraph", "f"),
		"1. a\n   - b\n\nc\n\n2. d\n\n1) e\n\n   f", ""},
	{"Roman numerals", listed(3, 0, "a") + listed(3, 0, "b") + listed(99, 99, "c"), "(IX) a\n\n(X) b\n\n- c", ""},
	{"a link in a field", paragraph("", mark("begin"), `<r><instrText> HYPERLINK "https://x.org/" \l "a" </instrText></r>`, mark("separate"), run("<u/>", "b"), mark("end"), run("", " c")),
		"[b](https://x.org/#a) c", ""},
	{"a link to a disk", `<p><hyperlink id="disk">` + run("", "a") + "</hyperlink></p>", "a", `"file:///C:/ann.doc" is now only words`},
	{"a link to nowhere", `<p><hyperlink anchor="x">` + run("", "a") + "</hyperlink></p>", "a", "not a heading"},
	{"unknown wrappers", "<sdt><sdtContent><p><smartTag><novel>" + run("", "a") + "</novel></smartTag></p></sdtContent></sdt>", "a", ""},
	{"an emoji for two ages of Word", `<p><r><AlternateContent><Choice><symEx char="1F3B2"/></Choice><Fallback><t>🎲</t></Fallback></AlternateContent></r></p>`, "🎲", ""},
	{"signs", `<p><r><sym font="Wingdings" char="F04A"/><sym font="Webdings" char="F021"/></r></p>`, "☺\ufffd", `"Webdings"`},
	{"raised letters", paragraph("", run("", "1"), run(`<vertAlign val="superscript"/>`, "st")), "1st", "raised or lowered"},
	{"a note that marks itself", `<p><r><t>a</t><footnoteReference id="1"/><footnoteReference id="1"/></r></p>`, "a[^1][^1]\n\n[^1]: Note", "inside another note"},
	{"a lost note", `<p><r><t>a</t><footnoteReference id="7"/></r></p>`, "a", "lacks its words"},
	{"a table of contents", styled("TOC1", "The opening moves 1") + styled("TOC1", "Words in a borrowed style"), "Words in a borrowed style", "table of contents"},
	{"one picture twice", drawn(`<extent cx="914400"/><docPr descr="A [dot]"/><blip embed="dot"/><srcRect l="20000"/>`) + `<p><r><pict><shape style="width:36pt"><imagedata id="dot"/></shape></pict></r></p>`,
		"![A \\[dot\\]](my-file-1.png){width=1in}\n\n![](my-file-1.png){width=0.5in}", "my-file-1.png was cropped"},
	{"a picture that cannot be printed", drawn(`<docPr descr="Map"/><blip embed="emf"/>`), "", `old.emf ("Map") was left out: the picture is not a PNG`},
	{"a picture on the web", drawn(`<blip link="far"/>`), "", "https://example.org/a.png"},
	{"a chart", drawn(`<docPr title="Wins"/><chart/>`), "", `a chart ("Wins")`},
	{"a diagram", drawn(`<relIds dm="smart"/>`), "- Plan", "a diagram"},
	{"a box made of a table", "<tbl><tr>" + cell(plain("a")) + "</tr></tbl>", "> [!notice]\n>\n> a", ""},
	{"a table in a table", "<tbl><tr>" + cell(listed(1, 0, "a")) + cell("<tbl><tr>"+cell(plain("b"))+cell(plain("c"))+"</tr></tbl>") + "</tr><tr>" + cell(plain("d")) + "</tr></tbl>",
		"|  |  |\n| --- | --- |\n| 1. a | b · c |\n| d |  |", "inside another"},
	{"columns made with spaces", plain("Ann     4") + plain("Bob    10"), "```\nAnn     4\nBob    10\n```", ""},
	{"page breaks at the ends", `<p><r><br type="page"/></r></p>` + styled("Title", "T") + `<p><r><t>a</t><br type="page"/></r></p>`, "# T\n\na", ""},
}

func TestRead(t *testing.T) {
	for _, e := range examples {
		article, err := Read(file(e.body), "My file")
		if err != nil {
			t.Fatalf("%s: %v", e.name, err)
		}
		if got := markdown.Write(article.Title, article.Blocks); got != e.want+"\n" {
			t.Errorf("%s:\n%s\nwant:\n%s", e.name, got, e.want)
		}
		losses := strings.Join(article.Losses, "\n")
		if !strings.Contains(losses, e.loss) || (losses == "") != (e.loss == "") {
			t.Errorf("%s: the losses are %q, want %q", e.name, losses, e.loss)
		}
	}
}

// TestRealFiles reads what pandoc and LibreOffice Writer wrote. Each .md has the article, and then its losses.
func TestRealFiles(t *testing.T) {
	for _, name := range []string{"pandoc", "writer"} {
		data, err := os.ReadFile("testdata/" + name + ".docx")
		if err != nil {
			t.Fatal(err)
		}
		article, err := Read(data, name)
		if err != nil {
			t.Fatal(err)
		}
		got := markdown.Write(article.Title, article.Blocks) + "\nLOST\n" + strings.Join(article.Losses, "\n") + "\n"
		if want, _ := os.ReadFile("testdata/" + name + ".md"); got != string(want) {
			t.Errorf("%s:\n%s", name, got)
		}
	}
}

func TestRefusals(t *testing.T) {
	whole := file(plain("a"))
	longLink := `<fldSimple instr="HYPERLINK https://x.org/` + strings.Repeat("a", 100_000) + `">`
	for _, c := range []struct {
		data []byte
		want string
	}{
		{nil, "not a Word document"},
		{zipped(map[string]string{"content.xml": "<a/>"}), "not a Word document"},
		{[]byte("\xd0\xcf\x11\xe0"), "locked with a password"},
		{whole[:len(whole)/2], "damaged"},
		{file("<p>"), "damaged"},
		{file(strings.Repeat("<a>", MaxDepth)), "inside one another"},
		{file(strings.Repeat("<p/>", MaxElements)), "500000 elements"},
		{file("<p>" + strings.Repeat("=", 4*MaxElements) + "</p>"), "2000000 attributes"},
		{file(strings.Repeat(" ", MaxPartBytes)), "unpacks to more"},
		{file(plain(strings.Repeat("a", markdown.MaxBytes+1))), "longer than the limit"},
		{file("<p>" + longLink + strings.Repeat(run("", "a")+`<fldSimple instr="HYPERLINK https://y.org">`+run("", "b")+"</fldSimple>", 30) + "</fldSimple></p>"), "longer than the limit"},
	} {
		if _, err := Read(c.data, "a"); err == nil || !strings.Contains(err.Error(), c.want) {
			t.Errorf("%.20q: error %v, want %q", c.data, err, c.want)
		}
	}
}

// checkWritable reads a file, and checks that its markdown shows just the pictures that come with it.
func checkWritable(t *testing.T, data []byte) {
	article, err := Read(data, "a")
	if err != nil {
		return
	}
	pictures := map[string]*frame.Image{}
	for _, image := range article.Pictures {
		pictures[image.Name] = image
	}
	load := func(name diag.Text) *frame.Image {
		if pictures[name.Value] == nil {
			t.Errorf("the article shows %q, which it lacks", name.Value)
		}
		return pictures[name.Value]
	}
	markdown.Article(diag.Text{Value: markdown.Write(article.Title, article.Blocks)}, markdown.Context{Load: load}, new(diag.Log))
}

func FuzzBody(f *testing.F) {
	for _, e := range examples {
		f.Add(e.body)
	}
	f.Fuzz(func(t *testing.T, body string) { checkWritable(t, file(body)) })
}

func FuzzFile(f *testing.F) {
	f.Add(file(plain("a")))
	f.Fuzz(checkWritable)
}
