package build

import (
	"encoding/json"
	"fmt"
	"os"
	"path"
	"runtime/debug"
	"sync"

	"jikai/build/disk"
	"jikai/build/web/site"
)

// A siteMemory recalls the shared pages from the site that the last build left. It keeps no copy of them,
// only their hashes. So whatever has happened to the site or to the hashes, a page is recalled only if it is right.
type siteMemory struct {
	out    *disk.Output
	top    string // the site's folder in the output
	before madeParts

	mu  sync.Mutex
	now madeParts
}

// madeParts is what a siteMemory keeps on the disk.
type madeParts struct {
	Program string                     `json:"program"`
	Parts   map[site.Inputs][]madeFile `json:"parts"`
}

type madeFile struct {
	Path   string `json:"path"`
	SHA256 string `json:"sha256"`
}

func openMemory(out *disk.Output, top string) *siteMemory {
	m := &siteMemory{out: out, top: top}
	m.now = madeParts{Program: thisProgram(), Parts: map[site.Inputs][]madeFile{}}
	err := json.Unmarshal(out.Note(top+".json"), &m.before)
	if err != nil || m.before.Program != m.now.Program || m.now.Program == "" {
		m.before = madeParts{}
	}
	return m
}

// save keeps the parts that this build used, and no others.
func (m *siteMemory) save() {
	data, _ := json.Marshal(m.now) // strings always encode
	m.out.LeaveNote(m.top+".json", data)
}

func (m *siteMemory) Recall(inputs site.Inputs) ([]disk.File, bool) {
	made, known := m.before.Parts[inputs]
	if !known {
		return nil, false
	}
	var files []disk.File
	for _, want := range made {
		data, _ := m.out.Read(path.Join(m.top, want.Path))
		file := disk.File{Path: want.Path, Data: data}
		if describe(file) != want {
			return nil, false
		}
		files = append(files, file)
	}
	m.keep(inputs, made)
	return files, true
}

func (m *siteMemory) Remember(inputs site.Inputs, files []disk.File) {
	made := make([]madeFile, len(files))
	for i, file := range files {
		made[i] = describe(file)
	}
	m.keep(inputs, made)
}

func (m *siteMemory) keep(inputs site.Inputs, made []madeFile) {
	m.mu.Lock()
	defer m.mu.Unlock()
	m.now.Parts[inputs] = made
}

func describe(file disk.File) madeFile {
	return madeFile{Path: file.Path, SHA256: disk.Hash(file.Data)}
}

// thisProgram tells this jikai from any other, which may make other pages. It gives nothing if it cannot.
// The version alone would not tell apart two that a programmer had compiled.
func thisProgram() string {
	name, err := os.Executable()
	if err != nil {
		return ""
	}
	file, err := os.Stat(name)
	if err != nil {
		return ""
	}
	info, _ := debug.ReadBuildInfo()
	return disk.Hash(fmt.Appendln(nil, info, file.Size(), file.ModTime().UnixNano()))
}
