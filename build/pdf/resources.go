package pdf

import (
	"fmt"
	"strconv"
	"strings"

	"github.com/jung-kurt/gofpdf"

	"jikai/build/font"
	"jikai/build/frame"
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

// register hands gofpdf everything that the pages used.
func (r *resources) register(doc *gofpdf.Fpdf) error {
	for _, f := range r.fonts {
		f.cutDown()
	}
	for _, p := range r.pictures {
		p.register(doc)
	}
	r.registerTemplates(doc)
	return r.err
}

// finish embeds the fonts, mends the pictures and templates, and lists them all under our names.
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
	written := f.resourceNames()
	for _, t := range r.templates {
		at := written[t.name()]
		f.objects[at].dict = t.dict()
		fmt.Fprintf(&list, "%s %s", t.name(), at)
	}
	list.WriteString(">>>>")
	f.objects[resourcesRef].dict = list.String()
	return nil
}

// A template is a shared frame, stored once.
type template struct {
	gofpdf.Template // nil: gofpdf calls only the methods below
	id              int
	size            frame.Size
	content         []byte
	inside          []gofpdf.Template
}

func (r *resources) template(f *frame.Frame) *template {
	if t := r.templateOf[f]; t != nil {
		return t
	}
	p := newPainter(r, nil)
	p.items(f.Items, frame.Point{})
	t := r.addTemplate(f.Size, p.finish())
	r.templateOf[f] = t
	return t
}

func (r *resources) addTemplate(size frame.Size, content []byte) *template {
	t := &template{id: len(r.templates), size: size, content: content}
	r.templates = append(r.templates, t)
	return t
}

// registerTemplates draws a blank template that claims to hold all the others,
// because gofpdf stores only those that it has drawn itself.
func (r *resources) registerTemplates(doc *gofpdf.Fpdf) {
	if len(r.templates) == 0 {
		return
	}
	var all []gofpdf.Template
	for _, t := range r.templates {
		all = append(all, t)
	}
	blank := r.addTemplate(frame.Size{W: frame.Pt, H: frame.Pt}, []byte("q Q"))
	blank.inside = all
	doc.RawWriteStr("/Artifact BMC")
	doc.UseTemplate(blank)
	doc.RawWriteStr("EMC")
}

func (t *template) name() string { return "/TPL" + t.ID() }

// dict replaces gofpdf's, whose box would cut off whatever reaches over the frame's edge.
func (t *template) dict() string {
	bleed := max(t.size.W, t.size.H, frame.Inch*20)
	box := appendLengths(nil, -bleed, -t.size.H-bleed, t.size.W+bleed, bleed)
	return fmt.Sprintf("<</Type/XObject/Subtype/Form/BBox[%s]/Resources %s>>", box, resourcesRef)
}

func (t *template) ID() string                               { return strconv.Itoa(t.id) }
func (t *template) Bytes() []byte                            { return t.content }
func (t *template) Images() map[string]*gofpdf.ImageInfoType { return nil }
func (t *template) Templates() []gofpdf.Template             { return t.inside }

func (t *template) Size() (gofpdf.PointType, gofpdf.SizeType) {
	return gofpdf.PointType{}, gofpdf.SizeType{Wd: points(t.size.W), Ht: points(t.size.H)}
}
