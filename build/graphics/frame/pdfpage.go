package frame

// A PDFPage draws a page of someone else's PDF, with its top left corner at the frame's. Only a PDF can show it.
type PDFPage struct {
	// Form is the page as what PDF calls a form: a drawing, with the fonts and pictures that it needs.
	// It is upright, measured in points, and has its origin at its top left corner.
	Form *PDFObject
}

func (PDFPage) item() {}

// WithLinks returns the items that draw f as one element, at a point and a scale.
// The links inside such a group are dead, so each of f's own follows it, where it then lies.
func (f *Frame) WithLinks(at Point, scale Ratio, tag *Tag) []Item {
	items := []Item{Group{At: at, Frame: f, Scale: scale, Tag: tag}}
	for _, item := range f.Items {
		if link, ok := item.(Link); ok {
			link.At = Point{X: at.X + scale.Apply(link.At.X), Y: at.Y + scale.Apply(link.At.Y)}
			link.Size = Size{W: scale.Apply(link.Size.W), H: scale.Apply(link.Size.H)}
			link.Tag = tag.Child(TagLink)
			items = append(items, link)
		}
	}
	return items
}

// A PDFObject is an object from another PDF. It has no number until it is written into a file,
// so its text is cut at each place where it points to another object.
type PDFObject struct {
	Text   []string     // in PDF's syntax; a stream's has no length
	Refs   []*PDFObject // Refs[i] belongs between Text[i] and Text[i+1]; they may run in a circle
	Stream []byte       // nil if it is not a stream
}
