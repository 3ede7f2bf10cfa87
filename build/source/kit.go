package source

import (
	"path"
	"slices"
	"strings"

	"jikai/engine/diag"
)

// maxLayoutSize is the most bytes in a file of layouts/. Fonts are the largest.
const maxLayoutSize = 32 << 20

// layoutTypes are the files that a theme or template can use. A seal takes these, and no stray notes.
var layoutTypes = []string{".toml", ".html", ".xml", ".css", ".js", ".svg", ".png", ".jpg", ".ico", ".ttf", ".otf", ".woff", ".woff2"}

// A Kit is what an issue is set with, besides the program: the look, and the GM's own layouts and variants.
type Kit struct {
	Look  Look
	Files map[string][]byte // by path from the top of the zine
}

// Under returns the kit's files in a folder, by their paths inside it.
func (k *Kit) Under(dir string) map[string][]byte {
	files := map[string][]byte{}
	for name, data := range k.Files {
		if inside, ok := strings.CutPrefix(name, dir+"/"); ok {
			files[inside] = data
		}
	}
	return files
}

func (l *loader) kit() {
	l.Kit = &Kit{Look: l.Look, Files: map[string][]byte{}}
	l.Folder.Walk(LayoutsDir, l.log, func(e Entry) {
		if slices.Contains(layoutTypes, e.Ext()) && !strings.HasPrefix(e.Path, LayoutsDir+"/starter/") {
			l.addToKit(e, LayoutsDir)
		}
	})
	for _, e := range l.Folder.List(VariantsDir, l.log) {
		if e.IsDir {
			l.unused(e, "a variant is one file, such as "+path.Join(VariantsDir, e.Name+".toml"))
		} else {
			l.addToKit(e, VariantsDir)
		}
	}
}

// addToKit reads a file that may be published, so no link may lead out of its folder.
func (l *loader) addToKit(e Entry, dir string) {
	target, err := l.Folder.linkless(e.Path)
	if err == nil && !strings.HasPrefix(target, dir+"/") {
		l.log.Errorf(e.At(), "this leads to %s, and a link here may not leave %s/", target, dir)
		return
	}
	if l.Kit.Files[Composed(e.Path)], err = l.Folder.ReadFile(e.Path, maxLayoutSize); err != nil {
		l.log.Errorf(diag.Place{File: e.Path}, "cannot read the file: %v", err)
	}
}
