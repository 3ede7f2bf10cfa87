//go:build unix

package main

import (
	"errors"
	"io/fs"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"syscall"
	"testing"
)

// nobody is the user whom root becomes, since no folder is read-only to root.
const nobody = 65534

// tryAsUser runs a command as an ordinary user while some files and folders are read-only.
func (z trial) tryAsUser(command string, readOnly ...string) (said string, err error) {
	cmd := exec.Command("jikai", strings.Fields(command)...)
	cmd.Dir = z.dir
	if os.Getuid() == 0 {
		z.handOver(cmd)
	}
	for _, name := range readOnly {
		must(z, os.Chmod(name, 0o555))
		defer os.Chmod(name, 0o755)
	}
	output, err := cmd.CombinedOutput()
	if errors.Is(err, fs.ErrPermission) {
		z.Skip("an ordinary user cannot reach the temporary folder")
	}
	return string(output), err
}

// refused checks that a command fails, and leaves every file as it was, while a folder and all in it is read-only.
func (z trial) refused(command, readOnly string) {
	z.Helper()
	before := z.read(".")
	said, err := z.tryAsUser(command, z.allIn(readOnly)...)
	if err == nil || !strings.Contains(said, "cannot write") {
		z.Errorf("jikai %s ended with %v, and said: %s", command, err, said)
	}
	if changed := before.differences(z.read(".")); len(changed) > 0 {
		z.Errorf("jikai %s failed, but changed %v", command, changed)
	}
}

// handOver gives the zine and a command to nobody.
func (z trial) handOver(cmd *exec.Cmd) {
	top := filepath.Dir(z.dir)
	program, err := os.ReadFile(cmd.Path)
	must(z, err)
	cmd.Path = filepath.Join(top, "jikai")
	syscall.ForkLock.RLock() // a process that another test starts meanwhile would keep the file busy
	err = os.WriteFile(cmd.Path, program, 0o755)
	syscall.ForkLock.RUnlock()
	must(z, errors.Join(err, os.Chmod(top, 0o755)))
	for _, name := range z.allIn(".") {
		must(z, os.Chown(name, nobody, nobody))
	}
	cmd.SysProcAttr = &syscall.SysProcAttr{Credential: &syscall.Credential{Uid: nobody, Gid: nobody}}
}

// allIn lists a folder and all that is in it.
func (z trial) allIn(dir string) (names []string) {
	must(z, filepath.WalkDir(z.path(dir), func(name string, _ fs.DirEntry, err error) error {
		names = append(names, name)
		return err
	}))
	return names
}

func smallZine(t *testing.T) trial {
	t.Parallel()
	return newTrial(t, tree{
		"content/zine.toml":           []byte(`title = "Before"`),
		"content/people.toml":         []byte("[ann]\nname = \"Ann Able\"\naddress = \"1 High St\"\nfree = true\n"),
		"content/issues/1/issue.toml": []byte("date = 1983-06-18"),
	})
}

func TestABuildThatCannotWriteThePrivateFilesLeavesTheSiteAsItWas(t *testing.T) {
	z := smallZine(t)
	z.do("build")
	z.write(tree{"content/zine.toml": []byte(`title = "After"`)})
	z.refused("build", "out/private")
}

func TestPublishingOverAReadOnlySealChangesNeitherRecord(t *testing.T) {
	z := smallZine(t)
	z.do("publish 1")
	z.write(tree{
		"content/issues/1/editorial.md": []byte("Second thoughts."),
		"content/people.toml":           []byte("[bob]\nname = \"Bob Baker\"\naddress = \"2 High St\"\nfree = true\n[ann]\nname = \"Ann Able\""),
	})
	z.refused("publish 1 --force", "content/issues/1/sealed")
	z.refused("publish 1 --force", "content/issues/1/sealed/public")
	z.refused("publish 1 --force", "content/mailed")
	z.refused("publish 1 --force", "content/issues")
}

func TestAZineCanBeChangedThoughItsTopAndItsFilesAreReadOnly(t *testing.T) {
	z := smallZine(t)
	z.do("publish 1")
	readOnly := []string{z.dir}
	for name := range z.read(".") {
		readOnly = append(readOnly, z.path(name))
	}
	for _, command := range []string{"codes", "publish 1 --force", "next"} {
		if said, err := z.tryAsUser(command, readOnly...); err != nil {
			t.Errorf("jikai %s: %s", command, said)
		}
	}
	z.do("verify", "build 1")
	if z.read("content")["issues/2/issue.toml"] == nil {
		t.Error("issue 2 was not started")
	}
}
