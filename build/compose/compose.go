// Package compose composes the document that every edition prints.
// It sees an issue's public facts and its articles, and nothing else, so a seal is enough to set it again.
package compose

import (
	"fmt"
	"path"
	"strings"

	"jikai/build/document/doc"
	"jikai/build/document/markdown"
	"jikai/build/facts"
	"jikai/build/graphics/frame"
	"jikai/engine/base/diag"
)

// Copy is the written matter of an issue.
type Copy interface {
	Article(name string) diag.Text
	Image(article, link string) *frame.Image
}

// A composer makes one issue.
type composer struct {
	facts  *facts.Issue
	copy   Copy
	boards *Boards
	log    *diag.Log
}

// Compose puts an issue together in its running order.
func Compose(f *facts.Issue, copy Copy, boards *Boards, log *diag.Log) *doc.Document {
	c := &composer{facts: f, copy: copy, boards: boards, log: log}
	d := &doc.Document{Masthead: c.masthead(), Colophon: c.colophon(), Day: f.Date, Author: f.Publisher}
	taken := map[string]bool{}
	for _, item := range f.Contents {
		section := c.section(item)
		if len(section.Title) == 0 && len(section.Blocks) == 0 || item.Openings && len(section.Blocks) == 0 {
			continue
		}
		for base, n := section.ID, 2; taken[section.ID]; n++ {
			section.ID = fmt.Sprintf("%s-%d", base, n)
		}
		taken[section.ID] = true
		d.Sections = append(d.Sections, section)
	}
	return d
}

func (c *composer) section(item facts.Item) (s doc.Section) {
	switch {
	case item.Openings:
		s = c.openings()
		s.ID, s.Kind = "openings", doc.Openings
	case item.Variant != "":
		s = c.variant(item)
		s.ID, s.Kind = doc.Slug(item.Variant, "variant"), doc.Article
	case c.facts.Games[item.Game] != nil:
		s = c.game(item.Game)
		s.ID, s.Kind, s.Game = doc.Slug(item.Game, "game"), doc.Game, item.Game
	default:
		s = Article(item.Article, c.copy, c.log)
	}
	return s
}

// Article composes the article at a path.
func Article(name string, copy Copy, log *diag.Log) doc.Section {
	s := doc.Section{ID: doc.Slug(strings.TrimSuffix(path.Base(name), path.Ext(name)), "article"), Kind: doc.Article}
	image := func(link diag.Text) *frame.Image { return copy.Image(name, link.Value) }
	s.Title, s.Blocks = markdown.Article(copy.Article(name), image, log)
	return s
}

func (c *composer) game(id string) doc.Section {
	switch g := c.facts.Games[id]; g.Kind {
	case facts.KindManual:
		return c.manual(g)
	case facts.KindBourse:
		return c.bourse(id, g)
	case facts.KindPoll:
		return c.poll(g)
	default:
		return c.diplomacy(id, g)
	}
}

// notes reads the GM's markdown.
func (c *composer) notes(text facts.Text) []doc.Block { return markdown.Notes(diag.Text(text), c.log) }
