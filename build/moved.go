package build

import (
	"cmp"
	"fmt"
	"path"
	"slices"

	"jikai/build/web/site"
	"jikai/engine/base/diag"
)

// A zine's url may change, but two things that were made from it may not: the ids in its feed, by which readers'
// programs know what they have seen (RFC 4287, section 4.2.6), and its sealed pages.

// feedID gives the address from which the feed's ids are made. Each seal hands it on to the next.
func (z *Zine) feedID() string {
	id := z.Source.URL
	for _, issue := range z.Issues {
		if issue.Seal != nil {
			id = cmp.Or(issue.Facts.FeedID, issue.Facts.URL, id)
		}
	}
	return cmp.Or(z.Source.FeedID, id)
}

// handOnFeedID notes the feed's id in the issues that are still to be sealed, where their url would not give it.
func (z *Zine) handOnFeedID() {
	id := z.feedID()
	for _, issue := range z.Issues {
		if issue.Seal == nil && issue.Facts.URL != id {
			issue.Facts.FeedID = id
		}
	}
}

// warnOfOldAddresses tells the GM of each address that sealed pages still name, until it is listed in former_urls.
func (z *Zine) warnOfOldAddresses(log *diag.Log) {
	src := z.Source
	if src.URL == "" {
		return
	}
	seenTo := append([]string{"", src.URL}, src.FormerURLs...)
	for _, issue := range slices.Backward(z.Issues) {
		old := issue.Facts.URL
		if issue.Seal == nil || slices.Contains(seenTo, old) {
			continue
		}
		seenTo = append(seenTo, old)
		log.Add(diag.Message{
			Severity: diag.Warning,
			At:       src.URLAt,
			Text: fmt.Sprintf("issue %d was the last to be published at %s, and the pages sealed there still name that as their canonical address",
				issue.Facts.Number, old),
			Hint: fmt.Sprintf("have the old address redirect to the new, page for page, so that links and search engines follow; "+
				"then list it in former_urls, as in former_urls = [%q]", old),
		})
	}
}

// warnOfNewFeedID catches a change that the seals cannot prevent, as when a site moves before any issue is published.
// The last build's feed is then the only trace of the ids that readers have.
func (r *run) warnOfNewFeedID() {
	was := site.FeedIDIn(func(name string) []byte {
		data, _ := r.out.Read(path.Join(publicDir, name))
		return data
	})
	now := r.feedID()
	hasChanged := was != "" && now != "" && was != now
	if hasChanged && r.Source.FeedID == "" {
		r.log.Add(diag.Message{
			Severity: diag.Warning,
			At:       r.Source.URLAt,
			Text:     "the feed's ids are not those of the last build, so anyone who follows it would get every issue again",
			Hint:     fmt.Sprintf("if that feed was uploaded, add this line before you upload again: feed_id = %q", was),
		})
	}
}
