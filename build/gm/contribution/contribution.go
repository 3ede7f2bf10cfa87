// Package contribution turns what a contributor sent into an article in an issue's folder.
package contribution

import (
	"errors"
	"fmt"
	"path"
	"path/filepath"
	"strings"

	"jikai/build/disk"
	"jikai/build/document/docx"
	"jikai/build/document/markdown"
	"jikai/build/document/plaintext"
	"jikai/build/graphics/frame"
	"jikai/build/kinds"
	"jikai/build/source"
	"jikai/engine/base/conf"
	"jikai/engine/base/diag"
)

// MaxBytes is the size of the largest file of any kind that Import takes.
const MaxBytes = docx.MaxBytes

// maxTypedLines is more than an article may have, since wrapped lines are joined.
const maxTypedLines = 3 * source.MaxCopyLines

// A File is what was sent.
type File struct {
	Name string // its path, as the GM gave it
	Data []byte
}

// Imported says what was written.
type Imported struct {
	Files []string // the article and then its pictures, as the GM would open them
	// Unlisted is the article's name if the issue has a list of contents, and that lacks it.
	Unlisted string
}

// Newest, as an issue's number, stands for the highest.
const Newest = -1

// Import writes a file into an issue's folder as markdown of the same name, with its pictures. It warns of
// what it could not carry over. It overwrites nothing, and after a fault it writes nothing.
func Import(folder *source.Folder, number int, sent File, log *diag.Log) (Imported, error) {
	issue := openIssue(folder, number, log)
	if issue == nil {
		return Imported{}, nil
	}
	base := source.Composed(filepath.Base(sent.Name))
	stem := strings.TrimSuffix(base, path.Ext(base))
	article, err := read(sent, stem, log)
	if err != nil {
		log.Errorf(diag.Place{File: sent.Name}, "%v", err)
	}
	if log.Failed() {
		return Imported{}, nil
	}

	name := stem + ".md"
	text := markdown.Write(article.Title, article.Blocks)
	files := []disk.File{{Path: name, Data: []byte(text)}}
	for _, image := range article.Pictures {
		files = append(files, disk.File{Path: image.Name, Data: image.Data})
	}
	checkNames(folder, issue, files, log)
	warnings := proofread(diag.Text{Value: text, At: diag.Place{File: path.Join(issue.Dir, name), Line: 1}}, sent.Name, log)
	if log.Failed() {
		return Imported{}, nil
	}
	if err := folder.Store.Write(disk.AddAll(issue.Dir, files, disk.Public)...); err != nil {
		return Imported{}, err
	}

	log.Add(warnings...)
	for _, loss := range article.Losses {
		log.Warnf(diag.Place{File: sent.Name}, "%s", loss)
	}
	var done Imported
	for _, f := range files {
		done.Files = append(done.Files, folder.Path(path.Join(issue.Dir, f.Path)))
	}
	if issue.LeavesOut(name) {
		done.Unlisted = name
	}
	return done, nil
}

// openIssue returns an issue that can still take an article, or logs why there is none.
// Faults elsewhere in the zine are for a build to report.
func openIssue(folder *source.Folder, number int, log *diag.Log) *source.Issue {
	if !source.IsZine(folder, log) {
		return nil
	}
	zine := kinds.All.Read(folder, new(diag.Log))
	issue := zine.Issue(number)
	if number == Newest && len(zine.Issues) > 0 {
		issue = zine.Issues[len(zine.Issues)-1]
	}
	refusal := diag.Message{At: diag.Place{File: source.IssuesDir}, Hint: "start the next issue with: jikai next"}
	switch {
	case issue == nil && number == Newest:
		refusal.Text = "there is no issue yet"
	case issue == nil:
		refusal.Text = fmt.Sprintf("there is no issue %d", number)
	case issue.Sealed:
		refusal.At.File = issue.Dir
		refusal.Text = fmt.Sprintf("issue %d is published, so it can take no more articles", issue.Number)
	default:
		return issue
	}
	log.Add(refusal)
	return nil
}

// read chooses a reader by the end of a file's name. A fault is either logged or returned.
func read(sent File, stem string, log *diag.Log) (*docx.Article, error) {
	article := new(docx.Article)
	switch extension := strings.ToLower(filepath.Ext(sent.Name)); extension {
	case ".docx":
		var err error
		article, err = docx.Read(sent.Data, stem)
		if err != nil {
			return nil, err
		}
	case ".txt", ".text":
		if strings.HasPrefix(string(sent.Data[:min(len(sent.Data), 5)]), `{\rtf`) {
			return nil, errors.New("this is rich text, whatever its name; open it in a word processor and save it as .docx")
		}
		text, ok := conf.Decode(sent.Name, sent.Data, log)
		if !ok {
			return nil, nil
		}
		if strings.Count(text, "\n")+strings.Count(text, "\f") > maxTypedLines {
			return nil, fmt.Errorf("this text passes the limit of %d lines; divide it", maxTypedLines)
		}
		article.Title, article.Blocks = plaintext.Read(text)
	case ".md", ".markdown":
		return nil, errors.New("this is markdown already; copy it into the issue's folder")
	case ".pdf":
		return nil, errors.New("a PDF is printed as it is; copy it into the issue's folder and list it in contents")
	default:
		return nil, errors.New("only a .docx or .txt file can be imported; open this in a word processor and save it as one of those")
	}
	if len(article.Title) == 0 && len(article.Blocks) == 0 {
		return nil, errors.New(strings.Join(append([]string{"it has nothing to print"}, article.Losses...), "; "))
	}
	return article, nil
}

// checkNames logs a fault for each file that a build would not read, or that is there already in any letter case.
func checkNames(folder *source.Folder, issue *source.Issue, files []disk.File, log *diag.Log) {
	for _, f := range files {
		name := path.Join(issue.Dir, f.Path)
		if e, exists := folder.Find(name); exists {
			log.Add(diag.Message{
				At:   e.At(),
				Text: "this is there already, and nothing is overwritten",
				Hint: "delete it, or rename the file that you are importing",
			})
		} else if !source.MayNameArticle(f.Path) {
			log.Errorf(diag.Place{File: name}, "a build would not print a file of this name; rename the file that you are importing")
		}
	}
}

// proofread reads the markdown as a build will. It logs a fault for any limit that the text passes, and returns the warnings.
func proofread(text diag.Text, sentName string, log *diag.Log) (warnings []diag.Message) {
	var found diag.Log
	anyPicture := func(diag.Text) *frame.Image { return new(frame.Image) }
	title, _ := markdown.Article(text, markdown.Context{Load: anyPicture}, &found)
	if strings.Count(text.Value, "\n") > source.MaxCopyLines {
		found.Errorf(text.At, "this text passes the limit of %d lines; divide it", source.MaxCopyLines)
	}
	if len(title) == 0 {
		found.Add(diag.Message{
			Severity: diag.Warning,
			At:       diag.Place{File: text.At.File},
			Text:     "no title was found",
			Hint:     "to list the article in the contents, start it with a line such as: # Its title",
		})
	}
	for _, m := range found.Messages() {
		if m.Severity == diag.Error {
			log.Errorf(diag.Place{File: sentName}, "%s", m.Text)
		} else {
			warnings = append(warnings, m)
		}
	}
	return warnings
}
