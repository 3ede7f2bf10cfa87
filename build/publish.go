package build

import (
	"fmt"

	"jikai/build/disk"
	"jikai/build/kinds"
	"jikai/build/seal"
	"jikai/build/source"
	"jikai/engine/base/diag"
)

// A Publication says which issue to seal.
type Publication struct {
	Number  int
	Again   bool // in place of the seal that it has
	Program string
}

// Published is where an issue's two records were written.
type Published struct{ Seal, Mailed string }

// Publish seals an issue, and records privately who was mailed. The caller has the zine to itself.
func Publish(folder *source.Folder, p Publication, log *diag.Log) (Published, error) {
	if err := recoverSeals(folder, &p.Number); err != nil {
		return Published{}, err
	}
	src := kinds.All.ReadWith(folder, source.Scope{Issue: &p.Number}, log)
	if !publishable(src.Zine, p, log) {
		return Published{}, nil
	}
	z := play(src, log)
	issue := z.Issue(p.Number, log)
	if issue == nil {
		return Published{}, nil
	}
	for _, earlier := range z.Issues {
		log.Add(asWarnings(earlier.Drift)...)
	}
	files, err := z.seal(issue, p.Program, log)
	if err != nil || log.Failed() {
		return Published{}, err
	}
	return writeRecords(src.Zine, issue, files)
}

// WaitingBefore lists the issues that must be published before this one can be. It lists none for an issue
// that the zine lacks, so that a slip of the finger seals nothing. Faults are left for Publish to report.
func WaitingBefore(folder *source.Folder, number int) (waiting []int) {
	src := kinds.All.Read(folder, new(diag.Log))
	if src.Issue(number) == nil {
		return nil
	}
	for _, issue := range src.Issues {
		if issue.Number < number && !issue.Sealed {
			waiting = append(waiting, issue.Number)
		}
	}
	return waiting
}

// publishable checks that an issue's turn has come, and forgets its seal if it is to be sealed again.
func publishable(src *source.Zine, p Publication, log *diag.Log) bool {
	issue := src.Issue(p.Number)
	refuse := func(text, hint string) bool {
		log.Add(diag.Message{At: diag.Place{File: issue.Dir}, Text: fmt.Sprintf("issue %d %s", p.Number, text), Hint: hint})
		return false
	}
	switch {
	case issue == nil:
		noSuchIssue(p.Number, log)
		return false
	case issue.Draft:
		return refuse("is a draft", "when it is ready, take draft = true out of its issue.toml")
	case issue.Sealed && !p.Again:
		return refuse("is already published", fmt.Sprintf("if it has not gone out yet, seal it again with: jikai publish %d --force", p.Number))
	case issue.SealOnly:
		return refuse("has no issue.toml, so it cannot be sealed again", "")
	}
	for _, earlier := range src.Issues {
		if earlier.Number < p.Number && !earlier.Sealed {
			return refuse(fmt.Sprintf("must wait for issue %d: issues are published in order", earlier.Number),
				fmt.Sprintf("first run: jikai publish %d", earlier.Number))
		}
	}
	src.Unseal(issue, log)
	return true
}

// seal makes an issue's seal, and proves it by setting the issue again from the seal alone.
func (z *Zine) seal(issue *Issue, program string, log *diag.Log) ([]disk.File, error) {
	copy := z.Source.Copy(issue.Source, log)
	edition := z.Edition(issue, copy, log)
	if edition == nil {
		return nil, nil
	}
	warnOfSlips(z.Source, issue, copy, log)
	sealed := seal.Issue{
		Number:  issue.Source.Number,
		Program: program,
		Public:  edition.Files,
		Copy:    copy,
		Design:  z.Source.DesignFor(issue.Facts.Variants()),
	}
	files, err := sealed.Files()
	if err != nil {
		return nil, err
	}
	var trial diag.Log
	s := seal.FromFiles(issue.Source, files, &trial)
	if s != nil {
		edition = renderSealed(s, source.Look{}, false, &trial)
	}
	if trial.Failed() {
		return nil, fmt.Errorf("issue %d was not published: its seal would not open: %v", issue.Source.Number, trial.Messages())
	}
	for _, c := range s.Compare(edition.Files) {
		if c.Verdict != seal.Same {
			return nil, fmt.Errorf("issue %d was not published: its seal would not give %s again, which is a fault in jikai", issue.Source.Number, c.File)
		}
	}
	return files, nil
}
