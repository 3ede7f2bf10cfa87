package main

import (
	"io"
	"strings"
	"testing"

	"jikai/build/disk"
)

// A slowPipe is one at which a command may wait for ever. It checks that the zine is free meanwhile.
type slowPipe struct {
	trial
	used bool
}

func (p *slowPipe) wait() {
	p.used = true
	store := disk.NewStore(p.dir)
	store.Waiting = func() { panic("it keeps the zine locked while it waits") }
	must(p, store.Changing(func() error { return nil }))
}

func (p *slowPipe) Read([]byte) (int, error) {
	p.wait()
	return 0, io.EOF
}

func (p *slowPipe) Write(data []byte) (int, error) {
	p.wait()
	return len(data), nil
}

func TestACommandThatWaitsAtAPipeKeepsNoOtherWaiting(t *testing.T) {
	z := newTrial(t, gamesZine()) // not in parallel: a process that another test starts would share our locks for an instant
	for _, command := range []string{"judge", "check", "check --json", "words", "statement ann"} {
		pipe := &slowPipe{trial: z}
		var said strings.Builder
		status := run(append([]string{"-C", z.dir}, strings.Fields(command)...), pipe, pipe, &said)
		if status != exitDone || !pipe.used {
			t.Errorf("jikai %s: exit status %d\n%s", command, status, &said)
		}
	}
}
