// Package seal keeps a published issue: its files as they went out, and all that is needed to set them again.
// The format is described in docs/seal.md. Every later release must go on reading it.
package seal

import (
	"encoding/json"
	"fmt"
	"slices"
	"strings"

	"jikai/build/disk"
	"jikai/build/graphics/frame"
	"jikai/build/source"
)

// Format is the newest version of the seal.
const Format = 1

const (
	sumsFile     = source.SumsFile
	manifestFile = "seal.json"
	publicDir    = "public/" // the issue's folder on the site
	sourceDir    = "source/" // laid out as a zine folder
)

// gitAttributes stops git on Windows from changing line ends, which would break every hash.
var gitAttributes = disk.File{Path: ".gitattributes", Data: []byte("* -text\n")}

// A manifest is seal.json.
type manifest struct {
	Format  int    `json:"format"`
	Number  int    `json:"number"`
	Program string `json:"program"` // the version that set the issue
	source.Look
	Pictures []sealedPicture `json:"pictures,omitempty"`
	Guests   []sealedGuest   `json:"guests,omitempty"`
	Scan     *sealedScan     `json:"scan,omitempty"`
}

// A sealedPicture says which public file a link in an article became. The GM's own file is not kept,
// since it may say where the photograph was taken.
type sealedPicture struct {
	Article string            `json:"article"`
	Link    string            `json:"link"`
	Source  string            `json:"source"`
	SHA256  string            `json:"source_sha256"`
	File    string            `json:"file"`
	Format  frame.ImageFormat `json:"format"`
	Width   int               `json:"width"`
	Height  int               `json:"height"`
}

// A sealedGuest says which public file a guest's PDF became. The guest's own is not kept, for the same reason.
type sealedGuest struct {
	Source string `json:"source"`
	SHA256 string `json:"source_sha256"`
	File   string `json:"file"`
}

// An Issue is one that is ready to be sealed.
type Issue struct {
	Number  int
	Program string
	Public  []disk.File
	Copy    *source.Copy
	Design  *source.Design
}

// Files gives the files of the issue's seal.
func (p Issue) Files() ([]disk.File, error) {
	m := manifest{Format: Format, Number: p.Number, Program: p.Program, Look: p.Design.Look}
	for _, pic := range p.Copy.Pictures {
		image := pic.Image
		if _, printed := disk.Lookup(p.Public, image.Name); !printed { // it is in the notes of a game that had no report
			continue
		}
		m.Pictures = append(m.Pictures, sealedPicture{
			Article: pic.Article,
			Link:    pic.Link,
			Source:  pic.Source,
			SHA256:  pic.SHA256,
			File:    image.Name,
			Format:  image.Format,
			Width:   image.Width,
			Height:  image.Height,
		})
	}
	for _, g := range p.Copy.Guests {
		m.Guests = append(m.Guests, sealedGuest{Source: g.Source, SHA256: g.SHA256, File: g.Name})
	}
	if scan := p.Copy.Scan; scan != nil {
		m.Scan = &sealedScan{Source: scan.Source}
	}
	data, err := json.MarshalIndent(m, "", " ")
	if err != nil {
		return nil, fmt.Errorf("writing %s: %w", manifestFile, err)
	}
	files := []disk.File{{Path: manifestFile, Data: append(data, '\n')}}
	for _, f := range p.Public {
		f.Path = publicDir + f.Path
		if f.Large != nil { // once it has a hash, nothing else can be written in its name
			f.Large, err = f.Large.Hashed()
			if err != nil {
				return nil, fmt.Errorf("sealing %s: %w", f.Path, err)
			}
		}
		files = append(files, f)
	}
	for name, text := range p.Copy.Articles {
		files = append(files, disk.File{Path: sourceDir + name, Data: []byte(text.Value)})
	}
	for name, data := range p.Design.Files {
		files = append(files, disk.File{Path: sourceDir + name, Data: data})
	}
	slices.SortFunc(files, func(a, b disk.File) int { return strings.Compare(a.Path, b.Path) })
	return append(files, disk.File{Path: sumsFile, Data: writeSums(files)}, gitAttributes), nil
}
