package letter

import (
	"strings"
	"unicode"

	"golang.org/x/text/unicode/norm"

	"jikai/engine/base/diag"
)

// longestDateline bounds, in bytes, how much of a dateline is searched for a claimed place.
const longestDateline = 200

// A gazetteer finds the claim on a dateline by its letters alone, so "ST. PETERSBURG" is "St Petersburg".
type gazetteer map[string]place

type place struct {
	Claim
	reserved bool
}

func (r PressRules) gazetteer() gazetteer {
	g := gazetteer{}
	for _, claim := range r.Claims {
		g[letters(claim.Dateline)] = place{Claim: claim}
	}
	for _, dateline := range r.Reserved {
		g[letters(dateline)] = place{Claim: Claim{Dateline: dateline}, reserved: true}
	}
	delete(g, "")
	return g
}

// origin finds the claimed place that a dateline comes from: Paris in "Paris to London", "Paris (AP)"
// and "Paris, May 1901", but not in "Paris Hotel, Reno". The longest match wins, since a company's
// name may hold a comma or the word "to".
func (g gazetteer) origin(dateline string) (found place, ok bool) {
	dateline = strings.ToLower(dateline[:min(len(dateline), longestDateline)])
	dateline = strings.TrimPrefix(strings.Join(strings.Fields(dateline), " "), "from ")
	for end := range len(dateline) + 1 {
		if !endsOrigin(dateline[end:]) {
			continue
		}
		if p, claimed := g[letters(dateline[:end])]; claimed {
			found, ok = p, true
		}
	}
	return found, ok
}

func endsOrigin(rest string) bool {
	for _, joint := range []string{" to ", " via ", ",", ":", ";", "(", "/", "-", "–", "—", "→", ">"} {
		if strings.HasPrefix(rest, joint) {
			return true
		}
	}
	return rest == ""
}

// letters drops case, accents, spaces and punctuation.
func letters(words string) string {
	return strings.Map(func(r rune) rune {
		if unicode.IsLetter(r) || unicode.IsDigit(r) {
			return unicode.ToLower(r)
		}
		return -1
	}, norm.NFD.String(words))
}

// typedDateline returns the dateline of press that was pasted whole, as in "Paris: All is quiet."
func typedDateline(text diag.Text) diag.Text {
	line, _, _ := strings.Cut(strings.TrimSpace(text.Value), "\n")
	dateline, _, found := strings.Cut(line, ":")
	if !found {
		return diag.Text{}
	}
	return diag.Text{Value: dateline, At: text.PlaceOf(strings.Index(text.Value, line))}
}
