// Package office opens the container that Word and Excel files share: a zip archive of XML parts,
// each of which may have a list of links to others.
//
// A small archive can unpack to any size, so all that is read from one counts against its Limits.
package office

import (
	"archive/zip"
	"bytes"
	"encoding/xml"
	"errors"
	"fmt"
	"io"
	"iter"
	"net/url"
	"path"
	"strings"
)

// ErrDamaged is the error for an archive or a part that cannot be read.
var ErrDamaged = errors.New("the file is damaged or cut short; ask for it again")

// IsOldOrLocked reports whether a file is in the container of .doc and .xls, which also holds
// any newer file that has a password.
func IsOldOrLocked(data []byte) bool { return bytes.HasPrefix(data, []byte("\xd0\xcf\x11\xe0")) }

// Limits bound the work of reading one archive.
type Limits struct {
	PartBytes, UnpackedBytes int // in one part, and in all that are read
	Elements, Depth          int // of XML in all, and inside one another
}

// An Archive is a file's parts. It keeps the first error in reading them, and gives empty parts after that.
type Archive struct {
	files  map[string]*zip.File // by name, in small letters
	limits Limits
	err    error

	unpackedBytes, elements, attributes int
}

// Open reads an archive's list of parts.
func Open(data []byte, limits Limits) (*Archive, error) {
	z, err := zip.NewReader(bytes.NewReader(data), int64(len(data)))
	if err != nil {
		return nil, ErrDamaged
	}
	a := &Archive{files: map[string]*zip.File{}, limits: limits}
	for _, f := range z.File {
		a.files[strings.ToLower(strings.ReplaceAll(f.Name, `\`, "/"))] = f
	}
	return a, nil
}

// Err returns the first error.
func (a *Archive) Err() error { return a.err }

// Fail records an error, unless there has been one.
func (a *Archive) Fail(err error) {
	if a.err == nil {
		a.err = err
	}
}

// Has reports whether there is a part with a name.
func (a *Archive) Has(name string) bool { return a.files[strings.ToLower(name)] != nil }

// open returns a part's contents, or nil if there is no such part or it may not be read.
func (a *Archive) open(name string) io.ReadCloser {
	f := a.files[strings.ToLower(name)]
	if f == nil || a.err != nil {
		return nil
	}
	// The zip reader gives no more than the size that the archive states.
	size := int(min(f.UncompressedSize64, uint64(a.limits.PartBytes)+1))
	a.unpackedBytes += size
	if size > a.limits.PartBytes || a.unpackedBytes > a.limits.UnpackedBytes {
		a.Fail(fmt.Errorf("it unpacks to more than the limit of %d MB in one part, or %d MB in all",
			a.limits.PartBytes>>20, a.limits.UnpackedBytes>>20))
		return nil
	}
	contents, err := f.Open()
	if err != nil {
		a.Fail(ErrDamaged)
		return nil
	}
	return contents
}

// Unpack returns a part's bytes, or nil if there is no such part.
func (a *Archive) Unpack(name string) []byte {
	contents := a.open(name)
	if contents == nil {
		return nil
	}
	defer contents.Close()
	data, err := io.ReadAll(contents)
	if err != nil {
		a.Fail(ErrDamaged)
		return nil
	}
	return data
}

// Tokens reads an XML part as it is unpacked. One that is missing is empty.
// The bytes of a token are good only until the next.
func (a *Archive) Tokens(name string) iter.Seq[xml.Token] {
	return func(yield func(xml.Token) bool) {
		contents := a.open(name)
		if contents == nil {
			return
		}
		defer contents.Close()
		decoder := xml.NewDecoder(attributeCounter{a, contents})
		depth := 0
		for a.err == nil {
			token, err := decoder.Token()
			if err == io.EOF {
				return
			}
			switch token.(type) {
			case xml.StartElement:
				a.elements++
				depth++
			case xml.EndElement:
				depth--
			}
			switch {
			case err != nil:
				a.Fail(ErrDamaged)
			case a.elements > a.limits.Elements || depth > a.limits.Depth:
				a.Fail(fmt.Errorf("its XML passes the limit of %d elements, or of %d inside one another", a.limits.Elements, a.limits.Depth))
			case !yield(token):
				return
			}
		}
	}
}

// attributesEach is how many attributes there may be for each element that there may be.
const attributesEach = 4

// An attributeCounter counts a part's attributes by their signs as it is read. The decoder
// cannot be asked, since it gathers all of an element's before it returns.
type attributeCounter struct {
	archive *Archive
	part    io.Reader
}

func (c attributeCounter) Read(buffer []byte) (int, error) {
	a := c.archive
	n, err := c.part.Read(buffer)
	a.attributes += bytes.Count(buffer[:n], []byte("="))
	if most := attributesEach * a.limits.Elements; a.attributes > most {
		a.Fail(fmt.Errorf("its XML passes the limit of %d attributes", most))
		return 0, a.err
	}
	return n, err
}

// Attr finds an attribute by its name without the namespace, which differs between editions of the format.
func Attr(attrs []xml.Attr, name string) string {
	for _, a := range attrs {
		if a.Name.Local == name && a.Name.Space != "xmlns" {
			return a.Value
		}
	}
	return ""
}

// A Link leads from a part to another, or out of the file.
type Link struct {
	ID       string
	Kind     string // such as "image" or "styles"
	Target   string // a part's name, or else an address
	External bool
}

// Links lists what a part refers to.
func (a *Archive) Links(name string) (links []Link) {
	dir, file := path.Split(name)
	for token := range a.Tokens(dir + "_rels/" + file + ".rels") {
		element, ok := token.(xml.StartElement)
		if !ok || element.Name.Local != "Relationship" {
			continue
		}
		link := Link{
			ID:       Attr(element.Attr, "Id"),
			Kind:     path.Base(Attr(element.Attr, "Type")),
			Target:   Attr(element.Attr, "Target"),
			External: Attr(element.Attr, "TargetMode") == "External",
		}
		if !link.External {
			link.Target = partName(dir, link.Target)
		}
		links = append(links, link)
	}
	return links
}

// partName resolves a reference from a part in a folder.
func partName(dir, target string) string {
	if decoded, err := url.PathUnescape(target); err == nil {
		target = decoded
	}
	if !path.IsAbs(target) {
		target = path.Join("/", dir, target)
	}
	return strings.TrimPrefix(path.Clean(target), "/")
}

// MainPart names the part that the archive itself refers to as its document, or else gives the usual name.
func (a *Archive) MainPart(usual string) string {
	for _, link := range a.Links("") {
		if link.Kind == "officeDocument" {
			return link.Target
		}
	}
	return usual
}
