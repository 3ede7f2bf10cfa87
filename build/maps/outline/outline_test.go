package outline

import (
	"bytes"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"jikai/engine/base/diag"
)

// shore is a square, with land on the left and sea on the right.
const shore = `jikai outlines 1
size 19000,100
sheet 0,0 100,100
title "A bay"
province aa
 city 20,20
 fleet /ec 40,50
province ~bb
 minor
border ~bb aa 50,0 0,100
 coast ec
border aa | 50,0 -50,0 0,100 50,0
border ~bb | 50,100 50,0 0,-100 -50,0
end
`

func TestDecode(t *testing.T) {
	var log diag.Log
	m := Decode("x", []byte("\uFEFF"+strings.ReplaceAll(shore, "\n", "\r\n")), &log)
	if m == nil {
		t.Fatal(log.Messages())
	}
	_, got := m.Find("aa")
	want := &Province{
		Code: "aa", Ground: Land, City: Point{20, 20},
		Anchors: Anchors{Fleets: []Berth{{Coast: "ec", At: Point{40, 50}}}},
		Rings:   []Ring{{{50, 100}, {50, 0}, {0, 0}, {0, 100}}},
		Coasts:  []Coast{{"ec", []Line{{{50, 0}, {50, 100}}}}},
	}
	if diff := cmp.Diff(want, got); diff != "" {
		t.Error(diff)
	}
	if _, minor := m.Find("bb"); minor != nil {
		t.Error("a minor province holds no unit")
	}
	if diff := cmp.Diff(shore, string(m.Encode())); diff != "" {
		t.Error(diff)
	}
}

func TestDamagedFiles(t *testing.T) {
	for _, c := range []struct{ old, new, want string }{
		{"outlines 1", "outlines 2", "x:1: cannot read the outlines: the first line"},
		{"end\n", "", "cut short"},
		{"20,20", "20,2o", `x:6: cannot read the outlines: "20,2o" is not a step`},
		{"20,20", "20,99999", "is not a step"},
		{"20,20", "20,20 1,1", "has 2 points"},
		{"coast ec", "coast up", "x:11:"},
		{"minor", "<<<<<<<", "x:9:"},
		{"0,100 50,0\n", "0,100 49,0\n", "do not close"},
		{"province aa\n", "province cc\n", "is not listed"},
		{"province aa\n", "province aa\nprovince cc\n", "has no borders"},
		{"sheet 0,0 100,100\n", "", "before any sheet"},
	} {
		var log diag.Log
		m := Decode("x", []byte(strings.Replace(shore, c.old, c.new, 1)), &log)
		if said := log.Messages(); m != nil || len(said) != 1 || !strings.Contains(said[0].String(), c.want) {
			t.Errorf("%q to %q: got %v, want %q", c.old, c.new, said, c.want)
		}
	}
}

var builtIns = []string{"standard", "nies", "worldiplomacy"}

func TestBuiltInsLoseNothing(t *testing.T) {
	for _, id := range builtIns {
		file, _ := builtin.ReadFile("maps/" + id + Extension)
		if m := Builtin(id); m == nil || !bytes.Equal(m.Encode(), bytes.ReplaceAll(file, []byte("\r"), nil)) {
			t.Errorf("%s does not read and write back the same", id)
		}
	}
}

func FuzzDecode(f *testing.F) {
	f.Add([]byte(shore))
	f.Add([]byte(strings.Replace(shore, "end", "zone\nwraps\nwindow 1,1 2,0 0,2\ncrossing aa bb 1,1 2,2\nend", 1)))
	f.Fuzz(func(t *testing.T, data []byte) {
		var log diag.Log
		m := Decode("x", data, &log)
		if (m == nil) != log.Failed() {
			t.Fatalf("map %v, faults %v", m, log.Messages())
		}
		if m == nil {
			return
		}
		if again := Decode("x", m.Encode(), &log); again == nil || !bytes.Equal(again.Encode(), m.Encode()) {
			t.Errorf("what was read does not survive being written: %v", log.Messages())
		}
	})
}

func BenchmarkBuiltin(b *testing.B) {
	for _, id := range builtIns {
		b.Run(id, func(b *testing.B) {
			for b.Loop() {
				Builtin(id)
			}
		})
	}
}
