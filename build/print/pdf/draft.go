package pdf

import (
	"bytes"
	"errors"
	"io"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"github.com/klauspost/compress/zlib"
)

// A file is a PDF as a list of objects, by number.
type file struct {
	objects       []object
	catalog, info ref
}

// An object is a dictionary, or another value. A stream's lacks its length, which is added on writing.
type object struct {
	dict   string
	stream []byte
	packed bool // small and numerous, so stored with its like in a compressed stream
}

// gofpdf numbers its objects in a fixed way.
const resourcesRef ref = 2

func pageRef(page int) ref { return ref(3 + 2*page) }

var errDraft = errors.New("gofpdf's output is not as expected")

// readDraft splits gofpdf's output into its objects. It reads no other PDF.
func readDraft(data []byte) (*file, error) {
	const header, entrySize = "0000000000 65535 f \n", 20
	table := bytes.LastIndex(data, []byte("\nxref\n"))
	_, entries, found := bytes.Cut(data[table+1:], []byte(header))
	entries, _, _ = bytes.Cut(entries, []byte("trailer"))
	if table < 0 || !found {
		return nil, errDraft
	}
	var starts []int
	for entry := range slices.Chunk(entries, entrySize) {
		start, err := strconv.Atoi(string(entry[:10]))
		if err != nil {
			return nil, errDraft
		}
		starts = append(starts, start)
	}
	bounds := append(slices.Sorted(slices.Values(starts)), table+1)
	f := &file{objects: make([]object, len(starts)+1), catalog: ref(len(starts)), info: ref(len(starts) - 1)}
	for i, start := range starts {
		at, _ := slices.BinarySearch(bounds, start)
		f.objects[i+1] = readObject(data[start:bounds[at+1]])
	}
	return f, nil
}

func readObject(data []byte) object {
	_, data, _ = bytes.Cut(data, []byte("\n"))
	data = bytes.TrimSuffix(data, []byte("\nendobj\n"))
	data, isStream := bytes.CutSuffix(data, []byte("\nendstream"))
	if !isStream {
		return object{dict: string(data)}
	}
	dict, stream, _ := bytes.Cut(data, []byte("\nstream\n"))
	return object{dict: strings.Replace(string(dict), "/Length "+strconv.Itoa(len(stream)), "", 1), stream: stream}
}

// add appends an object.
func (f *file) add(o object) ref {
	f.objects = append(f.objects, o)
	return ref(len(f.objects) - 1)
}

// extend adds entries to a dictionary.
func (f *file) extend(at ref, entries string) {
	f.objects[at].dict = extended(f.objects[at].dict, entries)
}

func extended(dict, entries string) string { return strings.TrimSuffix(dict, ">>") + entries + ">>" }

// find returns the first object that starts in a given way.
func (f *file) find(start string) ref {
	return ref(slices.IndexFunc(f.objects, func(o object) bool { return strings.HasPrefix(o.dict, start) }))
}

var namedObject = regexp.MustCompile(`(/\w+) (\d+) 0 R`)

// resourceNames gives the object for each of gofpdf's names.
func (f *file) resourceNames() map[string]ref {
	names := map[string]ref{}
	for _, match := range namedObject.FindAllStringSubmatch(f.objects[resourcesRef].dict, -1) {
		n, _ := strconv.Atoi(match[2])
		names[match[1]] = ref(n)
	}
	return names
}

// inflate undoes gofpdf's compression of a stream, whose bytes depend on the release of Go.
func (f *file) inflate(at ref) {
	o := &f.objects[at]
	r, err := zlib.NewReader(bytes.NewReader(o.stream))
	if err != nil {
		return
	}
	var plain bytes.Buffer
	if _, err := io.Copy(&plain, r); err == nil {
		o.dict, o.stream = strings.Replace(o.dict, "/Filter /FlateDecode", "", 1), plain.Bytes()
	}
}
