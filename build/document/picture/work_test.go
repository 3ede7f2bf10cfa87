package picture

import (
	"image"
	"slices"
	"testing"
)

func TestWorkGoesByPixelsAndKind(t *testing.T) {
	const pixels = 40 * 30
	ordinary := photo(card(40, 30), 1)
	for name, c := range map[string]struct {
		data []byte
		want int
	}{
		"a photograph":      {ordinary, pixels},
		"a grey scan":       {drawing(image.NewGray(image.Rect(0, 0, 40, 30)), 1), pixels},
		"a drawing":         {drawing(card(40, 30), 1), 4 * pixels},
		"inks":              {cmyk(), 4 * 8 * 8},
		"progressive":       {progressive(10), 5 * 8 * 8},
		"of many scans":     {progressive(maxScans), 14 * 8 * 8},
		"one too large":     {interlaced(MaxSide+1, 1), 0},
		"no picture at all": {[]byte("words"), 0},
	} {
		if got := Work(c.data) - len(c.data); got != c.want {
			t.Errorf("%s: got %d, want %d", name, got, c.want)
		}
	}
}

// progressive is the outline of a grey JPEG of one block.
func progressive(scans int) []byte {
	return slices.Concat([]byte(jfifHeader),
		newSegment(markerProgressive, []byte{8, 0, 8, 0, 8, 1, 1, 0x11, 0}),
		slices.Repeat(newSegment(markerScan, []byte{1, 1, 0, 0, 0, 0}), scans),
		[]byte{0xff, markerEnd})
}
