package issue

import "jikai/build/doc"

// openings gives a section with no blocks if there is nothing to print.
func (c *composer) openings() doc.Section { return doc.Section{} }
