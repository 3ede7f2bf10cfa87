package guest

import (
	"context"

	"github.com/pdfcpu/pdfcpu/pkg/pdfcpu/model"
	"github.com/pdfcpu/pdfcpu/pkg/pdfcpu/types"

	"jikai/build/graphics/frame"
)

// The sides that PDF allows a page, in points.
const (
	shortestSide = 3
	longestSide  = 14_400
)

// page turns page n, counted from 1, into a frame that holds its drawing and then its links.
func (r *reader) page(ctx context.Context, n int) (*frame.Frame, error) {
	dict, _, inherited, err := r.file.PageDict(ctx, n, false)
	if err != nil {
		return nil, err
	}
	if dict == nil {
		return nil, damaged("a page is missing")
	}
	visible, err := visibleArea(inherited)
	if err != nil {
		return nil, err
	}
	content, err := r.content(dict["Contents"])
	if err != nil {
		return nil, err
	}
	form := newForm(visible, inherited.Resources, content)
	if group := r.dict(dict["Group"]); group != nil { // how its transparent things blend
		form.Dict["Group"] = group
	}
	annotations := r.annotations(dict)
	r.annotationsSeen += len(annotations)
	if r.annotationsSeen > r.limits.annotations {
		return nil, refuse("it has more than the limit of %d links and other annotations", MaxLinks)
	}
	form = r.withAppearances(form, visible, annotations)
	upright := uprighting(visible, inherited.Rotate)
	form.Dict["Matrix"] = types.NewNumberArray(upright[:]...)

	drawing := new(frame.PDFObject)
	if err := r.copyInto(drawing, form, ordinary, 0); err != nil {
		return nil, err
	}
	_, size := upright.bounds(visible).onFrame()
	page := &frame.Frame{Size: size}
	page.Add(frame.PDFPage{Form: drawing})
	links, err := r.links(annotations, visible, upright)
	page.Add(links...)
	return page, err
}

// visibleArea is the part of a page that a viewer shows.
func visibleArea(page *model.InheritedPageAttrs) (rect, error) {
	if page.MediaBox == nil {
		return rect{}, damaged("a page has no size")
	}
	visible := rectOf(page.MediaBox)
	if page.CropBox != nil {
		if cropped := visible.intersect(rectOf(page.CropBox)); !cropped.isEmpty() {
			visible = cropped
		}
	}
	isAllowed := func(side float64) bool { return shortestSide <= side && side <= longestSide }
	if !isAllowed(visible.width()) || !isAllowed(visible.height()) {
		return rect{}, refuse("it has a page of %.0f by %.0f points, and the limits on a side are %d and %d",
			visible.width(), visible.height(), shortestSide, longestSide)
	}
	return visible, nil
}

// content returns a page's drawing, uncompressed. It may be one stream, several, or none.
func (r *reader) content(contents types.Object) ([]byte, error) {
	parts, several := r.value(contents).(types.Array)
	if !several && contents != nil {
		parts = types.Array{contents}
	}
	var content []byte
	for _, part := range parts {
		stream, ok := r.value(part).(types.StreamDict)
		if !ok {
			return nil, damaged("what a page draws is missing")
		}
		if err := stream.DecodeWithLimit(maxContentBytes); err != nil {
			return nil, err
		}
		if err := r.countDrawing(len(stream.Content)); err != nil {
			return nil, err
		}
		content = append(append(content, stream.Content...), '\n')
	}
	return content, nil
}

// newForm returns a drawing as a form, which is PDF's word for one that can be drawn inside another.
func newForm(box rect, resources types.Dict, content []byte) types.StreamDict {
	if resources == nil {
		resources = types.Dict{}
	}
	dict := types.Dict{"Subtype": types.Name("Form"), "BBox": box.array(), "Resources": resources}
	return types.StreamDict{Dict: dict, Raw: content}
}
