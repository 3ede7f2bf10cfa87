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

// bytes writes the file out.
func (f *file) bytes() []byte {
	packed := f.pack()
	locations := make([]location, len(f.objects), len(f.objects)+1)
	locations[0] = location{kind: unused, index: 0xffff}
	out := append(make([]byte, 0, f.roughSize()), header...)
	for n := ref(1); int(n) < len(f.objects); n++ {
		if f.objects[n].packed {
			locations[n] = packed[n]
			continue
		}
		locations[n] = location{kind: inFile, where: uint32(len(out))}
		out = f.objects[n].appendTo(out, n)
	}
	return f.appendTable(out, locations)
}

// roughSize is a little more than the file will take, so that it need not be copied as it grows.
func (f *file) roughSize() (size int) {
	const overhead = 64 // for an object's number, length and keywords
	for _, o := range f.objects {
		if !o.packed {
			size += len(o.dict) + len(o.stream) + overhead
		}
	}
	return size
}

// appendTable ends the file with the table of locations, which is an object and lists itself.
func (f *file) appendTable(out []byte, locations []location) []byte {
	own := ref(len(locations))
	start := len(out)
	locations = append(locations, location{kind: inFile, where: uint32(start)})
	var table []byte
	for _, l := range locations {
		table = append(table, byte(l.kind))
		table = binary.BigEndian.AppendUint32(table, l.where)
		table = binary.BigEndian.AppendUint16(table, l.index)
	}
	id := sha256.Sum256(out) // other programs use the clock, but ours must be the same every time
	dict := fmt.Sprintf("<</Type/XRef/W[1 4 2]/Size %d/Root %s/Info %s/ID[<%x><%[4]x>]>>", len(locations), f.catalog, f.info, id[:16])
	out = object{dict: dict, stream: table}.appendTo(out, own)
	return fmt.Appendf(out, "startxref\n%d\n%%%%EOF\n", start)
}

// pack adds packs, which PDF calls object streams, to hold the packed objects. It says where each of those is.
func (f *file) pack() []location {
	const packSize = 500
	var packed []ref
	for n, o := range f.objects {
		if o.packed {
			packed = append(packed, ref(n))
		}
	}
	locations := make([]location, len(f.objects))
	for members := range slices.Chunk(packed, packSize) {
		var index, body []byte
		for i, n := range members {
			index = append(strconv.AppendInt(index, int64(n), 10), ' ')
			index = append(strconv.AppendInt(index, int64(len(body)), 10), ' ')
			body = append(append(body, f.objects[n].dict...), '\n')
			locations[n] = location{kind: inPack, where: uint32(len(f.objects)), index: uint16(i)}
		}
		dict := fmt.Sprintf("<</Type/ObjStm/N %d/First %d>>", len(members), len(index))
		f.add(object{dict: dict, stream: append(index, body...)})
	}
	return locations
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
