package doc

import (
	"strings"
	"testing"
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
