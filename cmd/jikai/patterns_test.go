package main

import (
	"testing"

	"jikai/engine/base/lazy"
)

// This package imports all the others, so their patterns have been declared by now.
func TestEveryPatternCompiles(t *testing.T) { must(t, lazy.Check()) }
