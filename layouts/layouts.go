// Package layouts holds the built-in themes and templates. A zine's own layouts folder overrides them file by file.
package layouts

import "embed"

// Builtin is rooted at this folder.
//
//go:embed site
var Builtin embed.FS
