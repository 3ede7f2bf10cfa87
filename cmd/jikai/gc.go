package main

import (
	"os"
	"runtime"
	"runtime/debug"
	"runtime/metrics"
)

// usualMemory is what a build may grow to before garbage is collected in earnest.
const usualMemory = 440 << 20

// tuneGarbageCollector makes collections rare, unless the user has set their own terms.
// That saves a fifth of a build's time, since a build allocates much and keeps little.
func tuneGarbageCollector() {
	if os.Getenv("GOGC") == "" && os.Getenv("GOMEMLIMIT") == "" {
		debug.SetGCPercent(800)
		adjustMemoryLimit(struct{}{})
	}
}

// adjustMemoryLimit keeps the limit well above what is in use. Under a fixed limit, a huge issue would spend
// all its time collecting.
func adjustMemoryLimit(struct{}) {
	live := []metrics.Sample{{Name: "/gc/heap/live:bytes"}}
	metrics.Read(live)
	debug.SetMemoryLimit(max(usualMemory, int64(live[0].Value.Uint64())*7/4))
	// Nothing points to this new object, so the next collection frees it and calls us again.
	runtime.AddCleanup(new(*byte), adjustMemoryLimit, struct{}{})
}
