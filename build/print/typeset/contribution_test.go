package typeset

import (
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"jikai/build/document/doc"
	"jikai/build/graphics/frame"
	"jikai/engine/base/diag"
)

// drawn lists the items of one type in a frame, and in the groups inside it.
func drawn[T frame.Item](f *frame.Frame) (found []T) {
	for _, item := range f.Items {
		if match, ok := item.(T); ok {
			found = append(found, match)
		}
		if group, ok := item.(frame.Group); ok {
			found = append(found, drawn[T](group.Frame)...)
		}
	}
	return found
}

func TestPageBreaks(t *testing.T) {
	section := func(title string, blocks ...doc.Block) doc.Section {
		return doc.Section{ID: title, Title: doc.Plain(title), Blocks: blocks}
	}
	newPage := doc.PageBreak{}
	d := plainDocument()
	d.Sections = []doc.Section{
		section("First", paragraph("alpha"), figure(500, 480, doc.Plain("waiting")), newPage, newPage, paragraph("beta"), newPage),
		section("Second", paragraph("gamma")),
		section("Third", newPage, paragraph("delta"), newPage, doc.Paragraph{Role: doc.Deadline, Text: doc.Plain("due")}),
		section("Fourth", paragraph("omega"), newPage),
	}
	eachLook(t, func(t *testing.T, theme *Theme, paper Paper) {
		pages := pageTexts(t, d, theme, paper)
		pageOf := func(word string) int {
			return slices.IndexFunc(pages, func(page string) bool { return strings.Contains(page, word) })
		}
		var got []int
		for _, word := range []string{"beta", "gamma", "delta", "due", "omega"} {
			got = append(got, pageOf(word)-pageOf("waiting"))
		}
		if want := []int{1, 2, 3, 3, 4}; !slices.Equal(got, want) || pageOf("omega") != len(pages)-1 {
			t.Errorf("the words are %v pages after the figure, want %v, of %d in all", got, want, len(pages))
		}
		if book := Set(d, theme, paper, new(diag.Log)); book.Targets["Third"].Page != pageOf("delta") {
			t.Error("a title was left behind by the break under it")
		}
	})
}

func TestPageBreaksAnywhereLoseNothing(t *testing.T) {
	theme := builtin(t, "classic")
	for seed := range uint64(12) {
		d := issueOfGames(seed)
		if seed%2 == 0 {
			d = newAuthor(seed, true).document(3, 8)
		}
		chance := rand.New(rand.NewPCG(seed, 1))
		for range 4 {
			section := &d.Sections[chance.IntN(len(d.Sections))]
			section.Blocks = slices.Insert(section.Blocks, chance.IntN(len(section.Blocks)+1), doc.Block(doc.PageBreak{}))
		}
		book := Set(d, theme, Letter, new(diag.Log))
		checkPages(t, book, theme, Letter)
		checkWords(t, d, book, theme)
	}
}

func TestAPictureHasTheWidthThatItIsGiven(t *testing.T) {
	theme := builtin(t, "classic")
	area := theme.page.on(Letter)
	for width, want := range map[doc.Width]frame.Length{
		{Length: frame.Inch}:      frame.Inch,
		{Length: 6 * frame.Inch}:  6 * frame.Inch,
		{Length: 99 * frame.Inch}: area.width,
		{Percent: 50}:             area.columnWidth(2) / 2,
	} {
		text := paragraph(strings.Repeat("Some words of prose. ", 80))
		d := plainDocument(text, doc.Picture{Image: grey(300, 100), Width: width}, text)
		var got frame.Length
		for _, page := range Set(d, theme, Letter, new(diag.Log)).Pages {
			for _, g := range drawn[frame.Group](page) {
				if g.Tag != nil && g.Tag.Kind == frame.TagFigure {
					got = g.Scale.Apply(g.Frame.Size.W)
				}
			}
		}
		if max(got-want, want-got) > frame.Pt/10 {
			t.Errorf("%+v is drawn %d wide, want %d", width, got, want)
		}
	}
}

func TestLinksInThePDF(t *testing.T) {
	var text doc.Text
	for _, link := range []string{"../7/index.html#letters", "issue.json", "https://example.com/", "#later-on"} {
		text = append(text, doc.Span{Text: "link ", Link: link})
	}
	d := plainDocument(doc.Paragraph{Text: text}, doc.PageBreak{}, doc.Heading{Level: 2, Text: doc.Plain("Later on")}, paragraph("End"))
	for folder, want := range map[string][]string{
		"":                                {"https://example.com/", "#later-on"},
		"https://example.org/z/issues/8/": {"https://example.org/z/issues/7/index.html#letters", "https://example.org/z/issues/8/issue.json", "https://example.com/", "#later-on"},
	} {
		d.URL = folder
		book := Set(d, builtin(t, "classic"), Letter, new(diag.Log))
		var got []string
		for _, link := range drawn[frame.Link](book.Pages[0]) {
			if link.URL != "#only" {
				got = append(got, link.URL)
			}
		}
		if !slices.Equal(got, want) || book.Targets["later-on"].Page != 1 {
			t.Errorf("from %q the links are %q, and the heading is at %v", folder, got, book.Targets["later-on"])
		}
	}
}

func TestVerseIsSetApartAndNotIndented(t *testing.T) {
	theme := builtin(t, "classic")
	d := plainDocument(paragraph("Prose."), paragraph("Roses\nViolets"), paragraph("Sugar\nTurks"))
	at := map[string]ink{}
	for _, line := range inkOn(Set(d, theme, Letter, new(diag.Log)).Pages[0], frame.Point{}, theme) {
		at[strings.TrimSpace(line.words)] = line
	}
	withinStanza, betweenStanzas := at["Violets"].top-at["Roses"].top, at["Sugar"].top-at["Violets"].top
	if at["Roses"].left != at["Violets"].left || withinStanza <= 0 || betweenStanzas <= withinStanza {
		t.Errorf("the lines are at %+v", at)
	}
}

func TestUnderlining(t *testing.T) {
	rules := func(style doc.Style) int {
		d := plainDocument(doc.Paragraph{Text: doc.Styled(style, "word")})
		return len(drawn[frame.Path](Set(d, builtin(t, "classic"), Letter, new(diag.Log)).Pages[0]))
	}
	if plain, underlined := rules(0), rules(doc.Underlined); underlined != plain+1 {
		t.Errorf("%d rules, and %d with underlining", plain, underlined)
	}
}

func TestALogoOfAnyShapeFitsTheMasthead(t *testing.T) {
	eachLook(t, func(t *testing.T, theme *Theme, paper Paper) {
		for _, logo := range []*frame.Image{grey(3000, 3000), grey(3000, 100), grey(1, 3000), grey(3000, 1)} {
			d := plainDocument(paragraph("Words"))
			d.Masthead.Logo = logo
			pictures := drawn[frame.Picture](Set(d, theme, paper, new(diag.Log)).Pages[0])
			if len(pictures) != 1 || pictures[0].Size.H > tallestLogo || pictures[0].Size.W > theme.page.on(paper).width {
				t.Errorf("a logo of %d by %d is drawn as %+v", logo.Width, logo.Height, pictures)
			}
		}
	})
}
