// Package tray keeps the fetched letters that wait for the GM, each in a private file of content/tray.
//
// The GM files one by writing its game after file_in, and drops one by deleting its file.
package tray

import (
	"fmt"
	"path"
	"strings"

	"jikai/build/disk"
	"jikai/build/document/doc"
	"jikai/build/gm/printout"
	"jikai/build/source"
	"jikai/engine/base/conf"
	"jikai/engine/base/date"
	"jikai/engine/base/diag"
	"jikai/engine/base/whitespace"
)

// A Letter is all or part of an e-mail, as it is written in the tray or in a turn file.
type Letter struct {
	Mark    string // tells this text from every other that is fetched
	From    string // the sender's key in people.toml; empty if the address is shared
	Address string
	Subject string

	Received  date.Moment // by the server; zero if nothing records it
	Date      date.Moment // as the sender gave it; set only if Received is not
	MessageID string
	Automatic bool

	Remarks []string // lines of it that no game should read
	Text    string
}

// An Item is a Letter that is waiting.
type Item struct {
	Letter
	File   string
	Why    string
	Likely string    // what FileIn would be if there were no doubt; may be empty
	FileIn diag.Text // the GM's answer, such as "owl" or "owl press"
}

// List reads the tray, oldest first. A file that cannot be read is still listed, and its faults are
// warnings, since they stop nothing else.
func List(folder *source.Folder, log *diag.Log) (items []Item) {
	for _, e := range folder.TrayFiles() {
		var faults diag.Log
		item := read(folder.TOML(e.Path, &faults))
		item.File = e.Path
		if faults.Failed() {
			item.Why, item.FileIn = "this file cannot be read", diag.Text{}
		}
		for _, m := range faults.Messages() {
			m.Severity = diag.Warning
			log.Add(m)
		}
		items = append(items, item)
	}
	return items
}

func read(t *conf.Table) Item {
	line := func(key string) string { return whitespace.Collapse(t.Get(key).String()) }
	item := Item{
		Why:    line("why"),
		Likely: line("likely"),
		FileIn: diag.Text{Value: line("file_in"), At: t.Get("file_in").At()},
		Letter: Letter{
			Mark:      whitespace.Collapse(t.Need("mark").String()),
			From:      line("from"),
			Address:   line("address"),
			Subject:   line("subject"),
			Received:  t.Get("received").Moment(),
			Date:      t.Get("date").Moment(),
			MessageID: line("message_id"),
			Automatic: t.Get("automatic").Bool(),
			Text:      t.Get("text").String(),
		},
	}
	for remark := range strings.Lines(t.Get("remarks").String()) {
		item.Remarks = append(item.Remarks, strings.TrimRight(remark, "\n"))
	}
	t.Done()
	return item
}

// Timestamp writes a moment as TOML does.
func Timestamp(m date.Moment) string {
	if !m.Timed {
		return m.Day.String()
	}
	return m.Day.Time().Add(m.Clock).Format("2006-01-02T15:04:05")
}

// Arrival gives the keys that say when and as what a letter came, as lines of TOML. A turn file has the same.
func (l Letter) Arrival(quote func(string) string) (lines []string) {
	if l.Received.Day != 0 {
		lines = append(lines, "received = "+Timestamp(l.Received))
	}
	if l.Date.Day != 0 {
		lines = append(lines, "date = "+Timestamp(l.Date))
	}
	if l.MessageID != "" {
		lines = append(lines, "message_id = "+quote(l.MessageID))
	}
	if l.Automatic {
		lines = append(lines, "automatic = true")
	}
	return lines
}

// Path names the file for a letter, so that the tray lists by day.
func (l Letter) Path() string {
	const longestKey = 30
	key := []rune(doc.Slug(l.From, "letter"))
	name := fmt.Sprintf("%s-%s.toml", string(key[:min(len(key), longestKey)]), l.Mark)
	if day := max(l.Received.Day, l.Date.Day); day != 0 {
		name = day.String() + "-" + name
	}
	return path.Join(source.TrayDir, name)
}

// Add gives the edits that put items in the tray.
func Add(folder *source.Folder, items []Item) (edits []disk.Edit) {
	// The .gitignore of an older zine does not know of the tray.
	ignore := disk.File{Path: source.TrayDir + "/.gitignore", Data: []byte("*\n")}
	if _, found := folder.Find(ignore.Path); !found && len(items) > 0 {
		edits = append(edits, disk.Add(ignore, disk.Private))
	}
	for _, item := range items {
		edits = append(edits, disk.Put(disk.File{Path: item.Path(), Data: []byte(item.toml())}, disk.Private))
	}
	return edits
}

// Remove gives the edit that takes out an item that has been filed.
func Remove(item Item) disk.Edit { return disk.Delete(item.File) }

func (item Item) toml() string {
	var out printout.Text
	key := func(name, value string) { out.Line(0, "%s = %s", name, conf.Quote(value)) }
	out.Line(0, "# PRIVATE. This e-mail has not been filed.")
	key("why", item.Why)
	out.Line(0, "")
	out.Line(0, `# To file it, write a game's id here, with " press" after it for press, and run: jikai fetch`)
	out.Line(0, "# You may edit the text first. To drop it, delete this file.")
	key("file_in", "")
	if item.Likely != "" {
		key("likely", item.Likely)
	}
	out.Line(0, "")
	key("from", item.From)
	key("address", item.Address)
	key("subject", item.Subject)
	for _, line := range item.Arrival(conf.Quote) {
		out.Line(0, "%s", line)
	}
	key("mark", item.Mark)
	if len(item.Remarks) > 0 {
		out.Line(0, "remarks = %s", conf.LongText(strings.Join(item.Remarks, "\n")))
	}
	out.Line(0, "text = %s", conf.LongText(item.Text))
	return out.String()
}
