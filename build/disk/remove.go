package disk

import (
	"os"
	"path/filepath"
)

// Remove deletes a file under dir, and any folders below dir that this leaves empty.
func Remove(dir, path string) error {
	name := filepath.Join(dir, filepath.FromSlash(path))
	if err := os.Remove(name); err != nil {
		return failed(name, err)
	}
	removeEmptyFolders(filepath.Dir(name), dir)
	return nil
}
