package main

import (
	"os"
	"runtime"
	"runtime/debug"
	"runtime/metrics"
)

// usualMemory is what a build may grow to before garbage is collected in earnest.
const usualMemory = 350 << 20

// collectSeldom saves a fifth of a build's time, since a build makes much and keeps little.
func collectSeldom() {
	if os.Getenv("GOGC") == "" && os.Getenv("GOMEMLIMIT") == "" {
		debug.SetGCPercent(800)
		leaveRoom(struct{}{})
	}
}

// leaveRoom runs after every collection. With a fixed limit, a huge issue would spend all its time collecting.
func leaveRoom(struct{}) {
	live := []metrics.Sample{{Name: "/gc/heap/live:bytes"}}
	metrics.Read(live)
	debug.SetMemoryLimit(max(usualMemory, int64(live[0].Value.Uint64())*7/4))
	runtime.AddCleanup(new(*byte), leaveRoom, struct{}{})
}
