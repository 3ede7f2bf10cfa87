package subscribers

import (
	"fmt"
	"strings"
	"testing"

	"golang.org/x/text/unicode/norm"

	"jikai/engine/base/diag"
	"jikai/engine/postal/ledger"
)

// contactsOf is listOf for an address book, which has no balances.
func contactsOf(data []byte, log *diag.Log) string {
	var lines []string
	for _, s := range readSubscribers(readList(List{Name: "list", Data: data}, log), ledger.Terms{Unit: ledger.Money}, log) {
		lines = append(lines, fmt.Sprintf("%s|%s|%s|%s", s.Name, strings.Join(s.Address, "/"), strings.Join(s.Emails, " "), s.Phone))
	}
	return strings.Join(lines, "\n")
}

// addressBooks are the same two people, as each program exports them.
var addressBooks = map[string]struct{ text, leftOut string }{
	"Google": {`First Name,Middle Name,Last Name,Phonetic First Name,Name Prefix,Name Suffix,File As,Organization Name,Notes,Labels,` +
		`E-mail 1 - Label,E-mail 1 - Value,Phone 1 - Label,Phone 1 - Value,Address 1 - Label,Address 1 - Formatted,Address 1 - Street,` +
		`Address 1 - City,Address 1 - PO Box,Address 1 - Region,Address 1 - Postal Code,Address 1 - Country,Address 1 - Extended Address
Zoë,,Quill,,,,,,,* myContacts,* Home,zoe@example.org ::: zq@example.net,Mobile,555-0101,Home,"1 Elm St
Apt 3
Boston, MA 02134",1 Elm St,Boston,,MA,02134,,Apt 3
Al,J.,Reed,,,Jr.,,,,* myContacts ::: Zine,,,,,Work,,5 Bergweg,Dresden,,,01067,Germany,
`, `the columns "Labels", "E-mail 1 - Label" and "Phone 1 - Label" are left out`},

	"Google before 2024": {`Name,Given Name,Additional Name,Family Name,Yomi Name,Name Suffix,Group Membership,E-mail 1 - Type,E-mail 1 - Value,` +
		`E-mail 2 - Type,E-mail 2 - Value,Phone 1 - Type,Phone 1 - Value,Address 1 - Type,Address 1 - Formatted,Address 1 - Street,Address 1 - City,` +
		`Address 1 - PO Box,Address 1 - Region,Address 1 - Postal Code,Address 1 - Country,Address 1 - Extended Address,Organization 1 - Name
Zoë Quill,Zoë,,Quill,,,,,zoe@example.org,,zq@example.net,,555-0101,Home,1 Elm St Apt 3 Boston MA 02134,1 Elm St,Boston,,MA,02134,,Apt 3,
Al J. Reed Jr.,Al,J.,Reed,,Jr.,,,,,,,,,"5 Bergweg
01067 Dresden
Germany",,,,,,,,Reed Ltd
`, `the column "Organization 1 - Name" is left out`},

	"Outlook": {`"Title","First Name","Middle Name","Last Name","Suffix","Company","Business Street","Business Street 2","Business City",` +
		`"Business State","Business Postal Code","Business Country/Region","Home Street","Home Street 2","Home City","Home State","Home Postal Code",` +
		`"Home Country/Region","Other Country/Region","Business Phone","Home Phone","E-mail Address","E-mail Type","E-mail 2 Address","Notes"
"","Zoë","","Quill","","",,,,,,,"1 Elm St","Apt 3","Boston","MA","02134",,"United States of America",,"555-0101","zoe@example.org","SMTP","zq@example.net","` +
		strings.Repeat("She said \"\"yes\"\", to 1,000.\n", 40) + `"
"","Al","J.","Reed","Jr.","","5 Bergweg",,"Dresden",,"01067","Germany",,,,,,,,,,,,,
`, `the columns "E-mail Type" and "Notes" are left out`},

	"Outlook on the web": {`First Name,Middle Name,Last Name,Title,Suffix,E-mail Address,E-mail 2 Address,Home Phone,Business Phone,Mobile Phone,` +
		`Home Address,Home Street,Home City,Home State,Home Postal Code,Home Country/Region,Birthday
Zoë,,Quill,,,zoe@example.org,zq@example.net,,555-0101,,"1 Elm St
Apt 3
Boston, MA 02134","1 Elm St
Apt 3",Boston,MA,02134,,
Al,J.,Reed,,Jr.,,,,,,,5 Bergweg,Dresden,,01067,Germany,1/2/1950
`, `the column "Birthday" is left out`},

	"vCard 2.1": {`BEGIN:VCARD
VERSION:2.1
N;CHARSET=Windows-1252;ENCODING=QUOTED-PRINTABLE:Quill;Zo=EB
TEL;WORK;FAX:555-0199
TEL;CELL:555-0101
ADR;HOME;QUOTED-PRINTABLE:;;1 Elm St=0D=0AApt=
 3;Boston;MA;02134
LABEL;HOME;ENCODING=QUOTED-PRINTABLE:1 Elm St=0D=0A=
Boston
EMAIL;INTERNET:zq@example.net
EMAIL;PREF;INTERNET:zoe@example.org
PHOTO;ENCODING=BASE64;JPEG:AAAA
AAAA==

END:VCARD
begin:vcard
version:2.1
fn:Al J.
 Reed Jr.
label;encoding=quoted-printable:5 Bergweg=0D=0A01067 Dresden=0D=0AGermany=
end:vcard
`, "the fields FAX and PHOTO are left out"},

	"vCard 3.0": {`BEGIN:VCARD
VERSION:3.0
PRODID:-//Example//EN
N:Quill;Zoë;;;
FN:Zoë Quill
item1.EMAIL;type=INTERNET;type=pref:zoe@exam
 ple.org
item1.X-ABLabel:_$!<Other>!$_
EMAIL;type=INTERNET:zq@example.net
TEL;type=CELL;type=VOICE:555-0101
item2.ADR;type=HOME;type=pref:;;1 Elm St\nApt 3;Boston;MA;02134;
item2.X-ABADR:us
PHOTO;ENCODING=b;TYPE=JPEG:` + strings.Repeat("AAAA\n ", 2000) + `AA==
END:VCARD

BEGIN:VCARD
VERSION:3.0
N:Reed;Al;J.;Dr;Jr.
FN:Reed\, Al
ADR;TYPE=WORK,POSTAL:;;5 Bergweg;Dresden;;01067;Germany
END:VCARD
`, "the field PHOTO is left out"},

	"vCard 4.0": {`BEGIN:VCARD
VERSION:4.0
FN:Zoë Quill
EMAIL;PREF=2:zq@example.net
EMAIL;PREF=1:zoe@example.org
TEL;VALUE=uri;TYPE="voice,home":tel:555-0101
ADR;LABEL="To: Zoë; Boston";TYPE=home:;Apt 3;1 Elm St;Boston;MA;02134;
NOTE:One\; two
END:VCARD
BEGIN:VCARD
VERSION:4.0
FN:Al J. Reed Jr.
ADR:;;5 Bergweg;Dresden;;01067;Germany
END:VCARD
`, "the field NOTE is left out"},
}

func TestAnAddressBookReadsTheSameHoweverItWasSaved(t *testing.T) {
	const want = "Zoë Quill|1 Elm St/Apt 3/Boston, MA 02134|zoe@example.org zq@example.net|555-0101\nAl J. Reed Jr.|5 Bergweg/01067 Dresden/Germany||"
	for program, book := range addressBooks {
		files := map[string][]byte{
			"decomposed":  []byte(norm.NFD.String(book.text)),
			"no line end": []byte(strings.TrimSpace(book.text)),
			"blank lines": []byte("\n\n" + book.text + "\n\n"),
		}
		for name, e := range savedAs {
			for _, newline := range []string{"\n", "\r\n", "\r"} {
				files[fmt.Sprintf("%s, %q", name, newline)] = encoded(t, e, book.text, newline)
			}
		}
		for way, data := range files {
			log := new(diag.Log)
			if got := contactsOf(data, log); got != want || len(log.Messages()) != 1 {
				t.Errorf("%s, %s: got\n%s\n%v", program, way, got, log.Messages())
			}
			expectMessage(t, program, log, book.leftOut)
		}
	}
}

func card(lines string) string { return "BEGIN:VCARD\n" + lines + "\nEND:VCARD\n" }

func TestOddContacts(t *testing.T) {
	const google = "Name,Address 1 - Label,Address 1 - Street,Address 1 - City,Address 2 - Label,Address 2 - Street,Address 2 - City\n"
	for _, c := range []struct{ list, want, message string }{
		{google + "A,Work,1 Elm,Ely,Home,2 Oak,Rye", "A|2 Oak/Rye||", "list:2: warning: A has more than one postal address, and only this is kept: 2 Oak, Rye"},
		{google + "A,Home,1 Elm,Ely,* Work,2 Oak,Rye", "A|2 Oak/Rye||", "more than one postal address"},
		{google + "A,Home,1 Elm ::: 2 Oak, ::: Rye,,,", "A|1 Elm||", "more than one postal address"},
		{"Name,Business Street,Home Street\nA,1 Elm,1 Elm", "A|1 Elm||", ""},
		{"Name,Home Address,City,Home Address PO Box\nA,1 Elm,Ely,12", "A|1 Elm/PO Box 12/Ely||", ""},
		{"Name,Business Phone,Mobile Phone\nA,1,2 ::: 3\nB,4,5", "A|||2\nB|||5", "list:2: warning: only one phone number is kept for each person; this is the first of 2"},
		{"Last Name,Company,E-mail Address\n,Hobby Archive,\n,,x@example.org", "Hobby Archive|||", "list:3: warning: x@example.org has no name"},
		{"Name,Suffix\nAl Reed,III", "Al Reed III|||", ""},

		{card("FN;CHARSET=windows-1251:\xcf\xb8\xf2\xf0"), "Пётр|||", ""},
		{card("FN;CHARSET=windows-1251:Пётр"), "Пётр|||", ""},
		{card("FN;CHARSET=SHIFT_JIS;ENCODING=QUOTED-PRINTABLE:=83=5C"), "ソ|||", ""},
		{card("FN;ENCODING=BASE64:Wm/Dqw=="), "Zoë|||", ""},
		{card("FN:Zo\xc3\n \xab"), "Zoë|||", ""},
		{card("FN:A\nADR;HOME:;;1 Elm\nADR;WORK;PREF:;;2 Oak\\; rear"), "A|2 Oak; rear||", "list:1: warning: A has more than one"},
		{card("ORG:Hobby Archive;Sales"), "Hobby Archive|||", ""},
		{card("FN:A\nORG:Hobby Archive"), "A|||", "the field ORG is left out"},
		{card("FN:A") + "\ufeff" + card("KIND:group\nFN:Players"), "A|||", `list:4: warning: "Players" is a group`},
		{card("FN:A\nwhat is this"), "A|||", "list:3: warning: this line is not in a vCard's form"},
		{card("FN;CHARSET=x-odd:A"), "A|||", "list:2: warning: jikai does not know the character set"},
		{"BEGIN:VCARD\nFN:A\n" + card("FN:B"), "B|||", "list:1: this card has no END:VCARD"},
		{card("FN:A") + "BEGIN:VCARD\nFN:B", "A|||", "list:4: this card has no END:VCARD"},
		{card("FN:A") + "FN:B\n", "A|||", "list:4: this line is outside any card"},
		{strings.Repeat(card("FN:A"), MaxImportRows+1), "", "list:30001: a list may have at most 10000 cards"},
	} {
		log := new(diag.Log)
		if got := contactsOf([]byte(c.list), log); got != c.want {
			t.Errorf("%.200q: got %q, want %q", c.list, got, c.want)
		}
		expectMessage(t, c.list, log, c.message)
	}
}
