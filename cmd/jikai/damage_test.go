package main

import (
	"fmt"
	"math/rand/v2"
	"os"
	"regexp"
	"slices"
	"strings"
	"testing"
)

var (
	tomlPair  = regexp.MustCompile(`(?m)^(\w+) = (.*[^"\n]"?)$`)
	tomlBlock = regexp.MustCompile(`(?m)^\[.*\n(?:[^\[\n].*\n)*`)
	oddValues = []string{`""`, `" "`, `0`, `1`, `2`, `3`, `4`, `5`, `-1`, `999999`, `1.5`, `true`, `false`, `[]`, `[""]`, `{}`, `[{}]`,
		`{ Islay = "" }`, `{ Islay = "ann" }`, `"all"`, `"gm"`, `"Islay"`, `"best"`, `"nies"`, `"separate"`, `"Winter 1901"`, `0001-01-01`, `9999-12-31`}
)

// A vandal makes the slips of a GM who is very tired.
type vandal struct {
	*rand.Rand
	files tree
	whole string // every file, end to end
}

func pick[T any](r *rand.Rand, from []T) T { return from[r.IntN(len(from))] }

// damage changes one file, and returns its name. Most changes leave it readable, so that they reach the engines.
func (v vandal) damage() string {
	name := pick(v.Rand, v.files.names())
	text := string(v.files[name])
	pair, block := v.find(tomlPair, text), v.find(tomlBlock, text)
	key, _, _ := strings.Cut(pair, " = ")
	switch v.IntN(12) {
	case 0:
		delete(v.files, name)
		return name
	case 1:
		text = string(v.files[pick(v.Rand, v.files.names())])
	case 2, 3:
		text = strings.Replace(text, pair, "", 1)
	case 4:
		text = strings.Replace(text, block, "", 1)
	case 5:
		text += block
	case 6:
		text += v.find(tomlBlock, v.whole)
	case 7:
		text = v.find(tomlPair, v.whole) + "\n" + text
	case 8, 9:
		text = strings.Replace(text, pair, key+" = "+pick(v.Rand, oddValues), 1)
	default:
		text = strings.Replace(text, pair, v.find(regexp.MustCompile(`(?m)^`+key+` = .*$`), v.whole), 1)
	}
	v.files[name] = []byte(text)
	return name
}

func (v vandal) find(pattern *regexp.Regexp, text string) string {
	if found := pattern.FindAllString(text, -1); found != nil {
		return pick(v.Rand, found)
	}
	return ""
}

// vandalise damages a few of the files, and describes what it did.
func vandalise(files tree, seed uint64) (story string) {
	v := vandal{Rand: rand.New(rand.NewPCG(seed, 0)), files: files}
	for _, name := range files.names() {
		v.whole += string(files[name]) + "\n"
	}
	for range 1 + v.IntN(3) {
		name := v.damage()
		story += fmt.Sprintf("-- %s --\n%s", name, files[name])
	}
	return story
}

// FuzzZine damages a zine after some of its issues are published. No command may panic, and they must agree.
func FuzzZine(f *testing.F) {
	for seed := range uint64(4) {
		f.Add(seed)
	}
	f.Fuzz(func(t *testing.T, seed uint64) {
		t.Parallel()
		files := everyKind(t)
		z, published := newTrial(t, files), int(seed%3)
		for n := 1; n <= published; n++ {
			z.do(fmt.Sprint("publish ", n))
		}
		before := files.names()
		t.Log(vandalise(files, seed))
		for _, name := range slices.DeleteFunc(before, func(name string) bool { return files[name] != nil }) {
			must(t, os.Remove(z.path(name)))
		}
		z.write(files)
		z.try("verify")
		checked, faults := z.try("check --json")
		if built, more := z.try("build --drafts"); built != checked {
			t.Fatalf("check said:\n%s\nbut build said:\n%s", faults, more)
		} else if built {
			z.publishTheRest(published + 1)
		}
		if started, _ := z.try("next"); started && checked {
			z.do("check")
		}
	})
}

// publishTheRest seals what it can of a zine that has just been built, which must change nothing on the site.
func (z trial) publishTheRest(first int) {
	site := z.read("out/public")
	for n := first; ; n++ {
		if ok, _ := z.try(fmt.Sprint("publish ", n)); !ok {
			break
		}
		z.do(fmt.Sprint("rebuild ", n))
	}
	z.do("build")
	if changed := site.differences(z.read("out/public")); len(changed) > 0 {
		z.Fatalf("publishing changed %v", changed)
	}
}

// FuzzFile puts any bytes in one file of the zine, which tries every reader of a key.
func FuzzFile(f *testing.F) {
	files := everyKind(f)
	names := files.names()
	f.Add(uint8(slices.Index(names, "content/zine.toml")), []byte("title = 'A'\nlabels = { columns = 3, rows = 9, width = '2 5/8in', height = '25mm', left = 0, top = '1cm' }"))
	f.Add(uint8(slices.Index(names, "content/issues/4/issue.toml")), []byte("date = 1983-09-10\nstandbys = ['di (R&V)']\npaid = { bay = 'ann' }"))
	f.Add(uint8(slices.Index(names, "content/people.toml")), files["content/people.toml"])
	f.Fuzz(func(t *testing.T, file uint8, data []byte) {
		z := newTrial(t, files)
		z.write(tree{names[int(file)%len(names)]: data})
		for _, command := range []string{"check", "codes", "statement ann"} {
			z.try(command)
		}
	})
}
