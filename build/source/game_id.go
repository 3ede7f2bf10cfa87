package source

import (
	"fmt"
	"path"
	"strings"

	"jikai/engine/base/diag"
	"jikai/engine/base/lazy"
)

// windowsDevice matches the names that Windows keeps for devices, which it does whatever follows a dot.
var windowsDevice = lazy.Compile(`(?i)^(con|prn|aux|nul|conin\$|conout\$|(?:com|lpt)[0-9¹²³]) *(?:\.|$)`)

// WarnIfUnfitForWindows warns of a game's id that cannot name a folder on Windows.
// It is no fault, since a zine that already has such a game must still open.
func WarnIfUnfitForWindows(id string, log *diag.Log) {
	why := whyNotOnWindows(id)
	if why == "" {
		return
	}
	log.Add(diag.Message{
		Severity: diag.Warning,
		At:       diag.Place{File: path.Join(GamesDir, id)},
		Text:     fmt.Sprintf("the id %q %s, so neither the zine nor its site can be copied to Windows", id, why),
		Hint:     "if the game is not yet published, rename its folder",
	})
}

func whyNotOnWindows(name string) string {
	if i := strings.IndexAny(name, `<>:"|?*`); i >= 0 {
		return fmt.Sprintf("has %q in it", name[i])
	}
	if m := windowsDevice.FindStringSubmatch(name); m != nil {
		return "is taken for the device " + strings.ToUpper(m[1])
	}
	if strings.TrimRight(name, ". ") != name {
		return "ends with a dot or a space"
	}
	return ""
}

func (l *loader) warnOfGameIDs() {
	for _, g := range l.Games {
		WarnIfUnfitForWindows(g.ID, l.log)
	}
}
