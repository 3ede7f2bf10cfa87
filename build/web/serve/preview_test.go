package serve

import (
	"os"
	"path/filepath"
	"testing"
	"time"

	"jikai/build"
	"jikai/build/disk"
	"jikai/build/gm/scaffold"
	"jikai/build/source"
	"jikai/engine/base/date"
	"jikai/engine/base/diag"
)

// A withdrawn issue is set again with each page marked, so its PDF is not the size of its seal's.
func TestAWithdrawnIssueIsListedAnew(t *testing.T) {
	d := desktop{T: t, dir: t.TempDir()}
	d.must(scaffold.Init(disk.NewStore(d.dir), scaffold.NewZine{Title: "A Zine"}, date.Of(1983, time.June, 18)))
	d.save("content/issues/2/issue.toml", "date = 1983-07-16")
	folder, err := source.Open(d.dir)
	d.must(err)
	defer folder.Close()
	var log diag.Log
	_, err = build.Publish(folder, build.Publication{Number: 1}, &log)
	d.must(err)
	published := newPreview(build.Load(folder, &log), nil, false, &log)

	const settings = "content/issues/1/issue.toml"
	text, err := os.ReadFile(filepath.Join(d.dir, settings))
	d.must(err)
	d.save(settings, "draft = true\n"+string(text))
	zine := build.Load(folder, &log)
	got := newPreview(zine, published, false, &log).issue("1").listing
	want := newPreview(zine, nil, false, &log).issue("1").listing
	if log.Failed() {
		t.Fatal(log.Messages())
	}
	if got.PDFBytes != want.PDFBytes {
		t.Errorf("its PDF is listed at %d bytes, and a new preview has %d", got.PDFBytes, want.PDFBytes)
	}
}
