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

// papers go beside the program. The notices are those of the fonts and data that it holds.
var papers = []string{"README.md", "LICENSE", "docs/*.*", "build/graphics/font/LICENSE*", "build/print/typeset/hyphen/NOTICE", "build/maps/generate/earth/NOTICE"}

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
			archives, sums = append(archives, archive), fmt.Appendf(sums, "%x  %s\n", sha256.Sum256(archive.Data), archive.Path)
			fmt.Println(path.Join("dist", archive.Path))
		}
	}
	if err := disk.ReplaceFolder("dist", append(archives, disk.File{Path: "SHA256SUMS", Data: sums})); err != nil {
		log.Fatal(err)
	}
}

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
	if _, err := runGo(target, "build", "-trimpath", "-ldflags", "-s -w -X main.release="+version, "-o", built, "./cmd/jikai"); err != nil {
		return disk.File{}, err
	}
	sources, err := notices(target)
	if err != nil {
		return disk.File{}, err
	}
	sources[program] = built
	files := fstest.MapFS{}
	for inside, source := range sources {
		file := &fstest.MapFile{Mode: 0o644, ModTime: time.Now()}
		if inside == program {
			file.Mode = 0o755
		}
		if file.Data, err = os.ReadFile(source); err != nil {
			return disk.File{}, err
		}
		files[path.Join(name, inside)] = file
		for dir := path.Dir(path.Join(name, inside)); dir != "."; dir = path.Dir(dir) {
			files[dir] = &fstest.MapFile{Mode: os.ModeDir | 0o755, ModTime: file.ModTime}
		}
	}
	data, err := pack(files)
	return disk.File{Path: name + suffix, Data: data}, err
}

// notices maps the papers, and the licence of each module in the program, from their places in the archive to the disk.
func notices(target []string) (map[string]string, error) {
	sources := map[string]string{}
	for _, pattern := range papers {
		found, _ := filepath.Glob(pattern)
		if len(found) == 0 {
			return nil, fmt.Errorf("%s: no such file", pattern)
		}
		for _, name := range found {
			sources[filepath.ToSlash(name)] = name
		}
	}
	modules, err := runGo(target, "list", "-deps", "-f", "{{with .Module}}{{if not .Main}}{{.Path}} {{.Dir}}{{end}}{{end}}", "./cmd/jikai")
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
	return sources, err
}

func runGo(env []string, args ...string) (string, error) {
	command := exec.Command("go", args...)
	command.Env, command.Stderr = append(os.Environ(), env...), os.Stderr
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
	squeezed := gzip.NewWriter(&out)
	archive := tar.NewWriter(squeezed)
	err := errors.Join(archive.AddFS(files), archive.Close(), squeezed.Close())
	return out.Bytes(), err
}
