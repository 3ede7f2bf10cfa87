package markdown

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"jikai/build/document/doc"
	"jikai/build/graphics/frame"
	"jikai/engine/base/diag"
)

func file(typed string) diag.Text {
	return diag.Text{Value: typed, At: diag.Place{File: "a.md", Line: 1}}
}

func anyPicture(name diag.Text) *frame.Image { return &frame.Image{Name: name.Value} }

// outline writes blocks on one line, as kind(contents), and a styled span as {style words}.
func outline(blocks []doc.Block) string {
	var parts []string
	add := func(format string, args ...any) { parts = append(parts, fmt.Sprintf(format, args...)) }
	for _, block := range blocks {
		switch b := block.(type) {
		case doc.Heading:
			add("h%d(%s)", b.Level, spans(b.Text))
		case doc.Paragraph:
			add("p(%s)", spans(b.Text))
		case doc.List:
			var items []string
			for _, item := range b.Items {
				items = append(items, outline(item))
			}
			add("%s(%s)", listKind(b), strings.Join(items, "; "))
		case doc.Inset:
			add("%s(%s)", b.Kind, outline(b.Blocks))
		case doc.Code:
			add("code(%s)", b.Text)
		case doc.PageBreak:
			add("newpage")
		case doc.Rule:
			add("rule")
		case doc.Table:
			var rows []string
			for _, row := range append([][]doc.Text{b.Head}, b.Rows...) {
				var cells []string
				for _, cell := range row {
					cells = append(cells, spans(cell))
				}
				rows = append(rows, strings.Join(cells, ","))
			}
			add("table%v(%s)", b.Align, strings.Join(rows, "; "))
		case doc.Picture:
			add("picture(%s,%s,%s,%s)", b.Image.Name, b.Alt, spans(b.Caption), b.Link)
			if b.Width != (doc.Width{}) {
				add("%+v", b.Width)
			}
		}
	}
	return strings.Join(parts, " ")
}

func listKind(l doc.List) string {
	kind := "bullets"
	if l.Numbered {
		kind = fmt.Sprint("from", l.Start)
	}
	if !l.Tight {
		kind += "-loose"
	}
	return kind
}

func spans(words doc.Text) string {
	var b strings.Builder
	for _, span := range words {
		look := span.Link
		for bit, letter := range "bimsfau" {
			if span.Style&(1<<bit) != 0 {
				look += string(letter)
			}
		}
		switch {
		case span.Note != nil:
			b.WriteString("^[" + outline(span.Note.Blocks) + "]")
		case look != "":
			b.WriteString("{" + look + " " + span.Text + "}")
		default:
			b.WriteString(span.Text)
		}
	}
	return b.String()
}

type example struct{ typed, want, warning string }

func check(t *testing.T, read func(diag.Text, *diag.Log) []doc.Block, examples []example) {
	t.Helper()
	for _, e := range examples {
		var log diag.Log
		if got := outline(read(file(e.typed), &log)); got != e.want {
			t.Errorf("%q\n got %q\nwant %q", e.typed, got, e.want)
		}
		if got := fmt.Sprint(log.Messages()); !strings.Contains(got, e.warning) || (e.warning == "") != (got == "[]") {
			t.Errorf("%q: messages %s, want %q", e.typed, got, e.warning)
		}
	}
}

var issue8 = Context{Issue: 8, Load: anyPicture}

func notes(text diag.Text, log *diag.Log) []doc.Block { return Notes(text, issue8, log) }

func body(text diag.Text, log *diag.Log) []doc.Block {
	title, blocks := Article(text, issue8, log)
	if title != nil {
		return append([]doc.Block{doc.Heading{Text: title}}, blocks...)
	}
	return blocks
}

func TestBlocks(t *testing.T) {
	check(t, body, []example{
		{"", "", ""},
		{"# Title\n\nOne\ntwo  \nthree", "h0(Title) p(One two\nthree)", ""},
		{"\ufeff# Title\rOne\r\ntwo", "h0(Title) p(One two)", ""},
		{"Title\n===\n#### A\n###### B\n## C\n# D", "h0(Title) h1(A) h2(B) h1(C) h1(D)", ""},
		{"Words\n# Late", "p(Words) h1(Late)", ""},
		{"- a\n  - b\n- c\n\n***", "bullets(p(a) bullets(p(b)); p(c)) rule", ""},
		{"3. a\n\n4. b", "from3-loose(p(a); p(b))", ""},
		{"1. a\n1. b\n1. c", "from1(p(a); p(b); p(c))", ""},
		{"1. a\n2. b\n12. c\n13. d", "from1(p(a); p(b)) from12(p(c); p(d))", ""},
		{"1901. A fine year", "p(1901. A fine year)", ""},
		{"1901. Fine\n1902. Worse", "p(1901. Fine\n1902. Worse)", ""},
		{"```go\na\tb\n\n  <c>\n```\n\n    'd'", "code(a   b\n\n  <c>) code('d')", ""},
		{"~~~ From Paris\nNo.", "code(From Paris\nNo.)", ""},
		{"> a\n> > b", "quote(p(a) quote(p(b)))", ""},
		{"> [!Letter] Ann *Author*\n> Dear sir,\n> no.\n>\n> Yours", "letter(p({b Ann }{bi Author}) p(Dear sir, no.) p(Yours))", ""},
		{"> [!notice]\n> Late!", "notice(p(Late!))", ""},
		{"[Paris]: Never!", "p([Paris]: Never!)", ""},
		{"[//]: # (a comment)\n[spare]: https://x.org", "", ""},
	})
}

func TestInlines(t *testing.T) {
	check(t, body, []example{
		{"*a **b*** ~~c~~ `d  \"e\"`", `p({i a }{bi b} {s c} {m d  "e"})`, ""},
		{`\*a\* &amp; &copy; &#65; &nope; \"b\" a   b` + "\tc\x1b", "p(*a* & © A &nope; \"b\" a b c\ufffd)", ""},
		{"Sign <Your Name> here", "p(Sign <Your Name> here)", ""},
		{"<script>alert(\"x\")</script>\n\n<!-- hm -->", "p(<script>alert(“x”)</script>) p(<!-- hm -->)", ""},
		{`"It's 'odd'," he said -- or---no...`, "p(“It’s ‘odd’,” he said – or—no…)", ""},
		{`Spring '01, the '80s, 'tis rock 'n' roll, players' '1901'`, "p(Spring ’01, the ’80s, ’tis rock ’n’ roll, players’ ‘1901’)", ""},
		{`"*No*" *"yes"* 11" paper, "in 1901"`, `p(“{i No}” {i “yes”} 11" paper, “in 1901”)`, ""},
		{"Par --> Bur ----- A-B....", "p(Par --> Bur ----- A-B....)", ""},
	})
}

func TestAsides(t *testing.T) {
	check(t, body, []example{
		{"a ((b *c*)) d", "p(a {a ((b }{ia c}{a ))} d)", ""},
		{"((b (c))) d", "p({a ((b (c)))} d)", ""},
		{"((1) no :-) 2)) d", "p({a ((1) no :-) 2))} d)", ""},
		{"((a\n\nb)) c", "p({a ((a}) p({a b))} c)", ""},
		{"((never closed\n\nb ((c))", "p(((never closed) p(b {a ((c))})", ""},
		{"`((a))`", "p({m ((a))})", ""},
	})
}

func TestLinks(t *testing.T) {
	const refused = "a.md:1: warning:"
	check(t, body, []example{
		{"[a](https://x.org/é?b=1&amp;c) [d][e]\n\n[e]: ../7/index.html", "p({https://x.org/%C3%A9?b=1&c a} {../7/index.html d})", ""},
		{"See www.x.org, https://x.org/a--b_c_. <g@x.org>", "p(See {https://www.x.org www.x.org}, {https://x.org/a--b_c https://x.org/a--b_c}_. {mailto:g@x.org g@x.org})", ""},
		{"[a](<../House Rules.md>) [b](x.md#errors)", "p({#house-rules a} {#errors b})", ""},
		{"[](#openings)", "p({#openings #openings})", ""},
		{"[a](javascript:go())", "p(a (javascript:go()))", refused},
		{"[a](JAVA&#83;cript:go)", "p(a (JAVAScript:go))", refused},
		{"[a](<java&#9;script:go>)", "p(a (java script:go))", refused},
		{"[a](data:text/html,x)", "p(a (data:text/html,x))", refused},
		{"<vbscript:go>", "p(<vbscript:go>)", ""},
	})
}

func TestTables(t *testing.T) {
	check(t, body, []example{
		{"Lead\n|a|b|c|\n|-|:-:|-:|\n|`x\\|y`|\n|1|2|3|", "p(Lead) table[0 1 2](a,b,c; {m x|y},,; 1,2,3)", ""},
		{"a|b\n-|-\n1|2|3|*4*|", "table[0 0](a,b; 1,2|3|{i 4})", "a.md:3: warning: this row has more cells"},
		{"> a|b\n> -|-\n> 1||3\n\nend", "quote(table[0 0](a,b; 1,|3)) p(end)", "a.md:3: warning"},
		{"a|b\n-|-\n1|2|3\n# Next", "table[0 0](a,b; 1,2|3) h1(Next)", "a.md:3: warning"},
		{"a|b\n-|-\n![c](c.png)|2", "table[0 0](a,b; ,2) picture(c.png,c,,)", ""},
	})
}

func TestFootnotes(t *testing.T) {
	check(t, body, []example{
		{"a![^x] b[^y]\n\n[^X]: One\n\n    Two", "p(a!^[p(One) p(Two)] b[^y])", ""},
		{"a\n\n[^x]: Lost words", "p(a) p([^x]: Lost words)", "a.md:3: warning: nothing refers"},
		{"a[^x]\n\n[^x]: See [^x]", "p(a^[p(See [^x])])", ""},
		{"a[^x]\n\n[^x]: One\n[^x]: Two", "p(a^[p(One)]) p([^x]: Two)", "a.md:4: warning"},
	})
}

func TestPictures(t *testing.T) {
	check(t, body, []example{
		{`Look ![A *cat*](my%20cat.png "It's mine") here`, "p(Look) picture(my cat.png,A cat,It’s mine,) p(here)", ""},
		{"[![a](a.png)](https://x.org)", "picture(a.png,a,,https://x.org)", ""},
		{"![](dir/a.png)", "picture(dir/a.png,a.png,,)", "no description"},
		{"![a](https://x.org/a.png)", "p({https://x.org/a.png [picture: a]})", "must be a file"},
	})
	got := Pictures(file("![a](a.png)\n\n`![b](b.png)` ![c][c] ![a](a.png) ![d](//x.org/d.png)\n\n[c]: <c 1.jpg>"))
	want := []diag.Text{{Value: "a.png", At: diag.Place{File: "a.md", Line: 1}, OneLine: true}, {Value: "c 1.jpg", At: diag.Place{File: "a.md", Line: 3}, OneLine: true}}
	if !slices.Equal(got, want) {
		t.Errorf("Pictures = %v, want %v", got, want)
	}
}

func press(text diag.Text, log *diag.Log) []doc.Block { return Press(text, false, log) }

func TestPress(t *testing.T) {
	const long = "The Sultan wishes it to be known that he has never had any designs"
	check(t, press, []example{
		{"Roses are red,\nthe Turk is too", "p(Roses are red,\nthe Turk is too)", ""},
		{long + "\non Greece.\nAbdul", "p(" + long + " on Greece.\nAbdul)", ""},
		{long + ".\nTo Italy: no.", "p(" + long + ".\nTo Italy: no.)", ""},
		{"\tIndented *words*\n\n     More", "p(Indented {i words}) p(More)", ""},
		{"# Deadline moved", "p({b Deadline moved})", ""},
		{"> [!notice]\n> I win", "quote(p([!notice]\nI win))", ""},
		{"![map](../people.toml)", "p([picture: map])", ""},
		{"[sic](really)", "p(sic (really))", "not linked"},
	})
}

func TestNotes(t *testing.T) {
	check(t, notes, []example{
		{"# Turn 3\nOne\nTwo\n\n    A  B", "h1(Turn 3) p(One\nTwo) code(A  B)", ""},
		{"Look:\n![The board](map.png)\nNorth leads", "p(Look:) picture(map.png,The board,,) p(North leads)", ""},
	})
	lost := Context{Load: func(diag.Text) *frame.Image { return nil }}
	if got := outline(Notes(file("![The board](map.png)"), lost, new(diag.Log))); got != "p([picture: The board])" {
		t.Errorf("a picture that cannot be had gave %s", got)
	}
}

func TestPageBreaks(t *testing.T) {
	check(t, body, []example{
		{"a\n\n\\newpage\n\nb", "p(a) newpage p(b)", ""},
		{"a\n\\newpage\nb", `p(a \newpage b)`, `a.md:2: warning: \newpage is printed as typed`},
		{"\\newpage\n\n# Title\n\na", "h0(Title) newpage p(a)", ""},
		{"> \\newpage", `quote(p(\newpage))`, "a.md:1: warning"},
		{"Type \\newpage\n\n\\\\newpage", `p(Type \newpage) p(\newpage)`, ""},
	})
	check(t, press, []example{{`\newpage`, `p(\newpage)`, ""}})
}

func TestUnderlining(t *testing.T) {
	check(t, body, []example{
		{`a <u>"b" *c*</u>, un<U>der</U>`, "p(a {u “b” }{iu c}, un{u der})", ""},
		{"<u>a\n\nb</u> \\<u>c</u>", "p(<u>a) p(b</u> <u>c</u>)", ""},
		{"<u onclick=x>a</u>", "p(<u onclick=x>a</u>)", ""},
	})
	check(t, press, []example{{"<u>a</u>", "p(<u>a</u>)", ""}})
}

func TestWidths(t *testing.T) {
	const shown = "picture(a.png,a,,) "
	check(t, body, []example{
		{"![a](a.png){width=50%} b", shown + "{Percent:50 Length:0} p(b)", ""},
		{`![a](a.png){ width = "2.5in" }`, shown + "{Percent:0 Length:180000}", ""},
		{"![a](a.png){width=2,54 cm}", shown + "{Percent:0 Length:72000}", ""},
		{"![a](a.png){width=127mm}\n![a](a.png){width=9pt}", shown + "{Percent:0 Length:360000} " + shown + "{Percent:0 Length:9000}", ""},
		{"![a](a.png){width=101%}", shown + "p({width=101%})", `"101%" is not a width`},
		{"![a](a.png){width=0in}", shown + "p({width=0in})", "is not a width"},
		{"a {width=50%}", "p(a {width=50%})", ""},
	})
}

func TestNumberedClausesStayApart(t *testing.T) {
	check(t, body, []example{
		{"3.1 Sign your orders\n3.2 Date them, or\nelse\n3.2.1 and so on", "p(3.1 Sign your orders\n3.2 Date them, or else\n3.2.1 and so on)", ""},
		{"3. Orders\n3.1. one\n**3.2** two", "from3(p(Orders\n3.1. one\n{b 3.2} two))", ""},
		{"3.9 Last\n4.1 First", "p(3.9 Last\n4.1 First)", ""},
		{"It cost\n3.5 million, or\n2.5 Marks.\n1.5 is less", "p(It cost 3.5 million, or 2.5 Marks. 1.5 is less)", ""},
	})
}

func TestTeXQuotes(t *testing.T) {
	check(t, body, []example{
		{"``Yes,'' he said, ``in\n1901''.", "p(“Yes,” he said, “in 1901”.)", ""},
		{"`It's so' and `not so'", "p(‘It’s so’ and ‘not so’)", ""},
		{"``He said `no'''", "p(“He said ‘no’”)", ""},
		{"``One\n\n``Two'' and ''three'' of 11'' paper", `p(“One) p(“Two” and “three” of 11" paper)`, ""},
		{"``a`b'' c`` `it's` `'d'` e` f", "p({m a`b'' c} {m it's} {m 'd'} e` f)", ""},
	})
	check(t, press, []example{{"``Peace'' or ``war''", "p(“Peace” or “war”)", ""}})
}

func TestLinksToOtherIssues(t *testing.T) {
	for typed, want := range map[string]string{
		"../7/letters.md":                   "../7/index.html#letters",
		"../07/Our%20Letters.MD#ann":        "../7/index.html#ann",
		"issues/7/letters.md":               "../7/index.html#letters",
		"../../content/issues/7/letters.md": "../7/index.html#letters",
		"../7/":                             "../7/index.html",
		"../7/zine-7.pdf#page=2":            "../7/zine-7.pdf#page=2",
		"../8/letters.md":                   "#letters",
		"7/letters.md":                      "#letters",
		"../../archive.html":                "../../archive.html",
	} {
		check(t, body, []example{{"[a](" + typed + ")", "p({" + want + " a})", ""}})
	}
}

func TestEverySpanKnowsItsLine(t *testing.T) {
	text := diag.Text{Value: "one\ntwo *three\nfour*\n\n- `five`", At: diag.Place{File: "8.toml", Line: 10}}
	var got []string
	eachText(notes(text, new(diag.Log)), func(words doc.Text) {
		for _, span := range words {
			got = append(got, fmt.Sprint(strings.TrimSpace(span.Text), "@", span.At.Line))
		}
	})
	if want := []string{"one@10", "two@11", "three@11", "four@12", "five@14"}; !slices.Equal(got, want) {
		t.Errorf("got %v, want %v", got, want)
	}
}

func TestAGamesSpansDoNotDependOnItsPlace(t *testing.T) {
	const wrapped = "The fleet has put to sea again, and *nobody at the Admiralty can say just\nwhere* it is bound, or why, or for how long, or who is paying for it all. Some\nsay 漢."
	spans := func(text diag.Text) (all []string, lastLine int) {
		eachText(press(text, new(diag.Log)), func(words doc.Text) {
			for _, span := range words {
				all = append(all, span.Text)
				lastLine = span.At.Line
			}
		})
		return all, lastLine
	}
	sealed, _ := spans(diag.Text{Value: wrapped})
	typed, line := spans(file(wrapped))
	if !slices.Equal(typed, sealed) || line != 3 {
		t.Errorf("got %q, the last at line %d; a seal gives %q", typed, line, sealed)
	}
}
