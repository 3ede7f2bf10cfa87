package source

import (
	"crypto/sha256"
	"sync"

	"jikai/build/document/picture"
	"jikai/build/graphics/frame"
	"jikai/engine/base/conf"
	"jikai/engine/base/diag"
)

// Remember spares a caller who loads the zine again and again from decoding a file that has not changed.
// That caller makes one Load at a time.
func (f *Folder) Remember() { f.decoded = new(sync.Map) }

// A memory is what a file's bytes were last decoded to.
type memory[T any] struct {
	hash  [sha256.Size]byte
	value T
}

// remembered returns what decode gives for a file, or gave for the same bytes before. A failure is not kept.
func remembered[T any](f *Folder, name string, data []byte, decode func() (T, bool)) T {
	if f.decoded == nil {
		value, _ := decode()
		return value
	}
	hash := sha256.Sum256(data)
	known, _ := f.decoded.Load(name)
	if m, ok := known.(memory[T]); ok && m.hash == hash {
		return m.value
	}
	value, ok := decode()
	if ok {
		f.decoded.Store(name, memory[T]{hash, value})
	}
	return value
}

func (f *Folder) table(name string, data []byte, log *diag.Log) *conf.Table {
	return remembered(f, name, data, func() (*conf.Table, bool) {
		var found diag.Log
		t := conf.Parse(name, data, &found)
		messages := found.Messages()
		log.Add(messages...)
		return t, len(messages) == 0
	}).Afresh(log)
}

func (f *Folder) image(e Entry, data []byte) (image *frame.Image, err error) {
	image = remembered(f, e.Path, data, func() (*frame.Image, bool) {
		image, err = picture.Load(e.Name, data)
		return image, err == nil
	})
	return image, err
}
