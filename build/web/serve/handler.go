package serve

import (
	"bytes"
	"embed"
	"encoding/json"
	"fmt"
	"net/http"
	"net/url"
	"path"
	"slices"
	"strings"
	"time"

	"jikai/build/disk"
	"jikai/layouts"
)

const (
	deskPath = "/desk/"
	// The addresses of the preview's other files start with a dot, which no page of a zine does.
	ownPath   = "/.jikai/"
	statePath = ownPath + "state"
)

//go:embed static
var static embed.FS

// A subject is what a page reloads for. It is the key of a stamp in the news.
type subject string

const (
	thePages subject = "pages"
	theDesk  subject = "desk"
)

func (s *Server) ServeHTTP(w http.ResponseWriter, r *http.Request) {
	refusal := guard(w.Header(), r)
	ownFile, isOwn := strings.CutPrefix(r.URL.Path, ownPath)
	switch {
	case refusal != "":
		http.Error(w, refusal, http.StatusForbidden)
	case r.Method != http.MethodGet && r.Method != http.MethodHead:
		http.Error(w, "the preview only shows pages", http.StatusMethodNotAllowed)
	case r.URL.Path == statePath:
		s.serveNews(w, r)
	case isOwn:
		serveStatic(w, r, ownFile)
	case r.URL.Path == deskPath:
		s.serveDesk(w, r)
	case r.URL.Path+"/" == deskPath:
		http.Redirect(w, r, deskPath, http.StatusFound)
	default:
		s.serveFile(w, r)
	}
}

func serveStatic(w http.ResponseWriter, r *http.Request, name string) {
	data, err := static.ReadFile("static/" + name)
	if err != nil { // the preview's scripts share the site's built-in modules
		data, err = layouts.Builtin.ReadFile("site/modules/" + name)
	}
	if err != nil {
		http.NotFound(w, r)
		return
	}
	http.ServeContent(w, r, name, time.Time{}, bytes.NewReader(data))
}

// serveNews answers as soon as the news is not what the page has seen.
func (s *Server) serveNews(w http.ResponseWriter, r *http.Request) {
	now, changed := s.current()
	if now.Stamp == r.URL.Query().Get("seen") {
		select {
		case <-changed:
			now, _ = s.current()
		case <-r.Context().Done():
			return
		}
	}
	w.Header().Set("Content-Type", "application/json")
	_ = json.NewEncoder(w).Encode(now.news) // the page asks again if it hears nothing
}

func (s *Server) serveDesk(w http.ResponseWriter, r *http.Request) {
	if refusal := guardDesk(w.Header(), r); refusal != "" {
		http.Error(w, refusal, http.StatusForbidden)
		return
	}
	now, _ := s.current()
	servePage(w, http.StatusOK, withScript(now.desk, theDesk, now.Desk))
}

func (s *Server) serveFile(w http.ResponseWriter, r *http.Request) {
	now, _ := s.current()
	name := strings.TrimPrefix(path.Clean("/"+r.URL.Path), "/")
	if strings.HasSuffix(r.URL.Path, "/") {
		name = path.Join(name, "index.html")
	}
	file, ok, messages := now.site.file(name)
	outOfDatePDF := now.Stale && now.site.isUnsealedPDF(name)
	switch {
	case !ok && now.site.hasFolder(name):
		http.Redirect(w, r, (&url.URL{Path: "/" + name + "/"}).String(), http.StatusFound)
	case !ok:
		servePage(w, http.StatusNotFound, withScript(noPage(publicFaults(messages, s.folder)), thePages, now.Pages))
	case outOfDatePDF && !r.URL.Query().Has(lastGood): // a PDF has nowhere to show the bar
		servePage(w, http.StatusConflict, withScript(stalePDF(), thePages, now.Pages))
	case path.Ext(name) == ".html":
		servePage(w, http.StatusOK, withScript(file.Data, thePages, now.Pages))
	default:
		serveContents(w, r, file)
	}
}

// serveContents reads only the part that is asked for, since a browser fetches a large scan a range at a time.
func serveContents(w http.ResponseWriter, r *http.Request, file disk.File) {
	contents, err := file.Open()
	if err != nil {
		http.Error(w, "cannot read the file: "+err.Error(), http.StatusNotFound)
		return
	}
	defer contents.Close()
	http.ServeContent(w, r, file.Path, time.Time{}, contents)
}

func servePage(w http.ResponseWriter, status int, page []byte) {
	w.Header().Set("Content-Type", "text/html; charset=utf-8")
	w.WriteHeader(status)
	_, _ = w.Write(page) // the browser may have gone
}

// withScript adds the preview's script to a page, and tells it which build the page is from.
func withScript(page []byte, follows subject, stamp string) []byte {
	end := bytes.LastIndex(page, []byte("</body>"))
	if end < 0 {
		end = len(page)
	}
	tag := fmt.Appendf(nil, `<script type="module" src="%spreview.js" data-follows="%s" data-stamp="%s"></script>`, ownPath, follows, stamp)
	return slices.Concat(page[:end], tag, page[end:])
}
