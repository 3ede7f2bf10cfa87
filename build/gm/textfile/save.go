package textfile

import (
	"errors"
	"fmt"

	"jikai/build/disk"
	"jikai/build/source"
	"jikai/engine/base/conf"
	"jikai/engine/base/diag"
)

// SaveAll writes all of the files or none. It writes nothing if one would no longer parse,
// and puts the earlier ones back if one cannot be written. Added says what was added, for the message.
func SaveAll(folder *source.Folder, added string, files ...*File) error {
	return SaveIf(folder, added, func() error { return nil }, files...)
}

// SaveIf is SaveAll for files that can be judged only in their places. If check fails, all are put back.
func SaveIf(folder *source.Folder, added string, check func() error, files ...*File) error {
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
			return errors.Join(err, restoreAll(folder, files[:i]))
		}
	}
	err := check()
	if err == nil {
		return nil
	}
	if stuck := restoreAll(folder, files); stuck != nil {
		return fmt.Errorf("%v, but the files could not be put back: %w", err, stuck)
	}
	return err
}

func restoreAll(folder *source.Folder, files []*File) (err error) {
	for _, f := range files {
		err = errors.Join(err, f.restore(folder))
	}
	return err
}

func (f *File) restore(folder *source.Folder) error {
	if f.Original == nil {
		return disk.Remove(folder.Path("."), f.Name)
	}
	return disk.Replace(folder.Path(f.Name), f.Original, disk.Private)
}
