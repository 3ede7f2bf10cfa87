package order

// Orders come in lists, and talk about orders comes in prose. Package interpret trusts a letter's
// main list, and is wary of what stands elsewhere. This file notes where each statement stands.

// A lineInfo is what one line of the letter held.
type lineInfo struct {
	blank      bool
	first, end int  // its statements
	chatWords  int  // not counting a condition that cannot be read
	unread     bool // it has such a condition
	introduces bool // it ends with a colon
}

// proseWords is how many words of chat make prose, and not a note such as "(I hope)".
const proseWords = 3

func (l lineInfo) isProse() bool {
	if l.first == l.end {
		return l.chatWords > 0 || l.unread
	}
	return l.chatWords >= proseWords
}

// noteSurroundings fills in each statement's Surroundings, one paragraph at a time.
func (p *parser) noteSurroundings() {
	list := 0
	introduced := false // by the paragraph before
	for lines := p.lines; len(lines) > 0; {
		length := 0
		hasProse := introduced
		for ; length < len(lines) && !lines[length].blank; length++ {
			hasProse = hasProse || lines[length].isProse()
		}
		for _, line := range lines[:length] {
			if line.isProse() && line.first == line.end {
				list++
			}
			for i := line.first; i < line.end; i++ {
				p.Statements[i].Surroundings = Surroundings{List: list, NearProse: hasProse, InProse: line.isProse()}
			}
			introduced = line.isProse() && line.introduces
		}
		list++
		lines = lines[min(length+1, len(lines)):]
	}
}

// listNumber counts the tokens that number an item, n ahead: "2)", "(2)", "2.", "b)", "2nd choice:", "second choice".
func (p *parser) listNumber(n int) int {
	start := n
	if p.peek(n).shape == opening {
		n++
	}
	t := p.peek(n)
	switch {
	case t.shape == number && len(t.text) <= 2:
		n++
		if p.peek(n).is(closing, stop) || p.peek(n).is(dash, colon) && p.unitAt(n+1) {
			return n + 1 - start
		}
		if !p.peek(n).says("st", "nd", "rd", "th") || p.peek(n).Start != t.End {
			return 0
		}
	case n == start && t.says("b", "c", "d", "e", "ii", "iii", "iv", "v", "vi") && p.peek(n+1).shape == closing:
		return 2
	case !t.says("first", "second", "third", "fourth"):
		return 0
	}
	n++
	saysChoice := p.peek(n).says("choice", "preference", "option")
	if saysChoice {
		n++
	}
	if p.peek(n).is(colon, closing, dash) && (saysChoice || t.shape == number) {
		return n + 1 - start
	}
	if !saysChoice && !p.unitAt(n) {
		return 0
	}
	return n - start
}

// atListItem reports whether a list's number is n tokens ahead, with the start of an order after it.
func (p *parser) atListItem(n int) bool {
	length := p.listNumber(n)
	if length == 0 {
		return false
	}
	next := p.peek(n + length)
	return p.letterAt(n+length) || next.named || next.role.isVerb()
}

// listItem passes over the number of an item in the middle of a line.
func (p *parser) listItem() bool {
	if !p.atListItem(0) {
		return false
	}
	p.pos += p.listNumber(0)
	p.numbered = true
	return true
}
