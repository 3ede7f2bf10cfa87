package judge_test

import (
	"fmt"
	"strings"
	"testing"

	"jikai/engine/diplomacy/board"
	"jikai/engine/diplomacy/judge"
	"jikai/engine/diplomacy/order"
)

// ocean is a grid of seas between two ports, with a fleet in each, all ordered to carry one army.
func ocean(rows, columns int) (*board.Position, []order.Order) {
	var text, west, east strings.Builder
	text.WriteString("powers.Italy.units = \"A west\"\n[provinces]\n")
	for y := range rows {
		fmt.Fprintf(&west, "s%dx0 ", y)
		fmt.Fprintf(&east, "s%dx%d ", y, columns-1)
		for x := range columns {
			var borders []string
			for _, n := range [][2]int{{y - 1, x}, {y + 1, x}, {y, x - 1}, {y, x + 1}} {
				switch {
				case n[1] < 0:
					borders = append(borders, "west")
				case n[1] == columns:
					borders = append(borders, "east")
				case n[0] >= 0 && n[0] < rows:
					borders = append(borders, fmt.Sprintf("s%dx%d", n[0], n[1]))
				}
			}
			fmt.Fprintf(&text, "s%dx%d = { kind = \"sea\", fleet = %q }\n", y, x, strings.Join(borders, " "))
		}
	}
	fmt.Fprintf(&text, "west = { center = true, fleet = %q }\neast = { center = true, fleet = %q }\n", &west, &east)
	v := variantOf(text.String())
	p := v.Start()
	army, to := v.Nation(1).Start[0], board.At(must(v.ParseProvince("east")))
	orders := []order.Order{{Kind: order.Move, Unit: army, To: to}}
	for sea := range v.Provinces() {
		if v.Space(sea).Terrain.Water() {
			p.Place(board.Unit{Location: board.At(sea), Power: 1, Kind: board.Fleet})
			orders = append(orders, order.Order{Kind: order.Convoy, Unit: p.UnitAt(sea), Other: army, To: to})
		}
	}
	return p, orders
}

func TestAnOceanFullOfConvoys(t *testing.T) {
	for _, size := range [][2]int{{1, 990}, {3, 3}, {31, 31}} {
		p, orders := ocean(size[0], size[1])
		for _, r := range judge.Adjudicate(p, unwanted, orders).Results {
			if !r.OK() {
				t.Fatalf("%v: %s: %s", size, r.Order.Text(p.Variant, board.Codes), r.Reason.Text(p.Variant))
			}
		}
	}
}

func BenchmarkOceanOfConvoys(b *testing.B) {
	for _, side := range []int{10, 20, 31} {
		p, orders := ocean(side, side)
		b.Run(fmt.Sprint(side*side, " fleets"), func(b *testing.B) {
			for b.Loop() {
				judge.Adjudicate(p, modern, orders)
			}
		})
	}
}
