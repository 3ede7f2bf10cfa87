package order

import (
	"math/rand/v2"
	"slices"
	"strings"
	"testing"
	"unicode/utf8"

	"jikai/engine/base/diag"
	"jikai/engine/diplomacy/board"
)

func lexicons(t testing.TB) []*Lexicon {
	var all []*Lexicon
	for _, id := range []string{"standard", "nies", "worldiplomacy"} {
		v, err := board.BuiltIn(id)
		if err != nil {
			t.Fatal(err)
		}
		all = append(all, LexiconOf(v))
	}
	return all
}

func letterOf(text string) Letter {
	return Letter{Text: diag.Text{Value: text, At: diag.Place{File: "8.toml", Line: 1}}}
}

// Every name that a variant lists must reach its province without a guess, as a unit's place and as
// a destination, whatever words of the grammar it happens to contain.
func TestEveryNameIsRead(t *testing.T) {
	for _, x := range lexicons(t) {
		for p := range x.variant.Provinces() {
			s := x.variant.Space(p)
			for _, name := range append([]string{s.Code, s.Abbreviation, s.Name, strings.ToUpper(s.Name)}, s.Aliases...) {
				text := strings.ReplaceAll("F @ S F @ - @, A(@)-@\nBuild F @", "@", name)
				got := x.Parse(letterOf(text), 1)
				if len(got.Statements) != 3 || got.Chat != nil {
					t.Errorf("%s: %q gives %d orders and %d remarks", x.variant.ID, text, len(got.Statements), len(got.Chat))
					continue
				}
				support, move, build := got.Statements[0], got.Statements[1], got.Statements[2]
				for _, n := range []Name{support.Unit.Name, support.Other.Name, support.To, move.Unit.Name, move.To, build.Unit.Name} {
					if !means(n, p) {
						t.Errorf("%s: in %q, %q is not read as %s", x.variant.ID, text, n.In(text), s.Code)
					}
				}
			}
		}
	}
}

func means(n Name, p board.Province) bool {
	for _, m := range n.Matches {
		if m.Province == p && !m.Fit.Guessed() {
			return true
		}
	}
	return false
}

func TestChatIsKeptApart(t *testing.T) {
	const text = "Dear Mark,\nA Par-Bur, code QXZPT\n\nBest wishes. A. Player"
	got := lexicons(t)[0].Parse(letterOf(text), 3)
	var chat []string
	for _, span := range got.Chat {
		chat = append(chat, span.In(text))
	}
	if want := "Dear Mark|code QXZPT|Best wishes. A. Player"; strings.Join(chat, "|") != want {
		t.Errorf("chat is %q, want %q", chat, want)
	}
	if len(got.Statements) != 1 || got.Statements[0].Line != 1 {
		t.Errorf("statements are %+v", got.Statements)
	}
}

func TestLimits(t *testing.T) {
	x := lexicons(t)[0]
	for text, want := range map[string]string{
		strings.Repeat("A Par H\n", MaxOrders):                                   "",
		strings.Repeat("A Par H\n", MaxOrders+1):                                 "at most 2000 orders",
		strings.Repeat(" ", MaxLetter+1):                                         "limit of 256 KB",
		strings.Repeat("If I own Par then ", MaxNesting) + "A Par H":             "",
		strings.Repeat("If I own Par then ", MaxNesting+1) + "A Par H":           "at most 32 deep",
		"If " + strings.Repeat("not ", MaxNesting) + "I own Par then A Par H":    "at most 32 deep",
		"If " + strings.Repeat("I own Par or ", MaxTests) + "I own Bre: A Par H": "at most 100 tests",
	} {
		got := x.Parse(letterOf(text), 3).Messages
		reported := got != nil && strings.Contains(got[0].Text, want)
		if reported != (want != "") {
			t.Errorf("%.40q: got %.200v, want %q", text, got, want)
		}
	}
}

// BenchmarkHostile fills a letter with one phrase. No phrase should cost much more by the byte than another.
func BenchmarkHostile(b *testing.B) {
	x := lexicons(b)[2]
	for _, phrase := range []string{
		"word ", "(", "if ", "if a, ", "x if ", "if (", "a xyzzyq-", "a, ", "sevastapool. ", "no rth sea oc, ", "if I own Par and ",
		"A Par S\n", "Par -\n", "If +1: ", "A Par-Bur H ", "1) ", "otherwise\n", "If I own Par\n", "spring ", "A Par, ", "A Par-Bur-", "build ", "x: ", "If x.", "A Par & ", "Par ", "- ", "1 ",
	} {
		text := strings.Repeat(phrase, MaxLetter/len(phrase))
		b.Run(strings.TrimSpace(phrase), func(b *testing.B) {
			for b.Loop() {
				x.Parse(letterOf(text), 1)
			}
		})
	}
}

func checkScript(t *testing.T, s Script) {
	text := s.Text.Value
	within := func(span Span) {
		if span.Start < 0 || span.Start > span.End || int(span.End) > len(text) {
			t.Fatalf("span %v is outside the letter", span)
		}
		if utf8.ValidString(text) && !utf8.ValidString(span.In(text)) {
			t.Fatalf("span %v cuts a character", span)
		}
	}
	for _, span := range s.Chat {
		within(span)
	}
	for _, st := range s.Statements {
		within(st.Span)
		if st.Start == st.End || strings.Contains(st.In(text), "\n") || int(st.Line) != strings.Count(text[:st.Start], "\n") {
			t.Fatalf("in %q, order %q is not on line %d alone", text, st.In(text), st.Line)
		}
		for _, chat := range s.Chat {
			if chat.Start < st.End && st.Start < chat.End {
				t.Fatalf("in %q, order %q overlaps chat %q", text, st.In(text), chat.In(text))
			}
		}
	}
}

// Letters of the grammar's own words, jumbled, reach corners that random bytes seldom do.
func TestJumbledLetters(t *testing.T) {
	const code = "QXZPT"
	words := strings.Fields(strings.Join(vocabulary[:], " ") + " Spring 1901 2 orders nc north neither nor owns has there empty sea " +
		"Germany German France's Iceland Liv Nor Xyz Sevastapol Mid Atl " + strings.Repeat("A F Par Bur Eng StP Spa If S then "+code+" ", 12))
	words = append(words, slices.Repeat([]string{"-", "-", ",", ".", ":", "(", ")", "/", "&", ";", "+", "\n", "\n  ", "A Par-Bur", "F Eng"}, 12)...)
	chance, all := rand.New(rand.NewPCG(3, 1983)), lexicons(t)
	for n := range 5_000 {
		var text string
		for range 1 + chance.IntN(14) {
			text += words[chance.IntN(len(words))] + " "
		}
		script := all[n%len(all)].Parse(letterOf(text), 3)
		checkScript(t, script)
		for _, st := range script.Statements {
			if strings.Contains(st.In(text), code) {
				t.Errorf("%q would print the code", text)
			}
		}
	}
}

func FuzzOrders(f *testing.F) {
	for _, seed := range []string{
		"A Par-Bur, F(StP)sc – G of B; A Mun S German A Ber H", "A(Vie) MS A(Bud) S by F(Tri) & A(Ser) (retreat: Boh, OTB)",
		"The fleet at North Sea convoy to Norway from Yorkshire. (fail)", "Winter 1901:\n+F Bre\nBuild armies in Paris and Mar, waive",
		"Build Iceland", "A Lon boards Eng and lands in Spa\nF Edi FM Yor, Lon via Wal", "Hi! My moves are: A Veinna-Galacia or Boh\n> 1) APar→Bur",
	} {
		f.Add(seed, uint8(0))
		f.Add(seed, uint8(2))
	}
	all := lexicons(f)
	f.Fuzz(func(t *testing.T, text string, variant uint8) {
		checkScript(t, all[int(variant)%len(all)].Parse(letterOf(text), 3))
	})
}

func FuzzConditions(f *testing.F) {
	for _, seed := range []string{
		"Germany builds F Kie or F Ber and not (A Mun retreats to Bur or is disbanded)",
		"there is no German army in Bur, but I own Bel:\n  If Bur is empty\nA Par H\nEnd", "A Mun-Bur fails unless Italy has two fleets",
	} {
		f.Add(seed, "Bur", "Gas")
	}
	x := lexicons(f)[0]
	f.Fuzz(func(t *testing.T, condition, written, meant string) {
		l := letterOf("If " + condition + ":\n  A Par-Gas\nOtherwise:\n  A Par-Bur if " + condition)
		checkScript(t, x.Parse(l, 3))
		l.ReadAs, l.AsWritten = []Ruling{{diag.Text{Value: written}, diag.Text{Value: meant}}}, []diag.Text{{Value: meant}}
		ruled := x.Parse(l, 3)
		ruled.Chat = nil // a ruling's orders and its chat share one span
		checkScript(t, ruled)
	})
}
