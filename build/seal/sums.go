package seal

import (
	"bytes"
	"fmt"
	"io/fs"
	"strings"

	"jikai/build/disk"
)

// The list of hashes is in sha256sum's form, so a seal can be checked long after jikai is gone.

// hashOf gives a file's hash. For one that cannot be read it gives nothing, which matches no hash.
func hashOf(f disk.File) string {
	hash, _ := f.SHA256()
	return hash
}

func writeSums(files []disk.File) []byte {
	var out bytes.Buffer
	for _, f := range files {
		fmt.Fprintf(&out, "%s  %s\n", hashOf(f), f.Path)
	}
	return out.Bytes()
}

// readSums returns each file's hash, or the number of the first line that is not one.
func readSums(data []byte) (hashes map[string]string, badLine int) {
	hashes = map[string]string{}
	for line := range strings.Lines(string(data)) {
		line, ended := strings.CutSuffix(line, "\n")
		hash, name, _ := strings.Cut(line, "  ")
		isSum := ended && isHash(hash) && isName(name)
		if !isSum || hashes[name] != "" {
			return nil, len(hashes) + 1
		}
		hashes[name] = hash
	}
	return hashes, 0
}

func isHash(s string) bool { return len(s) == 64 && strings.Trim(s, "0123456789abcdef") == "" }

func isName(s string) bool { return fs.ValidPath(s) && !strings.Contains(s, `\`) }
