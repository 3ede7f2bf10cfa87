package seal

import (
	"bytes"
	"fmt"
	"io/fs"
	"regexp"
	"strings"

	"jikai/build/disk"
)

// The list of hashes is in sha256sum's form, so a seal can be checked long after jikai is gone.
var sumLine = regexp.MustCompile(`^([0-9a-f]{64})  ([^\\]+)\n$`)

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
		m := sumLine.FindStringSubmatch(line)
		if m == nil || !fs.ValidPath(m[2]) || hashes[m[2]] != "" {
			return nil, len(hashes) + 1
		}
		hashes[m[2]] = m[1]
	}
	return hashes, 0
}
