package source

import (
	"jikai/engine/base/conf"
)

// Limits on a whole zine, and on one issue. docs/limits.md states them.
const (
	MaxPeople = 20_000
	MaxGames  = 2000
	MaxName   = 200 // characters in a title or name, which may be printed on every page

	MaxContents       = 1000        // entries of the running order, or articles in the folder
	MaxReports        = 500         // of games; each has its maps, pages and order sheet
	MaxCopyBytes      = 4 << 20     // in all its articles
	MaxCopyLines      = 100_000     // a short line, such as an item of a list, costs far more than its bytes
	MaxPictures       = 1000        // links to them
	MaxPictureBytes   = 100 << 20   // in all, once they are reduced for publishing
	QuickPictureWork  = 600_000_000 // in all: see picture.Work. A real issue might have more, so that is only warned of
	MaxGuestPages     = 500         // in all its guests' PDFs
	MaxGuestBytes     = 100 << 20
	MaxGuestStructure = 12 << 20 // see guest.StructureBytes
	MaxScanBytes      = 1 << 30

	maxLayoutSize = 32 << 20  // one file of layouts/; fonts are the largest
	maxDesignSize = 128 << 20 // all of layouts/ and games/variants/
)

// AtMost refuses a list that is longer than a limit.
func AtMost[T any](list []T, limit int, v conf.Value, things string) []T {
	if len(list) > limit {
		v.Errorf("there may be at most %d %s here", limit, things)
		v.Skip()
		return nil
	}
	return list
}
