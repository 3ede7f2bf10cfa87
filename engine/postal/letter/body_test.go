package letter

import (
	"math/rand/v2"
	"mime/quotedprintable"
	"os"
	"slices"
	"strings"
	"testing"

	"jikai/engine/base/diag"
)

func open(text string) Body {
	return Open(diag.Text{Value: text, At: diag.Place{File: "turn", Line: 1}})
}

// samples reads the letters in testdata, each with the margin that gives its lines' parts.
func samples(t testing.TB) (texts, margins map[string]string) {
	data, err := os.ReadFile("testdata/letters.txt")
	if err != nil {
		t.Fatal(err)
	}
	texts, margins = map[string]string{}, map[string]string{}
	name := ""
	for line := range strings.Lines(strings.ReplaceAll(string(data), "·", " ")) {
		switch {
		case strings.HasPrefix(line, "-- "):
			name = strings.Trim(line, "- \n")
		case name != "":
			margins[name] += line[:1]
			texts[name] += strings.TrimPrefix(line[1:], " ")
		}
	}
	return texts, margins
}

func TestParts(t *testing.T) {
	texts, margins := samples(t)
	for name, text := range texts {
		for _, line := range open(text) {
			if !line.Blank() && line.Part.String()[0] != margins[name][line.Number] {
				t.Errorf("%s: %q is taken for %s", name, line.Text, line.Part)
			}
		}
	}
}

var markers = []string{
	"Am 03.03.2026 um 18:40 schrieb Ned Oakes <ned@example.org>:",
	"Am Di., 3. März 2026 um 18:40 Uhr schrieb Ned Oakes <\nned@example.org>:",
	"Ned Oakes <ned@example.org> schrieb am Di., 3. März 2026,\n18:40:",
	"Ned Oakes <ned@example.org> hat am 03.03.2026 18:40 CET geschrieben:",
	"Le mar. 3 mars 2026 à 18:40, Ned Oakes <ned@example.org> a\nécrit :",
	"El mar, 3 mar 2026 a las 18:40, Ned Oakes (<ned@example.org>)\nescribió:",
	"Il giorno mar 3 mar 2026 alle ore 18:40 Ned Oakes <ned@example.org> ha scritto:",
	"Em ter., 3 de mar. de 2026 às 18:40, Ned Oakes escreveu:",
	"Ned Oakes <ned@example.org> escreveu (terça, 3/03/2026 à(s) 18:40):",
	"Op di 3 mrt 2026 om 18:40 schreef Ned Oakes <ned@example.org>:",
	"Op 3 mrt. 2026 om 18:40 heeft Ned Oakes het volgende geschreven:",
	"Den tis 3 mars 2026 kl 18:40 skrev Ned Oakes <ned@example.org>:",
	"tir. 3. mar. 2026 kl. 18.40 skrev Ned Oakes <ned@example.org>:",
	"ti 3.3.2026 klo 18.40 Ned Oakes (ned@example.org) kirjoitti:",
	"wt., 3 mar 2026 o 18:40 Ned Oakes <ned@example.org> napisał(a):",
	"W dniu 3.03.2026 o 18:40, Ned Oakes pisze:",
	"Dne 03. 03. 26 v 18:40 Ned Oakes napsal(a):",
	"Ned Oakes <ned@example.org> ezt írta (időpont: 2026. márc. 3., K, 18:40):",
	"вт, 3 мар. 2026 г. в 18:40, Ned Oakes <ned@example.org>:",
	"Στις Τρί 3 Μαρ 2026 στις 6:40 μ.μ., ο/η Ned <ned@example.org> έγραψε:",
	"2026-03-03 18:40 GMT+01:00 Ned Oakes <ned@example.org>:",
	"On Tuesday, Ned Oakes <ned@example.org> wrote:",
	"On Tuesday 3 March, Ned Oakes wrote:",
	"On Tue, Mar 3, 2026, 6:40 PM Ned Oakes <ned@example.org<mailto:ned@example.org>>\nwrote:",
	"--- On Tue, 3/3/26, Ned Oakes <ned@example.org> wrote:",
	"---- On Tue, 03 Mar 2026 18:40:11 +0000 Ned Oakes <ned@example.org> wrote ---",
	"In a message dated 3/3/2026 6:40:11 PM Eastern Standard Time,\nned@example.org writes:",
	"Ned Oakes wrote on 3/3/26 6:40 PM:",
	"Quoting Ned Oakes <ned@example.org>:",
	"------ Original Message ------",
	"-----Ursprüngliche Nachricht-----",
	"-------- Message transféré --------",
	"-----Oorspronkelijk bericht-----",
	"Inizio messaggio inoltrato:",
	"De: Ned Oakes\nEnviado el: martes, 3 de marzo de 2026 18:40\nPara: Ida\nAsunto: plan",
	"Da: Ned Oakes <ned@example.org>\nInviato: martedì 3 marzo 2026 18:40\nA: Ida\nOggetto: piano",
	"Van: Ned Oakes\nVerzonden: dinsdag 3 maart 2026 18:40\nAan: Ida\nOnderwerp: plan",
	"Från: Ned Oakes\nSkickat: den 3 mars 2026 18:40\nTill: Ida\nÄmne: plan",
	"Od: Ned Oakes\nWysłano: wtorek, 3 marca 2026 18:40\nDo: Ida\nTemat: plan",
	"Gesendet: Dienstag, 03. März 2026 um 18:40 Uhr\nVon: \"Ned Oakes\"\nAn: Ida\nBetreff: Plan",
	"From: Ned Oakes <ned@example.org>\nDate: Tuesday, 3 March 2026 at 18:40\nTo: Ida\nSubject: plan",
	"From: Ned Oakes <ned@example.org> Sent: Tuesday, March 3, 2026 6:40 PM To: Ida Subject: plan",
}

func TestEveryMarkerSetsOldTextAside(t *testing.T) {
	const fresh = "A Vie-Gal\nF Tri-Alb"
	for _, marker := range markers {
		for _, text := range []string{
			fresh + "\n\n" + marker + "\n\nA Vie-Tri\n\nF Tri-Adr",
			fresh + "\n" + marker + "\nA Vie-Tri",
			fresh + "\n\n" + marker + "\n> A Vie-Tri",
			marker + "\n> A Vie-Tri\n>\n>> F Tri-Adr\n\n" + fresh,
		} {
			if got := strings.TrimSpace(open(text).Text(New).Value); got != fresh {
				t.Errorf("the new text of %q is %q", text, got)
			}
		}
	}
}

func TestLeftovers(t *testing.T) {
	for text, want := range map[string]string{
		"A Vie=E2=86=92G=\nal":            "A Vie→Gal",
		"A Vie =3D Gal=20\nF Tri=96Alb":   "A Vie = Gal \nF Tri–Alb",
		"Caf=E9 orders=0D=0A":             "Café orders  ",
		"A Vie-Gal=20\nF Tri-Alb=20":      "A Vie-Gal \nF Tri-Alb ",
		"A Vie=E2=80=93Gal, F Tri = Alb":  "A Vie–Gal, F Tri = Alb",
		"<b>A Vie</b> -&gt; Gal<br>F Tri": "A Vie -> Gal\nF Tri",
		"<div>A Vie&nbsp;H</div>":         "A Vie H",
	} {
		if got := open(text).Text(New).Value; got != want {
			t.Errorf("%q gave %q, want %q", text, got, want)
		}
	}
	for _, typed := range []string{"F ION=ADR, A PIC=BEL", "Marks=20", "Lira=50\nFrancs=95", "A Vie =\nGal", "<A <VIE> H>", "<B> F Tri", "A Vie & A Bud MS; R&D;"} {
		if got := open(typed).Text(New).Value; got != typed {
			t.Errorf("%q was changed to %q", typed, got)
		}
	}
}

// Each word of a letter is its own line's number, so it can say whether its place was kept.
func TestWordsKeepTheirPlaces(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	glue := []string{" ", " ", "=E2=80=93", " =3D ", " <b></b> ", "&amp;", "<br>"}
	ends := []string{"\n", "\n\n", " =\n", "=20\n"}
	for range 300 {
		text := "=3D "
		for word := range 30 {
			text += "w" + strings.Repeat("x", 1+strings.Count(text, "\n")) + "."
			if word%3 == 2 {
				text += ends[random.IntN(len(ends))]
			} else {
				text += glue[random.IntN(len(glue))]
			}
		}
		passage := open(text).Join(func(_, _ Line) bool { return random.IntN(2) == 0 }).Text(New)
		if strings.Count(passage.Value, "w") != 30 {
			t.Fatalf("%q lost words: %q", text, passage.Value)
		}
		for i, r := range passage.Value {
			if r != 'w' {
				continue
			}
			if want, got := strings.Index(passage.Value[i:], ".")-1, passage.PlaceOf(i).Line; got != want {
				t.Fatalf("a word of line %d of %q is placed on line %d", want, text, got)
			}
		}
	}
}

func TestQuotedPrintableIsUndone(t *testing.T) {
	random := rand.New(rand.NewPCG(3, 4))
	words := strings.Fields("A Vie–Gal, F Tri → Alb; Grüße = 50% naïve «bien» Marks")
	for range 300 {
		text := "é"
		for range 60 {
			text += []string{" ", " ", " ", "\n"}[random.IntN(4)] + words[random.IntN(len(words))]
		}
		var encoded strings.Builder
		w := quotedprintable.NewWriter(&encoded)
		w.Write([]byte(text))
		w.Close()
		if got := open(encoded.String()).Text(New, Signature).Value; got != text {
			t.Fatalf("%q came back as %q", text, got)
		}
	}
}

func TestOnlyFullLinesSeemWrapped(t *testing.T) {
	var got []bool
	for _, line := range open("My army in Vienna goes to Galicia, and the army in Budapest\nsupports it.\nF Tri-Alb") {
		got = append(got, line.Wrapped)
	}
	if want := []bool{true, false, false}; !slices.Equal(got, want) {
		t.Errorf("got %v, want %v", got, want)
	}
}

// FuzzOpen holds that lines stay in order and in place, and that text with no encoding in it is only sorted.
func FuzzOpen(f *testing.F) {
	texts, _ := samples(f)
	for _, text := range texts {
		f.Add(text)
	}
	for _, marker := range markers {
		f.Add("A Vie=E2=80=93G=\nal<br>&gt;\n" + marker + "\nold")
	}
	f.Fuzz(func(t *testing.T, text string) {
		body := open(text)
		whole := body.Text(New, Old, Header, Signature).Value
		if !strings.ContainsAny(text, "=<&\r") && whole != text {
			t.Errorf("became %q", whole)
		}
		last := 1
		for _, line := range body.Join(func(above, _ Line) bool { return len(above.Text)%2 == 0 }) {
			for offset := range len(line.Text) {
				at := line.PlaceOf(offset).Line
				if at < last || at > 1+strings.Count(text, "\n") {
					t.Fatalf("byte %d of %q is placed on line %d, after line %d", offset, line.Text, at, last)
				}
				last = at
			}
		}
	})
}
