package generate

import (
	"slices"
	"strings"

	"jikai/build/maps/outline"
	"jikai/engine/base/conf"
	"jikai/engine/base/diag"
)

// Limits on a [map] table, which keep a survey to seconds.
const (
	MaxInsets      = 3
	MaxLenses      = 24   // on a sheet
	MaxPoints      = 5000 // in all its strokes
	MaxBrushPoints = 200  // in those that have a width
	MaxBrushWidth  = 20   // mm
)

// A projection says how a plan's points are measured and flattened.
type projection string

const (
	region projection = "region" // a part of the earth
	world  projection = "world"  // all round it
	page   projection = "page"   // an invented place
)

// A plan is a variant's [map] table, with all that it inherits.
type plan struct {
	at         diag.Place
	main       sheetPlan
	insets     named[sheetPlan]
	land       named[brush]
	water      named[brush]
	impassable named[[]stroke]
	lakes      named[[]stroke]

	// These are named by province.
	seeds  named[[]stroke]
	cities named[stroke]
	claims named[brush]
	canals named[stroke]
}

// A sheetPlan says how to frame the main sheet or an inset.
type sheetPlan struct {
	projection projection
	show       stroke
	margin     bool         // leave room round show
	height     int          // the main sheet's greatest
	box        outline.Rect // an inset's place on the map
	lenses     named[lens]
}

// A lens magnifies what lies within reach of a segment.
type lens struct {
	from, to  vec
	reach, by float64
}

// A brush is a stroke with a width in millimetres.
type brush struct {
	along stroke
	width float64
}

// named is a table in file order. A variant replaces what it inherits by using the same name.
type named[T any] []item[T]

type item[T any] struct {
	name  diag.Text
	value T
}

func (n named[T]) index(name string) int {
	return slices.IndexFunc(n, func(it item[T]) bool { return strings.EqualFold(it.name.Value, name) })
}

func (n named[T]) get(name string) (it item[T], found bool) {
	if i := n.index(name); i >= 0 {
		return n[i], true
	}
	return it, false
}

// merge reads a table into n. An entry that is false drops the inherited one.
func (n *named[T]) merge(table conf.Value, most int, read func(conf.Value) T) {
	for _, e := range table.Table().Entries() {
		i := n.index(e.Key.Value)
		switch drop := e.Kind() == conf.KindBool && !e.Bool(); {
		case drop && i >= 0:
			*n = slices.Delete(*n, i, i+1)
		case drop:
		case i >= 0:
			(*n)[i] = item[T]{e.Key, read(e.Value)}
		case len(*n) == most:
			e.Errorf("this table has over %d entries", most)
			return
		default:
			*n = append(*n, item[T]{e.Key, read(e.Value)})
		}
	}
}

// A planReader adds one [map] table after another to a plan.
type planReader struct {
	plan
	points, brushPoints int
}

func (r *planReader) read(table *conf.Table) {
	r.at = table.At()
	p := conf.OneOf(table.Get("projection"), r.main.projection, region, world, page)
	if (p == page) != (r.main.projection == page) {
		r.plan = plan{at: r.at} // points of the other kind cannot be inherited
	}
	r.main.projection = p
	const most = outline.MaxProvinces
	r.seeds.merge(table.Get("seeds"), most, r.strokes)
	r.cities.merge(table.Get("cities"), most, r.point)
	r.canals.merge(table.Get("canals"), most, r.stroke)
	r.claims.merge(table.Get("claims"), most, r.brush)
	r.impassable.merge(table.Get("impassable"), most, r.strokes)
	r.lakes.merge(table.Get("lakes"), most, r.strokes)
	r.land.merge(table.Get("land"), most, r.brush)
	r.water.merge(table.Get("water"), most, r.brush)
	r.insets.merge(table.Get("insets"), MaxInsets, r.inset)
	r.main.lenses.merge(table.Get("magnify"), MaxLenses, r.lens)
	if show := table.Get("show"); show.Present() {
		r.main.show = r.stroke(show)
	}
	if height := table.Get("height"); height.Present() {
		r.main.height = height.IntIn(shortest/outline.MM, tallest/outline.MM) * outline.MM
	}
	table.Done()
}

func (r *planReader) inset(v conf.Value) sheetPlan {
	t := v.Table()
	s := sheetPlan{projection: region, show: r.stroke(t.Need("show"))}
	if r.main.projection == page {
		s.projection = page
	}
	s.lenses.merge(t.Get("magnify"), MaxLenses, r.lens)
	const least, across, down = 20, outline.Width / outline.MM, tallest / outline.MM
	left, top := t.Need("left").IntIn(0, across-least), t.Need("top").IntIn(0, down-least)
	width, height := t.Need("width").IntIn(least, across-left), t.Need("height").IntIn(least, down-top)
	s.box = outline.Rect{
		Min: outline.Point{X: left * outline.MM, Y: top * outline.MM},
		Max: outline.Point{X: (left + width) * outline.MM, Y: (top + height) * outline.MM},
	}
	return s
}

func (r *planReader) lens(v conf.Value) lens {
	t := v.Table()
	l := lens{reach: measure(t.Need("reach"), 1, 20000), by: measure(t.Need("by"), 0.25, 4)}
	switch along := r.stroke(t.Need("along")); len(along) {
	case 0:
	case 1, 2:
		l.from, l.to = along[0], along[len(along)-1]
	default:
		t.Get("along").Errorf("a lens lies along one or two points, not %d", len(along))
	}
	return l
}

func (r *planReader) brush(v conf.Value) brush {
	t := v.Table()
	b := brush{r.stroke(t.Need("along")), measure(t.Need("width"), 0.5, MaxBrushWidth)}
	if r.brushPoints <= MaxBrushPoints && r.brushPoints+len(b.along) > MaxBrushPoints {
		v.Errorf("the map's land, water and claims have over %d points", MaxBrushPoints)
	}
	r.brushPoints += len(b.along)
	return b
}

func measure(v conf.Value, least, most float64) float64 {
	n := v.Float()
	if v.Present() && !(n >= least && n <= most) {
		v.Errorf("this should be a number from %g to %g", least, most)
	}
	return n
}

func (r *planReader) strokes(v conf.Value) (strokes []stroke) {
	for _, one := range v.List() {
		strokes = append(strokes, r.stroke(one))
	}
	return strokes
}

func (r *planReader) point(v conf.Value) stroke {
	s := r.stroke(v)
	if len(s) > 1 {
		v.Errorf("a city is one point, not %d", len(s))
	}
	return s
}

func (r *planReader) stroke(v conf.Value) stroke {
	if !v.Present() || r.points > MaxPoints {
		return nil
	}
	s, err := parseStroke(v.String(), r.main.projection)
	if err != nil {
		v.Errorf("%v", err)
	}
	if r.points += len(s); r.points > MaxPoints {
		v.Errorf("the map has over %d points", MaxPoints)
	}
	return s
}
