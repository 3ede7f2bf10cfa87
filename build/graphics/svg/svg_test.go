package svg

import (
	"bytes"
	"encoding/xml"
	"strings"
	"testing"

	"jikai/build/graphics/frame"
)

func at(x, y frame.Length) frame.Point { return frame.Point{X: x, Y: y} }

func holding(items ...frame.Item) *frame.Frame {
	return &frame.Frame{Size: frame.Size{W: 72 * frame.Pt, H: 36 * frame.Pt}, Items: items}
}

func TestItems(t *testing.T) {
	dot := holding(frame.Text{Text: "x"})
	triangle := frame.Outline{
		{Op: frame.Move, To: at(1000, 1000)}, {Op: frame.Line, To: at(2040, 1000)}, {Op: frame.Line, To: at(1000, -560)}, {Op: frame.Close},
		{Op: frame.Move, To: at(3000, 1000)}, {Op: frame.Curve, C1: at(3000, 2000), C2: at(4000, 2000), To: at(4000, 1000)},
	}
	for name, c := range map[string]struct {
		frame *frame.Frame
		want  string
	}{
		"size": {holding(), `width="96" height="48" viewBox="0 0 720 360"`},
		"path": {
			holding(frame.Path{Outline: triangle, Stroke: &frame.Stroke{Color: 0xff, Width: 500, Dash: []frame.Length{1000, 2000}}}),
			`<path d="m10 10l10 0-10-16zm20 0c0 10 10 10 10 0" fill="none" stroke="#0000ff" stroke-width="5" stroke-dasharray="10 20"/>`,
		},
		"text": {
			holding(frame.Text{At: at(100, 200), Anchor: frame.End, Face: frame.Face{Bold: true}, Size: 7000, Text: "Par"}),
			`<text x="1" y="2" font-size="70" font-weight="bold" text-anchor="end">Par</text>`,
		},
		"scaled group": {
			holding(frame.Group{At: at(1000, 0), Frame: dot, Scale: frame.Ratio{To: 1, Of: 4}}),
			`<g transform="translate(10 0) scale(0.25)">`,
		},
		"clipped group": {holding(frame.Group{Frame: dot, Clip: triangle}), `<g clip-path="url(#c0)">`},
		"repeated frame": {
			holding(frame.Group{Frame: dot}, frame.Group{At: at(0, 100), Frame: dot}),
			"</g></defs>\n<use href=\"#f0\"/>\n<use href=\"#f0\" transform=\"translate(0 1)\"/>",
		},
		"picture": {
			holding(frame.Picture{Image: &frame.Image{Format: frame.PNG, Data: []byte("abc")}}),
			`href="data:image/png;base64,YWJj"`,
		},
	} {
		got := Encode(c.frame, "", "")
		if !bytes.Contains(got, []byte(c.want)) {
			t.Errorf("%s: want %s in\n%s", name, c.want, got)
		}
		if err := xml.Unmarshal(got, new(struct{})); err != nil {
			t.Errorf("%s: %v", name, err)
		}
	}
}

func FuzzTextStaysText(f *testing.F) {
	for _, seed := range []string{"Paris", `</text><script>"&amp;`, "a\x00\xff\uffff]]>"} {
		f.Add(seed)
	}
	f.Fuzz(func(t *testing.T, words string) {
		var got struct {
			Title string   `xml:"title"`
			Desc  string   `xml:"desc"`
			Text  []string `xml:"text"`
		}
		if err := xml.Unmarshal(Encode(holding(frame.Text{Text: words}), words, words), &got); err != nil {
			t.Fatal(err)
		}
		if len(got.Text) != 1 || got.Text[0] != got.Title || got.Desc != got.Title {
			t.Fatalf("%q came back as %q", words, got)
		}
		if got.Title != words && !strings.ContainsRune(got.Title, '\ufffd') {
			t.Errorf("%q came back as %q", words, got.Title)
		}
	})
}
