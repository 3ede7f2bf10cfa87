package seal

import (
	"io/fs"
	"strings"
	"testing"

	"jikai/build/disk"
)

func FuzzSums(f *testing.F) {
	sums := string(writeSums([]disk.File{{Path: "public/é a.html"}, {Path: "seal.json"}}))
	f.Add(sums)
	f.Add(strings.Replace(sums, "public", "..", 1))
	f.Add(sums + sums)
	f.Fuzz(func(t *testing.T, sums string) {
		hashes, badLine := readSums([]byte(sums))
		if badLine == 0 && len(hashes) != strings.Count(sums, "\n") {
			t.Errorf("only %d lines were read", len(hashes))
		}
		for name := range hashes {
			if !fs.ValidPath(name) {
				t.Errorf("%q leads out of the seal", name)
			}
		}
	})
}
