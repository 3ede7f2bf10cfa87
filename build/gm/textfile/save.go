package textfile

import (
	"fmt"

	"jikai/build/disk"
	"jikai/build/source"
	"jikai/engine/base/conf"
	"jikai/engine/base/diag"
)

// SaveAll writes all of the files or none. Added says what was added to them, for the message if one would no longer parse.
func SaveAll(folder *source.Folder, added string, files ...*File) error {
	edits, err := Edits(added, files...)
	if err != nil {
		return err
	}
	return folder.Store.Write(edits...)
}

// Edits gives what SaveAll would write, to be part of a larger change.
func Edits(added string, files ...*File) (edits []disk.Edit, err error) {
	for _, f := range files {
		data, err := f.Bytes()
		if err != nil {
			return nil, fmt.Errorf("%s: %w", f.Name, err)
		}
		if len(data) > conf.MaxFileSize || conf.Parse(f.Name, data, new(diag.Log)).Broken() {
			return nil, fmt.Errorf("%s could not be read with %s added, so nothing has been changed", f.Name, added)
		}
		edits = append(edits, disk.Update(disk.File{Path: f.Name, Data: data}, f.Original, disk.Private))
	}
	return edits, nil
}
