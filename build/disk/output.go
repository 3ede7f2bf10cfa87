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
	recordFile = ".jikai/written" // the files that are ours to remove, one a line
	stageDir   = ".jikai/stage"
)

// An Output is one build's changes to the output folder. Nothing shows there until Commit.
type Output struct {
	dir  string
	lock *flock.Flock

	mu      sync.Mutex
	written map[string]bool   // by earlier builds
	wanted  map[string]bool   // by this one
	staged  map[string]string // where each changed file waits
}

// OpenOutput takes the output folder for this build. If another has it, it calls waiting, and waits.
func OpenOutput(dir string, waiting func()) (*Output, error) {
	o := &Output{dir: dir, written: map[string]bool{}, wanted: map[string]bool{}, staged: map[string]string{}}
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

func (o *Output) readRecord() error {
	data, err := os.ReadFile(o.path(recordFile))
	if errors.Is(err, fs.ErrNotExist) {
		return nil
	}
	for line := range strings.Lines(string(data)) {
		if name, err := strconv.Unquote(strings.TrimSpace(line)); err == nil && filepath.IsLocal(name) {
			o.written[name] = true
		}
	}
	return err
}

func (o *Output) writeRecord(names map[string]bool) error {
	if maps.Equal(names, o.written) {
		return nil
	}
	var record []byte
	for _, name := range slices.Sorted(maps.Keys(names)) {
		record = append(strconv.AppendQuote(record, name), '\n')
	}
	o.written = names
	return Replace(o.path(recordFile), record, Public)
}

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
	data, err := os.ReadFile(o.path(name))
	return data, err == nil && o.written[name]
}

// Size measures a file that an earlier build wrote, if it is still there.
func (o *Output) Size(name string) (int64, bool) {
	info, err := os.Stat(o.path(name))
	if err != nil || !o.written[name] {
		return 0, false
	}
	return info.Size(), true
}

// Commit puts the added files in place. Of those that earlier builds wrote and this one did not,
// it removes the ones that stale picks. No other file is touched.
func (o *Output) Commit(stale func(name string) bool) error {
	names := slices.Sorted(maps.Keys(o.staged))
	if err := o.makeRoom(names); err != nil {
		return err
	}
	// Recorded first: if we are killed, the next build still knows every file as ours.
	ours := maps.Clone(o.written)
	maps.Copy(ours, o.wanted)
	if err := o.writeRecord(ours); err != nil {
		return err
	}
	// Removed first: where letter case does not count, the old name may be the new one.
	kept := maps.Clone(ours)
	for name := range ours {
		if !o.wanted[name] && stale(name) {
			if err := os.Remove(o.path(name)); err != nil && !errors.Is(err, fs.ErrNotExist) {
				return failed(o.path(name), err)
			}
			delete(kept, name)
		}
	}
	for _, name := range names {
		if err := move(o.staged[name], o.path(name)); err != nil {
			return err
		}
	}
	for name := range ours {
		if !kept[name] {
			prune(filepath.Dir(o.path(name)), o.dir)
		}
	}
	return o.writeRecord(kept)
}

// makeRoom finds what would stop a commit part-way, before anything has changed.
func (o *Output) makeRoom(names []string) error {
	for _, name := range names {
		if err := os.MkdirAll(filepath.Dir(o.path(name)), 0o755); err != nil {
			return failed(o.path(name), err)
		}
		if info, err := os.Lstat(o.path(name)); err == nil && info.IsDir() {
			return failed(o.path(name), errors.New("a folder is in the way"))
		}
	}
	return nil
}

// move renames a file, or copies it if the place is on another disk.
func move(from, to string) error {
	if os.Rename(from, to) == nil {
		return nil
	}
	info, err := os.Stat(from)
	if err != nil {
		return failed(to, err)
	}
	data, err := os.ReadFile(from)
	if err != nil {
		return failed(to, err)
	}
	return Replace(to, data, Audience(info.Mode().Perm()))
}
