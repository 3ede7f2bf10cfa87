package bourse

import (
	"strings"

	"jikai/build/compose"
	"jikai/build/kinds/kind"
	"jikai/engine/base/words"
	"jikai/engine/bourse"
	"jikai/engine/postal/letter"
	"jikai/engine/postal/person"
)

func (r review) Awaited(next int, w *words.Book) (awaited []kind.Awaited) {
	for _, trader := range r.setup.Traders {
		if trader.Joined > next {
			continue
		}
		company := trader.Name(r.setup.Roll)
		a := kind.Awaited{Person: trader.Person, Role: w.Say("email.you_trade", "company", company)}
		if holdings := r.holdings(company, w); holdings != nil {
			a.Lines = []string{w.Say("email.holdings", "holdings", w.And(holdings))}
		}
		for _, l := range r.lettersOf(trader.Person) {
			a.OnFile = a.OnFile || l.Fate == letter.OnFile
		}
		awaited = append(awaited, a)
	}
	return awaited
}

// holdings lists what a company was last printed as holding, of the currencies that are still traded.
func (r review) holdings(company string, w *words.Book) (lots []string) {
	account, listed := r.printed.Traders[company]
	if !listed {
		return nil
	}
	for _, currency := range r.printed.Currencies {
		if price := r.printed.Prices[currency.Name].New; price > 0 {
			lots = append(lots, w.Say("bourse.lot", "count", account.Holdings[currency.Name], "currency", currency.Name))
		}
	}
	return lots
}

func (r review) lettersOf(writer person.ID) (letters []bourse.LetterReview) {
	for _, trader := range r.Traders {
		if trader.Person == writer {
			return trader.Letters
		}
	}
	for _, l := range r.Strangers {
		if l.From == writer {
			letters = append(letters, l)
		}
	}
	return letters
}

// Receipt can say what the orders will come to, since all trades are made at the prices last published.
func (r review) Receipt(writer person.ID, w *words.Book) (receipt kind.Receipt) {
	for _, l := range r.lettersOf(writer) {
		read := kind.ReadLetter{Letter: l.Letter, Fate: l.Fate}
		if l.OnlyChat && l.Fate == letter.Counted {
			read.Fate = letter.NoOrders
		}
		for _, phrase := range l.Phrases {
			switch {
			case phrase.Part != letter.New:
			case len(phrase.Read) == 0:
				read.Lines = append(read.Lines, kind.NotAnOrder(w, phrase.Written))
			default:
				read.Lines = append(read.Lines, kind.ReadAs(w, phrase.Written, strings.Join(phrase.Read, "; ")))
			}
		}
		receipt.Letters = append(receipt.Letters, read)
	}
	kind.OwnFates(receipt.Letters)
	for _, trader := range r.Traders {
		if trader.Person == writer && receipt.InForce() {
			receipt.Lines = dealingLines(trader.Dealing, w)
		}
	}
	return receipt
}

func dealingLines(dealing bourse.Dealing, w *words.Book) []string {
	lines := []string{w.Say("email.no_trade")}
	if dealing.Outcome == bourse.Traded {
		lines[0] = w.Say("email.trade", "sold", bourse.Lots(w, dealing.Sold), "bought", bourse.Lots(w, dealing.Bought))
	}
	for _, remark := range dealing.Remarks(w) {
		lines = append(lines, compose.Sentence(remark))
	}
	return lines
}
