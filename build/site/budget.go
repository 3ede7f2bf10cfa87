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
)

// A pageBuffer is a page being made.
type pageBuffer struct {
	data   bytes.Buffer
	pieces int
}

func (p *pageBuffer) Write(piece []byte) (int, error) {
	if p.pieces++; p.pieces > maxPagePieces || p.data.Len()+len(piece) > maxPageBytes {
		return 0, fmt.Errorf("the page passes the limit of %d MB or %d million pieces; look for a loop that does not end",
			maxPageBytes>>20, maxPagePieces/1_000_000)
	}
	return p.data.Write(piece)
}

// meter makes every call of a template, and every turn of a loop, write an empty piece, so that each is counted.
func meter(page *template.Template) {
	for _, t := range page.Templates() {
		if t.Tree != nil {
			meterList(t.Tree.Root)
		}
	}
}

func meterList(list *parse.ListNode) {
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
		meterList(branch.List)
		meterList(branch.ElseList)
	}
	list.Nodes = slices.Insert(list.Nodes, 0, parse.Node(&parse.TextNode{NodeType: parse.NodeText, Pos: list.Pos}))
}
