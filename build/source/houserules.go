package source

import (
	"jikai/engine/base/conf"
	"jikai/engine/diplomacy/board"
	"jikai/engine/diplomacy/game"
)

// Houserules are the [houserules] of zine.toml, which a game.toml may override.
type Houserules struct {
	game.Houserules
	letterStated bool // if not, unit_letter follows the rulebook
}

func (l *loader) zineHouserules(v conf.Value) Houserules {
	return Houserules{Houserules: game.Defaults()}.Override(v)
}

// Override returns the houserules with the changes that a [houserules] table makes.
func (h Houserules) Override(v conf.Value) Houserules {
	t := v.Table()
	h.Rulebook = conf.OneOf(t.Get("rules"), h.Rulebook, game.Rulebook1976, game.Modern)
	if !h.letterStated {
		h.UnitLetter = game.LetterRequired
		if h.Rulebook == game.Modern {
			h.UnitLetter = game.LetterOptional
		}
	}
	if letter := t.Get("unit_letter"); letter.Present() {
		h.UnitLetter = conf.OneOf(letter, h.UnitLetter, game.LetterRequired, game.LetterOptional)
		h.letterStated = true
	}
	if convoy := t.Get("unwanted_convoy"); convoy.Present() {
		h.UnwantedConvoy = convoy.Bool()
	}
	h.Calendar = conf.OneOf(t.Get("calendar"), h.Calendar, game.American, game.British, game.Separate)
	if requests := t.Get("separation_requests"); requests.Present() {
		h.SeparationRequests = requests.IntIn(1, board.MaxPowers)
	}
	h.NVR = conf.OneOf(t.Get("nvr"), h.NVR, game.NVRAgainstSelf, game.NVRNo, game.NVRYes)
	if dias := t.Get("dias"); dias.Present() {
		h.DIAS = dias.Bool()
	}
	if allHold := t.Get("all_hold"); allHold.Present() {
		h.AllHold = allHold.Bool()
	}
	h.Victory = conf.OneOf(t.Get("victory"), h.Victory, game.ByVariant, game.ByCenters)
	return h
}
