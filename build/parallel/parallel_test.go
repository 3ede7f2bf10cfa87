package parallel

import (
	"sync/atomic"
	"testing"
)

func TestEachDoesEveryJobOnce(t *testing.T) {
	for _, n := range []int{0, 1, 2, 1000} {
		done := make([]atomic.Int32, n)
		Each(n, func(i int) { done[i].Add(1) })
		for i := range done {
			if times := done[i].Load(); times != 1 {
				t.Errorf("job %d of %d was done %d times", i, n, times)
			}
		}
	}
}
