package site

import (
	"bytes"
	"errors"
	"fmt"
	"html/template"
	"math"
	"slices"
	"sync/atomic"
	"text/template/parse"
	"time"

	"jikai/engine/base/diag"
)

// Limits on one page, so that a loop in a zine's own template cannot run on for ever.
const (
	maxPageBytes  = 128 << 20
	maxPagePieces = 10_000_000
	maxMadeText   = 4 << 20 // in a variable, which a loop could double

	// The built-in templates take thousandths of a second, but one turn of a loop can do any amount of work.
	maxPageTime = 4 * time.Second
)

// A pageBuffer is a page being made. It fails once the page is too long, or has taken too many writes or too much time.
type pageBuffer struct {
	data   bytes.Buffer
	pieces int
	late   atomic.Bool
}

var errEndless = fmt.Errorf("the page passes the limit of %d MB or %d million pieces, or of %.0f seconds; look for a loop that does not end",
	maxPageBytes>>20, maxPagePieces/1_000_000, maxPageTime.Seconds())

func (p *pageBuffer) Write(piece []byte) (int, error) {
	p.pieces++
	tooLong := p.pieces > maxPagePieces || p.data.Len()+len(piece) > maxPageBytes
	if tooLong || p.late.Load() {
		return 0, errEndless
	}
	return p.data.Write(piece)
}

// TakeAnyTime lifts the limit on a page's time, which neither our templates nor a seal's may be refused for.
// It must be called before any page is made.
func (s *Site) TakeAnyTime() { s.pageTime = math.MaxInt64 }

// execute makes a page within the limits. Once one page has passed them, the rest fail as it did and are not tried,
// since the loop may be in what they all share.
func (s *Site) execute(from layout, data any) ([]byte, *diag.Message) {
	if fault := s.endless.Load(); fault != nil {
		return nil, fault
	}
	var page pageBuffer
	timer := time.AfterFunc(s.pageTime, func() { page.late.Store(true) })
	defer timer.Stop()
	err := s.pages[from].Execute(&page, data)
	if err == nil {
		return page.data.Bytes(), nil
	}
	fault := templateFault(from, err)
	if errors.Is(err, errEndless) {
		s.endless.Store(&fault)
	}
	return nil, &fault
}

// boundedFuncs stand in for each of the template language's functions that makes text.
var boundedFuncs = template.FuncMap{
	"print":    bounded(fmt.Sprint),
	"println":  bounded(fmt.Sprintln),
	"html":     bounded(template.HTMLEscaper),
	"js":       bounded(template.JSEscaper),
	"urlquery": bounded(template.URLQueryEscaper),
	"printf":   func(format string, args ...any) (string, error) { return checkLength(fmt.Sprintf(format, args...)) },
}

func bounded(makeText func(...any) string) func(...any) (string, error) {
	return func(args ...any) (string, error) { return checkLength(makeText(args...)) }
}

func checkLength(text string) (string, error) {
	if len(text) > maxMadeText {
		return "", fmt.Errorf("the text passes the limit of %d MB", maxMadeText>>20)
	}
	return text, nil
}

// countSteps makes every call of a template, and every turn of a loop, write an empty piece.
// The pageBuffer then counts them, and so stops even a loop that prints nothing.
func countSteps(page *template.Template) {
	for _, t := range page.Templates() {
		if t.Tree != nil {
			addEmptyWrites(t.Tree.Root)
		}
	}
}

// addEmptyWrites puts an empty text at the start of a list of nodes, and of every list inside it.
func addEmptyWrites(list *parse.ListNode) {
	if list == nil {
		return
	}
	for _, node := range list.Nodes {
		var branch parse.BranchNode
		switch n := node.(type) {
		case *parse.IfNode:
			branch = n.BranchNode
		case *parse.WithNode:
			branch = n.BranchNode
		case *parse.RangeNode:
			branch = n.BranchNode
		}
		addEmptyWrites(branch.List)
		addEmptyWrites(branch.ElseList)
	}
	var empty parse.Node = &parse.TextNode{NodeType: parse.NodeText, Pos: list.Pos}
	list.Nodes = slices.Insert(list.Nodes, 0, empty)
}
