package site

import (
	"encoding/json"
	"fmt"
	"io/fs"
	"path"
	"slices"
	"strings"

	"jikai/build/disk"
	"jikai/engine/base/diag"
	"jikai/engine/base/lazy"
	"jikai/engine/base/words"
)

// The site's scripts are written as modules. A browser will not load a module from a plain folder,
// so each script is published as one file, with all that it imports. Only the forms below are understood.
var (
	importLine = lazy.Compile(`(?m)^import (\{[\w, ]+\}) from "(\.[^"]+)";$`)
	exportLine = lazy.Compile(`(?m)^export ((?:async function|function|const|class) (\w+))`)
	otherForm  = lazy.Compile(`^(?:import|export)\s`)
)

// sayScript defines jikaiSay, by which a script uses the catalogue.
const sayScript = "say.js"

var quotedKey = lazy.Compile(`["'\x60]([a-z_]+\.[a-z0-9_]+)["'\x60]`)

// Script reads a script in the folder "site" of layouts, and makes it ready for a browser.
func Script(layouts fs.FS, name string, w *words.Book, log *diag.Log) disk.File {
	r := reader{layouts: layouts, words: w}
	file := r.script(name)
	log.Add(r.log.Messages()...)
	return file
}

// script reads one of the site's scripts, with its modules and its phrases.
func (r *reader) script(name string) disk.File {
	text := r.text(name)
	if importLine.MatchString(text) {
		j := joiner{reader: r}
		j.add(name)
		text = "\"use strict\";\n{\nconst modules = {};\n" + j.out.String() + "}\n"
	}
	return disk.File{Path: name, Data: []byte(r.phrasesFor(text) + text)}
}

// phrasesFor returns jikaiSay, if a script calls it, and each phrase whose key the script quotes.
// The script then works on any page, whatever else the page's template loads.
func (r *reader) phrasesFor(script string) string {
	if !strings.Contains(script, "jikaiSay") {
		return ""
	}
	phrases := map[string]map[words.Form]string{}
	for _, quoted := range quotedKey.FindAllStringSubmatch(script, -1) {
		if _, known := words.Placeholders(quoted[1]); known {
			phrases[quoted[1]] = r.words.Forms(quoted[1])
		}
	}
	list, _ := json.Marshal(phrases) // maps of strings cannot fail
	return fmt.Sprintf("%sjikaiSay.learn(%s);\n\n", r.text(sayScript), list)
}

// A joiner writes modules into one script, each once, and each after those that it imports.
type joiner struct {
	*reader
	out           strings.Builder
	begun, joined []string
}

// add writes a module as a function that returns what it exports.
func (j *joiner) add(name string) {
	j.begun = append(j.begun, name)
	var exported []string
	lines := strings.Split(j.text(name), "\n")
	for i, line := range lines {
		if !strings.HasPrefix(line, "import") && !strings.HasPrefix(line, "export") {
			continue
		}
		at := diag.Place{File: zinePath(name), Line: i + 1}
		if found := importLine.FindStringSubmatch(line); found != nil {
			module := path.Join(path.Dir(name), found[2])
			j.require(module, at)
			lines[i] = fmt.Sprintf("const %s = modules[%q];", found[1], module)
		} else if found := exportLine.FindStringSubmatch(line); found != nil {
			exported = append(exported, found[2])
			lines[i] = strings.TrimPrefix(line, "export ")
		} else if otherForm.MatchString(line) {
			j.log.Errorf(at, `write an import as import { a, b } from "./file.js"; and export only a function, const or class`)
		}
	}
	const wrapper = "\nmodules[%q] = (() => {\n%s\nreturn { %s };\n})();\n"
	fmt.Fprintf(&j.out, wrapper, name, strings.Join(lines, "\n"), strings.Join(exported, ", "))
	j.joined = append(j.joined, name)
}

// require makes sure that a module has been written before the one that imports it at a place.
func (j *joiner) require(module string, at diag.Place) {
	switch {
	case slices.Contains(j.joined, module):
	case slices.Contains(j.begun, module):
		j.log.Errorf(at, "%s and this file import each other", module)
	default:
		j.add(module)
	}
}
