package source

import (
	"strings"

	"jikai/engine/base/conf"
	"jikai/engine/base/date"
	"jikai/engine/base/diag"
	"jikai/engine/base/money"
	"jikai/engine/base/words"
	"jikai/engine/postal/ledger"
	"jikai/engine/postal/person"
)

// Format is the newest version of the zine folder that this program reads.
const Format = 1

// Settings is content/zine.toml.
type Settings struct {
	Address
	Title             diag.Text
	Tagline           diag.Text
	Publisher         person.ID
	Logo              *Logo     // nil if there is none
	Contact           diag.Text // how to reach the publisher; public, unlike people.toml
	Terms             diag.Text // markdown
	Price             money.Cents
	Rates             ledger.Rates
	Look              Look
	Words             *words.Book // the catalogue, in the zine's style and currency and with its own phrases
	Zone              date.Zone   // of deadlines, and of the times at which letters came
	ReservedDatelines []string    // the headings of press that only the GM may write under
	Houserules        Houserules
	Mail              MailSettings
}

// A Look is the paper, theme and wording in which an issue is set.
type Look struct {
	Paper   Paper      `json:"paper"`
	Theme   string     `json:"theme"`
	ThemeAt diag.Place `json:"-"`
	words.Settings
}

// A Paper is a size of sheet.
type Paper string

const (
	Letter Paper = "letter"
	A4     Paper = "a4"
)

func (l *loader) settings(t *conf.Table) {
	if format := t.Get("format"); format.Present() && format.IntIn(1, 1<<30) > Format {
		format.Errorf("this zine is in format %d, and this jikai reads up to format %d; fetch a newer jikai", format.Int(), Format)
	}
	look := readLook(t)
	l.Settings = Settings{
		Title:             Title(t.Need("title")),
		Tagline:           t.Get("tagline").Text(),
		Publisher:         l.person(t.Get("publisher")),
		Logo:              readLogo(t.Get("logo")),
		Contact:           t.Get("contact").Text(),
		Terms:             t.Get("terms").Text(),
		Price:             t.Get("price").MoneyIn(look.Currency),
		Look:              look,
		Zone:              timezone(t.Get("timezone")),
		Address:           l.address(t),
		ReservedDatelines: t.Get("reserved_datelines").Strings(),
	}
	l.Rates = l.rates(t)
	l.Houserules = l.zineHouserules(t.Get("houserules"))
	l.Mail = l.mailSettings(t)
	t.Done()
}

func readLook(t *conf.Table) Look {
	theme := t.Get("theme")
	look := Look{
		Paper:    conf.OneOf(t.Get("paper"), Letter, Letter, A4),
		Theme:    "classic",
		ThemeAt:  theme.At(),
		Settings: readWording(t),
	}
	if theme.Present() {
		look.Theme = strings.ToLower(Words(theme).Value)
	}
	return look
}
