package main

import (
	"fmt"
	"sync"
	"time"

	"jikai/build"
)

// options returns a build's options, and a function that clears its progress from the screen.
func (t *terminal) options(out string) (options build.Options, done func()) {
	p := &progress{terminal: t, interval: 5 * time.Second} // a log file wants few lines
	if t.live {
		p.interval = 300 * time.Millisecond
	}
	p.next = time.Now().Add(p.interval)
	options = build.Options{
		Out:      out,
		Waiting:  func() { fmt.Fprintln(t.stderr, "Waiting for another jikai to finish with the output folder") },
		Progress: p.show,
	}
	return options, p.clear
}

// A progress tells how far a long build has got. A short one ends before anything is shown.
type progress struct {
	*terminal
	interval time.Duration

	mu    sync.Mutex // issues are set on several goroutines
	next  time.Time  // nothing is shown before this
	width int        // of the line that is on the screen
}

func (p *progress) show(done, of int) {
	p.mu.Lock()
	defer p.mu.Unlock()
	if time.Now().Before(p.next) {
		return
	}
	p.next = time.Now().Add(p.interval)
	line := fmt.Sprintf("Set %d of %d issues", done, of)
	if p.live {
		p.width, _ = fmt.Fprint(p.stderr, "\r"+line)
	} else {
		fmt.Fprintln(p.stdout, line)
	}
}

func (p *progress) clear() {
	if p.width > 0 {
		fmt.Fprintf(p.stderr, "\r%*s\r", p.width, "")
	}
}
