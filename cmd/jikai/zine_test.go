package main

import (
	"bytes"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/rogpeppe/go-internal/txtar"
)

// A tree is the files of a folder, by their paths inside it.
type tree map[string][]byte

func (files tree) names() []string { return slices.Sorted(maps.Keys(files)) }

// differences lists the files that are not the same in both.
func (files tree) differences(other tree) []string {
	both := maps.Clone(files)
	maps.Copy(both, other)
	return slices.DeleteFunc(both.names(), func(name string) bool {
		return files[name] != nil && other[name] != nil && bytes.Equal(files[name], other[name])
	})
}

// everyKind returns the zine that has every kind of game and file.
func everyKind(t testing.TB) tree { return archivedZine(t, "every-kind") }

// archivedZine reads a zine that is kept as one file in testdata.
func archivedZine(t testing.TB, name string) tree {
	archive, err := txtar.ParseFile("testdata/" + name + ".txtar")
	must(t, err)
	files := tree{}
	for _, f := range archive.Files {
		files[f.Name] = f.Data
	}
	return files
}

// A trial is a zine in a folder of its own, on which commands are run inside the test's process.
type trial struct {
	testing.TB
	dir string
}

func newTrial(t testing.TB, files tree) trial {
	z := trial{t, t.TempDir()}
	z.write(files)
	return z
}

func (z trial) path(name string) string { return filepath.Join(z.dir, filepath.FromSlash(name)) }

func (z trial) write(files tree) {
	for name, data := range files {
		must(z, os.MkdirAll(filepath.Dir(z.path(name)), 0o755))
		must(z, os.WriteFile(z.path(name), data, 0o644))
	}
}

func (z trial) read(dir string) tree {
	files, err := readTree(z.path(dir))
	must(z, err)
	return files
}

// try runs a command, which may find faults but must then name one.
func (z trial) try(command string) (ok bool, stderr string) {
	z.Helper()
	var out, messages bytes.Buffer
	status := run(append([]string{"-C", z.dir}, strings.Fields(command)...), nil, &out, &messages)
	explained := status == exitFault && messages.Len() > 0
	if status != exitDone && !explained || strings.Contains(messages.String(), "fault in jikai") {
		z.Fatalf("jikai %s: exit status %d\n%s", command, status, &messages)
	}
	return status == exitDone, messages.String()
}

// do runs commands that must succeed.
func (z trial) do(commands ...string) {
	z.Helper()
	for _, command := range commands {
		if ok, stderr := z.try(command); !ok {
			z.Fatalf("jikai %s:\n%s", command, stderr)
		}
	}
}

func must(t testing.TB, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}
