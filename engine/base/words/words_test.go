package words

import (
	"maps"
	"slices"
	"strings"
	"testing"

	"jikai/engine/base/conf"
	"jikai/engine/base/date"
	"jikai/engine/base/diag"
	"jikai/engine/base/money"
)

func load(settings Settings, own string) (*Book, []string) {
	var log diag.Log
	book := Load(settings, conf.Parse("words.toml", []byte(own), &log), &log)
	var said []string
	for _, m := range log.Messages() {
		said = append(said, m.String())
	}
	return book, said
}

func TestTheCatalogueAndItsStylesHaveNoFaults(t *testing.T) {
	var log diag.Log
	for key := range readTopics(&log) {
		if !keyForm.MatchString(key) {
			t.Errorf("%q is not in small letters, digits and underscores", key)
		}
	}
	for _, style := range Styles {
		Load(Settings{Style: style}, nil, &log)
	}
	for _, m := range log.Messages() {
		t.Error(m)
	}
}

func TestAZineComesBeforeItsStyle(t *testing.T) {
	day := date.Of(1983, 3, 5)
	british, _ := load(Settings{Style: British}, "")
	own, said := load(Settings{Style: British}, "[Dates]\nDay = \"{{{ Day }}}/{month_number}/{year}\"\nmarch = \"Mawrth\"")
	var american *Book
	got := []string{american.Date(day), american.Weekday(day), british.Date(day), own.Date(day), own.Weekday(day), own.Date(0)}
	want := []string{"March 5, 1983", "Saturday, March 5, 1983", "5 March 1983", "{5}/3/1983", "Saturday 5 Mawrth 1983", ""}
	if !slices.Equal(got, want) || said != nil {
		t.Errorf("got %q, and %q", got, said)
	}
}

func TestAValueIsNeverReadAsAPhrase(t *testing.T) {
	var b *Book
	if got, want := b.And([]string{"{last}", "%s", "{others}"}), "{last}, %s and {others}"; got != want {
		t.Errorf("got %q, want %q", got, want)
	}
}

func TestRichKeepsItsOwnValuesWhole(t *testing.T) {
	type bold struct{ text string }
	plain := func(text string) bold { return bold{"plain:" + text} }
	got := Rich(nil, plain, "cite.houserule", "sentence", bold{"Late"}, "number", 12)
	if want := []bold{{"Late"}, {"plain: (houserule 12)"}}; !slices.Equal(got, want) {
		t.Errorf("got %v", got)
	}
}

func TestFaultsSayWhatToWrite(t *testing.T) {
	for own, want := range map[string]string{
		"[season]\nfall = 'x'":                          `words.toml:1: unknown topic "season"; did you mean "seasons"?`,
		"[seasons]\nfal = 'x'":                          `words.toml:2: [seasons] has no phrase "fal"; did you mean "fall"?`,
		"[seasons]\njanuary = 'x'":                      "put it under [dates]",
		"january = 'x'":                                 "a phrase goes under the heading of its topic; put it under [dates]",
		"[seasons]\nfall = 'Autumn {yr}'":               "words.toml:2: seasons.fall has no placeholder {yr}; it has {year}",
		"[dates]\nmay = '{day}'":                        "dates.may has no placeholder {day}, or any other",
		"[seasons]\nfall = 'Autumn {year'":              `a "{" must start a placeholder`,
		"[seasons]\nfall = 'Autumn year}'":              `a "}" closes nothing`,
		"[seasons]\nfall = '{year}{year}{year}'":        "{year} is used more than 2 times",
		"[seasons]\nfall = \"a\\nb\"":                   "a phrase is one line",
		"[seasons]\nfall = { one = 'a', other = 'b' }":  "seasons.fall counts nothing",
		"[seasons]\nfall = { other = 'b', many = 'a' }": `unknown key "many"`,
		"[seasons]\nfall = ['a']":                       "words.toml:2: ",

		"[seasons]\nfall = '" + strings.Repeat("x", MaxLength+1) + "'": "over the limit",
	} {
		_, said := load(Settings{}, own)
		if len(said) != 1 || !strings.Contains(said[0], want) {
			t.Errorf("%.50q: got %q, want %q", own, said, want)
		}
	}
}

func TestMoneyInEachCurrency(t *testing.T) {
	for currency, want := range map[money.Currency]string{
		"":    "$0.30 30¢ $2.70 -$2.70 120¢ $3.00",
		"GBP": "£0.30 30p £2.70 -£2.70 120p £3.00",
		"EUR": "€0.30 30c €2.70 -€2.70 120c €3.00",
		"JPY": "¥0.30 ¥0.30 ¥2.70 -¥2.70 ¥1.20 ¥3",
		"SEK": "kr_0.30 kr_0.30 kr_2.70 -kr_2.70 kr_1.20 kr_3.00",
		"KWD": "KWD_0.300 KWD_0.300 KWD_2.700 -KWD_2.700 KWD_1.20 KWD_3.000",
		"ZWG": "ZWG_0.30 ZWG_0.30 ZWG_2.70 -ZWG_2.70 ZWG_1.20 ZWG_3.00",
	} {
		b, _ := load(Settings{Currency: currency}, "")
		got := strings.Join([]string{b.Money(30), b.Price(30), b.Price(270), b.Money(-270), b.Cents(120), b.Money(300)}, " ")
		got = strings.ReplaceAll(got, "\u00a0", "_")
		if got != want {
			t.Errorf("%s: got %q, want %q", currency, got, want)
		}
	}
	b, _ := load(Settings{Currency: "EUR"}, "[money]\nwith_sign = '{number} {symbol}'\ndecimal_mark = ','")
	if got := b.Money(270); got != "2,70 €" {
		t.Errorf("got %q", got)
	}
}

func FuzzOwnWords(f *testing.F) {
	f.Add("[dates]\nday = '{{{day}}} {month}'\n[lists]\nand = { other = '{last}' }")
	f.Fuzz(func(t *testing.T, own string) {
		b, _ := load(Settings{}, own)
		for key := range b.replaced {
			for form, wording := range b.Forms(key) {
				pieces, err := parse(wording)
				if err == nil && spell(pieces) != wording {
					t.Errorf("%s.%s: %q reads back as %q", key, form, wording, spell(pieces))
				}
			}
		}
		b.Weekday(date.Of(1983, 3, 5))
	})
}

func TestTheCountChoosesTheForm(t *testing.T) {
	own, _ := load(Settings{}, "[openings]\nneeds = 'Wanted: {count}'\nneeds_more = { zero = 'None', one = 'One', other = '{count}' }")
	var usual *Book
	var got []string
	for count := range 3 {
		got = append(got, usual.Say("openings.needs", "count", count), own.Say("openings.needs", "count", count),
			own.Say("openings.needs_more", "count", count))
	}
	want := []string{"Needs 0 players", "Wanted: 0", "None", "Needs 1 player", "Wanted: 1", "One", "Needs 2 players", "Wanted: 2", "2"}
	if !slices.Equal(got, want) {
		t.Errorf("got %q", got)
	}
}

func TestAListingReadsBackAsTheSameWords(t *testing.T) {
	british, _ := load(Settings{Style: British}, "")
	var listing string
	for _, topic := range Topics() {
		listing += british.Listing(topic)
	}
	copied, said := load(Settings{}, listing)
	if said != nil || len(copied.replaced) != len(Keys()) {
		t.Fatalf("%d phrases of %d, and %q", len(copied.replaced), len(Keys()), said)
	}
	for _, key := range Keys() {
		if got, want := copied.Forms(key), british.Forms(key); !maps.Equal(got, want) {
			t.Errorf("%s: got %q, want %q", key, got, want)
		}
	}
}
