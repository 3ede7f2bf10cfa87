package typeset

import (
	"slices"
	"strings"
	"testing"

	"jikai/build/document/doc"
	"jikai/build/graphics/frame"
	"jikai/engine/base/diag"
)

func TestLinesAreJustifiedAndHyphenated(t *testing.T) {
	theme := builtin(t, "classic")
	s := &typesetter{Theme: theme, missing: newMissing(diag.Place{})}
	const width = 200 * frame.Pt
	lines := s.measure(doc.Plain(newAuthor(1, false).phrase(400)), &theme.body).lines(lineRoom{width: width}, &frame.Tag{})
	hyphens := 0
	for _, line := range lines[:len(lines)-1] {
		all := inkOn(&line.Frame, frame.Point{}, theme)
		last := all[len(all)-1]
		if last.right < width-frame.Pt/10 || last.right > width+2*frame.Pt {
			t.Errorf("%q ends at %d", all[0].words, last.right)
		}
		if lastOf(line.Items).(frame.Text).Hyphen {
			hyphens++
		}
	}
	if hyphens == 0 || hyphens > len(lines)/3 {
		t.Errorf("%d hyphens in %d lines", hyphens, len(lines))
	}
}

func TestOrdersBreakBetweenOrders(t *testing.T) {
	orders := strings.Repeat("A Mun S A Par-Bur, F Nth C A Yor-Bel, A Vie H, ", 8) + "F Bre-Mid."
	eachLook(t, func(t *testing.T, theme *Theme, paper Paper) {
		page := pageTexts(t, plainDocument(doc.Paragraph{Role: doc.Entry, Text: doc.Plain(orders)}), theme, paper)[0]
		for line := range strings.Lines(page[strings.Index(page, "A Mun"):strings.Index(page, "F Bre")]) {
			line = strings.TrimSpace(line)
			if !strings.HasSuffix(line, ",") {
				t.Errorf("a line ends inside an order: %q", line)
			}
		}
	})
}

func TestTextCopiesOutInOrder(t *testing.T) {
	words := newAuthor(1, false).phrase(1500)
	eachLook(t, func(t *testing.T, theme *Theme, paper Paper) {
		book := Set(plainDocument(paragraph(words)), theme, paper, &diag.Log{})
		if !slices.Contains(spoken(book, theme), words+" ") {
			t.Error("the paragraph does not read as it was typed")
		}
	})
}

func TestDividedWordIsCopiedWhole(t *testing.T) {
	words := newAuthor(1, false).phrase(600)
	copied := strings.Join(pageTexts(t, plainDocument(paragraph(words)), builtin(t, "classic"), Letter), "")
	_, copied, _ = strings.Cut(copied, "Only\n")
	got := strings.Fields(strings.ReplaceAll(copied, "well-\n", "well-")) // that hyphen was typed
	if want := strings.Fields(words); !slices.Equal(got[:len(want)], want) {
		t.Errorf("the copied text is %s", copied)
	}
}

func TestFailedOrderIsUnderlined(t *testing.T) {
	theme := builtin(t, "classic")
	s := &typesetter{Theme: theme, missing: newMissing(diag.Place{})}
	line := s.measure(doc.Plain("A Vie H, ").Add(doc.Failed, "A Par-Bur").Add(0, "."), &theme.entry).lines(lineRoom{width: 200 * frame.Pt}, &frame.Tag{})[0]
	order, rule := inkOn(&line.Frame, frame.Point{}, theme)[1], line.Items[2].(frame.Path).Outline
	spansOrder := rule[0].To.X == order.left && rule[1].To.X == order.right
	if len(line.Items) != 4 || !spansOrder || rule[0].To.Y <= line.baseline {
		t.Errorf("the rule %v is not under %+v alone", rule, order)
	}
}

func TestMissingCharacterIsReportedAtItsLine(t *testing.T) {
	at := diag.Place{File: "content/issues/8/editorial.md", Line: 14}
	d := plainDocument(doc.Paragraph{Text: doc.Text{{Text: "Ελλάδα 𝔸", At: at}, {Text: "漢 𝔸", At: at}}}, paragraph("𝔸 again"))
	var log diag.Log
	Set(d, builtin(t, "classic"), Letter, &log)
	const want = "content/issues/8/editorial.md:14: warning: no font has 漢 (U+6F22), 𝔸 (U+1D538); the PDF shows □ instead"
	if got := log.Messages(); len(got) != 1 || got[0].String() != want {
		t.Errorf("got %v, want %s", got, want)
	}
}

func TestGoodAndPoorPlacesToBreak(t *testing.T) {
	theme := builtin(t, "classic")
	s := &typesetter{Theme: theme, missing: newMissing(diag.Place{})}
	for text, want := range map[string]breakKind{
		"Rosalind Achebe,": atSpace, "by the": atSpace, "Par-Bur, F": atSpace, "Mun S": insideOrder, "Build F\u00a0Lvp": insideOrder,
	} {
		if got := s.measure(doc.Plain(text), &theme.entry).pieces[0].after; got != want {
			t.Errorf("%q ends in a break of kind %d, not %d", text, got, want)
		}
	}
	for text, want := range map[string]breakKind{"Italy 4,": insidePair, "F Brest": insidePair, "Italy 18": insidePair, "in 1901.": atSpace, "has 4 units": atSpace} {
		if got := s.measure(doc.Plain(text), &theme.body).pieces[0].after; got != want {
			t.Errorf("%q ends in a break of kind %d, not %d", text, got, want)
		}
	}
}
