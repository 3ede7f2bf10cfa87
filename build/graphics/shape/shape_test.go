package shape

import (
	"slices"
	"testing"

	"jikai/build/graphics/frame"
)

func near(a, b frame.Length) bool { return max(a-b, b-a) <= MM/50 }

func TestBowStandsOutToTheLeft(t *testing.T) {
	bow := Bow(At(0, 0), At(20*MM, 0), 3*MM)
	top, heading := bow.Along(bow.Length() / 2)
	endsRight := bow[0] == At(0, 0) && bow.End() == At(20*MM, 0)
	topRight := near(top.X, 10*MM) && near(top.Y, -3*MM) && heading.X > 0
	if !endsRight || !topRight {
		t.Errorf("from %v by %v to %v", bow[0], top, bow.End())
	}
}

func TestThroughMeetsEveryPoint(t *testing.T) {
	points := []frame.Point{At(0, 0), At(9*MM, 4*MM), At(9*MM, 4*MM), At(2*MM, 30*MM)}
	track := Through(points...)
	for _, p := range points {
		if !slices.Contains(track, p) {
			t.Errorf("misses %v", p)
		}
	}
}

func TestTrimming(t *testing.T) {
	line := Bow(At(0, 0), At(10*MM, 0), 0)
	if cut := line.Beyond(2 * MM).Short(3 * MM); !near(cut[0].X, 2*MM) || !near(cut.End().X, 7*MM) {
		t.Errorf("runs from %v to %v", cut[0], cut.End())
	}
	if stub := line.Beyond(50 * MM).Short(50 * MM); len(stub) != 2 {
		t.Errorf("a track trimmed to nothing keeps %d points, want one step", len(stub))
	}
}

func TestTrimIsBeyondAndShort(t *testing.T) {
	for _, radius := range []frame.Length{0, MM / 2, 3 * MM, 50 * MM} {
		bow := Bow(At(0, 0), At(10*MM, 4*MM), 2*MM)
		want := bow.Beyond(radius).Short(2 * radius)
		if got := bow.Trim(radius, 2*radius); !slices.Equal(got, want) {
			t.Errorf("by %d: got %v, want %v", radius, got, want)
		}
	}
}

func TestWavyEndsOnItsTrack(t *testing.T) {
	line := Bow(At(0, 0), At(10*MM, 0), 0)
	wave := line.Wavy(MM/2, 2*MM)
	if wave[0] != line[0] || wave.End() != line.End() || wave.Length() < 13*MM {
		t.Errorf("from %v to %v, %d long", wave[0], wave.End(), wave.Length())
	}
}

func TestSimplifiedKeepsCorners(t *testing.T) {
	ring := Track{At(0, 0), At(500, 5), At(1000, 0), At(1000, 500), At(1000, 1000), At(0, 0)}
	if got, want := ring.Simplified(10), (Track{At(0, 0), At(1000, 0), At(1000, 1000), At(0, 0)}); !slices.Equal(got, want) {
		t.Errorf("got %v, want %v", got, want)
	}
}

func TestShadesReachTheirLimits(t *testing.T) {
	for _, c := range append([]frame.Color{frame.Black, frame.White}, hues...) {
		if dark, light := Brightness(Darken(c, 100)), Brightness(Lighten(c, 200)); dark > 100 || light < 197 {
			t.Errorf("%06x darkens to %d and lightens to %d", c, dark, light)
		}
	}
}

func TestShorten(t *testing.T) {
	s := Style{Face: Regular, Size: 10 * frame.Pt}
	if got := s.Shorten("Société Générale", s.Width("Société …")); got != "Société…" {
		t.Errorf("got %q", got)
	}
	if got := s.Shorten("Acme", s.Width("Acme")); got != "Acme" {
		t.Errorf("got %q", got)
	}
}
