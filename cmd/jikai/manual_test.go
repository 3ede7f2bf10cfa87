package main

import (
	"bytes"
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"github.com/alecthomas/kong"
)

var (
	codeInPage  = regexp.MustCompile("(?ms)^```.*?^```$|`[^`\n]*`")
	linkInPage  = regexp.MustCompile(`\]\(([^):]+)\)`) // one with a colon leads to another site
	headingLine = regexp.MustCompile(`(?m)^#+ (.*)$`)
	notInAnchor = regexp.MustCompile(`[^\w -]`)
)

const readme = "../../README.md"

// manual returns the text of the README and of each page of docs/, by path.
func manual(t *testing.T) map[string]string {
	names, err := filepath.Glob("../../docs/*.md")
	must(t, err)
	pages := map[string]string{}
	for _, name := range append(names, filepath.FromSlash(readme)) {
		data, err := os.ReadFile(name)
		must(t, err)
		pages[name] = string(bytes.ReplaceAll(data, []byte("\r"), nil))
	}
	return pages
}

func hasAnchor(page, anchor string) bool {
	for _, heading := range headingLine.FindAllStringSubmatch(page, -1) {
		if strings.ReplaceAll(notInAnchor.ReplaceAllString(strings.ToLower(heading[1]), ""), " ", "-") == anchor {
			return true
		}
	}
	return false
}

func TestManualLinksLeadSomewhere(t *testing.T) {
	pages := manual(t)
	for name, page := range pages {
		for _, link := range linkInPage.FindAllStringSubmatch(codeInPage.ReplaceAllString(page, ""), -1) {
			target := name
			file, anchor, _ := strings.Cut(link[1], "#")
			if file != "" {
				target = filepath.Join(filepath.Dir(name), file)
			}
			if _, err := os.Stat(target); err != nil || anchor != "" && !hasAnchor(pages[target], anchor) {
				t.Errorf("%s: the link to %s leads nowhere", name, link[1])
			}
		}
	}
}

func TestManualHasEveryCommandAndFlag(t *testing.T) {
	page := manual(t)[filepath.FromSlash("../../docs/commands.md")]
	for _, command := range kong.Must(new(commands), kindVars(), kong.Vars{"version": ""}).Model.Children {
		row := regexp.MustCompile("(?m)^\\| `" + command.Name + "( [^`]*)?`").FindString(page)
		if row == "" && !command.Hidden {
			t.Errorf("commands.md has no row for %s", command.Name)
		}
		for _, flag := range command.Flags {
			if !strings.Contains(row, "--"+flag.Name) {
				t.Errorf("commands.md does not give --%s for %s", flag.Name, command.Name)
			}
		}
	}
}
