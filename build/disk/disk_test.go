package disk

import (
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"strings"
	"testing"
)

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

// contents gives a folder's files, less our own records, as "name=contents" words.
func contents(t *testing.T, dir string) string {
	t.Helper()
	var found []string
	must(t, fs.WalkDir(os.DirFS(dir), ".", func(name string, d fs.DirEntry, err error) error {
		if name == ".jikai" {
			return fs.SkipDir
		}
		if entries, _ := os.ReadDir(filepath.Join(dir, name)); name != "." && len(entries) == 0 {
			data, _ := os.ReadFile(filepath.Join(dir, name))
			found = append(found, fmt.Sprintf("%s=%s", name, data))
		}
		return err
	}))
	return strings.Join(found, " ")
}

func expect(t *testing.T, dir, want string) {
	t.Helper()
	if got := contents(t, dir); got != want {
		t.Errorf("got  %s\nwant %s", got, want)
	}
}

func files(words string) (list []File) {
	for word := range strings.FieldsSeq(words) {
		name, data, _ := strings.Cut(word, "=")
		list = append(list, File{Path: name, Data: []byte(data)})
	}
	return list
}

// put writes files as an editor would.
func put(t *testing.T, dir, words string) {
	t.Helper()
	for _, f := range files(words) {
		name := filepath.Join(dir, f.Path)
		must(t, os.MkdirAll(filepath.Dir(name), 0o755))
		must(t, os.WriteFile(name, f.Data, 0o644))
	}
}

func stage(t *testing.T, dir, words string) *Output {
	t.Helper()
	out, err := OpenOutput(dir, func() {})
	must(t, err)
	must(t, out.Add("public", files(words), Public))
	return out
}

func build(t *testing.T, dir, words string) {
	t.Helper()
	out := stage(t, dir, words)
	defer out.Close()
	must(t, out.Commit(everything))
}

func TestStaleFilesGoAndOtherPeoplesStay(t *testing.T) {
	dir := t.TempDir()
	build(t, dir, "a=1 old/b=2 shared/c=3")
	put(t, dir, "public/shared/CNAME=mine")
	build(t, dir, "a=4")
	expect(t, dir, "public/a=4 public/shared/CNAME=mine")
}

func TestABuildThatStopsChangesNothing(t *testing.T) {
	dir := t.TempDir()
	build(t, dir, "a=1 b=2")
	killed := stage(t, dir, "a=3 new/c=4")
	must(t, killed.lock.Close()) // all that the system does for a killed process
	expect(t, dir, "public/a=1 public/b=2")
	build(t, dir, "a=5")
	expect(t, dir, "public/a=5")
	expect(t, filepath.Join(dir, ".jikai"), `lock= written="public/a"`+"\n")
}

func TestAFolderInTheWayStopsTheCommitBeforeItStarts(t *testing.T) {
	dir := t.TempDir()
	build(t, dir, "a=1 z/kept=2")
	out := stage(t, dir, "a=3 z=4")
	defer out.Close()
	if err := out.Commit(everything); err == nil {
		t.Error("no error")
	}
	expect(t, dir, "public/a=1 public/z/kept=2")
}

func TestTwoBuildsTakeTurns(t *testing.T) {
	dir := t.TempDir()
	first := stage(t, dir, "a=1 b=1")
	second, err := OpenOutput(dir, func() {
		must(t, first.Commit(everything))
		first.Close()
	})
	must(t, err)
	defer second.Close()
	must(t, second.Add("public", files("a=2"), Public))
	must(t, second.Commit(everything))
	expect(t, dir, "public/a=2")
}

func TestNoPathLeavesTheOutput(t *testing.T) {
	out := stage(t, t.TempDir(), "a=1")
	defer out.Close()
	for _, word := range []string{"../x=1", "a=2"} {
		if out.Add("public", files(word), Public) == nil {
			t.Errorf("%s was accepted", word)
		}
	}
}

func FuzzRecord(f *testing.F) {
	f.Add("\"public/a\"\n\"public/b\" ?\n\"../beside\"\n\"public/..\"\n\"pub")
	f.Fuzz(func(t *testing.T, record string) {
		top := t.TempDir()
		put(t, top, "beside=1 out/"+recordFile+"=")
		must(t, os.WriteFile(filepath.Join(top, "out", recordFile), []byte(record), 0o644))
		build(t, filepath.Join(top, "out"), "a=1")
		if _, err := os.Stat(filepath.Join(top, "beside")); err != nil {
			t.Error(err)
		}
	})
}
