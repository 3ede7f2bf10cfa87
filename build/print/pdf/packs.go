package pdf

import (
	"bytes"
	"fmt"
	"strconv"
)

// packSize is how many objects go in a pack.
const packSize = 500

// A packer puts small objects in packs, which PDF calls object streams, and compresses each as it fills.
type packer struct {
	first ref // the number that the first pack will have
	full  []object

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
	p.index = append(p.index, p.body...)
	pack := object{dict: dict, stream: p.index}.deflated()
	pack.stream = bytes.Clone(pack.stream) // a tiny one is still our own buffer
	p.full = append(p.full, pack)
	p.count, p.index, p.body = 0, p.index[:0], p.body[:0]
}

// finish returns all the packs.
func (p *packer) finish() []object {
	if p.count > 0 {
		p.close()
	}
	return p.full
}
