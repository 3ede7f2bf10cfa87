package serve

import (
	"net/http"
	"testing"
)

func TestAScanIsServedARangeAtATime(t *testing.T) {
	d := start(t)
	d.save("content/issues/2/scan.pdf", "%PDF-1.4 first scan %%EOF")
	d.save("content/issues/2/issue.toml", "date = 1983-07-16\nfacsimile = 'scan.pdf'")
	d.await("issues/2/a-zine-2.pdf", "first scan")

	d.save("content/issues/2/scan.pdf", "%PDF-1.4 better scan %%EOF")
	d.await("issues/2/a-zine-2.pdf", "better scan")
	response, body := d.request("issues/2/a-zine-2.pdf", map[string]string{"Range": "bytes=9-14"})
	if response.StatusCode != http.StatusPartialContent || body != "better" {
		t.Errorf("got status %d and %q", response.StatusCode, body)
	}
}
