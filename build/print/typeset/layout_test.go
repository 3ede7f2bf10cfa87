package typeset

import (
	"fmt"
	"reflect"
	"regexp"
	"slices"
	"strings"
	"testing"

	"jikai/build/document/doc"
	"jikai/build/graphics/frame"
	"jikai/engine/base/diag"
	"jikai/layouts"
)

func builtin(t testing.TB, name string) *Theme {
	t.Helper()
	var log diag.Log
	theme := LoadTheme(layouts.Builtin, diag.Text{Value: name}, &log)
	if messages := log.Messages(); len(messages) > 0 {
		t.Fatal(messages)
	}
	return theme
}

// ink is a run of text or a figure, and the part of a page that it covers.
type ink struct {
	left, top, right, bottom frame.Length
	words                    string
	tag                      *frame.Tag
}

func inkOn(f *frame.Frame, origin frame.Point, theme *Theme) []ink {
	var all []ink
	for _, item := range f.Items {
		switch item := item.(type) {
		case frame.Text:
			words := item.Text
			if item.Copied != "" {
				words = item.Copied
			} else if item.Hyphen {
				words = strings.TrimSuffix(words, "-")
			}
			item.Text = strings.TrimRight(item.Text, " ")
			width := theme.Fonts.Width(&item)
			x, y := origin.X+item.At.X-width*frame.Length(item.Anchor)/2, origin.Y+item.At.Y
			if words != "" {
				all = append(all, ink{x, y - percentOf(item.Size, 68), x + width, y + percentOf(item.Size, 20), words, item.Tag})
			}
		case frame.Group:
			x, y := origin.X+item.At.X, origin.Y+item.At.Y
			if item.Tag == nil {
				all = append(all, inkOn(item.Frame, frame.Point{X: x, Y: y}, theme)...)
			} else {
				all = append(all, ink{x, y, x + item.Scale.Apply(item.Frame.Size.W), y + item.Scale.Apply(item.Frame.Size.H), "", item.Tag})
			}
		}
	}
	return all
}

// checkPages holds that no page is empty, and that nothing overlaps or leaves the margins.
func checkPages(t *testing.T, book *frame.Book, theme *Theme, paper Paper) {
	t.Helper()
	const overhang, touch = 4 * frame.Pt, frame.Pt / 4
	area := theme.page.on(paper)
	for n, page := range book.Pages {
		all := inkOn(page, frame.Point{}, theme)
		if !slices.ContainsFunc(all, func(a ink) bool { return a.top >= area.top && a.top < area.top+area.height }) {
			t.Errorf("page %d is empty", n+1)
		}
		slices.SortFunc(all, func(a, b ink) int { return int(a.top - b.top) })
		for i, a := range all {
			top, bottom := area.top, area.top+area.height
			if a.tag == nil {
				top, bottom = 0, area.paper.H
			}
			tooWide := a.left < area.left-touch || a.right > area.left+area.width+overhang
			if tooWide || a.top < top || a.bottom > bottom+touch {
				t.Fatalf("page %d: %+v leaves the margins", n+1, a)
			}
			for _, b := range all[i+1:] {
				if b.top >= a.bottom-touch {
					break
				}
				if min(a.right, b.right)-max(a.left, b.left) > touch {
					t.Fatalf("page %d: %+v overlaps %+v", n+1, a, b)
				}
			}
		}
	}
}

// spoken returns the tagged words of a book, element by element.
func spoken(book *frame.Book, theme *Theme) []string {
	var texts []*strings.Builder
	textOf := map[*frame.Tag]*strings.Builder{}
	for _, page := range book.Pages {
		for _, a := range inkOn(page, frame.Point{}, theme) {
			if a.tag != nil && a.tag.Kind == frame.TagLink {
				a.tag = a.tag.Parent
			}
			if a.tag == nil {
				continue
			}
			if textOf[a.tag] == nil {
				textOf[a.tag] = &strings.Builder{}
				texts = append(texts, textOf[a.tag])
			}
			textOf[a.tag].WriteString(a.words)
		}
	}
	var all []string
	for _, text := range texts {
		all = append(all, text.String())
	}
	return all
}

// typed returns every string in a document.
func typed(v reflect.Value) []string {
	var all []string
	switch v.Kind() {
	case reflect.String:
		return []string{v.String()}
	case reflect.Pointer, reflect.Interface:
		return typed(v.Elem())
	case reflect.Slice:
		for i := range v.Len() {
			all = append(all, typed(v.Index(i))...)
		}
	case reflect.Struct:
		for i := range v.NumField() {
			all = append(all, typed(v.Field(i))...)
		}
	}
	return all
}

var numberedWord = regexp.MustCompile(`\S*§\d+§`)

func checkWords(t *testing.T, d *doc.Document, book *frame.Book, theme *Theme) {
	t.Helper()
	printed := map[string]bool{}
	for _, word := range numberedWord.FindAllString(strings.Join(spoken(book, theme), " "), -1) {
		printed[word] = true
	}
	for _, word := range numberedWord.FindAllString(strings.Join(typed(reflect.ValueOf(d)), " "), -1) {
		if !printed[word] {
			t.Fatalf("%q was lost", word)
		}
	}
}

// makeReports turns each section into a game's report, with some of its paragraphs as orders and some of its drawings as charts.
func makeReports(d *doc.Document) {
	for i := range d.Sections {
		section := &d.Sections[i]
		section.Kind = doc.Game
		for n, block := range section.Blocks {
			switch block := block.(type) {
			case doc.Paragraph:
				if block.Role == doc.Body && n%4 < 2 {
					section.Blocks[n] = doc.Paragraph{Role: doc.Entry, Text: block.Text, Orders: true}
				}
			case doc.Figure:
				block.Chart = n%2 == 0
				section.Blocks[n] = block
			}
		}
	}
}

func checkRandom(t *testing.T, seed uint64) {
	theme, paper := builtin(t, []string{"classic", "typewriter"}[seed%2]), []Paper{Letter, A4}[seed/2%2]
	d := newAuthor(seed, true).document(5, 12)
	d.Proof = seed%3 == 0
	if seed%5 < 2 {
		makeReports(d)
	}
	book := Set(d, theme, paper, &diag.Log{})
	checkPages(t, book, theme, paper)
	checkWords(t, d, book, theme)
}

func TestRandomDocuments(t *testing.T) {
	for seed := range uint64(24) {
		t.Run(fmt.Sprint(seed), func(t *testing.T) { checkRandom(t, seed) })
	}
}

func FuzzRandomDocuments(f *testing.F) {
	f.Add(uint64(417))  // a tall figure in a footnote
	f.Add(uint64(1954)) // an empty section
	f.Fuzz(checkRandom)
}
