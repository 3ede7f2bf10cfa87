package pdf

import (
	"slices"
	"strconv"
	"strings"

	"jikai/build/graphics/frame"
)

// guestPage draws a page of someone else's PDF.
func (p *painter) guestPage(page frame.PDFPage, origin frame.Point) {
	p.mark(nil)
	// The page expects the state that every page starts with, and would otherwise inherit ours.
	p.op("q 0 J 0 j 1 w [] 0 d 0 g 0 G 0 Tc")
	p.op("cm", frame.Pt, 0, 0, frame.Pt, origin.X, -origin.Y)
	p.op(p.resources.guestPage(page.Form) + " Do Q")
}

// guestPage returns the name by which pages call a guest's.
func (r *resources) guestPage(form *frame.PDFObject) string {
	n := slices.Index(r.guestPages, form)
	if n < 0 {
		n = len(r.guestPages)
		r.guestPages = append(r.guestPages, form)
	}
	return guestPageName(n)
}

func guestPageName(n int) string { return "/G" + strconv.Itoa(n) }

// addForeign adds some objects from another PDF and all that they point to, each once. It returns their numbers.
func (f *file) addForeign(roots []*frame.PDFObject) []ref {
	numbers := map[*frame.PDFObject]ref{}
	var unwritten []*frame.PDFObject
	number := func(o *frame.PDFObject) ref {
		if numbers[o] == 0 {
			numbers[o] = f.add(object{})
			unwritten = append(unwritten, o)
		}
		return numbers[o]
	}
	var refs []ref
	for _, root := range roots {
		refs = append(refs, number(root))
	}
	for len(unwritten) > 0 {
		o := unwritten[0]
		unwritten = unwritten[1:]
		var text strings.Builder
		text.WriteString(o.Text[0])
		for i, target := range o.Refs {
			text.WriteString(number(target).String() + o.Text[i+1])
		}
		f.objects[numbers[o]] = object{dict: text.String(), stream: o.Stream}
	}
	return refs
}
