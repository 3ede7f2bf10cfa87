package poll

// A pasted ballot is a list of names among other words. Whatever is taken for a name is printed in
// the table, so the reader keeps the three rules of every letter:
//
//  1. Words that are passed over within the list, or cut from a name, go to the GM as a doubt.
//  2. Chat is never a name, and never makes a ballot void.
//  3. The GM hears of anything else that the letter asks for.
//
// A list is numbered (numbered.go) or it is not (unnumbered.go). names.go tells a name from chat.

import (
	"fmt"
	"slices"
	"strings"

	"jikai/engine/base/diag"
	"jikai/engine/base/whitespace"
	"jikai/engine/postal/letter"
	"jikai/engine/postal/person"
)

// A Reader reads the pasted ballots of one poll.
type Reader struct {
	Rules
	// IsPerson reports whether a key or name is that of someone whom the zine knows. It may be nil.
	IsPerson func(name string) bool
}

// A Reading is what was made of a ballot.
type Reading struct {
	Ranking [][]string     // by place; several names in one place are a tie
	Chat    []string       // the words that are not in the ranking
	Doubts  []diag.Message // for the GM
}

// A ballotReader reads one ballot.
type ballotReader struct {
	Reader
	Reading
	voter      string
	candidates map[string]bool // by folded name
}

var requests = letter.Requests{
	letter.NewRequest(`(?:withdraw|cancel|ignore|scrap) my (?:\S+ )?(?:ballot|votes?)|abstain`,
		"to withdraw a ballot",
		"a later ballot replaces an earlier; to withdraw one altogether, take out its [[ballot]]"),
	letter.NewRequest(`swap|other way (?:a)?round|make that|on second thoughts?|reverse order|worst (?:first|to best)|last to first|no particular order|alphabetical|joint (?:first|second|third)|tied? for`,
		"for another order than that of its list",
		rankingHint),
}

const rankingHint = `to rule on it, put in place of its text: ranking = ["first", "second"]`

// Read makes a ranking of a voter's letter.
func (r Reader) Read(text diag.Text, voter string) Reading {
	b := &ballotReader{Reader: r, voter: voter, candidates: map[string]bool{}}
	for _, name := range r.Candidates {
		b.candidates[person.Fold(name)] = true
	}
	whole := letter.Open(text)
	body := whole.Join(b.goesOn)
	for i := range body {
		if body[i].Part == letter.New {
			body[i].Text = whitespace.Collapse(body[i].Text)
		} else {
			body[i].Text = ""
		}
	}
	if entries := numberedEntries(body); len(entries) > 0 {
		b.readNumbered(body, entries)
	} else {
		b.readUnnumbered(body)
	}
	b.noteSetAside(whole)
	return b.Reading
}

// noteSetAside lists the old text and the signature. If the ballot is short, the rest may be there.
func (b *ballotReader) noteSetAside(body letter.Body) {
	for _, passage := range body.SetAside() {
		b.Chat = append(b.Chat, fmt.Sprintf("(%s) %s", passage[0].Part, passage))
		if len(b.Ranking) >= len(b.Points) || passage[0].Part != letter.Old {
			continue
		}
		isListed := func(l letter.Line) bool {
			_, name := cutNumber(unquoted(l.Text))
			return b.isName(name)
		}
		if i := slices.IndexFunc(passage, isListed); i >= 0 {
			b.Doubts = append(b.Doubts, passage[i].Unread())
		}
	}
}

// passOver takes words as chat, and listens for a request in them.
func (b *ballotReader) passOver(words string, at diag.Place) {
	if words != "" {
		b.Chat = append(b.Chat, words)
		b.Doubts = append(b.Doubts, requests.In(words, at)...)
	}
}

func (b *ballotReader) doubt(at diag.Place, words, format string, args ...any) {
	b.Doubts = append(b.Doubts, diag.Message{
		Severity: diag.Warning,
		At:       at,
		Text:     fmt.Sprintf(format, args...),
		Mark:     words,
		Hint:     rankingHint,
	})
}

// An entry is some words that may fill one place.
type entry struct {
	words  string
	at     diag.Place
	line   int  // an index into the letter's lines
	isChat bool // it comes before or after the list on its line
	place  int  // the number before it, if it has one
}

// namesIn reads an entry of the list: one name, or several that tie. It cuts off any remark.
func (b *ballotReader) namesIn(e entry) []string {
	if tied := b.tiedIn(e.words); tied != nil {
		return tied
	}
	name, remark := b.cutRemark(e.words)
	if remark != "" {
		b.passOver(remark, e.at)
		if !b.knows(name) || b.mayNameAnother(remark) {
			b.doubt(e.at, e.words, "%.100q is read as a vote for %q", e.words, name)
		}
	}
	if strings.Contains(name, " or ") && !b.knows(name) {
		b.doubt(e.at, name, "%q is taken for one name", name)
	}
	return []string{name}
}
