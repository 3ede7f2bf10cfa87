package disk

import (
	"errors"
	"os"
	"path/filepath"
	"strings"
	"testing"
)

// Each page's contents are the files that it links to.
const (
	oldSite = "index.html=1/index.html,2/index.html 1/index.html=1/old.pdf 1/old.pdf=x 2/index.html=2/a.svg 2/a.svg=x same=x"
	newSite = "index.html=1/index.html,3/index.html 1/index.html=1/new.pdf 1/new.pdf=y 3/index.html=3/z.svg 3/z.svg=y same=x"
)

func everything(string) bool { return true }

func TestACommitThatFailsAtAnyStepLeavesTheSiteAsItWas(t *testing.T) {
	rebuilt := t.TempDir()
	build(t, rebuilt, newSite)
	failures := 0
	for k, reached := 0, true; reached; k++ {
		dir := t.TempDir()
		build(t, dir, oldSite)
		want := contents(t, dir)
		out := stage(t, dir, newSite)
		var err error
		reached = failingAt(k, func() { err = out.Commit(everything) })
		out.Close()
		if err == nil {
			want = contents(t, rebuilt)
		} else {
			failures++
		}
		expect(t, dir, want)
	}
	if failures < 10 {
		t.Errorf("only %d commits failed", failures)
	}
}

func TestACommitKilledAtAnyStepLeavesNoBrokenLinkAndIsFinishedByTheNext(t *testing.T) {
	dir := t.TempDir()
	build(t, dir, oldSite)
	out := stage(t, dir, newSite)
	kills := killedAtEachStep(t, dir, func() { must(t, out.Commit(everything)) })
	out.Close()
	for k, killed := range kills {
		for _, f := range files(contents(t, filepath.Join(killed, "public"))) {
			for link := range strings.SplitSeq(string(f.Data), ",") {
				if strings.HasSuffix(f.Path, ".html") && !exists(filepath.Join(killed, "public", link)) {
					t.Errorf("killed at step %d, %s links to %s, which is missing", k, f.Path, link)
				}
			}
		}
		next := stage(t, killed, "")
		_, trustsOld := next.Read("public/1/old.pdf")
		if page, trusted := next.Read("public/1/index.html"); trusted && !trustsOld || string(page) == "1/new.pdf" {
			t.Errorf("killed at step %d, a changed file is trusted", k)
		}
		if _, trusted := next.Read("public/same"); !trusted {
			t.Errorf("killed at step %d, an unchanged file is not trusted", k)
		}
		next.Close()
		build(t, killed, newSite)
		expect(t, killed, contents(t, dir))
	}
}

func TestAFolderThatCannotBeWrittenLeavesTheSiteAsItWas(t *testing.T) {
	dir := t.TempDir()
	build(t, dir, oldSite)
	want := contents(t, dir)
	out := stage(t, dir, newSite)
	defer out.Close()
	must(t, out.Add("private", files("labels.pdf=y"), Private))
	refuse := func(name string) error {
		if strings.HasPrefix(name, filepath.Join(dir, "private")) {
			return os.ErrPermission
		}
		return nil
	}
	withSteps(refuse, func() {
		if err := out.Commit(everything); !errors.Is(err, os.ErrPermission) {
			t.Errorf("got %v", err)
		}
	})
	expect(t, dir, want)
}
