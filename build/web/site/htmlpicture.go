package site

import (
	"fmt"
	"strconv"
	"strings"

	"jikai/build/document/doc"
	"jikai/build/graphics/frame"
	"jikai/build/graphics/svg"
)

func (w *htmlWriter) picture(p doc.Picture) {
	w.search.add(p.Alt + "\n")
	address := w.file(p.Image.Name, func() []byte { return p.Image.Data })
	w.raw(`<figure class="picture`, sizing(p.Width), `">`)
	w.image(w.address(p.Link), address, p.Alt, p.Image.Width, p.Image.Height)
	if len(p.Caption) > 0 {
		w.raw("<figcaption>")
		w.text(p.Caption)
		w.raw("</figcaption>")
	}
	w.raw("</figure>\n")
}

// sizing gives a figure a width, if the writer chose one. It goes inside the quotes of the figure's class.
func sizing(width doc.Width) string {
	switch {
	case width.Percent > 0:
		return fmt.Sprintf(` sized" style="--width: %d%%`, width.Percent)
	case width.Length > 0:
		return fmt.Sprintf(` sized" style="--width: %dpx`, svg.Pixels(width.Length))
	}
	return ""
}

// logo adds the masthead's picture to the page's folder. It returns nil if there is none.
func (w *htmlWriter) logo(image *frame.Image) *figureEntry {
	if image == nil {
		return nil
	}
	w.file(image.Name, func() []byte { return image.Data })
	return &figureEntry{File: image.Name, Width: image.Width, Height: image.Height}
}

// figure links a drawing to its own file, where it can be enlarged, and offers it in words too.
func (w *htmlWriter) figure(f doc.Figure) {
	entry := figureEntry{
		File:    f.Name + svg.Extension,
		Caption: f.Caption.String(),
		Chart:   f.Chart,
		Width:   svg.Pixels(f.Frame.Size.W),
		Height:  svg.Pixels(f.Frame.Size.H),
	}
	for n := 2; w.hasFile[entry.File]; n++ { // two games' ids may come to the same name
		entry.File = f.Name + "-" + strconv.Itoa(n) + svg.Extension
	}
	w.figures = append(w.figures, entry)
	address := w.file(entry.File, func() []byte { return svg.Encode(f.Frame, entry.Caption, f.Alt) })
	kind, label := "map", "map.description"
	if f.Chart {
		kind, label = "chart", "chart.picture"
	}
	w.raw(`<figure class="drawing `, kind, `">`)
	alt := f.Alt
	if entry.Caption != "" {
		alt = w.words.Say(label, "caption", entry.Caption)
	}
	w.raw(openLink(address))
	if f.Narrow == nil {
		w.image("", address, alt, entry.Width, entry.Height)
	} else {
		w.raw("<picture>")
		w.narrowSource(f, entry.File)
		w.image("", address, alt, entry.Width, entry.Height)
		w.raw("</picture>")
	}
	w.raw("</a>")
	if entry.Caption != "" {
		w.raw("<figcaption>")
		w.text(f.Caption)
		w.raw("<details><summary>", escape(w.words.Say("site.in_words")), "</summary><p>", escape(f.Alt), "</p></details></figcaption>")
	}
	w.raw("</figure>\n")
}

// narrowName names the phone's form of a drawing. No other file can have that name, since no slug has a "_".
func narrowName(file string) string {
	return strings.TrimSuffix(file, svg.Extension) + "_narrow" + svg.Extension
}

// narrowSource offers a phone its own form of the drawing in a file.
func (w *htmlWriter) narrowSource(f doc.Figure, file string) {
	address := w.file(narrowName(file), func() []byte { return svg.Encode(f.Narrow, f.Caption.String(), f.Alt) })
	fmt.Fprintf(&w.out, `<source media="screen and (max-width: 30rem)" srcset="%s" width="%d" height="%d">`,
		escape(address), svg.Pixels(f.Narrow.Size.W), svg.Pixels(f.Narrow.Size.H))
}

// image shows the file at an address, inside a link if one is given. Its size is in pixels.
func (w *htmlWriter) image(link, address, alt string, width, height int) {
	if link != "" {
		w.raw(openLink(link))
		defer w.raw("</a>")
	}
	fmt.Fprintf(&w.out, `<img src="%s" alt="%s" width="%d" height="%d" loading="lazy">`, escape(address), escape(alt), width, height)
}
