//go:build unix

package main

import (
	"bytes"
	"fmt"
	"maps"
	"os"
	"os/exec"
	"strings"
	"testing"
	"time"
)

// A makeover is a zine that has been built and then retitled, so that the next build changes nearly every file.
type makeover struct {
	trial
	start, before, after tree // the whole folder; the site as it is; the site as it should be
}

func newMakeover(t *testing.T) makeover {
	t.Parallel()
	files := tree{"content/zine.toml": []byte(`title = "Before"`)}
	for n := 1; n <= 4; n++ {
		files[fmt.Sprintf("content/issues/%d/issue.toml", n)] = []byte("date = 1983-06-18")
	}
	z := newTrial(t, files)
	z.do("publish 1", "build")
	z.write(tree{"content/zine.toml": []byte(`title = "Before"` + "\n" + `tagline = "After"`)})
	start := z.read(".")
	z.do("build --out " + z.path("fresh"))
	return makeover{z, start, z.read("out/public"), z.read("fresh/public")}
}

// begin starts a command in a process of its own. The shell runs first, to set any limits.
func (z trial) begin(shell, command string) (*exec.Cmd, *bytes.Buffer) {
	cmd, stderr := exec.Command("sh", "-c", shell+"\nexec jikai "+command), new(bytes.Buffer)
	cmd.Dir, cmd.Stderr = z.dir, stderr
	must(z, cmd.Start())
	return cmd, stderr
}

// killAt is killOnce in a fresh copy.
func (m makeover) killAt(name, command string) makeover {
	m.trial = newTrial(m.TB, m.start)
	m.killOnce(name, command)
	return m
}

// killOnce runs a command, and kills it once a file or folder has been made or replaced.
func (z trial) killOnce(name, command string) {
	was, _ := os.Stat(z.path(name))
	cmd, _ := z.begin("", command)
	ended := make(chan error, 1)
	go func() { ended <- cmd.Wait() }()
	for len(ended) == 0 {
		if now, err := os.Stat(z.path(name)); err == nil && (was == nil || !os.SameFile(was, now)) {
			_ = cmd.Process.Kill() // it may have ended already
		}
		time.Sleep(20 * time.Microsecond)
	}
}

func (m makeover) expect(site tree) {
	m.Helper()
	if wrong := site.differences(m.read("out/public")); len(wrong) > 0 {
		m.Errorf("these are wrong: %v", wrong)
	}
}

func TestAKilledBuildLeavesWholeFilesAndTheNextRepairsTheRest(t *testing.T) {
	clean := newMakeover(t)
	for _, moment := range []string{"out/.jikai/stage", "out/.jikai/written", "out/public/issues/2/before-2.pdf", "out/public/issues/3/index.html"} {
		m := clean.killAt(moment, "build")
		for name, data := range m.read("out/public") {
			if !bytes.Equal(data, m.before[name]) && !bytes.Equal(data, m.after[name]) {
				t.Errorf("killed at %s, %s is neither old nor new", moment, name)
			}
		}
		m.do("build")
		m.expect(m.after)
	}
}

func TestAKilledPublishLeavesAWholeSeal(t *testing.T) {
	clean := newMakeover(t)
	for _, moment := range []string{"jikai-unfinished", "jikai-unfinished/README.txt", "content/mailed/1.toml", "content/issues/1/sealed"} {
		m := clean.killAt(moment, "publish 1 --force")
		m.do("build", "verify", "rebuild 1")
		if _, err := os.Stat(m.path("jikai-unfinished")); err == nil {
			t.Errorf("killed at %s, the change was left unfinished", moment)
		}
	}
}

func TestAKilledImportLosesNoBalance(t *testing.T) {
	t.Parallel()
	z := newTrial(t, gamesZine())
	z.write(tree{"content/ledger.toml": bytes.Repeat([]byte("# This takes a while to write.\n"), 30_000)})
	command := "import " + sentFiles(t).path("list.csv")
	z.killOnce("content/people.toml", command)
	z.do(command)
	if ledger := z.read("content")["ledger.toml"]; bytes.Count(ledger, []byte("7.50")) != 1 {
		t.Error("the ledger lacks the balance, or has it twice")
	}
}

func TestAKilledNextLeavesNoIssueWithoutItsTurnFiles(t *testing.T) {
	t.Parallel()
	z := newTrial(t, gamesZine())
	z.killOnce("content/issues/2/issue.toml", "next")
	z.do("next")
	if games := z.read("games"); games["bio/2.toml"] == nil || games["war/2.toml"] == nil {
		t.Errorf("the games have only %v", games.names())
	}
}

func TestAFullDiskChangesNothing(t *testing.T) {
	m := newMakeover(t)
	content := m.read("content")
	for _, command := range []string{"build", "publish 2", "publish 1 --force"} {
		cmd, stderr := m.begin("ulimit -f 8", command)
		if cmd.Wait() == nil || !strings.Contains(stderr.String(), "cannot write") {
			t.Errorf("jikai %s said: %s", command, stderr)
		}
		m.expect(m.before)
		if !maps.EqualFunc(content, m.read("content"), bytes.Equal) {
			t.Errorf("jikai %s changed %v", command, content.differences(m.read("content")))
		}
	}
}

func TestBuildsAtOnceDoNotMix(t *testing.T) {
	m := newMakeover(t)
	var running []*exec.Cmd
	for _, command := range []string{"build", "build --drafts", "publish 2", "build 3"} {
		cmd, _ := m.begin("", command)
		running = append(running, cmd)
	}
	for _, cmd := range running {
		must(t, cmd.Wait())
	}
	m.expect(m.after)
}
