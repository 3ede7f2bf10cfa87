package generate

import (
	"slices"
	"strings"

	"jikai/build/maps/outline"
	"jikai/engine/base/conf"
	"jikai/engine/base/diag"
)

// Limits on a [map] table, which keep drawing a map to seconds.
const (
	MaxInsets      = 3
	MaxLenses      = 24   // on a sheet
	MaxPoints      = 5000 // in all its strokes
	MaxBrushPoints = 200  // in those that have a width
	MaxBrushWidth  = 20   // mm
)

// A projection says how a [map] table's points are measured and flattened.
type projection string

const (
	region projection = "region" // a part of the earth
	world  projection = "world"  // all round it
	page   projection = "page"   // an invented place
)

// A config is a variant's [map] table, with all that it inherits.
type config struct {
	at         diag.Place
	main       sheetConfig
	insets     namedList[sheetConfig]
	land       namedList[brush]    // added to the real land
	water      namedList[brush]    // added to the real water
	impassable namedList[[]stroke] // seeds of land that is no province
	lakes      namedList[[]stroke] // seeds of water that is no province

	// These are named by province.
	seeds  namedList[[]stroke]
	cities namedList[stroke]
	claims namedList[brush] // water that a province owns just as drawn
	canals namedList[stroke]
}

// A sheetConfig says how to frame the main sheet or an inset.
type sheetConfig struct {
	projection projection
	show       stroke       // the points that the frame must hold
	margin     bool         // leave room round show
	height     int          // the main sheet's greatest
	box        outline.Rect // an inset's place on the map
	lenses     namedList[lens]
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

// namedList is a table in file order. A variant replaces what it inherits by using the same name.
type namedList[T any] []entry[T]

type entry[T any] struct {
	name  diag.Text
	value T
}

func (n namedList[T]) index(name string) int {
	return slices.IndexFunc(n, func(it entry[T]) bool { return strings.EqualFold(it.name.Value, name) })
}

func (n namedList[T]) get(name string) (it entry[T], found bool) {
	if i := n.index(name); i >= 0 {
		return n[i], true
	}
	return it, false
}

// merge reads a table into n. An entry that is false drops the inherited one.
func (n *namedList[T]) merge(table conf.Value, most int, read func(conf.Value) T) {
	for _, e := range table.Table().Entries() {
		i := n.index(e.Key.Value)
		drop := e.Kind() == conf.KindBool && !e.Bool()
		switch {
		case drop && i >= 0:
			*n = slices.Delete(*n, i, i+1)
		case drop:
		case i >= 0:
			(*n)[i] = entry[T]{e.Key, read(e.Value)}
		case len(*n) == most:
			e.Errorf("this table has over %d entries", most)
			return
		default:
			*n = append(*n, entry[T]{e.Key, read(e.Value)})
		}
	}
}

// A configReader adds one [map] table after another to a config.
type configReader struct {
	config
	points, brushPoints int // how many have been read, to keep within the limits
}

func (r *configReader) read(table *conf.Table) {
	r.at = table.At()
	p := conf.OneOf(table.Get("projection"), r.main.projection, region, world, page)
	if (p == page) != (r.main.projection == page) {
		r.config = config{at: r.at} // points of the other kind cannot be inherited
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
		r.main.height = height.IntIn(minHeight/outline.MM, maxHeight/outline.MM) * outline.MM
	}
	table.Done()
}

func (r *configReader) inset(v conf.Value) sheetConfig {
	t := v.Table()
	s := sheetConfig{projection: region, show: r.stroke(t.Need("show"))}
	if r.main.projection == page {
		s.projection = page
	}
	s.lenses.merge(t.Get("magnify"), MaxLenses, r.lens)
	const least, across, down = 20, outline.Width / outline.MM, maxHeight / outline.MM
	left := t.Need("left").IntIn(0, across-least)
	top := t.Need("top").IntIn(0, down-least)
	width := t.Need("width").IntIn(least, across-left)
	height := t.Need("height").IntIn(least, down-top)
	s.box = outline.Rect{
		Min: outline.Point{X: left * outline.MM, Y: top * outline.MM},
		Max: outline.Point{X: (left + width) * outline.MM, Y: (top + height) * outline.MM},
	}
	return s
}

func (r *configReader) lens(v conf.Value) lens {
	t := v.Table()
	l := lens{reach: numberIn(t.Need("reach"), 1, 20000), by: numberIn(t.Need("by"), 0.25, 4)}
	switch along := r.stroke(t.Need("along")); len(along) {
	case 0:
	case 1, 2:
		l.from, l.to = along[0], along[len(along)-1]
	default:
		t.Get("along").Errorf("a lens lies along one or two points, not %d", len(along))
	}
	return l
}

func (r *configReader) brush(v conf.Value) brush {
	t := v.Table()
	b := brush{r.stroke(t.Need("along")), numberIn(t.Need("width"), 0.5, MaxBrushWidth)}
	if r.brushPoints <= MaxBrushPoints && r.brushPoints+len(b.along) > MaxBrushPoints {
		v.Errorf("the map's land, water and claims have over %d points", MaxBrushPoints)
	}
	r.brushPoints += len(b.along)
	return b
}

func numberIn(v conf.Value, least, most float64) float64 {
	n := v.Float()
	if v.Present() && !(n >= least && n <= most) {
		v.Errorf("this should be a number from %g to %g", least, most)
	}
	return n
}

func (r *configReader) strokes(v conf.Value) (strokes []stroke) {
	for _, one := range v.List() {
		strokes = append(strokes, r.stroke(one))
	}
	return strokes
}

func (r *configReader) point(v conf.Value) stroke {
	s := r.stroke(v)
	if len(s) > 1 {
		v.Errorf("a city is one point, not %d", len(s))
	}
	return s
}

func (r *configReader) stroke(v conf.Value) stroke {
	if !v.Present() || r.points > MaxPoints {
		return nil
	}
	s, err := parseStroke(v.String(), r.main.projection)
	if err != nil {
		v.Errorf("%v", err)
	}
	r.points += len(s)
	if r.points > MaxPoints {
		v.Errorf("the map has over %d points", MaxPoints)
	}
	return s
}
