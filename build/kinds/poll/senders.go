package poll

import (
	"cmp"
	"fmt"
	"strconv"
	"strings"

	"jikai/build/kinds/kind"
	"jikai/engine/poll"
)

func (r review) Senders() (senders []kind.Sender) {
	for _, verdict := range r.verdicts {
		l := kind.MarkedLetter{
			At:      verdict.At,
			From:    cmp.Or(verdict.Voter, "A voter"),
			Fate:    string(verdict.Fate),
			Refused: verdict.Fate != poll.Counted && verdict.Fate != poll.Superseded,
		}
		for i := range verdict.Ranking {
			line := markPlace(verdict, i)
			if l.Refused {
				line.Mark = kind.Void
			}
			l.Lines = append(l.Lines, line)
		}
		for _, chat := range verdict.Chat {
			l.Lines = append(l.Lines, kind.MarkedLine{At: verdict.At, Mark: kind.Chat, Written: chat})
		}
		senders = append(senders, kind.Sender{Name: l.From, State: "ballot in", Letters: []kind.MarkedLetter{l}})
	}
	return senders
}

// markPlace marks one place of a ballot, counted from 0.
func markPlace(verdict poll.Verdict, place int) kind.MarkedLine {
	names := verdict.Ranking[place]
	line := kind.MarkedLine{At: verdict.At, Mark: kind.Read, Written: strings.Join(names, " = ")}
	line.Read = fmt.Sprintf("%d. %s", place+1, cmp.Or(line.Written, "nobody"))
	if len(names) == 0 {
		line.Mark = kind.Void
	}
	for _, name := range names {
		for _, doubt := range verdict.Doubts {
			if strings.Contains(doubt.Text, strconv.Quote(name)) { // a doubt quotes each name that it is about
				line.Mark = kind.Guessed
				line.Written = cmp.Or(doubt.Mark, line.Written)
				line.Notes = append(line.Notes, doubt.Text)
			}
		}
	}
	return line
}
