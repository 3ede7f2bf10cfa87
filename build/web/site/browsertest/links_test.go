package browsertest

import (
	"slices"
	"testing"
	"testing/fstest"
)

func TestLinksFindsEachFault(t *testing.T) {
	got, err := Links(fstest.MapFS{
		"a b/c.html": {Data: []byte(`<p id=x><p id=x>`)},
		"index.html": {Data: []byte(`<a href="a%20b/c.html#x"></a><a href="https://example.org/"></a><a href="#"></a>
			<a href="a%20b/c.html#y"></a><a href="a%20b/"></a><a href="/index.html"></a><img src="https://example.org/d.png">`)},
	})
	want := []string{
		`a b/c.html: the id "x" is used twice`,
		`index.html: "a%20b/c.html#y" leads to no anchor`,
		`index.html: "a%20b/" leads to no file`,
		`index.html: "/index.html" is not relative`,
		`index.html: "https://example.org/d.png" is loaded from another site`,
	}
	if err != nil || !slices.Equal(got, want) {
		t.Errorf("got %q, %v\nwant %q", got, err, want)
	}
}
