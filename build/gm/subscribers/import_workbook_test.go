package subscribers

import (
	"archive/zip"
	"bytes"
	"fmt"
	"io"
	"os"
	"strings"
	"testing"

	"jikai/engine/base/diag"
)

func zipped(t testing.TB, parts map[string]string) []byte {
	var file bytes.Buffer
	archive := zip.NewWriter(&file)
	for name, text := range parts {
		w, err := archive.Create(name)
		if err == nil {
			_, err = io.WriteString(w, text)
		}
		if err != nil {
			t.Fatal(err)
		}
	}
	if err := archive.Close(); err != nil {
		t.Fatal(err)
	}
	return file.Bytes()
}

// The styles of a test's workbook.
const (
	asZip = iota + 1
	asZipPlusFour
	asDate
	asOwnDate
	asMoney
)

// workbook has one sheet, with the headings Name, Zip and Balance above the rows given.
func workbook(t testing.TB, rows, sharedStrings string) []byte {
	return zipped(t, map[string]string{
		"xl/workbook.xml": `<workbook xmlns:r="r"><sheets><sheet name="List" r:id="a"/></sheets></workbook>`,
		"xl/_rels/workbook.xml.rels": `<Relationships><Relationship Id="a" Type="x/worksheet" Target="/xl/one.xml"/>
			<Relationship Type="x/sharedStrings" Target="strings.xml"/><Relationship Type="x/styles" Target="styles.xml"/></Relationships>`,
		"xl/strings.xml": "<sst>" + sharedStrings + "</sst>",
		"xl/styles.xml": `<styleSheet><numFmts><numFmt numFmtId="164" formatCode="0000"/><numFmt numFmtId="165" formatCode="00000\-0000"/>
			<numFmt numFmtId="166" formatCode="d\-mmm"/><numFmt numFmtId="167" formatCode="0.00&quot; dollars&quot;;[Red]\-0.00"/></numFmts>
			<cellStyleXfs><xf numFmtId="14"/></cellStyleXfs>
			<cellXfs><xf/><xf numFmtId="164"/><xf numFmtId="165"/><xf numFmtId="14"/><xf numFmtId="166"/><xf numFmtId="167"/></cellXfs></styleSheet>`,
		"xl/one.xml": "<worksheet><sheetData><row>" + inline("Name") + inline("Zip") + inline("Balance") + "</row>" + rows + "</sheetData></worksheet>",
	})
}

func inline(text string) string { return `<c t="inlineStr"><is><t>` + text + "</t></is></c>" }

func number(value string, style int) string {
	return fmt.Sprintf(`<c s="%d"><v>%s</v></c>`, style, value)
}

func TestAWorkbooksCells(t *testing.T) {
	const shared = "<si><t/></si><si><r><t>Zoe\u0308</t></r><r><t>_x000D_Quill</t></r><rPh><t>ゾーイ</t></rPh></si>"
	al := inline("Al")
	for _, c := range []struct{ cells, want, message string }{
		{`<c t="s"><v>1</v></c>` + number("800", asZip) + number("2.7000000000000002", asMoney), "Zoë Quill|0800|270", ""},
		{al + number("21341234", asZipPlusFour) + number("4.4408920985006262E-16", 0), "Al|02134-1234|0", ""},
		{al + `<c r="C7"><f>10-9.7</f><v>0.30000000000000071</v></c>`, "Al||30", ""},
		{`<c t="str"><f>A1</f><v>Al</v></c><c t="str"><f>""</f><v></v></c>`, "Al||0", ""},
		{al + "<c/>" + number("2.6949999999999998", asMoney), "Al||0", `list.csv:7: "2.695" is ambiguous`},
		{al + "<c/>" + number("30485", asDate), "Al||0", `list.csv:7: "1983-06-18" is not an amount`},
		{al + number("30485.5", asOwnDate), "Al|1983-06-18|0", ""},
		{al + `<c/><c><f>1+2</f><v/></c>`, "Al||0", `list.csv:7: "#NOT-CALCULATED!" is not an amount`},
		{al + `<c t="e"><v>#REF!</v></c>`, "Al||0", `list.csv:7: warning: under "Zip" the spreadsheet has #REF!`},
		{al + `<c r="E7" t="b"><v>1</v></c>`, "Al||0", "list.csv:1: warning: the column number 5 (with no heading) is left out"},
		{al + `</row><row hidden="1">` + inline("Bo"), "Al||0\nBo||0", "1 hidden row"},
		{al + `<c r="XFD7"><v>1</v></c>`, "", "row 7 has more than the limit of 1000 columns"},
		{`<c t="s"><v>2</v></c>`, "", "damaged"},
		{"<c>", "", "damaged"},
	} {
		log := new(diag.Log)
		if got := listOf(workbook(t, `<row r="7">`+c.cells+"</row>", shared), log); got != c.want {
			t.Errorf("%s: got %q, want %q", c.cells, got, c.want)
		}
		expectMessage(t, c.cells, log, c.message)
	}
}

func TestAWorkbookThatLibreOfficeSaved(t *testing.T) {
	data, err := os.ReadFile("testdata/libreoffice.xlsx")
	if err != nil {
		t.Fatal(err)
	}
	log := new(diag.Log)
	const want = "Zoë Quill|1 Elm St/Boston, MA 02134|270\n\"Red\" Reed|2 Oak St/Apt 3/Tucson, AZ 85719|0|trade"
	if got := listOf(data, log); got != want || len(log.Messages()) != 2 {
		t.Errorf("got\n%s\n%v", got, log.Messages())
	}
	expectMessage(t, "sheets", log, `the sheet "Current" is read, and not "Old" (hidden) or "Lapsed"`)
	expectMessage(t, "columns", log, `list.csv:3: warning: the column "Joined"`)

	log = new(diag.Log)
	if rows := readList(List{Data: data, Sheet: "old"}, log); len(rows) != 1 || rows[0].get(colName) != "Gone Away" {
		t.Errorf("the hidden sheet has %v", rows)
	}
	readList(List{Data: data, Sheet: "Lapsd"}, log)
	expectMessage(t, "a slip", log, `unknown sheet "Lapsd"; did you mean "Lapsed"?`)
}

func TestAFileThatCannotBeReadSaysWhatToDo(t *testing.T) {
	longString := "<si><t>" + strings.Repeat("a", 1<<20) + "</t></si>"
	for want, data := range map[string][]byte{
		"the old .xls format":        []byte("\xd0\xcf\x11\xe0\xa1\xb1\x1a\xe1"),
		"OpenDocument spreadsheet":   zipped(t, map[string]string{"mimetype": "application/vnd.oasis.opendocument.spreadsheet"}),
		"a Numbers file":             zipped(t, map[string]string{"Index/Document.iwa": ""}),
		"not an .xlsx workbook":      zipped(t, map[string]string{"word/document.xml": "<document/>"}),
		"unpacks to more":            workbook(t, strings.Repeat(" ", 32<<20), ""),
		"inside one another":         workbook(t, strings.Repeat("<a>", 300), ""),
		"its cells hold more":        workbook(t, strings.Repeat(`<row><c t="s"><v>0</v></c></row>`, 20), longString),
		":10002: a list may have at": workbook(t, strings.Repeat("<row><c><v>1</v></c></row>", 2*MaxImportRows), ""),
	} {
		log := new(diag.Log)
		if got := listOf(data, log); got != "" || !log.Failed() {
			t.Errorf("%s: got %.80q", want, got)
		}
		expectMessage(t, want, log, want)
	}
}
