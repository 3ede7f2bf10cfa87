package board_test

import (
	"slices"
	"strings"
	"testing"

	"jikai/engine/diplomacy/board"
)

func worldAndStandard(t *testing.T) (world, standard *board.Variant) {
	t.Helper()
	world, err := board.BuiltIn("worldiplomacy")
	if err != nil {
		t.Fatal(err)
	}
	standard, _ = board.BuiltIn("standard")
	return world, standard
}

func TestWorldiplomacyHasTheDesignersCounts(t *testing.T) {
	v, _ := worldAndStandard(t)
	var homes, neutrals, units int
	var channels []string
	anchorages := map[string]int{} // by zone
	for p := range v.Provinces() {
		s := v.Space(p)
		switch {
		case s.Center && s.Home != board.Nobody:
			homes++
		case s.Center:
			neutrals++
		case s.Terrain == board.Anchorage:
			anchorages[s.Zone]++
		}
		if s.Channel {
			channels = append(channels, s.Code)
		}
	}
	for range v.Start().Units() {
		units++
	}
	if homes != 30 || neutrals != 22 || units != 29 {
		t.Errorf("got %d homes, %d neutrals and %d units, want 30, 22 and 29", homes, neutrals, units)
	}
	if want := []string{"den", "egy", "kie", "shi", "tur"}; !slices.Equal(channels, want) {
		t.Errorf("the channels are %v, want %v", channels, want)
	}
	for p := range v.Provinces() {
		if s := v.Space(p); s.Terrain.Water() && anchorages[s.Zone] != 1 {
			t.Errorf("the zone of %s has %d anchorages", s.Name, anchorages[s.Zone])
		}
	}
}

func TestWorldiplomacyKeepsStandardBorders(t *testing.T) {
	world, standard := worldAndStandard(t)
	kept := strings.Fields(`cly edi lvp yor wal lon bre pic par bur gas mar ruh kie ber mun pru sil
		boh gal vie bud tyr tri den hel nth eng iri bal ska war ukr`)
	reaches := func(v *board.Variant, kind board.UnitKind, from, to string) bool {
		p, _ := v.ParseProvince(from)
		q, _ := v.ParseProvince(to)
		return v.Reaches(board.Unit{Location: board.At(p), Kind: kind}, q)
	}
	for _, from := range kept {
		for _, to := range kept {
			for _, kind := range []board.UnitKind{board.Army, board.Fleet} {
				if got, want := reaches(world, kind, from, to), reaches(standard, kind, from, to); got != want {
					t.Errorf("%s from %s to %s: got %v, want %v", kind, from, to, got, want)
				}
			}
		}
	}
}

func TestWorldiplomacyKnowsThePrintedNames(t *testing.T) {
	v, _ := worldAndStandard(t)
	names := strings.Split(`Ukraine,Warsaw,Latvia,St. Pt.,Finland,Ural,W. Siberia,E. Siberia,Baikal,Vladivostok,Manchuria,Mongolia,`+
		`Kirghizistan,Kazakhstan,Turkestan,Afghanistan,Pakistan,India,Bengal Bay,Burma,Yunan,Kwan-Si,Shantung,Shan-Si,Nan Sen,SinKiang,`+
		`Tibet,Korea,Japan Sea,Yellow Sea,Inner Sea,Okhotsk Sea,China Sea,Indochina,Malaya,Str of Malacca,G. of Java,Java,Arafura Sea,`+
		`Celebes Sea,Philippines,Queensland,Sydney,W. Australia,W. Med.,G. Lyo.,Tyrr. S.,Central Med.,Ionian S,Adriatic,E. Med.,Aegean,`+
		`Black,Turkey,Balkans,Rumania,Greece,Italy,Spain,Biscay Bay,English Ch,Irish Sea,Denmark Straits,Norwegian S,Scandinavia,`+
		`North Sea,Skaggerak,Baltic,G. of Both.,Benelux,Aomori,Tokyo,Kyoto,Shimonseki,Nagasaki,Osaka`, ",")
	found := map[board.Province]bool{}
	for _, name := range names {
		p, err := v.ParseProvince(name)
		if err != nil {
			t.Error(err)
		}
		found[p] = true
	}
	if len(found) != 76 {
		t.Errorf("the list names %d provinces, want 76", len(found))
	}
}
