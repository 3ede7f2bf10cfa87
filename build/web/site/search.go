package site

import (
	"bytes"
	"encoding/json"
	"fmt"
	"strings"

	"jikai/build/disk"
)

// WordsFile holds an issue's words. It is a script because a page opened from a plain
// folder may load scripts and may not fetch data.
const WordsFile = "words.js"

// wordsCall starts that script.
const wordsCall = "jikaiWords("

// A passage is the words under one heading.
type passage struct {
	ID      string `json:"id"`
	Section string `json:"section"`
	Heading string `json:"heading,omitempty"`
	Text    string `json:"text"`
}

// passages gathers a page's words as it is written.
type passages struct {
	list  []passage
	words strings.Builder // of the last one
}

func (p *passages) add(words string) { p.words.WriteString(words) }

func (p *passages) startSection(id, title string) {
	p.finish()
	p.list = append(p.list, passage{ID: id, Section: title})
}

func (p *passages) startHeading(id, heading string) {
	if len(p.list) > 0 {
		p.startSection(id, p.list[len(p.list)-1].Section)
		p.list[len(p.list)-1].Heading = heading
	}
}

// finish gives the last passage the words gathered for it.
func (p *passages) finish() {
	if len(p.list) > 0 {
		p.list[len(p.list)-1].Text = strings.TrimSpace(p.words.String())
	}
	p.words.Reset()
}

func (p *passages) file() disk.File {
	p.finish()
	data, _ := json.Marshal(p.list) // strings always encode
	return disk.File{Path: WordsFile, Data: fmt.Appendf(nil, "%s%s);\n", wordsCall, data)}
}

// readPassages reads a WordsFile, which any release may have written.
func readPassages(script []byte) (list []passage, ok bool) {
	data, called := bytes.CutPrefix(script, []byte(wordsCall))
	if !called || json.Unmarshal(bytes.TrimSuffix(data, []byte(");\n")), &list) != nil {
		return nil, false
	}
	return list, true
}
