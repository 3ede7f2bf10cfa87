//go:build ignore

// Pack makes countries.bin from countries-50m.json, a TopoJSON file in the npm package world-atlas 2.0.2.
package main

import (
	"encoding/binary"
	"encoding/json"
	"log"
	"math"
	"os"
	"slices"

	"jikai/build/maps/generate/earth"
)

type topology struct {
	Transform struct{ Scale, Translate [2]float64 }
	Arcs      [][][2]int
	Objects   struct {
		Countries struct{ Geometries []geometry }
	}
}

type geometry struct {
	Type       string
	Arcs       json.RawMessage
	Properties struct{ Name string }
}

func main() {
	if len(os.Args) != 2 {
		log.Fatal("usage: go run pack.go countries-50m.json")
	}
	data, err := os.ReadFile(os.Args[1])
	check(err)
	var t topology
	check(json.Unmarshal(data, &t))

	var out []byte
	put := func(n int) { out = binary.AppendVarint(out, int64(n)) }
	countries := slices.DeleteFunc(t.Objects.Countries.Geometries, func(g geometry) bool {
		return g.Properties.Name == "Antarctica"
	})
	put(len(countries))
	for _, g := range countries {
		rings := g.rings()
		put(len(rings))
		for _, arcs := range rings {
			ring := t.ring(arcs)
			put(len(ring))
			var last earth.Spot
			for _, s := range ring {
				put(s.East - last.East)
				put(s.North - last.North)
				last = s
			}
		}
	}
	check(os.WriteFile("countries.bin", out, 0o644))
}

// rings gives each ring as the numbers of its arcs.
func (g geometry) rings() [][]int {
	polygons := make([][][]int, 1)
	if g.Type == "Polygon" {
		check(json.Unmarshal(g.Arcs, &polygons[0]))
	} else {
		check(json.Unmarshal(g.Arcs, &polygons))
	}
	return slices.Concat(polygons...)
}

func (t *topology) ring(arcs []int) []earth.Spot {
	var ring []earth.Spot
	for _, n := range arcs {
		arc := t.arc(max(n, ^n))
		if n < 0 {
			slices.Reverse(arc)
		}
		ring = append(ring, arc...)
	}
	const circle = 360 * earth.PerDegree
	for i := 1; i < len(ring); i++ {
		ring[i].East -= circle * int(math.Round(float64(ring[i].East-ring[i-1].East)/circle))
	}
	return slices.Compact(ring)
}

func (t *topology) arc(n int) (arc []earth.Spot) {
	scaled := func(v, axis int) int {
		return int(math.Round((float64(float64(v)*t.Transform.Scale[axis]) + t.Transform.Translate[axis]) * earth.PerDegree))
	}
	var x, y int
	for _, step := range t.Arcs[n] {
		x, y = x+step[0], y+step[1]
		arc = append(arc, earth.Spot{East: scaled(x, 0), North: scaled(y, 1)})
	}
	return arc
}

func check(err error) {
	if err != nil {
		log.Fatal(err)
	}
}
