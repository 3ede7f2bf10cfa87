package pdf

import (
	"bytes"
	"math/rand/v2"
	"slices"
	"testing"

	"jikai/build/graphics/font"
	"jikai/build/graphics/frame"
)

func builtInFonts() (fonts []*font.Font) {
	for _, family := range font.Builtin.Families() {
		for style := range 4 {
			face := frame.Face{Family: family, Bold: style&1 != 0, Italic: style&2 != 0}
			for g := range font.Builtin.Shape(&frame.Text{Face: face, Text: "a"}) {
				fonts = append(fonts, g.Font)
			}
		}
	}
	return fonts
}

func TestSecondCutIsTheSameAsOneFromTheWholeFont(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	var cache Cache
	for _, f := range builtInFonts() {
		cache.cuts.keep(f, cutsInOneIssue)
		for _, percent := range []int{3, 10, 50, 90, 100} {
			leftOut := func(rune) bool { return random.IntN(100) >= percent }
			characters := string(slices.DeleteFunc([]rune(usualCharacters), leftOut))
			source := cache.sourceFor(subsetKey{f, characters})
			if len(source) > len(f.Data())/2 {
				t.Errorf("%s: %q is cut from %d bytes of %d", f.Name(), characters, len(source), len(f.Data()))
			}
			if !bytes.Equal(cut(source, characters), cut(f.Data(), characters)) {
				t.Errorf("%s: the cuts of %q differ", f.Name(), characters)
			}
		}
	}
}
