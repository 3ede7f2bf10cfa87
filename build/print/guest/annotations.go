package guest

// An annotation is anything that lies on a page without being part of its drawing: a link,
// a comment, a stamp, a field of a form. Annotations can run scripts, so none is copied.
// One that would print is drawn into the page instead, and a link to the web is made anew.

import (
	"fmt"
	"net/url"
	"slices"
	"strconv"

	"github.com/pdfcpu/pdfcpu/pkg/pdfcpu/types"

	"jikai/build/graphics/frame"
)

// Two of an annotation's flags.
const (
	flagHidden = 2
	flagPrints = 4
)

// neverDrawn are the kinds of annotation whose picture is only an icon for something that we leave out.
var neverDrawn = []string{"Text", "FileAttachment", "Sound", "Movie"}

// mostAnnotations bounds the work on one page. A form of many fields has a few hundred.
const mostAnnotations = 2000

// annotations returns those of a page that a viewer shows.
func (r *reader) annotations(page types.Dict) (shown []types.Dict) {
	for _, o := range r.array(page["Annots"]) {
		annotation := r.dict(o)
		switch {
		case annotation == nil, r.flags(annotation)&flagHidden != 0:
		case r.name(annotation["Subtype"]) == "Popup": // the window of another, which is counted
		case len(shown) == mostAnnotations:
			r.annotationsLeftOut++
		default:
			shown = append(shown, annotation)
		}
	}
	return shown
}

func (r *reader) flags(annotation types.Dict) int {
	flags, _ := r.value(annotation["F"]).(types.Integer)
	return int(flags)
}

func (r *reader) rect(o types.Object) rect {
	n := r.numbers(o, 4)
	if n == nil {
		return rect{}
	}
	return rectThrough(n[0], n[1], n[2], n[3])
}

// withAppearances returns a page's form with the annotations that print drawn over it.
func (r *reader) withAppearances(page types.StreamDict, visible rect, annotations []types.Dict) types.StreamDict {
	forms := types.Dict{"Page": page}
	content := []byte("/Page Do\n")
	for i, annotation := range annotations {
		if r.name(annotation["Subtype"]) == "Link" {
			continue
		}
		form, place, prints := r.appearance(annotation)
		if !prints {
			r.annotationsLeftOut++
			continue
		}
		name := "A" + strconv.Itoa(i)
		forms[name] = form
		content = fmt.Appendf(content, "q %f %f %f %f %f %f cm /%s Do Q\n", place[0], place[1], place[2], place[3], place[4], place[5], name)
	}
	if len(forms) == 1 {
		return page
	}
	return newForm(visible, types.Dict{"XObject": forms}, content)
}

// appearance returns the form that an annotation prints as, and the matrix that puts it in its place.
func (r *reader) appearance(annotation types.Dict) (form types.Object, place matrix, prints bool) {
	if r.flags(annotation)&flagPrints == 0 || slices.Contains(neverDrawn, r.name(annotation["Subtype"])) {
		return nil, matrix{}, false
	}
	form = r.dict(annotation["AP"])["N"]
	if states := r.dict(form); states != nil { // such as a box that is ticked or not
		form = states[r.name(annotation["AS"])]
	}
	stream, ok := r.value(form).(types.StreamDict)
	if !ok {
		return nil, matrix{}, false
	}
	stream.Dict["Subtype"] = types.Name("Form") // which an appearance need not say
	own := identity
	copy(own[:], r.numbers(stream.Dict["Matrix"], len(own)))
	drawn := own.bounds(r.rect(stream.Dict["BBox"]))
	wanted := r.rect(annotation["Rect"])
	if drawn.isEmpty() || wanted.isEmpty() {
		return nil, matrix{}, false
	}
	return form, stretching(drawn, wanted), true
}

// safeSchemes are those of addresses that open a page or a letter, and can do nothing else.
var safeSchemes = []string{"http", "https", "mailto"}

// links returns a page's links to the web. Those that lead within the file are dropped, and their words stay.
func (r *reader) links(annotations []types.Dict, visible rect, upright matrix) (links []frame.Item, err error) {
	for _, annotation := range annotations {
		address, err := stringBytes(r.value(r.dict(annotation["A"])["URI"]))
		if err != nil || r.name(annotation["Subtype"]) != "Link" {
			continue
		}
		if err := r.countText(len(address)); err != nil { // many links may share one long address
			return nil, err
		}
		parsed, err := url.Parse(string(address))
		area := r.rect(annotation["Rect"]).intersect(visible)
		if err != nil || !slices.Contains(safeSchemes, parsed.Scheme) || area.isEmpty() {
			continue
		}
		at, size := upright.bounds(area).onFrame()
		links = append(links, frame.Link{At: at, Size: size, URL: string(address)})
	}
	return links, nil
}
