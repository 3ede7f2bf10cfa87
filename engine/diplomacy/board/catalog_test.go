package board

import (
	"errors"
	"fmt"
	"slices"
	"strings"
	"testing"

	"jikai/engine/base/diag"
)

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

func own(id, text string) File { return File{ID: id, Path: id + ".toml", Data: []byte(text)} }

func said(log *diag.Log) string {
	var lines []string
	for _, m := range log.Messages() {
		lines = append(lines, m.String())
	}
	return strings.Join(lines, "\n")
}

func TestBuiltInBoards(t *testing.T) {
	type census struct{ spaces, pairs, centers, homes, units int }
	for id, want := range map[string]census{"standard": {75, 206, 34, 22, 22}, "nies": {86, 237, 42, 29, 29}, "worldiplomacy": {0, 0, 52, 30, 29}} {
		var log diag.Log
		v, err := NewCatalog(&log).Variant(id)
		if err != nil || said(&log) != "" {
			t.Fatalf("%s: %v\n%s", id, err, said(&log))
		}
		var got census
		for p := range v.Provinces() {
			if want.spaces > 0 {
				got.spaces++
				got.pairs += len(slices.DeleteFunc(v.Adjacent(p), func(n Province) bool { return n < p }))
			}
			if v.Space(p).Center {
				got.centers++
			}
		}
		for p := range v.Powers() {
			got.homes, got.units = got.homes+len(v.Nation(p).Homes), got.units+len(v.Nation(p).Start)
		}
		if got != want {
			t.Errorf("%s has %+v, want %+v", id, got, want)
		}
		if id != "standard" && !strings.Contains(v.Note, "reconstruction") {
			t.Errorf("%s does not say that it is a reconstruction", id)
		}
	}
}

const isles = `name = "Two Isles"
[powers]
North.units = "F nor"
South.units = "A sou"
[provinces]
nor = { name = "Northport", home = "North", center = true, army = "sou", fleet = "sea" }
sou = { name = "Southgate", home = "South", center = true, army = "nor" }
sea = { name = "The Sound", kind = "sea", fleet = "nor" }
`

func TestFaultsInAVariantHaveTheirLine(t *testing.T) {
	for _, c := range [][3]string{
		{`army = "nor" `, `army = "" `, `6: one-way border: the army list of nor has sou, but that of sou lacks nor`},
		{`army = "nor"`, `army = "nor soo"`, `7: unknown province "soo"; did you mean "sou"?`},
		{`"A sou"`, `"F sou"`, `4: a fleet cannot stand in Southgate, which is inland`},
		{`fleet = "nor"`, `fleet = "nor sou"`, `8: a fleet cannot stand in Southgate, which is inland`},
		{`army = "nor"`, `army = "nor sea"`, `7: an army cannot stand in The Sound`},
		{`army = "nor"`, `army = "nor sou"`, `7: Southgate cannot border itself`},
		{`"A sou"`, `"A nor"`, `4: two units start in Northport`},
		{`home = "South"`, `home = "Suoth"`, `7: unknown power "Suoth"; did you mean "South"?`},
		{`kind = "sea"`, `kind = "sea", center = true`, `8: The Sound is a sea`},
		{`kind = "sea"`, `knid = "sea"`, `8: unknown key "knid"`},
		{`"Southgate"`, `"Northport"`, `7: nor and sou cannot share the name "Northport"`},
		{`fleet = "sea"`, `fleet = { nc = "sea" }`, `6: only land with two or more coasts`},
		{`fleet = "sea"`, `fleet = { nc = "sea", sc = "sea" }`, `8: say which coast of Northport`},
		{`sea = {`, `s = {`, `8: "s" cannot be a province's code`},
		{`name = "Two Isles"`, `victory.centers = 3`, `1: victory needs 3, but the board has only 2 centres`},
		{`name = "Two Isles"`, `extends = "standrad"`, `1: unknown variant "standrad"; did you mean "standard"?`},
		{`name = "Two Isles"`, `extends = "isles"`, `1: "isles" cannot extend "isles"`},
		{`name = "Two Isles"`, `extends = "other"`, `other.toml:1: "other" cannot extend "isles"`},
		{`name = "Two Isles"`, `special.off_the_board.sou = "anyone"`, `1: Southgate is not on a coast`},
		{`name = "Two Isles"`, `special.fast_moves.rail_breaks = "sou-sea"`, `1: Southgate and The Sound share no land border`},
		{`name = "Two Isles"`, `special.fast_move = true`, `1: unknown key "fast_move"`},
		{`[provinces]`, "[provinces]\nbad = false", `6: there is no province "bad" to remove`},
	} {
		var log diag.Log
		catalog := NewCatalog(&log, own("isles", strings.Replace(isles, c[0], c[1], 1)), own("other", `extends = "isles"`))
		if _, err := catalog.Variant("isles"); !errors.Is(err, ErrFaulty) || !strings.Contains(said(&log), c[2]) {
			t.Errorf("%s: got %v\n%s\nwant %s", c[1], err, said(&log), c[2])
		}
	}
}

func TestDefaults(t *testing.T) {
	v := must(NewCatalog(new(diag.Log), own("isles", isles)).Variant("ISLES"))
	n := v.Nation(1)
	if v.Victory.Centers != 2 || v.FirstYear != 1901 {
		t.Errorf("got %+v and %+v", v.Victory, n)
	}
	if n.Letter != "N" || n.Adjective != "North" || n.Currency == "" {
		t.Errorf("got %+v and %+v", v.Victory, n)
	}
}

func TestExtending(t *testing.T) {
	var log diag.Log
	v, err := NewCatalog(&log, own("nies", `extends = "nies"
victory.centers = 22
special.off_the_board.per = false
powers.Italy = false
[provinces]
cre = false
aeg.fleet = "bul/sc con eas gre ion smy"
eas.fleet = "aeg ara/nc egy/nc ion sin smy syr trp"
ion.fleet = "adr aeg alb apu eas gre nap trp tun tys"
nwy.aliases = ["Norge"]
`+strings.Join(strings.Fields("apu nap pie rom trp tus ven "), ".home = \"\"\n")+".home = \"\"")).Variant("nies")
	if err != nil {
		t.Fatal(said(&log))
	}
	if v.PowerCount() != 6 || v.ProvinceCount() != 85 {
		t.Errorf("got %d powers, %d provinces, %+v, %+v", v.PowerCount(), v.ProvinceCount(), v.Victory, v.Special)
	}
	if v.Victory != (Victory{Centers: 22}) || len(v.Special.OffTheBoard) != 2 {
		t.Errorf("got %d powers, %d provinces, %+v, %+v", v.PowerCount(), v.ProvinceCount(), v.Victory, v.Special)
	}
	if must(v.ParseProvince("Norge")) != must(v.ParseProvince("Nor")) {
		t.Error("aliases do not add up")
	}
	if v.Nation(1).NeutralOrders.Value != "" || v.Base.Base.Nation(1).NeutralOrders.Value == "" {
		t.Error("neutral orders belong to the standard game alone")
	}
}

func TestSourcesOutliveAChangeToABuiltIn(t *testing.T) {
	old := File{ID: "standard", Path: "standard.toml", Data: []byte(isles), BuiltIn: true}
	first := must(NewCatalog(new(diag.Log), old, own("mine", `extends = "standard"`)).Variant("mine"))
	again := must(NewCatalog(new(diag.Log), first.Sources...).Variant("mine"))
	if len(first.Sources) != 2 || again.ProvinceCount() != 3 {
		t.Errorf("got %d sources and %d provinces", len(first.Sources), again.ProvinceCount())
	}
}

func TestLimits(t *testing.T) {
	files, huge := []File{own("v0", isles)}, isles
	for i := 1; i <= MaxProvinces; i++ {
		files = append(files, own(fmt.Sprint("v", i), fmt.Sprintf("extends = \"v%d\"", i-1)))
		huge += fmt.Sprintf("p%d = {}\n", i)
	}
	var log diag.Log
	c := NewCatalog(&log, append(files, own("huge", huge))...)
	must(c.Variant(fmt.Sprint("v", MaxExtends)))
	for id, want := range map[string]string{"v20": "more than 8 variants", "huge": "at most 1000 provinces"} {
		if _, err := c.Variant(id); err == nil || !strings.Contains(said(&log), want) {
			t.Errorf("%s: got %s", id, said(&log))
		}
	}
}

func FuzzVariant(f *testing.F) {
	f.Add(isles)
	f.Add(isles + "[special]\nfast_moves.rail_breaks = \"nor-sou\"\narmy_fleets = true\noff_the_board.nor = \"North\"\n[victory]\nunits = 2\nyear = 1903")
	f.Add(strings.Replace(isles, `fleet = "sea"`, `opens = 1902, fleet = { nc = "sea", sc = "" }`, 1))
	f.Fuzz(func(t *testing.T, text string) {
		var log diag.Log
		v, err := NewCatalog(&log, own("x", text)).Variant("x")
		if err != nil {
			if !log.Failed() {
				t.Fatal("refused without a word")
			}
			return
		}
		if again, err := v.Restore(v.Start().Snapshot()); err != nil || !again.Equal(v.Start()) {
			t.Fatalf("the opening position does not survive: %v", err)
		}
	})
}
