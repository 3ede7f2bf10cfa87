package main

import (
	"bytes"
	"encoding/base64"
	"testing"

	"jikai/build/print/pdf/pdftest"
)

func TestAScanIsSentAsItIs(t *testing.T) {
	z := emailZine(t)
	scan := pdftest.Typed("Kite, as it came off the duplicator")
	z.write(tree{"content/issues/2/scan.pdf": scan})
	z.replace("content/issues/2/issue.toml", "date =", "facsimile = \"scan.pdf\"\ndate =")
	z.do("publish 2 --force")
	attached, err := base64.StdEncoding.DecodeString(z.outbox("issue 2")["ed"].parts["application/pdf"])
	must(t, err)
	if !bytes.Equal(attached, scan) {
		t.Errorf("the attachment is not the scan: %.80q", attached)
	}
}
