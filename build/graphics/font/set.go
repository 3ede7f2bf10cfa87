package font

import (
	"cmp"
	"maps"
	"slices"

	"jikai/build/graphics/frame"
)

// A Set is some families, and the order in which to search them for a rare character.
// It never changes.
type Set struct {
	families map[frame.Family]*family
	fallback []*family
}

// A family is its regular, bold, italic and bold italic fonts, in that order.
type family [4]func() *Font

func (f *family) font(face frame.Face) *Font {
	style := 0
	if face.Bold {
		style |= 1
	}
	if face.Italic {
		style |= 2
	}
	return f[style]()
}

// Styles are the fonts of a family. Only Regular is needed: the nearest style stands in for the others.
type Styles struct{ Regular, Bold, Italic, BoldItalic *Font }

// With returns a set that has one more family, which is also the last to be searched for a rare character.
func (s *Set) With(name frame.Family, styles Styles) *Set {
	// nearest picks the first font that was given, or else the regular one.
	nearest := func(fonts ...*Font) func() *Font {
		f := cmp.Or(cmp.Or(fonts...), styles.Regular)
		return func() *Font { return f }
	}
	added := &family{
		nearest(styles.Regular),
		nearest(styles.Bold),
		nearest(styles.Italic),
		nearest(styles.BoldItalic, styles.Bold, styles.Italic),
	}
	families := maps.Clone(s.families)
	families[name] = added
	return &Set{families: families, fallback: append(slices.Clip(s.fallback), added)}
}

// Has reports whether the set holds a family.
func (s *Set) Has(name frame.Family) bool { return s.families[name] != nil }

// Families lists the set's families by name.
func (s *Set) Families() []frame.Family { return slices.Sorted(maps.Keys(s.families)) }

// font returns the font of a face. A face with no family is Serif.
func (s *Set) font(face frame.Face) *Font {
	return cmp.Or(s.families[face.Family], serif).font(face)
}
