package fetch

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"jikai/build/disk"
	"jikai/build/gm/email/tray"
	"jikai/build/gm/scaffold"
	"jikai/build/gm/textfile"
	"jikai/build/kinds/kind"
	"jikai/engine/base/conf"
	"jikai/engine/base/diag"
	"jikai/engine/base/lazy"
)

// markPrefix comes before a text's mark, in the remark above it.
const markPrefix = "# E-mail "

// turnFiles are the open issue's, as far as this run has added to them.
type turnFiles struct {
	zine    *zine
	issue   scaffold.Started
	byGame  map[string]*turnFile
	changed []*textfile.File
}

// A turnFile is only ever added to, so the GM's own lines stay as they are.
type turnFile struct {
	*textfile.File
	table   *conf.Table    // as it was
	size    int            // in bytes, with what has been added
	added   map[string]int // tables, by name
	inserts map[string]int // for a list that is written in brackets, the offset in its first line at which to add
}

// add puts a text in its game's turn file, and returns the file's name.
func (t *turnFiles) add(e entry) (string, error) {
	file, err := t.open(e.place.Game.ID)
	if err != nil {
		return "", err
	}
	isFirst := len(file.added) == 0
	if err := file.add(e); err != nil {
		return "", err
	}
	if isFirst {
		t.changed = append(t.changed, file.File)
	}
	return file.Name, nil
}

func (t *turnFiles) open(id string) (*turnFile, error) {
	if file := t.byGame[id]; file != nil {
		return file, nil
	}
	folder, g := t.zine.Source.Folder, t.zine.Source.Game(id)
	name, exists := folder.NumberedFile(g.Dir, t.issue.Number)
	text, err := textfile.Open(folder, name)
	if err != nil {
		return nil, err
	}
	if !exists {
		text.AddText(t.issue.TurnFile(g, t.zine.last))
	}
	t.byGame[id], err = newTurnFile(text)
	return t.byGame[id], err
}

func newTurnFile(text *textfile.File) (*turnFile, error) {
	data, err := text.Bytes()
	if err != nil {
		return nil, err
	}
	return &turnFile{
		File:    text,
		table:   conf.Parse(text.Name, data, new(diag.Log)),
		size:    len(data),
		added:   map[string]int{},
		inserts: map[string]int{},
	}, nil
}

// edits gives the changes to the turn files, after those that start the issue, if this run does that.
func (t *turnFiles) edits(starting []disk.Edit) ([]disk.Edit, error) {
	edits, err := textfile.Edits("the letters", t.changed...)
	// A new turn file that has letters is written once, with them in it.
	hasLetters := func(e disk.Edit) bool {
		return slices.ContainsFunc(t.changed, func(f *textfile.File) bool { return f.Name == e.Path })
	}
	return append(slices.DeleteFunc(slices.Clone(starting), hasLetters), edits...), err
}

// created lists the new turn files, less those that come with a new issue in any case.
func (t *turnFiles) created() (names []string) {
	for _, f := range t.changed {
		comesWithIssue := slices.Contains(t.issue.Files, t.zine.Source.Folder.Path(f.Name))
		if f.Original == nil && !comesWithIssue {
			names = append(names, f.Name)
		}
	}
	return names
}

var listOpening = lazy.Compile(`^[^\[=#]*=\s*\[`)

func (f *turnFile) add(e entry) error {
	name := e.place.Game.Inbox.Table
	if e.press {
		name = "press"
	}
	list := f.table.Get(name)
	if len(list.List())+f.added[name] >= kind.MaxLetters {
		return fmt.Errorf("%s has %d letters, which is the limit", f.Name, kind.MaxLetters)
	}
	// TOML does not let [[orders]] add to a list that was written as orders = [ ... ].
	line, opening := max(list.At().Line-1, 0), ""
	if list.Present() {
		opening = listOpening.FindString(f.Lines[line])
	}
	block := f.remarks(e)
	if opening == "" {
		block = append(block, "[["+name+"]]")
		block = append(block, f.keys(e, f.QuoteLines)...)
	} else {
		block = append(block, "{ "+strings.Join(f.keys(e, f.Quote), ", ")+" },")
	}
	text := f.Newline + strings.Join(block, f.Newline) + f.Newline

	const spare = 64 << 10 // for the GM's own notes and rulings
	if f.size+f.Size(text) > conf.MaxFileSize-spare {
		return fmt.Errorf("%s would pass the limit of %d MB", f.Name, conf.MaxFileSize>>20)
	}
	f.size += f.Size(text)
	f.added[name]++
	if opening == "" {
		f.AddBlock(block)
		return nil
	}
	at := cmp.Or(f.inserts[name], len(opening))
	f.Lines[line] = f.Lines[line][:at] + text + f.Lines[line][at:]
	f.inserts[name] = at + len(text)
	return nil
}

// remarks say where a text came from, and keep the lines of it that the game is not to read.
func (f *turnFile) remarks(e entry) []string {
	origin := fmt.Sprintf("%s%s from %s", strings.TrimPrefix(markPrefix, "# "), e.Mark, e.Address)
	if when := cmp.Or(e.Received, e.Date); e.press && when.Day != 0 { // press has no key for it
		origin += " at " + tray.Timestamp(when)
	}
	if e.Subject != "" {
		origin += ": " + e.Subject
	}
	lines := []string{f.Remark(origin)}
	for _, remark := range e.Remarks {
		lines = append(lines, f.Remark("| "+remark))
	}
	return lines
}

func (f *turnFile) keys(e entry, quoteText func(string) string) (keys []string) {
	if w := e.place.Writer; w.Key != "" && !e.press {
		keys = append(keys, w.Key+" = "+f.Quote(w.Name))
	}
	keys = append(keys, "from = "+f.Quote(string(e.sender.ID)))
	if !e.press {
		keys = append(keys, e.Arrival(f.Quote)...)
	}
	return append(keys, "text = "+quoteText(e.Text))
}
