package pdf

import (
	"bytes"
	"errors"
	"io"
	"slices"
	"strconv"
	"strings"

	"github.com/klauspost/compress/zlib"
)

// gofpdf numbers its objects in a fixed way: the tree of pages, the resources, and then each page and its content.
const resourcesRef ref = 2

func pageRef(page int) ref { return ref(3 + 2*page) }

func contentRef(page int) ref { return pageRef(page) + 1 }

var errDraft = errors.New("gofpdf's output is not as expected")

// readDraft splits gofpdf's output into its objects. It reads no other PDF.
func readDraft(data []byte) (*file, error) {
	table := bytes.LastIndex(data, []byte("\nxref\n")) + 1
	starts, err := readOffsets(data[table:])
	if table == 0 || err != nil {
		return nil, errDraft
	}
	f := &file{
		objects: make([]object, len(starts)+1),
		catalog: ref(len(starts)),
		info:    ref(len(starts) - 1),
	}
	// An object ends where the next in the file starts, and that need not be the next by number.
	bounds := append(slices.Sorted(slices.Values(starts)), table)
	for i, start := range starts {
		at, _ := slices.BinarySearch(bounds, start)
		f.objects[i+1] = readObject(data[start:bounds[at+1]])
	}
	return f, nil
}

// readOffsets reads the table at the end of a PDF, which says where each object starts, from object 1 on.
func readOffsets(table []byte) (starts []int, err error) {
	const (
		entryZero = "0000000000 65535 f \n"
		digits    = 10
	)
	_, entries, found := bytes.Cut(table, []byte(entryZero))
	if !found {
		return nil, errDraft
	}
	entries, _, _ = bytes.Cut(entries, []byte("trailer"))
	for entry := range slices.Chunk(entries, len(entryZero)) {
		start, err := strconv.Atoi(string(entry[:digits]))
		if err != nil {
			return nil, err
		}
		starts = append(starts, start)
	}
	return starts, nil
}

func readObject(data []byte) object {
	_, data, _ = bytes.Cut(data, []byte("\n"))
	data = bytes.TrimSuffix(data, []byte("\nendobj\n"))
	data, isStream := bytes.CutSuffix(data, []byte("\nendstream"))
	if !isStream {
		return object{dict: string(data)}
	}
	dict, stream, _ := bytes.Cut(data, []byte("\nstream\n"))
	length := "/Length " + strconv.Itoa(len(stream))
	return object{dict: strings.Replace(string(dict), length, "", 1), stream: stream}
}

// inflate undoes gofpdf's compression of a stream, whose bytes depend on the release of Go.
func (f *file) inflate(at ref) {
	o := &f.objects[at]
	r, err := zlib.NewReader(bytes.NewReader(o.stream))
	if err != nil {
		return
	}
	plain, err := io.ReadAll(r)
	if err != nil {
		return
	}
	o.dict = strings.Replace(o.dict, "/Filter /FlateDecode", "", 1)
	o.stream = plain
}
