package manual

import (
	"jikai/build/kinds/kind"
	"jikai/build/kinds/seated"
)

// Inbox cannot tell this game's letters by their looks, so they are filed only if they name it.
func (r review) Inbox(int) kind.Inbox { return seated.Inbox(r.Seats) }
