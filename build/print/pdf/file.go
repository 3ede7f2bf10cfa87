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

// add appends an object.
func (f *file) add(o object) ref {
	f.objects = append(f.objects, o)
	return ref(len(f.objects) - 1)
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
