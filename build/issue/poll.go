package issue

import (
	"jikai/build/doc"
	"jikai/build/facts"
)

func (c *composer) poll(id string, g *facts.Game) doc.Section {
	return doc.Section{Title: doc.Plain(g.Name.Value)}
}
