package disk

import (
	"bytes"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"sync"

	"github.com/gofrs/flock"

	"jikai/build/parallel"
)

// These are kept in the output folder, but not in the part of it that is uploaded.
const (
	lockFile   = ".jikai/lock"
	recordFile = ".jikai/written"
	stageDir   = ".jikai/stage"
)

// An Output is one build's changes to the output folder. Add writes each changed file to a staging folder,
// and Commit moves them all into place, so a build that fails leaves the last good output as it was.
// A lock keeps a second build out meanwhile.
type Output struct {
	dir  string
	lock *flock.Flock

	mu      sync.Mutex
	written record            // the files of earlier builds
	wanted  map[string]bool   // the files of this one
	staged  map[string]string // for those that have changed, the path in the staging folder
}

// OpenOutput takes the output folder for this build. If another has it, it calls waiting, and waits.
func OpenOutput(dir string, waiting func()) (*Output, error) {
	o := &Output{dir: dir, written: record{}, wanted: map[string]bool{}, staged: map[string]string{}}
	if err := os.MkdirAll(filepath.Dir(o.path(lockFile)), 0o755); err != nil {
		return nil, failed(dir, err)
	}
	o.lock = flock.New(o.path(lockFile))
	if err := take(o.lock, writeAccess, waiting); err != nil {
		return nil, failed(o.path(lockFile), err)
	}
	if err := errors.Join(o.emptyStage(), o.readRecord()); err != nil {
		o.Close()
		return nil, failed(dir, err)
	}
	return o, nil
}

// emptyStage makes the staging folder, without whatever a killed build left in it.
func (o *Output) emptyStage() error {
	if err := os.RemoveAll(o.path(stageDir)); err != nil {
		return err
	}
	return os.Mkdir(o.path(stageDir), 0o700)
}

// Close drops whatever was not committed, and lets the next build in.
func (o *Output) Close() {
	os.RemoveAll(o.path(stageDir))
	o.lock.Close()
}

func (o *Output) path(name string) string { return filepath.Join(o.dir, filepath.FromSlash(name)) }

// Add prepares files under a folder of the output. It may be called from several goroutines.
// A file that has not changed is left alone, so that an upload can skip it.
func (o *Output) Add(under string, files []File, audience Audience) error {
	for _, f := range files {
		if !filepath.IsLocal(f.Path) {
			return fmt.Errorf("%s: cannot write outside %s", f.Path, o.path(under))
		}
	}
	unchanged := make([]bool, len(files))
	parallel.Each(len(files), func(i int) { unchanged[i] = hasContents(o.path(under+"/"+files[i].Path), files[i]) })
	for i, f := range files {
		name := under + "/" + f.Path
		stage, err := o.reserve(name, !unchanged[i])
		if err != nil {
			return err
		}
		if unchanged[i] {
			continue
		}
		if err := writeNew(stage, f, fs.FileMode(audience), false); err != nil {
			return failed(o.path(name), err)
		}
	}
	return nil
}

// reserve notes that this build wants a file. If the file has changed, it returns the path at which to stage it.
func (o *Output) reserve(name string, changed bool) (stage string, err error) {
	o.mu.Lock()
	defer o.mu.Unlock()
	if o.wanted[name] {
		return "", fmt.Errorf("%s: two files of the zine would both be written here; rename one", o.path(name))
	}
	o.wanted[name] = true
	if changed {
		o.staged[name] = o.path(stageDir + "/" + strconv.Itoa(len(o.wanted)))
	}
	return o.staged[name], nil
}

// hasContents reports whether an ordinary file already has exactly these bytes.
func hasContents(name string, want File) bool {
	size, ok := ordinaryFile(name)
	if !ok || size != want.Size() {
		return false
	}
	if want.Large != nil {
		have, haveErr := LargeAt(name, size).Hashed()
		hash, err := want.SHA256()
		return haveErr == nil && err == nil && have.SHA256 == hash
	}
	file, err := os.Open(name)
	if err != nil {
		return false
	}
	defer file.Close()
	buffer := buffers.Get().(*[bufferSize]byte)
	defer buffers.Put(buffer)
	for piece := range slices.Chunk(want.Data, bufferSize) {
		have := buffer[:len(piece)]
		if _, err := io.ReadFull(file, have); err != nil || !bytes.Equal(have, piece) {
			return false
		}
	}
	return true
}

// A build compares the whole site with what it should be, and buffers spare it the garbage.
var buffers = sync.Pool{New: func() any { return new([bufferSize]byte) }}

const bufferSize = 128 << 10

// Written lists the files that earlier builds wrote.
func (o *Output) Written() []string { return slices.Sorted(maps.Keys(o.written)) }

// Adopt takes a file as one that an earlier build wrote, though the record has lost it.
func (o *Output) Adopt(name string) {
	if _, ok := ordinaryFile(o.path(name)); ok && o.written[name] == foreign {
		o.written[name] = doubtful
	}
}

// IsOutput reports whether a folder is one that builds have written to.
func IsOutput(dir string) bool {
	_, err := os.Lstat(filepath.Join(dir, filepath.FromSlash(lockFile)))
	return err == nil
}

// Holds reports whether this build has added a file under a folder.
func (o *Output) Holds(dir string) bool {
	for name := range o.wanted {
		if strings.HasPrefix(name, dir+"/") {
			return true
		}
	}
	return false
}

// Read returns a file that an earlier build wrote.
func (o *Output) Read(name string) ([]byte, bool) {
	if _, ok := o.Size(name); !ok {
		return nil, false
	}
	data, err := os.ReadFile(o.path(name))
	return data, err == nil
}

// Size measures a file that an earlier build wrote, if it is still there and that build was not killed.
func (o *Output) Size(name string) (int64, bool) {
	if o.written[name] != settled {
		return 0, false
	}
	return ordinaryFile(o.path(name))
}
