package disk

import (
	"io/fs"
	"os"
	"path/filepath"
	"strings"
	"syscall"
	"testing"
)

// An oddDisk refuses some steps, as BeforeStep may.
type oddDisk func(dir, name string) error

func readOnlyTop(dir, name string) error {
	if strings.HasPrefix(name, filepath.Join(dir, UnfinishedDir)) {
		return fs.ErrPermission
	}
	return nil
}

// secondDisk has the seal, so that the sample change is half made when it meets it.
func secondDisk(_, name string) error {
	if strings.HasSuffix(name, filepath.FromSlash(workDir+"/4.old")) {
		return syscall.EXDEV
	}
	return nil
}

func TestAChangeIsWholeOnOddDisks(t *testing.T) {
	for name, refuse := range map[string]oddDisk{"read-only top": readOnlyTop, "second disk": secondDisk} {
		t.Run(name, func(t *testing.T) {
			dir := folderWith(t, beforeChange)
			var kills []string
			step := func(name string) error {
				kills = append(kills, copyOf(t, dir))
				return refuse(dir, name)
			}
			withSteps(step, func() { must(t, sampleChange(dir)) })
			expect(t, dir, afterChange)
			for _, killed := range kills {
				hasJournal := isUnfinished(killed) || isUnfinished(filepath.Join(killed, "d"))
				want := beforeChange
				if !hasJournal && exists(filepath.Join(killed, "new")) {
					want = afterChange
				}
				must(t, read(killed))
				expect(t, killed, want)
			}
		})
	}
}

func TestNearbySlotsAreNotSoughtThroughALink(t *testing.T) {
	needsLinks(t)
	for _, forged := range []string{journalFile + `=[{"path":"a","old":"x","nearby":true}]`, nearbyFile + `=[".","..","up"]`} {
		top := folderWith(t, nearbyDir+"/1.old=1 zine/"+forged)
		dir := filepath.Join(top, "zine")
		must(t, os.Symlink("..", filepath.Join(dir, "up")))
		must(t, os.Symlink("../"+nearbyDir, filepath.Join(dir, nearbyDir)))
		_ = read(dir) // it may refuse, or take the link away
		expect(t, filepath.Join(top, nearbyDir), "1.old=1")
	}
}

func TestAFileThatIsReadOnlyIsChangedAndStaysSo(t *testing.T) {
	dir := folderWith(t, beforeChange)
	for _, name := range []string{"people", "seal/a", "d/gone", "d/ledger"} {
		must(t, os.Chmod(filepath.Join(dir, name), 0o444))
	}
	must(t, sampleChange(dir))
	expect(t, dir, afterChange)
	if info, err := os.Stat(filepath.Join(dir, "people")); err != nil || info.Mode() != 0o444 {
		t.Errorf("got %v, %v", info, err)
	}
}

func TestWritersTakeTurnsAtAFolderThatCannotBeLocked(t *testing.T) {
	dir := filepath.Join(t.TempDir(), "absent") // no system can lock that
	t.Setenv("TMPDIR", filepath.Dir(dir))
	second := NewStore(dir)
	waiting, finished := make(chan bool), make(chan error)
	second.Waiting = func() { close(waiting) }
	must(t, NewStore(dir).Changing(func() error {
		go func() { finished <- second.Changing(func() error { return nil }) }()
		select {
		case <-waiting:
		case <-finished:
			t.Fatal("the second did not wait")
		}
		return nil
	}))
	must(t, <-finished)
}
