package disk

import (
	"encoding/json"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path"
	"path/filepath"
	"slices"
	"syscall"
)

// UnfinishedDir is at the top of a store while a change is being made. It is not hidden, or a copy might leave it out.
const UnfinishedDir = "jikai-unfinished"

// The private folder is closed to other users and hidden from git. The notice beside it is neither, so that a clone
// which has half of a change, and no journal, is known for what it is.
const (
	ignoreFile  = UnfinishedDir + "/.gitignore"
	noticeFile  = UnfinishedDir + "/README.txt"
	workDir     = UnfinishedDir + "/private"
	journalFile = workDir + "/journal.json"
	nearbyFile  = workDir + "/nearby.json" // lists the folders that have a nearbyDir, for longer than the journal lasts
)

// A rename cannot cross from one disk to another. If a store is on several, each entry's slots are in a folder
// of this name beside its path.
const nearbyDir = ".jikai-slots"

const notice = `jikai was stopped while it changed some files here.
Keep this folder, and run "jikai check", which puts them right and removes it.
`

// own gives the place of one of the journal's own files.
func (j *journal) own(name string) string { return j.store.path(path.Join(j.home, name)) }

// A slot is where an entry's old or new contents are kept while they are not at its path.
func (j *journal) oldSlot(i int) string { return filepath.Join(j.slots(i), fmt.Sprintf("%d.old", i+1)) }
func (j *journal) newSlot(i int) string { return filepath.Join(j.slots(i), fmt.Sprintf("%d.new", i+1)) }

// slots gives the folder that has an entry's two.
func (j *journal) slots(i int) string {
	if j.entries[i].Nearby {
		return filepath.Join(filepath.Dir(j.place(i)), nearbyDir)
	}
	return j.own(workDir)
}

// homes lists the folders that may have UnfinishedDir, best first.
func (s *Store) homes() []string {
	if s.Spare != "" && isFolder(s.path(s.Spare)) {
		return []string{".", s.Spare}
	}
	return []string{"."}
}

// unfinished gives the changes that have left a folder. Their entries are still to be read.
func (s *Store) unfinished() (found []*journal) {
	for _, home := range s.homes() {
		if j := (&journal{store: s, home: home}); exists(j.own(UnfinishedDir)) {
			found = append(found, j)
		}
	}
	return found
}

// chooseHome makes UnfinishedDir in the first home that is not read-only.
func (j *journal) chooseHome() (err error) {
	for _, home := range j.store.homes() {
		j.home = home
		err = makeFolder(j.own(UnfinishedDir), 0o755)
		if !errors.Is(err, fs.ErrPermission) && !errors.Is(err, syscall.EROFS) {
			break
		}
	}
	return err
}

var errLeftOver = errors.New("an earlier change has left this folder; take what you want from it, and delete it")

// makeWorkDir starts a change.
func (j *journal) makeWorkDir() error {
	if err := j.chooseHome(); err != nil {
		return err
	}
	if exists(j.own(workDir)) { // its slots would be taken for ours
		return errLeftOver
	}
	if err := writeNew(j.own(ignoreFile), File{Data: []byte("/private/\n")}, fs.FileMode(Public), false); err != nil {
		return err
	}
	return makeFolder(j.own(workDir), 0o700)
}

// makeNearbyDirs gives each entry its slots beside its path.
func (j *journal) makeNearbyDirs() error {
	var parents []string
	for i, e := range j.entries {
		j.entries[i].Nearby = true
		if exists(j.slots(i)) {
			return failed(j.slots(i), errLeftOver)
		}
		parents = append(parents, path.Dir(e.Path))
	}
	slices.Sort(parents)
	parents = slices.Compact(parents)
	list, _ := json.Marshal(parents) // strings cannot fail
	if err := overwrite(j.own(nearbyFile), File{Data: list}, Private); err != nil {
		return err
	}
	for _, parent := range parents {
		dir := j.store.path(path.Join(parent, nearbyDir))
		if err := makeFolder(dir, 0o700); err != nil {
			return failed(dir, err)
		}
		if err := writeNew(filepath.Join(dir, ".gitignore"), File{Data: []byte("*\n")}, fs.FileMode(Private), false); err != nil {
			return failed(dir, err)
		}
	}
	return nil
}

// nearbyDirs reads which of those the change has made.
func (j *journal) nearbyDirs() (dirs []string) {
	var parents []string
	if data, ok := readOwn(j.own(nearbyFile)); !ok || json.Unmarshal(data, &parents) != nil {
		return nil
	}
	for _, parent := range parents {
		if dir := path.Join(parent, nearbyDir); j.store.checkPath(dir) == nil {
			dirs = append(dirs, j.store.path(dir))
		}
	}
	return dirs
}

const maxJournalBytes = 16 << 20

// readOwn reads a file in the private folder, if it could be one that we wrote.
func readOwn(name string) ([]byte, bool) {
	size, found := ordinaryFile(name)
	if !found || size > maxJournalBytes || !isFolder(filepath.Dir(name)) {
		return nil, false
	}
	data, err := os.ReadFile(name)
	return data, err == nil
}

// sweep removes what is left of a change that has no journal. If it cannot, the next command tries again.
func (j *journal) sweep() {
	for _, dir := range append(j.nearbyDirs(), j.own(workDir)) {
		if err := removeAll(dir); err != nil {
			return
		}
	}
	_ = remove(j.own(ignoreFile))
	_ = remove(j.own(UnfinishedDir))
}
