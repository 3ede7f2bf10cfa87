package docx

import (
	"encoding/xml"
	"slices"
	"strconv"
	"strings"

	"jikai/build/document/office"
	"jikai/engine/base/whitespace"
)

// A node is an XML element. Names are without their namespaces, which differ between editions of the format.
// A nil node stands for one that is absent, and has no children, attributes or words.
type node struct {
	name     string
	attrs    []xml.Attr
	children []*node
	text     []byte
}

// parse returns the root of an XML part, or nil.
func (a *archive) parse(name string) *node {
	top := new(node)
	open := []*node{top}
	for token := range a.Tokens(name) {
		parent := open[len(open)-1]
		switch token := token.(type) {
		case xml.StartElement:
			child := &node{name: token.Name.Local, attrs: token.Attr}
			parent.children = append(parent.children, child)
			open = append(open, child)
		case xml.EndElement:
			open = open[:len(open)-1]
		case xml.CharData:
			parent.text = append(parent.text, token...)
		}
	}
	if a.Err() != nil || len(top.children) == 0 {
		return nil
	}
	return top.children[0]
}

func (n *node) attr(name string) string {
	if n == nil {
		return ""
	}
	return office.Attr(n.attrs, name)
}

// child follows a path of names down from n, taking the first child of each.
func (n *node) child(names ...string) *node {
	for _, name := range names {
		if n == nil {
			return nil
		}
		i := slices.IndexFunc(n.children, func(c *node) bool { return c.name == name })
		if i < 0 {
			return nil
		}
		n = n.children[i]
	}
	return n
}

// value is the attribute in which most properties keep their setting.
func (n *node) value() string { return n.attr("val") }

// number is an attribute as a number, or 0.
func (n *node) number(name string) int {
	number, _ := strconv.ParseInt(n.attr(name), 10, 32)
	return int(number)
}

// isOn reports whether a property is present, and not switched off.
func (n *node) isOn() bool {
	return n != nil && !slices.Contains([]string{"0", "false", "off", "none"}, n.value())
}

// contents returns n's children. Of alternatives for newer and older programs, it gives only one.
func (n *node) contents() []*node {
	switch {
	case n == nil:
		return nil
	case n.name != "AlternateContent":
		return n.children
	}
	newer, older := n.child("Choice"), n.child("Fallback")
	if older == nil || newer.child("drawing") != nil {
		return newer.contents()
	}
	return older.contents()
}

// find returns the elements under n that have one of some names. It does not look inside them.
func (n *node) find(names ...string) (found []*node) {
	for _, c := range n.contents() {
		if slices.Contains(names, c.name) {
			found = append(found, c)
		} else {
			found = append(found, c.find(names...)...)
		}
	}
	return found
}

// first is the first that find would return, or nil.
func (n *node) first(name string) *node {
	if found := n.find(name); len(found) > 0 {
		return found[0]
	}
	return nil
}

// words returns the text under n, on one line.
func (n *node) words() string {
	var b strings.Builder
	for _, piece := range n.find("p", "t", "tab", "br") {
		if piece.name == "t" && piece.children == nil {
			b.Write(piece.text)
		} else { // a paragraph, a gap, or a diagram's element that holds paragraphs
			b.WriteString(" " + piece.words() + " ")
		}
	}
	return whitespace.Collapse(b.String())
}
