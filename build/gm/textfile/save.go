package textfile

import (
	"errors"
	"fmt"
	"os"

	"jikai/build/disk"
	"jikai/build/source"
	"jikai/engine/base/conf"
	"jikai/engine/base/diag"
)

// SaveAll writes all of the files or none. It writes nothing if one would no longer parse,
// and puts the earlier ones back if one cannot be written. Added says what was added, for the message.
func SaveAll(folder *source.Folder, added string, files ...*File) error {
	contents := make([][]byte, len(files))
	for i, f := range files {
		data, err := f.Bytes()
		if err != nil {
			return fmt.Errorf("%s: %w", f.Name, err)
		}
		if len(data) > conf.MaxFileSize || conf.Parse(f.Name, data, new(diag.Log)).Broken() {
			return fmt.Errorf("%s could not be read with %s added, so nothing has been changed", f.Name, added)
		}
		contents[i] = data
	}
	for i, f := range files {
		if err := disk.Replace(folder.Path(f.Name), contents[i], disk.Private); err != nil {
			for _, written := range files[:i] {
				err = errors.Join(err, written.restore(folder))
			}
			return err
		}
	}
	return nil
}

func (f *File) restore(folder *source.Folder) error {
	if f.Original == nil {
		return os.Remove(folder.Path(f.Name))
	}
	return disk.Replace(folder.Path(f.Name), f.Original, disk.Private)
}
