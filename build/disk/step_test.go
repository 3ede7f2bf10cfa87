package disk

import (
	"errors"
	"os"
	"testing"
)

var errInjected = errors.New("the disk failed")

func withSteps(before func(name string) error, work func()) {
	usual := BeforeStep
	defer func() { BeforeStep = usual }()
	BeforeStep = before
	work()
}

// failingAt does some work in which step k fails, and reports whether it came to that step.
func failingAt(k int, work func()) (reached bool) {
	steps := 0
	withSteps(func(string) error {
		steps++
		if steps == k+1 {
			return errInjected
		}
		return nil
	}, work)
	return steps > k
}

// killedAtEachStep does some work, and returns a copy of dir as it was before each step: just what a kill would leave.
func killedAtEachStep(t *testing.T, dir string, work func()) (copies []string) {
	withSteps(func(string) error {
		copies = append(copies, copyOf(t, dir))
		return nil
	}, work)
	return copies
}

func copyOf(t *testing.T, dir string) string {
	other := t.TempDir()
	must(t, os.CopyFS(other, os.DirFS(dir)))
	return other
}
