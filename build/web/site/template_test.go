package site

import (
	"fmt"
	"os"
	"reflect"
	"regexp"
	"strings"
	"testing"

	"jikai/engine/base/diag"
)

func TestAZinesOwnFiles(t *testing.T) {
	s := Load(overridden(t, map[string]string{
		"front.html": "\ufeff<h1>{{.Zine}}</h1>\r\n", "custom.css": "/* mine */", "assets/type/a.woff2": "font",
	}), "typewriter", nil, quiet(t))
	files := byName(s.Shared(Zine{Title: "A & B"}, quiet(t)))
	if got := files[indexFile]; got != "<h1>A &amp; B</h1>\n" {
		t.Errorf("the front page is %q", got)
	}
	if !regexp.MustCompile(`(?s)Charter.*Courier.*/\* mine \*/$`).MatchString(files["style.css"]) {
		t.Error("the stylesheet should be ours, the theme's and the zine's, in that order")
	}
	if files["assets/type/a.woff2"] != "font" {
		t.Error("assets should be copied")
	}
}

func TestAFaultInATemplateHasItsLine(t *testing.T) {
	for _, c := range []struct{ file, text, want string }{
		{"front.html", "\n\n{{if .Zine}}", "layouts/site/front.html:3: unexpected EOF"},
		{"base.html", "\n{{shout .Zine}}", `layouts/site/base.html:2: function "shout" not defined`},
		{"base.html", "\n{{.Titel}}", `layouts/site/base.html:2: unknown field "Titel"; did you mean "Title"?`},
		{"front.html", "\n{{range .Menu}}{{.Url}}{{end}}", `layouts/site/front.html:2: unknown field "Url"; did you mean "URL"?`},
		{"front.html", "\n{{.Latest.Number}}", "layouts/site/front.html:2: at <.Latest.Number>: nil pointer"},
		{"archive.html", "\n{{template \"nope\" .}}", `layouts/site/archive.html:2: no such template "nope"`},
		{"front.html", "{{if .Root}}{{else}}{{range 99999999999}}{{end}}{{end}}", "layouts/site/front.html: the page passes the limit"},
		{"front.html", "\n{{$x := `a`}}{{range 99}}{{$x = print $x $x}}{{end}}", "layouts/site/front.html:2: at <print $x $x>: error calling print: the text passes the limit"},
		{"search.html", "\n<a href=\"{{.Root}}", "layouts/site/search.html: a tag, quotation or comment is never closed"},
	} {
		var log diag.Log
		if s := Load(overridden(t, map[string]string{c.file: c.text}), "classic", nil, &log); s != nil {
			s.Shared(Zine{}, &log)
		}
		if got := log.Messages(); len(got) != 1 || !log.Failed() || !strings.HasPrefix(got[0].String(), c.want) {
			t.Errorf("%q gave %v, want %s", c.text, got, c.want)
		}
	}
}

func TestTheManualListsEveryField(t *testing.T) {
	manual, err := os.ReadFile("../../../docs/site.md")
	if err != nil {
		t.Fatal(err)
	}
	for _, data := range templateData {
		kind := reflect.TypeOf(data)
		row := regexp.MustCompile(fmt.Sprintf(`\| .%s. \|.*`, kind.Name())).Find(manual)
		for field := range kind.Fields() {
			if !field.Anonymous && !strings.Contains(string(row), "`"+field.Name+"`") {
				t.Errorf("docs/site.md lacks %s.%s", kind.Name(), field.Name)
			}
		}
	}
}
