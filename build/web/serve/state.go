package serve

import (
	"path"
	"strconv"
	"strings"
	"sync"
	"time"

	"jikai/build/source"
	"jikai/engine/base/diag"
)

// state is what the browser is shown.
type state struct {
	news
	site *preview // the last good one; nil if there has been none
	desk []byte   // private
}

// news is what every open page is told. Any script on a page can read it, so it has nothing private.
type news struct {
	Stamp string `json:"stamp"` // differs after every change, and every restart
	Pages string `json:"pages"` // the stamp of the site
	Desk  string `json:"desk"`  // the stamp of the desk

	Stale    bool    `json:"stale"` // the last save has a fault, so the site is an older one
	Faults   int     `json:"faults"`
	Warnings int     `json:"warnings"`
	Shown    []fault `json:"shown"` // the faults that are not private
}

// A fault is an error as a page shows it.
type fault struct {
	Text    string `json:"text"`
	Excerpt string `json:"excerpt"`
	Hint    string `json:"hint"`
}

// publicFaults picks the faults in articles and layouts, whose words are there to be published.
// One in any other file may quote a letter or an address, and is for the desk.
func publicFaults(messages []diag.Message, folder *source.Folder) []fault {
	faults := []fault{} // not nil, which the script would be sent as null
	lines := folder.Lines()
	for _, m := range diag.Digest(withSeverity(messages, diag.Error)) {
		isArticle := strings.HasPrefix(m.At.File, source.ContentDir+"/") && strings.EqualFold(path.Ext(m.At.File), ".md")
		if isArticle || strings.HasPrefix(m.At.File, source.LayoutsDir+"/") {
			faults = append(faults, fault{Text: m.String(), Excerpt: m.Excerpt(lines(m.At)), Hint: m.Hint})
		}
	}
	return faults
}

func withSeverity(messages []diag.Message, severity diag.Severity) (chosen []diag.Message) {
	for _, m := range messages {
		if m.Severity == severity {
			chosen = append(chosen, m)
		}
	}
	return chosen
}

func newStamp() string { return strconv.FormatInt(time.Now().UnixNano(), 36) }

// A noticeboard holds the state, and tells the open pages when it changes.
type noticeboard struct {
	mu      sync.Mutex
	state   state
	changed chan struct{} // closed, and replaced, when the state changes
}

func (b *noticeboard) update(change func(*state)) {
	b.mu.Lock()
	defer b.mu.Unlock()
	change(&b.state)
	b.state.Stamp = newStamp()
	close(b.changed)
	b.changed = make(chan struct{})
}

// current returns the state, and a channel that closes when it is out of date.
func (b *noticeboard) current() (state, <-chan struct{}) {
	b.mu.Lock()
	defer b.mu.Unlock()
	return b.state, b.changed
}
