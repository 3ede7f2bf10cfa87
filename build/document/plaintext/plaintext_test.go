package plaintext

import (
	"strings"
	"testing"
	"unicode"
	"unicode/utf8"

	"jikai/build/document/doc"
	"jikai/build/document/markdown"
	"jikai/engine/base/diag"
)

const (
	long = "The Sultan wishes it to be known that he has never had any designs"
	more = "on Greece, or on any other place that he does not already happen to"
)

var examples = []struct{ name, typed, want string }{
	{"nothing", " \n\n", ""},
	{"a title", "\n   A Fine Year\n\nWords.", "# A Fine Year\n\nWords."},
	{"a title and its author", "Fine\nby Ann\n\nWords.", "# Fine\n\nby Ann\n\nWords."},
	{"a greeting is no title", "Dear editor,\n\nNo.", "Dear editor,\n\nNo."},
	{"headings", "One.\n====\n\nPART TWO\n\nThree\n-----\nWords.\n\nTHE END", "# One.\n\n## PART TWO\n\n## Three\n\nWords.\n\nTHE END"},
	{"wrapped prose", long + "\n" + more + "\nown.  Not one.\nAbdul", long + " " + more + " own. Not one.\\\nAbdul"},
	{"indented paragraphs", "    " + long + "\non it.\n    " + long + "\non that.", long + " on it.\n\n" + long + " on that."},
	{"a paragraph to a line", long + " " + more + "\n" + long + " " + more, long + " " + more + "\n\n" + long + " " + more},
	{"a narrow column", "The Sultan wishes it to be known\nthat he has never had any sort\nof design on Greece, or on any\nother place that he does not\nown.",
		"The Sultan wishes it to be known that he has never had any sort of design on Greece, or on any other place that he does not own."},
	{"a broken word", long + " well-\nknown", long + " well-known"},
	{"a dash in prose", long + "\n- or so he says, and has said for as long as anyone here can recall\n- on Greece.",
		long + " - or so he says, and has said for as long as anyone here can recall - on Greece."},
	{"verse", "  There was a young Turk from Ankara\n    who sailed\n  And sank.", "There was a young Turk from Ankara\\\n&ensp;&ensp;who sailed\\\nAnd sank."},
	{"clauses", "3.1  " + long + "\n     on Greece\n3.2\tNone", "3.1 " + long + " on Greece\\\n3.2 None"},
	{"columns", "The count:\nPower     1901  1902\n--------------------\nAustria      4     5\n\nItaly       10     3\nSo it went.",
		"The count:\n\n```\nPower     1901  1902\n--------------------\nAustria      4     5\n\nItaly       10     3\n```\n\nSo it went."},
	{"close columns", "Ann  Austria\nBob  Italy", "```\nAnn  Austria\nBob  Italy\n```"},
	{"tabs by eye", "Ann\t\t4\nBartholomew\t5", "```\nAnn             4\nBartholomew     5\n```"},
	{"a spreadsheet", "Ann\t4\nBartholomew\t5", "```\nAnn          4\nBartholomew  5\n```"},
	{"a ranking", "1. Ann     40\n2. Bob      5", "```\n1. Ann     40\n2. Bob      5\n```"},
	{"a drawn table", "+---+\n| a |\n+---+", "```\n+---+\n| a |\n+---+\n```"},
	{"lists", "Bring:\n* dice\n  and tea\n    1)\tone\n    2)\ttwo\n* maps", "Bring:\n\n- dice and tea\n  1. one\n  2. two\n- maps"},
	{"a spaced list", "4. a\n\n5. b\n\n1. c", "4. a\n5. b\n\n1) c"},
	{"a signature", "No.\n\n- Ann", "No.\n\n\\- Ann"},
	{"a quotation", "> No.\n>\n> > Yes.", "> No.\n>\n> > Yes."},
	{"breaks", "\fa.\n\n * * *\n\nb.\fc.\f\x1a", "a.\n\n* * *\n\nb.\n\n\\newpage\n\nc."},
	{"marks are text", "# 2 * 3 <b> [x](y) _z_.", `\# 2 \* 3 \<b> \[x\](y) \_z\_.`},
	{"a terminal's colours", "\x1b[1;31mNo.\x1b[0m", "No."},
	{"TeX quotes", "``No,'' he said, `no'.", "“No,'' he said, ‘no'."},
}

func TestRead(t *testing.T) {
	for _, e := range examples {
		if got := markdown.Write(Read(e.typed)); got != e.want+"\n" {
			t.Errorf("%s:\n%s\nwant:\n%s", e.name, got, e.want)
		}
	}
}

func lettersOf(text string) string {
	return strings.Map(func(r rune) rune {
		if unicode.IsLetter(r) {
			return r
		}
		return -1
	}, text)
}

// FuzzRead follows a text all the way to the article that is printed, which must have all its letters in order.
func FuzzRead(f *testing.F) {
	for _, e := range examples {
		f.Add(e.typed)
	}
	f.Fuzz(func(t *testing.T, typed string) {
		if !utf8.ValidString(typed) || len(typed) > 4000 {
			t.Skip("a file is decoded before it is read, and the markup of a very long paragraph may be printed")
		}
		written := markdown.Write(Read(typed))
		var log diag.Log
		title, blocks := markdown.Article(diag.Text{Value: written}, markdown.Context{}, &log)
		printed := title.String()
		doc.EachText(blocks, func(text doc.Text) { printed += text.String() })
		if lettersOf(printed) != lettersOf(terminalColor.ReplaceAllString(typed, "")) || log.Failed() {
			t.Errorf("%q was written as %q and printed as %q: %v", typed, written, printed, log.Messages())
		}
	})
}
