package serve

import (
	"bytes"
	_ "embed"
	"encoding/json"
	"fmt"
	"html"
	"net"
	"net/http"
	"net/url"
	"path"
	"slices"
	"strings"
	"time"

	"jikai/build/source"
	"jikai/engine/base/diag"
)

// The preview's own addresses start with a dot, which no page of a zine does.
const (
	scriptPath = "/.jikai/preview.js"
	statePath  = "/.jikai/state"
)

//go:embed preview.js
var script []byte

// noPage is served for a missing page, so that the script can still show faults and reload.
const noPage = `<!doctype html><html lang="en"><meta charset="utf-8"><title>No such page</title>` +
	`<body><main><h1>No such page yet</h1>%s<p><a href="/">Front page</a></p></main></body></html>`

// A fault is an error as the page shows it.
type fault struct {
	Text    string `json:"text"`
	Excerpt string `json:"excerpt"`
	Hint    string `json:"hint"`
}

func faultsIn(log *diag.Log, folder *source.Folder) []fault {
	faults := []fault{} // not nil, which the script would be sent as null
	lines := folder.Lines()
	for _, m := range diag.Digest(log.Messages()) {
		if m.Severity == diag.Error {
			faults = append(faults, fault{Text: m.String(), Excerpt: m.Excerpt(lines(m.At)), Hint: m.Hint})
		}
	}
	return faults
}

func (s *Server) ServeHTTP(w http.ResponseWriter, r *http.Request) {
	w.Header().Set("Cache-Control", "no-store")
	w.Header().Set("X-Content-Type-Options", "nosniff")
	switch {
	case !isLoopback(r.Host): // a web site could point its own name here, and read the drafts
		http.Error(w, "the preview answers only at "+s.URL(), http.StatusForbidden)
	case r.Method != http.MethodGet && r.Method != http.MethodHead:
		http.Error(w, "the preview only shows pages", http.StatusMethodNotAllowed)
	case r.URL.Path == scriptPath:
		http.ServeContent(w, r, scriptPath, time.Time{}, bytes.NewReader(script))
	case r.URL.Path == statePath:
		s.serveState(w, r)
	default:
		s.serveFile(w, r)
	}
}

func isLoopback(host string) bool {
	if name, _, err := net.SplitHostPort(host); err == nil {
		host = name
	}
	return host == "localhost" || net.ParseIP(host).IsLoopback()
}

// serveState answers as soon as the state is not the one that the page has seen.
func (s *Server) serveState(w http.ResponseWriter, r *http.Request) {
	now, changed := s.current()
	if now.stamp == r.URL.Query().Get("seen") {
		select {
		case <-changed:
			now, _ = s.current()
		case <-r.Context().Done():
			return
		}
	}
	w.Header().Set("Content-Type", "application/json")
	_ = json.NewEncoder(w).Encode(struct { // the page asks again if it hears nothing
		Stamp  string  `json:"stamp"`
		Faults []fault `json:"faults"`
	}{now.stamp, now.faults})
}

func (s *Server) serveFile(w http.ResponseWriter, r *http.Request) {
	now, _ := s.current()
	name := strings.TrimPrefix(path.Clean("/"+r.URL.Path), "/")
	if strings.HasSuffix(r.URL.Path, "/") {
		name = path.Join(name, "index.html")
	}
	data, ok, faults := now.site.file(name)
	if !ok {
		if _, isFolder, _ := now.site.file(name + "/index.html"); isFolder {
			http.Redirect(w, r, (&url.URL{Path: "/" + name + "/"}).String(), http.StatusFound)
		} else {
			serveNoPage(w, faults, now.stamp)
		}
		return
	}
	if path.Ext(name) == ".html" {
		data = withScript(data, now.stamp)
	}
	http.ServeContent(w, r, name, time.Time{}, bytes.NewReader(data))
}

func serveNoPage(w http.ResponseWriter, faults []diag.Message, stamp string) {
	var why strings.Builder
	for _, m := range faults {
		fmt.Fprintf(&why, "<p>%s</p>", html.EscapeString(m.String()))
	}
	w.Header().Set("Content-Type", "text/html; charset=utf-8")
	w.WriteHeader(http.StatusNotFound)
	_, _ = w.Write(withScript(fmt.Appendf(nil, noPage, why.String()), stamp))
}

// withScript adds the preview's script to a page, and tells it which build the page is from.
func withScript(page []byte, stamp string) []byte {
	end := bytes.LastIndex(page, []byte("</body>"))
	if end < 0 {
		end = len(page)
	}
	tag := fmt.Appendf(nil, `<script src="%s" data-stamp="%s"></script>`, scriptPath, stamp)
	return slices.Concat(page[:end], tag, page[end:])
}
