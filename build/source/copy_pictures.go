package source

import (
	"errors"
	"fmt"
	"io/fs"
	"path"
	"slices"
	"strings"
	"sync"

	"jikai/build/document/markdown"
	"jikai/engine/base/conf"
	"jikai/engine/base/diag"
)

// addPictures follows the links in one article or game, for preparePictures, and reports whether there is room for more.
// A link that leads to no good picture gets a message of the severity given.
func (r *copyReader) addPictures(article string, links []diag.Text, find func(link string) (Entry, error), severity diag.Severity) bool {
	// The limit comes first, so that its message is not lost among those about the pictures.
	if room := MaxPictures - r.links; len(links) > room {
		return r.full(links[room].At, "%d pictures", MaxPictures)
	}
	for _, link := range links {
		isSame := func(other pictureUse) bool { return other.article == article && other.link.Value == link.Value }
		if slices.ContainsFunc(r.uses, isSame) { // a game's notes and its report may show the same one
			continue
		}
		r.links++
		use := pictureUse{article: article, link: link, severity: severity}
		wasQuick := r.pictureWork <= QuickPictureWork
		e, err := find(link.Value)
		if err == nil {
			use.file, err = r.pictureFile(e)
		}
		use.err = err
		if wasQuick && r.pictureWork > QuickPictureWork {
			r.log.Warnf(link.At, "this takes the issue's pictures past %d million pixels, where all but ordinary JPEGs count several times, "+
				"so each build will be slow until it is published; save the largest at a smaller size", QuickPictureWork/1_000_000)
		}
		r.uses = append(r.uses, use)
	}
	return true
}

// addGamePictures reads the pictures that a game's turn file shows. One that cannot be had is
// only a warning, and is named in the report, since zines from the first release name pictures that they lack.
func (r *copyReader) addGamePictures(g *Game) bool {
	find := func(link string) (Entry, error) {
		e, err := r.findPicture(g.Dir, link, g.Dir)
		if err == nil {
			return e, nil
		}
		if inIssue, issueErr := r.findPicture(r.issue.Dir, link); issueErr == nil {
			return inIssue, nil
		}
		return e, err
	}
	return r.addPictures(gameFolderOf(g.ID), g.pictureLinks(r.issue.Number), find, diag.Warning)
}

// pictureLinks lists the pictures that the game's turn file for an issue names.
func (g *Game) pictureLinks(issue int) (links []diag.Text) {
	if turn := g.Turns[issue]; turn != nil {
		links = slices.Concat(markdown.Pictures(turn.Report), markdown.Pictures(turn.Notes))
	}
	return links
}

// ShowsGamePictures reports whether an issue's Copy depends on anything in games/.
func (z *Zine) ShowsGamePictures(issue *Issue) bool {
	return slices.ContainsFunc(z.Games, func(g *Game) bool { return len(g.pictureLinks(issue.Number)) > 0 })
}

// A Logo is the picture that zine.toml names for the masthead. Every issue shows it, so it is decoded only once.
type Logo struct {
	name diag.Text

	once    sync.Once
	picture Picture
	err     error
}

func readLogo(v conf.Value) *Logo {
	if name := v.Text(); name.Value != "" {
		return &Logo{name: name}
	}
	return nil
}

func (r *copyReader) addLogo() {
	logo := r.Zine.Logo
	if logo == nil {
		return
	}
	r.links++
	e, err := r.findPicture(ContentDir, logo.name.Value)
	if err == nil {
		logo.once.Do(func() { logo.picture, logo.err = r.prepare(e) })
		err = logo.err
	}
	if err != nil {
		r.log.Errorf(logo.name.At, "the logo %q: %v", logo.name.Value, err)
		return
	}
	p := logo.picture
	p.Article, p.Link = ZineFile, logo.name.Value
	r.copy.Pictures = append(r.copy.Pictures, p)
}

// findPicture follows a link from a folder. It may lead to what the issue may print, or into one of alsoIn.
func (r *copyReader) findPicture(from, link string, alsoIn ...string) (Entry, error) {
	link = slashed(link)
	if strings.Contains(link, ":") || path.IsAbs(link) {
		return Entry{}, errors.New("jikai prints only the zine's own files; copy it into the zine and give its name")
	}
	name := path.Join(from, link)
	if !fs.ValidPath(name) {
		return Entry{}, errors.New("it is outside the zine folder")
	}
	e, ok := r.Folder.Find(name)
	if !ok {
		return Entry{}, r.noSuchFile(name)
	}
	target, err := r.Folder.linkless(e.Path)
	holds := func(dir string) bool { return liesIn(target, strings.ToLower(dir)) }
	if err == nil && portable(e.Path) && slices.ContainsFunc(alsoIn, holds) {
		return e, nil
	}
	return e, r.printable(r.issue, e.Path)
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

var pictureTypes = []string{".png", ".jpg", ".jpeg", ".gif", ".webp"}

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
