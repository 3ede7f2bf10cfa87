package message

import (
	"slices"
	"strings"

	"jikai/engine/base/lazy"
)

// A provider tests whether a message came from where it says, and writes the results in an
// Authentication-Results field (RFC 8601) above the sender's own. There are three tests:
//
//	spf    the server that sent it may send for the domain; honest mail fails this when it is forwarded
//	dkim   its signature is sound; it may have several, and one good one is enough
//	dmarc  one of those two passed, for the very domain in From
//
// A forger can write such a field too, but only below the provider's. So the fields are read from the
// top, and the first that decides anything is believed.

var (
	// asides are quoted strings and comments. They may repeat the sender's words, so results are not looked for in them.
	asides     = lazy.Compile(`"(?:[^"\\]|\\.)*"|\((?:[^()\\]|\\.|\([^()]*\))*\)`)
	testResult = lazy.Compile(`(?:^|;)\s*([a-z]+)\s*=\s*([a-z]+)`)
)

// failedTest returns the result that shows a message to be in doubt, or nothing.
func failedTest(fields []string) string {
	for _, field := range fields {
		var results []string
		for _, m := range testResult.FindAllStringSubmatch(asides.ReplaceAllString(strings.ToLower(field), " "), -1) {
			results = append(results, m[1]+"="+m[2])
		}
		has := func(result string) bool { return slices.Contains(results, result) }
		if has("dmarc=fail") {
			return "dmarc=fail"
		}
		if has("dmarc=pass") {
			return ""
		}
		for _, failure := range []string{"spf=fail", "spf=hardfail", "spf=softfail", "compauth=fail"} {
			if has(failure) {
				return failure
			}
		}
		if has("dkim=fail") && !has("dkim=pass") {
			return "dkim=fail"
		}
	}
	return ""
}
