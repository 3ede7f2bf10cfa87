package outline

import (
	"bytes"
	"fmt"
	"strconv"
)

// Extension ends the name of an outlines file, which lies beside its variant's.
const Extension = ".outlines"

// header is the file's first line, with the format's number.
const header = "jikai outlines 1"

// String spells a side as the file does: "par" for land, "~nth" for water, "." for no province
// and "|" for the outside.
func (s Side) String() string {
	code := s.Province
	if code == "" {
		code = "."
	}
	switch s.Ground {
	case Outside:
		return "|"
	case Water:
		return "~" + code
	}
	return code
}

// Encode gives the map as a text file, with one record a line.
func (m *Map) Encode() []byte {
	var w writer
	w.WriteString(header)
	w.record("size", m.Size)
	for _, s := range m.Sheets {
		w.sheet(s)
	}
	w.WriteString("\nend\n")
	return w.Bytes()
}

type writer struct{ bytes.Buffer }

func (w *writer) sheet(s *Sheet) {
	w.record("sheet", s.Frame.Min, s.Frame.Max)
	if s.Title != "" {
		w.record("title " + strconv.Quote(s.Title))
	}
	if s.Wraps {
		w.record("wraps")
	}
	if len(s.Window) > 0 {
		w.record("window", s.Window...)
	}
	for _, p := range s.Provinces {
		w.province(p)
	}
	for _, c := range s.Crossings {
		w.record("crossing "+c.From+" "+c.To, c.Start, c.End)
	}
	for _, b := range s.Borders {
		w.record(fmt.Sprintf("border %s %s", b.Left, b.Right), b.Line...)
		if b.Coast != "" {
			w.record(" coast " + b.Coast)
		}
		if b.Zone {
			w.record(" zone")
		}
	}
}

func (w *writer) province(p *Province) {
	w.record("province " + Side{p.Code, p.Ground}.String())
	if p.Minor {
		w.record(" minor")
	}
	for _, s := range p.namedPoints() {
		if *s.at != (Point{}) {
			w.record(" "+s.name, *s.at)
		}
	}
	for _, f := range p.Anchors.Fleets {
		w.record(" fleet /"+f.Coast, f.At)
	}
}

// A namedPoint is one of a province's single points, with its record's name.
type namedPoint struct {
	name string
	at   *Point
}

func (p *Province) namedPoints() []namedPoint {
	a := &p.Anchors
	return []namedPoint{{"city", &p.City}, {"name", &a.Name}, {"dot", &a.Dot}, {"unit", &a.Unit}}
}

// record starts a line. Each point is written as its step from the one before.
func (w *writer) record(words string, points ...Point) {
	w.WriteString("\n" + words)
	var last Point
	for _, p := range points {
		fmt.Fprintf(w, " %d,%d", p.X-last.X, p.Y-last.Y)
		last = p
	}
}
