// Package serve previews the site as the GM types. It keeps the pages in memory and writes nothing,
// so no address can reach a private file.
//
// A watcher reports each save (watch.go), and the server builds the zine again (preview.go). It then checks
// the zine, for the GM's desk (inspect.go), which is the one private page (guard.go). Every page has a small
// script added (static), which keeps a request open until there is news (state.go). The script then reloads
// the page, or says what is wrong over the last good one.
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
	"jikai/build/disk"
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
	noticeboard
}

// An Outcome is how one rebuild went.
type Outcome struct {
	Messages []diag.Message
	Failed   bool
	Took     time.Duration
}

// Listen takes a port on the loopback address. Port 0 takes any that is free.
func Listen(folder *source.Folder, port int, report func(Outcome)) (*Server, error) {
	listener, err := net.Listen("tcp", net.JoinHostPort("127.0.0.1", strconv.Itoa(port)))
	if err != nil {
		return nil, fmt.Errorf("cannot serve on port %d; choose another with --port: %w", port, err)
	}
	folder.Remember()
	return &Server{
		folder:      folder,
		listener:    listener,
		report:      report,
		noticeboard: noticeboard{changed: make(chan struct{})},
	}, nil
}

// URL is the address of the front page.
func (s *Server) URL() string { return "http://" + s.listener.Addr().String() + "/" }

// DeskURL is the address of the GM's desk.
func (s *Server) DeskURL() string { return "http://" + s.listener.Addr().String() + deskPath }

// Run serves until ctx is done. It calls ready once the first build is over.
func (s *Server) Run(ctx context.Context, ready func()) error {
	defer s.listener.Close()
	saves, err := watch(s.folder)
	if err != nil {
		return err
	}
	defer saves.Close()
	s.inspect(s.rebuild(nil), func() bool { return false })
	ready()

	queue := make(chan rebuilt, 1)
	var inspecting sync.WaitGroup
	inspecting.Go(func() { s.inspectEach(queue) })
	defer inspecting.Wait()
	defer close(queue)

	ctx, stop := context.WithCancelCause(ctx)
	web := &http.Server{Handler: s, ReadHeaderTimeout: 10 * time.Second}
	defer web.Close()
	go func() { stop(web.Serve(s.listener)) }()
	stop(saves.each(ctx, func(saved []string) {
		latest := s.rebuild(saved)
		select {
		case <-queue: // only the latest is worth inspecting
		default:
		}
		queue <- latest
	}))
	if err := context.Cause(ctx); !errors.Is(err, context.Canceled) {
		return err
	}
	return nil
}

// rebuild builds the zine again after some files were saved; nil means that any may have been.
func (s *Server) rebuild(saved []string) rebuilt {
	start := time.Now()
	onlyArticles := s.onlyArticles(saved)
	if !onlyArticles {
		s.load()
	}
	var log diag.Log
	log.Add(s.loadLog.Messages()...)
	last, _ := s.current()
	outsideGames := func(name string) bool { return !strings.HasPrefix(name, source.GamesDir+"/") }
	sameArticles := !last.Stale && !slices.ContainsFunc(saved, outsideGames)

	next := newPreview(s.zine, last.site, sameArticles, &log)
	if !log.Failed() {
		s.show(next, newStamp(), &log)
		// The shared pages of a long run take a second, and the next save would wait for them. A save of
		// words or orders leaves their templates alone, so they are made when they are first wanted.
		onlyWordsOrOrders := len(saved) > 0 && (onlyArticles || sameArticles)
		next.finish(last.Stale || !onlyWordsOrOrders, &log)
	}
	if log.Failed() { // perhaps only in finishing
		s.show(last.site, last.Pages, &log)
	}
	outcome := Outcome{Messages: log.Messages(), Failed: log.Failed(), Took: time.Since(start)}
	runtime.GC() // now, while the GM reads, and not during the next rebuild
	return rebuilt{Outcome: outcome, zine: s.zine, loaded: s.loadLog.Messages()}
}

// load reads and plays the zine, while no other command is changing it.
func (s *Server) load() {
	s.loadLog = new(diag.Log)
	err := s.folder.Store.Reading(func() error {
		s.zine = build.Load(s.folder, s.loadLog)
		return nil
	})
	if err != nil { // it may name private files, so it is not for the pages
		s.zine = &build.Zine{Source: &source.Zine{Folder: s.folder}}
		s.loadLog.Add(diag.Message{
			At:   diag.Place{File: disk.UnfinishedDir},
			Text: "jikai was stopped while it changed some files, and cannot put them right",
			Hint: "to see why, run: jikai check",
		})
	}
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

// show tells the open pages which site they should be from, and of any faults that keep it from being newer.
func (s *Server) show(site *preview, stamp string, log *diag.Log) {
	messages := log.Messages()
	shown := publicFaults(messages, s.folder)
	s.update(func(now *state) {
		now.site, now.Pages = site, stamp
		now.Stale = log.Failed()
		now.Faults = len(withSeverity(messages, diag.Error))
		now.Shown = shown
	})
}
