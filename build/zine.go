// Package build is the pipeline: from a zine folder to the site, the mailing and the seals.
//
// Its functions put faults in the GM's files in a log, and stop once it has failed.
// The errors that they return are the system's, such as a full disk.
package build

import (
	"fmt"
	"slices"
	"sync"

	"jikai/build/facts"
	"jikai/build/kinds"
	"jikai/build/kinds/kind"
	"jikai/build/parallel"
	"jikai/build/replay"
	"jikai/build/seal"
	"jikai/build/source"
	"jikai/engine/base/diag"
)

// A Zine is a folder that has been read and played.
type Zine struct {
	Source   *source.Zine
	Issues   []*Issue  // by number
	renderer *renderer // for the issues that are not sealed
}

// An Issue is ready to be set.
type Issue struct {
	*replay.Issue
	Seal  *seal.Seal // nil until it is published
	Draft bool       // it stays off the public site
}

// Load reads a zine and plays its issues. If the log has failed, the Zine is fit only for finding more faults.
func Load(folder *source.Folder, log *diag.Log) *Zine { return load(folder, source.Scope{}, log) }

func load(folder *source.Folder, scope source.Scope, log *diag.Log) *Zine {
	z := play(kinds.All.ReadWith(folder, scope, log), log)
	for _, issue := range z.Issues {
		log.Add(asWarnings(issue.Drift)...)
	}
	z.warnOfOldAddresses(log)
	return z
}

// LoadQuietly is Load for a command whose own words would be buried by warnings about the games.
// It logs nothing unless there is a fault, and then returns nil.
func LoadQuietly(folder *source.Folder, log *diag.Log) *Zine {
	var all diag.Log
	z := Load(folder, &all)
	if all.Failed() {
		log.Add(all.Messages()...)
		return nil
	}
	return z
}

// LoadForMail is LoadQuietly for fetching and sending, which go on while a letter awaits the GM's ruling.
// One player's unreadable condition must not keep out the others' letters, nor hold up that player's own receipt.
func LoadForMail(folder *source.Folder, scope source.Scope, log *diag.Log) *Zine {
	var all diag.Log
	z := load(folder, scope, &all)
	faults := errorsIn(&all)
	if slices.ContainsFunc(faults, func(fault diag.Message) bool { return !z.awaitsRuling(fault) }) {
		log.Add(faults...)
		return nil
	}
	return z
}

// awaitsRuling reports whether a fault was found in playing the newest issue's turns, and not in reading them.
func (z *Zine) awaitsRuling(fault diag.Message) bool {
	if len(z.Issues) == 0 {
		return false
	}
	newest := z.Issues[len(z.Issues)-1]
	return newest.Seal == nil && slices.ContainsFunc(z.Source.Games, func(g *source.Game) bool {
		turn := g.Turns[newest.Source.Number]
		return g.Playable() && turn != nil && turn.At.File == fault.At.File
	})
}

// play opens the seals and plays every issue.
func play(src *kind.Zine, log *diag.Log) *Zine {
	z := &Zine{Source: src.Zine}
	if src.Design == nil { // the folder is no zine
		return z
	}
	var meanwhile sync.WaitGroup
	meanwhile.Go(func() { z.renderer = newRenderer(src.Design, src.Variants, src.Words, log) })
	seals := openSeals(src.Zine, log)
	meanwhile.Wait()
	published := map[int]*facts.Issue{}
	for i, s := range seals {
		if s != nil {
			published[s.Facts.Number] = s.Facts
		} else if src.Issues[i].Sealed {
			return z // nothing can go on from an issue that cannot be read
		}
	}
	for i, issue := range replayed(src, published, log) {
		z.Issues = append(z.Issues, &Issue{Issue: issue, Seal: seals[i], Draft: issue.Source.Draft})
	}
	z.holdBack(log)
	z.handOnFeedID()
	return z
}

// openSeals gives each issue's seal, or nil. Of the games in it, only those that are to be played are read,
// except in the newest, from which the next issue and the front page go on.
func openSeals(src *source.Zine, log *diag.Log) []*seal.Seal {
	toPlay := map[string]bool{}
	for _, g := range src.Games {
		toPlay[g.ID] = g.Shelved == nil
	}
	var newest *source.Issue
	for _, issue := range src.Issues {
		if issue.Sealed {
			newest = issue
		}
	}
	seals := make([]*seal.Seal, len(src.Issues))
	parallel.Each(len(seals), func(i int) {
		if issue := src.Issues[i]; issue.Sealed {
			wanted := func(game string) bool { return toPlay[game] || issue == newest }
			seals[i] = seal.OpenPartly(src.Folder, issue, wanted, log)
		}
	})
	return seals
}

// replayed plays the issues. Where the sources have faults it looks only for more,
// since a warning or drift would then be as likely a result of the first fault.
func replayed(src *kind.Zine, published map[int]*facts.Issue, log *diag.Log) []*replay.Issue {
	if !log.Failed() {
		return replay.Run(src, published, log)
	}
	var more diag.Log
	issues := replay.Run(src, published, &more)
	log.Add(errorsIn(&more)...)
	for _, issue := range issues {
		issue.Drift = nil
	}
	return issues
}

// holdBack makes a draft of any issue that would give away the turns of a draft before it.
func (z *Zine) holdBack(log *diag.Log) {
	var secret *Issue // the first draft that plays a turn
	for _, issue := range z.Issues {
		switch {
		case issue.Seal != nil:
		case secret == nil && issue.Draft && z.hasTurns(issue):
			secret = issue
		case secret != nil && !issue.Draft:
			issue.Draft = true
			log.Warnf(issue.Source.At, "issue %d is held back as a draft: its games go on from issue %d, which is one",
				issue.Source.Number, secret.Source.Number)
		}
	}
}

func (z *Zine) hasTurns(issue *Issue) bool {
	return slices.ContainsFunc(z.Source.Games, func(g *source.Game) bool { return g.HasTurn(issue.Source.Number) })
}

// Issue returns the issue with a number, or logs that there is none.
func (z *Zine) Issue(number int, log *diag.Log) *Issue {
	for _, issue := range z.Issues {
		if issue.Source.Number == number {
			return issue
		}
	}
	if !log.Failed() {
		noSuchIssue(number, log)
	}
	return nil
}

func noSuchIssue(number int, log *diag.Log) {
	log.Errorf(diag.Place{File: fmt.Sprintf("%s/%d", source.IssuesDir, number)}, "there is no issue %d", number)
}

func errorsIn(log *diag.Log) []diag.Message {
	return slices.DeleteFunc(log.Messages(), func(m diag.Message) bool { return m.Severity == diag.Warning })
}

func asWarnings(messages []diag.Message) []diag.Message {
	warnings := slices.Clone(messages)
	for i := range warnings {
		warnings[i].Severity = diag.Warning
	}
	return warnings
}
