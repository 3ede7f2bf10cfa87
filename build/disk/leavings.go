package disk

import (
	"errors"
	"os"
)

// Earlier releases replaced a folder by writing the new one beside it, setting the old one aside, and renaming the new.
// A zine may still hold what one of them left when it was killed.

// SetAside is where such a release kept the old folder for the instant before the new one had its name.
func SetAside(dir string) string { return hiddenBeside(dir, ".old") }

// Leavings names the folders that it may have left.
func Leavings(dir string) []string { return []string{SetAside(dir), hiddenBeside(dir, ".new")} }

// RecoverFolder clears those away. If the folder itself is missing, the old one comes back.
func RecoverFolder(dir string) error {
	old := SetAside(dir)
	if !exists(dir) && exists(old) {
		if err := rename(old, dir); err != nil {
			return failed(dir, err)
		}
	}
	return failed(dir, errors.Join(os.RemoveAll(old), os.RemoveAll(hiddenBeside(dir, ".new"))))
}
