package source

import (
	"errors"
	"maps"
	"path"
	"slices"
	"strings"

	"jikai/build/maps/outline"
	"jikai/engine/base/conf"
	"jikai/engine/base/diag"
	"jikai/engine/diplomacy/board"
)

// layoutTypes are the files that a theme or template can use. A seal takes these, and no stray notes.
var layoutTypes = []string{".toml", ".html", ".xml", ".css", ".js", ".svg", ".png", ".jpg", ".ico", ".ttf", ".otf", ".woff", ".woff2"}

// A Kit is the zine's design kit: everything besides the text and the program that decides how an issue looks.
// That is the choice of paper and theme, and the GM's own themes, templates, fonts and variant maps.
// A seal keeps a copy, so that a back issue can be set again after the GM has changed them.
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

// kit reads layouts/ and games/variants/.
func (l *loader) kit() {
	l.Kit = &Kit{Look: l.Look, Files: map[string][]byte{}}
	l.Folder.Walk(LayoutsDir, l.log, func(e Entry) {
		isStarter := strings.HasPrefix(e.Path, LayoutsDir+"/starter/") // the sample zine shares jikai's own layouts/
		if slices.Contains(layoutTypes, e.Ext()) && !isStarter {
			l.addToKit(e, LayoutsDir)
		}
	})
	for _, e := range l.Folder.List(VariantsDir, l.log) {
		if e.Ext() == ".toml" || e.Ext() == outline.Extension {
			l.addToKit(e, VariantsDir)
		} else if e.IsDir || looksLikeTOML(e) {
			l.unused(e, "a variant is one file, such as "+path.Join(VariantsDir, "NAME.toml"))
		}
	}
	l.Variants = l.Kit.Catalog(l.log)
	// Each variant is checked before any game uses it, so that its designer sees its faults.
	for name := range l.Kit.Under(VariantsDir) {
		file := Entry{Name: name}
		if file.Ext() == ".toml" {
			l.variant(diag.Text{Value: file.Stem()})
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
	if l.kitSize > maxKitSize {
		return
	}
	data, err := l.Folder.ReadFile(e.Path, maxLayoutSize)
	l.Kit.Files[kitPath(e)] = data
	l.kitSize += len(data)
	if err != nil {
		l.log.Errorf(e.At(), "cannot read the file: %v", err)
	} else if l.kitSize > maxKitSize {
		l.log.Errorf(e.At(), "this takes the zine's layouts and variants past the limit of %d MB", maxKitSize>>20)
	}
}

// kitPath is the name by which a file is looked for. A theme's is in small letters, however it was typed.
func kitPath(e Entry) string {
	name := Composed(e.Path)
	lower := strings.ToLower(name)
	isPrintTheme := path.Dir(lower) == themesDir && e.Ext() == ".toml"
	isSiteTheme := path.Dir(lower) == siteDir+"/themes"
	if isPrintTheme || isSiteTheme {
		return lower
	}
	return name
}

// Catalog lists the kit's variants with the built-in ones.
func (k *Kit) Catalog(log *diag.Log) *board.Catalog {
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
	kit := Kit{Files: map[string][]byte{}}
	for _, e := range folder.List(VariantsDir, log) {
		if e.Ext() != ".toml" {
			continue
		}
		data, err := folder.ReadFile(e.Path, conf.MaxFileSize)
		if err != nil {
			log.Errorf(e.At(), "cannot read the file: %v", err)
		}
		kit.Files[Composed(e.Path)] = data
	}
	return kit.Catalog(log)
}

// KitFor leaves out of the zine's kit the variants that an issue does not use, which may be unfinished or secret.
func (z *Zine) KitFor(variants []string) *Kit {
	used := map[string]bool{}
	for _, id := range variants {
		if v, err := z.Variants.Variant(id); err == nil {
			for _, f := range v.Sources {
				used[strings.ToLower(f.ID)] = true
			}
		}
	}
	kit := &Kit{Look: z.Kit.Look, Files: maps.Clone(z.Kit.Files)}
	maps.DeleteFunc(kit.Files, func(name string, _ []byte) bool {
		id := Entry{Name: path.Base(name)}.Stem()
		return path.Dir(name) == VariantsDir && !used[strings.ToLower(id)]
	})
	return kit
}

// variant reads a key that names a variant. It returns nil after a fault.
func (l *loader) variant(name diag.Text) *board.Variant {
	v, err := l.Variants.Variant(strings.TrimSpace(name.Value))
	if err != nil && !errors.Is(err, board.ErrFaulty) {
		l.log.Add(diag.Message{At: name.At, Text: err.Error(), Mark: name.Value})
	}
	return v
}
