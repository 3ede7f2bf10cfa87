package main

import (
	"jikai/build"
	"jikai/build/source"
	"jikai/engine/base/diag"
)

type buildCmd struct {
	Issue  *issueNumber `arg:"" optional:"" help:"Build only this issue, and whatever else the site lacks."`
	Drafts bool         `help:"Also write out/proof: the site with the drafts in it."`
	Out    string       `placeholder:"DIR" help:"Write here instead of the zine's out folder."`
}

func (buildCmd) Help() string {
	return `Upload out/public whole. The labels, addressed copies, booklet and ledger go to out/private,
for the issue that you name or else for the newest. After a fault nothing is written.

Examples:
  jikai build
  jikai build 8
  jikai build --drafts
  jikai -C myzine build --out preview`
}

func (c buildCmd) Run(t *terminal) error {
	var s build.Summary
	err := t.withFolder(func(folder *source.Folder, log *diag.Log) (err error) {
		options, done := t.options(c.Out)
		defer done()
		s, err = build.Build(folder, build.Request{Only: (*int)(c.Issue), Drafts: c.Drafts}, options, log)
		return err
	})
	if err != nil {
		return err
	}
	if len(s.Drafts) > 0 {
		t.printf("Left out as a draft: %s. For a proof, run: jikai build --drafts\n", issueList(s.Drafts))
	}
	places := []string{"the site is in " + s.Public}
	if s.Proof != "" {
		places = append(places, "the proof in "+s.Proof)
	}
	if s.Private != "" {
		places = append(places, "the private mailing in "+s.Private)
	}
	t.printf("Built %s: %s\n", issueList(s.Built), diag.Series(places, "and"))
	return nil
}
