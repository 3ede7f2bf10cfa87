package compose

import (
	"fmt"
	"strings"
	"testing"

	"jikai/build/document/doc"
	"jikai/build/facts"
	"jikai/build/graphics/frame"
	"jikai/engine/base/diag"
)

// tabbedCopy has articles that are each within the limits, and that print over half as much as an issue may.
type tabbedCopy struct {
	Copy
	sealed bool
}

func (tabbedCopy) Logo() *frame.Image { return nil }
func (c tabbedCopy) IsSealed() bool   { return c.sealed }

func (tabbedCopy) Article(name string) diag.Text {
	return diag.Text{Value: "```\n" + strings.Repeat("\t", doc.MaxSizeBytes/7) + "a\n```\n", At: diag.Place{File: name, Line: 1}}
}

func TestAnIssueThatIsTooLargeIsRefusedUnlessItIsSealed(t *testing.T) {
	issue := &facts.Issue{Number: 8, Contents: []facts.Item{{Article: "a.md"}, {Article: "b.md"}, {Article: "c.md"}}}
	var log diag.Log
	Compose(issue, tabbedCopy{}, nil, nil, &log)
	if got := fmt.Sprint(log.Messages()); !strings.HasPrefix(got, "[b.md: this takes issue 8 past the limit") || log.Errors() != 1 {
		t.Errorf("messages: %s", got)
	}

	var sealedLog diag.Log
	d := Compose(issue, tabbedCopy{sealed: true}, nil, nil, &sealedLog)
	if len(d.Sections) != 3 || !d.Sealed || sealedLog.Failed() {
		t.Errorf("from a seal: %d sections, and %v", len(d.Sections), sealedLog.Messages())
	}
}

func TestOnlySectionsAfterTheIssueIsFullAreSkipped(t *testing.T) {
	var done tally
	done.add(2, doc.Section{Blocks: []doc.Block{doc.Code{Text: strings.Repeat("a", doc.MaxSizeBytes+1)}}})
	if done.isFullBefore(1) || !done.isFullBefore(3) {
		t.Errorf("full before the second: %t; before the fourth: %t", done.isFullBefore(1), done.isFullBefore(3))
	}
}

// linkedCopy has articles that use one long link very often.
type linkedCopy struct{ tabbedCopy }

var manyLinks = diag.Text{Value: "[a]: /" + strings.Repeat("b", 4096) + "\n\n" + strings.Repeat("[a] ", 2100)}

func (linkedCopy) Article(string) diag.Text { return manyLinks }

func TestASealedTextMayUseALinkAnyNumberOfTimes(t *testing.T) {
	for kind, read := range map[string]func(*Composer){
		"article":   func(c *Composer) { c.section(facts.Item{Article: "a.md"}) },
		"notes":     func(c *Composer) { c.Notes(facts.Text(manyLinks)) },
		"press":     func(c *Composer) { c.Press([]facts.Press{{Text: facts.Text(manyLinks)}}) },
		"statement": func(c *Composer) { c.statements([]facts.Statement{{Text: facts.Text(manyLinks)}}) },
	} {
		for _, sealed := range []bool{false, true} {
			c := &Composer{facts: new(facts.Issue), copy: linkedCopy{tabbedCopy{sealed: sealed}}, log: new(diag.Log), anySize: sealed}
			read(c)
			if c.log.Failed() == sealed {
				t.Errorf("%s, sealed %t: %d faults", kind, sealed, c.log.Errors())
			}
		}
	}
}
