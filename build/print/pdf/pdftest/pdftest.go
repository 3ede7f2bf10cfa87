// Package pdftest reads the words back out of the PDFs that package pdf writes, for tests.
package pdftest

import (
	"bytes"
	"compress/zlib"
	"encoding/hex"
	"errors"
	"fmt"
	"io"
	"regexp"
	"strconv"
	"strings"
	"unicode"
)

// Pages returns the text of each page in the order drawn, shared frames included, with a line
// break wherever the baseline changes. A word that was hyphenated comes back whole.
func Pages(data []byte) ([]string, error) {
	f, err := read(data)
	if err != nil {
		return nil, err
	}
	return f.pages(), nil
}

// Search reads a PDF once, and returns a test of whether a phrase is anywhere in it: on a page, or in a
// bookmark, link, description or title. That ignores case, spaces and hyphens, so that no line break can hide a leak.
// It panics if data is not a PDF, lest a test pass by reading nothing.
func Search(data []byte) (contains func(phrase string) bool) {
	f, err := read(data)
	if err != nil {
		panic("pdftest: " + err.Error())
	}
	all := f.pages()
	for _, o := range f.objects {
		all = append(all, stringsIn(o.dict))
		if bytes.Contains(o.dict, []byte("/Subtype /Form")) { // a guest's page; we write ours with no space
			all = append(all, stringsIn(o.stream))
		} else if bytes.Contains(o.dict, []byte("/Type/Metadata")) {
			all = append(all, string(o.stream))
		}
	}
	text := squeeze(strings.Join(all, ""))
	return func(phrase string) bool { return strings.Contains(text, squeeze(phrase)) }
}

func squeeze(text string) string {
	return strings.Map(func(r rune) rune {
		if unicode.IsSpace(r) || r == '-' {
			return -1
		}
		return unicode.ToLower(r)
	}, text)
}

type file struct {
	objects []object // by number
	forms   map[string][]byte
	fonts   map[string]map[string]string // by name, from a two-byte code to its text
}

type object struct{ dict, stream []byte }

var (
	objectStart  = regexp.MustCompile(`^(\d+) 0 obj\n`)
	packStart    = regexp.MustCompile(`^<</Type/ObjStm/N \d+/First (\d+)`)
	streamLength = regexp.MustCompile(`/Length (\d+)>>$`)
	formName     = regexp.MustCompile(`(/T\d+) (\d+) 0 R`)
	fontName     = regexp.MustCompile(`(/F\d+) (\d+) 0 R`)
	toUnicode    = regexp.MustCompile(`/ToUnicode (\d+) 0 R`)
	mapping      = regexp.MustCompile(`<(\w{4})> <(\w+)>`)
)

func read(data []byte) (*file, error) {
	const resources = 2
	start := bytes.Index(data, []byte("1 0 obj\n"))
	if !bytes.HasPrefix(data, []byte("%PDF-")) || start < 0 {
		return nil, errors.New("not a PDF")
	}
	f := &file{forms: map[string][]byte{}, fonts: map[string]map[string]string{}}
	for data = data[start:]; !bytes.HasPrefix(data, []byte("startxref")); {
		head := objectStart.FindSubmatch(data[:min(len(data), 20)])
		if head == nil {
			return nil, errors.New("the PDF is cut short")
		}
		o, rest, err := readObject(data[len(head[0]):])
		if err != nil {
			return nil, fmt.Errorf("object %s: %w", head[1], err)
		}
		f.objects = append(f.objects, make([]object, number(head[1])-len(f.objects))...)
		f.objects = append(f.objects, o)
		data = rest
	}
	for _, o := range f.objects {
		f.unpack(o)
	}
	for _, match := range formName.FindAllSubmatch(f.objects[resources].dict, -1) {
		f.forms[string(match[1])] = f.objects[number(match[2])].stream
	}
	for _, match := range fontName.FindAllSubmatch(f.objects[resources].dict, -1) {
		at := toUnicode.FindSubmatch(f.objects[number(match[2])].dict)[1]
		f.fonts[string(match[1])] = readMappings(f.objects[number(at)].stream)
	}
	return f, nil
}

// unpack takes the objects out of an object stream, and does nothing with any other object.
func (f *file) unpack(o object) {
	first := packStart.FindSubmatch(o.dict)
	if first == nil {
		return
	}
	index, body := bytes.Fields(o.stream[:number(first[1])]), o.stream[number(first[1]):]
	for i := 0; i < len(index); i += 2 {
		end := len(body)
		if i+3 < len(index) {
			end = number(index[i+3])
		}
		f.objects[number(index[i])] = object{dict: body[number(index[i+1]):end]}
	}
}

func readMappings(cmap []byte) map[string]string {
	texts := map[string]string{}
	for _, match := range mapping.FindAllStringSubmatch(string(cmap), -1) {
		code, _ := hex.DecodeString(match[1])
		text, _ := hex.DecodeString(match[2])
		texts[string(code)] = utf16String(string(text))
	}
	return texts
}

func readObject(data []byte) (o object, rest []byte, err error) {
	body, rest, _ := bytes.Cut(data, []byte("\nendobj\n"))
	dict, _, isStream := bytes.Cut(body, []byte("\nstream\n"))
	if !isStream {
		return object{dict: body}, rest, nil
	}
	data = data[len(dict)+len("\nstream\n"):]
	length := streamLength.FindSubmatch(dict)
	if length == nil || number(length[1]) > len(data) {
		return o, nil, errors.New("its stream is cut short")
	}
	n := number(length[1])
	o = object{dict: dict, stream: data[:n]}
	rest = bytes.TrimPrefix(data[n:], []byte("\nendstream\nendobj\n"))
	if bytes.Contains(dict, []byte("/FlateDecode")) {
		o.stream, err = inflate(o.stream)
	}
	return o, rest, err
}

func inflate(data []byte) ([]byte, error) {
	r, err := zlib.NewReader(bytes.NewReader(data))
	if err != nil {
		return nil, err
	}
	return io.ReadAll(r)
}

func (f *file) pages() []string {
	var pages []string
	for n, o := range f.objects {
		if bytes.HasPrefix(o.dict, []byte("<</Type /Page\n")) {
			reader := pageReader{file: f}
			reader.read(f.objects[n+1].stream)
			pages = append(pages, reader.text())
		}
	}
	return pages
}

func number(digits []byte) int {
	n, _ := strconv.Atoi(string(digits))
	return n
}
