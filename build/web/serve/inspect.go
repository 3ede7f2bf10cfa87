package serve

import (
	"slices"

	"jikai/build"
	"jikai/build/gm/check"
	"jikai/build/web/desk"
	"jikai/engine/base/diag"
)

// A rebuilt is a zine whose pages are up, and which has yet to be checked.
type rebuilt struct {
	Outcome
	zine   *build.Zine
	loaded []diag.Message
}

// inspectEach inspects each rebuild that comes, until the channel is closed. A check reads every back issue,
// so it runs beside the rebuilds, where it cannot hold up the next save.
func (s *Server) inspectEach(queue <-chan rebuilt) {
	for r := range queue {
		s.inspect(r, func() bool { return len(queue) > 0 })
	}
}

// inspect does what "jikai check" does, puts the result on the desk, and reports the rebuild.
func (s *Server) inspect(r rebuilt, overtaken func() bool) {
	var log diag.Log
	log.Add(r.loaded...)
	checked := check.Of(r.zine, s.folder, &log)
	log.Add(withSeverity(r.Messages, diag.Error)...)
	messages := log.Messages()
	page, err := desk.Page(r.zine.Source.Title.Value, checked, messages, s.folder.Lines())
	if err != nil {
		log.Errorf(diag.Place{}, "cannot make the desk: %v", err)
	}
	if overtaken() { // it may have read the files half-way through that later save
		return
	}
	s.update(func(now *state) {
		if !slices.Equal(page, now.desk) {
			now.desk, now.Desk = page, newStamp()
		}
		now.Warnings = len(withSeverity(messages, diag.Warning))
		now.Faults = len(messages) - now.Warnings
	})
	log.Add(r.Messages...)
	r.Messages = log.Messages()
	s.report(r.Outcome)
}
