package docx

import (
	"archive/zip"
	"bytes"
	"errors"
	"fmt"
	"io"
	"net/url"
	"path"
	"strings"
)

var (
	errNotWord = errors.New("this is not a Word document; open it in a word processor and save it as .docx")
	errDamaged = errors.New("the file is damaged or cut short; ask for it again")
)

// An archive is the file's parts. It keeps the first error in reading them, and gives empty parts after that.
type archive struct {
	files map[string]*zip.File // by name, in small letters
	parts map[string]*part     // those that have been read
	err   error

	unpackedBytes, elements int
}

// A part is one XML file, with what it refers to by id.
type part struct {
	root  *node
	links []relationship
	byID  map[string]relationship
}

type relationship struct {
	kind     string // such as "image" or "styles"
	target   string // a part's name, or else an address
	external bool
}

func openArchive(data []byte) (*archive, error) {
	const oldOrLocked = "\xd0\xcf\x11\xe0"
	switch {
	case len(data) > MaxBytes:
		return nil, fmt.Errorf("the file is larger than the limit of %d MB", MaxBytes>>20)
	case bytes.HasPrefix(data, []byte(oldOrLocked)):
		return nil, errors.New("this Word file is locked with a password, or is in the old .doc format; save it as .docx, with no password")
	case !bytes.HasPrefix(data, []byte("PK")):
		return nil, errNotWord
	}
	z, err := zip.NewReader(bytes.NewReader(data), int64(len(data)))
	if err != nil {
		return nil, errDamaged
	}
	a := &archive{files: map[string]*zip.File{}, parts: map[string]*part{}}
	for _, f := range z.File {
		a.files[strings.ToLower(strings.ReplaceAll(f.Name, `\`, "/"))] = f
	}
	return a, nil
}

func (a *archive) fail(err error) {
	if a.err == nil {
		a.err = err
	}
}

// unpack returns a part's bytes, or nil if there is no such part.
func (a *archive) unpack(name string) []byte {
	f := a.files[strings.ToLower(name)]
	if f == nil || a.err != nil {
		return nil
	}
	// The zip reader gives no more than the size that the archive states.
	a.unpackedBytes += int(min(f.UncompressedSize64, MaxUnpackedBytes+1))
	if f.UncompressedSize64 > MaxPartBytes || a.unpackedBytes > MaxUnpackedBytes {
		a.fail(fmt.Errorf("it unpacks to more than the limit of %d MB in one part, or %d MB in all", MaxPartBytes>>20, MaxUnpackedBytes>>20))
		return nil
	}
	contents, err := f.Open()
	if err != nil {
		a.fail(errDamaged)
		return nil
	}
	defer contents.Close()
	data, err := io.ReadAll(contents)
	if err != nil {
		a.fail(errDamaged)
		return nil
	}
	return data
}

// open reads an XML part, once. One that is missing is empty.
func (a *archive) open(name string) *part {
	if p, ok := a.parts[name]; ok {
		return p
	}
	p := &part{root: a.parse(a.unpack(name)), byID: map[string]relationship{}}
	a.parts[name] = p
	dir, file := path.Split(name)
	for _, n := range a.parse(a.unpack(dir + "_rels/" + file + ".rels")).find("Relationship") {
		link := relationship{kind: path.Base(n.attr("Type")), target: n.attr("Target"), external: n.attr("TargetMode") == "External"}
		if !link.external {
			link.target = partName(dir, link.target)
		}
		p.links = append(p.links, link)
		p.byID[n.attr("Id")] = link
	}
	return p
}

// openOnce returns the root of a part the first time that it is asked for, and nil after that.
func (a *archive) openOnce(name string) *node {
	if a.parts[name] != nil {
		return nil
	}
	return a.open(name).root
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

// mainPart is the one that the archive itself refers to as its document.
func (a *archive) mainPart() *part {
	for _, link := range a.open("").links {
		if link.kind == "officeDocument" {
			return a.open(link.target)
		}
	}
	return a.open("word/document.xml")
}
