package draw

import (
	"slices"
	"strconv"
	"strings"

	"jikai/build/graphics/frame"
	"jikai/build/graphics/shape"
	"jikai/engine/diplomacy/board"
)

// A palette is the colours in which one power is drawn, and the letter that marks its pieces.
type palette struct {
	initial string
	fill    frame.Color // of its units
	letter  frame.Color // of the initial on them
	line    frame.Color // of its arrows
	centre  frame.Color // of its supply centres
	land    frame.Color // of its other provinces
}

// customaryColors holds the colours that players expect, for powers whose variant gives none.
var customaryColors = map[string]frame.Color{
	"Austria": 0xc62f2f, "England": 0x7436a8, "France": 0x0f62d6, "Germany": 0x4b4238,
	"Italy": 0x47901f, "Russia": 0x58c9b4, "Turkey": 0xf2c21b,
}

// Color returns a power's colour, so that its charts can match its maps.
func Color(v *board.Variant, power board.Power) frame.Color {
	nation := v.Nation(power)
	if rgb, err := strconv.ParseUint(strings.TrimPrefix(nation.Color, "#"), 16, 24); err == nil {
		return frame.Color(rgb)
	}
	if c, ok := customaryColors[nation.Name]; ok {
		return c
	}
	return shape.Hue(int(power) + len(customaryColors) - 1)
}

// newPalette keeps a unit and its letter far apart in brightness, since a photocopier loses middle greys.
func newPalette(initial string, c frame.Color) palette {
	p := palette{
		initial: initial,
		fill:    shape.Darken(c, 100),
		letter:  frame.White,
		line:    shape.Darken(c, 82),
		centre:  shape.Lighten(shape.Mix(c, frame.White, 38), 202),
	}
	if shape.Brightness(c) > 145 {
		p.fill = shape.Lighten(c, 190)
		p.letter = frame.Black
	}
	p.land = shape.Mix(p.centre, frame.White, 36)
	return p
}

// landColor shows who owns a centre. Other land takes a paler colour from the power that stands
// in it, or else from the one that holds most of the centres of its homeland next to it.
func (a *Atlas) landColor(at *board.Position, p board.Province) frame.Color {
	if at.IsCenter(p) {
		if owner := at.Owner(p); owner != board.Nobody {
			return a.palettes[owner].centre
		}
		return neutral
	}
	holder := at.UnitAt(p).Power
	if holder == board.Nobody {
		holder = a.dominantPower(at, p)
	}
	if holder == board.Nobody {
		return land
	}
	return a.palettes[holder].land
}

// dominantPower returns the power that owns most centres of the homeland that a province is in,
// counting those next to it first. The homeland's own power wins a tie.
func (a *Atlas) dominantPower(at *board.Position, p board.Province) board.Power {
	home := a.variant.Space(p).Home
	if home == board.Nobody {
		return home
	}
	homes := a.variant.Nation(home).Homes
	held := map[board.Power]int{}
	for _, c := range homes {
		held[at.Owner(c)]++
		if slices.Contains(a.variant.Adjacent(p), c) {
			held[at.Owner(c)] += len(homes) // outweighs all that are further off
		}
	}
	dominant := home
	for power := range a.variant.Powers() {
		if held[power] > held[dominant] {
			dominant = power
		}
	}
	return dominant
}
