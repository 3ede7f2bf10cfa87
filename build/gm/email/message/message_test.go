package message

import (
	"fmt"
	"slices"
	"strings"
	"testing"
	"unicode"
	"unicode/utf8"
)

func read(raw string) *Message { return Read([]byte(raw), int64(len(raw))) }

const (
	plainType = "Content-Type: text/plain; "
	htmlType  = "Content-Type: text/html\n\n"
)

func multipartOf(kind, boundary string, parts ...string) string {
	mark := "\n--" + boundary
	return "Content-Type: multipart/" + kind + "; boundary=" + boundary + "\n" + mark + "\n" + strings.Join(parts, mark+"\n") + mark + "--\n"
}

var texts = map[string]struct{ raw, want string }{
	"CRLF":                {"From: a@b\r\n\r\nOne\r\nTwo\r\n", "One\nTwo"},
	"no charset":          {"From: a@b\n\nK\xf6ln \x96 Köln", "Köln – Köln"},
	"Latin-1 that is not": {plainType + "charset=ISO-8859-1\n\nPar\x96Bur", "Par–Bur"},
	"KOI8-R":              {plainType + "charset=koi8-r\n\n\xed\xcf\xd3\xcb\xd7\xc1", "Москва"},
	"ISO-2022-JP":         {plainType + "charset=iso-2022-jp\n\n\x1b$B<!2s\x1b(B", "次回"},
	"UTF-16":              {"Content-Transfer-Encoding: base64\n\n//5B\n ACAASAA=", "A H"},
	"quoted-printable":    {plainType + "charset=utf-8\nContent-Transfer-Encoding: Quoted-Printable\n\nA Par=E2=80=93=\nBur=C2=A0!", "A Par–Bur !"},
	"controls":            {"From: a@b\n\nA\x1b[2J\x00 \u202eB", "A[2J B"},
	"a bad header line":   {"rubbish\n more\n" + plainType + "charset=koi8-r; charset=koi8-r\n\n\xed", "М"},
	"flowed":              {plainType + "format=flowed\n\nA Mar S \nA Par-Bur\n   F Bre H\n> old \n> words \n>> older\n-- \nAnn", "A Mar S A Par-Bur\n  F Bre H\n> old words \n>> older\n-- \nAnn"},
	"flowed in a word":    {plainType + "format=flowed; delsp=yes\n\nBur \ngundy", "Burgundy"},

	"plain before HTML": {multipartOf("alternative", "b", "\nPlain", htmlType+"Rich"), "Plain"},
	"an empty plain":    {multipartOf("alternative", "b", "\n ", htmlType+"Rich"), "Rich"},
	"round a logo":      {multipartOf("mixed", "b", "\nOne", "Content-Type: image/png\nContent-ID: <1>\n\nx", "\nTwo"), "One\n\nTwo"},

	"lines":             {htmlType + "<style>p{}</style>A Par-&gt;Bur<div>A\n <b>Mar</b> H</div><div><br></div><div>&nbsp; F Bre<br>x</div>", "A Par->Bur\nA Mar H\n\n  F Bre\nx"},
	"paragraphs":        {htmlType + "<p>One<p>Two<p class=MsoNormal>Three<p class=MsoNormal>Four<p class=MsoNormal>&nbsp;<p class=MsoNormal>Five", "One\n\nTwo\n\nThree\nFour\n\nFive"},
	"lists and tables":  {htmlType + "<ol><li><p>Al</p><li>Zoe</ol><ul><li>A Gas H</ul><table><tr><td>A Par<td>H</table>", "1. Al\n2. Zoe\n• A Gas H\nA Par H"},
	"pre":               {htmlType + "<pre>If so:\n  A Par H</pre>", "If so:\n  A Par H"},
	"its own charset":   {htmlType + "<meta charset=koi8-r>\xed", "М"},
	"Gmail's reply":     {htmlType + "New<div class=gmail_quote><div>Ann wrote:</div><blockquote class=gmail_quote>Old<br><s>Older</s></blockquote><div>Also new</div></div>", "New\nAnn wrote:\n> Old\n> ~~Older~~\nAlso new"},
	"Gmail's forward":   {htmlType + "New<div class=gmail_quote><div>Old</div></div>", "New\n> Old"},
	"Gmail's indent":    {htmlType + `If so:<blockquote style="margin:0 0 0 40px;border:none">A Par H</blockquote>`, "If so:\n  A Par H"},
	"Gmail's signature": {htmlType + "Fog.<div class=gmail_signature>Baker Ltd</div>", "Fog.\n-- \nBaker Ltd"},
	"Outlook's reply":   {htmlType + "New<hr><div id=divRplyFwdMsg>From: Ann</div><div>Old</div>", "New\n> From: Ann\n> Old"},
	"Yahoo's reply":     {htmlType + "New<div class=ydp1yahoo_quoted>Old</div>", "New\n> Old"},
}

func TestText(t *testing.T) {
	for name, c := range texts {
		if m := read(c.raw); m.Text != c.want+"\n" || m.Doubt != "" || m.Unread != nil {
			t.Errorf("%s: got %q, %q and %q; want %q", name, m.Text, m.Doubt, m.Unread, c.want)
		}
	}
}

func TestAnAttachmentInsideTheHTMLAlternativeIsFound(t *testing.T) {
	rich := multipartOf("mixed", "c", htmlType+"Hello", plainType+"name=\"=?utf-8?Q?z=C3=BCge.txt?=\"\n\nA Par H", "Content-Type: application/pdf\n\n%PDF")
	m := read(multipartOf("alternative", "b", "\nHello", rich))
	if m.Text != "Hello\n" || !slices.Equal(m.Attachments, []Attachment{{"züge.txt", "A Par H\n"}}) || !slices.Equal(m.Unread, []string{"application/pdf"}) {
		t.Errorf("got %+v", m)
	}
}

func nested(depth int) string {
	raw := "\nDeep"
	for i := range depth {
		raw = multipartOf("mixed", fmt.Sprint("b", i, "x"), raw)
	}
	return raw
}

func TestDoubts(t *testing.T) {
	if m := read(nested(MaxDepth)); m.Text != "Deep\n" {
		t.Errorf("at the limit: got %+v", m)
	}
	for _, c := range []struct{ raw, want string }{
		{nested(MaxDepth + 1), "deep"},
		{multipartOf("mixed", "b", slices.Repeat([]string{"\nx"}, MaxParts+1)...), "parts"},
		{"From: a@b\n\n" + strings.Repeat("é", MaxText), "longer than"},
		{htmlType + strings.Repeat("<blockquote>", 400) + strings.Repeat("x<br>", 100_000), "longer than"},
		{htmlType + strings.Repeat("<div>", 100_000), "cannot be read"},
		{htmlType + "A Par-<del>Bur</del>Pic", "struck out"},
		{"Content-Type: multipart/mixed; boundary=b\n\n--b\n\nA Par", "cut short"},
		{"Content-Type: multipart/mixed\n\nA Par H", "damaged"},
		{"Content-Transfer-Encoding: base64\n\nQSBQ*YXI=", "damaged"},
		{plainType + "charset=utf-7\n\nA Par+AC0-Bur", "character set"},
	} {
		if m := read(c.raw); !strings.Contains(m.Doubt, c.want) || len(m.Text) > MaxText+1 {
			t.Errorf("%.60q: got %q, want %q", c.raw, m.Doubt, c.want)
		}
	}
	if m := Read([]byte("From: a@b\n\nx"), MaxSize+1); !strings.Contains(m.Doubt, "40 MB") || len(m.From) != 1 {
		t.Errorf("too large: got %+v", m)
	}
}

func TestTheSenderIsTheAddressAndNotTheName(t *testing.T) {
	for field, want := range map[string]string{
		`Ann <ann@example.org>`:                         "ann@example.org",
		`Able, Ann <ann@example.org>`:                   "ann@example.org",
		`=?koi8-r?B?4c7OwQ==?= <ann@example.org>`:       "ann@example.org",
		`"<ann@example.org>" <forger@example.org>`:      "forger@example.org",
		"forger@example.org\nReply-To: ann@example.org": "forger@example.org",
	} {
		if got := ReadHeader([]byte("From: " + field)).From; !slices.Equal(got, []string{want}) {
			t.Errorf("%s: got %q", field, got)
		}
	}
}

func TestAutomatic(t *testing.T) {
	for field, want := range map[string]bool{
		"Auto-Submitted: auto-replied":                true,
		"Auto-Submitted: no":                          false,
		"Return-Path: <>":                             true,
		"Content-Type: multipart/report; boundary=b":  true,
		"X-Autoreply: yes":                            true,
		"Subject: Automatic reply: owl orders":        true,
		"Subject: Out of office next week, so orders": false,
	} {
		if ReadHeader([]byte(field)).Automatic != want {
			t.Errorf("%s: want %v", field, want)
		}
	}
}

func TestAuthentication(t *testing.T) {
	for _, c := range []struct {
		fields []string
		want   string
	}{
		{nil, ""},
		{[]string{"mx; dkim=pass; spf=pass (a; dmarc=fail); dmarc=pass (p=NONE)"}, ""},
		{[]string{"mx; spf=fail; dkim=pass; dmarc=pass"}, ""},
		{[]string{"mx; dkim=fail; dkim=pass; spf=none"}, ""},
		{[]string{"mx; spf=pass smtp.mailfrom=forger.example; DMARC = Fail"}, "dmarc=fail"},
		{[]string{"spf=softfail (sender IP is 192.0.2.1); dkim=none"}, "spf=softfail"},
		{[]string{"mx; dkim=fail (bad signature)"}, "dkim=fail"},
		{[]string{"bimi.mx; bimi=none", "dmarc.mx; dmarc=fail"}, "dmarc=fail"},
		{[]string{"mx; spf=fail", "mx; dmarc=pass"}, "spf=fail"},
		{[]string{`mx; spf=fail smtp.mailfrom="x;dmarc=pass"@forger.example`}, "spf=fail"},
	} {
		if got := failedTest(c.fields); got != c.want {
			t.Errorf("%q: got %q, want %q", c.fields, got, c.want)
		}
	}
}

func FuzzRead(f *testing.F) {
	for _, c := range texts {
		f.Add("Subject: =?utf-8?Q?a=0D=0ABcc:_b?=\nMessage-ID: <1@x>\n" + c.raw)
	}
	f.Fuzz(func(t *testing.T, raw string) {
		m := read(raw)
		header := strings.Join(slices.Concat([]string{m.ID, m.Subject, m.FromName, m.Doubt}, m.From, m.To, m.Unread), " ")
		all := header + strings.NewReplacer("\n", "", "\t", "").Replace(m.AllText())
		if !utf8.ValidString(all) || strings.ContainsFunc(all, unicode.IsControl) {
			t.Errorf("got %q", all)
		}
	})
}
