package source

import (
	"crypto/sha256"
	"encoding/json"
	"errors"
	"fmt"
	"maps"
	"path"
	"slices"
	"strings"

	"jikai/build/maps/outline"
	"jikai/engine/base/conf"
	"jikai/engine/base/diag"
	"jikai/engine/diplomacy/board"
)

// layoutTypes are the files that a theme or template can use. A seal takes these and the site's assets, and no stray notes.
var layoutTypes = []string{".toml", ".html", ".xml", ".css", ".js", ".svg", ".png", ".jpg", ".ico", ".ttf", ".otf", ".woff", ".woff2"}

// A Design is everything besides the text and the program that decides how an issue looks.
// That is its Look, and the GM's own words, themes, templates, fonts and variant maps.
// A seal keeps a copy, so that a back issue can be set again after the GM has changed them.
type Design struct {
	Look  Look
	Files map[string][]byte // by path from the top of the zine
}

// Under returns the design's files in a folder, by their paths inside it.
func (k *Design) Under(dir string) map[string][]byte {
	files := map[string][]byte{}
	for name, data := range k.Files {
		if inside, ok := strings.CutPrefix(name, dir+"/"); ok {
			files[inside] = data
		}
	}
	return files
}

// Digest stands for the whole design.
func (k *Design) Digest() string {
	look, _ := json.Marshal(k.Look) // it has only strings
	return conf.Digest(string(look) + string(digestOfFiles(k.Files)))
}

// textTypes are the files of a design that are read as text.
var textTypes = []string{".toml", ".html", ".css", ".js", outline.Extension}

// digestOfFiles sums up some files of a design. Those that are text count alike however they were saved.
func digestOfFiles(files map[string][]byte) []byte {
	hash := sha256.New()
	for _, name := range slices.Sorted(maps.Keys(files)) {
		contents := string(files[name])
		if slices.Contains(textTypes, Entry{Name: name}.Ext()) {
			contents, _ = conf.Decode(name, files[name], new(diag.Log)) // one that is not text fails the build
		}
		fmt.Fprintf(hash, "%q %s\n", name, conf.Digest(contents))
	}
	return hash.Sum(nil)
}

// design reads layouts/ and games/variants/.
func (l *loader) design() {
	l.Design = &Design{Look: l.Look, Files: map[string][]byte{}}
	l.Folder.Walk(LayoutsDir, l.log, func(e Entry) {
		isStarter := strings.HasPrefix(e.Path, LayoutsDir+"/starter/") // the sample zine shares jikai's own layouts/
		isAsset := strings.HasPrefix(e.Path, siteDir+"/assets/")
		isUsed := isAsset || slices.Contains(layoutTypes, e.Ext())
		if isUsed && !isStarter && !l.inCatalogue(e) {
			l.addToDesign(e, LayoutsDir)
		}
	})
	for _, e := range l.Folder.List(VariantsDir, l.log) {
		if e.Ext() == ".toml" || e.Ext() == outline.Extension {
			l.addToDesign(e, VariantsDir)
		} else if e.IsDir || looksLikeTOML(e) {
			l.unused(e, "a variant is one file, such as "+path.Join(VariantsDir, "NAME.toml"))
		}
	}
	l.Words = l.Design.Words(l.log)
	l.Variants = l.Design.Catalog(l.log)
	// Each variant is checked before any game uses it, so that its designer sees its faults.
	for name := range l.Design.Under(VariantsDir) {
		file := Entry{Name: name}
		if file.Ext() == ".toml" {
			l.variant(diag.Text{Value: file.Stem()})
		}
	}
}

// addToDesign reads a file that may be published, so no link may lead out of its folder.
func (l *loader) addToDesign(e Entry, dir string) {
	target, err := l.Folder.linkless(e.Path)
	if err == nil && !strings.HasPrefix(target, dir+"/") {
		l.log.Errorf(e.At(), "this leads to %s, and a link here may not leave %s/", target, dir)
		return
	}
	if l.designSize > maxDesignSize {
		return
	}
	data, err := l.Folder.ReadFile(e.Path, maxLayoutSize)
	l.Design.Files[designPath(e)] = data
	l.designSize += len(data)
	if err != nil {
		l.log.Errorf(e.At(), "cannot read the file: %v", err)
	} else if l.designSize > maxDesignSize {
		l.log.Errorf(e.At(), "this takes the zine's layouts and variants past the limit of %d MB", maxDesignSize>>20)
	}
}

// designPath is the name by which a file is looked for. A theme's, and words.toml's, is in small letters, however it was typed.
func designPath(e Entry) string {
	name := Composed(e.Path)
	lower := strings.ToLower(name)
	isPrintTheme := path.Dir(lower) == themesDir && e.Ext() == ".toml"
	isSiteTheme := path.Dir(lower) == siteDir+"/themes"
	if isPrintTheme || isSiteTheme || lower == WordsFile {
		return lower
	}
	return name
}

// Catalog lists the design's variants with the built-in ones.
func (k *Design) Catalog(log *diag.Log) *board.Catalog {
	var files []board.File
	for _, name := range slices.Sorted(maps.Keys(k.Files)) {
		e := Entry{Name: path.Base(name)}
		if path.Dir(name) == VariantsDir && e.Ext() == ".toml" {
			files = append(files, board.File{ID: e.Stem(), Path: name, Data: k.Files[name]})
		}
	}
	return board.NewCatalog(log, files...)
}

// Variants reads only the variants, so that a map can be made whatever state the rest of the zine is in.
func Variants(folder *Folder, log *diag.Log) *board.Catalog {
	design := Design{Files: map[string][]byte{}}
	for _, e := range folder.List(VariantsDir, log) {
		if e.Ext() != ".toml" {
			continue
		}
		data, err := folder.ReadFile(e.Path, conf.MaxFileSize)
		if err != nil {
			log.Errorf(e.At(), "cannot read the file: %v", err)
		}
		design.Files[Composed(e.Path)] = data
	}
	return design.Catalog(log)
}

// DesignFor leaves out of the zine's design the variants that an issue does not use, which may be unfinished or secret.
func (z *Zine) DesignFor(variants []string) *Design {
	used := map[string]bool{}
	for _, id := range variants {
		if v, err := z.Variants.Variant(id); err == nil {
			for _, f := range v.Sources {
				used[strings.ToLower(f.ID)] = true
			}
		}
	}
	design := &Design{Look: z.Design.Look, Files: maps.Clone(z.Design.Files)}
	maps.DeleteFunc(design.Files, func(name string, _ []byte) bool {
		id := Entry{Name: path.Base(name)}.Stem()
		return path.Dir(name) == VariantsDir && !used[strings.ToLower(id)]
	})
	return design
}

// variant reads a key that names a variant. It returns nil after a fault.
func (l *loader) variant(name diag.Text) *board.Variant {
	v, err := l.Variants.Variant(strings.TrimSpace(name.Value))
	if err != nil && !errors.Is(err, board.ErrFaulty) {
		l.log.Add(diag.Message{At: name.At, Text: err.Error(), Mark: name.Value})
	}
	return v
}
