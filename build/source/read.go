package source

import (
	"bytes"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path"
	"syscall"

	"jikai/build/disk"
)

// LargeFile finds an ordinary file of at most limit bytes, and does not read it. It can be read while the folder is open.
func (f *Folder) LargeFile(name string, limit int64) (*disk.Large, error) {
	info, err := f.root.Stat(name)
	if err != nil {
		return nil, cause(err)
	}
	if err := isReadable(info, limit); err != nil {
		return nil, err
	}
	open := func() (io.ReadSeekCloser, error) {
		file, err := f.root.Open(name)
		if err != nil {
			return nil, cause(err)
		}
		return file, nil
	}
	return &disk.Large{Size: info.Size(), Open: open}, nil
}

func isReadable(info fs.FileInfo, limit int64) error {
	switch {
	case !info.Mode().IsRegular(): // reading a pipe would never end
		return errors.New("it is not an ordinary file")
	case info.Size() > limit:
		return fmt.Errorf("it is larger than the limit of %d MB", limit>>20)
	}
	return nil
}

// ReadFile returns an ordinary file of at most limit bytes.
func (f *Folder) ReadFile(name string, limit int64) ([]byte, error) {
	// Each use of a name opens every folder on the way to it, and a long run has thousands of files.
	// So the file is opened first and looked at afterwards, with a flag that keeps us from waiting on a pipe.
	file, err := f.root.OpenFile(name, os.O_RDONLY|syscall.O_NONBLOCK, 0)
	if err != nil {
		return nil, cause(err)
	}
	defer file.Close()
	info, err := file.Stat()
	if err != nil {
		return nil, cause(err)
	}
	if err := isReadable(info, limit); err != nil {
		return nil, err
	}
	data := bytes.NewBuffer(make([]byte, 0, info.Size()+bytes.MinRead))
	_, err = data.ReadFrom(io.LimitReader(file, limit))
	return data.Bytes(), err
}

// ReadInside reads the file of this name in dir, and refuses a link that leads out of dir.
func (f *Folder) ReadInside(dir, name string, limit int64) (data []byte, err error) {
	err = f.inside(dir, name, func(inner *Folder, name string) (err error) {
		data, err = inner.ReadFile(name, limit)
		return err
	})
	return data, err
}

// LargeInside is to LargeFile as ReadInside is to ReadFile.
func (f *Folder) LargeInside(dir, name string, limit int64) (contents *disk.Large, err error) {
	err = f.inside(dir, name, func(inner *Folder, name string) (err error) {
		if _, err := inner.LargeFile(name, limit); err != nil {
			return err
		}
		contents, err = f.LargeFile(path.Join(dir, name), limit) // the inner folder will be closed before it is read
		return err
	})
	return contents, err
}

// inside has a file used from a folder that nothing can lead out of.
func (f *Folder) inside(dir, name string, use func(inner *Folder, name string) error) error {
	root, err := f.root.OpenRoot(dir)
	if err != nil {
		return cause(err)
	}
	defer root.Close()
	inner := &Folder{dir: f.Path(dir), root: root}
	err = use(inner, name)
	if errors.Is(err, fs.ErrNotExist) { // a copy made on a Mac may have decomposed the name
		if e, ok := inner.Find(name); ok {
			err = use(inner, e.Path)
		}
	}
	if errors.Is(err, errOutside) {
		return fmt.Errorf("it is a link that leads out of %s", dir)
	}
	return err
}
