package game

import (
	"sync"

	"jikai/engine/diplomacy/board"
	"jikai/engine/diplomacy/interpret"
	"jikai/engine/diplomacy/order"
)

// ReadAhead returns the work of taking a turn's letters apart. It needs no position, so another core may do it
// while earlier turns are played. A letter that is wanted first is taken apart then.
func (t *Turn) ReadAhead(v *board.Variant) (work func()) {
	for i, l := range t.Letters {
		if l.Power != "" { // else its power is whichever its sender then holds
			t.Letters[i].parsed = sync.OnceValue(func() order.Script { return l.parse(v) })
		}
	}
	return func() {
		for _, l := range t.Letters {
			if l.parsed != nil {
				l.parsed()
			}
		}
	}
}

// script gives the letter taken apart.
func (l Letter) script(v *board.Variant) order.Script {
	if l.parsed != nil {
		return l.parsed()
	}
	return l.parse(v)
}

func (l Letter) parse(v *board.Variant) order.Script {
	return order.LexiconOf(v).Parse(interpret.Letter{Text: l.Text, ReadAs: l.ReadAs, AsWritten: l.AsWritten}, powerNamed(v, l.Power))
}
