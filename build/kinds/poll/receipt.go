package poll

import (
	"jikai/build/kinds/kind"
	"jikai/engine/base/words"
	"jikai/engine/poll"
	"jikai/engine/postal/letter"
	"jikai/engine/postal/person"
)

// Awaited lists nobody, since no reader owes a ballot.
func (review) Awaited(int, *words.Book) []kind.Awaited { return nil }

func (r review) Receipt(writer person.ID, w *words.Book) (receipt kind.Receipt) {
	for _, verdict := range r.verdicts {
		if voter, ok := r.people.Find(verdict.Voter); ok && voter.ID == writer {
			receipt.Letters = append(receipt.Letters, r.readBallot(verdict, w))
		}
	}
	return receipt
}

func (r review) readBallot(verdict poll.Verdict, w *words.Book) kind.ReadLetter {
	read := kind.ReadLetter{Letter: letter.Letter{
		At:       verdict.At,
		Issue:    verdict.Issue,
		Date:     verdict.Date,
		Received: verdict.Received,
		Email:    verdict.Email,
	}}
	for i, names := range verdict.Ranking {
		read.Lines = append(read.Lines, w.Say("email.ballot_place", "place", i+1, "names", w.And(names)))
	}
	for _, chat := range verdict.Chat {
		read.Lines = append(read.Lines, kind.NotAnOrder(w, chat))
	}
	switch verdict.Fate {
	case poll.Counted:
		read.Fate = letter.Counted
	case poll.Superseded:
		read.Fate = letter.Superseded
	case poll.Late:
		read.Fate = letter.Late
	case poll.Tied:
		read.Lines = append(read.Lines, w.Say("email.ballot_tied"))
	default:
		read.Lines = append(read.Lines, w.Say("email.ballot_incomplete", "count", len(r.rules.Points)))
	}
	return read
}
