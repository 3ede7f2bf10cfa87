package facts

import (
	"cmp"
	"strings"
	"unicode"

	"golang.org/x/text/unicode/norm"
)

// longestSlug keeps a file's name within what every system allows.
const longestSlug = 60

// Slug makes a name fit for a file or an anchor: "Hai! Jikai!" gives "hai-jikai".
// A name with no Latin letter or digit gives fallback.
func Slug(name, fallback string) string {
	plain := strings.Map(func(r rune) rune {
		if unicode.Is(unicode.Mn, r) || r == '\'' || r == '’' {
			return -1
		}
		return unicode.ToLower(r)
	}, norm.NFD.String(name))
	slug := strings.Join(strings.FieldsFunc(plain, func(r rune) bool { return (r < 'a' || r > 'z') && (r < '0' || r > '9') }), "-")
	return cmp.Or(strings.TrimSuffix(slug[:min(len(slug), longestSlug)], "-"), fallback)
}
