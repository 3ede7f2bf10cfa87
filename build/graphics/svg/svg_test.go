package svg

import (
	"bytes"
	"encoding/xml"
	"slices"
	"strings"
	"testing"

	"jikai/build/graphics/frame"
)

func at(x, y frame.Length) frame.Point { return frame.Point{X: x, Y: y} }

func holding(items ...frame.Item) *frame.Frame {
	return &frame.Frame{Size: frame.Size{W: 72 * frame.Pt, H: 36 * frame.Pt}, Items: items}
}

// zigzag returns a long outline that starts at x.
func zigzag(x frame.Length) frame.Outline {
	o := frame.Outline{{Op: frame.Move, To: at(x, 0)}}
	for i := frame.Length(1); i <= 20; i++ {
		o = append(o, frame.Segment{Op: frame.Line, To: at(x+i*unit, i%2*unit)})
	}
	return o
}

func TestShortNamesDiffer(t *testing.T) {
	seen := map[string]bool{}
	for n := range 3000 {
		if seen[shortName(n)] {
			t.Fatalf("%s comes again at %d", shortName(n), n)
		}
		seen[shortName(n)] = true
	}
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
			".a{stroke:#0000ff}.a{stroke-width:5}.a{stroke-dasharray:10 20}</style>\n<defs></defs>\n" +
				`<path d="m10 10h10l-10-16zm20 0c0 10 10 10 10 0" class="a"/>`,
		},
		"text": {
			holding(frame.Text{At: at(100, 200), Anchor: frame.End, Face: frame.Face{Bold: true}, Size: 7000, Text: "Par"}),
			".a{fill:#000000}.a{font-size:70px}.a{font-weight:bold}.a{text-anchor:end}</style>\n<defs></defs>\n" +
				`<text x="1" y="2" class="a">Par</text>`,
		},
		"styles that are partly alike": {
			holding(frame.Text{Size: 100, Anchor: frame.Middle}, frame.Text{Size: 200, Anchor: frame.Middle}),
			"<style>.a,.b{fill:#000000}.a{font-size:1px}.b{font-size:2px}</style>",
		},
		"one style in a row": {
			holding(frame.Text{Text: "x"}, frame.Text{Text: "y"}, frame.Text{Text: "z", Color: 1}),
			`<g class="a"><text>x</text><text>y</text></g><text class="b">z</text>`,
		},
		"lines after a move": {
			holding(frame.Path{Outline: slices.Concat(zigzag(0)[:2], zigzag(500)[:1], zigzag(900)[:2])}),
			`<path d="m0 0l1 1m4-1m4 0 1 1"/>`,
		},
		"repeated shape": {
			holding(frame.Path{Outline: zigzag(100)}, frame.Path{Outline: zigzag(100)}, frame.Path{Outline: zigzag(540)}),
			`-1"/></defs>` + "\n" + `<use href="#a"/><use href="#a"/><use href="#a" x="4"/>`,
		},
		"brief frame": {&frame.Frame{Items: []frame.Item{frame.Text{}}, Brief: dot}, "</defs>\n<text class=\"a\">x</text>\n</svg>"},
		"scaled group": {
			holding(frame.Group{At: at(1000, 0), Frame: dot, Scale: frame.Ratio{To: 1, Of: 4}}),
			`<g transform="translate(10 0) scale(0.25)">`,
		},
		"clipped group": {holding(frame.Group{Frame: dot, Clip: triangle}), `<g clip-path="url(#a)">`},
		"repeated frame": {
			holding(frame.Group{Frame: dot}, frame.Group{At: at(0, 100), Frame: dot}),
			`<g id="a"><text class="a">x</text></g></defs>` + "\n" + `<use href="#a"/><use href="#a" y="1"/>`,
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
