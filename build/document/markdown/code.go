package markdown

import (
	"bytes"
	"strings"

	"github.com/yuin/goldmark/ast"

	"jikai/build/document/doc"
)

// namesLanguage reports whether what follows an opening fence is one word of markup, and not for printing.
func (c *converter) namesLanguage(info []byte) bool {
	return c.voice != press && !bytes.ContainsAny(info, " \t")
}

func (c *converter) code(n ast.Node) []doc.Block {
	typed, start := string(n.Lines().Value(c.source)), n.Pos()
	if n.Lines().Len() > 0 {
		start = n.Lines().At(0).Start
	}
	if fenced, ok := n.(*ast.FencedCodeBlock); ok && fenced.Info != nil && !c.namesLanguage(fenced.Info.Value(c.source)) {
		typed, start = string(fenced.Info.Value(c.source))+"\n"+typed, n.Pos()
	}
	var lines []string
	for line := range strings.Lines(strings.TrimRight(typed, "\n")) {
		lines = append(lines, clean(expandTabs(strings.TrimSuffix(line, "\n"))))
	}
	if len(lines) == 0 {
		return nil
	}
	return []doc.Block{doc.Code{Text: strings.Join(lines, "\n"), At: c.place(start)}}
}

func expandTabs(line string) string {
	const stop = 4
	var b strings.Builder
	column := 0
	for _, r := range line {
		if r == '\t' {
			b.WriteString(strings.Repeat(" ", stop-column%stop))
			column = 0
			continue
		}
		b.WriteRune(r)
		column++
	}
	return b.String()
}
