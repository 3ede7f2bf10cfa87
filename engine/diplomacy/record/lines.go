package record

import (
	"bufio"
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"io"

	"jikai/engine/diplomacy/board"
)

// Serve judges one game a line, and writes each answer as soon as it has it. A bad line gets an
// answer too, and is also passed to bad, with its number from 1. The error is one of reading or writing.
func Serve(in io.Reader, out io.Writer, variants *board.Catalog, bad func(line int, err error)) error {
	reader := bufio.NewReaderSize(in, 64<<10)
	var writer answerWriter
	var line []byte
	for n, last := 1, false; !last; n++ {
		var err error
		line, err = readLine(reader, line[:0])
		last = errors.Is(err, io.EOF)
		if err != nil && !last {
			return err
		}
		if len(bytes.TrimSpace(line)) == 0 && len(line) <= MaxLine {
			continue
		}
		answer, fault := judgeLine(line, variants)
		if fault != nil {
			bad(n, fault)
		}
		if _, err := out.Write(writer.write(answer)); err != nil {
			return err
		}
	}
	return nil
}

// readLine reads up to a line's end. Of a line past the limit it keeps only enough to show that it is.
func readLine(r *bufio.Reader, line []byte) ([]byte, error) {
	for {
		part, err := r.ReadSlice('\n')
		if len(line) <= MaxLine {
			line = append(line, part...)
		}
		if !errors.Is(err, bufio.ErrBufferFull) {
			return bytes.TrimPrefix(bytes.TrimSuffix(line, []byte("\n")), []byte("\ufeff")), err
		}
	}
}

// An answer has either steps or an error.
type answer struct {
	ID    json.RawMessage `json:"id"`
	Steps []Step          `json:"steps,omitzero"`
	Error string          `json:"error,omitempty"`
}

func judgeLine(line []byte, variants *board.Catalog) (answer, error) {
	if len(line) > MaxLine {
		err := fmt.Errorf("the line is longer than the limit of %d MB", MaxLine>>20)
		return answer{Error: err.Error()}, err
	}
	g, err := parse(line, variants)
	var a answer
	if g.id != "" {
		a.ID = bytes.ToValidUTF8([]byte(g.id), []byte("\ufffd"))
	}
	if err == nil {
		a.Steps, err = g.play()
	}
	if err != nil {
		a.Error = err.Error()
	}
	return a, err
}
