package disk

import (
	"crypto/sha256"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
)

// A fingerprint tells whether a file, a link or a whole folder has been edited. It leaves out the times and
// permissions, which a copy may not keep.
type fingerprint string

// nothing is the fingerprint of a name that is not in use.
const nothing fingerprint = ""

func fingerprintOf(name string) (fingerprint, error) {
	info, err := os.Lstat(name)
	switch {
	case errors.Is(err, fs.ErrNotExist):
		return nothing, nil
	case err != nil:
		return nothing, err
	case info.IsDir():
		return fingerprintOfFolder(name)
	case info.Mode().IsRegular():
		hash, err := File{Large: LargeAt(name, info.Size())}.SHA256()
		return fingerprint(hash), err
	}
	target, _ := os.Readlink(name) // a pipe or a device has none, and is never opened
	return fingerprint(fmt.Sprintf("link %x", sha256.Sum256([]byte(target)))), nil
}

func fingerprintOfFolder(dir string) (fingerprint, error) {
	entries, err := os.ReadDir(dir)
	if err != nil {
		return nothing, err
	}
	hasher := sha256.New()
	for _, e := range entries {
		inner, err := fingerprintOf(filepath.Join(dir, e.Name()))
		if err != nil {
			return nothing, err
		}
		fmt.Fprintf(hasher, "%q %s\n", e.Name(), inner)
	}
	return fingerprint(fmt.Sprintf("folder %x", hasher.Sum(nil))), nil
}

// fingerprintOfData gives that of a file with these bytes, or of none if they are nil.
func fingerprintOfData(data []byte) fingerprint {
	if data == nil {
		return nothing
	}
	return fingerprint(Hash(data))
}
