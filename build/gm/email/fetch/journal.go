package fetch

import (
	"errors"
	"fmt"
	"io/fs"
	"strconv"
	"strings"

	"jikai/build/disk"
	"jikai/build/source"
)

// journalFile is beside the mailing records, which every zine already keeps private.
const journalFile = source.MailedDir + "/fetched.log"

const maxJournal = 256 << 20

// A journal records what has been fetched, so that a letter which the GM has dealt with never comes back.
// It holds no word of any letter. Its lines are:
//
//	seen FINGERPRINT [KEY]    a message was fetched; KEY is its name on the server
//	filed MARK ISSUE FROM     a text was put in a turn file
//	gone MARK                 that text is there no longer, and the GM has been told
type journal struct {
	asRead  []byte // nil if there was no file
	text    []byte
	changed bool
	seen    map[string]bool   // by fingerprint and by key
	filed   map[string]filing // by mark
}

type filing struct {
	issue int
	from  string
}

func readJournal(folder *source.Folder) (*journal, error) {
	text, err := folder.ReadFile(journalFile, maxJournal)
	if err != nil && !errors.Is(err, fs.ErrNotExist) {
		return nil, fmt.Errorf("%s: cannot read the file: %w", journalFile, err)
	}
	j := &journal{asRead: text, seen: map[string]bool{}, filed: map[string]filing{}}
	number := 0
	for line := range strings.Lines(strings.TrimPrefix(string(text), "\ufeff")) {
		number++
		if understood := j.add(strings.Fields(line)...); !understood {
			return nil, fmt.Errorf("%s:%d: jikai did not write this line; take it out", journalFile, number)
		}
	}
	j.changed = false
	return j, nil
}

// add appends a line, and reports whether it is one of the three kinds.
func (j *journal) add(words ...string) bool {
	switch {
	case len(words) == 0:
		return true
	case words[0] == "seen":
		for _, name := range words[1:] {
			if name != "" {
				j.seen[name] = true
			}
		}
	case words[0] == "filed" && len(words) >= 3:
		issue, _ := strconv.Atoi(words[2])
		j.filed[words[1]] = filing{issue: issue, from: strings.Join(words[3:], " ")}
	case words[0] == "gone" && len(words) == 2:
		delete(j.filed, words[1])
	default:
		return false
	}
	j.text = append(j.text, strings.TrimSpace(strings.Join(words, " "))+"\n"...)
	j.changed = true
	return true
}

// edits gives what is to be written, if anything has been added.
func (j *journal) edits() []disk.Edit {
	if !j.changed {
		return nil
	}
	return []disk.Edit{disk.Update(disk.File{Path: journalFile, Data: j.text}, j.asRead, disk.Private)}
}
