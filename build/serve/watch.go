package serve

import (
	"context"
	"fmt"
	"io/fs"
	"path/filepath"
	"slices"
	"strings"
	"time"

	"github.com/fsnotify/fsnotify"

	"jikai/build/source"
)

// settle is how long the files must be still. An editor's save is several steps, and the file may be gone between them.
const settle = 40 * time.Millisecond

var watched = []string{source.ContentDir, source.GamesDir, source.LayoutsDir}

// A watcher hears of saves. It watches folders and not files, since many editors save by renaming a new file over the old.
type watcher struct {
	*fsnotify.Watcher
	top string
}

func watch(folder *source.Folder) (*watcher, error) {
	events, err := fsnotify.NewWatcher()
	if err != nil {
		return nil, fmt.Errorf("cannot watch for saves: %w", err)
	}
	w := &watcher{events, folder.Path(".")}
	err = w.Add(w.top) // for a games or layouts folder that is yet to be made
	for _, dir := range watched {
		if err == nil {
			err = w.addTree(folder.Path(dir))
		}
	}
	if err != nil {
		w.Close()
		return nil, fmt.Errorf("cannot watch for saves: %w", err)
	}
	return w, nil
}

func (w *watcher) addTree(top string) error {
	return filepath.WalkDir(top, func(name string, d fs.DirEntry, err error) error {
		switch {
		case err != nil || !d.IsDir(): // the build reports a folder that cannot be read
			return nil
		case source.IsLitter(d.Name()), d.Name() == source.SealDir:
			return fs.SkipDir
		}
		return w.Add(name)
	})
}

// Wait returns true after the next save, or false when ctx is done.
func (w *watcher) Wait(ctx context.Context) bool {
	var still <-chan time.Time
	for {
		select {
		case <-ctx.Done():
			return false
		case <-still:
			return true
		case <-w.Errors: // events were lost, so one may have been a save
			still = time.After(settle)
		case event := <-w.Events:
			if !w.matters(event) {
				continue
			}
			if event.Has(fsnotify.Create) {
				_ = w.addTree(event.Name) // it may be gone already
			}
			still = time.After(settle)
		}
	}
}

func (w *watcher) matters(event fsnotify.Event) bool {
	inside, _ := filepath.Rel(w.top, event.Name)
	first, _, _ := strings.Cut(filepath.ToSlash(inside), "/")
	return event.Op != fsnotify.Chmod && slices.Contains(watched, first) && !source.IsLitter(filepath.Base(inside))
}
