package site

import (
	"html/template"
	"strings"
	"testing"
)

func TestAPageThatTakesTooLongStopsTheRest(t *testing.T) {
	pages := map[layout]*template.Template{}
	for name, text := range map[layout]string{frontLayout: "{{range 5000000}}{{end}}", gamesLayout: "Games"} {
		pages[name] = template.Must(template.New(string(name)).Parse(text))
		countSteps(pages[name])
	}
	hurried := &Site{pages: pages, pageTime: 0}
	for _, name := range []layout{frontLayout, gamesLayout} {
		_, fault := hurried.execute(name, nil)
		if fault == nil || fault.At.File != "layouts/site/front.html" || !strings.Contains(fault.Text, "4 seconds") {
			t.Errorf("%s: got %v", name, fault)
		}
	}

	sealed := &Site{pages: pages, pageTime: 0}
	sealed.TakeAnyTime()
	if _, fault := sealed.execute(frontLayout, nil); fault != nil {
		t.Errorf("from a seal: %v", fault)
	}
}
