package serve

import (
	"context"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"time"

	"github.com/fsnotify/fsnotify"

	"jikai/build/source"
)

// settleTime is how long the files must be still. An editor's save is several steps, and the file may be gone between them.
const settleTime = 20 * time.Millisecond

// anything stands for the files of a save when any file or folder may have changed.
const anything = "."

var watched = []string{source.ContentDir, source.GamesDir, source.LayoutsDir}

// A watcher hears of saves. It watches folders and not files, since many editors save by renaming a new file over the old.
type watcher struct {
	events *fsnotify.Watcher
	top    string
}

func watch(folder *source.Folder) (*watcher, error) {
	w := &watcher{top: folder.Path(".")}
	return w, w.start()
}

// Close stops the watching.
func (w *watcher) Close() {
	if w.events != nil {
		_ = w.events.Close() // nothing is lost
	}
}

// start watches the folders as they now are, in place of any that were watched before. The system knows a watch
// by its folder and fsnotify by its name, so after a rename they disagree, and only a fresh start is sure.
func (w *watcher) start() (err error) {
	w.Close()
	w.events, err = fsnotify.NewWatcher()
	if err == nil {
		err = w.addZine()
	}
	if err != nil {
		w.Close()
		return fmt.Errorf("cannot watch %s for saves: %w", w.top, err)
	}
	return nil
}

func (w *watcher) addZine() error {
	if !isFolder(w.top) {
		return errors.New("the folder has been moved or deleted")
	}
	if err := w.events.Add(w.top); err != nil { // for a games or layouts folder that is yet to be made
		return err
	}
	for _, dir := range watched {
		if err := w.addTree(filepath.Join(w.top, dir)); err != nil {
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
		if err := w.events.Add(name); err != nil && isFolder(name) { // it may have gone already
			return err
		}
		return nil
	})
}

func isFolder(name string) bool {
	info, err := os.Stat(name)
	return err == nil && info.IsDir()
}

// each calls onSave with the files of each save, by their paths in the zine, until ctx is done or the watching fails.
func (w *watcher) each(ctx context.Context, onSave func(saved []string)) error {
	var saved []string
	var settled <-chan time.Time
	for {
		select {
		case <-ctx.Done():
			return ctx.Err()
		case <-settled:
			if slices.Contains(saved, anything) {
				if err := w.start(); err != nil {
					return err
				}
			}
			onSave(saved)
			saved = nil
		case <-w.events.Errors: // events were lost
			saved = append(saved, anything)
			settled = time.After(settleTime)
		case event := <-w.events.Events:
			name, ok := w.sourceFile(event)
			if !ok {
				continue
			}
			if event.Has(fsnotify.Create) && isFolder(event.Name) { // it is new, or has been renamed
				name = anything
			}
			saved = append(saved, name)
			settled = time.After(settleTime)
		}
	}
}

// sourceFile returns the path in the zine of an event's file, and whether the event could change a build.
func (w *watcher) sourceFile(event fsnotify.Event) (name string, matters bool) {
	inside, _ := filepath.Rel(w.top, event.Name)
	if inside == "." { // the zine's own folder, which may no longer be there to watch
		return anything, event.Has(fsnotify.Rename) || event.Has(fsnotify.Remove)
	}
	name = filepath.ToSlash(inside)
	topFolder, _, _ := strings.Cut(name, "/")
	isSource := slices.Contains(watched, topFolder) && !source.IsLitter(filepath.Base(inside))
	return name, isSource && event.Op != fsnotify.Chmod
}
