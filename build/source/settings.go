package source

import (
	"net/url"
	"strings"

	"jikai/engine/base/conf"
	"jikai/engine/base/diag"
	"jikai/engine/base/money"
	"jikai/engine/postal/person"
)

// Format is the newest version of the zine folder that this program reads.
const Format = 1

// Settings is content/zine.toml.
type Settings struct {
	Title             diag.Text
	Tagline           diag.Text
	Publisher         person.ID
	Contact           diag.Text // how to reach the publisher; public, unlike people.toml
	Terms             diag.Text // markdown
	Price             money.Cents
	Look              Look
	URL               string // ends in "/"
	ReservedDatelines []string
	Houserules        Houserules
	Mail              MailSettings
}

// A Look is the paper and theme in which an issue is set.
type Look struct {
	Paper   Paper      `json:"paper"`
	Theme   string     `json:"theme"`
	ThemeAt diag.Place `json:"-"`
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
	l.Settings = Settings{
		Title:             title(t.Need("title")),
		Tagline:           t.Get("tagline").Text(),
		Publisher:         l.person(t.Get("publisher")),
		Contact:           t.Get("contact").Text(),
		Terms:             t.Get("terms").Text(),
		Price:             t.Get("price").Money(),
		Look:              Look{conf.OneOf(t.Get("paper"), Letter, Letter, A4), "classic", t.Get("theme").At()},
		URL:               siteURL(t.Get("url")),
		ReservedDatelines: t.Get("reserved_datelines").Strings(),
	}
	if theme := t.Get("theme"); theme.Present() {
		l.Look.Theme = strings.ToLower(words(theme).Value)
	}
	l.Houserules = l.zineHouserules(t.Get("houserules"))
	l.Mail = l.mailSettings(t)
	t.Done()
}

func siteURL(v conf.Value) string {
	text := strings.TrimSpace(v.String())
	if text == "" {
		return ""
	}
	u, err := url.Parse(text)
	if err != nil || u.Scheme != "http" && u.Scheme != "https" || u.Host == "" || u.RawQuery != "" || u.Fragment != "" || u.User != nil {
		v.Errorf("url must be the address of the site's folder, such as \"https://example.org/zine/\", not %q", text)
		return ""
	}
	return strings.TrimSuffix(u.String(), "/") + "/"
}
