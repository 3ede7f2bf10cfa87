package bourse

import (
	"slices"

	"jikai/engine/diag"
	"jikai/engine/person"
	"jikai/engine/post"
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
	At      diag.Place
	From    person.ID
	Fate    post.Fate
	Phrases []Phrase
}

// A set is a letter that has been read.
type set struct {
	post.Letter
	parsed
}

// sortMail reads the turn's letters and picks those that count. If the market does not settle,
// they stay on file.
func (m *Market) sortMail(turn Turn, settles bool, log *diag.Log) Review {
	review := Review{Settles: settles}
	admitted, refused := map[person.ID][]set{}, map[person.ID][]LetterReview{}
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
			review.Strangers = append(review.Strangers, LetterReview{At: l.At, From: l.From, Fate: post.Stranger})
			continue
		}
		if fate := post.Admit(l.Letter, turn.Game.Due, m.setup.Roll, log); fate != post.Counted {
			refused[l.From] = append(refused[l.From], LetterReview{At: l.At, From: l.From, Fate: fate})
			continue
		}
		admitted[l.From] = append(admitted[l.From], set{l.Letter, m.names.read(l, a.name, log)})
	}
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
	if len(m.onFile) > 0 && turn.Game.Season != "" && turn.At.File == "" {
		log.Warnf(m.onFile[0].At, "the game played %s in issue %d, but the Bourse has no turn file for that issue, so these orders stay on file",
			turn.Game.Season, turn.Issue)
	}
	return review
}

const barred = "%s's orders are ignored: nobody who holds a seat in the game, or is called to one, may trade (Bourse rule 10)"

func (m *Market) refuseStranger(l Letter, game Game, log *diag.Log) {
	name := m.setup.Roll.Get(l.From).Name
	if slices.Contains(game.Barred, l.From) {
		log.Warnf(l.At, barred, name)
		return
	}
	for _, t := range m.setup.Traders {
		if t.Person == l.From && t.Joined > l.Issue {
			log.Warnf(l.At, "%s's orders are ignored: they do not join the Bourse until issue %d", name, t.Joined)
			return
		}
	}
	log.Add(diag.Message{Severity: diag.Warning, At: l.At, Text: name + "'s orders are ignored: they are not a trader in this Bourse",
		Hint: "to let them in, add a [[trader]] to the Bourse's game.toml, with joined = this issue's number"})
}

func (m *Market) bar(trader *TraderReview, sets []set, log *diag.Log) {
	for _, s := range sets {
		log.Warnf(s.At, barred, m.setup.Roll.Get(s.From).Name)
		trader.note(s, post.Stranger)
	}
}

// choose settles which of a trader's letters are in force (houserule 7). One that holds only chat replaces nothing.
func (m *Market) choose(trader *TraderReview, sets []set, settles bool, log *diag.Log) {
	fate := post.OnFile
	if settles {
		fate = post.Counted
	}
	var orders []set
	for _, s := range sets {
		if s.given {
			orders = append(orders, s)
		} else {
			trader.note(s, post.Counted)
		}
	}
	layers, superseded := post.Choose(orders)
	for _, s := range superseded {
		trader.note(s, post.Superseded)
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

func (t *TraderReview) note(s set, fate post.Fate) {
	t.Letters = append(t.Letters, LetterReview{At: s.At, From: s.From, Fate: fate, Phrases: s.phrases})
}

// instructions are what a trader wants done.
type instructions struct {
	given       bool // there is an order, readable or not, or word to stand pat
	conditional bool
	pat         bool
	unread      int
	orders      []Order
}

// merge joins sets that tie. A currency that they order differently is not traded.
func (m *Market) merge(tied []set, log *diag.Log) instructions {
	merged := tied[0].instructions
	merged.orders = slices.Clone(merged.orders)
	disputed := map[int]bool{}
	for _, s := range tied[1:] {
		merged.conditional, merged.unread = merged.conditional || s.conditional, merged.unread+s.unread
		before := slices.Clone(merged.orders)
		for _, o := range s.orders {
			switch earlier := ordersIn(before, o.Currency); {
			case len(earlier) == 0:
				merged.orders = append(merged.orders, o)
			case !slices.Equal(earlier, ordersIn(s.orders, o.Currency)):
				disputed[o.Currency] = true
				log.Add(diag.Message{Severity: diag.Warning, At: s.At, Hint: "give the letter that should count a later date or a higher priority",
					Text: "two letters of equal precedence differ over " + m.setup.Currencies[o.Currency].Name + ", which are not traded (houserule 7)"})
			}
		}
	}
	merged.orders = slices.DeleteFunc(merged.orders, func(o Order) bool { return disputed[o.Currency] })
	merged.pat = merged.pat && len(merged.orders)+len(disputed) == 0
	return merged
}

func ordersIn(orders []Order, currency int) []Order {
	return slices.DeleteFunc(slices.Clone(orders), func(o Order) bool { return o.Currency != currency })
}

// amended puts an amendment's orders in place of those for the currencies that it names.
func (in instructions) amended(by instructions) instructions {
	if !in.given || by.pat {
		return by
	}
	var orders []Order
	placed := map[int]bool{}
	for _, o := range slices.Concat(in.orders, by.orders) {
		switch changed := ordersIn(by.orders, o.Currency); {
		case len(changed) == 0:
			orders = append(orders, o)
		case !placed[o.Currency]:
			orders, placed[o.Currency] = append(orders, changed...), true
		}
	}
	return instructions{given: true, conditional: in.conditional || by.conditional, unread: in.unread + by.unread, orders: orders}
}

func (in instructions) dealing(d desk) Dealing {
	switch {
	case !in.given:
		return Dealing{Outcome: NoOrders}
	case in.conditional:
		return Dealing{Outcome: Conditional}
	case in.pat:
		return Dealing{Outcome: StoodPat}
	}
	dealing := d.deal(in.orders)
	dealing.Unread = in.unread
	return dealing
}
