package build

import (
	"cmp"
	"fmt"
	"os"
	"path"
	"path/filepath"
	"slices"

	"jikai/build/disk"
	"jikai/build/source"
	"jikai/build/web/site"
	"jikai/engine/base/diag"
)

// open takes the output folder. It returns nil if it cannot, or if this is no zine, so as to leave no litter.
func (o *Options) open(folder *source.Folder, log *diag.Log) (*disk.Output, error) {
	if _, ok := folder.Find(source.IssuesDir); !ok && !source.IsZine(folder, log) {
		return nil, nil
	}
	o.Out = cmp.Or(o.Out, folder.Path("out"))
	if err := cmp.Or(keptApart(o.Out, folder), offTheSite(o.Out)); err != nil {
		return nil, err
	}
	return disk.OpenOutput(o.Out, o.Waiting)
}

// isOwn reports whether the output is the zine's own out/. With its lock, no other build is mending the zine's seals.
func (o *Options) isOwn(folder *source.Folder) bool {
	return disk.Resolved(o.Out) == disk.Resolved(folder.Path("out"))
}

// keptApart checks that, wherever links lead, no folder of the output is mixed up with the sources or with another.
func keptApart(out string, folder *source.Folder) error {
	var others []string
	for _, dir := range []string{source.ContentDir, source.GamesDir, source.LayoutsDir} {
		if within(disk.Resolved(out), disk.Resolved(folder.Path(dir))) {
			return fmt.Errorf("%s: the output may not go inside the zine's %s folder", out, dir)
		}
		others = append(others, folder.Path(dir))
	}
	for _, top := range []string{publicDir, proofDir, rebuiltDir, privateDir} {
		top = filepath.Join(out, top)
		for _, other := range others {
			if a, b := disk.Resolved(top), disk.Resolved(other); within(a, b) || within(b, a) {
				return fmt.Errorf("%s: this and %s must be kept apart, but one leads into the other; remove the link", top, other)
			}
		}
		others = append(others, top)
	}
	return nil
}

// offTheSite checks that the output, which has private files, is not inside the site of another build.
func offTheSite(out string) error {
	for dir := disk.Resolved(out); dir != filepath.Dir(dir); dir = filepath.Dir(dir) {
		if filepath.Base(dir) == publicDir && disk.IsOutput(filepath.Dir(dir)) {
			return fmt.Errorf("%s: the output has private files, so it may not go inside the site, %s", out, dir)
		}
	}
	return nil
}

func within(name, dir string) bool {
	inside, err := filepath.Rel(dir, name)
	return err == nil && filepath.IsLocal(inside)
}

// adoptLeftovers finds the issues that are on the site but not in the record of what was written,
// as when the site is a clone from a web host. Otherwise one that is now a draft would stay there.
func (r *run) adoptLeftovers() {
	written := r.out.Written()
	for _, top := range r.sites(nil) {
		known := func(name string) bool {
			_, found := slices.BinarySearch(written, path.Join(top, name))
			return found
		}
		for _, name := range site.Leftovers(os.DirFS(filepath.Join(r.Out, top)), known) {
			r.out.Adopt(path.Join(top, name))
		}
	}
}
