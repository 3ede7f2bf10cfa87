package serve

import (
	"net"
	"net/http"
)

// Who may see what
//
// The drafts are for this computer alone, and the desk is for the GM's eyes alone. Two sorts of script might try for them.
//
// One is on another site, open in the same browser. Its requests name another Host or Origin, or else the browser
// withholds the answer, since no response allows CORS, embedding or framing.
//
// The other is on a previewed page, since a zine's own layouts may load a script from anywhere. That shares our origin.
// So the desk is sent only as a whole window, which the browser then cuts off from whichever page opened it.
// All that such a script can fetch is the site and the news (state.go).

// guard sets the headers of every response, and says why a request is refused, if it is.
func guard(header http.Header, r *http.Request) (refusal string) {
	header.Set("Cache-Control", "no-store")
	header.Set("X-Content-Type-Options", "nosniff")
	header.Set("Cross-Origin-Resource-Policy", "same-origin")
	header.Set("X-Frame-Options", "SAMEORIGIN")

	origin := r.Header.Get("Origin")
	switch {
	case !isLoopback(r.Host): // a web site could point its own name here
		return "the preview answers only at its own address"
	case origin != "" && origin != "http://"+r.Host:
		return "the preview does not answer other sites"
	case r.Header.Get("Service-Worker") != "": // it would stand between the browser and the desk
		return "the preview runs no service worker"
	}
	return ""
}

// guardDesk adds to guard, for the desk. No script can set the Sec-Fetch headers.
func guardDesk(header http.Header, r *http.Request) (refusal string) {
	header.Set("Cross-Origin-Opener-Policy", "same-origin")
	header.Set("X-Frame-Options", "DENY")
	header.Set("Content-Security-Policy", "default-src 'self'; img-src data:; base-uri 'none'; form-action 'none'; frame-ancestors 'none'")

	from := r.Header.Get("Sec-Fetch-Site")
	typedOrOurs := from == "none" || from == "same-origin"
	if !typedOrOurs || r.Header.Get("Sec-Fetch-Dest") != "document" {
		return "the desk opens only in a browser's own window, from its address or from the preview; a program can use: jikai check --json"
	}
	return ""
}

func isLoopback(host string) bool {
	if name, _, err := net.SplitHostPort(host); err == nil {
		host = name
	}
	return host == "localhost" || net.ParseIP(host).IsLoopback()
}
