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
	if len(d.Sections) != 3 || sealedLog.Failed() {
		t.Errorf("from a seal: %d sections, and %v", len(d.Sections), sealedLog.Messages())
	}
}
