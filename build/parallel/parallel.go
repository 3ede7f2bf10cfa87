// Package parallel spreads work over the processor's cores.
package parallel

import (
	"runtime"
	"sync"
	"sync/atomic"
)

// Each calls work for 0 to n-1, starting them in that order, and returns when all are done.
func Each(n int, work func(i int)) { spread(n, runtime.GOMAXPROCS(0), work) }

// TwoAtATime is Each for work that takes so much memory that not every core can be given some.
func TwoAtATime(n int, work func(i int)) { spread(n, min(2, runtime.GOMAXPROCS(0)), work) }

func spread(n, cores int, work func(i int)) {
	var started atomic.Int64
	next := func() int { return int(started.Add(1)) - 1 }
	worker := func() {
		for i := next(); i < n; i = next() {
			work(i)
		}
	}
	var others sync.WaitGroup
	for range min(n, cores) - 1 {
		others.Go(worker)
	}
	worker()
	others.Wait()
}
