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

// printable returns an error if an issue may not print a file. The file is judged by where its links lead,
// so that a link cannot pass off orders, addresses or a draft as an article or a picture.
func (z *Zine) printable(issue *Issue, name string) error {
	if !portable(name) {
		return errors.New("its name has a character that not every system allows; rename it")
	}
	target, err := z.Folder.linkless(name)
	if err != nil {
		return err
	}
	changesType := !strings.EqualFold(path.Ext(target), path.Ext(name))
	switch {
	case !liesIn(target, ContentDir):
		return fmt.Errorf("it leads to %s, and only files in %s/ are printed", target, ContentDir)
	case isPrivate(target) || changesType:
		return fmt.Errorf("it leads to %s, which is private", target)
	case liesIn(target, IssuesDir) && !mayBorrow(issue, z.issueHolding(target)):
		return fmt.Errorf("it leads to %s, which belongs to no issue that is out", target)
	}
	return nil
}

// liesIn reports whether a path, in any letter case, is inside one of jikai's folders.
func liesIn(name, dir string) bool { return strings.HasPrefix(strings.ToLower(name), dir+"/") }

// isPrivate reports whether a file of content/ is one that is never printed.
func isPrivate(name string) bool {
	isTOML := strings.Contains(strings.ToLower(name), ".toml") // or a copy of one, such as people.toml.md
	return isTOML || liesIn(name, MailedDir) || IsLitter(path.Base(name))
}

// mayBorrow reports whether an issue may print a file from the folder of owner, which may be nil.
func mayBorrow(issue, owner *Issue) bool {
	return owner != nil && (owner == issue || !owner.Draft)
}

// splitIssuePath splits "content/issues/08/art/map.png" into 8 and "art/map.png".
func splitIssuePath(name string) (number int, inside string, ok bool) {
	parts := strings.SplitN(name, "/", 4)
	if len(parts) < 4 || !strings.EqualFold(parts[0]+"/"+parts[1], IssuesDir) {
		return 0, "", false
	}
	number, ok = numberOf(parts[2])
	return number, parts[3], ok
}

// issueHolding returns the issue in whose folder a path lies, or nil.
func (z *Zine) issueHolding(name string) *Issue {
	if number, _, ok := splitIssuePath(name); ok {
		return z.Issue(number)
	}
	return nil
}

// plainPath spells a path in the one way that a seal records it, whatever the disk has:
// the issue's folder is "8" and not "08", and accents are composed.
func (z *Zine) plainPath(name string) string {
	if number, inside, ok := splitIssuePath(name); ok && z.Issue(number) != nil {
		name = plainDir(number) + inside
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
	switch name {
	case "thumbs.db", "desktop.ini", "__macosx", "icon\r":
		return true
	}
	switch path.Ext(name) {
	case ".bak", ".tmp", ".swp", ".swo", ".orig":
		return true
	}
	hidden := strings.HasPrefix(name, ".")
	lockOrBackup := strings.HasPrefix(name, "~") || strings.HasSuffix(name, "~")
	autosave := strings.HasPrefix(name, "#") && strings.HasSuffix(name, "#")
	return hidden || lockOrBackup || autosave
}

// portable reports whether a path can be written in JSON and in a seal's list of hashes.
func portable(name string) bool {
	return utf8.ValidString(name) && !strings.Contains(name, `\`) && !strings.ContainsFunc(name, unicode.IsControl)
}
