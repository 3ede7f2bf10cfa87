package doc

import (
	"strings"
	"testing"

	"jikai/engine/base/diag"
)

func TestSizeCountsWhatIsSetAndNotWhatIsTyped(t *testing.T) {
	word := Paragraph{Text: Plain("word")}
	note := &Footnote{Blocks: []Block{word}}
	for name, c := range map[string]struct {
		block        Block
		parts, bytes int
	}{
		"a list in a list": {List{Items: [][]Block{{List{Items: [][]Block{{word}, nil}}}}}, 5, 4},
		"empty cells":      {Table{Head: make([]Text, 3), Rows: [][]Text{{Plain("a"), nil, nil}}}, 8, 1},
		"lines":            {Code{Text: "a\nb"}, 3, 3},
		"a note, twice":    {Paragraph{Text: Text{{Note: note}, {Note: note}}}, 7, 4},
		"a long link":      {Paragraph{Text: Text{{Text: strings.Repeat("a", 100), Link: "#b"}}}, 5, 100 + 3*102},
	} {
		var size Size
		size.addBlock(c.block)
		if size.Parts != c.parts || size.Bytes != c.bytes {
			t.Errorf("%s: %d parts and %d bytes, want %d and %d", name, size.Parts, size.Bytes, c.parts, c.bytes)
		}
	}
}

func TestSizeSaysWhereTheLimitWasPassed(t *testing.T) {
	in := func(file, words string) Span { return Span{Text: words, At: diag.Place{File: file}} }
	text := Text{in("game.toml", "a"), in("2.toml", strings.Repeat("a", MaxSizeBytes)), in("people.toml", "a")}
	var size Size
	size.Add(Section{Blocks: []Block{Paragraph{Text: text}}})
	if size.Fits() || size.Reached.File != "2.toml" {
		t.Errorf("%d bytes, as far as %v", size.Bytes, size.Reached)
	}
}
