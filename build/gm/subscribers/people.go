// Package subscribers has the commands that keep the list of readers: import, codes and statement.
package subscribers

import (
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"jikai/build/kinds"
	"jikai/build/source"
	"jikai/engine/base/diag"
	"jikai/engine/postal/person"
)

// LoadPeople reads a zine for a command that changes people.toml, and logs only that file's faults.
// A fault elsewhere may be an unknown name, which the command is about to put right.
func LoadPeople(folder *source.Folder, log *diag.Log) *source.Zine {
	var all diag.Log
	zine := kinds.All.Read(folder, &all).Zine
	_, isZine := folder.Find(source.ZineFile)
	for _, m := range all.Messages() {
		matters := !isZine || strings.EqualFold(m.At.File, source.PeopleFile)
		if m.Severity == diag.Error && matters {
			log.Add(m)
		}
	}
	return zine
}

// FindPerson returns the person whom the command line names, by key or full name.
func FindPerson(roll *person.Roll, name string) (*person.Person, error) {
	if p, ok := roll.Find(name); ok {
		return p, nil
	}
	if roll.Open() {
		return nil, fmt.Errorf("unknown person %q: the zine has no %s", name, source.PeopleFile)
	}
	if names := namesWith(roll, name); len(names) > 0 {
		return nil, fmt.Errorf("unknown person %q; did you mean %s?", name, diag.Series(names, "or"))
	}
	var log diag.Log // Resolve words the message, with its suggestions
	roll.Resolve(diag.Text{Value: name}, &log)
	return nil, errors.New(log.Messages()[0].Text)
}

// namesWith quotes the first few full names that have this word in them, as a first name or a surname.
func namesWith(roll *person.Roll, word string) (names []string) {
	const most = 5
	word = person.Fold(word)
	for _, p := range roll.People() {
		words := strings.Fields(person.Fold(p.Name))
		if len(words) > 1 && len(names) < most && slices.Contains(words, word) {
			names = append(names, strconv.Quote(p.Name))
		}
	}
	return names
}
