// Package parallel spreads work over the processor's cores.
package parallel

import (
	"runtime"

	"golang.org/x/sync/errgroup"
)

// Each calls work for 0 to n-1, starting them in that order, and returns when all are done.
func Each(n int, work func(i int)) {
	var group errgroup.Group
	group.SetLimit(runtime.GOMAXPROCS(0))
	for i := range n {
		group.Go(func() error {
			work(i)
			return nil
		})
	}
	_ = group.Wait() // the group is used only for its limit, and no call returns an error
}
