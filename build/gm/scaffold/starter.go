// Package scaffold writes the files that a GM starts from: a new zine, a new game and the next issue.
package scaffold

import (
	"cmp"
	"fmt"
	"io/fs"
	"strings"

	"jikai/build/disk"
	"jikai/build/gm/printout"
	"jikai/build/source"
	"jikai/engine/base/date"
	"jikai/engine/base/money"
	"jikai/engine/base/words"
	"jikai/layouts"
)

// usualInterval is the days between deadlines, until a zine has a habit of its own.
const usualInterval = 28

const starterZine = "starter/zine"

// A NewZine is what the GM asked "jikai init" for. The style decides whatever else is left out.
type NewZine struct {
	Title    string
	Style    words.Style
	Currency money.Currency
	Paper    source.Paper
}

func (z NewZine) withDefaults() NewZine {
	usual := NewZine{Style: words.American, Currency: "USD", Paper: source.Letter}
	if z.Style == words.British {
		usual = NewZine{Style: words.British, Currency: "GBP", Paper: source.A4}
	}
	usual.Title = z.Title
	usual.Currency = cmp.Or(z.Currency, usual.Currency)
	usual.Paper = cmp.Or(z.Paper, usual.Paper)
	return usual
}

// starterValues are what the starter zine's templates see.
type starterValues struct {
	NewZine
	Date, Deadline date.Day
}

// Amount writes a sum for the starter. In a currency with no coins below its unit, it is a hundred times more.
func (v starterValues) Amount(cents money.Cents) string {
	if v.Currency.Places() == 0 {
		cents *= 100
	}
	return v.Currency.Number(cents)
}

// Town is the last line of an invented address.
func (v starterValues) Town(n int) string {
	if v.Style == words.British {
		return fmt.Sprintf("Sampleton ZZ1 %dAA", n)
	}
	return fmt.Sprintf("Sampleton, CA 9500%d", n)
}

// Init starts a zine, dated today. It overwrites nothing: if a file is in the way, it writes none.
func Init(store *disk.Store, zine NewZine, today date.Day) error {
	values := starterValues{NewZine: zine.withDefaults(), Date: today, Deadline: today + usualInterval}

	var files []disk.File
	err := fs.WalkDir(layouts.Starter, starterZine, func(name string, d fs.DirEntry, err error) error {
		if err != nil || d.IsDir() {
			return err
		}
		data, err := fill(name, values)
		files = append(files, disk.File{Path: pathInZine(name), Data: data})
		return err
	})
	if err != nil {
		return err
	}
	return store.Write(added(files...)...)
}

// pathInZine gives the path of the file that one of the starter zine's templates makes.
func pathInZine(template string) string {
	name := strings.TrimPrefix(template, starterZine+"/")
	// The template has no dot in its name, or git would apply it to the starter itself.
	return strings.Replace(name, "gitignore", ".gitignore", 1)
}

// fill makes a file from one of the starter's templates.
func fill[T any](name string, values T) ([]byte, error) {
	text, err := fs.ReadFile(layouts.Starter, name)
	if err != nil {
		return nil, err
	}
	return printout.Fill(string(text), values)
}

// added gives the edits that make some new files.
func added(files ...disk.File) (edits []disk.Edit) {
	for _, f := range files {
		edits = append(edits, disk.Add(f, audienceOf(f)))
	}
	return edits
}

// audienceOf keeps addresses, money and orders from the computer's other users.
func audienceOf(f disk.File) disk.Audience {
	if f.Path == source.PeopleFile || f.Path == source.LedgerFile || strings.HasPrefix(f.Path, source.GamesDir+"/") {
		return disk.Private
	}
	return disk.Public
}
