package site

import (
	"encoding/json"
	"strings"

	"jikai/build/disk"
	"jikai/build/document/doc"
	"jikai/engine/base/whitespace"
)

// ContentsFile, in an issue's folder, tells the shared pages what its page holds,
// so that they need not read its articles again.
const ContentsFile = "contents.json"

type contents struct {
	Summary  string         `json:"summary,omitempty"`
	Logo     *figureEntry   `json:"logo,omitempty"`
	Sections []sectionEntry `json:"sections"`
}

type sectionEntry struct {
	ID      string          `json:"id"`
	Kind    doc.SectionKind `json:"kind"`
	Game    string          `json:"game,omitempty"`
	Title   string          `json:"title"`
	Kicker  string          `json:"kicker,omitempty"`
	Figures []figureEntry   `json:"figures,omitempty"`
}

type figureEntry struct {
	File    string `json:"file"`
	Caption string `json:"caption,omitempty"`
	Chart   bool   `json:"chart,omitempty"`
	Width   int    `json:"width"`
	Height  int    `json:"height"`
}

// in returns the figure for a template, given the way to its issue's folder. It is nil if f is.
func (f *figureEntry) in(folder string) *Figure {
	if f == nil {
		return nil
	}
	return &Figure{URL: folder + fileURL(f.File), Caption: f.Caption, Width: f.Width, Height: f.Height}
}

func (c contents) file() disk.File {
	data, _ := json.Marshal(c) // strings and numbers always encode
	return disk.File{Path: ContentsFile, Data: append(data, '\n')}
}

// The most characters in an issue's summary, and in the name of a section that has no title.
const (
	summaryLength = 320
	nameLength    = 40
)

// summary returns the opening words of an issue's first article.
func summary(sections []doc.Section) string {
	for _, section := range sections {
		if words := opening(section.Blocks, summaryLength); section.Kind == doc.Article && words != "" {
			return words
		}
	}
	return ""
}

// sectionName returns a section's line in the contents. It is empty for one with no words.
func sectionName(section doc.Section) string {
	if title := whitespace.Collapse(section.Title.String()); title != "" {
		return title
	}
	return opening(section.Blocks, nameLength)
}

// opening returns the first paragraph, cut between words if it is longer than most characters.
func opening(blocks []doc.Block, most int) string {
	for _, block := range blocks {
		if p, ok := block.(doc.Paragraph); ok {
			return strings.ReplaceAll(shorten(p.Text.String(), most), "\n", " ")
		}
	}
	return ""
}

// shorten cuts words to most characters, at a gap if there is one, and adds an ellipsis.
func shorten(words string, most int) string {
	characters := 0
	for end := range words {
		characters++
		if characters <= most {
			continue
		}
		if gap := strings.LastIndexAny(words[:end+1], " \n"); gap > 0 {
			end = gap
		}
		return strings.TrimRight(words[:end], " ,;:.") + "…"
	}
	return words
}
