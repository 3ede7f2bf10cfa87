package icc

import (
	"crypto/sha256"
	"encoding/binary"
	"fmt"
	"slices"
	"testing"

	"jikai/build/document/icc/icctest"
)

func words(numbers ...uint16) (out []byte) {
	for _, n := range numbers {
		out = binary.BigEndian.AppendUint16(out, n)
	}
	return out
}

// pressInWords is icctest.Press with two bytes to a sample.
func pressInWords() []byte {
	var table []byte
	for _, sample := range icctest.InkTable() {
		table = append(table, sample, 0)
	}
	straight := words(0, 0xffff)
	lookup := icctest.Typed("mft2", []byte{4, 3, 2, 0}, icctest.Numbers(1, 0, 0, 0, 1, 0, 0, 0, 1), words(2, 2),
		slices.Repeat(straight, 4), table, slices.Repeat(straight, 3))
	return icctest.Profile(2, "CMYK", "Lab ", icctest.Tag{Name: "A2B0", Body: lookup})
}

// pressOfVersion4 has every part that the newer form allows.
func pressOfVersion4() []byte {
	straight := icctest.Typed("curv", words(0, 0))
	parts := [][]byte{
		slices.Repeat(straight, 3),
		icctest.Numbers(1, 0, 0, 0, 1, 0, 0, 0, 1, 0, 0, 0),
		slices.Repeat(icctest.Formula(0, 1), 3),
		slices.Concat([]byte{2, 2, 2, 2, 15: 0, 16: 1, 19: 0}, icctest.InkTable()),
		slices.Repeat(icctest.Typed("curv", words(0, 3, 0, 0x8000, 0xffff, 0)), 4),
	}
	header := []byte{4, 3, 0, 0}
	start := 32
	for _, part := range parts {
		header = binary.BigEndian.AppendUint32(header, uint32(start))
		start += len(part)
	}
	return icctest.Profile(4, "CMYK", "Lab ", icctest.Tag{Name: "A2B0", Body: icctest.Typed("mAB ", header, slices.Concat(parts...))})
}

func grey(common string) []byte {
	return icctest.Profile(2, "GRAY", common, icctest.Tag{Name: "kTRC", Body: icctest.Typed("curv", words(0, 1, 0x100))})
}

var profiles = map[string][]byte{
	"sRGB": icctest.SRGB(), "wide": icctest.Wide(), "light": grey("XYZ "), "lightness": grey("Lab "),
	"press": icctest.Press(), "words": pressInWords(), "version 4": pressOfVersion4(),
}

func parse(t *testing.T, name string) *Profile {
	t.Helper()
	p, err := Parse(profiles[name])
	if err != nil {
		t.Fatalf("%s: %v", name, err)
	}
	return p
}

// The results are those of Little CMS 2.14, to within one level.
func TestConvert(t *testing.T) {
	for _, c := range []struct {
		profile  string
		from, to [4]byte
	}{
		{"sRGB", [4]byte{44, 159, 83}, [4]byte{44, 159, 83}},
		{"wide", [4]byte{100, 150, 50}, [4]byte{66, 151, 34}},
		{"wide", [4]byte{255, 255, 255}, [4]byte{255, 255, 255}},
		{"light", [4]byte{128}, [4]byte{188, 188, 188}},
		{"lightness", [4]byte{128}, [4]byte{119, 119, 119}},
		{"press", [4]byte{}, [4]byte{255, 255, 255}},
		{"press", [4]byte{255, 0, 255}, [4]byte{44, 159, 83}},
		{"press", [4]byte{3: 128}, [4]byte{134, 134, 134}},
		{"words", [4]byte{}, [4]byte{255, 255, 255}},
		{"words", [4]byte{255, 0, 255}, [4]byte{44, 159, 83}},
		{"version 4", [4]byte{3: 255}, [4]byte{27, 27, 27}},
	} {
		got := c.from
		parse(t, c.profile).Convert(got[:])
		for i := range 3 {
			if off := int(got[i]) - int(c.to[i]); off < -1 || off > 1 {
				t.Errorf("%s: %v gave %v, want %v", c.profile, c.from, got[:3], c.to[:3])
				break
			}
		}
	}
}

func TestOnlySRGBIsLeftAlone(t *testing.T) {
	for name := range profiles {
		if got := parse(t, name).IsSRGB(); got != (name == "sRGB") {
			t.Errorf("%s: IsSRGB is %v", name, got)
		}
	}
}

func TestTheSameBytesOnEveryProcessor(t *testing.T) {
	hash := sha256.New()
	for _, name := range []string{"wide", "lightness", "words", "version 4"} {
		var pixels []byte
		for i := range uint32(50_000) {
			pixels = binary.BigEndian.AppendUint32(pixels, i*2654435761)
		}
		parse(t, name).Convert(pixels)
		hash.Write(pixels)
	}
	if got, want := fmt.Sprintf("%.8x", hash.Sum(nil)), "fab88ade677478b9"; got != want {
		t.Errorf("the hash is %s, want %s", got, want)
	}
}

func TestAProfileThatIsCutShortIsRefused(t *testing.T) {
	for _, name := range []string{"press", "words", "version 4"} {
		for size := range len(profiles[name]) - 2 { // the last two bytes may be padding
			if _, err := Parse(profiles[name][:size]); err == nil {
				t.Fatalf("%s was read from its first %d bytes", name, size)
			}
		}
	}
}

func FuzzParse(f *testing.F) {
	for _, profile := range profiles {
		f.Add(profile)
	}
	f.Fuzz(func(t *testing.T, data []byte) {
		p, err := Parse(data)
		if err != nil {
			return
		}
		pixels := []byte{0, 0, 0, 0, 255, 255, 255, 255, 1, 200, 90, 7}
		p.Convert(pixels)
		if pixels[11] != 7 {
			t.Error("the fourth byte was changed")
		}
	})
}
