package disk

import "path"

// An Edit is one part of a change to a Store. Its path is from the top of the store, with forward slashes.
type Edit struct {
	Path string

	action   action
	audience Audience
	before   []byte                 // for an update, what the file held when it was read; nil if there was none
	files    func() ([]File, error) // what to write, by paths from Path; for one file that is "."
}

type action int

const (
	creating action = iota
	updating
	replacing
	replacingFolder
	removing
)

func onlyFile(f File) func() ([]File, error) {
	f.Path = "."
	return func() ([]File, error) { return []File{f}, nil }
}

// Add writes a new file. The change fails if there is one of that name.
func Add(f File, audience Audience) Edit {
	return Edit{Path: f.Path, action: creating, audience: audience, files: onlyFile(f)}
}

// AddAll writes new files under a folder.
func AddAll(dir string, files []File, audience Audience) (edits []Edit) {
	for _, f := range files {
		f.Path = path.Join(dir, f.Path)
		edits = append(edits, Add(f, audience))
	}
	return edits
}

// Update gives new contents to a file that was read, or that was absent if before is nil. The change fails if that
// is no longer so. A file that exists keeps its permissions, and stays a link if it is one.
func Update(f File, before []byte, audience Audience) Edit {
	return Edit{Path: f.Path, action: updating, audience: audience, before: before, files: onlyFile(f)}
}

// Put writes a file in the place of any that is there. A link is replaced, and what it leads to is left alone.
func Put(f File, audience Audience) Edit {
	return Edit{Path: f.Path, action: replacing, audience: audience, files: onlyFile(f)}
}

// Generate is Put for one of many large files. Its contents are made when they are written, and not kept.
func Generate(name string, contents func() ([]byte, error), audience Audience) Edit {
	files := func() ([]File, error) {
		data, err := contents()
		return []File{{Path: ".", Data: data}}, err
	}
	return Edit{Path: name, action: replacing, audience: audience, files: files}
}

// PutFolder writes a folder in the place of any that is there.
func PutFolder(dir string, files []File, audience Audience) Edit {
	return Edit{Path: dir, action: replacingFolder, audience: audience, files: func() ([]File, error) { return files, nil }}
}

// Delete removes a file.
func Delete(name string) Edit { return Edit{Path: name, action: removing} }
