package outline

import (
	"errors"
	"fmt"
	"math"
	"slices"
	"strconv"
	"strings"

	"jikai/engine/base/diag"
)

// Limits on an outlines file, far above what "jikai map" writes.
const (
	MaxFileSize  = 4 << 20
	MaxSheets    = 8
	MaxProvinces = 2000 // on a sheet
	MaxWindow    = 100  // points
	MaxExtent    = 4 * Width
)

// Decode reads an outlines file. A program wrote it, so the first fault ends the reading:
// it is logged, and the result is nil.
func Decode(file string, data []byte, log *diag.Log) *Map {
	var r reader
	if err := r.read(data); err != nil {
		log.Add(diag.Message{
			At:   diag.Place{File: file, Line: r.line},
			Text: "cannot read the outlines: " + err.Error(),
			Hint: "make them again with jikai map",
		})
		return nil
	}
	return &r.m
}

// A reader reads the file's records in order. A record belongs to the latest sheet, and a detail
// such as "city" or "coast" to the latest province or border.
type reader struct {
	m        Map
	line     int
	sheet    *Sheet
	province *Province
}

func (r *reader) read(data []byte) error {
	if len(data) > MaxFileSize {
		return fmt.Errorf("the file is over %d MB", MaxFileSize>>20)
	}
	for text := range strings.Lines(strings.TrimPrefix(string(data), "\uFEFF")) {
		r.line++
		text = strings.TrimSpace(text)
		switch {
		case r.line == 1 && text != header:
			return fmt.Errorf("the first line should be %q", header)
		case r.line == 1 || text == "":
		case text == "end":
			r.line = 0 // any fault from here on is the whole file's
			return r.finish()
		default:
			name, rest, _ := strings.Cut(text, " ")
			if err := r.record(name, rest); err != nil {
				return err
			}
		}
	}
	return errors.New("the file is cut short")
}

func (r *reader) finish() error {
	if r.m.Size.X != Width || r.m.Size.Y <= 0 || len(r.m.Sheets) == 0 {
		return errors.New("the map's size or its main sheet is missing")
	}
	for _, s := range r.m.Sheets {
		if err := s.Assemble(); err != nil {
			return err
		}
	}
	return nil
}

func (r *reader) record(name, rest string) (err error) {
	switch {
	case name == "size":
		return readPoints(rest, &r.m.Size)
	case name == "sheet" && len(r.m.Sheets) == MaxSheets:
		return fmt.Errorf("there are over %d sheets", MaxSheets)
	case name == "sheet":
		r.sheet = &Sheet{}
		r.province = nil
		r.m.Sheets = append(r.m.Sheets, r.sheet)
		return readPoints(rest, &r.sheet.Frame.Min, &r.sheet.Frame.Max)
	case r.sheet == nil:
		return fmt.Errorf("%.20q comes before any sheet", name)
	}
	s := r.sheet
	switch name {
	case "title":
		s.Title, err = strconv.Unquote(rest)
	case "wraps":
		s.Wraps = true
	case "window":
		s.Window, err = readSteps(rest, 3, MaxWindow)
	case "province":
		side := readSide(rest)
		if !validCode(side.Province) || len(s.Provinces) == MaxProvinces {
			return errors.New("a province has no proper code, or is one too many")
		}
		r.province = &Province{Code: side.Province, Ground: side.Ground}
		s.Provinces = append(s.Provinces, r.province)
	case "crossing":
		var c Crossing
		c.From, c.To, rest = cutTwoWords(rest)
		err = readPoints(rest, &c.Start, &c.End)
		s.Crossings = append(s.Crossings, c)
	case "border":
		left, right, points := cutTwoWords(rest)
		b := Border{Left: readSide(left), Right: readSide(right)}
		b.Line, err = readLine(points)
		s.Borders = append(s.Borders, b)
	case "coast", "zone":
		return r.borderDetail(name, rest)
	default:
		return r.provinceDetail(name, rest)
	}
	return err
}

var coastNames = []string{"nc", "ec", "sc", "wc"}

func (r *reader) borderDetail(name, rest string) error {
	if len(r.sheet.Borders) == 0 {
		return fmt.Errorf("%q comes before any border", name)
	}
	b := &r.sheet.Borders[len(r.sheet.Borders)-1]
	switch {
	case name == "zone":
		b.Zone = true
	case !slices.Contains(coastNames, rest):
		return errors.New("a coast has no proper name")
	default:
		b.Coast = rest
	}
	return nil
}

func (r *reader) provinceDetail(name, rest string) error {
	p := r.province
	if p == nil {
		return fmt.Errorf("%.20q comes before any province", name)
	}
	switch name {
	case "minor":
		p.Minor = true
		return nil
	case "fleet":
		coast, points, _ := strings.Cut(rest, " ")
		f := Berth{Coast: strings.TrimPrefix(coast, "/")}
		err := readPoints(points, &f.At)
		p.Anchors.Fleets = append(p.Anchors.Fleets, f)
		return err
	}
	for _, s := range p.namedPoints() {
		if s.name == name {
			return readPoints(rest, s.at)
		}
	}
	return fmt.Errorf("unknown record %.20q", name)
}

// validCode reports whether a province's code is free of the characters that the format uses.
func validCode(word string) bool { return word != "" && !strings.ContainsAny(word, " \t\r~|") }

func cutTwoWords(text string) (first, second, rest string) {
	first, rest, _ = strings.Cut(text, " ")
	second, rest, _ = strings.Cut(rest, " ")
	return first, second, rest
}

// readSide is the inverse of Side.String.
func readSide(word string) Side {
	if word == "|" {
		return Side{}
	}
	side := Side{word, Land}
	if code, wet := strings.CutPrefix(word, "~"); wet {
		side = Side{code, Water}
	}
	if side.Province == "." {
		side.Province = ""
	}
	return side
}

func readLine(text string) ([]Point, error) { return readSteps(text, 2, math.MaxInt) }

func readPoints(text string, into ...*Point) error {
	points, err := readSteps(text, len(into), len(into))
	for i, p := range points {
		*into[i] = p
	}
	return err
}

// readSteps reads points, each written as its step from the one before: "100,50 3,-2".
func readSteps(text string, least, most int) ([]Point, error) {
	points := make([]Point, 0, strings.Count(text, ","))
	var at Point
	for step := range strings.SplitSeq(text, " ") {
		x, y, _ := strings.Cut(step, ",")
		dx, errX := strconv.ParseInt(x, 10, 30)
		dy, errY := strconv.ParseInt(y, 10, 30)
		at = Point{at.X + int(dx), at.Y + int(dy)}
		offMap := max(at.X, -at.X, at.Y, -at.Y) > MaxExtent
		if errX != nil || errY != nil || offMap {
			return nil, fmt.Errorf("%.20q is not a step to a point on the map", step)
		}
		points = append(points, at)
	}
	if len(points) < least || len(points) > most {
		return nil, fmt.Errorf("a record has %s", diag.Count(len(points), "point"))
	}
	return points, nil
}
