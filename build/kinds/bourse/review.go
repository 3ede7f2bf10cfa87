package bourse

import (
	"strings"

	"jikai/build/gm/printout"
	"jikai/build/kinds/kind"
	"jikai/engine/base/conf"
	"jikai/engine/bourse"
	"jikai/engine/postal/letter"
)

// A review is the GM's view of a Bourse's mail.
type review struct {
	bourse.Review
	setup   *bourse.Setup
	printed *bourse.Report
}

type check struct {
	kind.Summary
	Traders []traderCheck `json:"traders,omitempty"`
}

type traderCheck struct {
	Company string        `json:"company"`
	Trader  string        `json:"trader"`
	Sent    bool          `json:"sent"`
	Orders  []kind.Order  `json:"orders"`
	Result  string        `json:"result,omitempty"`
	Cuts    []string      `json:"cuts"` // each way in which the result is not what was ordered
	Letters []kind.Letter `json:"letters"`
}

func (r review) Check(summary kind.Summary) kind.Check {
	c := &check{Summary: summary}
	for _, l := range r.Strangers {
		c.Strangers = append(c.Strangers, r.envelope(l))
	}
	for _, trader := range r.Traders {
		t := traderCheck{
			Company: trader.Company,
			Trader:  r.setup.Roll.Get(trader.Person).Name,
			Orders:  []kind.Order{},
			Cuts:    append([]string{}, trader.Dealing.Remarks(nil)...),
			Letters: []kind.Letter{},
		}
		for _, l := range trader.Letters {
			t.addLetter(r.envelope(l), l)
		}
		if t.Sent {
			t.Result = trader.Dealing.Summary()
		} else {
			c.Missing = append(c.Missing, t.Company)
		}
		c.Traders = append(c.Traders, t)
	}
	return c
}

func (r review) envelope(l bourse.LetterReview) kind.Letter {
	return kind.Letter{Place: kind.Place(l.At), From: r.setup.Roll.Get(l.From).Name, Fate: l.Fate}
}

func (t *traderCheck) addLetter(listed kind.Letter, l bourse.LetterReview) {
	counts := l.Fate == letter.Counted || l.Fate == letter.OnFile
	for _, phrase := range l.Phrases {
		if phrase.Part != letter.New {
			listed.Chat = append(listed.Chat, "("+phrase.Part.String()+") "+phrase.Written)
		} else if len(phrase.Read) == 0 {
			listed.Chat = append(listed.Chat, phrase.Written)
		} else if counts {
			t.Orders = append(t.Orders, kind.Order{Place: kind.Place(phrase.At), Written: phrase.Written, Read: strings.Join(phrase.Read, "; ")})
		}
	}
	t.Sent = t.Sent || counts
	t.Letters = append(t.Letters, listed)
}

func (c *check) Lines() string {
	var out printout.Text
	for _, t := range c.Traders {
		result := "no orders"
		if t.Sent {
			result = t.Result
		}
		out.Line(1, "%s, %s: %s", t.Company, t.Trader, result)
		width := kind.ColumnWidth(t.Orders)
		for _, order := range t.Orders {
			order.Print(&out, width)
		}
		for _, cut := range t.Cuts {
			out.Line(2, "%s", cut)
		}
		kind.PrintLetters(&out, 2, t.Letters)
	}
	return out.String()
}

func (r review) WriteSlots(file *kind.TurnFile, number int) {
	file.Remark("Paste each letter whole between the quotes, such as: Sell 500 Marks, buy as many Lira as possible.")
	file.Remark("A slot left empty counts as no orders received. A new trader needs a [[trader]] in game.toml.")
	file.Example(`headline = ""`, `notes = ""`)
	people := r.setup.Roll
	for _, t := range r.setup.Traders {
		if t.Joined > number || !kind.Nameable(t.Person, people) {
			continue
		}
		file.Gap()
		file.Remark("%s: %s", t.Company, people.Get(t.Person).Name)
		file.Line("[[orders]]")
		file.Line("from = %s", conf.Quote(string(t.Person)))
		file.EmptyText()
	}
	file.Example("[[orders]]", `from = "key or full name"`, `text = ""`)
	file.PressByName()
}
