package seal

import (
	"fmt"
	"maps"
	"path"
	"slices"
	"strings"

	"jikai/build/disk"
	"jikai/build/source"
	"jikai/engine/base/conf"
	"jikai/engine/base/diag"
)

// Verify logs each file of an issue's seal that is damaged, missing or not the seal's.
func Verify(folder *source.Folder, issue *source.Issue, log *diag.Log) {
	s := onDisk(folder, issue)
	if !s.readSums(log) {
		return
	}
	s.open(issue.Number, everyGame, new(diag.Log)) // only to learn which file is a scan, if the facts are sound enough to say
	for name := range s.hashes {
		if path.Ext(name) == ".pdf" { // any of which may be a scan, if they are not
			s.large(name, log)
		} else {
			s.read(name, log)
		}
	}
	folder.Walk(s.Dir, log, func(e source.Entry) {
		name := source.Composed(strings.TrimPrefix(e.Path, s.Dir+"/"))
		if s.hashes[name] == "" && name != sumsFile {
			log.Errorf(e.At(), "this file was not sealed: %s does not list it", path.Join(s.Dir, sumsFile))
		}
	})
}

// Edits lists the articles, pictures and PDFs in the issue's own folder that are no longer as they were published.
// One that is absent has not been edited, and a standing page is expected to change.
func (s *Seal) Edits(zine *source.Zine, log *diag.Log) []diag.Message {
	edits := s.EditedArticles(zine, log)
	compare := func(name, hash string) {
		if e, ok := zine.OwnFile(s.Facts.Number, name); ok {
			contents, err := zine.Folder.LargeFile(e.Path, source.MaxScanBytes)
			if err != nil || hashOf(disk.File{Large: contents}) != hash {
				edits = append(edits, s.edited(e.At()))
			}
		}
	}
	for _, p := range s.manifest.Pictures {
		compare(p.Source, p.SHA256)
	}
	for _, g := range s.manifest.Guests {
		compare(g.Source, g.SHA256)
	}
	if scan := s.manifest.Scan; scan != nil {
		compare(scan.Source, s.hashes[publicDir+s.Facts.PDF])
	}
	return edits
}

// EditedArticles is the part of Edits that is quick.
func (s *Seal) EditedArticles(zine *source.Zine, log *diag.Log) (edits []diag.Message) {
	for _, item := range s.Facts.Contents {
		e, ok := zine.OwnFile(s.Facts.Number, item.Article)
		if !ok {
			continue
		}
		// The seal has the article as plain UTF-8. If it was saved so, the hash settles the matter.
		saved, _ := zine.Folder.ReadFile(e.Path, conf.MaxFileSize)
		if disk.Hash(saved) == s.hashes[sourceDir+item.Article] && saved != nil {
			continue
		}
		was, sound := s.read(sourceDir+item.Article, log)
		now, readable := zine.Folder.Text(e.Path, log)
		if sound && readable && now.Value != string(was) {
			edits = append(edits, s.edited(now.PlaceOf(firstDifference(now.Value, string(was)))))
		}
	}
	return edits
}

func (s *Seal) edited(at diag.Place) diag.Message {
	return diag.Message{
		At:   at,
		Text: fmt.Sprintf("this was edited after issue %d was published, and the issue stands as it was", s.Facts.Number),
		Hint: fmt.Sprintf("undo the edit, or, if the issue has not gone out, run: jikai publish %d --force", s.Facts.Number),
	}
}

func firstDifference(a, b string) int {
	i := 0
	for i < len(a) && i < len(b) && a[i] == b[i] {
		i++
	}
	return i
}

// A Verdict is how a file that was made again compares with the one that was published.
type Verdict string

const (
	Same    Verdict = "same"
	Differs Verdict = "differs"
	New     Verdict = "new"     // not in the seal
	Missing Verdict = "missing" // in the seal alone
)

// A Comparison is the Verdict on one file.
type Comparison struct {
	File    string
	Verdict Verdict
}

// Compare sets files beside the published ones. It goes by the hashes, so a damaged file can be told from its repair.
func (s *Seal) Compare(files []disk.File) []Comparison {
	verdicts := map[string]Verdict{}
	for _, name := range s.names(publicDir) {
		verdicts[name] = Missing
	}
	for _, f := range files {
		switch s.hashes[publicDir+f.Path] {
		case "":
			verdicts[f.Path] = New
		case hashOf(f):
			verdicts[f.Path] = Same
		default:
			verdicts[f.Path] = Differs
		}
	}
	var comparisons []Comparison
	for _, name := range slices.Sorted(maps.Keys(verdicts)) {
		comparisons = append(comparisons, Comparison{name, verdicts[name]})
	}
	return comparisons
}
