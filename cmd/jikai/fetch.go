package main

import (
	"cmp"
	"context"
	"fmt"

	"jikai/build/gm/email/fetch"
	"jikai/build/source"
	"jikai/engine/base/diag"
)

type fetchCmd struct {
	Paths []string `arg:"" optional:"" name:"path" help:"A saved .eml file, an mbox, a Maildir or a folder of .eml files."`
	Again bool     `help:"Take again any letter that was fetched before, and has since been deleted."`
}

func (fetchCmd) Help() string {
	return `With no path, reads the IMAP folder that content/email.toml names, and changes nothing there.
Each letter from someone in people.toml is added to the open issue's turn files. What cannot be
placed, or may be forged, waits in content/tray. A second run adds nothing.

Examples:
  jikai fetch
  jikai fetch orders.eml
  jikai fetch ~/Maildir`
}

func (c fetchCmd) Run(t *terminal) error {
	var report fetch.Report
	err := t.withUnlockedFolder(func(folder *source.Folder, log *diag.Log) (err error) {
		options := fetch.Options{Paths: c.Paths, Again: c.Again, Today: today(), Person: t.prompter()}
		report, err = fetch.Run(context.Background(), folder, options, log)
		return err
	})
	if err != nil {
		return err
	}
	if report.Started {
		t.printf("Started issue %d as a draft\n", report.Issue)
	}
	for _, file := range report.Created {
		t.printf("Started %s\n", file)
	}
	for _, f := range report.Filed {
		what := "a letter"
		if f.Press {
			what = "press"
		}
		t.printf("%s: %s from %s for %s\n", f.File, what, f.From, f.Place)
	}
	for _, item := range report.Held {
		t.printf("%s: from %s: %s\n", item.File, cmp.Or(item.Address, item.From), item.Why)
	}
	t.printf("%s\n", fetchSummary(report))
	return nil
}

func fetchSummary(r fetch.Report) string {
	summary := "No new letters"
	if len(r.Filed)+len(r.Held) > 0 {
		summary = fmt.Sprintf("Filed %d for issue %d, and put %d in the tray", len(r.Filed), r.Issue, len(r.Held))
	}
	var others []string
	count := func(n int, what string) {
		if n > 0 {
			others = append(others, fmt.Sprintf("%d %s", n, what))
		}
	}
	count(r.Seen, "already fetched")
	count(r.Strangers, "from strangers")
	count(r.Automatic, "automatic or bounced")
	count(r.Old, "too old")
	if len(others) > 0 {
		summary += "; not copied: " + diag.Series(others, "and")
	}
	return summary
}
