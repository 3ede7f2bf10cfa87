package site

import (
	"bytes"
	"fmt"
	"html/template"
	"slices"
	"text/template/parse"
)

// Limits on one page, so that a loop in a zine's own template cannot run on for ever.
const (
	maxPageBytes  = 128 << 20
	maxPagePieces = 10_000_000
	maxMadeText   = 4 << 20 // in a variable, which a loop could double
)

// A pageBuffer is a page being made. It fails once the page is too long, or has taken too many writes.
type pageBuffer struct {
	data   bytes.Buffer
	pieces int
}

func (p *pageBuffer) Write(piece []byte) (int, error) {
	p.pieces++
	if p.pieces > maxPagePieces || p.data.Len()+len(piece) > maxPageBytes {
		return 0, fmt.Errorf("the page passes the limit of %d MB or %d million pieces; look for a loop that does not end",
			maxPageBytes>>20, maxPagePieces/1_000_000)
	}
	return p.data.Write(piece)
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
