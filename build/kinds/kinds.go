// Package kinds lists the kinds of game. It is the only place that names them all.
package kinds

import (
	"jikai/build/kinds/bourse"
	"jikai/build/kinds/diplomacy"
	"jikai/build/kinds/kind"
	"jikai/build/kinds/manual"
	"jikai/build/kinds/poll"
)

// All has every kind of game. One that runs beside another must come after it.
var All = kind.List{
	diplomacy.Kind{},
	manual.Kind{},
	bourse.Kind{},
	poll.Kind{},
}
