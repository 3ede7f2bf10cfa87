package source

import (
	"crypto/sha256"
	"sync"

	"jikai/build/document/picture"
	"jikai/engine/base/conf"
	"jikai/engine/base/diag"
)

// Remember turns on a cache of parsed TOML and decoded pictures, for a caller such as the preview that loads
// the zine again after every save. That caller must make one Load at a time.
func (f *Folder) Remember() { f.decoded = new(sync.Map) }

// A cacheEntry is what a file was last decoded to, with the hash of the bytes that it had then.
type cacheEntry[T any] struct {
	hash  [sha256.Size]byte
	value T
}

// cached calls decode, unless the cache has its result for the same bytes.
// A result that decode does not call good is never kept, so that its messages are given on every load.
func cached[T any](f *Folder, name string, data []byte, decode func() (T, bool)) T {
	if f.decoded == nil {
		value, _ := decode()
		return value
	}
	hash := sha256.Sum256(data)
	known, _ := f.decoded.Load(name)
	if m, ok := known.(cacheEntry[T]); ok && m.hash == hash {
		return m.value
	}
	value, ok := decode()
	if ok {
		f.decoded.Store(name, cacheEntry[T]{hash, value})
	}
	return value
}

// table parses a TOML file.
func (f *Folder) table(name string, data []byte, log *diag.Log) *conf.Table {
	parsed := cached(f, name, data, func() (*conf.Table, bool) {
		var found diag.Log
		t := conf.Parse(name, data, &found)
		messages := found.Messages()
		log.Add(messages...)
		return t, len(messages) == 0
	})
	return parsed.Afresh(log)
}

// image decodes a picture.
func (f *Folder) image(e Entry, data []byte) (p picture.Picture, err error) {
	p = cached(f, e.Path, data, func() (picture.Picture, bool) {
		p, err = picture.Load(e.Name, data)
		return p, err == nil
	})
	return p, err
}
