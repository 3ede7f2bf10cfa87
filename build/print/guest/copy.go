package guest

// A page's drawing names its fonts and pictures, and those point on to other objects. All that can
// be reached that way is copied, but for the keys and kinds of object that are listed here. They
// draw nothing, and they are how metadata, a script or another file can hang from a font or picture.

import (
	"cmp"
	"errors"
	"fmt"
	"maps"
	"slices"
	"strconv"
	"strings"

	"github.com/pdfcpu/pdfcpu/pkg/pdfcpu/types"

	"jikai/build/graphics/frame"
)

var (
	keysLeftOut = []string{
		"Metadata", "PieceInfo", "LastModified", "Measure", "PtData", // about the work, or where it was done
		"AA", "A", "JS", "OpenAction", "PS", // actions and scripts
		"AF", "EF", "Ref", "OPI", "Alternates", // other files and pictures
		"StructParent", "StructParents", "OC", // parts of the file's tags and layers, which are not copied
	}
	streamKeysLeftOut = []string{"Length", "DL", "F", "FFilter", "FDecodeParms"} // the last three fetch the data from a file
	typesLeftOut      = []string{"Catalog", "Pages", "Page", "Annot", "Action", "Filespec", "EmbeddedFile", "Metadata", "PS"}

	// nameTables are the keys of dictionaries whose own keys are names that the file has made up.
	// A font may well be called "A".
	nameTables = []string{"Font", "XObject", "ExtGState", "ColorSpace", "Pattern", "Shading", "Properties", "CharProcs", "Colorants"}
)

// A role says how to read a dictionary's keys.
type role int

const (
	ordinary role = iota
	nameTable
)

// An objectWriter writes one object's copy.
type objectWriter struct {
	*reader
	copy *frame.PDFObject
	text strings.Builder // since the last reference
}

// copyInto fills in the copy of an object, which is so many objects deep.
func (r *reader) copyInto(copy *frame.PDFObject, o types.Object, role role, depth int) error {
	w := &objectWriter{reader: r, copy: copy}
	if stream, ok := o.(types.StreamDict); ok {
		dict, data, err := r.cleanStream(stream)
		if err != nil {
			return err
		}
		o, role = dict, ordinary
		copy.Stream = data
	}
	err := w.write(o, role, depth)
	copy.Text = append(copy.Text, w.text.String())
	for _, text := range copy.Text {
		err = cmp.Or(err, r.countText(len(text)))
	}
	return err
}

func (w *objectWriter) write(o types.Object, role role, depth int) error {
	if depth > maxDepth {
		return refuse("its objects lead one to another more than the limit of %d deep", maxDepth)
	}
	w.values++
	if w.values > w.limits.values {
		return refuse("its pages' objects hold more than the limit of %d values", maxValues)
	}
	if w.isLeftOut(o) {
		o = nil
	}
	switch o := o.(type) {
	case nil:
		w.text.WriteString("null")
	case types.Boolean, types.Integer, types.Name:
		w.text.WriteString(o.PDFString())
	case types.Float:
		w.text.WriteString(strconv.FormatFloat(float64(o), 'f', -1, 64))
	case types.StringLiteral, types.HexLiteral:
		data, err := stringBytes(o)
		fmt.Fprintf(&w.text, "<%x>", data)
		return err
	case types.Array:
		return w.writeArray(o, depth)
	case types.Dict:
		return w.writeDict(o, role, depth)
	case types.IndirectRef:
		return w.writeReference(o, role, depth)
	case types.StreamDict: // one that we have made, and that has no number
		return w.copyInto(w.pointTo(new(frame.PDFObject)), o, ordinary, depth+1)
	default:
		return errors.New("a page uses part of the file's index")
	}
	return nil
}

func (r *reader) isLeftOut(o types.Object) bool {
	var dict types.Dict
	switch o := r.value(o).(type) {
	case types.Dict:
		dict = o
	case types.StreamDict:
		dict = o.Dict
	}
	return slices.Contains(typesLeftOut, r.name(dict["Type"])) || slices.Contains(typesLeftOut, r.name(dict["Subtype"]))
}

func (w *objectWriter) writeArray(array types.Array, depth int) error {
	w.text.WriteByte('[')
	for i, element := range array {
		if i > 0 {
			w.text.WriteByte(' ')
		}
		if err := w.write(element, ordinary, depth+1); err != nil {
			return err
		}
	}
	w.text.WriteByte(']')
	return nil
}

func (w *objectWriter) writeDict(dict types.Dict, own role, depth int) error {
	w.text.WriteString("<<")
	for _, key := range slices.Sorted(maps.Keys(dict)) {
		isPrivate := strings.ContainsAny(key, ".:") // as programs mark their own keys, such as PTEX.FileName
		if own == ordinary && (isPrivate || slices.Contains(keysLeftOut, key)) {
			continue
		}
		if _, isReference := dict[key].(types.IndirectRef); own == nameTable && isReference && w.value(dict[key]) == nil {
			return damaged("a font or picture is missing")
		}
		inner := ordinary
		if own == ordinary && slices.Contains(nameTables, key) {
			inner = nameTable
		}
		w.text.WriteString(types.Name(key).PDFString() + " ")
		if err := w.write(dict[key], inner, depth+1); err != nil {
			return err
		}
	}
	w.text.WriteString(">>")
	return nil
}

// writeReference points to an object's copy, which it makes the first time.
func (w *objectWriter) writeReference(reference types.IndirectRef, role role, depth int) error {
	number := reference.ObjectNumber.Value()
	if known := w.copies[number]; known != nil {
		w.pointTo(known)
		return nil
	}
	if len(w.copies) >= maxObjects {
		return refuse("its pages use more than the limit of %d objects", maxObjects)
	}
	o, err := w.file.Dereference(reference)
	if err != nil {
		return err
	}
	w.copies[number] = w.pointTo(new(frame.PDFObject))
	return w.copyInto(w.copies[number], o, role, depth+1)
}

// pointTo writes a reference, and returns its target.
func (w *objectWriter) pointTo(target *frame.PDFObject) *frame.PDFObject {
	w.copy.Text = append(w.copy.Text, w.text.String())
	w.copy.Refs = append(w.copy.Refs, target)
	w.text.Reset()
	return target
}

// stringBytes returns the bytes of a string, in whichever of its two forms it was written.
func stringBytes(o types.Object) ([]byte, error) {
	switch o := o.(type) {
	case types.StringLiteral:
		return types.Unescape(o.Value())
	case types.HexLiteral:
		return o.Bytes()
	}
	return nil, errors.New("not a string")
}
