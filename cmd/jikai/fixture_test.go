package main

import (
	"os"
	"path/filepath"

	"github.com/rogpeppe/go-internal/testscript"
)

// documentPackages is found before any test changes the working folder.
var documentPackages, _ = filepath.Abs(filepath.Join("..", "..", "build", "document"))

// copyFixture is "fixture PACKAGE NAME FILE". It copies a binary file, which a script cannot hold,
// from the testdata of a package in build/document.
func copyFixture(ts *testscript.TestScript, _ bool, args []string) {
	data, err := os.ReadFile(filepath.Join(documentPackages, args[0], "testdata", args[1]))
	ts.Check(err)
	ts.Check(os.WriteFile(ts.MkAbs(args[2]), data, 0o644))
}
