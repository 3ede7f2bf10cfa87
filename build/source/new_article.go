package source

import (
	"path"
	"slices"
	"strings"

	"jikai/engine/base/conf"
)

// MayNameArticle reports whether a build would print a file of this name from an issue's folder.
func MayNameArticle(name string) bool { return portable(name) && !isPrivate(name) }

// LeavesOut reports whether an issue lists its contents, and lacks a file of its own folder there.
func (i *Issue) LeavesOut(name string) bool {
	isIt := func(v conf.Value) bool { return strings.EqualFold(path.Clean(slashed(v.String())), name) }
	return i.contents.Present() && !slices.ContainsFunc(i.contents.List(), isIt)
}
