package main

import (
	"go/parser"
	"go/token"
	"io/fs"
	"os"
	"path"
	"regexp"
	"slices"
	"strings"
	"testing"
)

var onlyImporter = map[string]string{
	"github.com/jung-kurt/gofpdf":   "build/print/pdf",
	"github.com/pdfcpu/pdfcpu":      "build/print/guest",
	"github.com/emersion/go-imap":   "build/gm/email/mailbox",
	"github.com/zalando/go-keyring": "build/gm/email/account",
	"github.com/yuin/goldmark":      "build/document/markdown",
	"github.com/BurntSushi/toml":    "engine/base/conf",
}

// TestImportsRunDown holds the code to the table in docs/architecture.md.
func TestImportsRunDown(t *testing.T) {
	repository := os.DirFS("../..")
	page, err := fs.ReadFile(repository, "docs/architecture.md")
	must(t, err)
	var layers []string
	for _, row := range regexp.MustCompile("(?m)^\\| `([a-z/]+)` \\|").FindAllSubmatch(page, -1) {
		layers = append(layers, string(row[1]))
	}
	// A package inside another, such as build/print/pdf/pdftest, is of that one's layer.
	layerOf := func(dir string) int {
		for !slices.Contains(layers, dir) && strings.Count(dir, "/") > 1 {
			dir = path.Dir(dir)
		}
		return slices.Index(layers, dir)
	}
	must(t, fs.WalkDir(repository, ".", func(name string, _ fs.DirEntry, err error) error {
		if err != nil || path.Ext(name) != ".go" || strings.HasSuffix(name, "_test.go") {
			return err
		}
		file, err := parser.ParseFile(token.NewFileSet(), "../../"+name, nil, parser.ImportsOnly)
		must(t, err)
		dir := path.Dir(name)
		if layerOf(dir) < 0 {
			t.Errorf("%s is not in the table", dir)
		}
		for _, spec := range file.Imports {
			imported := strings.Trim(spec.Path.Value, `"`)
			if ours, ok := strings.CutPrefix(imported, "jikai/"); ok && layerOf(ours) < layerOf(dir) {
				t.Errorf("%s imports %s, which is above it", name, ours)
			}
			if strings.HasPrefix(dir, "engine/") && slices.Contains([]string{"os", "net", "crypto/rand", "math/rand"}, imported) {
				t.Errorf("%s imports %s, and the engines touch nothing outside themselves", name, imported)
			}
			for library, owner := range onlyImporter {
				if strings.HasPrefix(imported, library) && dir != owner {
					t.Errorf("%s imports %s, which is for %s alone", name, library, owner)
				}
			}
		}
		return nil
	}))
}
