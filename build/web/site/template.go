package site

import (
	"errors"
	"fmt"
	"html/template"
	"reflect"
	"strconv"

	"jikai/engine/base/diag"
	"jikai/engine/base/lazy"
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
	onwardLayout  layout = "onward.html"
)

var pageLayouts = []layout{issueLayout, frontLayout, archiveLayout, gamesLayout, gameLayout, articleLayout, searchLayout, ordersLayout, onwardLayout}

// templates parses each page's template, on top of its own copy of the base.
func (r *reader) templates() map[layout]*template.Template {
	base, err := template.New(string(baseLayout)).Funcs(boundedFuncs).Funcs(phraseFuncs(r.words)).Parse(r.text(string(baseLayout)))
	if err != nil {
		r.log.Add(templateFault(baseLayout, err))
		base = template.New(string(baseLayout)).Funcs(phraseFuncs(r.words))
	}
	pages := map[layout]*template.Template{}
	for _, name := range pageLayouts {
		page, err := r.pageTemplate(base, name)
		if err != nil {
			r.log.Add(templateFault(name, err))
			continue
		}
		countSteps(page)
		pages[name] = page
	}
	return pages
}

func (r *reader) pageTemplate(base *template.Template, name layout) (*template.Template, error) {
	page, err := base.Clone()
	if err != nil {
		return nil, err
	}
	return page.New(string(name)).Parse(r.text(string(name)))
}

// These match the wording of Go's template errors, which have no fields for what we need.
var (
	faultPlace   = lazy.Compile(`(?s)^(?:html/)?template: ?([a-z]+\.html)(?::([0-9]+))?(?::[0-9]+)?: (?:executing ".*?" )?(.*)`)
	unknownField = lazy.Compile(`can't evaluate field (\w+) in type [^ ]*?(\w+)$`)
)

// templateFault gives Go's complaint about a template a place, and a suggestion for a mistyped field.
func templateFault(in layout, err error) diag.Message {
	fault := diag.Message{At: diag.Place{File: zinePath(string(in))}, Text: err.Error()}
	if found := faultPlace.FindStringSubmatch(fault.Text); found != nil {
		line, _ := strconv.Atoi(found[2])
		fault.At = diag.Place{File: zinePath(found[1]), Line: line}
		fault.Text = found[3]
	}
	if unsafe, ok := errors.AsType[*template.Error](err); ok && unsafe.ErrorCode == template.ErrEndContext {
		fault.Text = "a tag, quotation or comment is never closed"
	}
	if found := unknownField.FindStringSubmatch(fault.Text); found != nil {
		field, typeName := found[1], found[2]
		fault.Text = fmt.Sprintf("unknown field %q%s", field, diag.DidYouMean(field, fieldsOf(typeName)))
		fault.Mark = field
	}
	return fault
}

// fieldsOf lists the fields of one of the types that templates see.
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
