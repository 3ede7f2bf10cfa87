package source

import (
	"crypto/sha256"
	"errors"
	"fmt"
	"io/fs"
	"path"
	"slices"
	"strings"

	"jikai/build/document/markdown"
	"jikai/build/document/picture"
	"jikai/build/graphics/frame"
	"jikai/engine/base/diag"
)

// Copy, in the printer's sense, is an issue's articles and the pictures in them.
// Its paths are spelt as Zine.plainPath gives them.
type Copy struct {
	Articles map[string]diag.Text
	Pictures []Picture
}

// A Picture is what a link in an article leads to.
type Picture struct {
	Article, Link  string // the article's path, and the link as it is written there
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

// A copyReader gathers one issue's Copy.
type copyReader struct {
	*Zine
	issue *Issue
	log   *diag.Log
	copy  *Copy

	prepared map[string]Picture // by the path of the GM's file

	// Totals so far, to hold against the limits.
	textBytes, lines, links, pictureBytes int
}

// Copy reads an issue's articles and their pictures. It stops at the first limit that they pass.
func (z *Zine) Copy(issue *Issue, log *diag.Log) *Copy {
	r := &copyReader{
		Zine:     z,
		issue:    issue,
		log:      log,
		copy:     &Copy{Articles: map[string]diag.Text{}},
		prepared: map[string]Picture{},
	}
	for _, item := range issue.Contents {
		if item.Kind != ItemArticle {
			continue
		}
		if hasRoom := r.add(item); !hasRoom {
			return r.copy
		}
	}
	// A broken link may be meant for the very picture that seems unused, and one message is enough.
	allLinksWork := len(r.copy.Pictures) == r.links
	if allLinksWork && !issue.Sealed {
		r.warnOfUnusedPictures()
	}
	return r.copy
}

var pictureTypes = []string{".png", ".jpg", ".jpeg"}

func (r *copyReader) warnOfUnusedPictures() {
	for _, e := range r.issue.files {
		shows := func(p Picture) bool { return p.Source == r.plainPath(e.Path) }
		if slices.Contains(pictureTypes, e.Ext()) && !slices.ContainsFunc(r.copy.Pictures, shows) {
			r.log.Add(diag.Message{
				Severity: diag.Warning,
				At:       e.At(),
				Text:     "this is not used: no article of this issue shows it",
				Hint:     fmt.Sprintf("to print it, write in an article: ![what it shows](<%s>)", e.Name),
			})
		}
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
	links := markdown.Pictures(text)
	r.links += len(links)
	if r.links > MaxPictures {
		return r.full(text.At, "%d pictures", MaxPictures)
	}
	for _, link := range links {
		p, err := r.picture(text.At.File, link.Value)
		if err != nil {
			r.log.Add(diag.Message{At: link.At, Text: fmt.Sprintf("the picture %q: %v", link.Value, err), Mark: link.Value})
			continue
		}
		if r.pictureBytes > MaxPictureBytes {
			return r.full(link.At, "%d MB of pictures", MaxPictureBytes>>20)
		}
		p.Article, p.Link = item.Name, link.Value
		r.copy.Pictures = append(r.copy.Pictures, p)
	}
	return true
}

// full logs that a limit has been passed. It returns false, for add to pass on.
func (r *copyReader) full(at diag.Place, format string, limit int) bool {
	r.log.Errorf(at, "this takes the issue past the limit of "+format, limit)
	return false
}

// StandingPage reads a page of content/ outside any issue. If the zine lacks it, the Copy is empty.
func (z *Zine) StandingPage(name string, log *diag.Log) *Copy {
	var page Issue
	if e, ok := z.Folder.Find(name); ok {
		page.Contents = []Item{{Kind: ItemArticle, Name: name, File: e.Path, At: e.At()}}
	}
	return z.Copy(&page, log)
}

func (z *Zine) article(issue *Issue, item Item, log *diag.Log) (diag.Text, bool) {
	if err := z.printable(issue, item.File); err != nil {
		log.Errorf(item.At, "the article %s: %v", item.File, err)
		return diag.Text{}, false
	}
	return z.Folder.Text(item.File, log)
}

// picture follows a link from the article at a path.
func (r *copyReader) picture(article, link string) (Picture, error) {
	link = slashed(link)
	if strings.Contains(link, ":") || path.IsAbs(link) {
		return Picture{}, errors.New("jikai prints only the zine's own files; copy it into the issue's folder and give its name")
	}
	name := path.Join(path.Dir(article), link)
	if !fs.ValidPath(name) {
		return Picture{}, errors.New("it is outside the zine folder")
	}
	e, ok := r.Folder.Find(name)
	if !ok {
		return Picture{}, r.noSuchFile(name)
	}
	if err := r.printable(r.issue, e.Path); err != nil {
		return Picture{}, err
	}
	return r.prepare(e)
}

// noSuchFile suggests a file beside the missing one, if any has nearly its name.
func (r *copyReader) noSuchFile(name string) error {
	var neighbours []string
	for _, e := range r.Folder.List(path.Dir(name), new(diag.Log)) {
		neighbours = append(neighbours, e.Name)
	}
	if near, ok := diag.Nearest(path.Base(name), neighbours); ok {
		return fmt.Errorf("no such file; did you mean %q?", near)
	}
	return errors.New("no such file")
}

// prepare decodes each file once, however many articles show it.
func (r *copyReader) prepare(e Entry) (Picture, error) {
	if p, ok := r.prepared[e.Path]; ok {
		return p, nil
	}
	data, err := r.Folder.ReadFile(e.Path, picture.MaxBytes)
	if err != nil {
		return Picture{}, err
	}
	image, err := r.Folder.image(e, data)
	if err != nil {
		return Picture{}, err
	}
	p := Picture{Source: r.plainPath(e.Path), SHA256: fmt.Sprintf("%x", sha256.Sum256(data)), Image: image}
	r.prepared[e.Path] = p
	r.pictureBytes += len(image.Data)
	return p, nil
}
