package bourse

import (
	"fmt"
	"slices"

	"jikai/engine/base/diag"
	"jikai/engine/postal/person"
)

func (f Figures) stated() bool { return len(f.Prices)+len(f.Holdings) > 0 }

// followPrinted takes up the figures that a historical issue printed, and says where the rules differ.
func (m *Market) followPrinted(printed Figures, log *diag.Log) {
	const differs = "the issue printed %s, where the rules give %s; the Bourse follows what was printed"
	for _, p := range printed.Prices {
		name := m.setup.Currencies[p.Currency].Name
		ours := m.quotes()[p.Currency]
		switch {
		case p.Cents == ours:
		case p.Cents == 0 || ours == 0:
			log.Errorf(p.At, "%s are worth 0 if, and only if, %s is out of the game (Bourse rule 9); give the game's [printed] centers instead",
				name, m.setup.Currencies[p.Currency].Power)
		default:
			log.Warnf(p.At, differs, fmt.Sprintf("%s at %d¢", name, p.Cents), fmt.Sprintf("%d¢", ours))
			m.prices[p.Currency] = p.Cents
		}
	}
	for _, h := range printed.Holdings {
		switch a := m.account(h.Person); {
		case a == nil:
			log.Errorf(h.At, "%s has not joined the Bourse by this issue", m.setup.Roll.Get(h.Person).Name)
		case a.holdings[h.Currency] != h.Units:
			log.Warnf(h.At, differs, fmt.Sprintf("%d %s for %s", h.Units, m.setup.Currencies[h.Currency].Name, a.name),
				fmt.Sprint(a.holdings[h.Currency]))
			a.holdings[h.Currency] = h.Units
		}
	}
}

// Adopt goes on from a published report of the issue just played. It returns where the letters now
// give something else. A company is known by the cast, or else by its name.
func (m *Market) Adopt(published *Report, cast person.Cast) []Difference {
	adopted := m.clone()
	adopted.accounts = nil
	adopted.history = slices.Clone(published.History)
	for i, c := range m.setup.Currencies {
		if p, listed := published.Prices[c.Name]; listed {
			adopted.prices[i] = max(p.New, p.Last, FloorPrice)
			adopted.dead[i] = p.New == 0
		}
	}
	for _, name := range published.Companies() {
		a := m.identify(name, cast, adopted)
		a.past = published.Traders[name].Past
		for _, c := range m.setup.Currencies {
			a.holdings = append(a.holdings, published.Traders[name].Holdings[c.Name])
		}
		adopted.accounts = append(adopted.accounts, a)
	}
	differences := m.differences(adopted, m.books)
	settledFromAbsentFile := published.Season != "" && len(adopted.history) > len(m.history)
	if settledFromAbsentFile {
		// With no letters to read again, what was published is all that a correction can go back to.
		m.byLetters = new(adopted.clone())
		m.onFile = nil
	}
	m.books = adopted
	return differences
}

// identify finds the trader behind a published name. One who has left game.toml stays on the books.
func (m *Market) identify(name string, cast person.Cast, taken books) account {
	id, known := cast[person.Role(name)]
	isInCast := func(t Trader) bool { return t.Person == id }
	hasName := func(t Trader) bool { return person.Fold(t.Name(m.setup.Roll)) == person.Fold(name) }
	for _, matches := range []func(Trader) bool{isInCast, hasName} {
		i := slices.IndexFunc(m.setup.Traders, matches)
		if i < 0 {
			continue
		}
		if t := m.setup.Traders[i]; taken.account(t.Person) == nil {
			return account{Trader: t, name: t.Name(m.setup.Roll)}
		}
	}
	if !known {
		id = person.ID(person.Fold(name))
	}
	return account{Trader: Trader{Person: id, Company: name}, name: name}
}

// correct goes back to the last settlement as its letters now give it (houserule 13).
// Traders who have joined since then keep their stakes.
func (m *Market) correct(turn Turn, log *diag.Log) []Difference {
	if m.byLetters == nil {
		log.Errorf(turn.At, "there is no earlier turn of this Bourse to correct")
		return nil
	}
	corrected := m.byLetters.clone()
	for _, a := range m.accounts {
		if corrected.account(a.Person) == nil {
			corrected.accounts = append(corrected.accounts, a)
		}
	}
	// Whether a currency lives depends on the game alone, so relist settles that next.
	corrected.dead = m.dead
	differences := m.differences(m.books, corrected)
	m.books = corrected
	return differences
}

// differences compares the prices, and the holdings of the traders who are in both books.
func (m *Market) differences(was, now books) (differences []Difference) {
	compare := func(trader string, was, now []int) {
		for i, c := range m.setup.Currencies {
			if was[i] != now[i] {
				differences = append(differences, Difference{trader, c.Name, was[i], now[i]})
			}
		}
	}
	compare("", was.quotes(), now.quotes())
	for _, a := range was.accounts {
		if other := now.account(a.Person); other != nil {
			compare(a.name, a.holdings, other.holdings)
		}
	}
	slices.SortStableFunc(differences, func(a, b Difference) int { return compareNames(a.Trader, b.Trader) })
	return differences
}

// String puts a difference in words for the GM.
func (d Difference) String() string {
	if d.Trader == "" {
		return fmt.Sprintf("the price of %s was %d¢ and is now %d¢", d.Currency, d.Was, d.Now)
	}
	return fmt.Sprintf("%s held %d %s and now holds %d", d.Trader, d.Was, d.Currency, d.Now)
}
