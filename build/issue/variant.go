package issue

import (
	"jikai/build/doc"
	"jikai/build/facts"
)

func (c *composer) variant(item facts.Item) doc.Section { return doc.Section{} }
