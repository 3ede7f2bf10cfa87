package send

import (
	"fmt"
	"net/url"
	"slices"
	"strings"

	"jikai/build"
	"jikai/build/disk"
	"jikai/build/gm/email/outgoing"
	"jikai/build/print/mailing"
	"jikai/build/source"
	"jikai/build/web/site"
	"jikai/engine/base/diag"
	"jikai/engine/postal/ledger"
)

// Issue writes a published issue to each of its e-mail readers. With no number, it takes the newest.
func (a *Author) Issue(number *int) (messages []*outgoing.Message) {
	issue := a.publishedIssue(number)
	if issue == nil {
		return nil
	}
	pdf, _ := disk.Lookup(issue.Seal.Public(a.log), issue.Facts.PDF)
	if a.log.Failed() {
		return nil
	}
	mail := issueMail{Author: a, issue: issue, job: mailing.NewJob(a.zine.Source, issue.Issue)}
	if fitsInMessage(pdf.Size(), a.zine.Source.Email.MaxSize) {
		data, err := pdf.Bytes()
		if err != nil {
			a.log.Errorf(issue.Source.At, "cannot read the PDF of issue %d: %v", issue.Source.Number, err)
			return nil
		}
		mail.attachment = &outgoing.Attachment{Name: issue.Facts.PDF, Data: data}
	} else if a.zine.Source.URL == "" {
		a.log.Add(diag.Message{
			At:   issue.Source.At,
			Text: fmt.Sprintf("the PDF of issue %d is too large to attach, and there is no site to link to", issue.Source.Number),
			Hint: fmt.Sprintf("upload the site and give its url in %s, or raise max_size_mb in %s", source.ZineFile, source.EmailFile),
		})
		return nil
	}
	for _, reader := range issue.Mail.ByEmail(a.log) {
		messages = append(messages, mail.to(reader))
	}
	return messages
}

// publishedIssue finds the issue to send. Drafts are passed over, since the GM may have started the next.
func (a *Author) publishedIssue(number *int) *build.Issue {
	var issue *build.Issue
	if number != nil {
		issue = a.zine.Issue(*number, a.log)
	} else {
		issue = a.newestIssue()
	}
	switch {
	case issue == nil:
	case issue.Seal == nil:
		a.log.Add(diag.Message{
			At:   issue.Source.At,
			Text: fmt.Sprintf("issue %d is not published, and only a published issue is sent", issue.Source.Number),
			Hint: fmt.Sprintf("when it is ready, run: jikai publish %d", issue.Source.Number),
		})
	case issue.Draft:
		a.log.Errorf(issue.Source.At, "issue %d has been withdrawn with draft = true, so it is not sent", issue.Source.Number)
	default:
		return issue
	}
	return nil
}

func (a *Author) newestIssue() *build.Issue {
	issues := a.zine.Issues
	for _, issue := range slices.Backward(issues) {
		if !issue.Draft {
			return issue
		}
	}
	if len(issues) == 0 {
		a.log.Errorf(diag.Place{File: source.IssuesDir}, "there is no issue to send")
		return nil
	}
	return issues[len(issues)-1]
}

// fitsInMessage allows for the words, and for an attachment's growing by 37% on the way.
func fitsInMessage(pdfSize int64, limit int) bool {
	const roomForWords = 50_000
	return pdfSize*137/100+roomForWords <= int64(limit)
}

// issueMail is what the messages of one issue share.
type issueMail struct {
	*Author
	issue      *build.Issue
	job        mailing.Job
	attachment *outgoing.Attachment // nil if the PDF is too large
}

func (i issueMail) to(reader ledger.Reader) *outgoing.Message {
	w, facts := i.words, i.issue.Facts
	title, number := facts.Title.Value, i.job.Number
	m := i.start(fmt.Sprint("issue-", facts.Number), reader.Person, w.Say("email.issue_subject", "zine", title, "number", number))

	folder := i.zine.Source.URL + site.IssueFolder(facts.Number) + "/"
	m.Attachment = i.attachment
	if m.Attachment != nil {
		m.Body.Say(w.Say("email.issue_attached", "zine", title, "number", number))
	} else {
		linked := w.Say("email.issue_linked", "zine", title, "number", number)
		m.Body = append(m.Body, outgoing.Paragraph{Words: linked, Link: folder + url.PathEscape(facts.PDF)})
	}
	if i.zine.Source.URL != "" {
		m.Body = append(m.Body, outgoing.Paragraph{Words: w.Say("email.issue_on_site"), Link: folder})
	}
	if facts.Deadline != 0 {
		m.Body.Say(w.Say("email.next_deadline", "deadline", w.Deadline(facts.NextDeadline())))
	}

	notice := i.job.Notice(reader)
	m.Body.Say(notice.Note)
	m.Body.Say(notice.Account)
	m.Body.Say(notice.Code)
	for _, game := range notice.Games {
		m.Body.List(game.Heading, game.Lines)
	}
	i.sign(m)

	m.Body.Say(w.Say("email.unsubscribe", "zine", title, "address", i.From.Address))
	m.Unsubscribe = mailto(i.From.Address, w.Say("email.unsubscribe_subject"))
	return m
}

// mailto makes the address of a new message. Unlike a web form, it may not spell a space as "+" (RFC 6068).
func mailto(address, subject string) string {
	return "mailto:" + url.PathEscape(address) + "?subject=" + strings.ReplaceAll(url.QueryEscape(subject), "+", "%20")
}
