package request_test

import (
	"fmt"
	"maps"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"jikai/engine/diplomacy/board"
	"jikai/engine/diplomacy/request"
)

// reader reads for France. Each open proposal is named by its powers' initials, and one power makes a concession.
func reader(t testing.TB, open ...string) request.Reader {
	v, err := board.BuiltIn("standard")
	if err != nil {
		t.Fatal(err)
	}
	byInitial := map[rune]board.Power{}
	for power := range v.Powers() {
		byInitial[rune(v.Nation(power).Name[0])] = power
	}
	r := request.Reader{Variant: v, Writer: byInitial['F']}
	for _, initials := range open {
		p := request.Proposal{ID: strings.ToLower(initials), Concession: len(initials) == 1}
		if p.Concession {
			p.ID += "-wins"
		}
		for _, initial := range initials {
			p.Powers = append(p.Powers, byInitial[initial])
		}
		r.Open = append(r.Open, p)
	}
	return r
}

func summary(r request.Reader, text string) string {
	var parts []string
	for _, found := range r.Find(text) {
		part := [...]string{"", "unclear", "resign", "separate", "propose "}[found.Kind]
		switch found.Kind {
		case request.Vote:
			part = fmt.Sprintf("%s=%t", found.Proposal.ID, found.Yes)
		case request.NewProposal:
			for _, power := range found.Proposal.Powers {
				part += r.Variant.Nation(power).Name[:1]
			}
		}
		parts = append(parts, strings.TrimSpace(part))
	}
	return strings.Join(parts, " ")
}

// The sentences are model-labelled. They are keyed by the open proposals, and then by what is found.
var sentences = map[string]map[string][]string{
	"EF": {
		"ef=true": {
			"I vote YES to the EF draw", "I vote yes.", "Yes to the draw!", "Draw: yes", "EF draw - YES", "Vote: yes",
			"France votes yes on the E/F draw.", "I vote for the England-France draw.", "I accept the draw.",
			"I am in favour of the two-way draw between England and France.", "Please put me down as a yes for the draw.",
			"I vote yes to the proposal, with thanks for a fine game.", "P.S. I vote aye", "My vote on EF is yes.",
			"Oh, and I vote yes because my thesis is due.", "I agree to the proposed draw",
		},
		"ef=false": {
			"I vote NO to the draw", "No draw!", "I vote against the EF draw.", "My vote for the draw is no.", "I veto the draw.",
			"No, I am against the draw.", "ef: no", "France rejects the draw.", "I vote no to all draws",
		},
		"unclear": {
			"I vote yes if Germany does.", "I don't vote for the draw.", "I voted yes last time.", "Should I vote yes?",
			"Germany votes yes to the draw.", "Count me in for the draw.", "I vote yes to the FG draw.", "I vote yes to the concession.",
			"I might vote for the draw next year.", "England says he will vote no.", "I abstain.", "I vote yes, but England must leave Brest first.",
			"There is no chance that I vote for the draw.", "Press: London to Paris: I vote yes to the draw.", "No way am I voting for the draw",
			"Yes and no to the draw", "England will vote yes to the draw.", "I refuse to vote for the draw.", "I decline to vote.",
			"I vote yes. Unless Germany objects.", "Put me down as a yes.", "Let's play on.", "No thanks.", "I say yes",
		},
		"unclear unclear": {"I vote yes to EF. Sorry, I vote no."},
		"":                {"Yes, the zine came.", "No news here.", "I support Germany.", "I agree with you about England and France."},
	},
	"EF EFG T": {
		"ef=true efg=false":               {"Yes to EF, no to EFG", "EF yes, EFG no", "I vote yes to the E-F draw and no to the E-F-G draw.", "Votes:\nEF: yes\nEFG: no"},
		"efg=true":                        {"Yes to the England, France and Germany draw."},
		"t-wins=false":                    {"I vote no to the concession to Turkey.", "No to the concession.", "t-wins: no"},
		"ef=false efg=false t-wins=false": {"I vote no to all proposals.", "I vote no on everything"},
		"ef=true efg=true":                {"Yes to both draws.", "I vote yes to EF and EFG."},
		"unclear":                         {"I vote yes.", "Yes to the draw."},
	},
	"": {
		"resign": {
			"I resign with these orders, sorry.", "I'm afraid I have to drop out.", "Please find a replacement for me.",
			"These are my last orders.", "Please accept my resignation.", "I can't continue after this turn.", "Please take me out of the game.",
		},
		"separate": {"Please separate the seasons.", "I request a separation.", "Can we have Winter only?", "Could you split Winter and Spring?", "seperate seasons pls",
			"Can we have Winter on its own?"},
		"propose EF": {
			"I propose an England-France draw.", "How about an E/F draw?", "I'd like to propose a draw between England and me.", "Proposal: EF draw",
		},
		"propose T": {"I propose a concession to Turkey.", "I concede to Turkey."},
		"propose":   {"Let's call it a draw.", "I propose DIAS."},
		"unclear":   {"I vote yes to the draw."},
		"": {
			"I am not resigning!", "I am resigned to losing Brest.", "My cheque comes under separate cover.", "I cannot draw maps.",
			"Here are my votes for the zine poll.", "Italy proposed an alliance.",
		},
	},
}

func TestSentences(t *testing.T) {
	for open, byResult := range sentences {
		r := reader(t, strings.Fields(open)...)
		for want, texts := range byResult {
			for _, text := range texts {
				if got := summary(r, text); got != want {
					t.Errorf("with [%s] open, %q gives %q, want %q", open, text, got, want)
				}
			}
		}
	}
}

func TestWrappingNeverTurnsOrLosesAVote(t *testing.T) {
	r := reader(t, "EF")
	for want, texts := range sentences["EF"] {
		for _, text := range texts {
			for i := range len(text) {
				if text[i] != ' ' || want == "" {
					continue
				}
				wrapped := text[:i] + "\n" + text[i+1:]
				if got := summary(r, wrapped); got != want && !strings.Contains(got, "unclear") {
					t.Errorf("%q gives %q, want %q", wrapped, got, want)
				}
			}
		}
	}
}

func TestJumbledWordsNeverPanic(t *testing.T) {
	r := reader(t, "EF", "T")
	words := strings.Fields("I vote for yes no , . ? EF E F France Austria-Hungary t-wins draw and all propose me é \xff press")
	chance := rand.New(rand.NewPCG(5, 1983))
	for range 5000 {
		var text string
		for range chance.IntN(8) {
			text += words[chance.IntN(len(words))] + string(" \n"[chance.IntN(2)])
		}
		checkFound(t, r, text)
	}
}

func checkFound(t *testing.T, r request.Reader, text string) {
	for _, found := range r.Find(text) {
		if found.Offset >= len(text) || found.Words == "" {
			t.Errorf("in %q, %+v has no place", text, found)
		}
	}
}

func FuzzFind(f *testing.F) {
	f.Add("I vote yes to E/F, no to the concession.\nI resign")
	r := reader(f, "EF", "T")
	f.Fuzz(func(t *testing.T, text string) { checkFound(t, r, text) })
}

// The third rule of reading letters: what a letter asks for is never missed, whatever stands round it.
func TestARequestIsNeverMissed(t *testing.T) {
	chance := rand.New(rand.NewPCG(10, 1983))
	chat := []string{"Dear Mark,\n", "Thanks for the issue. ", "Germany is a menace!\n\n", "If you need me, ring. ", "See you at the con.\n", ""}
	for _, open := range slices.Sorted(maps.Keys(sentences)) {
		r := reader(t, strings.Fields(open)...)
		for _, want := range slices.Sorted(maps.Keys(sentences[open])) {
			for _, text := range slices.Repeat(sentences[open][want], 10) {
				cased := []string{text, strings.ToUpper(text), strings.ToLower(text)}[chance.IntN(3)]
				letter := chat[chance.IntN(len(chat))] + cased + "\n" + chat[chance.IntN(len(chat))]
				got := summary(r, letter)
				if got != want && (want == "" || !strings.Contains(got, "unclear")) {
					t.Errorf("%q gives %q, want %q", letter, got, want)
				}
			}
		}
	}
}
