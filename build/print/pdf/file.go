package pdf

import (
	"fmt"
	"slices"
	"strconv"
	"strings"
)

// A file is a PDF as a list of objects, by number. Object 0 is never used.
type file struct {
	objects []object
	catalog ref // the object from which all the document's others are reached
	info    ref // the title, author and dates
	series  series
}

// A series is a row of packed objects that are too many to keep, and are made only as the file is written.
// They have numbers but are not in the file's list, so an object that is added after them cannot be looked up there.
type series struct {
	first      ref
	count      int
	appendDict func(out []byte, i int) []byte
}

// An object is a value in PDF's syntax, nearly always a dictionary, and perhaps a stream of data that it describes.
type object struct {
	dict   string // a stream's has no length, which is added on writing
	stream []byte
	packed bool // small and numerous, so stored with its like in a compressed stream
}

// A ref is an object's number.
type ref int

// String returns the ref as one object uses it to point to another.
func (r ref) String() string { return strconv.Itoa(int(r)) + " 0 R" }

// appendTo appends what String returns.
func (r ref) appendTo(out []byte) []byte {
	return append(strconv.AppendInt(out, int64(r), 10), " 0 R"...)
}

// next is the number that the next object will have.
func (f *file) next() ref { return ref(len(f.objects) + f.series.count) }

// add appends an object.
func (f *file) add(o object) ref {
	f.objects = append(f.objects, o)
	return f.next() - 1
}

// addSeries appends the file's one series.
func (f *file) addSeries(count int, appendDict func(out []byte, i int) []byte) {
	f.series = series{first: f.next(), count: count, appendDict: appendDict}
}

// addDict appends a dictionary, given its entries as for fmt.Sprintf.
func (f *file) addDict(format string, args ...any) ref {
	return f.add(object{dict: "<<" + fmt.Sprintf(format, args...) + ">>"})
}

// addStream appends data that needs no description.
func (f *file) addStream(data []byte) ref { return f.add(object{dict: "<<>>", stream: data}) }

// extend adds entries to a dictionary.
func (f *file) extend(at ref, entries string) {
	f.objects[at].dict = extended(f.objects[at].dict, entries)
}

func extended(dict, entries string) string { return strings.TrimSuffix(dict, ">>") + entries + ">>" }

// find returns the first object that starts in a given way, or -1.
func (f *file) find(start string) ref {
	return ref(slices.IndexFunc(f.objects, func(o object) bool { return strings.HasPrefix(o.dict, start) }))
}
