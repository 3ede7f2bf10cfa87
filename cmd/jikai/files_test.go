package main

import (
	"io/fs"
	"os"
	"path"
	"strings"

	"github.com/rogpeppe/go-internal/testscript"

	"jikai/build/print/pdf/pdftest"
)

// readTree returns every file under dir, by its path inside.
func readTree(dir string) (tree, error) {
	files, folder := tree{}, os.DirFS(dir)
	return files, fs.WalkDir(folder, ".", func(name string, d fs.DirEntry, err error) error {
		if err == nil && !d.IsDir() {
			files[name], err = fs.ReadFile(folder, name)
		}
		return err
	})
}

// sameTrees is "same DIR DIR": the two hold the same files, byte for byte.
func sameTrees(ts *testscript.TestScript, negated bool, args []string) {
	a, err := readTree(ts.MkAbs(args[0]))
	ts.Check(err)
	b, err := readTree(ts.MkAbs(args[1]))
	ts.Check(err)
	if differing := a.differences(b); len(a)+len(b) == 0 || (len(differing) == 0) == negated {
		ts.Fatalf("of %d files, these differ: %v", len(a), differing)
	}
}

// absentFrom is "absent DIR WORD...": no file there has any of the words, in any letter case, in its name,
// its bytes or, for a PDF, its text.
func absentFrom(ts *testscript.TestScript, _ bool, args []string) {
	files, err := readTree(ts.MkAbs(args[0]))
	ts.Check(err)
	if len(files) == 0 {
		ts.Fatalf("%s is empty", args[0])
	}
	for name, data := range files {
		raw, inPDF := strings.ToLower(name+string(data)), func(string) bool { return false }
		if path.Ext(name) == ".pdf" {
			inPDF = pdftest.Search(data)
		}
		for _, word := range args[1:] {
			if strings.Contains(raw, strings.ToLower(word)) || inPDF(word) {
				ts.Fatalf("%s has %q", name, word)
			}
		}
	}
}

// pdfText is "pdftext FILE". It prints the text of a PDF.
func pdfText(ts *testscript.TestScript, _ bool, args []string) {
	pages, err := pdftest.Pages([]byte(ts.ReadFile(args[0])))
	ts.Check(err)
	_, err = ts.Stdout().Write([]byte(strings.Join(pages, "\n")))
	ts.Check(err)
}

// inPDF FILE PHRASE... holds that a PDF has each phrase, even if only on a guest's page.
func inPDF(ts *testscript.TestScript, _ bool, args []string) {
	has := pdftest.Search([]byte(ts.ReadFile(args[0])))
	for _, phrase := range args[1:] {
		if !has(phrase) {
			ts.Fatalf("%s lacks %q", args[0], phrase)
		}
	}
}
