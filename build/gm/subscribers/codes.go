package subscribers

import (
	"crypto/rand"
	"fmt"
	"reflect"
	"slices"
	"strings"

	"jikai/build/gm/textfile"
	"jikai/build/source"
	"jikai/engine/base/conf"
	"jikai/engine/base/date"
	"jikai/engine/base/diag"
	"jikai/engine/postal/person"
)

// A player code is a password that shows the GM who is giving orders over the phone.
// It has no vowels, so that it never spells a word. There are 20⁸ of them.
const (
	codeLetters = "BCDFGHJKLMNPQRSTVWXZ"
	codeLength  = 8
)

// A NewCode is a player code that has just been made.
type NewCode struct {
	Name, Code string
	Replaces   bool // they had one before
}

// Codes gives a new code to each of the people, or with none named, to everyone who lacks one.
// A code that is replaced stays good through the day until, so that old turns still count.
func Codes(zine *source.Zine, people []*person.Person, until date.Day) ([]NewCode, error) {
	file, err := textfile.Open(zine.Folder, source.PeopleFile)
	if err != nil {
		return nil, err
	}
	if file.Original == nil {
		return nil, fmt.Errorf("%s: no such file, so there is nobody to give a code to", source.PeopleFile)
	}
	tables := conf.Parse(file.Name, file.Original, new(diag.Log)).Entries() // in the order of the roll
	taken := codesInUse(zine.People)
	var made []NewCode
	var expected []person.Person // what the edited file should say
	for i, p := range zine.People.People() {
		changed := *p
		wantsCode := slices.Contains(people, p)
		if len(people) == 0 {
			wantsCode = p.Code == ""
		}
		if wantsCode {
			changed.Code = newCode(taken)
			if p.Code != "" {
				changed.FormerCodes = append(slices.Clone(p.FormerCodes), person.FormerCode{Code: p.Code, Until: until})
			}
			editor := personEditor{file: file, table: tables[i].Table()}
			editor.setCode(p.Code, changed.Code, until)
			made = append(made, NewCode{Name: p.Name, Code: changed.Code, Replaces: p.Code != ""})
		}
		expected = append(expected, changed)
	}
	if made == nil {
		return nil, nil
	}
	data, err := file.Bytes()
	if err != nil || !readsAs(file.Name, data, expected) {
		return nil, fmt.Errorf("%s: jikai cannot see where to put a code in this file, and has changed nothing; "+
			"give each person a [table] of their own", file.Name)
	}
	return made, textfile.SaveAll(zine.Folder, "the codes", file)
}

func codesInUse(roll *person.Roll) map[string]bool {
	taken := map[string]bool{}
	for _, p := range roll.People() {
		taken[strings.ToUpper(p.Code)] = true
		for _, former := range p.FormerCodes {
			taken[strings.ToUpper(former.Code)] = true
		}
	}
	return taken
}

// newCode makes a random code that is not taken, and takes it.
func newCode(taken map[string]bool) string {
	for {
		// Dropping the characters that we do not use leaves the others equally likely.
		code := strings.Map(func(r rune) rune {
			if strings.ContainsRune(codeLetters, r) {
				return r
			}
			return -1
		}, rand.Text())
		if len(code) >= codeLength && !taken[code[:codeLength]] {
			taken[code[:codeLength]] = true
			return code[:codeLength]
		}
	}
}

// readsAs checks an edited people.toml before it is saved: it must hold just what was meant.
func readsAs(name string, data []byte, expected []person.Person) bool {
	var log diag.Log
	people := source.ReadPeople(conf.Parse(name, data, &log))
	return !log.Failed() && slices.EqualFunc(people, expected, func(got *person.Person, want person.Person) bool {
		want.At, want.RateAt = got.At, got.RateAt // lines may have moved down
		return reflect.DeepEqual(*got, want)
	})
}
