package docx

import (
	"bytes"
	"errors"
	"fmt"

	"jikai/build/document/office"
)

var errNotWord = errors.New("this is not a Word document; open it in a word processor and save it as .docx")

// An archive is the file's parts.
type archive struct {
	*office.Archive
	parts map[string]*part // those that have been read
}

// A part is one XML file, with what it refers to by id.
type part struct {
	root  *node
	links []office.Link
	byID  map[string]office.Link
}

func openArchive(data []byte) (*archive, error) {
	switch {
	case len(data) > MaxBytes:
		return nil, fmt.Errorf("the file is larger than the limit of %d MB", MaxBytes>>20)
	case office.IsOldOrLocked(data):
		return nil, errors.New("this Word file is locked with a password, or is in the old .doc format; save it as .docx, with no password")
	case !bytes.HasPrefix(data, []byte("PK")):
		return nil, errNotWord
	}
	limits := office.Limits{PartBytes: MaxPartBytes, UnpackedBytes: MaxUnpackedBytes, Elements: MaxElements, Depth: MaxDepth}
	opened, err := office.Open(data, limits)
	if err != nil {
		return nil, err
	}
	return &archive{Archive: opened, parts: map[string]*part{}}, nil
}

// open reads an XML part, once. One that is missing is empty.
func (a *archive) open(name string) *part {
	if p, ok := a.parts[name]; ok {
		return p
	}
	p := &part{root: a.parse(name), links: a.Links(name), byID: map[string]office.Link{}}
	a.parts[name] = p
	for _, link := range p.links {
		p.byID[link.ID] = link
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
