// Package facts is what an issue says, as data: the types behind issue.json.
//
// Every edition is made from these and from the articles, and a seal keeps them. So they must
// survive JSON whole, and no type here has room for an address, a code, a balance, a vote,
// the author of anonymous press or an order that was not played.
package facts

import (
	"bytes"
	"encoding/json"
	"errors"
	"slices"

	"jikai/engine/base/date"
	"jikai/engine/base/diag"
	"jikai/engine/base/money"
	"jikai/engine/base/words"
)

// Format is the newest version of issue.json.
const Format = 1

// File is the name of the facts in an issue's folder on the site.
const File = "issue.json"

// An Issue is the public facts of one issue.
type Issue struct {
	Format    int            `json:"format"`
	Number    int            `json:"number"`
	Date      date.Day       `json:"date"`
	PDF       string         `json:"pdf"`
	Facsimile bool           `json:"facsimile,omitempty"` // the PDF is a scan, and the rest is a transcription of it
	Title     Text           `json:"title"`               // the zine's
	Tagline   Text           `json:"tagline,omitzero"`
	Subtitle  Text           `json:"subtitle,omitzero"`
	Label     Text           `json:"label,omitzero"`
	DateText  Text           `json:"date_text,omitzero"`
	Price     money.Cents    `json:"price"`
	Currency  money.Currency `json:"currency,omitempty"` // of every amount in the issue; left out if the zine names none
	Deadline  date.Day       `json:"deadline,omitzero"`

	DeadlineTime date.TimeOfDay `json:"deadline_time,omitzero"`
	Timezone     string         `json:"timezone,omitempty"` // of all the times in the issue, such as "Europe/London"

	Publisher   string `json:"publisher,omitempty"`
	Contact     Text   `json:"contact,omitzero"`
	Terms       Text   `json:"terms,omitzero"` // markdown
	URL         string `json:"url,omitempty"`
	FeedID      string `json:"feed_id,omitempty"` // the address from which the feed's ids are made, if it is not URL
	Circulation int    `json:"circulation"`

	Contents []Item `json:"contents"`
	Openings
	Games map[string]Game `json:"games"`

	unread  map[string]json.RawMessage // the games that ParsePartly has put by
	newGame NewGame                    // with which to read them
}

// An Item is one thing in the running order. Just one of its fields is set.
type Item struct {
	Article  string     `json:"article,omitempty"` // its path in the zine folder
	Guest    string     `json:"guest,omitempty"`   // the path of a contributor's PDF
	Openings bool       `json:"openings,omitempty"`
	Game     string     `json:"game,omitempty"`
	Variant  string     `json:"variant,omitempty"`
	At       diag.Place `json:"-"`
}

// PrintedNumber gives "No. 8", or the label that stands for it.
func (i *Issue) PrintedNumber(w *words.Book) string {
	if i.Label.Value != "" {
		return i.Label.Value
	}
	return w.Say("masthead.number", "number", i.Number)
}

// PrintedDate gives "June 18, 1983", or the words that stand for it.
func (i *Issue) PrintedDate(w *words.Book) string {
	if i.DateText.Value != "" {
		return i.DateText.Value
	}
	return w.Date(i.Date)
}

// NextDeadline gives the day and the time together.
func (i *Issue) NextDeadline() date.Deadline {
	return date.Deadline{Day: i.Deadline, Time: i.DeadlineTime}
}

// Prints reports whether an article is in the issue.
func (i *Issue) Prints(article string) bool {
	return slices.ContainsFunc(i.Contents, func(item Item) bool { return item.Article == article })
}

// Variants lists the variants that the issue prints or plays.
func (i *Issue) Variants() []string {
	var ids []string
	for _, item := range i.Contents {
		if item.Variant != "" {
			ids = append(ids, item.Variant)
		}
		if game := i.Games[item.Game]; game != nil {
			ids = append(ids, game.Variants()...)
		}
	}
	return ids
}

// JSON writes issue.json.
func (i *Issue) JSON() ([]byte, error) {
	if len(i.unread) > 0 {
		return nil, errors.New("some of its games have not been read, which is a fault in jikai")
	}
	var out bytes.Buffer
	encoder := json.NewEncoder(&out)
	encoder.SetEscapeHTML(false)
	encoder.SetIndent("", " ")
	err := encoder.Encode(i)
	return out.Bytes(), err
}

// Text is words that someone typed. In JSON it is a string: its place serves warnings, and is not published.
type Text diag.Text

func (t Text) String() string               { return t.Value }
func (t Text) IsZero() bool                 { return t.Value == "" }
func (t Text) MarshalText() ([]byte, error) { return []byte(t.Value), nil }

func (t *Text) UnmarshalText(text []byte) error {
	*t = Text{Value: string(text)}
	return nil
}
