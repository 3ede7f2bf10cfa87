// Package serve previews the site as the GM types. It keeps the pages in memory and writes nothing,
// so no address can reach a private file.
//
// A watcher reports each save (watch.go), and the server builds the zine again (preview.go). Every page
// that it serves has a small script added, which keeps a request open until there is news of a build
// (handler.go). The script then reloads the page, or shows the faults over the last good one.
package serve

import (
	"context"
	"errors"
	"fmt"
	"net"
	"net/http"
	"runtime"
	"slices"
	"strconv"
	"strings"
	"sync"
	"time"

	"jikai/build"
	"jikai/build/source"
	"jikai/engine/base/diag"
)

// A Server previews one zine.
type Server struct {
	folder   *source.Folder
	listener net.Listener
	report   func(Outcome)
	zine     *build.Zine // as it was last loaded
	loadLog  *diag.Log   // the messages from that load

	mu      sync.Mutex
	state   state
	changed chan struct{} // closed, and replaced, when the state changes
}

// An Outcome is how one rebuild went.
type Outcome struct {
	Messages []diag.Message
	Failed   bool
	Took     time.Duration
}

// state is what the browser is shown.
type state struct {
	stamp  string   // differs after every rebuild, and every restart
	site   *preview // the last good one; nil if there has been none
	faults []fault
}

// Listen takes a port on the loopback address. Port 0 takes any that is free.
func Listen(folder *source.Folder, port int, report func(Outcome)) (*Server, error) {
	listener, err := net.Listen("tcp", net.JoinHostPort("127.0.0.1", strconv.Itoa(port)))
	if err != nil {
		return nil, fmt.Errorf("cannot serve on port %d; choose another with --port: %w", port, err)
	}
	folder.Remember()
	return &Server{
		folder:   folder,
		listener: listener,
		report:   report,
		changed:  make(chan struct{}),
	}, nil
}

// URL is the address of the front page.
func (s *Server) URL() string { return "http://" + s.listener.Addr().String() + "/" }

// Run serves until ctx is done. It calls ready once the first build is over.
func (s *Server) Run(ctx context.Context, ready func()) error {
	defer s.listener.Close()
	saves, err := watch(s.folder)
	if err != nil {
		return err
	}
	defer saves.Close()
	s.rebuild(nil)
	ready()

	ctx, stop := context.WithCancelCause(ctx)
	web := &http.Server{Handler: s, ReadHeaderTimeout: 10 * time.Second}
	defer web.Close()
	go func() { stop(web.Serve(s.listener)) }()
	for saved := range saves.Saves(ctx) {
		s.rebuild(saved)
	}
	if err := context.Cause(ctx); !errors.Is(err, context.Canceled) {
		return err
	}
	return nil
}

// rebuild builds the zine again after some files were saved; nil means that any may have been.
func (s *Server) rebuild(saved []string) {
	start := time.Now()
	if !s.onlyArticles(saved) {
		s.loadLog = new(diag.Log)
		s.zine = build.Load(s.folder, s.loadLog)
	}
	var log diag.Log
	log.Add(s.loadLog.Messages()...)
	last, _ := s.current()
	outsideGames := func(name string) bool { return !strings.HasPrefix(name, source.GamesDir+"/") }
	sameArticles := len(last.faults) == 0 && !slices.ContainsFunc(saved, outsideGames)

	next := newPreview(s.zine, last.site, sameArticles, &log)
	if !log.Failed() {
		s.show(next, &log)
		next.finish(&log)
	}
	if log.Failed() { // perhaps only in finishing
		s.show(last.site, &log)
	}
	s.report(Outcome{Messages: log.Messages(), Failed: log.Failed(), Took: time.Since(start)})
	runtime.GC() // now, while the GM reads, and not during the next rebuild
}

// onlyArticles reports whether each saved file is an article that the zine has, so that no game need be played again.
func (s *Server) onlyArticles(saved []string) bool {
	for _, name := range saved {
		prints := func(issue *source.Issue) bool {
			return slices.ContainsFunc(issue.Contents, func(item source.Item) bool { return item.File == name })
		}
		_, exists := s.folder.Find(name)
		if !exists || !slices.ContainsFunc(s.zine.Source.Issues, prints) {
			return false
		}
	}
	return len(saved) > 0
}

// show tells the open pages of a new state.
func (s *Server) show(site *preview, log *diag.Log) {
	next := state{
		stamp:  strconv.FormatInt(time.Now().UnixNano(), 36),
		site:   site,
		faults: faultsIn(log, s.folder),
	}
	s.mu.Lock()
	defer s.mu.Unlock()
	s.state = next
	close(s.changed)
	s.changed = make(chan struct{})
}

// current returns the state, and a channel that closes when it is out of date.
func (s *Server) current() (state, <-chan struct{}) {
	s.mu.Lock()
	defer s.mu.Unlock()
	return s.state, s.changed
}
