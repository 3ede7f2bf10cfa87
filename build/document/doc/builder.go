package doc

// A Builder makes blocks with nested lists from a flat run of paragraphs and items, which is how
// a word processor or a typist has them.
type Builder struct {
	blocks []Block
	open   []openList // the outermost first
}

type openList struct {
	List
	level int
}

// Add appends blocks after any open lists.
func (b *Builder) Add(blocks ...Block) { b.AddUnder(0, blocks...) }

// AddUnder appends blocks to the last item that is at less than a level, or after the lists if there is none.
func (b *Builder) AddUnder(level int, blocks ...Block) {
	b.closeFrom(level)
	b.extend(blocks...)
}

// Bullet appends an item of a bulleted list. The greater its level, the deeper it lies.
func (b *Builder) Bullet(level int, blocks ...Block) { b.item(level, List{}, blocks) }

// Numbered appends an item with a number. If that does not follow from the one before, it starts another list.
func (b *Builder) Numbered(level, number int, blocks ...Block) {
	b.item(level, List{Numbered: true, Start: number}, blocks)
}

// Blocks ends the open lists, and returns all that has been added.
func (b *Builder) Blocks() []Block {
	b.closeFrom(0)
	return b.blocks
}

func (b *Builder) item(level int, fresh List, blocks []Block) {
	b.closeFrom(level + 1)
	if !b.continues(level, fresh) {
		b.closeFrom(level)
		b.open = append(b.open, openList{List: fresh, level: level})
	}
	list := &b.open[len(b.open)-1]
	list.Items = append(list.Items, blocks)
}

// continues reports whether an item that would start a fresh list belongs in the innermost one instead.
func (b *Builder) continues(level int, fresh List) bool {
	if len(b.open) == 0 {
		return false
	}
	list := b.open[len(b.open)-1]
	inSequence := !list.Numbered || fresh.Start == list.Start+len(list.Items)
	return list.level == level && list.Numbered == fresh.Numbered && inSequence
}

// extend appends blocks to the innermost open item, if there is one.
func (b *Builder) extend(blocks ...Block) {
	if len(b.open) == 0 {
		b.blocks = append(b.blocks, blocks...)
		return
	}
	items := b.open[len(b.open)-1].Items
	items[len(items)-1] = append(items[len(items)-1], blocks...)
}

// closeFrom ends the lists at a level and deeper.
func (b *Builder) closeFrom(level int) {
	for len(b.open) > 0 && b.open[len(b.open)-1].level >= level {
		list := b.open[len(b.open)-1].List
		b.open = b.open[:len(b.open)-1]
		list.Tight = isTight(list)
		b.extend(list)
	}
}

// isTight reports whether no item has more than one block, apart from lists.
func isTight(list List) bool {
	for _, item := range list.Items {
		for i, block := range item {
			if _, isList := block.(List); i > 0 && !isList {
				return false
			}
		}
	}
	return true
}
