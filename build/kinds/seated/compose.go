package seated

import (
	"cmp"
	"slices"
	"strings"

	"jikai/build/compose"
	"jikai/build/document/doc"
	"jikai/engine/base/diag"
	"jikai/engine/postal/houserule"
	"jikai/engine/postal/letter"
	"jikai/engine/postal/progress"
)

// Stage says, for a banner, how far a game has got in an issue that plays no season.
func (f *Facts) Stage() string {
	switch {
	case f.Status == progress.Forming:
		return "Forming"
	case f.Status == progress.Over:
		return "Game over"
	case f.Starts:
		return "Game start"
	}
	return ""
}

// withFee marks the name of someone who has paid the game's fee.
func (f *Facts) withFee(name string) string {
	if slices.Contains(f.Paid, name) {
		return name + " (pd)"
	}
	return name
}

// ComposeForming announces a game that has yet to start.
func (f *Facts) ComposeForming() []doc.Block {
	blocks := compose.Paragraph("This game is forming.", f.playersWanted(), f.Terms())
	var names []string
	for _, name := range f.SignedUp {
		names = append(names, f.withFee(name))
	}
	if names != nil {
		blocks = append(blocks, compose.Entry("Signed up", compose.FullStop(doc.Plain(strings.Join(names, ", ")))))
	}
	return blocks
}

func (f *Facts) playersWanted() string {
	empty := len(f.Powers) - len(f.SignedUp)
	switch {
	case empty <= 0:
		return ""
	case len(f.SignedUp) == 0:
		return "It needs " + diag.Count(empty, "player") + "."
	}
	return "It needs " + diag.Count(empty, "more player") + "."
}

// Terms states the game's rule for press, and its fee.
func (f *Facts) Terms() string {
	terms := compose.Cite("Press is "+string(f.PressPolicy), houserule.Press)
	if f.PressPolicy == letter.NoPress {
		terms = "There is no press."
	}
	if f.Fee != 0 {
		terms += " The game fee is " + f.Fee.Dollars() + "."
	}
	return terms
}

// ComposeLineUp announces who plays what. Seat heads the first column.
func (f *Facts) ComposeLineUp(seat string) []doc.Block {
	table := doc.Table{Align: []doc.Align{doc.Left, doc.Left}, Head: compose.Cells(seat, "Player"), RowHeads: true}
	for _, power := range f.Powers {
		if name, held := f.Players[power]; held {
			table.Rows = append(table.Rows, compose.Cells(string(power), f.withFee(name)))
		}
	}
	if table.Rows == nil {
		return nil
	}
	return []doc.Block{table}
}

// ComposeRulings explains what the houserules did to this turn, and asks the standbys for orders.
func (f *Facts) ComposeRulings() []doc.Block {
	var sentences []string
	for _, ruling := range f.Rulings {
		sentences = append(sentences, compose.Cite(ruling.Text, ruling.Houserule))
	}
	blocks := compose.Paragraph(sentences...)

	var calls []string
	for _, power := range f.Powers {
		if name, called := f.Standbys[power]; called {
			calls = append(calls, name+" for "+string(power))
		}
	}
	if calls == nil {
		return blocks
	}
	label := "Standby called"
	if len(calls) > 1 {
		label = "Standbys called"
	}
	request := compose.Cite(diag.Series(calls, "and")+". Please send orders by the deadline", houserule.Standbys)
	return append(blocks, compose.Entry(label, doc.Plain(request)))
}

// ComposeDeadline prints the next deadline. Seasons are those that it is for, if they are known.
func (f *Facts) ComposeDeadline(seasons string) (blocks []doc.Block) {
	switch f.Status {
	case progress.Over:
		return nil
	case progress.Forming:
		if f.Deadline != 0 {
			blocks = append(blocks, zat("preference lists", f.Deadline.WithWeekday()))
		}
		if f.FirstDeadline != 0 {
			blocks = append(blocks, zat(cmp.Or(seasons, "the first moves"), f.FirstDeadline.WithWeekday()))
		}
		return blocks
	}
	return []doc.Block{zat(seasons, cmp.Or(f.Deadline.WithWeekday(), "to be announced"))}
}

// zat prints one deadline, under the name that American zines give it.
func zat(what, when string) doc.Block {
	if what == "" {
		return compose.Deadline("ZAT: " + when)
	}
	return compose.Deadline("ZAT for " + what + ": " + when)
}
