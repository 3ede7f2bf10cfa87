// Package hyphen finds where an English word may be divided, by Liang's method.
//
// A pattern is a few letters with digits between them, such as "hy3ph". Every pattern that occurs
// in a word gives its digits, as weights, to the gaps that they stand in. The highest weight in
// a gap decides it: an odd one allows a hyphen there, and an even one forbids it.
package hyphen

import (
	_ "embed"
	"strings"
	"sync"
)

//go:embed hyph_en_US.dic
var patterns string

const (
	longestWord = 60
	fewestLeft  = 2 // letters before a hyphen
	fewestRight = 3
	edge        = 26 // stands for the start or end of a word, after the letters a to z
)

// Points is a set of places in a word.
type Points uint64

// Before reports whether a hyphen may go before the word's byte i.
func (p Points) Before(i int) bool { return p>>i&1 != 0 }

// Find returns the places in a word of the letters A to Z, in either case. Any other word has none.
func Find(word string) Points {
	if len(word) < fewestLeft+fewestRight || len(word) > longestWord {
		return 0
	}
	letters := append(make([]byte, 0, longestWord+2), edge)
	for i := range len(word) {
		const lowerCase = 0x20
		letter := (word[i] | lowerCase) - 'a'
		if letter >= edge {
			return 0
		}
		letters = append(letters, letter)
	}
	letters = append(letters, edge)

	var weights [longestWord + 3]byte
	t := english()
	for start := range letters {
		at := &t.nodes[0]
		for _, letter := range letters[start:] {
			if at.next[letter] == 0 {
				break
			}
			at = &t.nodes[at.next[letter]]
			for i, weight := range t.weights[at.from:at.to] {
				weights[start+i] = max(weights[start+i], weight)
			}
		}
	}
	var points Points
	for i := fewestLeft; i <= len(word)-fewestRight; i++ {
		points |= Points(weights[i+1]&1) << i
	}
	return points
}

// A trie holds the patterns, letter by letter. Its root is nodes[0].
type trie struct {
	nodes   []node
	weights []byte
}

type node struct {
	next     [edge + 1]uint16 // by letter; 0 if no pattern goes on that way
	from, to uint32           // the weights of the pattern that ends here, one for each gap
}

var english = sync.OnceValue(func() *trie {
	t := &trie{nodes: make([]node, 1, len(patterns)/4), weights: make([]byte, 0, len(patterns))}
	for pattern := range strings.SplitSeq(patterns, "\n") {
		if !strings.ContainsFunc(pattern, notInPattern) {
			t.add(pattern)
		}
	}
	return t
})

// notInPattern finds the file's other lines: its settings, and copies of patterns spelt with ligatures.
func notInPattern(r rune) bool {
	isCapital := 'A' <= r && r <= 'Z'
	return isCapital || r < '.' || r > 'z'
}

func (t *trie) add(pattern string) {
	var at uint16
	from := len(t.weights)
	t.weights = append(t.weights, 0)
	for i := range len(pattern) {
		c := pattern[i]
		letter := c - 'a'
		switch {
		case '0' <= c && c <= '9':
			t.weights[len(t.weights)-1] = c - '0'
			continue
		case c == '.':
			letter = edge
		}
		if t.nodes[at].next[letter] == 0 {
			t.nodes[at].next[letter] = uint16(len(t.nodes))
			t.nodes = append(t.nodes, node{})
		}
		at = t.nodes[at].next[letter]
		t.weights = append(t.weights, 0)
	}
	t.nodes[at].from, t.nodes[at].to = uint32(from), uint32(len(t.weights))
}
