package disk

import (
	"bytes"
	"errors"
	"fmt"
	"io/fs"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"sync"

	"github.com/gofrs/flock"
)

// Inside an output folder, and outside all that is uploaded.
const (
	lockFile   = ".jikai/lock"
	recordFile = ".jikai/written"
	stageDir   = ".jikai/stage"
)

// An Output is one build's changes to the output folder. Nothing shows there until Commit.
type Output struct {
	dir  string
	lock *flock.Flock

	mu      sync.Mutex
	written record            // by earlier builds
	wanted  map[string]bool   // by this one
	staged  map[string]string // where each changed file waits
}

// OpenOutput takes the output folder for this build. If another has it, it calls waiting, and waits.
func OpenOutput(dir string, waiting func()) (*Output, error) {
	o := &Output{dir: dir, written: record{}, wanted: map[string]bool{}, staged: map[string]string{}}
	if err := os.MkdirAll(filepath.Dir(o.path(lockFile)), 0o755); err != nil {
		return nil, failed(dir, err)
	}
	o.lock = flock.New(o.path(lockFile))
	free, err := o.lock.TryLock()
	if err == nil && !free {
		waiting()
		err = o.lock.Lock()
	}
	if err != nil {
		return nil, failed(o.path(lockFile), err)
	}
	if err := errors.Join(os.RemoveAll(o.path(stageDir)), os.Mkdir(o.path(stageDir), 0o700), o.readRecord()); err != nil {
		o.Close()
		return nil, failed(dir, err)
	}
	return o, nil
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
		name := under + "/" + f.Path
		if !filepath.IsLocal(f.Path) {
			return fmt.Errorf("%s: cannot write outside %s", f.Path, o.path(under))
		}
		same := holds(o.path(name), f.Data)
		o.mu.Lock()
		twice := o.wanted[name]
		o.wanted[name] = true
		stage := o.path(stageDir + "/" + strconv.Itoa(len(o.wanted)))
		if !same {
			o.staged[name] = stage
		}
		o.mu.Unlock()
		if twice {
			return fmt.Errorf("%s: two files of the zine would both be written here; rename one", o.path(name))
		}
		if !same {
			if err := writeNew(stage, f.Data, fs.FileMode(audience), false); err != nil {
				return failed(o.path(name), err)
			}
		}
	}
	return nil
}

func holds(name string, data []byte) bool {
	if info, err := os.Lstat(name); err != nil || !info.Mode().IsRegular() || info.Size() != int64(len(data)) {
		return false
	}
	have, err := os.ReadFile(name)
	return err == nil && bytes.Equal(have, data)
}

// Written lists the files that earlier builds wrote.
func (o *Output) Written() []string { return slices.Sorted(maps.Keys(o.written)) }

// Adopt takes a file as one that an earlier build wrote, though the record has lost it.
func (o *Output) Adopt(name string) {
	if info, err := os.Lstat(o.path(name)); err == nil && info.Mode().IsRegular() && o.written[name] == foreign {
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
	info, err := os.Lstat(o.path(name))
	if err != nil || !info.Mode().IsRegular() || o.written[name] != settled {
		return 0, false
	}
	return info.Size(), true
}
