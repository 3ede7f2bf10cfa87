package pdf

import (
	"bytes"
	"cmp"
	"fmt"
	"strconv"
	"strings"

	"github.com/jung-kurt/gofpdf"

	"jikai/build/graphics/font"
	"jikai/build/graphics/frame"
	"jikai/build/parallel"
)

// resources are what pages refer to by name, each kind in the order first used.
// The names are our own, since gofpdf's are long and not all the same from run to run.
type resources struct {
	set   *font.Set
	cache *Cache
	err   error // a fault found while painting, to be reported afterwards

	fonts      []*usedFont
	pictures   []*usedPicture
	forms      []*form
	guestPages []*frame.PDFObject

	fontOf    map[*font.Font]*usedFont
	pictureOf map[*frame.Image]*usedPicture
	formOf    map[*frame.Frame]*form

	paintedPages map[*frame.Frame]object // the content of each shared page of an earlier book
}

func newResources(set *font.Set, cache *Cache) *resources {
	return &resources{
		set:          set,
		cache:        cache,
		fontOf:       map[*font.Font]*usedFont{},
		pictureOf:    map[*frame.Image]*usedPicture{},
		formOf:       map[*frame.Frame]*form{},
		paintedPages: map[*frame.Frame]object{},
	}
}

// needFamily records an error if the fonts lack a family.
func (r *resources) needFamily(family frame.Family) {
	if family != "" && !r.set.Has(family) {
		r.err = fmt.Errorf("no font was given for the family %q", family)
	}
}

// register has gofpdf cut down the fonts and take the pictures.
func (r *resources) register(doc *gofpdf.Fpdf) error {
	failures := make([]error, len(r.fonts))
	parallel.Each(len(r.fonts), func(i int) {
		used := r.fonts[i]
		used.subset, failures[i] = r.cache.subsets.getOrMake(used.subsetKey(), r.cache.cutFont)
	})
	if err := convertPictures(r.pictures); err != nil {
		return err
	}
	for _, p := range r.pictures {
		p.register(doc)
	}
	return cmp.Or(r.err, cmp.Or(failures...))
}

// finish embeds the fonts, mends the pictures, adds the forms, and lists them all under our names.
func (r *resources) finish(f *file) {
	var list strings.Builder
	list.WriteString("<</Font<<")
	for _, used := range r.fonts {
		fmt.Fprintf(&list, "%s %s", used.name, used.embed(f))
	}
	list.WriteString(">>/XObject<<")
	for i, at := range finishPictures(f, r.pictures) {
		fmt.Fprintf(&list, "%s %s", r.pictures[i].name, at)
	}
	for _, form := range r.forms {
		fmt.Fprintf(&list, "%s %s", form.name, f.add(form.object))
	}
	for i, at := range f.addForeign(r.guestPages) {
		fmt.Fprintf(&list, "%s %s", guestPageName(i), at)
	}
	list.WriteString(">>>>")
	f.objects[resourcesRef] = object{dict: list.String(), packed: true}
}

// A form is a drawing that is stored once, such as a shared frame. The word is PDF's, and has nothing to do with filling one in.
type form struct {
	name string
	object
}

// form returns a shared frame's form, which it makes the first time.
func (r *resources) form(f *frame.Frame) *form {
	if r.formOf[f] == nil {
		r.formOf[f] = r.addForm(r.paintForm(f))
	}
	return r.formOf[f]
}

func (r *resources) paintForm(f *frame.Frame) object {
	usesResources := "/Resources " + resourcesRef.String()
	if page, painted := r.paintedPages[f]; painted {
		// A page has its origin at its foot, and a form at its top.
		entries := fmt.Sprintf("/Subtype/Form/BBox[0 0 %s]/Matrix[1 0 0 1 0 %s]",
			appendLengths(nil, f.Size.W, f.Size.H), appendLengths(nil, -f.Size.H))
		return object{dict: extended(page.dict, entries+usesResources), stream: page.stream}
	}
	if drawing, known := r.cache.drawings.get(f); known {
		return drawing
	}
	p := newPainter(r, []byte{})
	p.items(f.Items, frame.Point{})
	content := p.finish()

	// The box is generous, since it would cut off whatever reaches over the frame's edge.
	bleed := max(f.Size.W, f.Size.H, frame.Inch*20)
	box := appendLengths(nil, -bleed, -f.Size.H-bleed, f.Size.W+bleed, bleed)
	// A map has hundreds of forms, most of them plain shapes, so nothing is said that need not be.
	dict := fmt.Sprintf("<</Subtype/Form/BBox[%s]>>", bytes.TrimSpace(box))
	if bytes.ContainsRune(content, '/') {
		return object{dict: extended(dict, usesResources), stream: content} // by names that are this PDF's own
	}
	drawing := object{dict: dict, stream: content}.deflated()
	r.cache.drawings.keep(f, drawing)
	return drawing
}

func (r *resources) addForm(o object) *form {
	added := &form{name: "/T" + strconv.Itoa(len(r.forms)), object: o.deflated()}
	r.forms = append(r.forms, added)
	return added
}
