// Package issue composes the document that every edition prints.
// It sees an issue's public facts and its articles, and nothing else, so a seal is enough to set it again.
package issue

import (
	"jikai/build/doc"
	"jikai/build/facts"
	"jikai/engine/diag"
)

// A composer makes one issue.
type composer struct {
	facts *facts.Issue
	log   *diag.Log
}

func (c *composer) game(id string) doc.Section {
	switch g := c.facts.Games[id]; g.Kind {
	case facts.KindManual:
		return c.manual(id, g)
	case facts.KindBourse:
		return c.bourse(id, g)
	case facts.KindPoll:
		return c.poll(id, g)
	default:
		return c.diplomacy(id, g)
	}
}
