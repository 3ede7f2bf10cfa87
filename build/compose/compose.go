// Package compose composes the document that every edition prints.
// It sees an issue's public facts and its articles, and nothing else, so a seal is enough to set it again.
package compose

import (
	"cmp"
	"fmt"
	"sync"

	"jikai/build/document/doc"
	"jikai/build/document/markdown"
	"jikai/build/facts"
	"jikai/build/graphics/frame"
	"jikai/build/parallel"
	"jikai/engine/base/diag"
	"jikai/engine/base/words"
)

// Copy is the written matter of an issue.
type Copy interface {
	Article(name string) diag.Text
	// These return nil if there is no such picture.
	Image(article, link string) *frame.Image
	GameImage(game, link string) *frame.Image
	Logo() *frame.Image
	// Guest returns nil if the PDF could not be had.
	Guest(name string) *doc.Guest
	// IsSealed reports whether it comes from a seal, which opens whatever its size.
	IsSealed() bool
}

// A Composer makes one issue. It lends each game what only the whole issue has: its words, boards and log.
type Composer struct {
	Words  *words.Book
	facts  *facts.Issue
	copy   Copy
	boards *Boards
	log    *diag.Log

	anySize bool // the issue is sealed, or has been held to the limits on its size already

	gamePictures markdown.Loader   // of the game being composed; nil outside one
	key          map[string]string // the abbreviations that the section has used so far, and what they mean
}

// Compose puts an issue together in its running order.
func Compose(f *facts.Issue, copy Copy, boards *Boards, w *words.Book, log *diag.Log) *doc.Document {
	c := &Composer{Words: w, facts: f, copy: copy, boards: boards, log: log, anySize: copy.IsSealed()}
	d := &doc.Document{Masthead: c.masthead(), Colophon: c.colophon(), Day: f.Date, Author: f.Publisher}
	d.Masthead.Logo = copy.Logo()
	d.Sealed = copy.IsSealed()
	if f.URL != "" {
		d.URL = fmt.Sprintf("%sissues/%d/", f.URL, f.Number)
	}
	taken := map[string]bool{}
	var size doc.Size
	for i, section := range c.sections() {
		size.Add(section)
		if !size.Fits() && !c.anySize {
			c.refuseAsTooLarge(f.Contents[i], size.Reached)
			break
		}
		worthATitle := len(section.Title) > 0 && !f.Contents[i].Openings
		if len(section.Blocks) == 0 && !worthATitle {
			continue
		}
		for base, n := section.ID, 2; taken[section.ID]; n++ {
			section.ID = fmt.Sprintf("%s-%d", base, n)
		}
		taken[section.ID] = true
		d.Sections = append(d.Sections, section)
	}
	if f.Facsimile {
		c.markTranscription(d)
	}
	return d
}

// sections composes the items of the running order, each with a Composer of its own.
// It may leave empty those that come after the issue has grown too large.
func (c *Composer) sections() []doc.Section {
	var done tally
	sections := make([]doc.Section, len(c.facts.Contents))
	parallel.Each(len(sections), func(i int) {
		if !c.anySize && done.isFullBefore(i) {
			return
		}
		own := &Composer{Words: c.Words, facts: c.facts, copy: c.copy, boards: c.boards, log: c.log, anySize: c.anySize}
		sections[i] = own.section(c.facts.Contents[i])
		done.add(i, sections[i])
	})
	return sections
}

// A tally measures sections in whatever order they are finished.
type tally struct {
	mutex sync.Mutex
	size  doc.Size
	last  int // the highest place among them in the running order
}

func (t *tally) add(place int, section doc.Section) {
	t.mutex.Lock()
	defer t.mutex.Unlock()
	t.size.Add(section)
	t.last = max(t.last, place)
}

// isFullBefore reports whether the sections before a place are already known to pass the limits.
func (t *tally) isFullBefore(place int) bool {
	t.mutex.Lock()
	defer t.mutex.Unlock()
	return !t.size.Fits() && t.last < place
}

// refuseAsTooLarge names the words, or else the item, that took the issue past the limits on its size.
func (c *Composer) refuseAsTooLarge(item facts.Item, words diag.Place) {
	at := c.copy.Article(item.Article).At
	if game := c.facts.Games[item.Game]; game != nil {
		at = game.Head().Name.At
	}
	c.log.Errorf(diag.Place{File: cmp.Or(words, at, c.facts.Title.At).File},
		"this takes issue %d past the limit of %d paragraphs, items, cells, links and changes of style, or of %d MB of printed text; "+
			"keep some of it for another issue", c.facts.Number, doc.MaxSizeParts, doc.MaxSizeBytes>>20)
}

func (c *Composer) section(item facts.Item) (s doc.Section) {
	switch {
	case item.Openings:
		s = c.openings()
		s.Blocks = c.withKey(s.Blocks)
		s.ID, s.Kind = "openings", doc.Openings
	case item.Guest != "":
		s = c.guest(item.Guest)
	case item.Variant != "":
		s = c.variant(item)
		s.ID, s.Kind = doc.Slug(item.Variant, "variant"), doc.Article
	case c.facts.Games[item.Game] != nil:
		s = c.game(item.Game)
	default:
		s = Article(item.Article, c.facts.Number, c.copy, c.log)
	}
	return s
}

// NoIssue is the number to give for an article that stands outside any issue.
const NoIssue = -1

// Article composes the article at a path, for the issue with a number.
func Article(name string, issue int, copy Copy, log *diag.Log) doc.Section {
	s := doc.Section{ID: markdown.SectionID(name), Kind: doc.Article}
	image := func(link diag.Text) *frame.Image { return copy.Image(name, link.Value) }
	s.Title, s.Blocks = markdown.Article(copy.Article(name), markdown.Context{Issue: issue, Load: image, Sealed: copy.IsSealed()}, log)
	return s
}

func (c *Composer) guest(name string) doc.Section {
	g := c.copy.Guest(name)
	if g == nil {
		return doc.Section{}
	}
	return doc.Section{ID: markdown.SectionID(name), Kind: doc.Article, Title: doc.Plain(g.Title), Blocks: []doc.Block{*g}}
}

func (c *Composer) game(id string) doc.Section {
	c.gamePictures = func(link diag.Text) *frame.Image { return c.copy.GameImage(id, link.Value) }
	report := ReportOf(c.facts, id)
	s := report.Compose(c, id)
	s.Blocks = c.withKey(c.withClosing(s.Blocks, report.Head()))
	s.ID = doc.Slug(id, "game")
	s.Kind = doc.Game
	s.Game = id
	s.Title = Typed(Roman, report.Head().Name)
	return s
}

// Issue gives the number of the issue that is being composed.
func (c *Composer) Issue() int { return c.facts.Number }

// Notes reads the GM's markdown.
func (c *Composer) Notes(text facts.Text) []doc.Block {
	in := markdown.Context{Issue: c.facts.Number, Load: c.gamePictures, Sealed: c.anySize}
	return markdown.Notes(diag.Text(text), in, c.log)
}

// Errorf logs a fault in the facts themselves, which only a damaged seal should have.
func (c *Composer) Errorf(format string, args ...any) { c.log.Errorf(diag.Place{}, format, args...) }
