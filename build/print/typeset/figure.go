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
	tallestPicture = 48
	tallestNested  = 28 // of either, in a list, an inset or a footnote
	tallestCaption = 10 // a longer one is set as text, and may run on
)

// pixel is the size at which a picture is printed when there is room: 120 to the inch.
const pixel = frame.Inch / 120

func pictureSize(image *frame.Image) frame.Size {
	return frame.Size{
		W: frame.Length(max(image.Width, 1)) * pixel,
		H: frame.Length(max(image.Height, 1)) * pixel,
	}
}

// An illustration is a picture or a drawing with its caption, ready to be drawn at any size.
type illustration struct {
	drawing     *frame.Frame
	left, width frame.Length // of the column
	link        string
	keepsSize   bool // the writer chose its width, so it is not made smaller to fill a page
	tag         *frame.Tag
	caption     *box

	fullHeight    frame.Length // of the drawing, when it has all the room that it wants
	legibleHeight frame.Length // the least at which its words can be read

	drawn map[frame.Length]*box // at each height that has been tried, since the pager tries the same few many times
}

func (b *builder) picture(p doc.Picture, in scope) {
	size := pictureSize(p.Image)
	tallest := tallestPicture
	chosen := cmp.Or(p.Width.Length, percentOf(in.width, p.Width.Percent))
	if chosen > 0 {
		size = frame.Size{W: chosen, H: max(scaled(size.H, chosen, size.W), 1)}
		tallest = tallestFigure
	}
	drawing := &frame.Frame{Size: size}
	drawing.Add(frame.Picture{Size: size, Image: p.Image})
	alt := cmp.Or(p.Alt, p.Caption.String(), "A picture")
	art := &illustration{drawing: drawing, link: b.address(p.Link), keepsSize: chosen > 0}
	b.illustration(art, alt, p.Caption, tallest, in)
}

func (b *builder) figure(f doc.Figure, in scope) {
	alt := cmp.Or(f.Alt, f.Caption.String(), "A drawing")
	b.illustration(&illustration{drawing: f.Frame}, alt, f.Caption, tallestFigure, in)
}

// illustration adds a drawing and its caption. The drawing is at most tallest percent of the page's height.
func (b *builder) illustration(art *illustration, alt string, caption doc.Text, tallest int, in scope) {
	if in.left > 0 {
		tallest = tallestNested
	}
	in.tag = in.tag.Child(frame.TagDivision)
	art.left, art.width = in.left, in.width
	art.drawn = map[frame.Length]*box{}
	art.tag = &frame.Tag{Kind: frame.TagFigure, Parent: in.tag, Alt: alt}
	if art.link != "" {
		art.tag.Parent = &frame.Tag{Kind: frame.TagLink, Parent: in.tag.Child(frame.TagParagraph), Alt: alt}
	}
	longCaption := b.addCaption(art, caption, in)

	size := art.size()
	atFullWidth := scaled(size.H, in.width, size.W)
	onPage := min(percentOf(b.area.height, tallest), b.area.height-art.caption.height)
	art.fullHeight = max(min(size.H, atFullWidth, onPage), 1)
	art.legibleHeight = min(scaled(size.H, smallestLettering, usualLettering(art.drawing)), art.fullHeight)
	if art.keepsSize {
		art.legibleHeight = art.fullHeight
	}

	whole := &box{baseline: in.text.baseline(), keepWithNext: len(longCaption) > 0}
	art.draw(whole, art.fullHeight)
	// A picture cannot move away from a long caption, a bullet or its place in an inset.
	if len(longCaption) == 0 && len(b.labels) == 0 && in.background == nil {
		whole.illustration = art
	}
	boxes := append([]*box{whole}, longCaption...)
	lastOf(boxes).after = b.caption.after
	b.space(b.caption.after)
	b.add(in, boxes...)
}

// addCaption makes a short caption part of its illustration. It returns the lines of one that is too long for that.
func (b *builder) addCaption(art *illustration, caption doc.Text, in scope) (long []*box) {
	art.caption = &box{}
	lines := b.measure(caption, &b.caption).lines(in.room(), in.tag.Child(frame.TagCaption))
	if len(lines) == 0 || heightOf(lines) > percentOf(b.area.height, tallestCaption) {
		return lines
	}
	height := art.caption.stack(frame.Point{Y: b.caption.before}, lines)
	art.caption.height = b.caption.before + height
	return nil
}

// size is the drawing's own, but never 0, so that it is safe to divide by.
func (art *illustration) size() frame.Size {
	return frame.Size{W: max(art.drawing.Size.W, 1), H: max(art.drawing.Size.H, 1)}
}

// draw fills a box with the drawing, centred and at a height, and its caption.
func (art *illustration) draw(into *box, height frame.Length) {
	size := art.size()
	width := min(scaled(size.W, height, size.H), art.width)
	scale := frame.Ratio{To: max(width, 1), Of: size.W}
	at := frame.Point{X: art.left + (art.width-width)/2}
	height = min(scale.Apply(size.H), size.H)

	into.Items = []frame.Item{frame.Group{At: at, Frame: art.drawing, Scale: scale, Tag: art.tag}}
	if art.link != "" {
		into.Add(frame.Link{At: at, Size: frame.Size{W: width, H: height}, URL: art.link, Tag: art.tag.Parent})
	}
	into.height = height + into.stack(frame.Point{Y: height}, []*box{art.caption})
}

// heightAt is the drawing's height at a percentage of its full size, or as near to that as is legible.
func (art *illustration) heightAt(percent int) frame.Length {
	return max(percentOf(art.fullHeight, percent), art.legibleHeight)
}

// anySize, as a smallest size, allows even the illegible.
const anySize = 0

// shrunk returns a picture's box in no more than a height, as large as it can be between two sizes.
// It returns nil if the box is no picture, or would be too small.
func (b *box) shrunk(height frame.Length, smallest, largest int) *box {
	art := b.illustration
	if art == nil {
		return nil
	}
	height -= art.caption.height
	tooSmall := smallest != anySize && height < art.heightAt(smallest)
	if height <= 0 || tooSmall {
		return nil
	}
	drawn := art.drawnAt(min(height, art.heightAt(largest)))
	smaller := *b
	smaller.Items, smaller.height = drawn.Items, drawn.height
	smaller.notes = drawn.notes
	return &smaller
}

func (art *illustration) drawnAt(height frame.Length) *box {
	if art.drawn[height] == nil {
		art.drawn[height] = &box{}
		art.draw(art.drawn[height], height)
	}
	return art.drawn[height]
}

// smallestLettering is how small a drawing's words may be made, for the sake of filling a page.
const smallestLettering = 5100

// usualLettering is the size that two thirds of a drawing's words reach, or a great size if it has none.
func usualLettering(drawing *frame.Frame) frame.Length {
	sizes := letteringSizes(drawing)
	if len(sizes) == 0 {
		return frame.Inch
	}
	slices.Sort(sizes)
	return sizes[len(sizes)/3]
}

func letteringSizes(drawing *frame.Frame) []frame.Length {
	var sizes []frame.Length
	for _, item := range drawing.Items {
		switch item := item.(type) {
		case frame.Text:
			sizes = append(sizes, item.Size)
		case frame.Group:
			for _, size := range letteringSizes(item.Frame) {
				sizes = append(sizes, item.Scale.Apply(size))
			}
		}
	}
	return sizes
}
