package site

import (
	"fmt"
	"html/template"
	"slices"
	"strings"

	"jikai/engine/base/diag"
	"jikai/engine/base/words"
)

// phraseFuncs lets templates use the catalogue: {{say "site.due" "date" .Deadline}}.
func phraseFuncs(w *words.Book) template.FuncMap {
	return template.FuncMap{
		"say":    func(key string, values ...any) (any, error) { return say(w, key, values) },
		"tag":    tag,
		"anchor": anchor,
	}
}

// say fills in a phrase for a template. The phrase's own words are always text. A value that is HTML
// stays so, and a Date becomes a time element.
func say(w *words.Book, key string, values []any) (any, error) {
	if err := checkPhrase(key, values); err != nil {
		return nil, err
	}
	values = slices.Clone(values)
	hasHTML := false
	for i, value := range values {
		switch value.(type) {
		case template.HTML, Date:
			values[i] = asHTML(value)
			hasHTML = true
		}
	}
	if !hasHTML {
		return checkLength(w.Say(key, values...))
	}
	var page strings.Builder
	for _, part := range words.Rich(w, func(text string) template.HTML { return asHTML(text) }, key, values...) {
		page.WriteString(string(part))
	}
	html, err := checkLength(page.String())
	return template.HTML(html), err
}

// checkPhrase finds the slips that a zine's own template might make.
func checkPhrase(key string, values []any) error {
	needed, known := words.Placeholders(key)
	if !known {
		return fmt.Errorf("unknown phrase %q%s", key, diag.DidYouMean(key, words.Keys()))
	}
	for i := 0; i+1 < len(values); i += 2 {
		name, _ := values[i].(string)
		needed = slices.DeleteFunc(needed, func(n string) bool { return n == name })
	}
	if len(needed) > 0 {
		return fmt.Errorf("%s needs a value for {%s}, after the name in quotes", key, needed[0])
	}
	return nil
}

func asHTML(value any) template.HTML {
	switch v := value.(type) {
	case template.HTML:
		return v
	case Date:
		return `<time datetime="` + asHTML(v.ISO) + `">` + asHTML(v.Text) + `</time>`
	}
	return template.HTML(template.HTMLEscapeString(fmt.Sprint(value)))
}

// inlineTags are those that a template may put round a phrase's value.
var inlineTags = []string{"strong", "em", "code"}

// tag marks up a value for say: (tag "strong" .Deadline).
func tag(name string, content any) (template.HTML, error) {
	if !slices.Contains(inlineTags, name) {
		return "", fmt.Errorf("tag takes %s, not %q", diag.Series(inlineTags, "or"), name)
	}
	html, err := checkLength("<" + name + ">" + string(asHTML(content)) + "</" + name + ">")
	return template.HTML(html), err
}

var anchorTemplate = template.Must(template.New("").Parse(`<a href="{{.URL}}">{{.Content}}</a>`))

// anchor makes a value for say into a link: (anchor "archive.html" "the archive").
func anchor(url string, content any) (template.HTML, error) {
	var link strings.Builder
	err := anchorTemplate.Execute(&link, struct {
		URL     string
		Content template.HTML
	}{url, asHTML(content)})
	if err != nil {
		return "", err
	}
	html, err := checkLength(link.String())
	return template.HTML(html), err
}
