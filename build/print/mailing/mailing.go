// Package mailing gets an issue into the mail: labels, addressed copies, a booklet and the
// ledger as a spreadsheet. It is the only edition that sees private data.
package mailing

import (
	"jikai/build/graphics/frame"
	"jikai/build/replay"
	"jikai/build/source"
	"jikai/engine/base/date"
	"jikai/engine/base/diag"
	"jikai/engine/base/words"
	"jikai/engine/postal/ledger"
	"jikai/engine/postal/person"
)

// The files of an issue's private folder.
const (
	LabelsFile  = "labels.pdf"
	CopiesFile  = "copies.pdf"
	BookletFile = "booklet.pdf"
	LedgerFile  = "ledger.csv"
)

// A Job is one issue's mailing.
type Job struct {
	At        diag.Place // the issue's
	Title     string     // the zine's
	Number    string     // as it is printed
	Issue     int
	Words     *words.Book
	Day       date.Day
	Settings  source.MailSettings
	Roll      *person.Roll
	Publisher person.ID
	Mail      replay.Mail
}

// NewJob gathers what an issue's mailing needs.
func NewJob(zine *source.Zine, issue *replay.Issue) Job {
	return Job{
		At:        issue.Source.At,
		Title:     issue.Facts.Title.Value,
		Number:    issue.Facts.PrintedNumber(zine.Words),
		Issue:     issue.Source.Number,
		Words:     zine.Words,
		Day:       issue.Facts.Date,
		Settings:  zine.Mail,
		Roll:      zine.People,
		Publisher: zine.Publisher,
		Mail:      issue.Mail,
	}
}

// book titles some pages, and asks that they be printed at their own size.
func (j Job) book(what string, pages []*frame.Frame) *frame.Book {
	return &frame.Book{Title: j.Title + ", " + j.Number + ": " + what, Day: j.Day, Pages: pages, ActualSize: true}
}

// recipients are those who get a label or a copy, in the order in which the post office wants them.
func (j Job) recipients(log *diag.Log) []ledger.Reader {
	return sortByPostcode(j.Mail.Addressed(log), j.Roll.Get(j.Publisher).Address)
}

// noRecipients is the one page of a file that would otherwise have none. It says why.
func (j Job) noRecipients(size frame.Size) []*frame.Frame {
	s := newSlip(size.W - 2*margin)
	s.write(bold, "Nobody with an address is due "+j.Title+", "+j.Number+".")
	s.write(regular, "An issue goes to each person in "+source.PeopleFile+" who trades, reads free, or has a balance in "+
		source.LedgerFile+" that covers its price.")
	return s.pages(size)
}
