package pdf

import (
	"fmt"
	"slices"
	"strconv"

	"jikai/build/parallel"
)

// packSize is how many objects go in a pack.
const packSize = 500

// packsAtOnce is how many are compressed together: enough for every core, and yet little memory.
const packsAtOnce = 64

// A packer puts small objects in packs, which PDF calls object streams, and compresses them as it goes.
type packer struct {
	first      ref // the number that the first pack will have
	full       []object
	compressed int // how many of those are

	// The pack that is being filled.
	count       int
	index, body []byte
}

// add packs the object of a number, and says where it is.
func (p *packer) add(n ref, dict []byte) location {
	at := location{kind: inPack, where: uint32(int(p.first) + len(p.full)), index: uint16(p.count)}
	p.index = append(strconv.AppendInt(p.index, int64(n), 10), ' ')
	p.index = append(strconv.AppendInt(p.index, int64(len(p.body)), 10), ' ')
	p.body = append(append(p.body, dict...), '\n')
	p.count++
	if p.count == packSize {
		p.close()
	}
	return at
}

func (p *packer) close() {
	dict := fmt.Sprintf("<</Type/ObjStm/N %d/First %d>>", p.count, len(p.index))
	p.full = append(p.full, object{dict: dict, stream: slices.Concat(p.index, p.body)})
	p.count, p.index, p.body = 0, p.index[:0], p.body[:0]
	if len(p.full)%packsAtOnce == 0 {
		p.compress()
	}
}

func (p *packer) compress() {
	waiting := p.full[p.compressed:]
	parallel.Each(len(waiting), func(i int) {
		waiting[i] = waiting[i].deflated()
		waiting[i].stream = slices.Clone(waiting[i].stream) // which lets go of the larger buffer that it lies in
	})
	p.compressed = len(p.full)
}

// finish returns all the packs.
func (p *packer) finish() []object {
	if p.count > 0 {
		p.close()
	}
	p.compress()
	return p.full
}
