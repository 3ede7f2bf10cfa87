package build

import (
	"os"

	"jikai/build/disk"
	"jikai/build/seal"
	"jikai/build/source"
	"jikai/engine/base/conf"
)

// writeRecords writes an issue's seal and its mailing record, both or neither.
func writeRecords(src *source.Zine, issue *Issue, files []disk.File) (Published, error) {
	folder, sealDir := src.Folder, seal.Dir(issue.Source)
	name, _ := folder.NumberedFile(source.MailedDir, issue.Source.Number)
	before, _ := folder.ReadFile(name, conf.MaxFileSize) // the zine has loaded, so it can be read if it is there
	err := folder.Store.Write(
		disk.Update(disk.File{Path: name, Data: issue.Mailed(src).TOML()}, before, disk.Private),
		disk.PutFolder(sealDir, files, disk.Public),
	)
	if err != nil {
		return Published{}, err
	}
	return Published{Seal: folder.Path(sealDir), Mailed: folder.Path(name)}, nil
}

// recoverSeals undoes what an earlier release, which kept no journal, left behind if its publish was killed.
// It looks at one issue, or at all if only is nil.
func recoverSeals(folder *source.Folder, only *int) error {
	for _, interrupted := range source.Interrupted(folder, only) {
		// The record goes first. Left with no trace of the publish, it would say that a seal had been lost.
		if interrupted.StrayRecord != "" {
			if err := os.Remove(folder.Path(interrupted.StrayRecord)); err != nil {
				return err
			}
		}
		if err := disk.RecoverFolder(folder.Path(interrupted.Seal)); err != nil {
			return err
		}
	}
	return nil
}
