package manual

import (
	"jikai/build/kinds/kind"
	"jikai/build/kinds/seated"
	"jikai/engine/base/words"
	"jikai/engine/postal/person"
)

func (r review) Awaited(_ int, w *words.Book) (awaited []kind.Awaited) {
	for _, seat := range r.Seats {
		awaited = append(awaited, seated.Awaited(seat, w, nil)...)
	}
	return awaited
}

// Receipt says only that the letters have come. Which of them replaces which is for the GM to say.
func (r review) Receipt(writer person.ID, w *words.Book) (receipt kind.Receipt) {
	for _, l := range r.Receipts {
		if l.From == writer {
			receipt.Letters = append(receipt.Letters, kind.ReadLetter{Letter: l.Letter, Fate: l.Fate})
		}
	}
	receipt.Lines = []string{w.Say("email.read_by_hand")}
	return receipt
}
