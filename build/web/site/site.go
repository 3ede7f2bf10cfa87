// Package site makes the web edition: each issue's own folder from its document, and the pages
// that they share from their public facts. Every link in it is relative, so it works from any
// folder, on a server or off one.
//
// An issue's folder is frozen when the issue is published, so it has its own copy of the stylesheet
// and depends on nothing outside itself. The shared pages, such as the archive and each game's history,
// are made afresh by every build.
//
// The words of an issue are turned into HTML here (html.go), and so are always escaped. The pages
// round them come from templates that a zine may replace, which see only the types in data.go.
package site

import (
	"errors"
	"html/template"
	"io/fs"
	"path"
	"strings"
	"sync/atomic"
	"time"

	"jikai/build/disk"
	"jikai/engine/base/conf"
	"jikai/engine/base/diag"
	"jikai/engine/base/words"
	"jikai/layouts"
)

// The site's templates and styles are in siteFolder, which a zine keeps in its layoutsFolder.
const (
	siteFolder    = "site"
	layoutsFolder = "layouts"
)

// A Site is a set of templates and styles, ready for use by several goroutines at once.
type Site struct {
	words   *words.Book
	pages   map[layout]*template.Template
	common  []disk.File // the stylesheet, viewer and assets, of which each issue has its own copy
	scripts []disk.File

	matchesAsBuiltIn bool // the zine has not changed what a search matches, so the index holds for it

	pageTime time.Duration                // the most that a page may take
	endless  atomic.Pointer[diag.Message] // the fault of a page that has passed the limits
}

// Load reads the folder "site" of layouts, with the styles of a theme. It returns nil after a fault.
func Load(layouts fs.FS, theme string, w *words.Book, log *diag.Log) *Site {
	r := reader{layouts: layouts, words: w}
	s := &Site{words: w, pages: r.templates(), pageTime: maxPageTime}
	style := r.text("style.css") + r.optional("viewer.css") + r.optional("themes/"+theme+".css") + r.optional("custom.css")
	s.common = append(r.assets(), disk.File{Path: "style.css", Data: []byte(style)}, r.script("viewer.js"))
	for _, name := range []string{"history.js", "search.js", "onward.js"} {
		s.scripts = append(s.scripts, r.script(name))
	}
	s.scripts = append(s.scripts, r.ordersFiles()...)
	s.matchesAsBuiltIn = r.areBuiltIn("modules/search/fold.js", "modules/search/match.js", "modules/search/query.js")
	log.Add(r.log.Messages()...)
	if r.log.Failed() {
		return nil
	}
	return s
}

// A reader reads the files of the site's folder.
type reader struct {
	layouts fs.FS
	words   *words.Book
	log     diag.Log
}

// zinePath names a file of the site's folder as the GM would find it.
func zinePath(name string) string { return path.Join(layoutsFolder, siteFolder, name) }

func (r *reader) bytes(name string) []byte {
	data, err := fs.ReadFile(r.layouts, path.Join(siteFolder, name))
	if err != nil {
		r.failed(name, err)
	}
	return data
}

func (r *reader) failed(name string, err error) {
	if pathErr, ok := errors.AsType[*fs.PathError](err); ok {
		err = pathErr.Err
	}
	r.log.Errorf(diag.Place{File: zinePath(name)}, "cannot read: %v", err)
}

func (r *reader) text(name string) string {
	text, _ := conf.Decode(zinePath(name), r.bytes(name), &r.log)
	return text
}

// areBuiltIn reports whether some files are as jikai has them, however they were saved.
func (r *reader) areBuiltIn(names ...string) bool {
	for _, name := range names {
		ours, _ := layouts.Builtin.ReadFile(path.Join(siteFolder, name))
		text, _ := conf.Decode(name, ours, &r.log)
		if r.text(name) != text {
			return false
		}
	}
	return true
}

// optional returns a stylesheet on a line of its own, or nothing if there is no such file.
func (r *reader) optional(name string) string {
	if _, err := fs.Stat(r.layouts, path.Join(siteFolder, name)); err != nil {
		return ""
	}
	return "\n" + r.text(name)
}

func (r *reader) assets() []disk.File {
	var files []disk.File
	err := fs.WalkDir(r.layouts, siteFolder+"/assets", func(name string, entry fs.DirEntry, err error) error {
		if err != nil || entry.IsDir() {
			return err
		}
		name = strings.TrimPrefix(name, siteFolder+"/")
		files = append(files, disk.File{Path: name, Data: r.bytes(name)})
		return nil
	})
	if err != nil {
		r.failed("assets", err)
	}
	return files
}

// render makes a page. After a fault, which it logs, the page is empty.
func (s *Site) render(file string, from layout, data any, log *diag.Log) disk.File {
	page, fault := s.execute(from, data)
	if fault != nil {
		log.Add(*fault)
	}
	return disk.File{Path: file, Data: page}
}
