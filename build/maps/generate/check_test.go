package generate

import (
	"slices"
	"testing"

	"github.com/google/go-cmp/cmp"

	"jikai/build/maps/outline"
	"jikai/engine/base/diag"
)

func TestCheckFindsEachKindOfMismatch(t *testing.T) {
	for _, c := range []struct {
		name, base, provinces string
		want                  []Mismatch
	}{
		{"a new province", "standard", `xx = { name = "Xanadu", army = "syr" }
			syr = { army = "arm smy xx" }`, []Mismatch{{NotDrawn, "xx", ""}}},
		{"a new border", "standard", `par = { army = "bel bre bur gas pic" }
			bel = { army = "bur hol par pic ruh" }`, []Mismatch{{MissingBorder, "bel", "par"}}},
		{"a border closed", "standard", `par = { army = "bre gas pic" }
			bur = { army = "bel gas mar mun pic ruh" }`, []Mismatch{{FalseBorder, "bur", "par"}}},
		{"a fleet overland", "standard", `ank = { fleet = "arm bla con smy" }
			smy = { fleet = "aeg ank con eas syr" }`, []Mismatch{{MissingCoast, "ank", "smy"}}},
		{"one coast closed", "standard", `por = { fleet = "mao spa/nc" }
			spa = { fleet = { nc = "gas mao por", sc = "lyo mao mar wes" } }`, []Mismatch{{FalseCoast, "por", "spa/sc"}}},
		{"a border closed in an inset", "worldiplomacy", `par = { army = "bre gas pic" }
			bur = { army = "ben gas mar mun pic ruh" }`, []Mismatch{{FalseBorder, "bur", "par"}}},
		{"an anchorage short of its zone's coast", "worldiplomacy", `eux = { fleet = "bla blk/ec rum sev tur" }
			cau = { fleet = "bla sev tur" }`, []Mismatch{{FalseBorder, "cau", "eux"}}},
	} {
		v := variant(t, "extends = \""+c.base+"\"\n[provinces]\n"+c.provinces)
		if diff := cmp.Diff(c.want, Check(v, outline.Builtin(c.base))); diff != "" {
			t.Errorf("%s:\n%s", c.name, diff)
		}
	}
}

func TestCheckFindsAShortBorder(t *testing.T) {
	m := outline.Builtin("standard")
	borders := m.Sheets[0].Borders
	i := slices.IndexFunc(borders, func(b outline.Border) bool { return pairOf(b.Left.Province, b.Right.Province) == pair{"boh", "gal"} })
	borders[i].Line = outline.Line{{}, {X: LeastBorder - 1}}
	if diff := cmp.Diff([]Mismatch{{ShortBorder, "boh", "gal"}}, Check(builtIn(t, "standard"), m)); diff != "" {
		t.Error(diff)
	}
}

func TestTheEdgesOfAWorldMapMeet(t *testing.T) {
	met := borderLengths(seam(outline.Builtin("worldiplomacy").Sheets[0]))
	for _, ocean := range []string{"haw", "tah"} {
		if met[pair{ocean, ocean}] < 20*outline.MM {
			t.Errorf("%s does not run on round the world: %v", ocean, met)
		}
	}
}

func FuzzCheck(f *testing.F) {
	v := variant(f, fourFields)
	f.Add(Make(v, new(diag.Log)).Encode())
	f.Fuzz(func(t *testing.T, data []byte) {
		if m := outline.Decode("x", data, new(diag.Log)); m != nil && !slices.Equal(Check(v, m), Check(v, m)) {
			t.Error("two checks of one map differ")
		}
	})
}
