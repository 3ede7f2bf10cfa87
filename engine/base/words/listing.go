package words

import (
	"fmt"
	"path"
	"slices"
	"strings"

	"jikai/engine/base/conf"
	"jikai/engine/base/lazy"
	"jikai/layouts"
)

// phraseLine matches a line of a topic's file, and captures the phrase's name and any remark after it.
var phraseLine = lazy.Compile(`^(\w+)[ .].*?(?:["}] +(#[^"]*))?$`)

// Listing writes out a topic as it now stands in the Book, with the catalogue's remarks.
// Its lines can be copied into a zine's words.toml.
func (b *Book) Listing(topic string) string {
	file, _ := layouts.Builtin.ReadFile(path.Join(topicsDir, topic+".toml"))
	lines := []string{"[" + topic + "]"}
	listed := map[string]bool{}
	for line := range strings.Lines(string(file)) {
		line = strings.TrimSpace(line)
		if line == "" || line[0] == '#' {
			lines = append(lines, line)
			continue
		}
		found := phraseLine.FindStringSubmatch(line)
		if found != nil && !listed[found[1]] { // a plural may take several lines
			listed[found[1]] = true
			lines = append(lines, b.listingLine(topic, found[1], found[2]))
		}
	}
	return strings.Join(lines, "\n") + "\n"
}

func (b *Book) listingLine(topic, name, remark string) string {
	key := topic + "." + name
	line := name + " = " + tomlOf(b.Forms(key))
	used := b.phrase(key).placeholders()
	var spare []string
	for _, placeholder := range builtin()[key].names {
		if !slices.Contains(used, placeholder) {
			spare = append(spare, "{"+placeholder+"}")
		}
	}
	if spare != nil {
		remark = strings.TrimSpace(remark + " # may also have " + strings.Join(spare, " "))
	}
	return strings.TrimSpace(line + "   " + remark)
}

func tomlOf(forms map[Form]string) string {
	// A no-break space is spelt out, since one that is typed reads as an ordinary space.
	quote := func(text string) string { return strings.ReplaceAll(conf.Quote(text), "\u00a0", `\u00a0`) }
	if len(forms) == 1 {
		return quote(forms[Other])
	}
	var parts []string
	for _, form := range []Form{Zero, One, Other} {
		if text, ok := forms[form]; ok {
			parts = append(parts, fmt.Sprintf("%s = %s", form, quote(text)))
		}
	}
	return "{ " + strings.Join(parts, ", ") + " }"
}
