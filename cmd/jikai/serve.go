package main

import (
	"context"
	"fmt"
	"os"
	"os/signal"
	"syscall"
	"time"

	"jikai/build/source"
	"jikai/build/web/serve"
	"jikai/engine/base/diag"
)

// usualPort is tried first, so that a bookmark works from one evening to the next.
const usualPort = 1983

type serveCmd struct {
	Port *uint16 `placeholder:"N" help:"Serve on this port. By default it is 1983, or any that is free."`
}

func (serveCmd) Help() string {
	return `Shows the site, drafts included, to this computer alone. Each save rebuilds it and reloads the
browser, or keeps the last good pages if there is a fault. The desk, at /desk/, shows all that
"jikai check" does. Nothing is written. Ctrl-C stops it.

Examples:
  jikai serve
  jikai serve --port 8080`
}

func (c serveCmd) Run(t *terminal) error {
	ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt, syscall.SIGTERM)
	defer stop()
	return t.withUnlockedFolder(func(folder *source.Folder, log *diag.Log) error {
		if !source.IsZine(folder, log) {
			return nil
		}
		server, err := c.listen(folder, t.rebuildReporter(folder))
		if err != nil {
			return err
		}
		return server.Run(ctx, func() {
			t.printf("Previewing at %s (Ctrl-C stops)\nYour desk is at %s\n", server.URL(), server.DeskURL())
		})
	})
}

func (c serveCmd) listen(folder *source.Folder, report func(serve.Outcome)) (*serve.Server, error) {
	if c.Port != nil {
		return serve.Listen(folder, int(*c.Port), report)
	}
	if server, err := serve.Listen(folder, usualPort, report); err == nil {
		return server, nil
	}
	return serve.Listen(folder, 0, report)
}

// rebuildReporter prints each rebuild's faults, and those warnings that the last one did not have.
func (t *terminal) rebuildReporter(folder *source.Folder) func(serve.Outcome) {
	seen := map[diag.Message]bool{}
	return func(o serve.Outcome) {
		var news []diag.Message
		now := map[diag.Message]bool{}
		for _, m := range o.Messages {
			now[m] = true
			if m.Severity == diag.Error || !seen[m] {
				news = append(news, m)
			}
		}
		t.report(folder, news)
		if o.Failed {
			fmt.Fprintln(t.stderr, "Not rebuilt: the preview keeps its last good pages")
			return
		}
		seen = now
		t.printf("Built in %v\n", o.Took.Round(time.Millisecond))
	}
}
