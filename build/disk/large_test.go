package disk

import (
	"errors"
	"os"
	"path/filepath"
	"testing"
)

func TestALargeFileThatChangesIsNotCopied(t *testing.T) {
	for name, now := range map[string]string{"altered": "scam", "grown": "scans", "cut short": "sca"} {
		t.Run(name, func(t *testing.T) {
			original, dir := filepath.Join(t.TempDir(), "scan.pdf"), t.TempDir()
			must(t, os.WriteFile(original, []byte("scan"), 0o600))
			contents, err := LargeAt(original, 4).Hashed()
			must(t, err)
			must(t, os.WriteFile(original, []byte(now), 0o600))
			err = NewStore(dir).Write(PutFolder("sealed", []File{{Path: "scan.pdf", Large: contents}}, Public))
			if !errors.Is(err, errChanged) {
				t.Errorf("got %v, want %v", err, errChanged)
			}
			if left, _ := os.ReadDir(dir); len(left) > 0 {
				t.Errorf("it left %v", left)
			}
		})
	}
}
