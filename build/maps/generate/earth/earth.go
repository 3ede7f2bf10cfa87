// Package earth holds the world's coasts and frontiers, from Natural Earth at 1:50 million.
package earth

import (
	_ "embed"
	"encoding/binary"
)

// To make countries.bin again, put the file that pack.go names in this folder and run go generate.
//
//go:generate go run pack.go countries-50m.json

// PerDegree is how many of a Spot's units make a degree.
const PerDegree = 100

// A Spot is a longitude and a latitude. The longitudes of a ring that crosses the date line run on past it.
type Spot struct{ East, North int }

// A Country is a set of rings, filled by the even-odd rule.
type Country [][]Spot

// packed is a list of countries, each a list of rings, each a list of steps east and north.
// A list starts with its length, and every number is a varint.
//
//go:embed countries.bin
var packed []byte

// Countries returns all the land but Antarctica.
func Countries() []Country {
	rest := packed
	next := func() int {
		n, size := binary.Varint(rest)
		rest = rest[size:]
		return int(n)
	}
	countries := make([]Country, next())
	for c := range countries {
		countries[c] = make(Country, next())
		for r := range countries[c] {
			ring := make([]Spot, next())
			var at Spot
			for i := range ring {
				at = Spot{at.East + next(), at.North + next()}
				ring[i] = at
			}
			countries[c][r] = ring
		}
	}
	return countries
}
