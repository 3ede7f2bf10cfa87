package source

import (
	"strings"

	"jikai/engine/base/conf"
	"jikai/engine/base/diag"
	"jikai/engine/postal/person"
)

func (l *loader) people() {
	t, ok := l.optional(PeopleFile)
	if !ok || t.Broken() {
		// The roll stays open, which accepts any name, so that one fault is not reported again for each of them.
		return
	}
	l.People = person.NewRoll(ReadPeople(t))
}

// ReadPeople reads people.toml.
func ReadPeople(t *conf.Table) (people []*person.Person) {
	for i, entry := range t.Entries() {
		if i == MaxPeople {
			entry.Errorf("this takes the zine past the limit of %d people", MaxPeople)
		}
		people = append(people, readPerson(entry))
	}
	t.Done()
	return people
}

func readPerson(entry conf.Entry) *person.Person {
	t := entry.Table()
	p := &person.Person{
		ID:     person.ID(person.Fold(entry.Key.Value)),
		Name:   Title(t.Need("name")).Value,
		Emails: emailAddresses(t.Get("email"), t.Log()),
		Phone:  strings.TrimSpace(t.Get("phone").String()),
		Code:   strings.TrimSpace(t.Get("code").String()),
		Trade:  t.Get("trade").Bool(),
		Free:   t.Get("free").Bool(),
		At:     t.At(),
	}
	p.Rate = person.RateNamed(t.Get("rate").String())
	p.RateAt = t.Get("rate").At()
	p.LabelNotes = labelNotes(t.Get("label_note"))
	if delivery := t.Get("delivery"); delivery.Present() {
		p.Delivery = deliveryOf(delivery)
	}
	for line := range strings.Lines(strings.Join(t.Get("address").Strings(), "\n")) {
		line = strings.TrimSpace(line)
		if line != "" {
			p.Address = append(p.Address, line)
		}
	}
	for _, former := range t.Get("former_codes").Tables() {
		p.FormerCodes = append(p.FormerCodes, person.FormerCode{
			Code:  strings.TrimSpace(former.Need("code").String()),
			Until: former.Need("until").Day(),
		})
	}
	for _, list := range t.Get("standby").List() {
		p.Standby = append(p.Standby, conf.OneOf(list, person.Regular, person.Regular, person.Variant))
	}
	return p
}

func deliveryOf(v conf.Value) person.Delivery {
	if v.Kind() == conf.KindString && strings.EqualFold(v.String(), "e-mail") {
		return person.ByEmail
	}
	return conf.OneOf(v, person.ByPost, person.ByPost, person.ByEmail, person.ByBoth)
}

// person reads a key that names someone. An absent key names nobody.
func (l *loader) person(v conf.Value) person.ID {
	if !v.Present() {
		return ""
	}
	return l.personNamed(v.Text())
}

// personNamed finds someone by key or full name. A file that a sealed issue was made from may still
// name a person as they then were, though people.toml has changed since.
func (l *loader) personNamed(name diag.Text) person.ID {
	if l.published[name.At.File] {
		if id, ok := l.People.Recall(name.Value); ok {
			return id
		}
	}
	return l.People.Resolve(name, l.log)
}
