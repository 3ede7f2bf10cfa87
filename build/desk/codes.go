package desk

import (
	"crypto/rand"
	"fmt"
	"reflect"
	"regexp"
	"slices"
	"strings"

	"jikai/build/disk"
	"jikai/build/source"
	"jikai/engine/conf"
	"jikai/engine/date"
	"jikai/engine/diag"
	"jikai/engine/person"
)

// A code is read over the phone, and with no vowels it spells nothing. There are 20⁸ of them.
const (
	codeLetters = "BCDFGHJKLMNPQRSTVWXZ"
	codeLength  = 8
)

// A NewCode is a player code that has just been made.
type NewCode struct {
	Name, Code string
	Replaces   bool
}

// LoadPeople reads a zine for a command that changes who is in it. Only the faults of the files that
// it changes are logged: one elsewhere may be the very name that is about to be added.
func LoadPeople(folder *source.Folder, log *diag.Log) *source.Zine {
	var all diag.Log
	zine := source.Load(folder, &all)
	_, isZine := folder.Find(source.ZineFile)
	for _, m := range all.Messages() {
		if m.Severity == diag.Error && (!isZine || strings.EqualFold(m.At.File, source.PeopleFile)) {
			log.Add(m)
		}
	}
	return zine
}

// Codes gives a new code to each of the people, or with none named, to everyone who lacks one.
// A code that is replaced stays good through the day until, so that old turns still count.
func Codes(zine *source.Zine, people []*person.Person, until date.Day) ([]NewCode, error) {
	file, err := openTyped(zine.Folder, source.PeopleFile)
	if err != nil {
		return nil, err
	}
	if file.original == nil {
		return nil, fmt.Errorf("%s: no such file, so there is nobody to give a code to", source.PeopleFile)
	}
	tables, taken := conf.Parse(file.name, file.original, new(diag.Log)).Entries(), codesInUse(zine.People)
	var made []NewCode
	var expected []person.Person
	for i, p := range zine.People.People() {
		changed := *p
		if slices.Contains(people, p) || len(people) == 0 && p.Code == "" {
			if changed.Code = newCode(taken); p.Code != "" {
				changed.FormerCodes = append(slices.Clone(p.FormerCodes), person.FormerCode{Code: p.Code, Until: until})
			}
			card{file, tables[i].Table()}.recode(p.Code, changed.Code, until)
			made = append(made, NewCode{p.Name, changed.Code, p.Code != ""})
		}
		expected = append(expected, changed)
	}
	if made == nil {
		return nil, nil
	}
	data, err := file.bytes()
	if err != nil || !readsAs(file.name, data, expected) {
		return nil, fmt.Errorf("%s: jikai cannot see where to put a code in this file, and has changed nothing; give each person a [table] of their own", file.name)
	}
	return made, disk.Replace(zine.Folder.Path(file.name), data, disk.Private)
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
		want.At = got.At
		return reflect.DeepEqual(*got, want)
	})
}

// A card is one person's part of people.toml: a [table], an inline one, or dotted keys.
type card struct {
	file  *typedFile
	table *conf.Table
}

func lineOf(at diag.Place) int { return max(at.Line-1, 0) }

func (c card) recode(old, code string, until date.Day) {
	present := c.table.Get("code")
	if !present.Present() {
		c.addKey(fmt.Sprintf("code = %q", code))
		return
	}
	value := regexp.MustCompile(`(?i)(\bcode["']?\s*=\s*)(?:["'“”‘’]+\s*` + regexp.QuoteMeta(old) + `\s*["'“”‘’]+|` + regexp.QuoteMeta(old) + `\b)`)
	line := &c.file.lines[lineOf(present.At())]
	if m := value.FindStringSubmatchIndex(*line); m != nil {
		*line = (*line)[:m[3]] + c.file.quote(code) + (*line)[m[1]:]
	}
	if old != "" {
		c.addFormer(c.file.quote(old), until)
	}
}

// addKey adds a key in the style in which the person's others are typed.
func (c card) addKey(pair string) {
	first := &c.file.lines[lineOf(c.table.At())]
	near := c.table.Get("name")
	if code := c.table.Get("code"); code.Present() {
		near = code
	}
	n := lineOf(near.At())
	key, value, _ := strings.Cut(c.file.lines[n], "=")
	key = strings.TrimPrefix(key, "\ufeff")
	switch brace := inlineOpening.FindStringIndex(*first); {
	case brace != nil:
		*first = (*first)[:brace[1]] + " " + pair + "," + (*first)[brace[1]:]
	case strings.Count(value, `"""`)%2 == 1 || strings.Count(value, "'''")%2 == 1:
		c.file.lines[n] = keyPrefix(key) + pair + c.file.newline + c.file.lines[n] // its value goes on below
	default:
		c.file.addBelow(n, keyPrefix(key)+pair)
	}
}

var (
	inlineOpening = regexp.MustCompile(`^[^\[=#]*=\s*\{`)
	formerOpening = regexp.MustCompile(`(?i)former_codes["']?\s*=\s*\[`)
	// listPart is a string, a comment or any other character of a list.
	listPart = regexp.MustCompile(`"(?:[^"\\]|\\.)*"|'[^']*'|#[^\r\n]*|\S`)
)

// keyPrefix is the indent of a key, and the "p1." of a dotted one.
func keyPrefix(key string) string {
	return key[:max(strings.LastIndex(key, ".")+1, len(key)-len(strings.TrimLeft(key, " \t")))]
}

func (c card) addFormer(quoted string, until date.Day) {
	former, entry := c.table.Get("former_codes"), fmt.Sprintf("{ code = %s, until = %s }", quoted, until)
	if !former.Present() {
		c.addKey("former_codes = [" + entry + "]")
		return
	}
	n := lineOf(former.At())
	if opening := formerOpening.FindStringIndex(c.file.lines[n]); opening != nil {
		c.appendToList(n, opening[1], entry)
		return
	}
	if tables := former.Tables(); len(tables) > 0 { // each is a [[p1.former_codes]]
		last := tables[len(tables)-1]
		header, _, _ := strings.Cut(c.file.lines[lineOf(last.At())], "]]")
		end := max(lineOf(last.Get("code").At()), lineOf(last.Get("until").At()))
		c.file.addBelow(end, strings.Join([]string{header + "]]", "code = " + quoted, "until = " + until.String()}, c.file.newline))
	}
}

// appendToList adds an entry after the last one of the list that opens at a line and column.
func (c card) appendToList(n, column int, entry string) {
	lastLine, lastEnd, joint := n, column, ""
	for ; n < len(c.file.lines); n, column = n+1, 0 {
		rest := c.file.lines[n][column:]
		for _, m := range listPart.FindAllStringIndex(rest, -1) {
			switch rest[m[0]] {
			case ']':
				line := c.file.lines[lastLine]
				c.file.lines[lastLine] = line[:lastEnd] + joint + entry + line[lastEnd:]
				return
			case '}':
				lastLine, lastEnd, joint = n, column+m[1], ", "
			}
		}
	}
}
