package seal

import (
	"encoding/json"
	"errors"
	"fmt"
	"io/fs"
	"maps"
	"path"
	"slices"
	"strings"

	"jikai/build/disk"
	"jikai/build/facts"
	"jikai/build/graphics/frame"
	"jikai/build/kinds"
	"jikai/build/print/guest"
	"jikai/build/source"
	"jikai/engine/base/diag"
)

// The most bytes in one file of a seal. The PDF is the largest, and JSON takes far more room once it is read.
const (
	maxFileSize = 256 << 20
	maxDataSize = 32 << 20
)

func limitOn(name string) int64 {
	if name == sumsFile || path.Ext(name) == ".json" {
		return maxDataSize
	}
	return maxFileSize
}

// A Seal is a published issue. Nothing is taken from it that does not match its hash.
type Seal struct {
	Dir   string
	Facts *facts.Issue

	manifest  manifest
	hashes    map[string]string
	digest    string // of the list of hashes
	load      func(name string) ([]byte, error)
	loadLarge func(name string) (*disk.Large, error)
}

// Open reads an issue's seal as far as its facts. If those are damaged it logs how, and returns nil.
func Open(folder *source.Folder, issue *source.Issue, log *diag.Log) *Seal {
	return onDisk(folder, issue).open(issue.Number, everyGame, log)
}

// OpenPartly is Open, but the facts of the games that are not wanted are put by unread.
func OpenPartly(folder *source.Folder, issue *source.Issue, wanted func(game string) bool, log *diag.Log) *Seal {
	return onDisk(folder, issue).open(issue.Number, wanted, log)
}

func everyGame(string) bool { return true }

// WholeFacts gives the facts with every game read. If one is damaged it logs how, and returns nil.
func (s *Seal) WholeFacts(log *diag.Log) *facts.Issue {
	whole, err := s.Facts.Whole()
	if err != nil {
		s.damaged(publicDir+facts.File, log, "%v", err)
	}
	return whole
}

// FromFiles opens a seal that has yet to be written.
func FromFiles(issue *source.Issue, files []disk.File, log *diag.Log) *Seal {
	s := &Seal{Dir: Dir(issue), load: func(name string) ([]byte, error) {
		data, ok := disk.Find(files, name)
		if !ok {
			return nil, fs.ErrNotExist
		}
		if limit := limitOn(name); int64(len(data)) > limit {
			return nil, fmt.Errorf("it is larger than the limit of %d MB", limit>>20)
		}
		return data, nil
	}}
	s.loadLarge = func(name string) (*disk.Large, error) {
		if f, _ := disk.Lookup(files, name); f.Large != nil {
			return f.Large, nil
		}
		return nil, fs.ErrNotExist
	}
	return s.open(issue.Number, everyGame, log)
}

// Dir is where an issue's seal belongs.
func Dir(issue *source.Issue) string { return path.Join(issue.Dir, source.SealDir) }

func onDisk(folder *source.Folder, issue *source.Issue) *Seal {
	dir := Dir(issue)
	return &Seal{
		Dir:       dir,
		load:      func(name string) ([]byte, error) { return folder.ReadInside(dir, name, limitOn(name)) },
		loadLarge: func(name string) (*disk.Large, error) { return folder.LargeInside(dir, name, source.MaxScanBytes) },
	}
}

// open reads the hashes, the manifest and the facts. It returns nil if any of them is damaged.
func (s *Seal) open(number int, wanted func(game string) bool, log *diag.Log) *Seal {
	sound := s.readSums(log) && s.readManifest(number, log) && s.readFacts(wanted, log)
	if !sound {
		return nil
	}
	return s
}

func (s *Seal) readManifest(number int, log *diag.Log) bool {
	data, ok := s.read(manifestFile, log)
	if !ok {
		return false
	}
	err := json.Unmarshal(data, &s.manifest)
	at := s.at(manifestFile)
	switch {
	case s.manifest.Format > Format: // which would explain any error
		log.Errorf(at, "the seal is in format %d, and this jikai reads up to format %d; fetch a newer jikai", s.manifest.Format, Format)
	case err != nil:
		s.damaged(manifestFile, log, "%v", err)
	case s.manifest.Number != number:
		log.Errorf(at, "this is the seal of issue %d, in the folder of issue %d; move it back or delete it", s.manifest.Number, number)
	default:
		return true
	}
	return false
}

func (s *Seal) readFacts(wanted func(game string) bool, log *diag.Log) bool {
	const name = publicDir + facts.File
	data, ok := s.read(name, log)
	if !ok {
		return false
	}
	published, err := facts.ParsePartly(data, kinds.All.NewFacts, wanted)
	if err == nil {
		s.Facts = published
		err = s.agrees()
	}
	if err != nil {
		s.damaged(name, log, "%v", err)
	}
	return err == nil
}

// agrees checks the facts that become addresses on the site.
func (s *Seal) agrees() error {
	if s.Facts.Number != s.manifest.Number {
		return fmt.Errorf("it gives the number %d to issue %d", s.Facts.Number, s.manifest.Number)
	}
	if path.Ext(s.Facts.PDF) != ".pdf" || s.hashes[publicDir+s.Facts.PDF] == "" {
		return fmt.Errorf("its PDF, %q, is not in the seal", s.Facts.PDF)
	}
	if s.Facts.Facsimile != (s.manifest.Scan != nil) {
		return fmt.Errorf("it and %s disagree on whether the issue is a facsimile", manifestFile)
	}
	for _, id := range s.Facts.GameIDs() {
		if why := new(source.Zine).WhyNotGameID(id); why != "" {
			return errors.New(why)
		}
	}
	return nil
}

func (s *Seal) readSums(log *diag.Log) bool {
	data, err := s.load(sumsFile)
	if err != nil {
		s.unreadable(sumsFile, err, log)
		return false
	}
	hashes, badLine := readSums(data)
	s.hashes = hashes
	s.digest = disk.Hash(data)
	if badLine > 0 {
		s.damaged(sumsFile, log, "line %d is not a hash and a file's name", badLine)
	}
	return badLine == 0
}

// read returns one of the seal's files, if it is as it was published.
func (s *Seal) read(name string, log *diag.Log) ([]byte, bool) {
	want, listed := s.hashes[name]
	if !listed {
		s.damaged(sumsFile, log, "it does not list %s", name)
		return nil, false
	}
	data, err := s.load(name)
	switch {
	case err != nil:
		s.unreadable(name, err, log)
	case disk.Hash(data) != want:
		s.mismatched(name, log)
	default:
		return data, true
	}
	return nil, false
}

func (s *Seal) mismatched(name string, log *diag.Log) {
	s.damaged(name, log, "it no longer matches its hash in %s", sumsFile)
}

func (s *Seal) unreadable(name string, err error, log *diag.Log) {
	if errors.Is(err, fs.ErrNotExist) {
		s.damaged(name, log, "it is missing")
	} else {
		s.damaged(name, log, "%v", err)
	}
}

func (s *Seal) damaged(name string, log *diag.Log, format string, args ...any) {
	hint := "restore it from a backup; a public file can also be made again with jikai rebuild"
	if s.isScan(name) {
		hint = "restore it from a backup, or copy the original scan here under this name"
	}
	log.Add(diag.Message{At: s.at(name), Text: "this sealed file is damaged: " + fmt.Sprintf(format, args...), Hint: hint})
}

func (s *Seal) at(name string) diag.Place { return diag.Place{File: path.Join(s.Dir, name)} }

// names lists the seal's files under a folder, relative to it.
func (s *Seal) names(dir string) []string {
	var names []string
	for _, name := range slices.Sorted(maps.Keys(s.hashes)) {
		if rest, ok := strings.CutPrefix(name, dir); ok {
			names = append(names, rest)
		}
	}
	return names
}

// Digest stands for the whole seal: it is the hash of its list of hashes.
func (s *Seal) Digest() string { return s.digest }

// Program is the version of jikai that set the issue.
func (s *Seal) Program() string { return s.manifest.Program }

// Public returns the issue's folder on the site, as it was published.
func (s *Seal) Public(log *diag.Log) []disk.File {
	var files []disk.File
	for _, name := range s.names(publicDir) {
		if s.isScan(publicDir + name) {
			if scan := s.large(publicDir+name, log); scan != nil {
				files = append(files, disk.File{Path: name, Large: scan})
			}
		} else if data, ok := s.read(publicDir+name, log); ok {
			files = append(files, disk.File{Path: name, Data: data})
		}
	}
	return files
}

// Design returns the look, layouts and variants that were in force.
func (s *Seal) Design(log *diag.Log) *source.Design {
	design := &source.Design{Look: s.manifest.Look, Files: map[string][]byte{}}
	design.Look.ThemeAt = s.at(manifestFile)
	for _, name := range s.names(sourceDir) {
		if !strings.HasPrefix(name, source.ContentDir+"/") {
			design.Files[name], _ = s.read(sourceDir+name, log)
		}
	}
	return design
}

// Copy returns the articles, pictures, guests' PDFs and any scan.
func (s *Seal) Copy(log *diag.Log) *source.Copy {
	c := &source.Copy{Articles: map[string]diag.Text{}, Sealed: true}
	for _, item := range s.Facts.Contents {
		if name := sourceDir + item.Article; item.Article != "" {
			data, _ := s.read(name, log)
			c.Articles[item.Article] = diag.Text{Value: string(data), At: diag.Place{File: s.at(name).File, Line: 1}}
		}
	}
	for _, p := range s.manifest.Pictures {
		if data, ok := s.read(publicDir+p.File, log); ok {
			image := &frame.Image{Name: p.File, Format: p.Format, Data: data, Width: p.Width, Height: p.Height}
			c.Pictures = append(c.Pictures, source.Picture{Article: p.Article, Link: p.Link, Source: p.Source, SHA256: p.SHA256, Image: image})
		}
	}
	for _, g := range s.manifest.Guests {
		data, ok := s.read(publicDir+g.File, log)
		if !ok {
			continue
		}
		opened, err := guest.Open(g.Source, g.File, data)
		if err != nil {
			s.damaged(publicDir+g.File, log, "%v", err)
			continue
		}
		c.Guests = append(c.Guests, source.GuestFile{Source: g.Source, SHA256: g.SHA256, Guest: opened})
	}
	if s.manifest.Scan != nil {
		if scan := s.large(publicDir+s.Facts.PDF, log); scan != nil {
			c.Scan = &source.Scan{Source: s.manifest.Scan.Source, Large: scan}
		}
	}
	return c
}
