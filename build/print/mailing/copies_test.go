package mailing

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"jikai/build/graphics/font"
	"jikai/build/graphics/frame"
	"jikai/build/print/pdf"
	"jikai/build/print/pdf/pdftest"
	"jikai/engine/base/diag"
)

// filledIssue has pages with words from the top of each down to 730 points, but for the last, where they end sooner.
func filledIssue(pages int, lastDepth frame.Length) []*frame.Frame {
	issue := issueOf(pages, lastDepth)
	for n, page := range issue {
		line := page.Items[0].(frame.Text)
		if n < pages-1 {
			line.At.Y = 730 * frame.Pt
		}
		top, number := line, line
		top.At.Y, top.Text = 50*frame.Pt, "head"
		number.At.Y, number.Text = 760*frame.Pt, "number"
		// The typesetter draws each line as a group that has no size.
		page.Items = []frame.Item{top, frame.Group{Frame: &frame.Frame{Items: []frame.Item{line}}}, number}
	}
	return issue
}

// baselines returns how far down a page each run of words stands.
func baselines(f *frame.Frame) map[string]frame.Length {
	found := map[string]frame.Length{}
	for _, item := range f.Items {
		switch item := item.(type) {
		case frame.Text:
			found[item.Text] = item.At.Y
		case frame.Group:
			for words, y := range baselines(item.Frame) {
				found[words] = item.At.Y + item.Scale.Apply(y)
			}
		}
	}
	return found
}

func TestACopyTakesNoMoreSheetsThanItMust(t *testing.T) {
	for _, c := range []struct {
		pages     int
		lastDepth frame.Length
		want      int
	}{
		{3, 300, 4},
		{3, 730, 4}, // the last page shrinks a little, for the slip
		{4, 300, 4}, // the last page moves below the fold
		{4, 440, 4}, // and shrinks
		{4, 600, 6},
		{2, 100, 2},
		{1, 100, 2},
	} {
		t.Run(fmt.Sprint(c), func(t *testing.T) {
			book := jobFor(1).Copies(filledIssue(c.pages, c.lastDepth*frame.Pt), new(diag.Log))
			if len(book.Pages) != c.want {
				t.Fatalf("%d pages", len(book.Pages))
			}
			data, err := pdf.Write(book, font.Builtin)
			if err != nil {
				t.Fatal(err)
			}
			texts, _ := pdftest.Pages(data)
			for n := range c.pages {
				if !strings.Contains(texts[n], fmt.Sprint("page", n+1)) || !strings.Contains(texts[n], "number") {
					t.Errorf("page %d has %q", n+1, texts[n])
				}
			}
			if back := texts[c.want-1]; strings.Contains(back, "CODE") || !strings.Contains(back, "1 Lane") {
				t.Errorf("the back page has %q", back)
			}

			inside, back := baselines(book.Pages[c.want-2]), baselines(book.Pages[c.want-1])
			slipTop, found := inside["For Reader R000 alone"]
			if !found || inside[fmt.Sprint("page", c.want-1)]+2*slipType > slipTop {
				t.Errorf("the slip is not below the words inside the back page: %v", inside)
			}
			if y, shared := back["head"]; shared && (y < 406*frame.Pt || back[fmt.Sprint("page", c.pages)] > 730*frame.Pt) {
				t.Errorf("the last page is not between the fold and its number: %v", back)
			}
		})
	}
}

func TestASlipTooLongForItsPageTakesASheet(t *testing.T) {
	issue := filledIssue(4, 300*frame.Pt)
	long := newSlip(400 * frame.Pt)
	for range 30 {
		long.write(regular, "A player")
	}
	pages := newCopyMaker(issue, &frame.Frame{Size: issue[0].Size}).pages(long, nil)
	if len(pages) != 6 || !slices.Equal(pages[:4], issue) {
		t.Errorf("%d pages, or the issue's own were changed", len(pages))
	}
}

func TestTypeTooSmallForThePostOfficeGetsAWarning(t *testing.T) {
	for name, c := range map[string]struct {
		address []string
		want    string
	}{
		"five lines":  {[]string{"Flat 2", "1 Lane", "Sampleton", "CANADA"}, ""},
		"six lines":   {[]string{"Flat 2", "1 Lane", "Sampleton", "Ontario", "CANADA"}, "is set in 7.7-point type, and the US Postal Service asks for at least 8"},
		"a long line": {[]string{"The Old Rectory, 1234 Great North Western Avenue", "Sampleton"}, "is set in 7.2-point type"},
	} {
		j, log := jobFor(1), new(diag.Log)
		j.Mail.Readers[0].Address = c.address
		j.Labels(log)
		got := fmt.Sprint(log.Messages())
		if !strings.Contains(got, c.want) || c.want == "" && got != "[]" {
			t.Errorf("%s: got %s, want %q", name, got, c.want)
		}
	}
}
