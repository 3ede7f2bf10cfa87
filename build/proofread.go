package build

import (
	"sync"

	"jikai/build/compose"
	"jikai/build/parallel"
	"jikai/build/web/site"
	"jikai/engine/base/diag"
)

// recentIssues is how many back issues have every file looked at on an ordinary night. That is a year of a
// monthly zine, and keeps the work the same however long the run. A whole build and verify look at them all.
const recentIssues = 12

// isRecent reports whether the issue at a place in z.Issues is the newest, or one of the recentIssues before it.
func (z *Zine) isRecent(place int) bool { return place >= len(z.Issues)-1-recentIssues }

// Proofread finds the faults that a build would, for the cost of setting the newest issue alone.
func (z *Zine) Proofread(log *diag.Log) {
	// Work stops early once its log has failed. With one log for all, what was found would depend on who was quickest.
	back := make([]diag.Log, len(z.Issues)-1)
	var mailing diag.Log
	var beside sync.WaitGroup
	beside.Go(func() {
		parallel.Each(len(back), func(i int) { z.proofreadBack(z.Issues[i], z.isRecent(i), &back[i]) })
	})

	newest := z.Issues[len(back)]
	var listings []site.Listing
	if edition := z.Edition(newest, z.Source.Copy(newest.Source, log), log); edition != nil {
		beside.Go(func() { z.mailing(newest, edition, &mailing) })
		listings = append(listings, newest.Listing(edition.Files))
	}
	z.SharedPages(listings, true, nil, log)

	beside.Wait()
	log.Add(mailing.Messages()...)
	for i := range back {
		log.Add(back[i].Messages()...)
	}
}

func (z *Zine) proofreadBack(issue *Issue, recent bool, log *diag.Log) {
	copy := z.Source.Copy(issue.Source, log)
	switch {
	case issue.Seal == nil:
		for name := range copy.Articles {
			compose.Article(name, issue.Source.Number, copy, log)
		}
	case recent:
		z.Edition(issue, copy, log)
	default:
		log.Add(asWarnings(issue.Seal.EditedArticles(z.Source, log))...)
	}
}
