package main

import (
	"cmp"
	"errors"
	"io"
	"os"
	"strings"

	"jikai/build"
	"jikai/build/gm/subscribers"
	"jikai/build/source"
	"jikai/engine/base/date"
	"jikai/engine/base/diag"
	"jikai/engine/postal/person"
)

type statementCmd struct {
	Person []string `arg:"" help:"A key or full name from people.toml."`
}

func (statementCmd) Help() string {
	return `Lists every payment, credit, refund and issue, with the balance after each, and then any game
fees. Drafts are not charged for.

Examples:
  jikai statement p1
  jikai statement "First Player"`
}

func (c statementCmd) Run(t *terminal) error {
	return t.showFolder(func(folder *source.Folder, log *diag.Log) error {
		zine := build.LoadQuietly(folder, log)
		if zine == nil {
			return nil
		}
		p, err := subscribers.FindPerson(zine.Source.People, strings.Join(c.Person, " "))
		if err == nil {
			t.printf("%s", subscribers.Statement(zine, p))
		}
		return err
	})
}

type importCmd struct {
	File  string   `arg:"" help:"The list: a CSV or .xlsx file with a row of headings, or vCards."`
	Sheet string   `placeholder:"NAME" help:"Which sheet of a workbook. The default is the first that lists people."`
	Date  date.Day `placeholder:"DATE" help:"The day from which its balances count. By default they first pay for the newest issue, or for the next if that is published."`
}

func (importCmd) Help() string {
	return `Adds each person to the end of people.toml, and each balance to ledger.toml. Anyone who is
already there is left alone. The headings may be Name (or First Name and Last Name), Address, City,
State, Zip, Country, Email, Phone, Code, Balance, Issues Left, Trade, Free, Standby and their like.
Contacts exported from Google, Outlook or a phone can be read as they are.

Examples:
  jikai import subscribers.csv
  jikai import subscribers.xlsx --sheet Current --date 1983-06-01
  jikai import contacts.vcf`
}

func (c importCmd) Run(t *terminal) error {
	data, err := readAtMost(c.File, subscribers.MaxListBytes+1) // one more, for the reader to refuse
	if err != nil {
		return err
	}
	var done subscribers.Imported
	list := subscribers.List{Name: c.File, Data: data, Sheet: c.Sheet}
	err = t.changeFolder(func(folder *source.Folder, log *diag.Log) (err error) {
		if zine := subscribers.LoadPeople(folder, log); !log.Failed() {
			list.Day = cmp.Or(c.Date, subscribers.NextMailing(zine), today())
			done, err = subscribers.Import(zine, list, log)
		}
		return err
	})
	if err != nil {
		return err
	}
	switch {
	case done.People == 0:
		t.printf("%s lists nobody new, so nothing was changed\n", c.File)
	case done.Balances == 0:
		t.printf("Added %s to %s\n", diag.Count(done.People, "name"), source.PeopleFile)
	default:
		t.printf("Added %s to %s, and %s dated %s to %s\n", diag.Count(done.People, "name"), source.PeopleFile,
			diag.Count(done.Balances, "balance"), list.Day, source.LedgerFile)
	}
	return nil
}

func readAtMost(name string, limit int64) ([]byte, error) {
	file, err := os.Open(name)
	if err != nil {
		return nil, err
	}
	defer file.Close()
	return io.ReadAll(io.LimitReader(file, limit))
}

type codesCmd struct {
	People []string `arg:"" optional:"" name:"person" help:"Who wants a new code, by key or full name."`
	Until  date.Day `placeholder:"DATE" help:"The last day on which a replaced code is good. The default is today."`
}

func (codesCmd) Help() string {
	return `With no names, gives a code to everyone who lacks one. A code that is replaced goes into
former_codes, so that orders phoned in with it before then still count. The rest of people.toml
stays as you typed it. Each reader's code is printed inside their addressed copy.

Examples:
  jikai codes
  jikai codes p1 "Second Player"
  jikai codes p1 --until 1983-07-09`
}

func (c codesCmd) Run(t *terminal) error {
	var made []subscribers.NewCode
	until := cmp.Or(c.Until, today())
	err := t.changeFolder(func(folder *source.Folder, log *diag.Log) (err error) {
		zine := subscribers.LoadPeople(folder, log)
		if log.Failed() {
			return nil
		}
		people := make([]*person.Person, len(c.People))
		faults := make([]error, len(c.People))
		for i, name := range c.People {
			people[i], faults[i] = subscribers.FindPerson(zine.People, name)
		}
		if err := errors.Join(faults...); err != nil {
			return err
		}
		made, err = subscribers.Codes(zine, people, until)
		return err
	})
	if err != nil {
		return err
	}
	for _, m := range made {
		t.printf("%s  %s", m.Code, m.Name)
		if m.Replaces {
			t.printf(" (the old code is good through %s; this one from the day after)", until)
		}
		t.printf("\n")
	}
	if len(made) == 0 {
		t.printf("Everyone has a code; to replace one, name the person\n")
	} else {
		t.printf("Wrote %s to %s\n", diag.Count(len(made), "new code"), source.PeopleFile)
	}
	return nil
}

type labelsCmd struct {
	Issue *issueNumber `arg:"" optional:"" help:"The issue's number. The default is the newest that is not a draft."`
	First *int         `placeholder:"N" xor:"sheet" help:"Start on label N of a used sheet, counting across and then down."`
	Test  bool         `xor:"sheet" help:"Make a test sheet instead: every label outlined and numbered."`
	Out   string       `placeholder:"DIR" help:"Write here instead of out/ in the zine folder."`
}

func (labelsCmd) Help() string {
	return `Every build makes labels.pdf. Use this to start part-way down a used sheet, or to line up a
printer. Print at actual size, never "fit to page".

Examples:
  jikai labels --test
  jikai labels --first 13
  jikai labels 8`
}

func (c labelsCmd) Run(t *terminal) error {
	order := build.LabelRequest{Issue: (*int)(c.Issue), Test: c.Test}
	if c.First != nil {
		order.First = *c.First
		if order.First < 1 {
			return wrongCall{errors.New("--first counts labels from 1")}
		}
	}
	var written string
	err := t.withFolder(func(folder *source.Folder, log *diag.Log) (err error) {
		options, _ := t.options(c.Out)
		written, err = build.Labels(folder, order, options, log)
		return err
	})
	if err == nil {
		t.printf("Wrote %s; print it at actual size\n", written)
	}
	return err
}
