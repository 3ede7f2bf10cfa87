package poll

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"jikai/engine/base/diag"
)

var players = []string{"Zoe Quill", "Al Reed", "Cy Young", "Ida van Dam", "J. R. Oakes", "Wilhelmina Featherstonehaugh", "Bo O'Hara", "Émile Roux"}

// readBallot gives a ranking in short, with "?" after it if the GM is warned.
func readBallot(r Reader, text string) string {
	reading := r.Read(diag.Text{Value: text}, "Ned Marsh")
	var places []string
	for _, names := range reading.Ranking {
		places = append(places, strings.Join(names, "="))
	}
	if len(reading.Doubts) > 0 {
		return strings.Join(places, "/") + " ?"
	}
	return strings.Join(places, "/")
}

func TestWordingsOfABallot(t *testing.T) {
	const usual = "Zoe Quill/Al Reed/Cy Young"
	for text, want := range map[string]string{
		"Zoe Quill, Al Reed, Cy Young":                                                              usual,
		"Zoe Quill,Al Reed,Cy Young":                                                                usual,
		"Zoe Quill; Al Reed; and Cy Young.":                                                         usual,
		"Dear GM,\nI vote for Zoe Quill, Al Reed and Cy Young. Ta!":                                 usual,
		"Zoe Quill, Al Reed, Cy Young\nNed":                                                         usual,
		"Zoe Quill,\nAl Reed,\nCy Young.":                                                           usual,
		"Player Poll\n- Zoe Quill\n- Al Reed\n- Cy Young\nGreat issue":                              usual,
		"Zoe Quill\n\nAl Reed\n\nCy Young\n\nNed":                                                   usual,
		"My ballot: 1. Zoe Quill, 2. Al Reed, 3. Cy Young":                                          usual,
		"1) Zoe Quill 2) Al Reed 3) Cy Young":                                                       usual,
		"1st: Zoe Quill\n2nd - Al Reed\n#3 Cy Young\n\n12 Frank Street":                             usual,
		"3. Cy Young\n2. Al Reed\n1. Zoe Quill":                                                     usual,
		"1 Zoe Quill\n2 Al Reed\n3 Cy Young\n\n2 Frank Street":                                      usual,
		"1. Zoe Quill\n2. Al Reed\n3. Cy Young\n\n1. When is the deadline?\n2. I have moved house.": usual,
		"zoe quill, al reed, cy young":                                                              "zoe quill/al reed/cy young",
		"Quill, Zoe\nReed, Al\nYoung, Cy":                                                           "Quill, Zoe/Reed, Al/Young, Cy",
		"Blood and Iron, Stench 21, War and Peace":                                                  "Blood and Iron/Stench 21/War and Peace",
		"1. Al Reed (Canada)\n2. Al Reed Jr.\n3. Who Do You Trust?":                                 "Al Reed (Canada)/Al Reed Jr./Who Do You Trust?",
		"1. Zoe Quill = Al Reed\n3. Cy Young":                                                       "Zoe Quill=Al Reed//Cy Young",

		"1. Zoe Quill - she stabbed me, but well\n2. Al Reed\n3. Cy Young": usual + " ?",
		"1. Zoe Quill\n2. I really can't decide\n3. Cy Young":              "Zoe Quill//Cy Young ?",
		"Zoe Quill\nAl Reed\nNed Marsh":                                    "Zoe Quill/Al Reed/Ned Marsh ?",
		"Zoe Quill\nAl Reed\n\nNed Marsh":                                  "Zoe Quill/Al Reed",
		"Top Three\nZoe Quill\nAl Reed\nCy Young":                          "Top Three/" + usual + " ?",
		"> 1. Zoe Quill\n> 2. Al Reed\n> 3. Cy Young":                      " ?",
		"Lovely weather": "",

		"Second: Al Reed\nFirst place - Zoe Quill\nThird: Cy Young": usual,
		"My top three are Zoe Quill, Al Reed and Cy Young.":         usual,
		"Zoe Quill > Al Reed > Cy Young":                            usual,
		"Zoe Quill 3\nAl Reed 2\nCy Young 1":                        usual + " ?",
		"Zoe Quill first, Al Reed second, Cy Young third.":          usual + " ?",
		"First Strike\nSecond Front\nCatch 22":                      "First Strike/Second Front/Catch 22",
	} {
		if got := readBallot(Reader{Rules: Rules{Points: Descending(3)}}, text); got != want {
			t.Errorf("%q\n got %s\nwant %s", text, got, want)
		}
	}
	listed := Reader{Rules: Rules{Points: Descending(3), Candidates: players}}
	for text, want := range map[string]string{
		"Top Three\nZoe Quill\nAl Reed\nCy Young":                        usual,
		"1. Zoe Quill (of course!)\n2. Al Reed again\n3. Cy Young, just": usual,
		"Zoe Quill, Al\nReed, Cy Young":                                  usual,
		"1. Zoe Quill (or Bo O'Hara)\n2. Al Reed\n3. Cy Young":           usual + " ?",
		"1. Zoe Quill and Al Reed\n2. Cy Young":                          "Zoe Quill=Al Reed/Cy Young",
	} {
		if got := readBallot(listed, text); got != want {
			t.Errorf("with candidates, %q\n got %s\nwant %s", text, got, want)
		}
	}
}

// A voter makes up ballots.
type voter struct{ *rand.Rand }

func (v voter) pick(choices ...string) string { return choices[v.IntN(len(choices))] }

// ballot returns a poll, the names of a full ballot for it, and their entries as the voter types them.
func (v voter) ballot() (r Reader, names, typed []string) {
	r.Points = Descending(3 + v.IntN(5))
	if v.IntN(2) == 0 {
		r.Candidates = players
	}
	number := v.pick("", "", "%d. ", "%d) ", "(%d) ")
	for i, n := range v.Perm(len(players))[:len(r.Points)] {
		names = append(names, players[n])
		typed = append(typed, strings.Replace(number, "%d", fmt.Sprint(i+1), 1)+players[n])
	}
	return r, names, typed
}

// wrap breaks a line as a mail program does.
func wrap(text string) string {
	const width = 72
	var lines []string
	for line := range strings.SplitSeq(text, "\n") {
		for len([]rune(line)) > width {
			cut := strings.LastIndexByte(string([]rune(line)[:width+1]), ' ')
			lines = append(lines, line[:cut])
			line = line[cut+1:]
		}
		lines = append(lines, line)
	}
	return strings.Join(lines, "\n")
}

var chat = []string{
	"Dear GM,", "Hi Mark", "Here is my ballot:", "Thanks for running this.", "It was hard to choose, I must say",
	"Sorry it's late, the post, as ever, is to blame", "Great issue", "When is the next one due?", "See you at the con!",
	"ned@example.org", "10:30 already, so I must go", "I make it 3 years, 2 months since I last won.",
}

func TestChatIsNeverAName(t *testing.T) {
	v := voter{rand.New(rand.NewPCG(1, 0))}
	for range 1000 {
		r, names, typed := v.ballot()
		gap := func() string { return v.pick("\n", "\n\n") }
		text := v.pick(chat...) + gap() + wrap(strings.Join(typed, v.pick("\n", ", "))) + gap() + v.pick(chat...)
		text += v.pick("", "\n\nNed", "\nBest wishes,\nNed Marsh", "\n\nSent from my iPhone")
		text += v.pick("", "\n\nOn 3/3/26 18:40, Mark wrote:\n1. Old Name\n2. Older Name", "\n> Old Name\n> Older Name")
		if got, want := readBallot(r, text), strings.Join(names, "/"); got != want {
			t.Fatalf("%q\n got %s\nwant %s", text, got, want)
		}
	}
}

// Words are put into the list. They are never printed as a name, and the GM hears of them.
func TestEveryWordOfAListIsAccountedFor(t *testing.T) {
	v := voter{rand.New(rand.NewPCG(2, 0))}
	for range 500 {
		r, names, typed := v.ballot()
		typed[v.IntN(len(typed)-1)] += v.pick(" (or that new chap)", " - no, the other one", ", or whoever won", " or whoever it was that won")
		text := strings.Join(typed, "\n")
		reading := r.Read(diag.Text{Value: text}, "")
		isStrange := func(name string) bool { return !slices.Contains(names, name) }
		if len(reading.Doubts) == 0 || slices.ContainsFunc(slices.Concat(reading.Ranking...), isStrange) {
			t.Fatalf("%q was read as %s", text, readBallot(r, text))
		}
	}
}

func TestARequestIsNeverMissed(t *testing.T) {
	v := voter{rand.New(rand.NewPCG(3, 0))}
	for range 500 {
		r, _, typed := v.ballot()
		parts := []string{strings.Join(typed, v.pick("\n", ", ")), v.pick(chat...), v.pick(
			"Please swap the first two.", "These are in reverse order", "In no particular order:", "Withdraw my earlier ballot", "I abstain")}
		v.Shuffle(len(parts), func(i, j int) { parts[i], parts[j] = parts[j], parts[i] })
		if doubts := r.Read(diag.Text{Value: strings.Join(parts, "\n")}, "").Doubts; !strings.Contains(fmt.Sprint(doubts), "seems to ask") {
			t.Fatalf("%q gave only %v", parts, doubts)
		}
	}
}
