package main

import (
	"os"
	"runtime"
	"runtime/debug"
	"runtime/metrics"
)

// usualMemory is what a build may grow to before garbage is collected in earnest.
const usualMemory = 440 << 20

// mostMemory is what a huge build is kept under, if its garbage is all that would take it further.
const mostMemory = 850 << 20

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
	debug.SetMemoryLimit(memoryLimit(int64(live[0].Value.Uint64())))
	// Nothing points to this new object, so the next collection frees it and calls us again.
	runtime.AddCleanup(new(*byte), adjustMemoryLimit, struct{}{})
}

// memoryLimit is the limit for a program that has some bytes in use.
func memoryLimit(live int64) int64 {
	ample, least := live*7/4, live*5/4
	return max(usualMemory, min(ample, mostMemory), least)
}
