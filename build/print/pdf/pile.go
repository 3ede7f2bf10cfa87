package pdf

// A pile is a list that only grows. Unlike a slice it is never copied as it does, which matters for millions of items.
type pile[T any] struct {
	chunks []*[chunkSize]T
	len    int32
}

const chunkSize = 512

// add returns the index of the new item.
func (p *pile[T]) add(item T) int32 {
	if p.len%chunkSize == 0 {
		p.chunks = append(p.chunks, new([chunkSize]T))
	}
	*p.at(p.len) = item
	p.len++
	return p.len - 1
}

func (p *pile[T]) at(i int32) *T { return &p.chunks[i/chunkSize][i%chunkSize] }
