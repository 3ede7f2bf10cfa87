package letter

import (
	"jikai/engine/base/diag"
	"jikai/engine/base/lazy"
)

// A Request is something that a letter may ask for, and that only the GM can grant.
type Request struct {
	words      *lazy.Regexp
	asks, hint string
}

// NewRequest takes a pattern for the whole words that make the request, in any letter case. asks
// finishes the sentence "this letter seems to ask", and hint tells the GM how to grant it.
func NewRequest(pattern, asks, hint string) Request {
	return Request{lazy.Compile(`(?i)\b(?:` + pattern + `)\b`), asks, hint}
}

// Requests are those that one kind of game listens for.
type Requests []Request

// In returns a warning for each request that some words make.
func (r Requests) In(words string, at diag.Place) (warnings []diag.Message) {
	for _, request := range r {
		if found := request.words.FindString(words); found != "" {
			warnings = append(warnings, diag.Message{
				Severity: diag.Warning,
				At:       at,
				Text:     "this letter seems to ask " + request.asks,
				Mark:     found,
				Hint:     request.hint,
			})
		}
	}
	return warnings
}
