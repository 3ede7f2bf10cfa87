package source

// An issue's pictures are all found and measured first. Too many are then refused at once, and the rest can share the cores.

import (
	"fmt"
	"slices"
	"sync/atomic"

	"jikai/build/disk"
	"jikai/build/document/picture"
	"jikai/build/parallel"
	"jikai/engine/base/diag"
)

// A pictureUse is a link to a picture.
type pictureUse struct {
	article  string
	link     diag.Text
	severity diag.Severity // of the message, if it leads to no good picture
	file     *pictureFile
	err      error // why there is no file
}

// A pictureFile is decoded once, however many articles show it.
type pictureFile struct {
	Entry
	picture Picture
	err     error // why there is no picture
}

// pictureFile returns the record of a file, and counts its work if it is new.
func (r *copyReader) pictureFile(e Entry) (*pictureFile, error) {
	if i := slices.IndexFunc(r.pictureFiles, func(f *pictureFile) bool { return f.Path == e.Path }); i >= 0 {
		return r.pictureFiles[i], nil
	}
	data, err := r.Folder.ReadFile(e.Path, picture.MaxBytes)
	if err != nil {
		return nil, err
	}
	r.pictureWork += picture.Work(data) // the data is read again later, since all the files together may be huge
	file := &pictureFile{Entry: e}
	r.pictureFiles = append(r.pictureFiles, file)
	return file, nil
}

// preparePictures decodes what addPictures has found and adds it to the copy. It reports whether there was room for it all.
func (r *copyReader) preparePictures() bool {
	var held atomic.Int64
	parallel.TwoAtATime(len(r.pictureFiles), func(i int) {
		if held.Load() > MaxPictureBytes { // the issue will be refused, and the rest must not fill the memory first
			return
		}
		file := r.pictureFiles[i]
		file.picture, file.err = r.prepare(file.Entry)
		if file.err == nil {
			held.Add(int64(len(file.picture.Image.Data)))
		}
	})
	counted := map[*pictureFile]bool{}
	for _, use := range r.uses {
		if err := use.fault(); err != nil {
			text := fmt.Sprintf("the picture %q: %v", use.link.Value, err)
			r.log.Add(diag.Message{Severity: use.severity, At: use.link.At, Text: text, Mark: use.link.Value})
			continue
		}
		p := use.file.picture
		passedOver := p.Image == nil
		if !passedOver && !counted[use.file] {
			counted[use.file] = true
			r.pictureBytes += len(p.Image.Data)
		}
		if passedOver || r.pictureBytes > MaxPictureBytes {
			return r.full(use.link.At, "%d MB of pictures", MaxPictureBytes>>20)
		}
		p.Article, p.Link = use.article, use.link.Value
		r.copy.Pictures = append(r.copy.Pictures, p)
	}
	return true
}

func (use pictureUse) fault() error {
	if use.file == nil {
		return use.err
	}
	return use.file.err
}

// prepare decodes a file. Several goroutines may call it at once.
func (r *copyReader) prepare(e Entry) (Picture, error) {
	data, err := r.Folder.ReadFile(e.Path, picture.MaxBytes)
	if err != nil {
		return Picture{}, err
	}
	loaded, err := r.Folder.image(e, data)
	if err != nil {
		return Picture{}, err
	}
	for _, caveat := range loaded.Caveats {
		r.log.Warnf(e.At(), "%s", caveat)
	}
	return Picture{Source: r.plainPath(e.Path), SHA256: disk.Hash(data), Image: loaded.Image}, nil
}
