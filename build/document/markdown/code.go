package markdown

import (
	"bytes"
	"strings"

	"github.com/yuin/goldmark/ast"

	"jikai/build/document/doc"
)

// wordsAfterFence returns what follows a block's opening fence, if that is for printing.
// One word from the GM names a language, and is not. A player knows nothing of that, and loses nothing.
func (c *converter) wordsAfterFence(n ast.Node) (words string, ok bool) {
	fenced, isFenced := n.(*ast.FencedCodeBlock)
	if !isFenced || fenced.Info == nil {
		return "", false
	}
	info := fenced.Info.Value(c.source)
	return string(info), c.kind == pressText || bytes.ContainsAny(info, " \t")
}

// code converts a fenced or indented block, whose lines and spaces are kept.
func (c *converter) code(n ast.Node) []doc.Block {
	typed := string(n.Lines().Value(c.source))
	start := n.Pos()
	if words, ok := c.wordsAfterFence(n); ok {
		typed = words + "\n" + typed
	} else if n.Lines().Len() > 0 {
		start = n.Lines().At(0).Start
	}
	var lines []string
	for line := range strings.Lines(strings.TrimRight(typed, "\n")) {
		lines = append(lines, printable(expandTabs(strings.TrimSuffix(line, "\n"))))
	}
	if len(lines) == 0 {
		return nil
	}
	return []doc.Block{doc.Code{Text: strings.Join(lines, "\n"), At: c.place(start)}}
}

func expandTabs(line string) string {
	const tabStop = 4
	var b strings.Builder
	column := 0
	for _, r := range line {
		if r == '\t' {
			b.WriteString(strings.Repeat(" ", tabStop-column%tabStop))
			column = 0
			continue
		}
		b.WriteRune(r)
		column++
	}
	return b.String()
}
