package pdf

import (
	"fmt"
	"strconv"
	"strings"

	"github.com/jung-kurt/gofpdf"

	"jikai/build/graphics/font"
	"jikai/build/graphics/frame"
)

// resources are what pages refer to by name, each kind in the order first used.
// The names are our own, since gofpdf's are long and not all the same from run to run.
type resources struct {
	set *font.Set
	err error

	fonts     []*usedFont
	pictures  []*usedPicture
	templates []*template

	fontOf     map[*font.Font]*usedFont
	pictureOf  map[*frame.Image]*usedPicture
	templateOf map[*frame.Frame]*template
}

func newResources(set *font.Set) *resources {
	return &resources{
		set:        set,
		fontOf:     map[*font.Font]*usedFont{},
		pictureOf:  map[*frame.Image]*usedPicture{},
		templateOf: map[*frame.Frame]*template{},
	}
}

func (r *resources) needFamily(family frame.Family) {
	if family != "" && !r.set.Has(family) {
		r.err = fmt.Errorf("no font was given for the family %q", family)
	}
}

// register has gofpdf cut down the fonts and take the pictures.
func (r *resources) register(doc *gofpdf.Fpdf) error {
	for _, f := range r.fonts {
		f.cutDown()
	}
	for _, p := range r.pictures {
		p.register(doc)
	}
	return r.err
}

// finish embeds the fonts, mends the pictures, adds the templates, and lists them all under our names.
func (r *resources) finish(f *file) error {
	var list strings.Builder
	list.WriteString("<</Font<<")
	for _, used := range r.fonts {
		at, err := used.embed(f)
		if err != nil {
			return err
		}
		fmt.Fprintf(&list, "%s %s", used.name, at)
	}
	list.WriteString(">>/XObject<<")
	for i, at := range finishPictures(f, r.pictures) {
		fmt.Fprintf(&list, "%s %s", r.pictures[i].name, at)
	}
	for _, t := range r.templates {
		fmt.Fprintf(&list, "%s %s", t.name, f.add(t.object))
	}
	list.WriteString(">>>>")
	f.objects[resourcesRef].dict = list.String()
	return nil
}

// A template is a shared frame, stored once.
type template struct {
	name string
	object
}

func (r *resources) template(f *frame.Frame) *template {
	if t := r.templateOf[f]; t != nil {
		return t
	}
	p := newPainter(r, nil)
	p.items(f.Items, frame.Point{})
	// The box is generous, since it would cut off whatever reaches over the frame's edge.
	bleed := max(f.Size.W, f.Size.H, frame.Inch*20)
	box := appendLengths(nil, -bleed, -f.Size.H-bleed, f.Size.W+bleed, bleed)
	form := object{dict: fmt.Sprintf("<</Type/XObject/Subtype/Form/BBox[%s]/Resources %s>>", box, resourcesRef), stream: p.finish()}
	t := &template{"/T" + strconv.Itoa(len(r.templates)), form.deflated()}
	r.templateOf[f], r.templates = t, append(r.templates, t)
	return t
}
