package compose

import (
	"strings"

	"jikai/build/document/doc"
	"jikai/build/document/markdown"
	"jikai/build/facts"
	"jikai/engine/base/diag"
)

// Press prints each release with its dateline run into its first paragraph.
func (c *Composer) Press(releases []facts.Press) []doc.Block {
	if len(releases) == 0 {
		return nil
	}
	blocks := []doc.Block{Heading(c.Say("report.press"))}
	for _, release := range releases {
		blocks = append(blocks, runIn(dateline(release), markdown.Press(diag.Text(release.Text), c.anySize, c.log))...)
	}
	return blocks
}

// runIn puts a label at the start of a player's first paragraph.
func runIn(label doc.Text, body []doc.Block) []doc.Block {
	opening := doc.Paragraph{Role: doc.Press, Text: label}
	if len(body) > 0 {
		if first, ok := body[0].(doc.Paragraph); ok {
			opening.Text = append(opening.Text, first.Text...)
			body = body[1:]
		}
	}
	if len(opening.Text) == 0 {
		return body
	}
	return append([]doc.Block{opening}, body...)
}

func dateline(release facts.Press) doc.Text {
	release.Dateline.Value = strings.TrimRight(release.Dateline.Value, ": ")
	text := Typed(doc.Bold, release.Dateline)
	switch {
	case release.By != "" && text != nil:
		text = text.Add(doc.Bold, " ("+release.By+")")
	case release.By != "":
		text = doc.Styled(doc.Bold, release.By)
	case text == nil:
		return nil
	}
	return text.Add(doc.Bold, ":").Add(Roman, " ")
}
