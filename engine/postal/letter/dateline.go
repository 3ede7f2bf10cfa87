package letter

import (
	"strings"
	"unicode"

	"golang.org/x/text/unicode/norm"

	"jikai/engine/base/diag"
	"jikai/engine/base/whitespace"
)

// longestDateline bounds, in bytes, how much of a dateline is searched for a claimed place.
const longestDateline = 200

// A datelineIndex finds the claim on a dateline by its letters alone, so "ST. PETERSBURG" is "St Petersburg".
type datelineIndex map[string]claimedPlace

type claimedPlace struct {
	Claim
	reserved bool // for the publisher
}

func (r PressRules) datelineIndex() datelineIndex {
	index := datelineIndex{}
	for _, claim := range r.Claims {
		index[lettersOnly(claim.Dateline)] = claimedPlace{Claim: claim}
	}
	for _, dateline := range r.Reserved {
		// "Dray (Prescot)" reserves both names together, and each alone.
		names := strings.FieldsFunc(dateline, func(r rune) bool { return r == '(' || r == ')' })
		for _, name := range append(names, dateline) {
			index[lettersOnly(name)] = claimedPlace{Claim: Claim{Dateline: strings.TrimSpace(name)}, reserved: true}
		}
	}
	delete(index, "")
	return index
}

// origin finds the claimed place that a dateline comes from: Paris in "Paris to London", "Paris (AP)"
// and "Paris, May 1901", but not in "Paris Hotel, Reno". The longest match wins, since a company's
// name may hold a comma or the word "to".
func (index datelineIndex) origin(dateline string) (found claimedPlace, ok bool) {
	dateline = strings.ToLower(dateline[:min(len(dateline), longestDateline)])
	dateline = strings.TrimPrefix(whitespace.Collapse(dateline), "from ")
	for end := range len(dateline) + 1 {
		if !endsOrigin(dateline[end:]) {
			continue
		}
		if p, claimed := index[lettersOnly(dateline[:end])]; claimed {
			found, ok = p, true
		}
	}
	return found, ok
}

// endsOrigin reports whether the place that a dateline comes from could end just before rest.
func endsOrigin(rest string) bool {
	for _, separator := range []string{" to ", " via ", ",", ":", ";", "(", "/", "-", "–", "—", "→", ">"} {
		if strings.HasPrefix(rest, separator) {
			return true
		}
	}
	return rest == ""
}

// lettersOnly drops case, accents, spaces and punctuation.
func lettersOnly(words string) string {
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
