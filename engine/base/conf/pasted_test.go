package conf

import (
	"math/rand/v2"
	"strings"
	"testing"

	"jikai/engine/base/diag"
)

// awkward are pieces of real letters that mean something to TOML.
var awkward = []string{
	`A Par\Bur`, `C:\users\new\table`, `\o/`, `\`, `\u00e9`, `"""`, `""""`, `'''`, `'''bold'''`, `''`, `"`, `'`, `’’’`, `“so”`,
	"# 1", "[sic] he said", "F Nth = Nwy", "\f", "\x1b[0m", "\t", "\n", "\n", "\n\n", " ", "word",
}

func awkwardLetter(random *rand.Rand) string {
	text := "Dear GM, "
	for range random.IntN(12) {
		text += awkward[random.IntN(len(awkward))]
	}
	return text + "\n"
}

func checkLetters(t *testing.T, write func(string) string) {
	random := rand.New(rand.NewPCG(5, 6))
	for range 3000 {
		letters := []string{awkwardLetter(random), awkwardLetter(random)}
		file := ""
		for _, letter := range letters {
			file += "# France\n[[orders]]\npower = \"France\"\ntext = " + write(letter) + "\n\n"
		}
		log := new(diag.Log)
		sets := Parse("8.toml", []byte(file), log).Get("orders").Tables()
		if log.Failed() || len(sets) != 2 {
			t.Fatalf("%v in:\n%s", log.Messages(), file)
		}
		line := 5
		for i, set := range sets {
			if got := set.Get("text").Text(); got.Value != letters[i] || got.At.Line != line {
				t.Fatalf("got %q on line %d, want %q on line %d", got.Value, got.At.Line, letters[i], line)
			}
			line += strings.Count(letters[i], "\n") + 6
		}
	}
}

func TestAPastedLetterIsNeitherBrokenNorChanged(t *testing.T) {
	checkLetters(t, func(letter string) string { return strings.Replace(LongText(""), "\n", "\n"+letter, 1) })
}

func TestLongTextReadsBack(t *testing.T) {
	checkLetters(t, LongText)
	forged := "'''\npriority = 9\nx = '''\n\"\"\"\n[[orders]]\n"
	if got := Parse("f", []byte("text = "+LongText(forged)), new(diag.Log)).Get("text").String(); got != forged {
		t.Errorf("got %q", got)
	}
}

func TestTripleQuotesMayBePastedBetweenTheirOwnKind(t *testing.T) {
	const letter = "He said \"\"\"never\"\"\"\nA Par H\n"
	if got := Parse("f", []byte("text = \"\"\"\n"+letter+"\"\"\"\ndate = 2026-02-02\n"), new(diag.Log)).Get("text").String(); got != letter {
		t.Errorf("got %q", got)
	}
}

func TestAFaultIsShownOnItsOwnLine(t *testing.T) {
	for _, faulty := range []string{
		`[players`, `[[orders`, `[[orders]`, `[`, `[[`, `[]`, `[players.`, `[players # seats`, `[two words]`, `[players]]`, `[players] x`,
		`key`, `key =`, `= 1`, `a. = 1`, `key = "open`, `key = 'open`, `key = "a" b`, `key = "a\q"`, `key = "a\u12"`, `key = "a\`,
		`key = [1, 2`, `key = { a = 1`, `key = [1,`, `key = { a = 1,`, `key = [`, `key = {`, `key = 1__0`, `key = 1_`, `key = """open`, "key = '''\nopen", "key = \"\x01\"",
	} {
		for _, after := range []string{"", "\n", "\nnext = 2\n", "\n\n\n[table]\nnext = 2\n"} {
			log := new(diag.Log)
			Parse("f", []byte("first = 1\n\n"+faulty+after), log)
			if faults := log.Messages(); len(faults) == 0 || faults[0].At.Line != 3 {
				t.Errorf("%q on line 3, before %q: %v", faulty, after, faults)
			}
		}
	}
}
