package main

import (
	"bytes"
	"encoding/base64"
	"os"
	"runtime"
	"slices"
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

// If no command allocates as much as one scan, then no number of scans can fill the memory.
func TestAScanIsNeverHeldInMemory(t *testing.T) {
	const size = 16 << 20
	commands := []string{"build", "build", "publish 1", "build --drafts", "verify", "rebuild 1", "check"}
	allocations := func(padding int) (each []int64) {
		z := newTrial(t, tree{
			"content/zine.toml":           []byte(`title = "Old Hat"`),
			"content/issues/1/issue.toml": []byte("date = 1983-03-05\nfacsimile = \"scan.pdf\""),
			"content/issues/1/scan.pdf":   slices.Concat([]byte("%PDF-1.4"), make([]byte, padding), []byte("%%EOF")),
		})
		for _, command := range commands {
			var before, after runtime.MemStats
			runtime.ReadMemStats(&before)
			z.do(command)
			runtime.ReadMemStats(&after)
			each = append(each, int64(after.TotalAlloc-before.TotalAlloc))
		}
		return each
	}
	small, large := allocations(0), allocations(size)
	for i, command := range commands {
		if more := large[i] - small[i]; more > size/2 {
			t.Errorf("%s allocates %d MB more for a scan of %d MB", command, more>>20, size>>20)
		}
	}
}

// TestArchivistsWalk follows docs/archive.md as its reader would.
func TestArchivistsWalk(t *testing.T) {
	page, err := os.ReadFile("../../docs/archive.md")
	must(t, err)
	shelf := tree{}
	for _, name := range []string{"shelf/hat-1-1983-03-05.pdf", "shelf/hat-2-1983-04-02.pdf", "shelf/hat-3.pdf"} {
		shelf[name] = pdftest.Typed(name)
	}
	z := newTrial(t, shelf)
	t.Chdir(z.dir)
	follow(t, string(page))

	site := z.read("old-hat/out/public")
	if !bytes.Equal(site["issues/3/old-hat-3.pdf"], shelf["shelf/hat-3.pdf"]) {
		t.Error("the PDF of issue 3 is not its scan")
	}
	z.holds(string(site["issues/2/words.js"]), "duplicator")
	z.holds(string(site["games/owl/index.html"]), "Spring 1901")
}
