package compose

import (
	"jikai/build/document/ordersheet"
	"jikai/build/maps/draw"
	"jikai/engine/base/words"
	"jikai/engine/diplomacy/board"
)

// An Orderable is the Report of a game whose players can write their letters on the site.
type Orderable interface {
	// OrderSheet is for the deadline that the report announces. It is nil if there is nothing to order.
	OrderSheet(w *words.Book, find FindBoard) *ordersheet.Sheet
}

// A FindBoard gives a variant and its atlas, or nil and nil.
type FindBoard func(id string) (*board.Variant, *draw.Atlas)

// Find is a FindBoard. It leaves a variant's faults to the issues that print it.
func (b *Boards) Find(id string) (*board.Variant, *draw.Atlas) {
	v, err := b.catalog.Variant(id)
	if err != nil {
		return nil, nil
	}
	return v, b.drawn(v).atlas
}
