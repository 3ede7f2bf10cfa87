package font

import (
	"bytes"
	"slices"
	"strings"
	"testing"

	"golang.org/x/image/font/gofont/goregular"

	"jikai/build/graphics/frame"
)

var roman = frame.Face{Family: frame.Serif}

func TestWidth(t *testing.T) {
	for _, c := range []struct {
		family frame.Family
		text   string
		want   frame.Length
	}{
		{frame.Mono, "A Par-Bur fi", 12 * 6000},
		{frame.Serif, "nn", 10000},
		{frame.Sans, "10", 11120},
		{frame.Serif, "n\u200dn\ufe0f", 10000},
		{frame.Serif, "", 0},
	} {
		if got := Width(frame.Face{Family: c.family}, 10*frame.Pt, c.text); got != c.want {
			t.Errorf("%q in %s is %d wide, want %d", c.text, c.family, got, c.want)
		}
	}
}

func TestKernsLettersButNotSpaces(t *testing.T) {
	width := func(text string) frame.Length { return Width(roman, 10*frame.Pt, text) }
	if width("AV") >= width("A")+width("V") {
		t.Error("AV is not kerned")
	}
	if width("A A") != 2*width("A")+width(" ") {
		t.Error("a space is kerned")
	}
}

func TestShape(t *testing.T) {
	for _, c := range []struct {
		text frame.Text
		want string
	}{
		{frame.Text{Text: "first fleet"}, "ﬁrst ﬂeet"},
		{frame.Text{Text: "first", Tracking: 100}, "first"},
		{frame.Text{Text: "fiß é", Caps: true}, "FIß É"},
		{frame.Text{Text: "a𝔸\x00\xffb\t漢"}, "a□□□b □"},
		{frame.Text{Text: "Łódź Αθήνα Москва"}, "Łódź Αθήνα Москва"},
	} {
		var got []rune
		for g := range Builtin.Shape(&c.text) {
			got = append(got, g.Rune)
		}
		if string(got) != c.want {
			t.Errorf("%q is drawn as %q, want %q", c.text.Text, string(got), c.want)
		}
	}
}

func TestMissing(t *testing.T) {
	if got := Builtin.Missing(roman, "é𝔸 漢😀𝔸\u2009\n"); !slices.Equal(got, []rune("𝔸漢")) {
		t.Errorf("missing %q", string(got))
	}
}

func TestOwnFontFallsBack(t *testing.T) {
	own, err := Parse(goregular.TTF)
	if err != nil {
		t.Fatal(err)
	}
	set := Builtin.With("go", Styles{Regular: own})
	var names []string
	for g := range set.Shape(&frame.Text{Face: frame.Face{Family: "go", Bold: true}, Text: "aệ"}) {
		names = append(names, g.Font.Name())
	}
	if want := []string{"GoRegular", "LiberationSerif-Bold"}; !slices.Equal(names, want) {
		t.Errorf("fonts %v, want %v", names, want)
	}
	if Builtin.Has("go") {
		t.Error("With changed the set that it was called on")
	}
}

func TestParseNamesTheCause(t *testing.T) {
	restricted := bytes.Clone(goregular.TTF)
	tables, _ := readTables(restricted)
	tables["OS/2"][9] = 2
	for want, data := range map[string][]byte{
		"PostScript outlines": []byte("OTTO...."),
		"not a TrueType":      []byte("<html>"),
		"damaged":             goregular.TTF[:5000],
		"forbids embedding":   restricted,
	} {
		if _, err := Parse(data); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want an error with %q", err, want)
		}
	}
}

func FuzzParse(f *testing.F) {
	f.Add(uint16(0), []byte("true"))
	f.Add(uint16(300), []byte{0xff, 0xff})
	f.Fuzz(func(t *testing.T, at uint16, patch []byte) {
		data := bytes.Clone(goregular.TTF)
		copy(data[at:], patch)
		if own, err := Parse(data); err == nil {
			Builtin.With("own", Styles{Regular: own}).Width(&frame.Text{Face: frame.Face{Family: "own"}, Size: frame.Pt, Text: "AVé fi Ж"})
		}
	})
}
