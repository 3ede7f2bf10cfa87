package draw

import (
	"encoding/xml"
	"testing"

	"jikai/build/graphics/svg"
	"jikai/build/maps/outline"
	"jikai/engine/base/diag"
	"jikai/engine/diplomacy/board"
)

const duel = `name = "Duel"
first_year = 1901
victory = { centers = 2 }
[powers]
North = { units = "A one" }
South = { units = "F two" }
[provinces]
one = { name = "One", home = "North", center = true, army = "two", fleet = "sea two" }
two = { name = "Two", home = "South", center = true, army = "one", fleet = "one sea" }
sea = { name = "Sea", fleet = "one two" }
`

const duelOutlines = `jikai outlines 1
size 19000,4000
sheet 0,0 4000,4000
title "Duel"
wraps
province one
province two
province ~sea
crossing one two 100,1900 0,200
border one two 0,2000 2000,0
border ~sea one 2000,0 0,2000
border ~sea two 2000,2000 0,2000
border one | 2000,0 -2000,0 0,2000
border two | 0,2000 0,2000 2000,0
border ~sea | 2000,4000 2000,0 0,-4000 -2000,0
end
`

// FuzzOutlines holds that whatever outlines can be read can be drawn.
func FuzzOutlines(f *testing.F) {
	log := new(diag.Log)
	v, err := board.NewCatalog(log, board.File{ID: "duel", Data: []byte(duel)}).Variant("duel")
	if err != nil || !New(v, outline.Decode("", []byte(duelOutlines), log), nil).Drawn() {
		f.Fatal(err, log.Messages())
	}
	f.Add([]byte(duelOutlines))
	f.Fuzz(func(t *testing.T, data []byte) {
		a := New(v, outline.Decode("", data, new(diag.Log)), nil)
		if !a.Drawn() {
			return
		}
		game := newRandomGame(v, 1)
		for range 4 {
			figure := a.figure("x", "x", game.turn())
			if err := xml.Unmarshal(svg.Encode(figure.Frame, "", figure.Alt), new(struct{})); err != nil {
				t.Fatal(err)
			}
		}
	})
}
