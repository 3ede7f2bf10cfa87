package main

import (
	"fmt"
	"strings"

	"jikai/build"
	"jikai/build/seal"
	"jikai/build/source"
	"jikai/engine/base/diag"
)

type publishCmd struct {
	Issue   issueNumber `arg:"" help:"The issue's number."`
	Force   bool        `help:"Replace the seal that the issue has. Only for an issue that has not gone out."`
	Earlier bool        `help:"First publish, in order, each earlier issue that is not yet published."`
}

func (publishCmd) Help() string {
	return `Run this when the issue goes in the mail. From then on every build shows it exactly as it is
now, and later issues go on from its positions, prices and charges.

Examples:
  jikai publish 8
  jikai publish 8 --force
  jikai publish 40 --earlier`
}

func (c publishCmd) Run(t *terminal) error {
	var waiting []int
	err := t.withFolder(func(folder *source.Folder, _ *diag.Log) error {
		if c.Earlier {
			waiting = build.WaitingBefore(folder, int(c.Issue))
		}
		return nil
	})
	if err != nil {
		return err
	}
	t.told = map[diag.Message]bool{} // each publication plays the issues still to come, and would repeat their warnings
	for _, number := range waiting {
		if err := publish(t, build.Publication{Number: number, Program: version()}); err != nil {
			return err
		}
	}
	return publish(t, build.Publication{Number: int(c.Issue), Again: c.Force, Program: version()})
}

func publish(t *terminal, publication build.Publication) error {
	var p build.Published
	err := t.changeFolder(func(folder *source.Folder, log *diag.Log) (err error) {
		p, err = build.Publish(folder, publication, log)
		return err
	})
	if err == nil {
		t.printf("Published issue %d: the seal is in %s and the private record of its mailing in %s\n", publication.Number, p.Seal, p.Mailed)
	}
	return err
}

type verifyCmd struct{}

func (verifyCmd) Help() string {
	return `Names any sealed file that is damaged, any article that was edited after it was published,
and any result that the turn files no longer give. Sources that are absent are no fault.

Examples:
  jikai verify
  jikai -C archive verify`
}

func (verifyCmd) Run(t *terminal) error {
	var sealed []int
	err := t.withFolder(func(folder *source.Folder, log *diag.Log) error {
		sealed = build.Verify(folder, log)
		return nil
	})
	if err != nil {
		return err
	}
	if len(sealed) == 0 {
		t.printf("No issue has been published, so there is nothing to verify\n")
	} else {
		t.printf("Verified %s: all is as it was published\n", issueList(sealed))
	}
	return nil
}

type rebuildCmd struct {
	Issue issueNumber `arg:"" help:"The sealed issue's number."`
	Paper string      `placeholder:"letter|a4" help:"Set it on other paper."`
	Theme string      `placeholder:"NAME" help:"Set it in another theme, such as classic or typewriter."`
	Out   string      `placeholder:"DIR" help:"Write here instead of the zine's out folder."`
}

func (rebuildCmd) Help() string {
	return `Reads nothing but the seal, and changes nothing in it. The jikai that sealed an issue gives
the same bytes again; a later one gives the same results, and says which files differ.
Of a facsimile issue it makes the web page again, and copies the scan.

Examples:
  jikai rebuild 8
  jikai rebuild 8 --paper a4 --theme typewriter`
}

func (c rebuildCmd) Run(t *terminal) error {
	look := source.Look{Paper: source.Paper(strings.ToLower(c.Paper)), Theme: strings.ToLower(c.Theme)}
	if look.Paper != "" && look.Paper != source.Letter && look.Paper != source.A4 {
		return wrongCall{fmt.Errorf("--paper must be %s or %s, not %q", source.Letter, source.A4, c.Paper)}
	}
	var r build.Rebuilt
	err := t.withFolder(func(folder *source.Folder, log *diag.Log) (err error) {
		options, _ := t.options(c.Out)
		r, err = build.Rebuild(folder, int(c.Issue), look, options, log)
		return err
	})
	if err != nil {
		return err
	}
	if r.Scan != "" {
		t.printf("Issue %d is a facsimile: its web page was made again, and %s is the scan, copied unchanged\n", c.Issue, r.Scan)
	}
	changed := 0
	for _, f := range r.Files {
		if f.Verdict != seal.Same {
			changed++
			t.printf("%s: %s\n", f.File, f.Verdict)
		}
	}
	verdict := "every file is identical to the published one"
	if changed > 0 {
		verdict = fmt.Sprintf("%d of %d files are not as jikai %s published them", changed, len(r.Files), r.Program)
	}
	t.printf("Rebuilt issue %d in %s: %s\n", c.Issue, r.Dir, verdict)
	return nil
}
