package source

import (
	"path"
	"strings"

	"jikai/build/document/markdown"
	"jikai/build/graphics/frame"
	"jikai/engine/base/diag"
)

// Copy, in the printer's sense, is an issue's articles, all its pictures, and its guests' PDFs.
// Its paths are spelt as Zine.plainPath gives them.
type Copy struct {
	Articles map[string]diag.Text
	Pictures []Picture
	Guests   []GuestFile
	Scan     *Scan // nil unless the issue is a facsimile
	Sealed   bool  // it was read from a seal
}

// IsSealed reports whether the copy was read from a seal.
func (c *Copy) IsSealed() bool { return c.Sealed }

// A Picture is what a link leads to. The link is in an article, in a game's turn file, or is the zine's logo.
type Picture struct {
	Article, Link  string // the path of the article, of the game's folder or of zine.toml, and the link as it is written there
	Source, SHA256 string // the path and hash of the GM's file
	Image          *frame.Image
}

// Article returns an article's text.
func (c *Copy) Article(name string) diag.Text { return c.Articles[name] }

// Image returns the picture that a link in an article leads to, or nil if it could not be had.
func (c *Copy) Image(article, link string) *frame.Image {
	for _, p := range c.Pictures {
		if p.Article == article && p.Link == link {
			return p.Image
		}
	}
	return nil
}

// GameImage returns the picture that a link in a game's notes or report leads to, or nil.
func (c *Copy) GameImage(game, link string) *frame.Image { return c.Image(gameFolderOf(game), link) }

func gameFolderOf(id string) string { return path.Join(GamesDir, Composed(id)) }

// Logo returns the picture for the masthead, or nil.
func (c *Copy) Logo() *frame.Image {
	for _, p := range c.Pictures {
		if p.Article == ZineFile {
			return p.Image
		}
	}
	return nil
}

// A copyReader gathers one issue's Copy.
type copyReader struct {
	*Zine
	issue *Issue
	log   *diag.Log
	copy  *Copy

	uses         []pictureUse
	pictureFiles []*pictureFile

	// Totals so far, to hold against the limits.
	textBytes, lines                                   int
	links, pictureBytes, pictureWork                   int
	guestPages, guestLinks, guestBytes, guestStructure int
}

// Copy reads an issue's articles and pictures. It stops at the first limit that they pass.
// A sealed issue has none to read, since its seal has them.
func (z *Zine) Copy(issue *Issue, log *diag.Log) *Copy {
	r := z.newCopyReader(issue, log)
	if issue.Sealed {
		return r.copy
	}
	r.addLogo()
	r.addScan()
	for _, item := range issue.Contents {
		hasRoom := true
		switch item.Kind {
		case ItemArticle:
			hasRoom = r.add(item)
		case ItemGuest:
			hasRoom = r.addGuest(item)
		case ItemGame:
			hasRoom = r.addGamePictures(z.Game(item.Name))
		}
		if !hasRoom {
			return r.copy
		}
	}
	if hasRoom := r.preparePictures(); !hasRoom {
		return r.copy
	}
	// A broken link may be meant for the very picture that seems unused, and one message is enough.
	if allLinksWork := len(r.copy.Pictures) == r.links; allLinksWork {
		r.warnOfUnusedPictures()
	}
	return r.copy
}

func (z *Zine) newCopyReader(issue *Issue, log *diag.Log) *copyReader {
	return &copyReader{
		Zine:  z,
		issue: issue,
		log:   log,
		copy:  &Copy{Articles: map[string]diag.Text{}},
	}
}

// add reads an article, and reports whether there is room for another.
func (r *copyReader) add(item Item) bool {
	text, ok := r.article(r.issue, item, r.log)
	if !ok {
		return true
	}
	r.textBytes += len(text.Value)
	if r.textBytes > MaxCopyBytes {
		return r.full(text.At, "%d MB of articles", MaxCopyBytes>>20)
	}
	r.lines += strings.Count(text.Value, "\n")
	if r.lines > MaxCopyLines {
		return r.full(text.At, "%d lines of articles", MaxCopyLines)
	}
	r.copy.Articles[item.Name] = text
	r.checkIssueLinks(text)
	find := func(link string) (Entry, error) { return r.findPicture(path.Dir(text.At.File), link) }
	return r.addPictures(item.Name, markdown.Pictures(text), find, diag.Error)
}

// checkIssueLinks warns of a link to an issue or an article that the zine lacks. An issue that is only a seal is not looked into.
func (r *copyReader) checkIssueLinks(text diag.Text) {
	for _, link := range markdown.IssueLinks(text) {
		issue := r.Issue(link.Issue)
		if issue == nil {
			r.log.Warnf(link.At, "this links to issue %d, which the zine does not have", link.Issue)
			continue
		}
		_, exists := r.Folder.Find(path.Join(issue.Dir, link.Article))
		_, isStanding := r.Folder.Find(path.Join(ContentDir, link.Article))
		isKnown := exists || isStanding || issue.SealOnly
		if link.Article != "" && !isKnown {
			r.log.Warnf(link.At, "this links to %s, which is not in the folder of issue %d", link.Article, link.Issue)
		}
	}
}

// full logs that a limit has been passed. It returns false, for add to pass on.
func (r *copyReader) full(at diag.Place, format string, limit int) bool {
	r.log.Errorf(at, "this takes the issue past the limit of "+format, limit)
	return false
}

// StandingPage reads a page of content/ outside any issue. If the zine lacks it, the Copy is empty.
func (z *Zine) StandingPage(name string, log *diag.Log) *Copy {
	r := z.newCopyReader(new(Issue), log)
	e, ok := z.Folder.Find(name)
	if ok && r.add(Item{Kind: ItemArticle, Name: name, File: e.Path, At: e.At()}) {
		r.preparePictures()
	}
	return r.copy
}

func (z *Zine) article(issue *Issue, item Item, log *diag.Log) (diag.Text, bool) {
	if err := z.printable(issue, item.File); err != nil {
		log.Errorf(item.At, "the article %s: %v", item.File, err)
		return diag.Text{}, false
	}
	return z.Folder.Text(item.File, log)
}
