package compose

import (
	"slices"
	"strings"

	"jikai/build/document/doc"
	"jikai/build/document/markdown"
	"jikai/build/facts"
	"jikai/engine/base/diag"
)

// kicker joins the parts of a game's banner line that are not empty.
func kicker(parts ...string) string {
	return strings.Join(slices.DeleteFunc(parts, func(part string) bool { return part == "" }), " · ")
}

func headline(g *facts.Game) []doc.Block {
	if g.Headline.Value == "" {
		return nil
	}
	return []doc.Block{doc.Paragraph{Role: doc.Headline, Text: typed(roman, g.Headline)}}
}

// erratum prints the GM's reason for a correction, and what it changed.
func (c *composer) erratum(reason facts.Text, changes []string) []doc.Block {
	if reason.Value == "" {
		return nil
	}
	blocks := []doc.Block{doc.Paragraph{Text: append(doc.Styled(doc.Bold, "Erratum. "), typed(roman, reason)...)}}
	if len(changes) > 0 {
		blocks = append(blocks, smallPrint(strings.Join(changes, " ")))
	}
	return []doc.Block{doc.Inset{Kind: doc.Notice, Blocks: blocks}}
}

// press prints each release with its dateline run into its first paragraph.
func (c *composer) press(releases []facts.Press) []doc.Block {
	if len(releases) == 0 {
		return nil
	}
	blocks := []doc.Block{heading("Press")}
	for _, release := range releases {
		body := markdown.Press(diag.Text(release.Text), c.log)
		opening := doc.Paragraph{Role: doc.Press, Text: dateline(release)}
		if len(body) > 0 {
			if first, ok := body[0].(doc.Paragraph); ok {
				opening.Text, body = append(opening.Text, first.Text...), body[1:]
			}
		}
		if len(opening.Text) > 0 {
			blocks = append(blocks, opening)
		}
		blocks = append(blocks, body...)
	}
	return blocks
}

func dateline(release facts.Press) doc.Text {
	release.Dateline.Value = strings.TrimRight(release.Dateline.Value, ": ")
	text := typed(doc.Bold, release.Dateline)
	switch {
	case release.By != "" && text != nil:
		text = text.Add(doc.Bold, " ("+release.By+")")
	case release.By != "":
		text = doc.Styled(doc.Bold, release.By)
	case text == nil:
		return nil
	}
	return text.Add(doc.Bold, ":").Add(roman, " ")
}
