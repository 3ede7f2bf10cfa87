package replay

import (
	"slices"

	"jikai/build/source"
	"jikai/engine/base/diag"
	"jikai/engine/postal/ledger"
	"jikai/engine/postal/person"
	"jikai/engine/postal/progress"
	"jikai/engine/postal/seats"
)

// Mail is who is sent an issue, and everyone's balance after it. All of it is private.
type Mail struct {
	ledger.Mailing
	Tables []Table // the games with seats that are not over
	issue  ledger.Issue
}

// A Table is the people in one game, who need each other's addresses unless it is anonymous.
type Table struct {
	Game          string // its name
	Anonymous     bool
	Seats, Called []seats.Player
}

// TablesOf lists the games in which a reader plays or is called, as that reader may see them: the table
// of an anonymous game has only the reader's own place. Whatever is sent to a reader must come from here.
func (m Mail) TablesOf(reader person.ID) (tables []Table) {
	isOther := func(p seats.Player) bool { return p.Person != reader }
	for _, table := range m.Tables {
		own := table
		own.Seats = slices.DeleteFunc(slices.Clone(table.Seats), isOther)
		own.Called = slices.DeleteFunc(slices.Clone(table.Called), isOther)
		switch {
		case len(own.Seats)+len(own.Called) == 0:
		case table.Anonymous:
			tables = append(tables, own)
		default:
			tables = append(tables, table)
		}
	}
	return tables
}

// Lapsing lists the subscribers for whom this issue is the last that is paid for.
func (m Mail) Lapsing() []ledger.Reader {
	return slices.DeleteFunc(slices.Clone(m.Readers), func(r ledger.Reader) bool { return !r.Last })
}

// Books brings the accounts up to date: every entry, and every issue that is not a draft.
func Books(zine *source.Zine, issues []*Issue, log *diag.Log) *ledger.Book {
	book := booksAfter(zine, issues, log)
	book.Close()
	return book
}

func booksAfter(zine *source.Zine, issues []*Issue, log *diag.Log) *ledger.Book {
	book := ledger.Open(zine.SubTerms(), zine.People, zine.Ledger.Entries, log)
	for _, issue := range issues {
		if !issue.Source.Draft {
			book.Mail(issue.Mail.issue)
		}
	}
	return book
}

// accounts keeps the subscriptions as the issues go by.
type accounts struct {
	*replay
	// log is the whole build's: a fault in the books is the GM's to mend, even under a sealed issue.
	log  *diag.Log
	book *ledger.Book
	fees ledger.Fees
	done []*Issue
}

func (r *replay) newAccounts(log *diag.Log) *accounts {
	return &accounts{replay: r, log: log, book: booksAfter(r.zine, nil, log), fees: ledger.FeesOf(r.zine.Ledger.Entries)}
}

// mail settles an issue's subscriptions once its games are played, and sets issue.Mail and the circulation.
func (a *accounts) mail(issue *issueInPlay) {
	src := issue.Source
	if n := len(a.done); n > 0 && a.done[n-1].Source.Draft && !src.Draft {
		a.book = booksAfter(a.zine, a.done, a.log) // nobody pays for a draft
	}
	issue.Mail.issue = ledger.Issue{
		At:         src.At,
		Number:     src.Number,
		Day:        issue.Facts.Date,
		Price:      issue.Facts.Price,
		Gift:       src.OwnPrice && issue.Facts.Price == 0,
		Changeover: src.Openings.Changeover,
	}
	if src.Mailed != nil {
		issue.Mail.issue.Published = &src.Mailed.Charges
	}
	players := a.visitGames(issue)
	issue.Mail.Mailing = a.book.Mail(issue.Mail.issue)
	if a.zine.People.Open() && !a.zine.Ledger.Kept {
		// These are only the names that the files happen to mention.
		issue.Mail.Mailing = ledger.Mailing{Unit: issue.Mail.Unit, Record: ledger.Record{Unit: issue.Mail.Unit, Price: issue.Facts.Price}}
	}
	a.done = append(a.done, issue.Issue)

	if !src.IsFacsimile() { // only the original knows its own
		issue.Facts.Circulation = issue.Mail.Circulation
	}
	if stated := src.Openings.Circulation; stated != nil {
		issue.Facts.Circulation = *stated
	}
	if a.isCurrent(src) && !a.zine.People.Open() {
		a.warnOfRemoved(issue)
		issue.Mail.ByEmail(issue.log) // once the issue is published, it is late to hear of a missing address
	}
	if a.isCurrent(src) && a.zine.Ledger.Kept {
		a.warnOfUnmailed(issue, players)
		issue.Mail.Addressed(issue.log) // so that the GM hears of a missing address before the build
	}
}

// visitGames gathers the standbys' free issues and the address lists. It returns a game that each player is in.
func (a *accounts) visitGames(issue *issueInPlay) map[person.ID]string {
	players := map[person.ID]string{}
	for _, g := range a.games {
		standing := g.standing
		if standing == nil {
			continue
		}
		issue.Mail.issue.Standbys = append(issue.Mail.issue.Standbys, standing.Rewards...)
		if standing.Status == progress.Over {
			continue
		}
		out := func(p seats.Player) bool { return p.Person == "" || slices.Contains(standing.Eliminated, p.Power) }
		table := Table{
			Game:      g.Name.Value,
			Anonymous: standing.Anonymous,
			Seats:     slices.DeleteFunc(slices.Clone(standing.Seats), out),
			Called:    standing.Called,
		}
		for _, place := range slices.Concat(table.Seats, table.Called) {
			players[place.Person] = g.Name.Value
		}
		issue.Mail.Tables = append(issue.Mail.Tables, table)
	}
	return players
}

// isCurrent reports whether an issue is the newest, drafts aside. It is too late to warn about any other.
func (a *accounts) isCurrent(src *source.Issue) bool {
	for _, later := range slices.Backward(a.zine.Issues) {
		if later == src || !later.Draft {
			return later == src
		}
	}
	return false
}

func (a *accounts) warnOfUnmailed(issue *issueInPlay, players map[person.ID]string) {
	for _, r := range issue.Mail.Readers {
		role := "is in " + players[r.ID]
		switch {
		case r.Mailed() || r.ID == a.zine.Publisher:
			continue
		case players[r.ID] == "" && len(r.Standby) == 0:
			continue
		case players[r.ID] == "":
			role = "is a standby"
		}
		issue.log.Warnf(r.At, "%s %s but is not mailed issue %d, with a balance of %s; players and standbys must subscribe",
			r.Name, role, issue.Source.Number, a.zine.SubTerms().Text(r.Balance))
	}
}

func (a *accounts) warnOfRemoved(issue *issueInPlay) {
	for _, table := range issue.Mail.Tables {
		for _, p := range slices.Concat(table.Seats, table.Called) {
			if !a.zine.People.Lists(p.Person) {
				issue.log.Warnf(issue.Source.At, "%s is in %s but no longer in %s; players and standbys must subscribe",
					a.zine.People.Get(p.Person).Name, table.Game, source.PeopleFile)
			}
		}
	}
}
