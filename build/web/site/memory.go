package site

import (
	"encoding/json"
	"fmt"
	"slices"

	"jikai/build/disk"
	"jikai/build/document/doc"
	"jikai/build/facts"
	"jikai/engine/base/diag"
)

// A Memory keeps parts of the site from one build to the next, such as the page of a game that is over.
// A part is kept by a digest of all that it was made from, so what is recalled is what would have been made.
// Several goroutines use it at once.
type Memory interface {
	Recall(inputs Inputs) ([]disk.File, bool)
	Remember(inputs Inputs, files []disk.File)
}

// Inputs is that digest, in hex.
type Inputs string

// part makes some files, unless they can be recalled. They may depend only on their name, the zine's design,
// what every page is told, and whatever some digests stand for. A digest is empty if there is none to be had.
func (l *library) part(name string, digests []string, makeFiles func(*library) []disk.File) []disk.File {
	inputs, known := l.inputsOf(name, digests)
	if !known {
		return makeFiles(l)
	}
	files, recalled := l.Memory.Recall(inputs)
	if recalled {
		return files
	}
	apart := *l
	apart.log = new(diag.Log)
	files = makeFiles(&apart)
	messages := apart.log.Messages()
	l.log.Add(messages...)
	// What is recalled repeats no message. A fault in a back issue goes to the whole build's log, whichever part finds it.
	if len(messages) == 0 && !l.log.Failed() {
		l.Memory.Remember(inputs, files)
	}
	return files
}

func (l *library) inputsOf(name string, digests []string) (inputs Inputs, known bool) {
	if l.Memory == nil || slices.Contains(digests, "") {
		return "", false
	}
	return Inputs(disk.Hash(fmt.Appendf(nil, "%q %s %#v %q", name, l.Design, l.page(indexFile, ""), digests))), true
}

// digestIssues stands for all that a game's pages take from each of its issues.
func (h *history) digestIssues() (digests []string) {
	for _, issue := range h.issues {
		section, _ := json.Marshal(issue.section(doc.Game, h.id)) // strings and numbers always encode
		digests = append(digests, issue.factsDigest(h.id), string(section))
	}
	return digests
}

// factsDigest stands for the issue's facts, less those of other games. So one game's late letter does not
// have the pages of the rest made again.
func (b *backIssue) factsDigest(game string) string {
	if b.Seal != "" {
		return b.Seal
	}
	own := *b.Facts
	own.Games = map[string]facts.Game{game: b.Facts.Games[game]}
	data, err := json.Marshal(own)
	if err != nil {
		return ""
	}
	return disk.Hash(data)
}

// wordDigests stand for the words of some issues. Only a seal vouches for those, and not if its issue
// is withdrawn, since the proof does not take that from the seal.
func wordDigests(issues []*backIssue) []string {
	digests := make([]string, len(issues))
	for i, issue := range issues {
		if !issue.Draft {
			digests[i] = issue.Seal
		}
	}
	return digests
}
