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
	hyphenDue := false
	for _, r := range norm.NFD.String(strings.ToLower(words)) { // which parts letters from their accents
		if len(slug) >= maxSlug {
			break
		}
		isLetter := 'a' <= r && r <= 'z'
		isDigit := '0' <= r && r <= '9'
		switch {
		case isLetter || isDigit:
			if hyphenDue && len(slug) > 0 {
				slug = append(slug, '-')
			}
			slug = append(slug, byte(r))
			hyphenDue = false
		case unicode.Is(unicode.Mn, r), r == '\'', r == '’':
			// An accent or an apostrophe lies inside a word, and is dropped.
		default:
			hyphenDue = true
		}
	}
	if len(slug) == 0 {
		return fallback
	}
	return string(slug)
}
