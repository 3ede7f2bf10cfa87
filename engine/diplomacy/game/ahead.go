package game

import (
	"sync"

	"jikai/engine/diplomacy/board"
	"jikai/engine/diplomacy/interpret"
	"jikai/engine/diplomacy/order"
)

// ReadAhead returns the work of parsing a turn's letters. Parsing needs no position, so another core
// may do it while earlier turns are played. Each letter is parsed once, by whichever core needs it first.
func (t *Turn) ReadAhead(v *board.Variant) (work func()) {
	for i, l := range t.Letters {
		if l.Power != "" { // otherwise its power depends on which seat its sender then holds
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

// script gives the parsed letter.
func (l Letter) script(v *board.Variant) order.Script {
	if l.parsed != nil {
		return l.parsed()
	}
	return l.parse(v)
}

func (l Letter) parse(v *board.Variant) order.Script {
	written := interpret.Letter{Text: l.Text, ReadAs: l.ReadAs, AsWritten: l.AsWritten}
	return order.LexiconOf(v).Parse(written, powerNamed(v, l.Power))
}
