// Package svg draws a frame as an SVG file that is complete in itself.
package svg

import (
	"encoding/base64"
	"strconv"

	"jikai/build/graphics/frame"
)

// Extension ends the name of an SVG file.
const Extension = ".svg"

// Encode draws f. The title names the drawing, and the description says in words what it shows;
// either may be empty. Links are left out, since a browser ignores them in an image.
func Encode(f *frame.Frame, title, description string) []byte {
	w := writer{
		out:  make([]byte, 0, 1<<12),
		uses: map[*frame.Frame]int{},
		ids:  map[*frame.Frame]string{},
	}
	w.countUses(f)
	w.raw(`<svg xmlns="http://www.w3.org/2000/svg" role="img"`)
	w.number("width", Pixels(f.Size.W))
	w.number("height", Pixels(f.Size.H))
	w.raw(` viewBox="0 0 ` + strconv.Itoa(units(f.Size.W)) + " " + strconv.Itoa(units(f.Size.H)) + `"`)
	w.raw(` fill-rule="evenodd" stroke-linecap="round" stroke-linejoin="round" text-rendering="geometricPrecision"`)
	w.attribute("font-family", families(frame.Sans))
	w.raw(">\n")
	w.element("title", title)
	w.element("desc", description)
	w.items(f)
	w.raw("</svg>\n")
	return w.out
}

// A writer builds one file. A frame that is drawn more than once, such as a unit's symbol,
// is written once under an id, and referred to by that.
type writer struct {
	out   []byte
	uses  map[*frame.Frame]int    // how often each frame is drawn
	ids   map[*frame.Frame]string // of the frames that have been defined for reuse
	clips int                     // how many clipping paths have been defined
}

// countUses counts how often each frame inside f is drawn.
func (w *writer) countUses(f *frame.Frame) {
	for _, item := range f.Items {
		g, ok := item.(frame.Group)
		if !ok {
			continue
		}
		w.uses[g.Frame]++
		if w.uses[g.Frame] == 1 {
			w.countUses(g.Frame)
		}
	}
}

func (w *writer) items(f *frame.Frame) {
	for _, item := range f.Items {
		switch item := item.(type) {
		case frame.Path:
			w.path(item)
		case frame.Text:
			w.text(item)
		case frame.Picture:
			w.picture(item)
		case frame.Group:
			w.group(item)
		}
	}
}

func (w *writer) path(p frame.Path) {
	if len(p.Outline) == 0 {
		return
	}
	w.raw("<path")
	w.outline(p.Outline)
	if p.Fill == nil {
		w.raw(` fill="none"`)
	} else {
		w.color("fill", p.Fill.Color)
	}
	w.stroke(p.Stroke)
	w.raw("/>\n")
}

func (w *writer) stroke(s *frame.Stroke) {
	if s == nil {
		return
	}
	w.color("stroke", s.Color)
	w.number("stroke-width", max(1, units(s.Width)))
	if len(s.Dash) == 0 {
		return
	}
	w.raw(` stroke-dasharray="`)
	for _, d := range s.Dash {
		w.listNumber(units(d))
	}
	w.raw(`"`)
}

func (w *writer) text(t frame.Text) {
	w.raw("<text")
	w.number("x", units(t.At.X))
	w.number("y", units(t.At.Y))
	w.number("font-size", units(t.Size))
	if t.Face.Family == frame.Serif || t.Face.Family == frame.Mono {
		w.attribute("font-family", families(t.Face.Family))
	}
	if t.Face.Bold {
		w.raw(` font-weight="bold"`)
	}
	if t.Face.Italic {
		w.raw(` font-style="italic"`)
	}
	switch t.Anchor {
	case frame.Middle:
		w.raw(` text-anchor="middle"`)
	case frame.End:
		w.raw(` text-anchor="end"`)
	}
	if t.Color != frame.Black {
		w.color("fill", t.Color)
	}
	if t.Halo != nil {
		w.stroke(t.Halo)
		w.raw(` paint-order="stroke"`)
	}
	w.raw(">")
	w.escape(t.Text)
	w.raw("</text>\n")
}

// families lists fonts that share the metrics of ours, so that text keeps to the room measured for it.
func families(f frame.Family) string {
	switch f {
	case frame.Serif:
		return "Liberation Serif,Times New Roman,Tinos,Times,serif"
	case frame.Mono:
		return "Liberation Mono,Courier New,Cousine,Courier,monospace"
	}
	return "Liberation Sans,Arial,Arimo,Helvetica,sans-serif"
}

func (w *writer) picture(p frame.Picture) {
	w.raw("<image")
	w.number("x", units(p.At.X))
	w.number("y", units(p.At.Y))
	w.number("width", units(p.Size.W))
	w.number("height", units(p.Size.H))
	w.raw(` preserveAspectRatio="none"`)
	w.attribute("href", "data:image/"+string(p.Image.Format)+";base64,"+base64.StdEncoding.EncodeToString(p.Image.Data))
	w.raw("/>\n")
}

func (w *writer) group(g frame.Group) {
	id := w.define(g.Frame)
	clip := w.defineClip(g.Clip)
	if id == "" {
		w.raw("<g")
	} else {
		w.raw(`<use href="#` + id + `"`)
	}
	w.transform(g)
	if clip != "" {
		w.attribute("clip-path", "url(#"+clip+")")
	}
	if id != "" {
		w.raw("/>\n")
		return
	}
	w.raw(">\n")
	w.items(g.Frame)
	w.raw("</g>\n")
}

// define writes a repeated frame the first time that it is met, and returns its id.
// A frame that is drawn only once has none.
func (w *writer) define(f *frame.Frame) string {
	if w.uses[f] > 1 && w.ids[f] == "" {
		w.ids[f] = "f" + strconv.Itoa(len(w.ids))
		w.raw(`<defs><g id="` + w.ids[f] + "\">\n")
		w.items(f)
		w.raw("</g></defs>\n")
	}
	return w.ids[f]
}

// defineClip writes a clipping path, if there is one, and returns its id.
func (w *writer) defineClip(clip frame.Outline) string {
	if clip == nil {
		return ""
	}
	id := "c" + strconv.Itoa(w.clips)
	w.clips++
	w.raw(`<clipPath id="` + id + `"><path clip-rule="evenodd"`)
	w.outline(clip)
	w.raw("/></clipPath>\n")
	return id
}

func (w *writer) transform(g frame.Group) {
	scaled := g.Scale.Of != 0 && g.Scale.To != g.Scale.Of
	if !scaled && g.At == (frame.Point{}) {
		return
	}
	w.raw(` transform="translate(`)
	w.listNumber(units(g.At.X))
	w.listNumber(units(g.At.Y))
	if scaled {
		w.raw(") scale(" + strconv.FormatFloat(float64(g.Scale.To)/float64(g.Scale.Of), 'g', 6, 64))
	}
	w.raw(`)"`)
}
