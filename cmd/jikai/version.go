package main

import "runtime/debug"

// release is set by "make dist".
var release string

// version names this program: its release, or else the commit that it was built from.
func version() string {
	if release != "" {
		return release
	}
	if info, ok := debug.ReadBuildInfo(); ok && info.Main.Version != "(devel)" && info.Main.Version != "" {
		return info.Main.Version
	}
	return "(unreleased)"
}
