package main

import (
	"os"
	"path"
	"regexp"
	"slices"
	"strings"
	"testing"

	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/charmap"
	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/unicode/norm"

	"jikai/build/web/site/browsertest"
)

var (
	keyOrHeading = regexp.MustCompile(`(?m)^\w+ =|^\[.*`)
	naming       = regexp.MustCompile(`(?m)^(?:power|from|person|publisher|for|draw|winners|nmr|preferences|standby|players|units|centers|signed_up|votes) = .*`)
	quotedValue  = regexp.MustCompile(`(?m)= "([^"\n]+)"$`)
)

// A saving is what becomes of a file's name and text on their way to the disk.
type saving func(name, text string) (string, string)

func everyText(change func(string) string) saving {
	return func(name, text string) (string, string) { return name, change(text) }
}

func everyTOML(change func(string) string) saving {
	return func(name, text string) (string, string) {
		if path.Ext(name) == ".toml" {
			text = change(text)
		}
		return name, text
	}
}

func encoded(e encoding.Encoding) saving {
	return everyText(func(text string) string {
		text, _ = e.NewEncoder().String(text) // a failure gives no text, and so no match
		return text
	})
}

func TestAZineAsPeopleSaveItGivesTheSameIssues(t *testing.T) {
	t.Parallel()
	clean := newTrial(t, everyKind(t))
	clean.do("build")
	want := clean.read("out")
	for way, save := range map[string]saving{
		"a mark and CRLF": everyText(func(s string) string { return "\ufeff" + strings.ReplaceAll(s, "\n", "\r\n") }),
		"CR and no-break": everyText(strings.NewReplacer("\n", "\r", " ", "\u00a0").Replace),
		"UTF-16":          encoded(unicode.UTF16(unicode.LittleEndian, unicode.UseBOM)),
		"Windows-1252":    encoded(charmap.Windows1252),
		"curly quotes":    everyTOML(func(s string) string { return quotedValue.ReplaceAllString(s, "= “$1”") }),
		"capitals": everyTOML(func(s string) string {
			s = naming.ReplaceAllStringFunc(s, strings.ToUpper)
			return keyOrHeading.ReplaceAllStringFunc(s, func(key string) string {
				if strings.Contains("Highland = Lowland = Islay = Plague = Famine =", key) { // these are printed as they are given
					return key
				}
				return strings.ToUpper(key)
			})
		}),
		"decomposed and padded": func(name, text string) (string, string) {
			return norm.NFD.String(regexp.MustCompile(`/(\d)`).ReplaceAllString(name, "/0$1")), norm.NFD.String(text)
		},
	} {
		t.Run(way, func(t *testing.T) {
			t.Parallel()
			files := tree{}
			for name, data := range everyKind(t) {
				name, text := save(name, string(data))
				files[name] = []byte(text)
			}
			z := newTrial(t, files)
			z.do("build")
			// A build's note to the next has a digest of the theme and the variant as they were typed.
			isNote := func(name string) bool { return strings.HasPrefix(name, ".jikai/notes/") }
			if changed := slices.DeleteFunc(want.differences(z.read("out")), isNote); len(changed) > 0 {
				t.Errorf("these differ: %v", changed)
			}
		})
	}
	if broken, err := browsertest.Links(os.DirFS(clean.path("out/public"))); len(broken) > 0 || err != nil {
		t.Errorf("with a space and an accent in a game's folder: %v, %v", broken, err)
	}
}
