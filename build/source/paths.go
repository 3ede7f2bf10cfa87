package source

import (
	"errors"
	"fmt"
	"path"
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"

	"golang.org/x/text/unicode/norm"
)

// printable says why an issue may not print a file, wherever its links lead.
func (z *Zine) printable(issue *Issue, name string) error {
	if !portable(name) {
		return errors.New("its name has a character that not every system allows; rename it")
	}
	target, err := z.Folder.linkless(name)
	if err != nil {
		return err
	}
	switch owner, lower := z.issueHolding(target), strings.ToLower(target); {
	case !strings.HasPrefix(lower, ContentDir+"/"):
		return fmt.Errorf("it leads to %s, and only files in %s/ are printed", target, ContentDir)
	case strings.Contains(lower, ".toml"), strings.HasPrefix(lower, MailedDir+"/"),
		!strings.EqualFold(path.Ext(target), path.Ext(name)), IsLitter(path.Base(target)):
		return fmt.Errorf("it leads to %s, which is private", target)
	case strings.HasPrefix(lower, IssuesDir+"/") && (owner == nil || owner != issue && owner.Draft):
		return fmt.Errorf("it leads to %s, which belongs to no issue that is out", target)
	}
	return nil
}

// issueHolding returns the issue in whose folder a path lies, or nil.
func (z *Zine) issueHolding(name string) *Issue {
	if parts := strings.SplitN(name, "/", 4); len(parts) == 4 && strings.EqualFold(parts[0]+"/"+parts[1], IssuesDir) {
		if n, ok := numberOf(parts[2]); ok {
			return z.Issue(n)
		}
	}
	return nil
}

// plainPath spells a path in one way, whatever the disk has: "8" for "08", and accents composed.
func (z *Zine) plainPath(name string) string {
	if issue := z.issueHolding(name); issue != nil {
		name = plainDir(issue.Number) + strings.SplitN(name, "/", 4)[3]
	}
	return Composed(name)
}

func plainDir(number int) string { return IssuesDir + "/" + strconv.Itoa(number) + "/" }

// OwnFile finds the file at a plain path, if that is in an issue's own folder and still there.
func (z *Zine) OwnFile(number int, plain string) (Entry, bool) {
	if name, ok := strings.CutPrefix(plain, plainDir(number)); ok {
		return z.Folder.Find(path.Join(z.Issue(number).Dir, name))
	}
	return Entry{}, false
}

// Composed gives a name as it is typed. A Mac stores its accents apart from their letters.
func Composed(name string) string { return norm.NFC.String(name) }

// slashed lets a GM on Windows write a path in the way that they know.
func slashed(name string) string { return strings.ReplaceAll(strings.TrimSpace(name), `\`, "/") }

// IsLitter reports whether a name is one that editors and file managers leave behind.
func IsLitter(name string) bool {
	name = strings.ToLower(name)
	switch path.Ext(name) {
	case ".bak", ".tmp", ".swp", ".swo", ".orig":
		return true
	}
	return strings.HasPrefix(name, ".") || strings.HasPrefix(name, "~") || strings.HasSuffix(name, "~") ||
		strings.HasPrefix(name, "#") && strings.HasSuffix(name, "#") ||
		name == "thumbs.db" || name == "desktop.ini" || name == "__macosx" || name == "icon\r"
}

// portable reports whether a path can be written in JSON and in a seal's list of hashes.
func portable(name string) bool {
	return utf8.ValidString(name) && !strings.Contains(name, `\`) && !strings.ContainsFunc(name, unicode.IsControl)
}
