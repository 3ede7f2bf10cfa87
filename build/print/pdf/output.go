package pdf

import (
	"bytes"
	"crypto/sha256"
	"encoding/binary"
	"fmt"
	"strconv"
	"strings"
	"sync"

	"github.com/klauspost/compress/zlib"
)

// A location says where an object is. A PDF ends with a table of them, the cross-reference stream.
type location struct {
	kind  locationKind
	where uint32 // an offset in the file, or the number of the pack
	index uint16 // in the pack
}

type locationKind byte

const (
	unused locationKind = iota
	inFile
	inPack
)

// header gives the version, and then four high bytes, which tell other programs that the file is not text.
const header = "%PDF-1.7\n%\xe2\xe3\xcf\xd3\n"

// appendTo writes the location's row of the table.
func (l location) appendTo(table []byte) []byte {
	table = append(table, byte(l.kind))
	table = binary.BigEndian.AppendUint32(table, l.where)
	return binary.BigEndian.AppendUint16(table, l.index)
}

// An output is a file that is being written, one object after another.
type output struct {
	data  []byte
	table []byte // the location of each object so far
	next  ref
	packs packer
}

// bytes writes the file out.
func (f *file) bytes() []byte {
	out := output{
		data:  append(make([]byte, 0, f.roughSize()), header...),
		table: location{kind: unused, index: 0xffff}.appendTo(nil),
		next:  1,
		packs: packer{first: f.next()},
	}
	var dict []byte
	for _, o := range f.objects[1:] {
		out.add(o)
		if out.next != f.series.first {
			continue
		}
		for i := range f.series.count {
			dict = f.series.appendDict(dict[:0], i)
			out.pack(dict)
		}
	}
	for _, pack := range out.packs.finish() {
		out.add(pack)
	}
	return out.finish(f.catalog, f.info)
}

func (out *output) add(o object) {
	if o.packed {
		out.pack([]byte(o.dict))
		return
	}
	out.table = location{kind: inFile, where: uint32(len(out.data))}.appendTo(out.table)
	out.data = o.appendTo(out.data, out.next)
	out.next++
}

func (out *output) pack(dict []byte) {
	out.table = out.packs.add(out.next, dict).appendTo(out.table)
	out.next++
}

// finish ends the file with the table of locations, which is an object and lists itself.
func (out *output) finish(catalog, info ref) []byte {
	start := len(out.data)
	table := location{kind: inFile, where: uint32(start)}.appendTo(out.table)
	id := sha256.Sum256(out.data) // other programs use the clock, but ours must be the same every time
	dict := fmt.Sprintf("<</Type/XRef/W[1 4 2]/Size %d/Root %s/Info %s/ID[<%x><%[4]x>]>>", int(out.next)+1, catalog, info, id[:16])
	data := object{dict: dict, stream: table}.appendTo(out.data, out.next)
	return fmt.Appendf(data, "startxref\n%d\n%%%%EOF\n", start)
}

// roughSize is a little more than the file will take, so that it need not be copied as it grows.
func (f *file) roughSize() int {
	const (
		overhead = 64 // for an object's number, length and keywords
		inSeries = 16 // for one of those, once it is compressed
	)
	size := inSeries * f.series.count
	for _, o := range f.objects {
		if !o.packed {
			size += len(o.dict) + len(o.stream) + overhead
		}
	}
	return size
}

// appendTo writes the object under the number n.
func (o object) appendTo(out []byte, n ref) []byte {
	out = append(strconv.AppendInt(out, int64(n), 10), " 0 obj\n"...)
	if o.stream == nil {
		return append(append(out, o.dict...), "\nendobj\n"...)
	}
	o = o.deflated()
	out = append(out, extended(o.dict, "/Length "+strconv.Itoa(len(o.stream)))...)
	out = append(out, "\nstream\n"...)
	out = append(out, o.stream...)
	return append(out, "\nendstream\nendobj\n"...)
}

// deflated returns a stream compressed, unless it is so already, is tiny, or must be read as it stands.
func (o object) deflated() object {
	const shortest = 100
	has := func(key string) bool { return strings.Contains(o.dict, key) }
	tiny := len(o.stream) < shortest && !has("/DecodeParms") // those parameters promise compression
	if has("/Filter") || has("/Metadata") || tiny {
		return o
	}
	return object{dict: extended(o.dict, "/Filter/FlateDecode"), stream: deflate(o.stream)}
}

var deflaters = sync.Pool{New: func() any {
	const level = 6                         // the best of the library's quick levels
	w, _ := zlib.NewWriterLevel(nil, level) // fails only for a level that there is not
	return w
}}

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
