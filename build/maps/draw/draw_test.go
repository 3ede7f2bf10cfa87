package draw

import (
	"bytes"
	"fmt"
	"slices"
	"strings"
	"testing"

	"jikai/build/document/doc"
	"jikai/build/graphics/font"
	"jikai/build/graphics/frame"
	"jikai/build/graphics/shape"
	"jikai/build/graphics/svg"
	"jikai/build/maps/outline"
	"jikai/build/print/pdf"
	"jikai/engine/base/diag"
	"jikai/engine/diplomacy/board"
)

func builtIn(t testing.TB, id string) *Atlas {
	t.Helper()
	v, err := board.BuiltIn(id)
	if err != nil {
		t.Fatal(err)
	}
	if a := newBare(v, outline.Builtin(id)); !a.Drawn() || !a.hasAnchors() {
		t.Fatalf("the outlines of %s are out of date: run `make maps`", id)
	}
	return New(v, outline.Builtin(id), nil)
}

func onEveryMap(t *testing.T, test func(*testing.T, *Atlas)) {
	for _, id := range []string{"standard", "nies", "worldiplomacy"} {
		t.Run(id, func(t *testing.T) { test(t, builtIn(t, id)) })
	}
}

// texts returns all the lettering in a frame, in that frame's units.
func texts(f *frame.Frame) (all []frame.Text) {
	for _, item := range f.Items {
		switch item := item.(type) {
		case frame.Text:
			all = append(all, item)
		case frame.Group:
			for _, text := range texts(item.Frame) {
				text.At = shape.Add(text.At, item.At)
				all = append(all, text)
			}
		}
	}
	return all
}

// inked returns the box from the tops of a text's letters to their tails.
func inked(t frame.Text) box {
	width := font.Width(t.Face, t.Size, t.Text)
	left := t.At.X - width*frame.Length(t.Anchor)/2
	return box{shape.At(left, t.At.Y-t.Size*73/100), shape.At(left+width, t.At.Y+t.Size*21/100)}
}

func TestNamesDotsAndUnitsNeverOverlap(t *testing.T) { onEveryMap(t, checkApart) }

func checkApart(t *testing.T, a *Atlas) {
	for _, s := range a.sheets {
		type thing struct {
			name string
			box
		}
		var things []thing
		for _, n := range s.names {
			for _, text := range texts(&frame.Frame{Items: n.draw(n.box.middle(), nil)}) {
				things = append(things, thing{fmt.Sprint("name ", n.province.Code, n.lines), inked(text)})
			}
		}
		for _, p := range s.Provinces {
			if hasDot(a.space(p.Code)) && !p.Minor {
				things = append(things, thing{"dot of " + p.Code, s.dotBox(p)})
			}
			for _, b := range s.unitBoxes(p) {
				things = append(things, thing{"unit in " + p.Code, b})
			}
		}
		if len(things) < len(s.Provinces) {
			t.Errorf("only %d things are drawn", len(things))
		}
		for i, one := range things {
			if !s.box.holds(one.box) {
				t.Errorf("%s is off the sheet", one.name)
			}
			for _, other := range things[:i] {
				if one.name != other.name && one.meets(other.box) {
					t.Errorf("%s overlaps %s", one.name, other.name)
				}
			}
		}
	}
}

func TestUnitsAndDotsAreInTheirProvinces(t *testing.T) {
	onEveryMap(t, func(t *testing.T, a *Atlas) {
		for _, s := range a.sheets {
			for _, p := range s.Provinces {
				boxes := s.unitBoxes(p)
				if a.space(p.Code).Center && !p.Minor {
					boxes = append(boxes, s.dotBox(p))
					if off := shape.Distance(point(p.Anchors.Dot), point(p.City)); off > 5*mm {
						t.Errorf("the dot of %s is %d mm from its city", p.Code, off/mm)
					}
				}
				for _, b := range boxes {
					if s.provinceAt(b.middle()) != p {
						t.Errorf("a symbol of %s is outside it", p.Code)
					}
				}
			}
		}
	})
}

func TestEachFleetIsOnItsOwnCoast(t *testing.T) {
	onEveryMap(t, func(t *testing.T, a *Atlas) {
		for code := range a.provinces {
			_, p := a.outlines.Find(code)
			for _, coast := range a.space(code).Coasts {
				at := unitPlace(p, board.Unit{Kind: board.Fleet, Location: board.Location{Coast: coast}})
				nearest, gap := "", frame.Length(1<<30)
				for _, c := range p.Coasts {
					for _, shore := range track(slices.Concat(c.Shore...)) {
						if d := shape.Distance(at, shore); d < gap {
							nearest, gap = c.Name, d
						}
					}
				}
				if nearest != coast.String() || gap > 4*mm {
					t.Errorf("a fleet on %s/%s is %d mm from %q", code, coast, gap/mm, nearest)
				}
			}
		}
	})
}

func TestRandomGamesShowEveryUnitAndOrder(t *testing.T) {
	onEveryMap(t, func(t *testing.T, a *Atlas) {
		game := newRandomGame(a.variant, 1)
		for range 30 {
			turn := game.turn()
			d := a.newDrawing(turn)
			checkUnits(t, d)
			for _, line := range d.lines {
				if !slices.ContainsFunc(a.sheets, func(s *sheet) bool { return d.routeOrder(s, line, nil, new(layers)).Length() > mm }) {
					t.Errorf("%v: no line for %s", turn.After.Phase, d.spell(line))
				}
			}
		}
	})
}

func checkUnits(t *testing.T, d *drawing) {
	t.Helper()
	var shown []board.Unit
	for i, u := range d.units {
		if u.state.occupies() {
			shown = append(shown, u.Unit)
		}
		b := u.box()
		if slices.ContainsFunc(slices.Concat(nameBoxes(u.sheet.names), u.sheet.dots), b.meets) ||
			slices.ContainsFunc(d.units[:i], func(other placedUnit) bool { return other.box().meets(b) }) {
			t.Errorf("%v: the unit in %s covers something", d.position.Phase, d.code(u.Province))
		}
	}
	slices.SortFunc(shown, func(a, b board.Unit) int { return int(a.Province) - int(b.Province) })
	if want := slices.Collect(d.position.Units()); !slices.Equal(shown, want) {
		t.Errorf("%v: shows %v, want %v", d.position.Phase, shown, want)
	}
}

func TestTheSameTurnGivesTheSameBytes(t *testing.T) {
	draw := func() []byte {
		a := builtIn(t, "worldiplomacy")
		f := a.figure("x", "x", newRandomGame(a.variant, 2).turn())
		return svg.Encode(f.Frame, "", f.Alt)
	}
	if first, second := draw(), draw(); !bytes.Equal(first, second) {
		t.Error("two drawings differ")
	}
}

func TestReconstructionsSaySoOnTheirFace(t *testing.T) {
	for _, id := range []string{"nies", "worldiplomacy"} {
		says := func(text frame.Text) bool { return strings.Contains(text.Text, "reconstruction") }
		if f := builtIn(t, id).Blank(); !slices.ContainsFunc(texts(f.Frame), says) || !strings.Contains(f.Alt, "reconstruction") {
			t.Errorf("%s does not", id)
		}
	}
}

func TestLettersSurviveAPhotocopier(t *testing.T) {
	for c := frame.Color(0); c <= frame.White; c += 0x03110d {
		l := newPalette("X", c)
		if contrast := shape.Brightness(l.fill) - shape.Brightness(l.letter); max(contrast, -contrast) < 150 {
			t.Errorf("%06x: a unit's letter has a contrast of %d", c, contrast)
		}
		if shape.Brightness(l.centre) < 195 || shape.Brightness(l.line) > 100 {
			t.Errorf("%06x: its land is too dark, or its arrows too pale", c)
		}
	}
}

func TestWithNoOutlinesPositionsAreListed(t *testing.T) {
	v := builtIn(t, "standard").variant
	for _, outlines := range []*outline.Map{nil, outline.Builtin("nies")} {
		table, ok := New(v, outlines, nil).Map("x", "Start", Turn{After: v.Start()}).(doc.Table)
		if !ok || len(table.Rows) != 8 {
			t.Fatalf("got %v", table)
		}
		row := table.Rows[5]
		if got, want := row[0].String()+"|"+row[1].String()+"|"+row[2].String(), "Russia|A Mos, F Sev, F StP(sc), A War|Mos, Sev, StP, War (4)"; got != want {
			t.Errorf("got %q, want %q", got, want)
		}
	}
}

func TestABorrowedMapGetsNewCentresAndPowers(t *testing.T) {
	text := "extends = \"standard\"\n[provinces]\nukr = { center = true }\ncly = { center = true }\n"
	for i := range 30 {
		text += fmt.Sprintf("[powers.\"Duchy %c%c\"]\n", 'A'+i%26, 'a'+i/26)
	}
	log := new(diag.Log)
	v, err := board.NewCatalog(log, board.File{ID: "more", Path: "more.toml", Data: []byte(text)}).Variant("more")
	if err != nil {
		t.Fatal(log.Messages())
	}
	a := New(v, outline.Builtin("standard"), nil)
	if _, p := a.outlines.Find("ukr"); a.sheets[0].provinceAt(point(p.Anchors.Dot)) != p {
		t.Error("Ukraine has no dot")
	}
	for _, lent := range outline.Builtin("standard").Sheets[0].Provinces {
		if _, p := a.outlines.Find(lent.Code); p.Anchors.Name != lent.Anchors.Name || p.Anchors.Unit != lent.Anchors.Unit {
			t.Errorf("%s was laid out afresh, which is slow", p.Code)
		}
	}
	checkApart(t, a)
	position := v.Start()
	for power := range v.Powers() {
		position.Place(board.Unit{Location: board.At(board.Province(2 * power)), Power: power, Kind: board.Army})
	}
	f := a.figure("x", "x", Turn{After: position}).Frame
	for _, text := range texts(f) {
		if !(box{max: shape.At(f.Size.W, f.Size.H)}).holds(inked(text)) {
			t.Errorf("%q is off the map", text.Text)
		}
	}
}

// sixGames returns a middle game from each of six games.
func sixGames(a *Atlas) (turns []Turn) {
	for seed := range uint64(6) {
		game := newRandomGame(a.variant, seed)
		for range 8 {
			game.turn()
		}
		turns = append(turns, game.turn())
	}
	return turns
}

func publish(t testing.TB, a *Atlas, turns []Turn) []byte {
	book := &frame.Book{Title: "Maps"}
	for _, turn := range turns {
		f := a.figure("x", "x", turn)
		svg.Encode(f.Frame, "x", f.Alt)
		book.Pages = append(book.Pages, f.Frame)
	}
	data, err := pdf.Write(book, font.Builtin)
	if err != nil {
		t.Fatal(err)
	}
	return data
}

func TestSixMapsMakeASmallPDF(t *testing.T) {
	onEveryMap(t, func(t *testing.T, a *Atlas) {
		size := len(publish(t, a, sixGames(a)))
		t.Log(size, "bytes")
		if size > 450_000 { // leaves room for the rest of an issue of 600 KB
			t.Errorf("%d bytes", size)
		}
	})
}

// BenchmarkMaps draws maps to PDF and SVG. The difference between its two cases is the cost of five more maps.
func BenchmarkMaps(b *testing.B) {
	a := builtIn(b, "standard")
	turns := sixGames(a)
	for _, n := range []int{1, 6} {
		b.Run(fmt.Sprint(n), func(b *testing.B) {
			for b.Loop() {
				publish(b, a, turns[:n])
			}
		})
	}
}

// BenchmarkNew is what the first map of a build costs besides.
func BenchmarkNew(b *testing.B) {
	v := builtIn(b, "standard").variant
	for b.Loop() {
		New(v, outline.Builtin("standard"), nil)
	}
}
