//go:build browser

package browsertest

import (
	"os"
	"path/filepath"
	"strings"
	"testing"
)

func TestABadPageIsNoticed(t *testing.T) {
	name := filepath.Join(t.TempDir(), "bad.html")
	if err := os.WriteFile(name, []byte(`<p style="color: #eee">Faint<script>oops()</script>`), 0o600); err != nil {
		t.Fatal(err)
	}
	tab := Open(t)
	tab.Visit(FileURL(t, name))
	if got := strings.Join(tab.Violations(), "\n"); !strings.Contains(got, "color-contrast") {
		t.Errorf("axe found only %s", got)
	}
	if got := strings.Join(tab.Complaints(), "\n"); !strings.Contains(got, "oops") {
		t.Errorf("the console showed only %q", got)
	}
}
