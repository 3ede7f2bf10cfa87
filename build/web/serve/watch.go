package serve

import (
	"context"
	"fmt"
	"io/fs"
	"iter"
	"path/filepath"
	"slices"
	"strings"
	"time"

	"github.com/fsnotify/fsnotify"

	"jikai/build/source"
)

// settle is how long the files must be still. An editor's save is several steps, and the file may be gone between them.
const settle = 20 * time.Millisecond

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

// Saves yields the files of each save, by their paths in the zine, until ctx is done.
func (w *watcher) Saves(ctx context.Context) iter.Seq[[]string] {
	return func(yield func([]string) bool) {
		var saved []string
		var still <-chan time.Time
		for {
			select {
			case <-ctx.Done():
				return
			case <-still:
				if !yield(saved) {
					return
				}
				saved = nil
			case <-w.Errors: // events were lost, so anything may have changed
				saved, still = append(saved, "."), time.After(settle)
			case event := <-w.Events:
				if name, ok := w.heard(event); ok {
					saved, still = append(saved, name), time.After(settle)
				}
			}
		}
	}
}

// heard returns the file of an event that matters, and watches it if it is a new folder.
func (w *watcher) heard(event fsnotify.Event) (name string, matters bool) {
	inside, _ := filepath.Rel(w.top, event.Name)
	name = filepath.ToSlash(inside)
	first, _, _ := strings.Cut(name, "/")
	matters = event.Op != fsnotify.Chmod && slices.Contains(watched, first) && !source.IsLitter(filepath.Base(inside))
	if matters && event.Has(fsnotify.Create) {
		_ = w.addTree(event.Name) // it may be gone already
	}
	return name, matters
}
