package main

import (
	"crypto/sha256"
	"encoding/json"
	"fmt"
	"maps"
	"math/rand/v2"
	"os"
	"slices"
	"strings"
	"testing"
)

var oddJSON = []any{nil, "", "x", "../..", "Islay", "poll", "bourse", "manual", "diplomacy", "forming", "over", "standard", "A cap", "W1901A",
	0, -1, 1 << 40, true, false, []any{}, []any{nil}, map[string]any{}, map[string]any{"x": nil}}

// A slot is one member of a JSON object or list.
type slot struct {
	path string
	set  func(any)
	drop func()
	was  any
}

// slotsOf lists every member of a value, however deep.
func slotsOf(path string, value any, set func(any)) (slots []slot) {
	add := func(s slot) { slots = append(append(slots, s), slotsOf(s.path, s.was, s.set)...) }
	switch v := value.(type) {
	case map[string]any:
		for _, key := range slices.Sorted(maps.Keys(v)) {
			add(slot{path + "." + key, func(to any) { v[key] = to }, func() { delete(v, key) }, v[key]})
		}
	case []any:
		for i := range v {
			add(slot{fmt.Sprint(path, ".", i), func(to any) { v[i] = to }, func() { set(slices.Delete(v, i, i+1)) }, v[i]})
		}
	}
	return slots
}

// oddly changes one member of a JSON file, and says how.
func oddly(data []byte, r *rand.Rand) (changed []byte, story string, err error) {
	var top any
	if err := json.Unmarshal(data, &top); err != nil {
		return nil, "", err
	}
	s := pick(r, slotsOf("", top, nil))
	alike := slices.DeleteFunc(slices.Clone(oddJSON), func(odd any) bool { return odd != nil && fmt.Sprintf("%T", odd) != fmt.Sprintf("%T", s.was) })
	if _, number := s.was.(float64); number {
		alike = []any{0, -1, 1 << 40}
	}
	if to := pick(r, alike); r.IntN(4) > 0 {
		s.set(to)
		story = fmt.Sprintf("%s = %#v", s.path, to)
	} else {
		s.drop()
		story = s.path + " dropped"
	}
	changed, err = json.Marshal(top)
	return changed, story, err
}

// resealed gives a seal whose hashes match whatever its files now hold.
func resealed(seal tree) tree {
	delete(seal, ".gitattributes")
	delete(seal, "SHA256SUMS")
	var sums []byte
	for _, name := range seal.names() {
		sums = fmt.Appendf(sums, "%x  %s\n", sha256.Sum256(seal[name]), name)
	}
	seal["SHA256SUMS"] = sums
	return seal
}

// FuzzSeal edits a seal's JSON and its hashes together, as a well-meaning archivist might. No command may panic.
func FuzzSeal(f *testing.F) {
	sealed := newTrial(f, everyKind(f))
	sealed.do("publish 1", "publish 2", "publish 3")
	files := sealed.read(".")
	for seed := range uint64(4) {
		f.Add(seed)
	}
	f.Fuzz(func(t *testing.T, seed uint64) {
		t.Parallel()
		z, r := newTrial(t, files), rand.New(rand.NewPCG(seed, 0))
		number := 1 + r.IntN(3)
		dir := fmt.Sprintf("content/issues/%d/sealed", number)
		name := pick(r, []string{"seal.json", "public/contents.json", "public/issue.json", "public/issue.json", "public/issue.json"})
		seal := z.read(dir)
		data, story, err := oddly(seal[name], r)
		must(t, err)
		t.Log(dir, name, story)
		seal[name] = data
		trial{t, z.path(dir)}.write(resealed(seal))
		for _, command := range []string{"verify", "check", "build", fmt.Sprint("rebuild ", number), "next"} {
			z.try(command)
		}
	})
}

// No command plays a game whose folder is gone, yet its pages are still made from its reports.
func TestADamagedReportOfADeletedGameIsFound(t *testing.T) {
	t.Parallel()
	const dir = "content/issues/2/sealed"
	z := longRun(t)
	must(t, os.RemoveAll(z.path("games/market")))
	z.do("build")
	z.edit(dir+"/public/issue.json", `"kind": "bourse"`, `"kind": "bazaar"`)
	trial{t, z.path(dir)}.write(resealed(z.read(dir)))
	for _, command := range []string{"verify", "build", "build 5"} {
		if ok, stderr := z.try(command); ok || !strings.Contains(stderr, `the game "market"`) {
			t.Errorf("%s said:\n%s", command, stderr)
		}
	}
}
