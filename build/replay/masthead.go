package replay

import (
	"fmt"

	"jikai/build/document/doc"
	"jikai/build/facts"
	"jikai/build/source"
	"jikai/engine/base/diag"
)

// masthead starts an issue's facts with those that no game changes.
func (r *replay) masthead(src *source.Issue) *facts.Issue {
	z := r.zine
	f := &facts.Issue{
		Format:       facts.Format,
		Number:       src.Number,
		Date:         src.Date,
		PDF:          fmt.Sprintf("%s-%d.pdf", doc.Slug(z.Title.Value, "issue"), src.Number),
		Title:        facts.Text(z.Title),
		Tagline:      facts.Text(z.Tagline),
		Subtitle:     facts.Text(src.Subtitle),
		Label:        facts.Text(src.Label),
		DateText:     facts.Text(src.DateText),
		Price:        src.Price,
		Currency:     z.Look.Currency,
		Deadline:     src.Deadline.Day,
		DeadlineTime: src.Deadline.Time,
		Timezone:     z.Zone.String(),
		Publisher:    z.People.Get(z.Publisher).Name,
		Contact:      facts.Text(z.Contact),
		Terms:        facts.Text(z.Terms),
		URL:          z.URL,
		Contents:     []facts.Item{},
		Games:        map[string]facts.Game{},
	}
	if src.IsFacsimile() { // the original did not print today's address and terms
		f.Facsimile = true
		f.Contact, f.Terms = facts.Text{}, facts.Text{}
	}
	return f
}

// runningOrder lists what the issue prints, now that it is known which games have a part in it.
func (r *replay) runningOrder(issue *issueInPlay) {
	printed := map[string]bool{}
	for _, item := range issue.Source.Contents {
		next := facts.Item{At: item.At}
		switch item.Kind {
		case source.ItemArticle:
			next.Article = item.Name
		case source.ItemGuest:
			next.Guest = item.Name
		case source.ItemOpenings:
			next.Openings = true
		case source.ItemVariant:
			next.Variant = item.Name
		case source.ItemGame:
			if issue.Facts.Games[item.Name] == nil {
				continue
			}
			next.Game, printed[item.Name] = item.Name, true
			if len(printed) > source.MaxReports {
				issue.log.Errorf(item.At, "this takes issue %d past the limit of %d games in one issue", issue.Source.Number, source.MaxReports)
				return
			}
		}
		issue.Facts.Contents = append(issue.Facts.Contents, next)
	}
	for _, g := range r.zine.Games {
		if g.HasTurn(issue.Source.Number) && issue.Facts.Games[g.ID] != nil && !printed[g.ID] {
			issue.log.Add(diag.Message{Severity: diag.Warning, At: issue.Source.At,
				Text: fmt.Sprintf("%s is played in this issue, but the contents leave out its report", g.Name.Value),
				Hint: fmt.Sprintf(`add "games" or %q to contents`, g.ID)})
		}
	}
}
