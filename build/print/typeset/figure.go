package typeset

import (
	"cmp"
	"slices"

	"jikai/build/document/doc"
	"jikai/build/graphics/frame"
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

// An exhibit is a picture or a drawing with its caption, ready to be drawn at any size.
type exhibit struct {
	drawing     *frame.Frame
	left, width frame.Length // of the column
	link        string
	tag         *frame.Tag
	caption     *slab

	height, legible frame.Length // of the drawing: at full size, and at the least that can be read
}

func (g *galley) picture(p doc.Picture, in setting) {
	size := pictureSize(p.Image)
	drawing := &frame.Frame{Size: size, Items: []frame.Item{frame.Picture{Size: size, Image: p.Image}}}
	g.exhibit(&exhibit{drawing: drawing, link: p.Link}, cmp.Or(p.Alt, p.Caption.String(), "A picture"), p.Caption, tallestPicture, in)
}

func (g *galley) figure(f doc.Figure, in setting) {
	g.exhibit(&exhibit{drawing: f.Frame}, cmp.Or(f.Alt, f.Caption.String(), "A drawing"), f.Caption, tallestFigure, in)
}

func (g *galley) exhibit(e *exhibit, alt string, caption doc.Text, tallest int, in setting) {
	if in.left > 0 {
		tallest = tallestNested
	}
	in.tag = in.tag.Child(frame.TagDivision)
	e.left, e.width, e.caption = in.left, in.width, &slab{}
	e.tag = &frame.Tag{Kind: frame.TagFigure, Parent: in.tag, Alt: alt}
	if e.link != "" {
		e.tag.Parent = &frame.Tag{Kind: frame.TagLink, Parent: in.tag.Child(frame.TagParagraph), Alt: alt}
	}
	lines := g.prose(caption, &g.caption).lines(measure{left: in.left, width: in.width}, in.tag.Child(frame.TagCaption))
	if len(lines) > 0 && heightOf(lines) <= share(g.sheet.height, tallestCaption) {
		e.caption.height, lines = g.caption.before+e.caption.stack(frame.Point{Y: g.caption.before}, lines), nil
	}
	size := e.size()
	e.height = max(min(size.H, scaled(size.H, in.width, size.W), share(g.sheet.height, tallest), g.sheet.height-e.caption.height), 1)
	e.legible = min(scaled(size.H, smallestLettering, usualLettering(e.drawing)), e.height)

	whole := &slab{baseline: in.text.baseline(), keep: len(lines) > 0}
	e.draw(whole, e.height)
	// A picture cannot move away from a long caption, a bullet or its place in an inset.
	if len(lines) == 0 && len(g.labels) == 0 && in.strips == nil {
		whole.exhibit = e
	}
	slabs := append([]*slab{whole}, lines...)
	slabs[len(lines)].after = g.caption.after
	g.space(g.caption.after)
	g.add(in, slabs...)
}

func (e *exhibit) size() frame.Size {
	return frame.Size{W: max(e.drawing.Size.W, 1), H: max(e.drawing.Size.H, 1)}
}

// draw fills a slab with the drawing, centred and at a height, and its caption.
func (e *exhibit) draw(s *slab, height frame.Length) {
	size := e.size()
	width := min(scaled(size.W, height, size.H), e.width)
	scale, at := frame.Ratio{To: max(width, 1), Of: size.W}, frame.Point{X: e.left + (e.width-width)/2}
	s.height, s.notes = min(scale.Apply(size.H), size.H), nil
	s.Items = []frame.Item{frame.Group{At: at, Frame: e.drawing, Scale: scale, Tag: e.tag}}
	if e.link != "" {
		s.Add(frame.Link{At: at, Size: frame.Size{W: width, H: s.height}, URL: e.link, Tag: e.tag.Parent})
	}
	s.height += s.stack(frame.Point{Y: s.height}, []*slab{e.caption})
}

// shrunk returns a picture's slab in no more than a height, as large as it can be between two sizes.
// It returns nil if the slab is no picture, or would be too small. A least size of 0 allows even the illegible.
func (s *slab) shrunk(height frame.Length, least, most int) *slab {
	e := s.exhibit
	if e == nil {
		return nil
	}
	sized := func(percent int) frame.Length { return max(share(e.height, percent), e.legible) }
	if height -= e.caption.height; height <= 0 || least > 0 && height < sized(least) {
		return nil
	}
	smaller := *s
	e.draw(&smaller, min(height, sized(most)))
	return &smaller
}

// smallestLettering is how small a drawing's words may be made, for the sake of filling a page.
const smallestLettering = 5100

// usualLettering is the size that two thirds of a drawing's words reach, or a great size if it has none.
func usualLettering(drawing *frame.Frame) frame.Length {
	sizes := letterings(drawing)
	if len(sizes) == 0 {
		return frame.Inch
	}
	slices.Sort(sizes)
	return sizes[len(sizes)/3]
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
