package generate

import (
	"os"
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"jikai/build/maps/outline"
	"jikai/engine/base/diag"
	"jikai/engine/diplomacy/board"
)

var builtIns = []string{"standard", "nies", "worldiplomacy"}

func builtIn(t testing.TB, id string) *board.Variant {
	t.Helper()
	v, err := board.BuiltIn(id)
	if err != nil {
		t.Fatal(err)
	}
	return v
}

func sample(t testing.TB, id string) string {
	t.Helper()
	data, err := os.ReadFile("testdata/" + id + ".toml")
	if err != nil {
		t.Fatal(err)
	}
	return string(data)
}

func variant(t testing.TB, text string) *board.Variant {
	t.Helper()
	var log diag.Log
	v, err := board.NewCatalog(&log, board.File{ID: "mine", Path: "mine.toml", Data: []byte(text)}).Variant("mine")
	if err != nil {
		t.Fatal(err, log.Messages())
	}
	return v
}

// generated makes a map of a GM's variant, and returns it with what was said.
func generated(t testing.TB, text string) (m *outline.Map, said []string) {
	t.Helper()
	var log diag.Log
	m = Make(variant(t, text), &log)
	for _, message := range log.Messages() {
		said = append(said, message.String())
	}
	return m, said
}

func flawless(t *testing.T, text string) *outline.Map {
	t.Helper()
	m, said := generated(t, text)
	if len(said) > 0 {
		t.Fatal(strings.Join(said, "\n"))
	}
	return m
}

func TestBuiltInOutlinesAgreeWithTheRules(t *testing.T) {
	for _, id := range builtIns {
		v, m := builtIn(t, id), outline.Builtin(id)
		for _, fault := range Check(v, m) {
			t.Errorf("%s: %v", id, fault)
		}
		for province := range v.Provinces() {
			s := v.Space(province)
			_, p := m.Find(s.Code)
			if s.Center && !encloses(p.Rings, p.City) {
				t.Errorf("%s: the city of %s, at %v, is not in it", id, s.Name, p.City)
			}
			if len(p.Coasts) != len(s.Coasts) {
				t.Errorf("%s: %s shows %d of its %d coasts where its unit stands", id, s.Name, len(p.Coasts), len(s.Coasts))
			}
		}
	}
}

func TestAnInsetKeepsTheUnitsOfWhatItHolds(t *testing.T) {
	m := outline.Builtin("worldiplomacy")
	for code, want := range map[string]string{"mlt": "Europe", "par": "Europe", "stp": "Europe", "tok": "Japan", "kaz": "", "ind": ""} {
		if s, _ := m.Find(code); s.Title != want {
			t.Errorf("the unit of %s is on sheet %q, want %q", code, s.Title, want)
		}
	}
}

func encloses(rings []outline.Ring, p outline.Point) (inside bool) {
	for _, ring := range rings {
		inside = inside != ringContains(ring, p)
	}
	return inside
}

// The committed files came from another run, and perhaps another kind of processor.
func TestBuiltInOutlinesComeFromTheirSeeds(t *testing.T) {
	for _, id := range []string{"nies", "worldiplomacy"} { // the first inherits the standard seeds
		t.Run(id, func(t *testing.T) {
			t.Parallel()
			committed := outline.Builtin(id)
			for _, s := range committed.Sheets {
				for _, p := range s.Provinces {
					p.Anchors = outline.Anchors{}
				}
			}
			if !slices.Equal(Make(builtIn(t, id), new(diag.Log)).Encode(), committed.Encode()) {
				t.Error("the committed outlines differ; if the board or its seeds changed, run: make maps")
			}
		})
	}
}

// small is added to a variant so that its map is quick to make.
const small = "[map]\nheight = 60"

func TestARealPlaceNeedsOnlySeeds(t *testing.T) {
	t.Parallel()
	m := flawless(t, sample(t, "hibernia")+small)
	_, ulster := m.Find("uls")
	_, munster := m.Find("mun")
	if belfast, cork := ulster.City, munster.City; belfast.X <= cork.X || belfast.Y >= cork.Y {
		t.Errorf("Belfast, at %v, is not north-east of Cork, at %v", belfast, cork)
	}
	if len(m.Sheets[0].Scenery) == 0 {
		t.Error("Scotland has no seeds, so it should be impassable")
	}
}

func TestAnInventedBoardNeedsNoSeeds(t *testing.T) {
	t.Parallel()
	text := sample(t, "isles") + small
	first, second := flawless(t, text), flawless(t, text)
	if !slices.Equal(first.Encode(), second.Encode()) {
		t.Error("two maps of one board differ")
	}
}

func TestAnInventedBoardHasItsCoastsFacingTheirOwnWays(t *testing.T) {
	for _, c := range []struct {
		one, other string
		facing     vec
	}{{"nc", "sc", vec{0, -1}}, {"sc", "nc", vec{0, 1}}, {"ec", "wc", vec{1, 0}}, {"wc", "ec", vec{-1, 0}}} {
		r := rulesOf(variant(t, strings.NewReplacer("ONE", c.one, "OTHER", c.other).Replace(`
			powers.Red = { units = "A cap" }
			powers.Blue = { units = "F isl" }
			[provinces]
			cap = { home = "Red", center = true, army = "moo", fleet = { ONE = "min", OTHER = "bay" } }
			moo = { center = true, army = "cap" }
			isl = { home = "Blue", center = true, fleet = "bay min" }
			bay = { kind = "sea", fleet = "cap/OTHER isl min" }
			min = { kind = "sea", fleet = "bay cap/ONE isl" }`)))
		at := autoLayout(r)
		if step := at[r.index["min"]].minus(at[r.index["bay"]]); step.dot(c.facing) < step.length()/2 {
			t.Errorf("the sea off the %s lies at %v from the one off the %s", c.one, step, c.other)
		}
	}
}

const fourFields = `
victory.centers = 2
powers.Red = { adjective = "Red", units = "A aa" }
powers.Blue = { adjective = "Blue", units = "A cc" }
[provinces]
aa = { name = "Ash", home = "Red", center = true, army = "bb dd" }
bb = { name = "Birch", army = "aa cc" }
cc = { name = "Cedar", home = "Blue", center = true, army = "bb dd" }
dd = { name = "Dogwood", center = true, army = "aa cc" }
[map]
projection = "page"
height = 50
seeds = { aa = "10 20", bb = "30 5", cc = "50 20", dd = "30 35" }
`

func TestAnInventedBoardWallsOffStrangers(t *testing.T) {
	s := flawless(t, fourFields).Sheets[0]
	if len(s.Scenery) != 1 {
		t.Errorf("got %d impassable places, want one between Birch and Dogwood", len(s.Scenery))
	}
}

func TestWaterBetweenNeighboursIsCrossed(t *testing.T) {
	s := flawless(t, fourFields+`water.river = { along = "20 0, 20 40", width = 3 }`).Sheets[0]
	var crossed []string
	for _, c := range s.Crossings {
		crossed = append(crossed, c.From+"-"+c.To)
	}
	if diff := cmp.Diff([]string{"aa-bb", "aa-dd"}, crossed); diff != "" {
		t.Error(diff)
	}
}

func TestWarningsPointAtTheSeeds(t *testing.T) {
	t.Parallel()
	text := strings.NewReplacer(`con = "54.1N 9.3W, 53.5N 8.3W"`, `con = "53N 13W"`, `con = "53.27N 9.05W"`, "",
		`mun = "51.9N 8.47W"`, `mun = "51.3N 7.5W"`).Replace(sample(t, "hibernia"))
	_, said := generated(t, text)
	for _, want := range []string{
		"mine.toml:20: warning: con is not on the map",
		"mine.toml:23: warning: atl and lei touch on the map, but are not neighbours in the rules",
		"mine.toml:30: warning: the city of mun is off the map, or far out at sea",
	} {
		if !slices.Contains(said, want) {
			t.Errorf("no %q in %q", want, said)
		}
	}
}

func BenchmarkMake(b *testing.B) {
	v := builtIn(b, "standard")
	for b.Loop() {
		Make(v, new(diag.Log))
	}
}
