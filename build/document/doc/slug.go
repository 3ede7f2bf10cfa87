package doc

import (
	"strings"
	"unicode"

	"golang.org/x/text/unicode/norm"
)

const maxSlug = 60

// Slug returns words as small ASCII letters, digits and hyphens, fit for a file's name or a
// section's ID. Words that have none of those give the fallback.
func Slug(words, fallback string) string {
	var slug []byte
	gap := false
	for _, r := range norm.NFD.String(strings.ToLower(words)) {
		switch {
		case len(slug) >= maxSlug:
			return string(slug)
		case 'a' <= r && r <= 'z' || '0' <= r && r <= '9':
			if gap && len(slug) > 0 {
				slug = append(slug, '-')
			}
			slug, gap = append(slug, byte(r)), false
		case !unicode.Is(unicode.Mn, r) && r != '\'' && r != '’':
			gap = true
		}
	}
	if len(slug) == 0 {
		return fallback
	}
	return string(slug)
}
