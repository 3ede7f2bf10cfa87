package disk

import (
	"bytes"
	"crypto/sha256"
	"errors"
	"fmt"
	"io"
	"os"
)

// Large is the contents of a file that is too large to hold in memory, such as a scan. They stay where they are
// on the disk, and are read a little at a time whenever they are wanted.
type Large struct {
	Size int64
	Open func() (io.ReadSeekCloser, error)
	// SHA256, if it is set, is what the contents were found to be. A copy that turns out otherwise fails.
	SHA256 string
}

// LargeAt gives the contents of a file whose size is known.
func LargeAt(name string, size int64) *Large {
	return &Large{Size: size, Open: func() (io.ReadSeekCloser, error) { return os.Open(name) }}
}

var errChanged = errors.New("the file that it is copied from changed meanwhile; try again")

// Size is the number of the file's bytes.
func (f File) Size() int64 {
	if f.Large != nil {
		return f.Large.Size
	}
	return int64(len(f.Data))
}

// Open gives the file's bytes, wherever they are. The caller closes it.
func (f File) Open() (io.ReadSeekCloser, error) {
	if f.Large != nil {
		return f.Large.Open()
	}
	return inMemory{bytes.NewReader(f.Data)}, nil
}

type inMemory struct{ *bytes.Reader }

func (inMemory) Close() error { return nil }

// Bytes brings the whole file into memory.
func (f File) Bytes() ([]byte, error) {
	if f.Large == nil {
		return f.Data, nil
	}
	data := bytes.NewBuffer(make([]byte, 0, f.Large.Size))
	_, err := f.Large.copyTo(data)
	return data.Bytes(), err
}

// Hash gives the SHA-256 of some bytes, in hexadecimal.
func Hash(data []byte) string { return fmt.Sprintf("%x", sha256.Sum256(data)) }

// SHA256 gives the file's hash in hexadecimal. Only a Large file whose hash is not yet known can fail.
func (f File) SHA256() (string, error) {
	switch {
	case f.Large == nil:
		return Hash(f.Data), nil
	case f.Large.SHA256 != "":
		return f.Large.SHA256, nil
	}
	return f.Large.copyTo(io.Discard)
}

func (f File) writeTo(w io.Writer) (err error) {
	if f.Large != nil {
		_, err = f.Large.copyTo(w)
	} else {
		_, err = w.Write(f.Data)
	}
	return err
}

// Hashed reads the contents, and returns them with their SHA256 set.
func (l Large) Hashed() (*Large, error) {
	hash, err := l.copyTo(io.Discard)
	l.SHA256 = hash
	return &l, err
}

// copyTo writes the contents to w, and returns their hash.
func (l Large) copyTo(w io.Writer) (string, error) {
	from, err := l.Open()
	if err != nil {
		return "", err
	}
	defer from.Close()
	hasher := sha256.New()
	size, err := io.Copy(io.MultiWriter(w, hasher), io.LimitReader(from, l.Size+1)) // one more shows that it has grown
	if err != nil {
		return "", err
	}
	hash := fmt.Sprintf("%x", hasher.Sum(nil))
	isOther := l.SHA256 != "" && hash != l.SHA256
	if size != l.Size || isOther {
		return "", errChanged
	}
	return hash, nil
}
