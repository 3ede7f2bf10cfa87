package fetch

import (
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"jikai/build/gm/email/message"
	"jikai/build/gm/email/sorting"
	"jikai/engine/base/diag"
)

// The sorter is tested from here, where it has the real kinds of game to ask.

const (
	french  = "A Par-Bur, A Mar-Spa, F Bre-Mid"
	german  = "A Mun-Ruh, A Ber-Kie, F Kie-Den"
	english = "F Lon-Nth, F Edi-Nwg, A Lvp-Yor"
	italian = "A Ven H, A Rom-Apu, F Nap-Ion"
	trades  = "Sell 500 Marks, buy 200 Francs"
	ballot  = "1. Al Reed\n2. Zoe Quill\n3. Max Vane"
)

// sortingCases write a line break as "|". What is wanted of the tray is the start of the reason.
var sortingCases = []struct {
	name, from, subject, body string
	want                      []string
}{
	{"one seat", "bob", "hello", "Hi Gil,||" + english + "||Cheers,|Bob", []string{"owl: Hi Gil,||" + english + "||Cheers,|Bob"}},
	{"the plain subject", "ann", "cannery orders", german, []string{"cannery: " + german}},
	{"the name in a sentence", "ann", "Late moves for Night Owl!", french, []string{"owl: " + french}},
	{"the number", "ann", "2026AB", "A Xyz-Bur, A Mar-Spa", []string{"owl: A Xyz-Bur, A Mar-Spa"}},
	{"by the units", "ann", "", german, []string{"cannery: " + german}},
	{"two games by their units", "ann", "", french + "||" + german, []string{"owl: " + french, "cannery: " + german}},
	{"two games in one paragraph", "ann", "", french + "|A Mun-Ruh", []string{"tray: most of it is for The Night Owl (France), but some reads like a letter to Cannery"}},
	{"or on one line", "ann", "owl orders", french + "; A Mun-Ruh, A Ber-Kie", []string{"tray: most of it is for"}},
	{"support is no stray", "ann", "", "A Par-Bur, F Bre H|A Mar S German A Mun-Bur", []string{"owl: A Par-Bur, F Bre H|A Mar S German A Mun-Bur"}},
	{"nobody's units", "ann", "", "A Mos-Ukr", []string{"tray: it could be for"}},
	{"an old subject", "ann", "Re: owl orders", german, []string{"tray: it is headed The Night Owl (France), but reads like"}},
	{"half under an old subject", "ann", "Re: Owl", french + "||" + german, []string{"tray: it is headed"}},
	{"headings", "ann", "both", "Hi Gil,||OWL|" + french + "||*Cannery:*|" + german, []string{"owl: " + french, "cannery: " + german}},
	{"headings on the line", "ann", "", "Owl: " + french + "|Cannery - " + german, []string{"owl: " + french, "cannery: " + german}},
	{"powers for headings", "ann", "", "Germany:|" + german + "|France:|" + french, []string{"owl: " + french, "cannery: " + german}},
	{"a season is kept", "ann", "", "Owl (France), Spring 1901:|" + french, []string{"owl: Spring 1901:|" + french}},
	{"a wordy heading is kept", "ann", "", "Now for Owl, such as it is:|" + french, []string{"owl: Now for Owl, such as it is:|" + french}},
	{"one game twice", "ann", "", "Owl:|A Par H|Cannery:|" + german + "|Owl:|A Mar H", []string{"owl: A Par H||A Mar H", "cannery: " + german}},
	{"a condition", "ann", "Owl", "If Germany builds F Kie:|  F Bre-Eng|Otherwise:|  F Bre-Mid", []string{"owl: If Germany builds F Kie:|  F Bre-Eng|Otherwise:|  F Bre-Mid"}},
	{"an underlined heading", "ann", "", "Lovely weather we are having.||OWL -- Spring 1901|=====|" + french + "|PRESS|-----|Fog.",
		[]string{"owl: Lovely weather we are having.||Spring 1901:|" + french, "owl press: Fog."}},
	{"a power on a ballot", "bob", "poll", "Dear Gil,||England|Italy|France", []string{"stars: Dear Gil,||England|Italy|France"}},
	{"a wordy ballot after press", "bob", "owl press", "Fog.||My vote in the Player Poll:|Al Reed|Zoe Quill", []string{"owl press: Fog.", "stars: Al Reed|Zoe Quill"}},
	{"wordy press", "bob", "", english + "||A little press, if you have room:|Fog.", []string{"owl: " + english, "tray: this may be press"}},
	{"not their game", "bob", "", "Cannery:|" + german, []string{"tray: Bob Baker has no part in Cannery"}},

	{"everything", "cy", "this month",
		"Dear Gil,||Cannery|" + italian + "||Press: Rome: All is well.||Bourse:|" + trades + "||Ballot:|" + ballot + "||Best wishes,|Cy",
		[]string{"cannery: " + italian, "cannery press: Rome: All is well.", "exchange: " + trades, "stars: " + ballot + "||Best wishes,|Cy"}},
	{"everything with no heading", "cy", "Cannery", italian + "|" + trades + "||" + ballot, []string{"cannery: " + italian, "exchange: " + trades, "stars: " + ballot}},
	{"the Bourse by its game", "cy", "Owl bourse", "No trades this time.", []string{"exchange: No trades this time."}},
	{"numbered orders", "bob", "", "1. F Lon-Nth|2. F Edi-Nwg|3. A Lvp-Yor", []string{"owl: 1. F Lon-Nth|2. F Edi-Nwg|3. A Lvp-Yor"}},
	{"numbered chat", "eve", "", "1. New address|2. Cheque follows|3. Great issue", []string{"tray: Eve East has no part"}},
	{"a reader's ballot", "eve", "Player Poll", "1. Some One|2. Any One|3. No One", []string{"stars: 1. Some One|2. Any One|3. No One"}},
	{"a question is no ballot", "eve", "Player Poll", "When is it due?", []string{"tray: "}},
	{"a manual game by name", "dee", "plague orders", "Blight the wheat.", []string{"plague: Blight the wheat."}},
	{"a manual game unnamed", "dee", "", "Blight the wheat.", []string{"tray: it has no orders"}},
	{"answers between the lines of a reminder", "dee", "Re: due", "> The Night Owl, due Friday||A Con-Bul||> Plague, due Friday|>  You play Famine.||Blight the wheat.",
		[]string{"owl: > The Night Owl, due Friday||A Con-Bul||> Plague, due Friday|>  You play Famine.", "tray: it is written under quoted words about Plague"}},
	{"and in the other order", "dee", "Re: due", "> Plague, due Friday||Blight the wheat.||> The Night Owl, due Friday||A Con-Bul",
		[]string{"owl: A Con-Bul", "tray: it is written under quoted words about Plague"}},
	{"an answer below them all", "dee", "Re: due", "> Plague, due Friday||Hi Gil,|A Con-Bul", []string{"owl: > Plague, due Friday||Hi Gil,|A Con-Bul"}},
	{"an answer that names its game", "dee", "Re: Plague", "> Plague, due Friday||Blight the wheat.", []string{"plague: > Plague, due Friday||Blight the wheat."}},
	{"orders in a manual game's name", "dee", "Plague", "A Con-Bul", []string{"tray: it is headed Plague"}},

	{"chat", "bob", "Re: The Zine 1", "I have moved house.", []string{"tray: it has no orders"}},
	{"a vote", "bob", "", "I vote yes to the draw.", []string{"owl: I vote yes to the draw."}},
	{"a vote in which game?", "ann", "", "I vote yes to the draw.||Owl:|" + french, []string{"owl: " + french, "tray: "}},
	{"only old text", "bob", "Fwd: hi", "On 2 Feb 2026, Bob <bob@example.org> wrote:|> " + english, []string{"tray: it has only quoted"}},
	{"a heading in old text", "ann", "", french + "||-----Original Message-----|From: Ann|Sent: Monday|To: Gil||Cannery:|" + german,
		[]string{"owl: " + french + "||> -----Original Message-----|> From: Ann|> Sent: Monday|> To: Gil||> Cannery:|> " + german}},
	{"no words", "bob", "owl orders", "", []string{"tray: it has no words"}},

	{"press ends at the signature", "bob", "", english + "||PRESS|London: Fog.||Regards,|Bob Baker|01234 567890", []string{"owl: " + english, "owl press: London: Fog."}},
	{"or at a name", "bob", "owl press", "London: Fog.||- Bob|HJKLM", []string{"owl press: London: Fog."}},
	{"or at a footer", "bob", "Press", "London: Fog.|-- |Baker & Co", []string{"owl press: London: Fog."}},
	{"or at old text", "bob", "", "Press:|Fog.||On 2 Feb 2026, Gil <gm@example.org> wrote:|> Any press?", []string{"owl press: Fog."}},
	{"or where it says", "bob", "", "Press:|Fog.|End of press|" + english, []string{"owl: " + english, "owl press: Fog."}},
	{"or at the orders' heading", "bob", "", "Press:|Fog.||Orders:|" + english, []string{"owl: " + english, "owl press: Fog."}},
	{"a postscript is no press", "bob", "owl press", "Fog.||Cheers,|Bob||PS I am away in March.", []string{"owl press: Fog.", "tray: "}},
	{"a dateline is no heading", "ann", "owl press", "Germany: We deny it.|France|Cannery: a fine word.", []string{"owl press: Germany: We deny it.|France|Cannery: a fine word."}},
	{"nor an order", "ann", "owl press", "Paris to Burgundy: Hold on!||Brest - Picardy", []string{"owl press: Paris to Burgundy: Hold on!||Brest - Picardy"}},
	{"two pieces", "bob", "", "Here is some press.|Press: One.|Press: Two.", []string{"owl press: One.", "owl press: Two."}},
	{"press under each game", "ann", "", "Owl|" + french + "|Press:|One.|Cannery|" + german + "|Press:|Two.", []string{"owl: " + french, "owl press: One.", "cannery: " + german, "cannery press: Two."}},
	{"press that names its game", "ann", "", "Cannery|" + german + "||Press (Owl):|One.", []string{"owl press: One.", "cannery: " + german}},
	{"press for which game?", "ann", "", "Owl|" + french + "|Cannery|" + german + "|Press:|One.", []string{"owl: " + french, "cannery: " + german, "tray: this press could be for"}},
	{"a guest's press", "eve", "owl press", "Geneva: Peace!", []string{"owl press: Geneva: Peace!"}},
	{"orders in press", "bob", "", "Press:|Fog.||" + english, []string{"tray: this is headed as press"}},
	{"a code in press", "bob", "owl press", "hjklm says|that all is fog", []string{"tray: this press has its writer's player code"}},
	{"an odd signature", "bob", "owl press", "Fog.||toodle-pip from Bob", []string{"tray: this press seems to end"}},
	{"a greeting is no press", "bob", "owl press", "Hi Gil,||London: Fog.", []string{"owl press: London: Fog."}},
	{"unless it is to a power", "bob", "owl press", "Dear France,||Go home.||- The King", []string{"owl press: Dear France,||Go home.||- The King"}},
	{"a postscript with no closing", "bob", "owl press", "Fog.||PS I am about to stab France.", []string{"tray: this press seems to have a signature or a postscript"}},
	{"a business card", "bob", "owl press", "Fog.||Head of Widgets, Acme|+44 20 7946 0000", []string{"tray: this press has an address"}},
	{"a long signature", "bob", "owl press", "Fog.||Kind regards,||Rob|Head of Widgets and Other Things, Acme Holdings International plc|1 High St.",
		[]string{"tray: this press seems to have a signature"}},
	{"an employer's footer", "bob", "owl press", "Fog.||________________|This belongs to Acme plc.", []string{"tray: this press seems to have a signature"}},
	{"a nickname", "ann", "owl press", "Fog.||Annie x", []string{"tray: this press seems to have a signature"}},
	{"a surname", "ann", "owl press", "Fog. So says Mrs Able, who is looking forward to the next one.", []string{"tray: this press has its writer's name"}},
	{"a word that is also a name", "ann", "owl press", "Paris: We are willing and able to fight.", []string{"owl press: Paris: We are willing and able to fight."}},
	{"chat with the GM", "bob", "owl press", "Fog.||Thanks for running this, Gil! See you at the con.", []string{"tray: some of this press may be meant only for you"}},
	{"a word on how to print it", "bob", "owl press", "Please run this as grey press.||Fog.", []string{"tray: some of this press may be meant"}},
	{"or not to", "bob", "owl press", "Fog.||Don't print this: my cheque is late.", []string{"tray: some of this press may be meant"}},
	{"a reply is no press", "bob", "Re: owl press", "Oh, and I owe you a cheque.", []string{"tray: "}},
	{"the word is no heading", "bob", "", english + "||No press this time.", []string{"owl: " + english + "||No press this time."}},
	{"nor is a refusal", "bob", "", english + "||No press.||How is the dog?", []string{"owl: " + english + "||No press.||How is the dog?"}},
	{"press: none", "bob", "", english + "||Press: none||How is the dog?", []string{"owl: " + english + "||Press: none||How is the dog?"}},
}

func TestSorting(t *testing.T) {
	for _, c := range sortingCases {
		t.Run(c.name, func(t *testing.T) {
			t.Parallel()
			o := newOffice(t)
			report, _ := o.fetch(mail(c.from, c.subject, strings.ReplaceAll(c.body, "|", "\n")))
			got := o.filed(report)
			matches := func(got, want string) bool {
				want = strings.ReplaceAll(want, "|", "\n")
				return got == want || strings.HasPrefix(want, "tray: ") && strings.HasPrefix(got, want)
			}
			if !slices.EqualFunc(got, c.want, matches) {
				t.Errorf("got  %q\nwant %q", got, c.want)
			}
			o.sound()
		})
	}
}

// Lines of the cases above are dealt into new letters, each with a word of its own that must come out somewhere.
func TestSortingLosesNoWord(t *testing.T) {
	o := newOffice(t)
	z := load(o.folder, today, new(diag.Log))
	office := sorting.NewOffice(z.games(), "Gil Moss")
	var lines []string
	for _, c := range sortingCases {
		lines = append(lines, strings.Split(strings.ReplaceAll(c.body, "\n", "|"), "|")...)
	}
	random := rand.New(rand.NewPCG(1, 2))
	for range 3000 {
		c := sortingCases[random.IntN(len(sortingCases))]
		var body strings.Builder
		for range random.IntN(12) {
			body.WriteString(lines[random.IntN(len(lines))] + "\n")
		}
		m := &message.Message{Header: message.Header{Subject: c.subject}, Text: body.String()}
		sender, _ := z.Source.People.Find(c.from)
		var kept strings.Builder
		for _, piece := range office.Sort(m, sender) {
			if (piece.Game == nil) == (piece.Why == "") {
				t.Fatalf("%q: a piece has both a place and a reason, or neither: %+v", m.Text, piece)
			}
			kept.WriteString(piece.Text + "\n" + strings.Join(piece.Remarks, "\n") + "\n")
		}
		for word := range strings.FieldsSeq(m.Text) {
			word = strings.Trim(word, ":-*")
			if word != "" && strings.Count(kept.String(), word) < strings.Count(m.Text, word) {
				t.Fatalf("%q is lost from %s's %q:\n%s\nwhich gave:\n%s", word, c.from, c.subject, m.Text, &kept)
			}
		}
	}
}
