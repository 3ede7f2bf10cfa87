package letter

import (
	"cmp"
	"strings"

	"jikai/engine/base/diag"
	"jikai/engine/postal/houserule"
)

// A Policy says what press a game prints (houserule 20). Press is what players write for publication,
// often in character, under a dateline such as "Paris to London".
type Policy string

const (
	Grey    Policy = "grey"  // anonymous, but not from a place that is someone else's
	Black   Policy = "black" // anonymous, from anywhere that is not reserved
	White   Policy = "white" // signed
	NoPress Policy = "none"
)

// Policies lists every Policy, the default first.
var Policies = []Policy{Grey, Black, White, NoPress}

// A Release is press as it was sent in. Who wrote it is private.
type Release struct {
	At        diag.Place
	Author    string // the power or company as it is printed; empty for someone who has neither
	Publisher bool
	Dateline  diag.Text
	Text      diag.Text // markdown
	// ID lets a later release name this one in its ReplyTo. Neither is printed.
	ID, ReplyTo diag.Text
}

// An Item is press as it is printed.
type Item struct {
	By       string `json:"by,omitempty"` // under white press only
	Dateline string `json:"dateline,omitempty"`
	Text     string `json:"text"`            // markdown
	Reply    bool   `json:"reply,omitempty"` // to an item above it
	// The places serve warnings about the words, and are never published.
	DatelineAt diag.Place `json:"-"`
	TextAt     diag.Place `json:"-"`
}

// A Claim is a dateline that belongs to one author: a home centre, or a company's name.
type Claim struct {
	Dateline string
	Owner    string // as in Release.Author
	What     string // for messages: "a home centre of France", "another trader's company"
}

// PressRules are one game's rules for press.
type PressRules struct {
	Policy   Policy
	Reserved []string // the publisher's datelines
	Claims   []Claim
	Order    PressOrder // Sorted if it is empty
	GameOver bool       // so that any dateline will do
}

// publisherByline signs the publisher's own white press.
const publisherByline = "GM"

// Print checks each release's dateline and returns the press in the order in which it is printed.
func (r PressRules) Print(releases []Release, log *diag.Log) []Item {
	if len(releases) == 0 {
		return nil
	}
	places := r.datelineIndex()
	press := threads{byID: map[string]*thread{}}
	for _, release := range releases {
		text := strings.Trim(release.Text.Value, "\n")
		item := Item{
			Dateline:   strings.TrimSpace(release.Dateline.Value),
			Text:       text,
			DatelineAt: release.Dateline.At,
			TextAt:     release.Text.PlaceOf(strings.Index(release.Text.Value, text)),
		}
		switch {
		case strings.TrimSpace(item.Text) == "":
			press.name(release, nil, log)
			continue
		case r.Policy == NoPress && !release.Publisher:
			houserule.Press.Warnf(log, release.At, `this press is not printed: the game has press = "none"`)
			press.name(release, nil, log)
			continue
		case r.Policy == White && release.Publisher && release.Author == "":
			item.By = publisherByline
		case r.Policy == White:
			item.By = release.Author
		}
		if !r.GameOver {
			r.checkDateline(release, places, log)
		}
		press.add(release, item, log)
	}
	return press.items(r.Order)
}

// checkDateline logs a fault if a release is written from a place that is someone else's.
func (r PressRules) checkDateline(release Release, places datelineIndex, log *diag.Log) {
	dateline := release.Dateline
	if strings.TrimSpace(dateline.Value) == "" {
		dateline = typedDateline(release.Text)
	}
	claim, claimed := places.origin(dateline.Value)
	var fault string
	switch {
	case !claimed:
		return
	case claim.reserved && !release.Publisher:
		fault = "it is reserved for the publisher"
	case !claim.reserved && r.Policy != Black && claim.Owner != release.Author:
		fault = "it is " + claim.What
	default:
		return
	}
	log.Add(diag.Message{
		At:   cmp.Or(dateline.At, release.At),
		Mark: dateline.Value,
		Text: houserule.Press.Citef("this press may not use the dateline %q: %s", claim.Dateline, fault),
		Hint: "change the dateline, or leave the press out",
	})
}
