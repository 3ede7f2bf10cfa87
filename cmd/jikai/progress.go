package main

import (
	"fmt"
	"sync"
	"time"

	"jikai/build"
)

// options returns a build's options, and a function that clears its progress from the screen.
func (t *terminal) options(out string) (options build.Options, done func()) {
	var mu sync.Mutex
	pause, shown := 5*time.Second, 0 // a log file wants few lines
	if t.live {
		pause = 300 * time.Millisecond
	}
	next := time.Now().Add(pause)
	options = build.Options{
		Out:     out,
		Waiting: func() { fmt.Fprintln(t.stderr, "Waiting for another jikai to finish with the output folder") },
		Progress: func(done, of int) {
			mu.Lock()
			defer mu.Unlock()
			if time.Now().Before(next) {
				return
			}
			next = time.Now().Add(pause)
			if line := fmt.Sprintf("Set %d of %d issues", done, of); t.live {
				shown, _ = fmt.Fprint(t.stderr, "\r"+line)
			} else {
				fmt.Fprintln(t.stdout, line)
			}
		},
	}
	return options, func() {
		if shown > 0 {
			fmt.Fprintf(t.stderr, "\r%*s\r", shown, "")
		}
	}
}
