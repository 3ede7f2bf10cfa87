//go:build browser

package browsertest

import (
	"context"
	"net/url"
	"os"
	"path/filepath"
	"strconv"
	"sync"
	"testing"
	"time"

	"github.com/chromedp/cdproto/emulation"
	"github.com/chromedp/chromedp"
)

// patience is how long any one step may take.
const patience = 60 * time.Second

// A Tab is a page in a browser of its own. A step that goes wrong ends the test.
type Tab struct {
	t   testing.TB
	ctx context.Context

	mu         sync.Mutex
	complaints []string
}

// Open starts Chromium, from the PATH or from $CHROMIUM, for the rest of the test.
func Open(t testing.TB) *Tab {
	t.Helper()
	options := append(chromedp.DefaultExecAllocatorOptions[:], chromedp.DisableGPU, chromedp.WSURLReadTimeout(patience),
		chromedp.Flag("disable-component-update", true), chromedp.Flag("disable-quic", true))
	if os.Geteuid() == 0 {
		options = append(options, chromedp.NoSandbox) // it will not start as root otherwise
	}
	if program := os.Getenv("CHROMIUM"); program != "" {
		options = append(options, chromedp.ExecPath(program))
	}
	ctx, stop := chromedp.NewExecAllocator(context.Background(), options...)
	t.Cleanup(stop)
	ctx, closeTab := chromedp.NewContext(ctx)
	t.Cleanup(closeTab)
	if err := chromedp.Do(ctx); err != nil {
		t.Fatalf("cannot start Chromium: %v", err)
	}
	tab := &Tab{t: t, ctx: ctx}
	messages := chromedp.Console(ctx)
	go func() {
		for m, err := range messages {
			if err != nil {
				return
			}
			if m.IsException() || m.Type == chromedp.ConsoleError {
				tab.mu.Lock()
				tab.complaints = append(tab.complaints, m.URL+": "+m.Text)
				tab.mu.Unlock()
			}
		}
	}()
	tab.Resize(1280, 900)
	return tab
}

// Complaints returns the errors that the console has shown, such as exceptions and missing files.
func (tab *Tab) Complaints() []string {
	tab.mu.Lock()
	defer tab.mu.Unlock()
	return tab.complaints
}

// FileURL is the address of a file on disk.
func FileURL(t testing.TB, name string) string {
	t.Helper()
	name, err := filepath.Abs(name)
	if err != nil {
		t.Fatal(err)
	}
	return (&url.URL{Scheme: "file", Path: filepath.ToSlash(name)}).String()
}

func run[T any](tab *Tab, what string, action chromedp.Action[T]) T {
	tab.t.Helper()
	ctx, cancel := context.WithTimeout(tab.ctx, patience)
	defer cancel()
	result, err := chromedp.Run(ctx, action)
	if err != nil {
		tab.t.Fatalf("%s: %v", what, err)
	}
	return result
}

// Visit loads a page.
func (tab *Tab) Visit(address string) {
	tab.t.Helper()
	run(tab, "visiting "+address, chromedp.Navigate(address))
}

// Click clicks the first element that a selector matches.
func (tab *Tab) Click(selector string) {
	tab.t.Helper()
	run(tab, "clicking "+selector, chromedp.Click(chromedp.CSS(selector)))
}

// Type presses keys. The package chromedp/kb names those that are not characters.
func (tab *Tab) Type(keys string) {
	tab.t.Helper()
	run(tab, "typing", chromedp.KeyEvent(keys))
}

// Eval returns the value of a JavaScript expression, or of the promise that it gives.
func Eval[T any](tab *Tab, expression string) T {
	tab.t.Helper()
	return run(tab, expression[:min(len(expression), 200)], chromedp.Evaluate[T](expression, chromedp.EvalAwaitPromise))
}

// Wait returns once an expression is true. The page may be reloaded meanwhile.
func (tab *Tab) Wait(expression string) {
	tab.t.Helper()
	ctx, cancel := context.WithTimeout(tab.ctx, patience)
	defer cancel()
	for {
		done, err := chromedp.Run(ctx, chromedp.Evaluate[bool]("Boolean("+expression+")"))
		if done {
			return
		}
		if ctx.Err() != nil {
			tab.t.Fatalf("never true: %s (%v)", expression, err)
		}
		time.Sleep(25 * time.Millisecond)
	}
}

// Shown counts the elements that a selector matches and that can be seen.
func (tab *Tab) Shown(selector string) int {
	tab.t.Helper()
	return Eval[int](tab, "[...document.querySelectorAll("+strconv.Quote(selector)+")].filter(e => e.checkVisibility()).length")
}

// Resize sets the size of the window, in CSS pixels.
func (tab *Tab) Resize(width, height int64) {
	tab.t.Helper()
	run(tab, "resizing", chromedp.EmulateViewport(width, height))
}

// Prefer sets the reader's colour scheme: "light" or "dark".
func (tab *Tab) Prefer(scheme string) {
	tab.t.Helper()
	features := []*emulation.MediaFeature{{Name: "prefers-color-scheme", Value: scheme}}
	if _, err := chromedp.Call(tab.ctx, emulation.SetEmulatedMedia, emulation.SetEmulatedMediaParams{Features: features}); err != nil {
		tab.t.Fatal(err)
	}
}

// AsOnPaper lays the page out by its rules for print.
func (tab *Tab) AsOnPaper() {
	tab.t.Helper()
	if _, err := chromedp.Call(tab.ctx, emulation.SetEmulatedMedia, emulation.SetEmulatedMediaParams{Media: "print"}); err != nil {
		tab.t.Fatal(err)
	}
}

// DisableScripts stops the scripts of the pages that are visited next. Eval still works.
func (tab *Tab) DisableScripts() {
	tab.t.Helper()
	if _, err := chromedp.Call(tab.ctx, emulation.SetScriptExecutionDisabled, emulation.SetScriptExecutionDisabledParams{Value: true}); err != nil {
		tab.t.Fatal(err)
	}
}

// Violations returns what axe-core finds wrong with the page. $AXE names the file axe.min.js.
func (tab *Tab) Violations() []string {
	tab.t.Helper()
	axe, err := os.ReadFile(os.Getenv("AXE"))
	if err != nil {
		tab.t.Fatalf("set AXE to the path of axe-core's axe.min.js: %v", err)
	}
	Eval[bool](tab, string(axe)+";true")
	return Eval[[]string](tab, `axe.run({preload: false, resultTypes: ["violations"]}).then(found => found.violations.map(
		v => v.id + " (" + v.nodes.length + "): " + v.nodes[0].html.slice(0, 200) + " " + v.nodes[0].failureSummary))`)
}

// Screenshot returns what is in the window, as a PNG.
func (tab *Tab) Screenshot() []byte {
	tab.t.Helper()
	return run(tab, "taking a screenshot", chromedp.CaptureScreenshot())
}
