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

// settleTime is how long the files must be still. An editor's save is several steps, and the file may be gone between them.
const settleTime = 20 * time.Millisecond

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
	w := &watcher{Watcher: events, top: folder.Path(".")}
	if err := w.addZine(folder); err != nil {
		w.Close()
		return nil, fmt.Errorf("cannot watch for saves: %w", err)
	}
	return w, nil
}

func (w *watcher) addZine(folder *source.Folder) error {
	if err := w.Add(w.top); err != nil { // for a games or layouts folder that is yet to be made
		return err
	}
	for _, dir := range watched {
		if err := w.addTree(folder.Path(dir)); err != nil {
			return err
		}
	}
	return nil
}

// addTree watches a folder and those inside it.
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
		var settled <-chan time.Time
		for {
			select {
			case <-ctx.Done():
				return
			case <-settled:
				if !yield(saved) {
					return
				}
				saved = nil
			case <-w.Errors: // events were lost, so anything may have changed
				saved = append(saved, ".")
				settled = time.After(settleTime)
			case event := <-w.Events:
				name, ok := w.sourceFile(event)
				if !ok {
					continue
				}
				if event.Has(fsnotify.Create) {
					_ = w.addTree(event.Name) // it may be a new folder, or be gone already
				}
				saved = append(saved, name)
				settled = time.After(settleTime)
			}
		}
	}
}

// sourceFile returns the path in the zine of an event's file, and whether the event could change a build.
func (w *watcher) sourceFile(event fsnotify.Event) (name string, matters bool) {
	inside, _ := filepath.Rel(w.top, event.Name)
	name = filepath.ToSlash(inside)
	topFolder, _, _ := strings.Cut(name, "/")
	isSource := slices.Contains(watched, topFolder) && !source.IsLitter(filepath.Base(inside))
	return name, isSource && event.Op != fsnotify.Chmod
}
