package outline

import (
	"embed"

	"jikai/engine/base/diag"
)

//go:embed maps
var builtin embed.FS

// Builtin returns a fresh copy of a built-in variant's outlines, or nil if it has none.
func Builtin(variant string) *Map {
	file := "maps/" + variant + Extension
	data, err := builtin.ReadFile(file)
	if err != nil {
		return nil
	}
	return Decode(file, data, new(diag.Log)) // a test holds that each one reads
}
