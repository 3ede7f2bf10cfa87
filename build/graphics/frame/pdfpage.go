package frame

// A PDFPage draws a page of someone else's PDF, with its top left corner at the frame's. Only a PDF can show it.
type PDFPage struct {
	// Form is the page as what PDF calls a form: a drawing, with the fonts and pictures that it needs.
	// It is upright, measured in points, and has its origin at its top left corner.
	Form *PDFObject
}

func (PDFPage) item() {}

// A PDFObject is an object from another PDF. It has no number until it is written into a file,
// so its text is cut at each place where it points to another object.
type PDFObject struct {
	Text   []string     // in PDF's syntax; a stream's has no length
	Refs   []*PDFObject // Refs[i] belongs between Text[i] and Text[i+1]; they may run in a circle
	Stream []byte       // nil if it is not a stream
}
