package pdf

import (
	"bytes"
	"crypto/sha256"
	"encoding/binary"
	"fmt"
	"slices"
	"strconv"
	"strings"
	"sync"

	"github.com/klauspost/compress/zlib"
)

// A place is an entry of the cross-reference stream.
type place struct {
	kind  byte
	where uint32 // an offset in the file, or the number of the pack
	index uint16 // in the pack
}

const (
	inFile = 1
	inPack = 2
)

// bytes writes the file out.
func (f *file) bytes() []byte {
	packs := f.pack()
	places := make([]place, len(f.objects)+1)
	places[0].index = 0xffff
	out := []byte("%PDF-1.7\n%\xe2\xe3\xcf\xd3\n")
	for n := ref(1); int(n) < len(f.objects); n++ {
		if f.objects[n].packed {
			places[n] = packs[n]
			continue
		}
		places[n] = place{kind: inFile, where: uint32(len(out))}
		out = f.objects[n].append(out, n)
	}

	last, start := ref(len(f.objects)), len(out)
	places[last] = place{kind: inFile, where: uint32(start)}
	var table []byte
	for _, p := range places {
		table = binary.BigEndian.AppendUint16(binary.BigEndian.AppendUint32(append(table, p.kind), p.where), p.index)
	}
	id := sha256.Sum256(out)
	dict := fmt.Sprintf("<</Type/XRef/W[1 4 2]/Size %d/Root %s/Info %s/ID[<%x><%[4]x>]>>", len(places), f.catalog, f.info, id[:16])
	out = object{dict: dict, stream: table}.append(out, last)
	return fmt.Appendf(out, "startxref\n%d\n%%%%EOF\n", start)
}

// pack adds object streams that hold the packed objects, and says where each is.
func (f *file) pack() []place {
	const packSize = 500
	var packed []ref
	for n, o := range f.objects {
		if o.packed {
			packed = append(packed, ref(n))
		}
	}
	places := make([]place, len(f.objects))
	for members := range slices.Chunk(packed, packSize) {
		var index, body []byte
		for i, n := range members {
			index = append(strconv.AppendInt(index, int64(n), 10), ' ')
			index = append(strconv.AppendInt(index, int64(len(body)), 10), ' ')
			body = append(append(body, f.objects[n].dict...), '\n')
			places[n] = place{inPack, uint32(len(f.objects)), uint16(i)}
		}
		f.add(object{dict: fmt.Sprintf("<</Type/ObjStm/N %d/First %d>>", len(members), len(index)), stream: append(index, body...)})
	}
	return places
}

func (o object) append(out []byte, n ref) []byte {
	out = append(strconv.AppendInt(out, int64(n), 10), " 0 obj\n"...)
	if o.stream == nil {
		return append(append(out, o.dict...), "\nendobj\n"...)
	}
	o = o.deflated()
	out = append(out, extended(o.dict, "/Length "+strconv.Itoa(len(o.stream)))...)
	return append(append(append(out, "\nstream\n"...), o.stream...), "\nendstream\nendobj\n"...)
}

// deflated returns a stream compressed, unless it is so already, is tiny, or must be read as it stands.
func (o object) deflated() object {
	const shortest = 200
	has := func(key string) bool { return strings.Contains(o.dict, key) }
	if has("/Filter") || has("/Metadata") || len(o.stream) < shortest && !has("/DecodeParms") {
		return o
	}
	return object{dict: extended(o.dict, "/Filter/FlateDecode"), stream: deflate(o.stream)}
}

var deflaters = sync.Pool{New: func() any { return zlib.NewWriter(nil) }}

// deflate compresses with a pinned library, since Go's own changes between releases.
func deflate(data []byte) []byte {
	w := deflaters.Get().(*zlib.Writer)
	defer deflaters.Put(w)
	out := bytes.NewBuffer(make([]byte, 0, len(data)/3))
	w.Reset(out)
	w.Write(data) // a Buffer takes every write
	w.Close()
	return out.Bytes()
}
