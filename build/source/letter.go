package source

import (
	"strings"

	"jikai/engine/base/conf"
	"jikai/engine/base/diag"
	"jikai/engine/postal/letter"
	"jikai/engine/postal/person"
)

// letter reads the keys that [[orders]] has in every kind of game.
func (l *loader) letter(t *conf.Table, issue *Issue) letter.Letter {
	return letterFrom(l.person(t.Get("from")), t, issue)
}

func letterFrom(from person.ID, t *conf.Table, issue *Issue) letter.Letter {
	letter := letter.Letter{
		At: t.At(), Issue: issue.Number, From: from,
		Date: t.Get("date").Day(), Received: t.Get("received").Moment(),
		Priority: t.Get("priority").Int(), Amends: t.Get("amends").Bool(), Text: orderText(t.Get("text")),
	}
	switch phone := t.Get("phone"); phone.Kind() {
	case conf.KindAbsent:
	case conf.KindBool:
		letter.Phoned = phone.Bool()
	default:
		letter.Phoned, letter.Code = true, phone.String()
		issue.phoned = append(issue.phoned, person.Fold(letter.Code))
		if strings.TrimSpace(letter.Code) == "" {
			phone.Errorf("phone needs the code that the caller gave, or true if you vouch for them")
		}
	}
	return letter
}

// orderText reads orders as one text, or as a list with a line in each entry.
func orderText(v conf.Value) diag.Text {
	if v.Kind() != conf.KindList {
		return v.Text()
	}
	return diag.Text{Value: strings.Join(v.Strings(), "\n"), At: v.At(), OneLine: true}
}
