package main

import (
	"jikai/build/gm/contribution"
	"jikai/build/source"
	"jikai/engine/base/diag"
)

type importArticleCmd struct {
	File  string       `arg:"" help:"A .docx or .txt file."`
	Issue *issueNumber `placeholder:"N" help:"The issue that is to print it. The default is the newest."`
}

func (importArticleCmd) Help() string {
	return `Writes markdown of the same name, with its pictures, into the issue's folder for you to edit.
Whatever cannot be carried over is named in a warning. Nothing is overwritten.

Examples:
  jikai import-article "Ann's letter.docx"
  jikai import-article limericks.txt --issue 9`
}

func (c importArticleCmd) Run(t *terminal) error {
	data, err := readAtMost(c.File, contribution.MaxBytes+1) // one more, for the reader to refuse
	if err != nil {
		return err
	}
	number := contribution.Newest
	if c.Issue != nil {
		number = int(*c.Issue)
	}
	var done contribution.Imported
	err = t.changeFolder(func(folder *source.Folder, log *diag.Log) (err error) {
		done, err = contribution.Import(folder, number, contribution.File{Name: c.File, Data: data}, log)
		return err
	})
	if err != nil {
		return err
	}
	for _, file := range done.Files {
		t.printf("%s\n", file)
	}
	t.printf("Imported %s. Read it through before you publish.\n", c.File)
	if done.Unlisted != "" {
		t.printf("To print it, add %q to contents in the issue's issue.toml.\n", done.Unlisted)
	}
	return nil
}
