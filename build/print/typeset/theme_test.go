package typeset

import (
	"bytes"
	"io/fs"
	"strings"
	"testing"

	"golang.org/x/image/font/gofont/goregular"

	"jikai/build/graphics/frame"
	"jikai/build/print/pdf"
	"jikai/engine/base/diag"
	"jikai/layouts"
)

// ownLayouts lays files, given as names and contents in turn, over the built-in ones.
func ownLayouts(files ...string) fs.FS {
	own := map[string][]byte{"fonts/Go.ttf": goregular.TTF, "fonts/notes.ttf": []byte("notes")}
	for i := 0; i < len(files); i += 2 {
		own["themes/"+files[i]+".toml"] = []byte(files[i+1])
	}
	return layouts.With(own)
}

func load(name string, files ...string) (*Theme, string) {
	var log diag.Log
	theme := LoadTheme(ownLayouts(files...), diag.Text{Value: name, At: diag.Place{File: "content/zine.toml", Line: 3}}, &log)
	var messages []string
	for _, m := range log.Messages() {
		messages = append(messages, m.String())
	}
	return theme, strings.Join(messages, "\n")
}

func TestPartialOverride(t *testing.T) {
	theme, faults := load("classic", "classic", "[colors]\naccent = '#036'\n[BODY]\nSize = 11.5\n")
	inherited := theme.page.columns == 2 && theme.body.align == justify
	if faults != "" || !inherited || theme.heading.color != 0x003366 {
		t.Errorf("faults %q, page %+v, heading %+v", faults, theme.page, theme.heading)
	}
	if theme.press.size != 11_500 || theme.small.size != 8_500 {
		t.Errorf("press at %d should follow the body, and small at %d should not", theme.press.size, theme.small.size)
	}
}

func TestExtends(t *testing.T) {
	theme, faults := load("mine", "mine", "extends = 'Typewriter'\npage.side = 90", "typewriter", "page.columns = 3")
	pageIsRight := theme.page.side == 90*frame.Pt && theme.page.columns == 3
	if faults != "" || !pageIsRight || theme.body.face.Family != frame.Mono {
		t.Errorf("faults %q, page %+v, body %+v", faults, theme.page, theme.body)
	}
}

func TestOwnFontIsEmbedded(t *testing.T) {
	theme, faults := load("mine", "mine", "families.Go.regular = 'fonts/Go.ttf'\nfonts.text = 'go'")
	book := Set(essay(1, false), theme, Letter, &diag.Log{})
	checkPages(t, book, theme, Letter)
	if data, err := pdf.Write(book, theme.Fonts); faults != "" || err != nil || !bytes.Contains(data, []byte("+GoRegular")) {
		t.Errorf("not embedded: faults %q, error %v", faults, err)
	}
}

var faultyThemes = map[string]string{
	"[body]\nsise = 10":                       `:2: unknown key "sise"`,
	"[bodie]\nsize = 10":                      `:1: unknown key "bodie"`,
	"body.size = 400":                         ":1: 400 is out of range: give a number from 5 to 72",
	"body.size = 'big'":                       ":1:",
	"page.columns = 9":                        ":1:",
	"\nbody.font = 'sanz'":                    `:2: unknown font "sanz"`,
	"colors.ink = 'mauve'":                    `:1: "mauve" is not a colour`,
	"ornaments.bullets = []":                  ":1: give at least one bullet",
	"extends = 'mine'":                        `:1: the theme "mine" extends itself`,
	"extends = 'clasic'":                      `:1: unknown theme "clasic"`,
	"families.a.regular = 'fonts/None.ttf'":   ":1: there is no font file layouts/fonts/None.ttf",
	"families.a.regular = '../people.toml'":   `:1: the font "../people.toml" must be inside layouts/`,
	"families.a.regular = 'fonts/notes.ttf'":  ":1: cannot use layouts/fonts/notes.ttf: this is not a TrueType",
	"families.serif.regular = 'fonts/Go.ttf'": `:1: the name "serif" is taken`,
}

func TestThemeFaults(t *testing.T) {
	for file, want := range faultyThemes {
		if _, got := load("mine", "mine", file); !strings.HasPrefix(got, "layouts/themes/mine.toml"+want) || strings.Contains(got, "\n") {
			t.Errorf("%q gives %q, want one fault like %q", file, got, want)
		}
	}
	if _, got := load("typewritter"); !strings.HasPrefix(got, `content/zine.toml:3: unknown theme "typewritter"`) || !strings.Contains(got, `"typewriter"`) {
		t.Errorf("got %q", got)
	}
}

// FuzzTheme holds that no theme file, sound or not, can stop the typesetter or lose a word.
func FuzzTheme(f *testing.F) {
	f.Add("page = { columns = 3, gutter = 36, side = 108, top = 144, bottom = 144 }\nbody = { size = 72, leading = 2, hang = 72, tracking = 12 }")
	f.Add("table = { size = 72, leading = 2, pad = 36 }\ntitle = { size = 72, tint = 'ink', pad = 36 }\nfootnote.size = 72\ncaption.before = 72")
	f.Add("body = { size = 5, tracking = -1 }\nornaments = { bullets = '', pause = '', separator = ' ', contents = '' }")
	for file := range faultyThemes {
		f.Add(file)
	}
	d := newAuthor(11, true).document(4, 8)
	f.Fuzz(func(t *testing.T, file string) {
		theme, _ := load("mine", "mine", file)
		checkWords(t, d, Set(d, theme, A4, &diag.Log{}), theme)
	})
}
