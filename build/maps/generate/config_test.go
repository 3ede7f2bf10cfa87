package generate

import (
	"fmt"
	"math"
	"strings"
	"testing"

	"jikai/engine/base/conf"
	"jikai/engine/base/diag"
)

func TestFaultsInAMapTable(t *testing.T) {
	var lenses, brushes strings.Builder
	for i := range MaxLenses {
		fmt.Fprintf(&lenses, `l%d = { along = "50N 0E", reach = 9, by = 2 }, `, i)
	}
	for i := range MaxBrushPoints {
		fmt.Fprintf(&brushes, `b%d = { along = "50N 0E", width = 2 }, `, i)
	}
	for line, want := range map[string]string{
		`seeds.pra = "50N 2E"`:                                  `unknown province "pra"`,
		`seeds.par = "48.8, 2.3"`:                               `"48.8" is not a latitude and longitude`,
		`seeds.par = "98N 2E"`:                                  "is not on the earth",
		`seeds.par = ""`:                                        "is not a latitude and longitude",
		`cities.par = "48N 2E, 49N 2E"`:                         "a city is one point",
		`seed.par = "48N 2E"`:                                   `"seeds"`,
		`projection = "wold"`:                                   `"world"`,
		`height = 900`:                                          "240",
		`water.x = { along = "48N 2E", width = 0.1 }`:           "number",
		`water.x = { along = "48N 2E" }`:                        "width",
		`magnify.x = { along = "48N 2E", reach = 100, by = 9 }`: "from 0.25 to 4",
		`magnify.x = { along = "1N 2E, 2N 2E, 3N 2E", reach = 100, by = 2 }`:           "one or two points",
		`insets.x = { show = "48N 2E", left = 150, top = 0, width = 50, height = 50 }`: "40",
		`show = "` + strings.Repeat("1N 1E,", MaxStrokePoints) + `1N 1E"`:              "a stroke has over",
		`seeds.par = [` + strings.Repeat(`"1N 1E",`, MaxPoints) + `]`:                  "the map has over",
		`magnify = { ` + strings.TrimSuffix(lenses.String(), ", ") + ` }`:              "this table has over",
		`land = { ` + strings.TrimSuffix(brushes.String(), ", ") + ` }`:                "land, water and claims have over",
	} {
		m, said := generated(t, "extends = \"standard\"\n[map]\n"+line)
		reported := len(said) == 1 && strings.HasPrefix(said[0], "mine.toml:3: ") && strings.Contains(said[0], want)
		if m != nil || !reported {
			t.Errorf("%.60s: got %q, want one fault on line 3 with %q", line, said, want)
		}
	}
}

func TestAnEntryReplacesOrDropsTheInheritedOne(t *testing.T) {
	var log diag.Log
	p := readConfig(variant(t, `extends = "standard"
		[map]
		seeds.PAR = "48.5°n 2w"
		impassable.switzerland = false`), &log)
	if paris, _ := p.seeds.get("par"); len(paris.value) != 1 || paris.value[0][0] != (vec{-2, 48.5}) || log.Failed() {
		t.Errorf("Paris has %v; %v", paris.value, log.Messages())
	}
	if _, kept := p.impassable.get("switzerland"); kept || len(p.impassable) == 0 {
		t.Errorf("only Switzerland should have gone from %v", p.impassable)
	}
}

func TestSine(t *testing.T) {
	for degrees := -720.0; degrees <= 720; degrees += 7.5 {
		if got, want := sin(degrees), math.Sin(degrees*math.Pi/180); math.Abs(got-want) > 1e-9 {
			t.Errorf("sin(%v) = %v, want %v", degrees, got, want)
		}
	}
}

// Whatever is read without a fault must frame a sheet, and fall somewhere on its plane.
func FuzzPlan(f *testing.F) {
	f.Add(fourFields)
	f.Add(`[map]
projection = "world"
show = "70N 160W, 50S 0E"
seeds.aa = ["1N 2E, 3S 4W", "90S 180E"]
magnify.x = { along = "1N 2E", reach = 100, by = 2 }
insets.y = { show = "1N 2E, 5N 9E", left = 0, top = 0, width = 50, height = 50 }`)
	f.Fuzz(func(t *testing.T, text string) {
		var log diag.Log
		r := configReader{config: config{main: sheetConfig{projection: region}}}
		r.read(conf.Parse("x", []byte(text), &log).Get("map").Table())
		if log.Failed() || len(r.main.show) == 0 {
			return
		}
		main := newView(r.main)
		for _, inset := range r.insets {
			insetWindow(main, newView(inset.value))
		}
		for _, it := range r.seeds {
			for _, s := range it.value {
				for _, c := range main.cells(s) {
					if math.IsNaN(c.x+c.y) || math.IsInf(c.x+c.y, 0) {
						t.Fatalf("%v falls at %v", s, c)
					}
				}
			}
		}
	})
}
