// Dist builds the release archives into dist/, with no tool but Go. Run it from the top of the repository, as "make dist" does.
package main

import (
	"archive/tar"
	"archive/zip"
	"bytes"
	"compress/gzip"
	"crypto/sha256"
	"errors"
	"flag"
	"fmt"
	"log"
	"os"
	"os/exec"
	"path"
	"path/filepath"
	"strings"
	"testing/fstest"
	"time"

	"jikai/build/disk"
)

// documents go beside the program. The notices are those of the fonts and data that it holds.
var documents = []string{
	"README.md",
	"LICENSE",
	"docs/*.*",
	"build/graphics/font/LICENSE*",
	"build/print/typeset/hyphen/NOTICE",
	"build/maps/generate/earth/NOTICE",
}

func main() {
	version := flag.String("version", "unreleased", "the release's name")
	flag.Parse()
	log.SetFlags(0)
	var archives []disk.File
	var sums []byte
	for _, system := range []string{"linux", "darwin", "windows"} {
		for _, processor := range []string{"amd64", "arm64"} {
			archive, err := release(*version, system, processor)
			if err != nil {
				log.Fatal(err)
			}
			archives = append(archives, archive)
			sums = fmt.Appendf(sums, "%x  %s\n", sha256.Sum256(archive.Data), archive.Path)
			fmt.Println(path.Join("dist", archive.Path))
		}
	}
	files := append(archives, disk.File{Path: "SHA256SUMS", Data: sums})
	if err := disk.NewStore(".").Write(disk.PutFolder("dist", files, disk.Public)); err != nil {
		log.Fatal(err)
	}
}

// release builds the program for one kind of computer, and packs it with its documents.
func release(version, system, processor string) (disk.File, error) {
	name := fmt.Sprintf("jikai-%s-%s-%s", version, system, processor)
	target := []string{"CGO_ENABLED=0", "GOOS=" + system, "GOARCH=" + processor}
	program, pack, suffix := "jikai", packTar, ".tar.gz"
	if system == "windows" {
		program, pack, suffix = "jikai.exe", packZip, ".zip"
	}
	work, err := os.MkdirTemp("", "jikai-dist")
	if err != nil {
		return disk.File{}, err
	}
	defer os.RemoveAll(work)
	built := filepath.Join(work, program)
	linkerFlags := "-s -w -X main.release=" + version
	if _, err := runGo(target, "build", "-trimpath", "-ldflags", linkerFlags, "-o", built, "./cmd/jikai"); err != nil {
		return disk.File{}, err
	}
	sources, err := findDocuments(target)
	if err != nil {
		return disk.File{}, err
	}
	sources[program] = built
	files, err := readUnder(name, sources)
	if err != nil {
		return disk.File{}, err
	}
	files[path.Join(name, program)].Mode = 0o755
	data, err := pack(files)
	return disk.File{Path: name + suffix, Data: data}, err
}

// readUnder reads files into memory, all under one top folder. Sources maps their paths there to those on the disk.
func readUnder(top string, sources map[string]string) (fstest.MapFS, error) {
	files := fstest.MapFS{}
	now := time.Now()
	for inside, source := range sources {
		data, err := os.ReadFile(source)
		if err != nil {
			return nil, err
		}
		name := path.Join(top, inside)
		files[name] = &fstest.MapFile{Data: data, Mode: 0o644, ModTime: now}
		for dir := path.Dir(name); dir != "."; dir = path.Dir(dir) {
			files[dir] = &fstest.MapFile{Mode: os.ModeDir | 0o755, ModTime: now}
		}
	}
	return files, nil
}

// findDocuments finds the documents, and the licence of each module in the program.
// It maps their paths in the archive to those on the disk.
func findDocuments(target []string) (map[string]string, error) {
	sources := map[string]string{}
	for _, pattern := range documents {
		found, _ := filepath.Glob(pattern)
		if len(found) == 0 {
			return nil, fmt.Errorf("%s: no such file", pattern)
		}
		for _, name := range found {
			sources[filepath.ToSlash(name)] = name
		}
	}
	const pathAndDir = "{{with .Module}}{{if not .Main}}{{.Path}} {{.Dir}}{{end}}{{end}}"
	modules, err := runGo(target, "list", "-deps", "-f", pathAndDir, "./cmd/jikai")
	if err != nil {
		return nil, err
	}
	for line := range strings.Lines(modules) {
		module, dir, _ := strings.Cut(strings.TrimSpace(line), " ")
		found, _ := filepath.Glob(filepath.Join(dir, "[LC][IO][CP][EY]*")) // LICENSE or COPYING
		if len(found) == 0 {
			return nil, fmt.Errorf("%s has no licence file", module)
		}
		for _, name := range found {
			sources[path.Join("notices", module, filepath.Base(name))] = name
		}
	}
	return sources, nil
}

func runGo(env []string, args ...string) (string, error) {
	command := exec.Command("go", args...)
	command.Env = append(os.Environ(), env...)
	command.Stderr = os.Stderr
	out, err := command.Output()
	return string(out), err
}

func packZip(files fstest.MapFS) ([]byte, error) {
	var out bytes.Buffer
	archive := zip.NewWriter(&out)
	err := errors.Join(archive.AddFS(files), archive.Close())
	return out.Bytes(), err
}

func packTar(files fstest.MapFS) ([]byte, error) {
	var out bytes.Buffer
	compressed := gzip.NewWriter(&out)
	archive := tar.NewWriter(compressed)
	err := errors.Join(archive.AddFS(files), archive.Close(), compressed.Close())
	return out.Bytes(), err
}
