package interpret_test

import (
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"jikai/engine/base/diag"
	"jikai/engine/diplomacy/board"
	"jikai/engine/diplomacy/interpret"
	"jikai/engine/diplomacy/judge"
	"jikai/engine/diplomacy/order"
)

func (s scene) read(text string) ([]interpret.Entry, []diag.Message) {
	var log diag.Log
	set := s.open(text, &log)
	entries := set.Read(s.Position, nil)
	set.Finish(false)
	return entries, log.Messages()
}

func pick[T any](chance *rand.Rand, list []T) T { return list[chance.IntN(len(list))] }

// legalOrders gives a legal order to each of n units of one power, on a crowded board.
func legalOrders(chance *rand.Rand, n int) (scene, []order.Order) {
	p, units := crowded(must(board.BuiltIn("standard")), board.FallMoves, chance)
	s := scene{Position: p, rules: judge.Rulebook1976(true), power: 1}
	var orders []order.Order
	for len(orders) < n {
		o, why := judge.Check(p, s.rules, anyOrder(p, pick(chance, units), chance))
		ordered := slices.ContainsFunc(orders, func(old order.Order) bool { return old.Unit == o.Unit })
		if !why.Illegal() && o.Unit.Power == s.power && !ordered {
			orders = append(orders, o)
		}
	}
	return s, orders
}

// The first rule: an order with words left over is read whole, or the GM is warned.
func TestEveryWordIsAccountedFor(t *testing.T) {
	chance := rand.New(rand.NewPCG(6, 1983))
	extras := strings.Fields("H S C R D hold supports convoys to via from or not - Bur Pic Nth Spain Atlantic nc A F")
	for range 400 {
		s, orders := legalOrders(chance, 8)
		for _, o := range orders {
			words := strings.Fields(o.Text(s.Variant, pick(chance, []board.Style{board.Codes, board.Abbreviations, board.Names})))
			for range 1 + chance.IntN(3) {
				words = slices.Insert(words, 2+chance.IntN(len(words)-1), pick(chance, extras))
			}
			text := strings.Join(words, " ")
			entries, messages := s.read(text)
			if len(messages) > 0 {
				continue
			}
			// What is not played may yet be a retreat, or the order of a unit that is supported.
			rest := []byte(text)
			for _, e := range s.open(text, new(diag.Log)).Preview(s.Position, []board.Phase{s.Phase}, nil) {
				copy(rest[strings.LastIndex(text, e.Text):], strings.Repeat(" ", len(e.Text)))
			}
			if strings.Trim(string(rest), " -") != "" {
				t.Errorf("%q is read as %s, and nothing is said of %q", text, summary(s.Variant, entries), rest)
			}
		}
	}
}

func chatMessages() (messages []string) {
	eachLine("testdata/chat.txt", func(_, line string) {
		if line != "" {
			messages = append(messages, strings.ReplaceAll(line, `\n`, "\n"))
		}
	})
	return messages
}

// The second rule: chat is never printed, never spoils an order, and never stops the build.
func TestChatDoesNoHarm(t *testing.T) {
	const orders = "A Par-Bur\nA Mar S A Par-Bur\nF Bre-Mid"
	const want = "A par - bur; A mar S A par - bur; F bre - mao"
	chance, chat := rand.New(rand.NewPCG(7, 1983)), chatMessages()
	var letters []string
	for _, message := range chat {
		letters = append(letters, orders+"\n\n"+message, message+"\n\nMy orders:\n"+orders)
		if !strings.HasPrefix(message, "Press:") { // orders below press need a heading, or the GM is warned of each
			letters = append(letters, message+"\n\n"+orders)
		}
	}
	for range 300 {
		var paragraphs []string
		for range 1 + chance.IntN(3) {
			paragraphs = append(paragraphs, wrapped(pick(chance, chat)+pick(chance, []string{" ", "\n"})+pick(chance, chat), 40+chance.IntN(40)))
		}
		letters = append(letters, orders+"\n\n"+strings.Join(paragraphs, "\n\n"))
	}
	for _, rules := range []string{"1976", "modern"} {
		s := sceneOf(t, "standard "+rules+" S1902M | France: A par, A mar, F bre | Germany: A mun, A ber, F kie")
		for _, text := range letters {
			entries, messages := s.read(text)
			stops := slices.ContainsFunc(messages, func(m diag.Message) bool { return m.Severity == diag.Error })
			if got := summary(s.Variant, entries); got != want || stops {
				t.Errorf("%q\n is read as %s, and stops the build: %t", text, got, stops)
			}
		}
	}
}

// Nor may a letter of chat count as a set of orders, and so replace one.
func TestChatIsNoSetOfOrders(t *testing.T) {
	s := sceneOf(t, "standard modern S1902M | France: A par, A mar, F bre")
	for _, message := range chatMessages() {
		text := "Dear GM, just a note.\n" + message
		if s.open(text, new(diag.Log)).Weigh(s.Position) == interpret.SurelyOrders {
			t.Errorf("%q would replace a set of orders", text)
		}
	}
}

// wrapped breaks lines at spaces, as a mail program does.
func wrapped(text string, width int) string {
	out := []byte(text)
	lineStart, lastSpace := 0, -1
	for i, c := range out {
		switch {
		case c == '\n':
			lineStart = i + 1
		case c == ' ':
			lastSpace = i
		}
		if i-lineStart >= width && lastSpace > lineStart {
			out[lastSpace] = '\n'
			lineStart = lastSpace + 1
		}
	}
	return string(out)
}

func TestAnOrderWrappedAnywhereIsReadWhole(t *testing.T) {
	chance := rand.New(rand.NewPCG(8, 1983))
	for range 60 {
		s, orders := legalOrders(chance, 4)
		style := pick(chance, []board.Style{board.Codes, board.Abbreviations, board.Names})
		var written []string
		for _, o := range orders {
			written = append(written, o.Text(s.Variant, style))
		}
		text := strings.Join(written, pick(chance, []string{", ", "; ", ". ", "\n"}))
		checkWrapping(t, text, func(text string) string {
			entries, messages := s.read(text)
			return summary(s.Variant, entries) + strings.Repeat("!", len(messages))
		})
	}
}

func TestAConditionWrappedAnywhereIsReadWhole(t *testing.T) {
	d := american(t)
	for _, text := range []string{
		"If Germany builds F Kie or F Ber then A Par - Gas, otherwise A Par - Pic. F Bre S A Par - Gas",
		"A Par - Gas if German A Mun retreats to Ruh, otherwise A Par - Pic",
		"Fleet Brest to the Mid-Atlantic Ocean. Army Belgium supports Army Paris to Picardy, and Army Paris moves to Picardy.",
		"A(Par) - Pic S by A(Bel) & F(Bre)",
	} {
		checkWrapping(t, text, func(text string) string {
			return strings.Join(d.play(interpret.Letter{Text: diag.Text{Value: text}}), "; ")
		})
	}
}

// checkWrapping breaks a text at each space and after each dash, and then at several widths.
func checkWrapping(t *testing.T, text string, read func(string) string) {
	t.Helper()
	var broken []string
	for i := range len(text) {
		switch text[i] {
		case ' ':
			broken = append(broken, text[:i]+"\n"+text[i+1:])
		case '-':
			broken = append(broken, text[:i+1]+"\n"+strings.TrimSpace(text[i+1:]))
		}
	}
	broken = append(broken, wrapped(text, 25), wrapped(text, 40), wrapped(text, 72))
	want := read(text)
	for _, text := range broken {
		if got := read(text); got != want {
			t.Errorf("%q\n got %s\nwant %s", text, got, want)
		}
	}
}

// "jikai judge" has no GM to warn, so it may add void entries. What it plays must be the same.
func TestJudgeReadsAsAZineDoes(t *testing.T) {
	s := sceneOf(t, "standard 1976 S1902M | France: A par, A mar, F bre, A gas, A spa | Germany: A mun")
	var lines []string
	eachLine("testdata/*/*.txt", func(_, line string) {
		text, _, _ := strings.Cut(line, "==>")
		lines = append(lines, text)
	})
	lines = append(lines, chatMessages()...)
	played := func(entries []interpret.Entry) string {
		return summary(s.Variant, slices.DeleteFunc(entries, func(e interpret.Entry) bool { return e.Void != nil }))
	}
	chance := rand.New(rand.NewPCG(9, 1983))
	sets := [][]string{{"If Italy comes west, Mar holds and Spa supports Mar.", "", "A Par-Pic?"}}
	for range 1000 {
		sets = append(sets, []string{pick(chance, lines), pick(chance, lines), pick(chance, lines)})
	}
	for _, texts := range sets {
		inZine, _ := s.read(strings.Join(texts, "\n"))
		inJudge := must(interpret.ForPhase(s.Position, s.power, texts, s.rules, nil))
		if a, b := played(inZine), played(inJudge); a != b {
			t.Errorf("%q: a zine plays %s, and the judge %s", texts, a, b)
		}
	}
}
