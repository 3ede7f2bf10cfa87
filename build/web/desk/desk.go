// Package desk makes the GM's page of the preview: all that "jikai check" knows, as HTML.
//
// The page is private. Only package serve uses it, and that keeps it in memory and guards who may ask for it.
package desk

import (
	"bytes"
	"cmp"
	_ "embed"
	"html/template"
	"slices"

	"jikai/build/gm/check"
	"jikai/build/kinds/kind"
	"jikai/engine/base/conf"
	"jikai/engine/base/diag"
)

var (
	//go:embed desk.html
	markup string
	layout = template.Must(template.New("desk").Funcs(template.FuncMap{"count": diag.Count, "quote": conf.Quote}).Parse(markup))
)

// A view is what the template is given.
type view struct {
	*check.Check
	Title            string
	Games            []game
	Faults, Warnings messageList
}

type game struct {
	*kind.Summary
	Heading string
	Senders []kind.Sender
	Awaited []awaited
	Marks   []markCount // of the orders that need a look
}

// An awaited is someone who is still to write.
type awaited struct {
	Role, Name string
	Refused    string // the fate of a letter of theirs that came, and does not count
}

type markCount struct {
	Mark  kind.Mark
	Count int
}

// Page makes the desk of the zine with a title. Lines gives the line of the GM's files at a place.
func Page(title string, c *check.Check, messages []diag.Message, lines func(diag.Place) string) ([]byte, error) {
	v := view{
		Check:    c,
		Title:    title,
		Faults:   listMessages(messages, diag.Error, lines),
		Warnings: listMessages(messages, diag.Warning, lines),
	}
	for _, checked := range c.Games {
		g := game{Summary: checked.Summarize(), Heading: checked.Title(), Senders: c.Senders(checked)}
		g.Awaited = g.awaited()
		g.Marks = g.countMarks(kind.Guessed, kind.Void)
		v.Games = append(v.Games, g)
	}
	var page bytes.Buffer
	err := layout.Execute(&page, v)
	return page.Bytes(), err
}

func (g game) awaited() (list []awaited) {
	for _, sender := range g.Senders {
		if !slices.Contains(g.Missing, sender.Role) {
			continue
		}
		a := awaited{Role: sender.Role, Name: sender.Name}
		for _, l := range sender.Letters {
			if l.Refused {
				a.Refused = cmp.Or(a.Refused, l.Fate)
			}
		}
		list = append(list, a)
	}
	return list
}

// countMarks counts those of some marks that the game's letters have.
func (g game) countMarks(marks ...kind.Mark) (counts []markCount) {
	found := map[kind.Mark]int{}
	for _, sender := range g.Senders {
		for _, l := range sender.Letters {
			for _, line := range l.Lines {
				found[line.Mark]++
			}
		}
	}
	for _, mark := range marks {
		if found[mark] > 0 {
			counts = append(counts, markCount{mark, found[mark]})
		}
	}
	return counts
}
