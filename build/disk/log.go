package disk

import (
	"bytes"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"strings"

	"github.com/gofrs/flock"
)

// A Log is a private file of lines that are only ever added to. One program at a time has it open.
type Log struct {
	file *os.File
	lock *flock.Flock
}

// OpenLog opens a log, or starts one, and returns the lines that it has.
func OpenLog(name string) (*Log, []string, error) {
	if err := os.MkdirAll(filepath.Dir(name), 0o755); err != nil {
		return nil, nil, failed(name, err)
	}
	lock := flock.New(hiddenBeside(name, ".lock"))
	locked, err := lock.TryLock()
	if err != nil {
		return nil, nil, failed(name, err)
	}
	if !locked {
		return nil, nil, fmt.Errorf("%s: another jikai is using this; try again when it has finished", name)
	}
	log := &Log{lock: lock}
	lines, err := log.open(name)
	if err != nil {
		log.Close()
		return nil, nil, failed(name, err)
	}
	return log, lines, nil
}

func (l *Log) open(name string) ([]string, error) {
	file, err := os.OpenFile(name, os.O_RDWR|os.O_CREATE|os.O_APPEND, os.FileMode(Private))
	if err != nil {
		return nil, err
	}
	l.file = file
	data, err := io.ReadAll(file)
	if err != nil {
		return nil, err
	}
	data = bytes.TrimPrefix(data, []byte("\ufeff"))
	// An editor or a power cut may have left the last line open. The next must not be joined to it.
	if len(data) > 0 && !bytes.HasSuffix(data, []byte("\n")) {
		if err := l.Append(""); err != nil {
			return nil, err
		}
	}
	return strings.Split(string(data), "\n"), nil
}

// Append adds a line, which is on the disk itself when this returns.
func (l *Log) Append(line string) error {
	if _, err := l.file.WriteString(line + "\n"); err != nil {
		return failed(l.file.Name(), err)
	}
	return failed(l.file.Name(), l.file.Sync())
}

// Close gives the log up to the next program.
func (l *Log) Close() {
	if l.file != nil {
		l.file.Close()
	}
	l.lock.Close()
}
