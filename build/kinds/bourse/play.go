package bourse

import (
	"slices"

	"jikai/build/facts"
	"jikai/build/kinds/kind"
	"jikai/build/source"
	"jikai/engine/base/diag"
	"jikai/engine/bourse"
	"jikai/engine/postal/letter"
	"jikai/engine/postal/person"
	"jikai/engine/postal/progress"
	"jikai/engine/postal/seats"
)

// A runner settles a Bourse whenever its game plays moves. It is over when that game is, or when the GM closes it.
type runner struct {
	game         *source.Game
	zine         *source.Zine
	followed     boardGame
	setup        bourse.Setup
	press        letter.Policy
	listsMembers bool
	turns        map[int]turn

	market *bourse.Market // nil before the first issue
	over   bool           // the final report has been printed
	listed int            // how many members the last list had
	closed bool           // by the GM, and not with its game
	// closedInFiles is closed as the turn files give it, whatever was published. A correction goes back to it.
	closedInFiles bool

	last played
}

// played is what the last issue leaves for Adopt and Outcome.
type played struct {
	report  *bourse.Report
	review  bourse.Review
	traders map[string]bourse.Account // as the letters give them
	wasOver bool                      // before it
	decided bool
	settled bool
}

func (r *runner) Members(issue int) map[person.ID]string {
	members := map[person.ID]string{}
	for _, t := range r.setup.Traders {
		if t.Joined <= issue {
			members[t.Person] = t.Name(r.zine.People)
		}
	}
	return members
}

// Finished is false again if a correction reopens the Diplomacy game.
func (r *runner) Finished(issue *kind.Issue) bool {
	return r.over && (r.closed || standingOf(issue).Status == progress.Over)
}

// standingOf gives the Diplomacy game as it stands, having been played already in this issue.
func standingOf(issue *kind.Issue) seats.Standing {
	if issue.Followed == nil {
		return seats.Standing{Status: progress.Forming}
	}
	return *issue.Followed
}

func (r *runner) Play(issue *kind.Issue, log *diag.Log) kind.Facts {
	if r.market == nil {
		r.market = bourse.Open(r.setup)
	}
	turn := r.turns[issue.Number]
	if issue.Turn.Corrects() {
		r.closed = r.closedInFiles
	}
	next := r.nextTurn(issue)
	if turn.end.Value != "" {
		r.closed, r.closedInFiles = true, true
	}
	next.Game.Over = r.closed || standingOf(issue).Status == progress.Over
	if r.over && next.Game.Over && len(turn.letters) > 0 {
		log.Warnf(turn.letters[0].At, "the Bourse is over, so these orders are ignored")
		next.Letters = nil
	}
	r.checkSeason(issue, log)
	if issue.Published == nil {
		r.checkJoiners(issue, log)
	}

	report, review := r.market.Play(next, log)
	report.Ending = turn.end.Value
	r.last = played{report: report, review: review, wasOver: r.over, decided: next.Played, settled: report.Season != ""}
	r.last.traders = report.Traders
	r.over = next.Game.Over
	return r.facts(issue, report, log)
}

// nextTurn gathers what the market needs to know of an issue, but for whether it is over.
func (r *runner) nextTurn(issue *kind.Issue) bourse.Turn {
	standing, turn := standingOf(issue), r.turns[issue.Number]
	next := bourse.Turn{Issue: issue.Number, Letters: turn.letters, Printed: turn.printed}
	next.Game = bourse.Game{
		Season:     standing.Season,
		Due:        standing.Due,
		Centers:    standing.Centers,
		Eliminated: standing.Eliminated,
		Barred:     standing.Barred,
	}
	if file := issue.Turn; file != nil {
		open := !r.closed && issue.Number >= r.setup.Start
		next.At = file.At
		next.Correction = file.Correction.Value
		next.Played = open && !file.Held
	}
	return next
}

// checkSeason holds the season that a turn file states to the one that the game plays.
func (r *runner) checkSeason(issue *kind.Issue, log *diag.Log) {
	stated, season := r.turns[issue.Number].season, standingOf(issue).Season
	if stated.Value == "" || issue.Turn.Held || season == "" {
		return
	}
	statedPhase, err := r.followed.Variant().ParsePhase(stated.Value)
	if err != nil || statedPhase.Name() != string(season) {
		log.Errorf(stated.At, "this turn is marked %q, but its game plays %s in this issue", stated.Value, season)
	}
}

// checkJoiners keeps the game's own players out of the market.
func (r *runner) checkJoiners(issue *kind.Issue, log *diag.Log) {
	if issue.Number < r.setup.Start {
		return
	}
	for _, t := range r.setup.Traders {
		seated := slices.ContainsFunc(standingOf(issue).Seats, func(p seats.Player) bool { return p.Person == t.Person })
		isNew := issue.Number == r.setup.Start || !r.market.Lists(t.Person)
		if seated && isNew && t.Joined <= issue.Number {
			log.Errorf(t.At, "%s holds a seat in %s, and so may not trade in its Bourse (Bourse rule 10)",
				r.zine.People.Get(t.Person).Name, r.setup.Game)
		}
	}
}

func (r *runner) facts(issue *kind.Issue, report *bourse.Report, log *diag.Log) *Facts {
	f := &Facts{Report: *report}
	f.Season = report.Season
	standing := standingOf(issue)
	switch {
	case r.over:
		f.Status = progress.Over
	case issue.Number >= r.setup.Start:
		f.Status = progress.Playing
		f.SetDeadline(standing.Deadline)
	case standing.Status == progress.Forming:
		f.Status = progress.Forming
		f.SetDeadline(r.followed.FirstDeadline())
	default:
		f.Status = progress.Forming
	}
	r.addTerms(f, issue, log)
	if issue.Published == nil { // printed press stands, whatever the rules are now
		turn := r.turns[issue.Number]
		rules := letter.PressRules{Policy: r.press, Reserved: r.zine.ReservedDatelines, Order: turn.pressOrder, GameOver: r.over}
		f.Press = facts.PressOf(r.market.Press(rules, turn.press, log))
		f.Statements = facts.StatementsOf(r.statements(issue.Number, log))
	}
	return f
}

// addTerms gives the fee and the members, until the market has opened. A later list of members would
// have a new name beside each new company, and so give away who is behind it.
func (r *runner) addTerms(f *Facts, issue *kind.Issue, log *diag.Log) {
	if f.Status != progress.Forming && !f.opensIn(issue.Number) {
		return
	}
	f.Fee = r.game.Fee
	members := r.Members(issue.Number)
	for id, printed := range members {
		if r.listsMembers {
			printed = r.zine.People.Get(id).Name
			f.Members = append(f.Members, printed)
		}
		if f.Fee != 0 && issue.FeePaid(id) {
			f.Paid = append(f.Paid, printed)
		}
	}
	slices.Sort(f.Members)
	slices.Sort(f.Paid)

	oneNewcomer := len(f.Members) == r.listed+1
	if oneNewcomer && issue.Published == nil {
		log.Warnf(r.game.At, "the list of members has just one new name, so readers can tell which company is theirs")
	}
	r.listed = len(f.Members)
}

// statements signs each with its writer's name and company, which are no secret once the Bourse is over.
func (r *runner) statements(issue int, log *diag.Log) []letter.Statement {
	var signed []letter.Statement
	for _, s := range r.turns[issue].statements {
		name, company := r.zine.People.Get(s.from).Name, r.Members(issue)[s.from]
		if company == name {
			company = ""
		}
		signed = append(signed, letter.Statement{At: s.at, By: name, Role: company, Text: s.text})
	}
	return letter.Printable(signed, r.over, log)
}

func (r *runner) CanAdopt(published kind.Facts) bool {
	_, ok := published.(*Facts)
	return ok
}

func (r *runner) Adopt(issue *kind.Issue) (differences []string) {
	published := issue.Published.(*Facts)
	over := published.Status == progress.Over
	if over && !r.over {
		differences = append(differences, "the Bourse was closed, and now goes on")
	} else if r.over && !over {
		differences = append(differences, "the Bourse went on, and is now closed")
	}
	for _, d := range r.market.Adopt(&published.Report, issue.Cast) {
		differences = append(differences, d.String())
	}
	r.over = over
	r.closed = over && standingOf(issue).Status != progress.Over
	r.last.report = &published.Report
	r.last.settled = published.Season != ""
	return differences
}

func (r *runner) Outcome(issue *kind.Issue) kind.Outcome {
	closes := r.closed && !r.last.wasOver
	outcome := kind.Outcome{
		Review:        review{Review: r.last.review, setup: &r.setup, printed: r.last.report},
		Cast:          r.market.Cast(),
		Decided:       r.last.decided || r.last.settled || closes,
		NothingOnFile: r.last.settled,
		Strangers:     len(r.last.review.Strangers) > 0 || r.hasUnpublishedTrader(issue),
	}
	for _, l := range r.turns[issue.Number].letters {
		outcome.Letters = append(outcome.Letters, l.Letter)
	}
	return outcome
}

// hasUnpublishedTrader reports whether game.toml has a trader whom a sealed issue did not list by that name.
func (r *runner) hasUnpublishedTrader(issue *kind.Issue) bool {
	published, sealed := issue.Published.(*Facts)
	if !sealed {
		return false
	}
	for _, name := range r.Members(issue.Number) {
		if _, listed := published.Traders[name]; !listed {
			return true
		}
	}
	return false
}
