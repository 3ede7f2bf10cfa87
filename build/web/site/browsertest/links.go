// Package browsertest tries a built site as a reader would. Links needs only Go.
// The rest drives Chromium, and has the build tag "browser".
package browsertest

import (
	"bytes"
	"fmt"
	"io/fs"
	"maps"
	"net/url"
	"path"
	"slices"

	"golang.org/x/net/html"
)

// A reference is an address in a page. One that is loaded is fetched without the reader's asking.
type reference struct {
	address string
	loaded  bool
}

// Pages lists a site's HTML files.
func Pages(site fs.FS) (names []string, err error) {
	err = fs.WalkDir(site, ".", func(name string, _ fs.DirEntry, err error) error {
		if path.Ext(name) == ".html" {
			names = append(names, name)
		}
		return err
	})
	return names, err
}

// Links returns what is wrong with a site's links: any that leads to no file or no anchor, or that
// would break in another folder, anything loaded from another site, and any id that is used twice.
func Links(site fs.FS) (faults []string, err error) {
	pages, err := Pages(site)
	if err != nil {
		return nil, err
	}
	ids := map[string]map[string]int{} // how often each page uses each id
	references := map[string][]reference{}
	for _, name := range pages {
		ids[name], references[name], err = read(site, name)
		if err != nil {
			return nil, err
		}
	}
	for _, name := range pages {
		for _, id := range slices.Sorted(maps.Keys(ids[name])) {
			if ids[name][id] > 1 {
				faults = append(faults, fmt.Sprintf("%s: the id %q is used twice", name, id))
			}
		}
		for _, ref := range references[name] {
			if fault := follow(site, ids, name, ref); fault != "" {
				faults = append(faults, fmt.Sprintf("%s: %q %s", name, ref.address, fault))
			}
		}
	}
	return faults, nil
}

func read(site fs.FS, name string) (ids map[string]int, references []reference, err error) {
	data, err := fs.ReadFile(site, name)
	if err != nil {
		return nil, nil, err
	}
	root, err := html.Parse(bytes.NewReader(data))
	if err != nil {
		return nil, nil, err
	}
	ids = map[string]int{}
	for n := range root.Descendants() {
		followed := n.Data == "a" || slices.Contains(n.Attr, html.Attribute{Key: "rel", Val: "canonical"})
		for _, a := range n.Attr {
			switch a.Key {
			case "id":
				ids[a.Val]++
			case "href", "src", "action":
				references = append(references, reference{address: a.Val, loaded: !followed})
			}
		}
	}
	return ids, references, nil
}

// follow says what is wrong with a reference in the page called from, or nothing if it is good.
func follow(site fs.FS, ids map[string]map[string]int, from string, ref reference) (fault string) {
	u, err := url.Parse(ref.address)
	switch {
	case err != nil:
		return "is not an address"
	case u.Scheme != "" && ref.loaded:
		return "is loaded from another site"
	case u.Scheme != "":
		return ""
	case u.Host != "" || path.IsAbs(u.Path):
		return "is not relative"
	}
	to := from
	if u.Path != "" {
		to = path.Join(path.Dir(from), u.Path)
	}
	if info, err := fs.Stat(site, to); err != nil || info.IsDir() {
		return "leads to no file"
	}
	if u.Fragment != "" && ids[to] != nil && ids[to][u.Fragment] == 0 {
		return "leads to no anchor"
	}
	return ""
}
