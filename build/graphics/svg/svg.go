// Package svg draws a frame as an SVG file that is complete in itself.
//
// A site has a map for every turn of every game, so the file says each thing once. A way of painting is
// a class, and a shape or a frame that is drawn again is defined under an id and referred to by that.
package svg

import (
	"encoding/base64"
	"image"
	"slices"
	"strconv"
	"sync"

	"jikai/build/graphics/frame"
)

// Extension ends the name of an SVG file.
const Extension = ".svg"

// Encode draws f. The title names the drawing, and the description says in words what it shows;
// either may be empty. Links are left out, since a browser ignores them in an image.
func Encode(f *frame.Frame, title, description string) []byte {
	var head buffer
	head.raw(`<svg xmlns="http://www.w3.org/2000/svg" role="img"`)
	head.number("width", Pixels(f.Size.W))
	head.number("height", Pixels(f.Size.H))
	head.raw(` viewBox="0 0 ` + strconv.Itoa(units(f.Size.W)) + " " + strconv.Itoa(units(f.Size.H)) + `"`)
	head.raw(` fill="none" fill-rule="evenodd" clip-rule="evenodd" stroke-linecap="round" stroke-linejoin="round"`)
	head.raw(` text-anchor="middle" text-rendering="geometricPrecision"`)
	head.attribute("font-family", families(frame.Sans))
	head.raw(">\n")
	head.element("title", title)
	head.element("desc", description)

	if f.Brief != nil {
		f = f.Brief
	}
	w := writers.Get().(*writer)
	defer writers.Put(w)
	defer w.reset()
	w.countUses(f)
	w.items(f)
	head.stylesheet(w.styles)
	return slices.Concat(head.out, []byte("<defs>"), w.definitions.out, []byte("</defs>\n"), w.out, []byte("\n</svg>\n"))
}

// A writer builds the body of one file, and the stylesheet and definitions that the body needs.
type writer struct {
	buffer
	definitions buffer
	styles      stylesheet

	figures figures
	uses    map[*frame.Frame]int    // how often each frame is drawn
	ids     map[*frame.Frame]string // of the frames that have been defined for reuse
	idCount int
}

// A long run has a thousand maps, and each would otherwise grow the same buffers and tables from nothing.
var writers = sync.Pool{New: func() any {
	return &writer{
		figures: newFigures(),
		uses:    map[*frame.Frame]int{},
		ids:     map[*frame.Frame]string{},
		styles:  newStylesheet(),
	}
}}

// reset forgets the last drawing, and keeps the room that it took.
func (w *writer) reset() {
	w.out, w.definitions.out = w.out[:0], w.definitions.out[:0]
	w.styles.reset()
	clear(w.figures.byOutline)
	clear(w.figures.bySteps)
	clear(w.uses)
	clear(w.ids)
	w.idCount = 0
}

// countUses counts how often each frame and figure inside f is drawn.
func (w *writer) countUses(f *frame.Frame) {
	for _, item := range f.Items {
		switch item := item.(type) {
		case frame.Path:
			w.figures.count(item.Outline)
		case frame.Group:
			w.figures.count(item.Clip)
			w.uses[item.Frame]++
			if w.uses[item.Frame] == 1 {
				w.countUses(item.Frame)
			}
		}
	}
}

func (w *writer) newID() string {
	w.idCount++
	return shortName(w.idCount - 1)
}

// items writes a frame's items. Several in a row that have one class get it from a group round them.
func (w *writer) items(f *frame.Frame) {
	classes := make([]string, len(f.Items))
	for i, item := range f.Items {
		classes[i] = w.styles.class(styleOf(item))
	}
	for start, end := 0, 0; start < len(classes); start = end {
		class := classes[start]
		for end < len(classes) && classes[end] == class {
			end++
		}
		if class == "" || end-start == 1 {
			w.run(f.Items[start:end], class)
			continue
		}
		w.raw(`<g class="` + class + `">`)
		w.run(f.Items[start:end], "")
		w.raw("</g>")
	}
}

func (w *writer) run(items []frame.Item, class string) {
	for _, item := range items {
		switch item := item.(type) {
		case frame.Path:
			w.path(item.Outline, class)
		case frame.Text:
			w.text(item, class)
		case frame.Picture:
			w.picture(item)
		case frame.Group:
			w.group(item)
		}
	}
}

func (w *writer) path(o frame.Outline, class string) {
	if len(o) == 0 {
		return
	}
	start := inUnits(o[0].To)
	if f := w.figures.of(o); f.worthSharing() {
		w.use(w.defineFigure(f), start.Sub(f.home))
	} else {
		w.raw("<path")
		w.pathData(start, f)
	}
	w.optional("class", class)
	w.raw("/>")
}

// use starts an element that draws what has been defined.
func (w *writer) use(id string, at image.Point) {
	w.raw(`<use href="#` + id + `"`)
	w.offset(at)
}

func (w *writer) text(t frame.Text, class string) {
	w.raw("<text")
	w.offset(inUnits(t.At))
	w.optional("class", class)
	w.raw(">")
	w.escape(t.Text)
	w.raw("</text>")
}

func (w *writer) picture(p frame.Picture) {
	w.raw("<image")
	w.offset(inUnits(p.At))
	w.number("width", units(p.Size.W))
	w.number("height", units(p.Size.H))
	w.raw(` preserveAspectRatio="none"`)
	w.attribute("href", "data:image/"+string(p.Image.Format)+";base64,"+base64.StdEncoding.EncodeToString(p.Image.Data))
	w.raw("/>")
}

func (w *writer) group(g frame.Group) {
	scaled := g.Scale.Of != 0 && g.Scale.To != g.Scale.Of
	if !scaled && g.Clip == nil && w.uses[g.Frame] > 1 {
		w.use(w.defineFrame(g.Frame), inUnits(g.At))
		w.raw("/>")
		return
	}
	w.raw("<g")
	if scaled || g.At != (frame.Point{}) {
		w.raw(` transform="translate(`)
		w.listNumber(units(g.At.X))
		w.listNumber(units(g.At.Y))
		if scaled {
			w.raw(") scale(" + strconv.FormatFloat(float64(g.Scale.To)/float64(g.Scale.Of), 'g', 6, 64))
		}
		w.raw(`)"`)
	}
	if g.Clip != nil {
		w.attribute("clip-path", "url(#"+w.defineClip(g.Clip)+")")
	}
	w.raw(">")
	if w.uses[g.Frame] > 1 {
		w.group(frame.Group{Frame: g.Frame})
	} else {
		w.items(g.Frame)
	}
	w.raw("</g>")
}

// define adds an element to the definitions, with what fill writes inside it, and returns its id.
func (w *writer) define(element string, fill func()) string {
	id := w.newID()
	start := len(w.out)
	w.raw("<" + element + ` id="` + id + `">`)
	fill()
	w.raw("</" + element + ">")
	w.definitions.out = append(w.definitions.out, w.out[start:]...)
	w.out = w.out[:start]
	return id
}

func (w *writer) defineClip(clip frame.Outline) string {
	return w.define("clipPath", func() { w.path(clip, "") })
}

func (w *writer) defineFrame(f *frame.Frame) string {
	if w.ids[f] == "" {
		w.ids[f] = w.define("g", func() { w.items(f) })
	}
	return w.ids[f]
}

func (w *writer) defineFigure(f *figure) string {
	if f.id == "" {
		f.id = w.newID()
		w.definitions.raw(`<path id="` + f.id + `"`)
		w.definitions.pathData(f.home, f)
		w.definitions.raw("/>")
	}
	return f.id
}
