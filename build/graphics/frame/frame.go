// Package frame is the model of something laid out: placed text, paths and pictures, in whole
// units. A page, a map and a chart are each a frame, and every edition draws the same one.
package frame

// A Length is in thousandths of a point. Whole numbers give the same bytes on every processor.
type Length int

const (
	Pt   Length = 1000
	Inch        = 72 * Pt
)

// Micrometres converts a metric length, to the nearest unit.
func Micrometres(n int) Length {
	const perInch = 25_400
	return Length((int64(n)*int64(Inch) + perInch/2) / perInch)
}

// A Point is measured right and down from a frame's top left corner.
type Point struct{ X, Y Length }

// A Size is a width and a height.
type Size struct{ W, H Length }

// A Frame is a box of items, drawn in order.
type Frame struct {
	Size  Size
	Items []Item
	// Shared marks a frame that is drawn many times, such as a base map.
	// A PDF stores it only once, provided that every use has the same pointer.
	Shared bool
	// Brief, if not nil, is the same picture put so that it is short to write out. An SVG file,
	// which can share nothing with the next one, draws it in place of Items.
	Brief *Frame
}

// Add appends items.
func (f *Frame) Add(items ...Item) { f.Items = append(f.Items, items...) }

// An Item is a Text, Path, Picture, Group, Link or PDFPage.
type Item interface{ item() }

// Text is one run in one face. At is on its baseline, at the end or middle that Anchor names.
type Text struct {
	At     Point
	Face   Face
	Size   Length
	Color  Color
	Anchor Anchor
	Text   string
	Halo   *Stroke // drawn behind the letters, to keep them readable over a map

	// Only the PDF uses these. An SVG drawing ignores them.
	Spacing  Length // added to each space
	Tracking Length // added after each letter
	Caps     bool   // shown in capitals, but copied and read aloud as typed
	Hyphen   bool   // it ends in a hyphen that was added to divide a word
	Copied   string // if not empty, what is copied and read aloud in its place
	Tag      *Tag   // nil for decoration
}

// An Anchor is the part of a Text that lies at its point.
type Anchor uint8

const (
	Start Anchor = iota
	Middle
	End
)

// A Face names a font.
type Face struct {
	Family       Family
	Bold, Italic bool
}

// A Family is one of the built-in families or one that a theme adds.
type Family string

const (
	Serif Family = "serif"
	Sans  Family = "sans"
	Mono  Family = "mono"
)

// A Color is 0xRRGGBB.
type Color uint32

const (
	Black Color = 0x000000
	White Color = 0xffffff
)

// A Path is filled by the even-odd rule, then stroked with round caps and joins.
type Path struct {
	Outline Outline
	Fill    *Fill
	Stroke  *Stroke
}

// A Fill paints the inside of a path.
type Fill struct{ Color Color }

// A Stroke paints along a path.
type Stroke struct {
	Color Color
	Width Length
	Dash  []Length
}

// An Outline is a list of pen movements.
type Outline []Segment

// A Segment moves the pen to To. A Curve is a cubic Bézier through C1 and C2.
type Segment struct {
	Op         Op
	To, C1, C2 Point
}

// An Op is a kind of pen movement.
type Op uint8

const (
	Move Op = iota
	Line
	Curve
	Close
)

// A Picture places an image.
type Picture struct {
	At    Point
	Size  Size
	Image *Image
}

// An Image is upright, free of metadata, and in a form that both editions can embed as it is.
type Image struct {
	Name          string // its file name in the folder on the site
	Format        ImageFormat
	Data          []byte
	Width, Height int // in pixels
}

// An ImageFormat is a file format for pictures.
type ImageFormat string

const (
	PNG  ImageFormat = "png" // 8 bits a sample, not interlaced
	JPEG ImageFormat = "jpeg"
)

// A Group draws another frame, with its top left corner at At.
type Group struct {
	At    Point
	Frame *Frame
	Scale Ratio   // the zero Ratio is full size
	Clip  Outline // in the inner frame's units; nil clips nothing
	Tag   *Tag    // makes the whole group one element, such as a figure
}

// A Ratio is the fraction To/Of, by which lengths are scaled.
type Ratio struct{ To, Of Length }

// A Link makes an area clickable.
type Link struct {
	At   Point
	Size Size
	URL  string // "#" starts the name of one of the Book's Targets
	Tag  *Tag
}

func (Text) item()    {}
func (Path) item()    {}
func (Picture) item() {}
func (Group) item()   {}
func (Link) item()    {}
