package typeset

import (
	"slices"
	"strconv"
	"strings"
	"testing"

	"jikai/build/document/doc"
	"jikai/build/graphics/frame"
	"jikai/engine/base/diag"
)

func TestGuestsPagesAreFittedNumberedAndListed(t *testing.T) {
	var guest doc.Guest
	for _, size := range [][2]frame.Length{{420, 595}, {842, 595}, {100, 100}, {200, 3000}} {
		page := &frame.Frame{Size: frame.Size{W: size[0] * frame.Pt, H: size[1] * frame.Pt}}
		page.Add(frame.Link{Size: page.Size, URL: "https://example.org/"})
		guest.Pages = append(guest.Pages, page)
	}
	d := plainDocument(paragraph("Before."), figure(500, 600, doc.Plain("Ours")))
	d.Sections = append(d.Sections,
		doc.Section{ID: "guest", Title: doc.Plain("From abroad"), Blocks: []doc.Block{guest}},
		doc.Section{ID: "after", Title: doc.Plain("After"), Blocks: []doc.Block{paragraph("After.")}})

	eachLook(t, func(t *testing.T, theme *Theme, paper Paper) {
		book, texts := Set(d, theme, paper, &diag.Log{}), pageTexts(t, d, theme, paper)
		area := theme.page.on(paper)
		first := book.Targets["guest"].Page
		if after := book.Targets["after"].Page; after != first+len(guest.Pages) || !strings.Contains(strings.Join(texts[:first], ""), "Ours") {
			t.Fatalf("the guest starts on page %d, and what follows on %d", first+1, after+1)
		}
		if !slices.Contains(book.Bookmarks, frame.Bookmark{Title: "From abroad", Spot: frame.Spot{Page: first}}) {
			t.Error("the guest has no bookmark")
		}
		for i := range guest.Pages {
			items := book.Pages[first+i].Items
			link := items[slices.IndexFunc(items, func(item frame.Item) bool { _, ok := item.(frame.Link); return ok })].(frame.Link)
			spareWidth := area.paper.W - 2*guestSide - link.Size.W
			spareHeight := area.height - link.Size.H
			if min(spareWidth, spareHeight) != 0 || link.At.X < guestSide || link.At.Y < area.top {
				t.Errorf("guest page %d lies at %v, and is %v", i+1, link.At, link.Size)
			}
			number := strconv.Itoa(first + i + 1)
			if text := texts[first+i]; !strings.Contains(text, "From abroad") || !strings.HasSuffix(text, number+"\n") {
				t.Errorf("guest page %d has the words %q", i+1, text)
			}
		}
	})
}
