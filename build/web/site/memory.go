package site

import (
	"crypto/sha256"
	"fmt"

	"jikai/build/disk"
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

// part makes some files, unless they can be recalled. They may depend only on their name, the zine's
// design, what every page is told, and some issues. Only sealed issues have a digest to stand for them,
// and not those that are withdrawn, since the proof does not take their files from the seal.
func (l *library) part(name string, from []*backIssue, makeFiles func(*library) []disk.File) []disk.File {
	inputs, known := l.inputsOf(name, from)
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

func (l *library) inputsOf(name string, from []*backIssue) (inputs Inputs, known bool) {
	if l.Memory == nil {
		return "", false
	}
	hash := sha256.New()
	fmt.Fprintf(hash, "%q %s %#v\n", name, l.Design, l.page(indexFile, ""))
	for _, issue := range from {
		if issue.Seal == "" || issue.Draft {
			return "", false
		}
		fmt.Fprintln(hash, issue.Seal, len(issue.Contents))
		hash.Write(issue.Contents)
	}
	return Inputs(fmt.Sprintf("%x", hash.Sum(nil))), true
}
