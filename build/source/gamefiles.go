package source

import (
	"strings"

	"jikai/engine/base/conf"
	"jikai/engine/base/diag"
	"jikai/engine/diplomacy/board"
	"jikai/engine/postal/letter"
	"jikai/engine/postal/person"
)

// GameFiles are one game's files, open for its kind to read. The keys that all kinds have are read
// already. Any key that the kind does not ask for is then reported as unknown.
type GameFiles struct {
	Zine  *Zine // as far as it has been read: all but the ledger and the running orders
	Game  *Game
	Log   *diag.Log
	Table *conf.Table // game.toml
	Turns []TurnFile  // by issue

	loader *loader
}

// A TurnFile is what arrived for one issue.
type TurnFile struct {
	*Turn
	Table *conf.Table
}

// Person reads a key that names someone. An absent key names nobody.
func (f *GameFiles) Person(v conf.Value) person.ID { return f.loader.person(v) }

// PersonNamed finds someone by key or name, or logs a fault.
func (f *GameFiles) PersonNamed(name diag.Text) person.ID { return f.loader.personNamed(name) }

// Published reports whether a place is in a file that a sealed issue was made from.
// Such a file may name people and companies as they then were.
func (f *GameFiles) Published(at diag.Place) bool { return f.loader.published[at.File] }

// Variant finds a board by name. It returns nil after a fault.
func (f *GameFiles) Variant(name diag.Text) *board.Variant { return f.loader.variant(name) }

// Letter reads the keys that [[orders]] has in every kind of game, but for its sender.
func (f *GameFiles) Letter(t *conf.Table, turn *Turn, from person.ID) letter.Letter {
	l := letter.Letter{
		At:         t.At(),
		Issue:      turn.Issue,
		From:       from,
		Date:       t.Get("date").MomentIn(f.Zine.Zone),
		Received:   t.Get("received").MomentIn(f.Zine.Zone),
		Priority:   t.Get("priority").Int(),
		AcceptLate: t.Get("accept_late").Bool(),
		Amends:     t.Get("amends").Bool(),
		Email:      LetterEmail(t),
		Text:       OrderText(t.Get("text")),
	}
	switch phone := t.Get("phone"); phone.Kind() {
	case conf.KindAbsent:
	case conf.KindBool:
		l.Phoned = phone.Bool()
	default:
		l.Phoned = true
		l.Code = phone.String()
		if strings.TrimSpace(l.Code) == "" {
			phone.Errorf("phone needs the code that the caller gave, or true if you vouch for them")
		}
		issue := f.Zine.Issue(turn.Issue)
		issue.phoned = append(issue.phoned, person.Fold(l.Code))
	}
	return l
}

// Release reads the keys that [[press]] has in every kind of game, but for its author. The kind says whether
// the text may be left out.
func Release(t *conf.Table, text conf.Value) letter.Release {
	return letter.Release{
		At:       t.At(),
		Dateline: t.Get("dateline").Text(),
		Text:     text.Text(),
		ID:       Words(t.Get("id")),
		ReplyTo:  Words(t.Get("reply_to")),
	}
}

// PressOrder reads a turn file's key "press_order".
func PressOrder(turn *conf.Table) letter.PressOrder {
	return conf.OneOf(turn.Get("press_order"), letter.Sorted, letter.Sorted, letter.AsTyped)
}

// LetterEmail reads the keys that "jikai fetch" gives a letter or a ballot.
func LetterEmail(t *conf.Table) letter.Email {
	return letter.Email{MessageID: t.Get("message_id").String(), Automatic: t.Get("automatic").Bool()}
}

// OrderText reads orders as one text, or as a list with a line in each entry.
func OrderText(v conf.Value) diag.Text {
	if v.Kind() != conf.KindList {
		return v.Text()
	}
	return diag.Text{Value: strings.Join(v.Strings(), "\n"), At: v.At(), OneLine: true}
}

// PressPolicy reads a game's key "press", in either spelling of grey.
func PressPolicy(v conf.Value) letter.Policy {
	if v.Kind() == conf.KindString && strings.EqualFold(v.String(), "gray") {
		return letter.Grey
	}
	return conf.OneOf(v, letter.Grey, letter.Policies...)
}
