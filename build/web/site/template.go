package site

import (
	"errors"
	"fmt"
	"html/template"
	"reflect"
	"regexp"
	"strconv"

	"jikai/engine/base/diag"
)

// A layout is the file of the template for one kind of page.
type layout string

const (
	baseLayout    layout = "base.html" // what all pages share
	issueLayout   layout = "issue.html"
	frontLayout   layout = "front.html"
	archiveLayout layout = "archive.html"
	gamesLayout   layout = "games.html"
	gameLayout    layout = "game.html"
	articleLayout layout = "article.html"
	searchLayout  layout = "search.html"
)

var pageLayouts = []layout{issueLayout, frontLayout, archiveLayout, gamesLayout, gameLayout, articleLayout, searchLayout}

func (r *reader) templates() map[layout]*template.Template {
	base, err := template.New(string(baseLayout)).Funcs(boundedFuncs).Parse(r.text(string(baseLayout)))
	if err != nil {
		r.log.Add(templateFault(baseLayout, err))
		base = template.New(string(baseLayout))
	}
	pages := map[layout]*template.Template{}
	for _, name := range pageLayouts {
		page, err := base.Clone()
		if err == nil {
			pages[name], err = page.New(string(name)).Parse(r.text(string(name)))
		}
		if err != nil {
			r.log.Add(templateFault(name, err))
		} else {
			meter(pages[name])
		}
	}
	return pages
}

var (
	faultPlace   = regexp.MustCompile(`(?s)^(?:html/)?template: ?([a-z]+\.html)(?::([0-9]+))?(?::[0-9]+)?: (?:executing ".*?" )?(.*)`)
	unknownField = regexp.MustCompile(`can't evaluate field (\w+) in type [^ ]*?(\w+)$`)
)

// templateFault gives Go's complaint about a template a place, and a suggestion for a mistyped field.
func templateFault(in layout, err error) diag.Message {
	fault := diag.Message{At: diag.Place{File: zinePath(string(in))}, Text: err.Error()}
	if found := faultPlace.FindStringSubmatch(fault.Text); found != nil {
		line, _ := strconv.Atoi(found[2])
		fault.At, fault.Text = diag.Place{File: zinePath(found[1]), Line: line}, found[3]
	}
	if unsafe, ok := errors.AsType[*template.Error](err); ok && unsafe.ErrorCode == template.ErrEndContext {
		fault.Text = "a tag, quotation or comment is never closed"
	}
	if found := unknownField.FindStringSubmatch(fault.Text); found != nil {
		name := found[1]
		fault.Text, fault.Mark = fmt.Sprintf("unknown field %q%s", name, diag.DidYouMean(name, fieldsOf(found[2]))), name
	}
	return fault
}

func fieldsOf(typeName string) (names []string) {
	for _, data := range templateData {
		if t := reflect.TypeOf(data); t.Name() == typeName {
			for _, field := range reflect.VisibleFields(t) {
				if !field.Anonymous {
					names = append(names, field.Name)
				}
			}
		}
	}
	return names
}
