package build

import (
	"path/filepath"

	"jikai/build/source"
)

// PrivatePath gives the place for something in the zine's own out/private that no build writes or clears away.
// It fails if a link would lead that folder onto the site.
func PrivatePath(folder *source.Folder, name string) (string, error) {
	out := folder.Path("out")
	return filepath.Join(out, privateDir, name), keptApart(out, folder)
}
