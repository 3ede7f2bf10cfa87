package bourse

import (
	"slices"

	"jikai/engine/base/diag"
	"jikai/engine/postal/letter"
	"jikai/engine/postal/person"
)

// A Review is the GM's private view of one issue's mail.
type Review struct {
	Settles   bool           // if not, the dealings are what the orders on file would come to
	Traders   []TraderReview // everyone who has joined
	Strangers []LetterReview // letters from anyone else
}

// A TraderReview is one trader's letters and what they come to.
type TraderReview struct {
	Company string
	Person  person.ID
	Letters []LetterReview
	Dealing Dealing
	inForce instructions
}

// A LetterReview is one letter, how it was read and what became of it.
type LetterReview struct {
	letter.Letter
	Fate    letter.Fate
	Phrases []Phrase
	// OnlyChat says that it was read and holds no orders, so it replaces nothing.
	OnlyChat bool
}

// An orderSet is a letter that has been read.
type orderSet struct {
	letter.Letter
	parsed
}

// sortMail reads the turn's letters and picks those that count. If the market does not settle,
// they stay on file.
func (m *Market) sortMail(turn Turn, settles bool, log *diag.Log) Review {
	admitted, refused, strangers := m.readMail(turn, log)
	review := Review{Settles: settles, Strangers: strangers}
	m.onFile = nil
	for _, a := range m.accounts {
		trader := TraderReview{Company: a.name, Person: a.Person, Letters: refused[a.Person]}
		if slices.Contains(turn.Game.Barred, a.Person) {
			m.bar(&trader, admitted[a.Person], log)
		} else {
			m.choose(&trader, admitted[a.Person], settles, log)
		}
		slices.SortStableFunc(trader.Letters, func(a, b LetterReview) int { return a.At.Line - b.At.Line })
		review.Traders = append(review.Traders, trader)
	}
	turnFileMissing := turn.Game.Season != "" && turn.At.File == ""
	if turnFileMissing && len(m.onFile) > 0 {
		log.Warnf(m.onFile[0].At, "the game played %s in issue %d, but the Bourse has no turn file for that issue, so these orders stay on file",
			turn.Game.Season, turn.Issue)
	}
	return review
}

// readMail sorts the letters on file and the turn's own by trader, and reads those that came in time.
func (m *Market) readMail(turn Turn, log *diag.Log) (admitted map[person.ID][]orderSet, refused map[person.ID][]LetterReview, strangers []LetterReview) {
	admitted = map[person.ID][]orderSet{}
	refused = map[person.ID][]LetterReview{}
	for _, s := range m.onFile {
		admitted[s.From] = append(admitted[s.From], s)
	}
	for _, l := range turn.Letters {
		if l.Blank() {
			continue
		}
		a := m.account(l.From)
		if a == nil {
			m.refuseStranger(l, turn.Game, log)
			strangers = append(strangers, LetterReview{Letter: l.Letter, Fate: letter.Stranger})
			continue
		}
		fate := letter.Admit(l.Letter, turn.Game.Due, m.setup.Roll, log)
		if fate != letter.Counted {
			refused[l.From] = append(refused[l.From], LetterReview{Letter: l.Letter, Fate: fate})
			continue
		}
		admitted[l.From] = append(admitted[l.From], orderSet{l.Letter, m.lexicon.read(l, a.name, log)})
	}
	return admitted, refused, strangers
}

const barredWarning = "%s's orders are ignored: nobody who holds a seat in the game, or is called to one, may trade (Bourse rule 10)"

func (m *Market) refuseStranger(l Letter, game Game, log *diag.Log) {
	name := m.setup.Roll.Get(l.From).Name
	if slices.Contains(game.Barred, l.From) {
		log.Warnf(l.At, barredWarning, name)
		return
	}
	for _, t := range m.setup.Traders {
		if t.Person == l.From && t.Joined > l.Issue {
			log.Warnf(l.At, "%s's orders are ignored: they do not join the Bourse until issue %d", name, t.Joined)
			return
		}
	}
	log.Add(diag.Message{
		Severity: diag.Warning,
		At:       l.At,
		Text:     name + "'s orders are ignored: they are not a trader in this Bourse",
		Hint:     "to let them in, add a [[trader]] to the Bourse's game.toml, with joined = this issue's number",
	})
}

// bar refuses the letters of a trader who has come to play in the game itself.
func (m *Market) bar(trader *TraderReview, sets []orderSet, log *diag.Log) {
	for _, s := range sets {
		log.Warnf(s.At, barredWarning, m.setup.Roll.Get(s.From).Name)
		trader.note(s, letter.Stranger)
	}
}

// choose settles which of a trader's letters are in force (houserule 7). One that holds only chat replaces nothing.
func (m *Market) choose(trader *TraderReview, sets []orderSet, settles bool, log *diag.Log) {
	fate := letter.OnFile
	if settles {
		fate = letter.Counted
	}
	var orders []orderSet
	for _, s := range sets {
		if s.given {
			orders = append(orders, s)
		} else {
			trader.note(s, letter.Counted)
		}
	}
	layers, superseded := letter.Choose(orders)
	for _, s := range superseded {
		trader.note(s, letter.Superseded)
		letter.WarnIfUndated(s.Letter, layers[0][0].Letter, log)
	}
	for _, tied := range layers {
		trader.inForce = trader.inForce.amended(m.merge(tied, log))
		for _, s := range tied {
			trader.note(s, fate)
			log.Add(s.doubts...)
			if !settles {
				m.onFile = append(m.onFile, s)
			}
		}
	}
}

func (t *TraderReview) note(s orderSet, fate letter.Fate) {
	t.Letters = append(t.Letters, LetterReview{Letter: s.Letter, Fate: fate, Phrases: s.phrases, OnlyChat: !s.given})
}
