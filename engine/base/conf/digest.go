package conf

import (
	"crypto/sha256"
	"fmt"
)

// Digest returns the SHA-256, in hex, of a text that Decode gave.
func Digest(text string) string { return fmt.Sprintf("%x", sha256.Sum256([]byte(text))) }
