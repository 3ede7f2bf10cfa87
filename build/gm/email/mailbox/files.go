package mailbox

import (
	"cmp"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"strconv"
	"strings"
	"time"

	"jikai/build/gm/email/message"
	"jikai/build/source"
	"jikai/engine/base/lazy"
)

// ReadPath reads a saved message, an mbox file, a Maildir, or a folder of .eml and .mbox files.
func ReadPath(name string, r Reader) error {
	info, err := os.Stat(name)
	if err != nil {
		return explain(name, err)
	}
	if !info.IsDir() {
		return readFile(name, Envelope{Picked: true}, r)
	}
	if isFolder(filepath.Join(name, "cur")) || isFolder(filepath.Join(name, "new")) {
		return readMaildir(name, r)
	}
	files, err := filesIn(name)
	for _, file := range files {
		// Apple Mail exports a folder that holds a file called "mbox".
		if lower := strings.ToLower(filepath.Base(file)); strings.HasSuffix(lower, ".eml") || strings.HasSuffix(lower, "mbox") {
			err = errors.Join(err, readFile(file, Envelope{}, r))
		}
	}
	return err
}

func isFolder(name string) bool {
	info, err := os.Stat(name)
	return err == nil && info.IsDir()
}

// filesIn lists a folder's files by name. A folder that is absent has none.
func filesIn(dir string) (files []string, err error) {
	entries, err := os.ReadDir(dir)
	if err != nil && !errors.Is(err, fs.ErrNotExist) {
		return nil, explain(dir, err)
	}
	for _, e := range entries {
		if !e.IsDir() && !source.IsLitter(e.Name()) {
			files = append(files, filepath.Join(dir, e.Name()))
		}
	}
	return files, nil
}

// readMaildir reads "new" before "cur", since a mail program may be moving messages from one to the other.
func readMaildir(dir string, r Reader) error {
	for _, inner := range []string{"new", "cur"} {
		files, err := filesIn(filepath.Join(dir, inner))
		if err != nil {
			return err
		}
		for _, file := range files {
			err := readFile(file, Envelope{Arrived: deliveryTime(file)}, r)
			if err != nil && !errors.Is(err, fs.ErrNotExist) {
				return err
			}
		}
	}
	return nil
}

var maildirName = lazy.Compile(`^(\d{9,10})\.`)

// deliveryTime reads the time that starts the name of a file in a Maildir.
func deliveryTime(file string) time.Time {
	m := maildirName.FindStringSubmatch(filepath.Base(file))
	if m == nil {
		return time.Time{}
	}
	seconds, _ := strconv.ParseInt(m[1], 10, 64)
	return time.Unix(seconds, 0)
}

// readFile reads one message, or an mbox of them. The envelope has what the file's place tells of it.
func readFile(name string, e Envelope, r Reader) error {
	info, err := os.Stat(name)
	if err != nil {
		return explain(name, err)
	}
	if !info.Mode().IsRegular() { // reading a pipe might never end
		return fmt.Errorf("%s: it is not an ordinary file", name)
	}
	file, err := os.Open(name)
	if err != nil {
		return explain(name, err)
	}
	defer file.Close()
	in := asMail(file)
	if start, _ := in.Peek(len(mboxMark)); string(start) == mboxMark {
		return explain(name, readMbox(in, r))
	}
	raw, err := io.ReadAll(io.LimitReader(in, message.MaxSize))
	if err != nil {
		return explain(name, err)
	}
	if e.Picked && len(raw) > 0 && len(message.ReadHeader(raw).From) == 0 {
		return fmt.Errorf("%s: this is no e-mail, as it has no From line; save the message as an .eml file", name)
	}
	if len(raw) > 0 {
		offer(e, raw, info.Size(), r)
	}
	return nil
}

// offer hands over a message from a file. The server's stamp in it is preferred to the envelope's time,
// which may only be when the GM's own program saved it.
func offer(e Envelope, raw []byte, size int64, r Reader) {
	e.Header = message.ReadHeader(raw)
	e.Arrived = cmp.Or(e.Stamped, e.Arrived)
	if r.Wants(e) {
		r.Take(e, message.Read(raw, size))
	}
}

func explain(name string, err error) error {
	if err == nil {
		return nil
	}
	if pathErr, ok := errors.AsType[*fs.PathError](err); ok {
		err = pathErr.Err
	}
	return fmt.Errorf("%s: cannot read it: %w", name, err)
}
