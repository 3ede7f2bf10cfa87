package typeset

import (
	"cmp"
	"slices"

	"jikai/build/doc"
	"jikai/build/frame"
)

// Heights, as percentages of the page inside its margins.
const (
	tallestFigure  = 96
	tallestNested  = 28 // in a list, an inset or a footnote
	tallestCaption = 10 // a longer one is set as text, and may run on
	tallestPicture = 48
)

// pixel is the size at which a picture is printed when there is room: 120 to the inch.
const pixel = frame.Inch / 120

func pictureSize(image *frame.Image) frame.Size {
	return frame.Size{W: frame.Length(max(image.Width, 1)) * pixel, H: frame.Length(max(image.Height, 1)) * pixel}
}

// An exhibit is a picture or a drawing, and the words that go with it.
type exhibit struct {
	drawing   *frame.Frame
	alt, link string
	caption   doc.Text
	tallest   int
}

func (g *galley) picture(p doc.Picture, in setting) {
	size := pictureSize(p.Image)
	drawing := &frame.Frame{Size: size, Items: []frame.Item{frame.Picture{Size: size, Image: p.Image}}}
	g.exhibit(exhibit{drawing, cmp.Or(p.Alt, p.Caption.String(), "A picture"), p.Link, p.Caption, tallestPicture}, in)
}

func (g *galley) figure(f doc.Figure, in setting) {
	g.exhibit(exhibit{f.Frame, cmp.Or(f.Alt, f.Caption.String(), "A drawing"), "", f.Caption, tallestFigure}, in)
}

func (g *galley) exhibit(e exhibit, in setting) {
	size := frame.Size{W: max(e.drawing.Size.W, 1), H: max(e.drawing.Size.H, 1)}
	if in.left > 0 {
		e.tallest = tallestNested
	}
	in.tag = in.tag.Child(frame.TagDivision)
	caption := g.prose(e.caption, &g.caption).lines(measure{left: in.left, width: in.width}, in.tag.Child(frame.TagCaption))
	var below frame.Length
	var overflow []*slab
	if len(caption) > 0 {
		if heightOf(caption) > share(g.sheet.height, tallestCaption) {
			caption, overflow = nil, caption
		}
		below = g.caption.before + heightOf(caption)
	}
	full := max(min(size.H, scaled(size.H, in.width, size.W), share(g.sheet.height, e.tallest), g.sheet.height-below), 1)
	legible := min(scaled(size.H, smallestLettering, usualLettering(e.drawing)), full)
	draw := func(height frame.Length) *slab {
		s := e.at(min(scaled(size.W, height, size.H), in.width), size, in)
		s.stack(frame.Point{Y: s.height + g.caption.before}, caption)
		s.height, s.baseline = s.height+below, in.text.baseline()
		if overflow == nil {
			s.below = g.caption.after
		}
		return s
	}
	whole := draw(full)
	if whole.keep = overflow != nil; !whole.keep && in.strips == nil {
		whole.shrink = func(height frame.Length, least int) *slab {
			if drawn := height - below; drawn <= 0 || least > 0 && drawn < max(share(full, least), legible) {
				return nil
			}
			smaller := draw(min(height-below, full))
			smaller.gap, smaller.keep, smaller.shrink = whole.gap, whole.keep, whole.shrink
			return smaller
		}
	}
	g.space(g.caption.after)
	g.add(in, whole)
	g.add(in, overflow...)
	g.space(g.caption.after)
}

// smallestLettering is how small a drawing's words may be made, for the sake of filling a page.
const smallestLettering = 4800

// usualLettering is the median size of a drawing's words, or a great size if it has none.
func usualLettering(drawing *frame.Frame) frame.Length {
	sizes := letterings(drawing)
	if len(sizes) == 0 {
		return frame.Inch
	}
	slices.Sort(sizes)
	return sizes[len(sizes)/2]
}

func letterings(drawing *frame.Frame) []frame.Length {
	var sizes []frame.Length
	for _, item := range drawing.Items {
		switch item := item.(type) {
		case frame.Text:
			sizes = append(sizes, item.Size)
		case frame.Group:
			for _, size := range letterings(item.Frame) {
				sizes = append(sizes, item.Scale.Apply(size))
			}
		}
	}
	return sizes
}

// at returns the exhibit alone, centred, at a width.
func (e exhibit) at(width frame.Length, size frame.Size, in setting) *slab {
	scale := frame.Ratio{To: max(width, 1), Of: size.W}
	at := frame.Point{X: in.left + (in.width-width)/2}
	s := &slab{height: min(scale.Apply(size.H), size.H)}
	tag := in.tag
	if e.link != "" {
		tag = &frame.Tag{Kind: frame.TagLink, Parent: tag.Child(frame.TagParagraph), Alt: e.alt}
	}
	s.Add(frame.Group{At: at, Frame: e.drawing, Scale: scale, Tag: &frame.Tag{Kind: frame.TagFigure, Parent: tag, Alt: e.alt}})
	if e.link != "" {
		s.Add(frame.Link{At: at, Size: frame.Size{W: width, H: s.height}, URL: e.link, Tag: tag})
	}
	return s
}
