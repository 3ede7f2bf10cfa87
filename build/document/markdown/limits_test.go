package markdown

import (
	"fmt"
	"math/rand/v2"
	"net/url"
	"slices"
	"strings"
	"testing"
	"unicode"
	"unicode/utf8"

	"jikai/build/document/doc"
	"jikai/engine/base/diag"
)

func eachText(blocks []doc.Block, visit func(doc.Text)) {
	text := func(words doc.Text) {
		visit(words)
		for _, span := range words {
			if span.Note != nil {
				eachText(span.Note.Blocks, visit)
			}
		}
	}
	for _, block := range blocks {
		switch b := block.(type) {
		case doc.Heading:
			text(b.Text)
		case doc.Paragraph:
			text(b.Text)
		case doc.List:
			eachText(slices.Concat(b.Items...), visit)
		case doc.Inset:
			eachText(b.Blocks, visit)
		case doc.Code:
			text(doc.Plain(b.Text))
		case doc.Table:
			for _, cell := range slices.Concat(b.Head, slices.Concat(b.Rows...)) {
				text(cell)
			}
		case doc.Picture:
			text(append(doc.Plain(b.Alt+" "+printable(b.Image.Name)+" "), b.Caption...))
		}
	}
}

func TestLimits(t *testing.T) {
	for typed, want := range map[string]string{
		strings.Repeat("a", MaxBytes+1):                                              "a.md:1: this text is longer",
		"\n" + strings.Repeat("> ", MaxDepth+1) + "a":                                "a.md:2: lists and quotes are nested deeper",
		"[a]: /" + strings.Repeat("b", 4096) + "\n\n" + strings.Repeat("[a] ", 2100): `a.md:1: this text uses "[a]" so often`,
		strings.Repeat("- ", 50_000) + "a":                                           "nested deeper",
		strings.Repeat("[^a]: ", 100) + "a":                                          "nested deeper",
		"a\n" + strings.Repeat("|-", MaxColumns+1):                                   "past the limit",
		"a\n" + strings.Repeat("|-", MaxColumns) + strings.Repeat("\nb", 9e3):        "past the limit",
		strings.Repeat("- ", MaxDepth) + "a\n" + strings.Repeat("\n- b", 3):          "",
	} {
		var log diag.Log
		Article(file(typed), issue8, &log)
		if got := fmt.Sprint(log.Messages()); !strings.Contains(got, want) || log.Failed() != (want != "") {
			t.Errorf("%.30q: messages %.200s, want %q", typed, got, want)
		}
	}
}

func TestALongParagraphStaysWhole(t *testing.T) {
	for _, unit := range []string{"Some *words* here. ", "Some *words* here.\n", "word ", "é"} {
		for _, indent := range []string{"", "- "} {
			typed := strings.Repeat(unit, 3*maxInlineBytes/len(unit))
			var got []string
			eachText(body(file(indent+typed), new(diag.Log)), func(words doc.Text) { got = append(got, words.String()) })
			if want := strings.Join(strings.Fields(strings.ReplaceAll(typed, "*", "")), " "); len(got) != 1 || got[0] != want {
				t.Errorf("%q: %d paragraphs, or the words differ", indent+unit, len(got))
			}
		}
	}
}

func TestBracketsThatOpenNoLinkMakeOnePiece(t *testing.T) {
	parsed := parse(file(strings.Repeat("[", 100)), articleText, false, new(diag.Log))
	r := inlines{converter: &converter{parsedText: parsed}}
	r.walk(parsed.root.FirstChild(), doc.Span{})
	if len(r.pieces) != 1 || len(r.pieces[0].Text) != 100 {
		t.Errorf("%d pieces, and the first is %q", len(r.pieces), r.pieces[0].Text)
	}
}

// The scraps leave out what is not for printing: a link's title, a fence's language and an unused address.
func TestNoWordVanishes(t *testing.T) {
	scraps := []string{"\n", "\n", "\n\n", " ", "\t", "    ", "> ", "- ", "1. ", " # ", "\n# ", "\n===\n", "\n---\n", "\n-|-\n", "|", "*", "**", "~~a", " ` ",
		"[", "]", "[^a]", "\n[^a]: ", "\n[b]: ", "<", ">", "<!--", "-->", "((", "))", "![", "](u)", "\\", "&", "[!letter]", "\n```\n"}
	chance := rand.New(rand.NewPCG(1, 2))
	for range 4000 {
		var typed strings.Builder
		var words []string
		for range 14 {
			typed.WriteString(scraps[chance.IntN(len(scraps))])
			if chance.IntN(2) == 0 {
				words = append(words, fmt.Sprintf("w%dx", len(words)))
				typed.WriteString(words[len(words)-1])
			}
		}
		for _, read := range []func(diag.Text, *diag.Log) []doc.Block{body, press} {
			printed := outline(read(file(typed.String()), new(diag.Log)))
			for _, word := range words {
				if !strings.Contains(printed, word) {
					t.Fatalf("%q lost %s:\n%s", typed.String(), word, printed)
				}
			}
		}
	}
}

func FuzzRead(f *testing.F) {
	f.Add("# T\n\n*a* [b](c) ![d](e \"f\") ((g)) \"h\"[^i]\n\n[^i]: j\n\n> [!letter] k\n> 1. l\n\nm|n\n-|-\no|p|q\n\n```\nr\n```\n<s> www.t.org\n\n\\newpage\n\n<u>``u''</u> ![v](w){width=5cm}\n3.1 x\n3.2 [y](../7/z.md)")
	f.Fuzz(func(t *testing.T, typed string) {
		for _, read := range []func(diag.Text, *diag.Log) []doc.Block{body, notes, press} {
			eachText(read(file(typed), new(diag.Log)), func(words doc.Text) {
				for _, span := range words {
					if !utf8.ValidString(span.Text) || strings.ContainsFunc(span.Text, func(r rune) bool { return unicode.IsControl(r) && r != '\n' }) {
						t.Errorf("unprintable %q", span.Text)
					}
					if (span.Text == "") == (span.Note == nil) {
						t.Errorf("a span must be words or a mark: %+v", span)
					}
					u, err := url.Parse(span.Link)
					if err != nil || (u.Scheme != "" && !slices.Contains(safeSchemes, u.Scheme)) {
						t.Errorf("unsafe link %q", span.Link)
					}
				}
			})
		}
	})
}

// BenchmarkGrowth shows that time grows in step with the text: each pair should run at one speed.
func BenchmarkGrowth(b *testing.B) {
	for _, shape := range []struct{ name, head, unit string }{
		{"prose", "", "It's a \"fine\" year for the *Austrian* fleet, and nobody believes a word of it.\n"},
		{"emphasis", "", "*a_ "}, {"brackets", "", "["}, {"links", "", "[a]("}, {"styled links", "", "[*a*](b) "},
		{"tags", "", "<a <!--"}, {"definitions", "", "[a]: b\n"}, {"footnotes", "", "a[^1]\n\n[^1]: b\n\n"}, {"asides", "", "((a)) "},
		{"table", "a|b\n-|-\n", "`c\\|`|d\n"}, {"tables", "", "a|b\n-|-\n\n"}, {"heading", "# ", "*a_ "}, {"one list", "", "- a\n"},
		{"items on a line", "", "- - - a "}, {"blank lines", "- - - - a", "\n"}, {"headings", "", "a\n=\n"}, {"quotes", "", " `a"}, {"clauses", "", "3.1 A\n"}, {"underlines", "", "<u>a</u>"}, {"addresses", "", "a_"},
	} {
		for _, size := range []int{64 << 10, 512 << 10} {
			text := file(shape.head + strings.Repeat(shape.unit, size/len(shape.unit)))
			b.Run(fmt.Sprint(shape.name, "/", size>>10, "KB"), func(b *testing.B) {
				b.SetBytes(int64(size))
				for b.Loop() {
					Article(text, issue8, new(diag.Log))
				}
			})
		}
	}
}
