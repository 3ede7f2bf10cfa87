package docx

import (
	"cmp"
	"fmt"
	"strconv"
	"strings"

	"jikai/engine/base/lazy"
)

// A file does not hold the numbers of its lists' items. A paragraph names a list and a level in it, the list names
// a scheme, and the scheme says how each level counts and is labelled. Lists that share a scheme go on from one
// another, unless one says where it starts.

const listLevels = 9

type numbering struct {
	lists map[string]*list // by id
}

type list struct {
	*scheme
	levels   [listLevels]*levelFormat // its own, where they differ from the scheme's
	restarts [listLevels]*node        // where each level starts again; each is used once
}

type scheme struct {
	levels  [listLevels]*levelFormat
	counts  [listLevels]int
	started [listLevels]bool
}

// A levelFormat says how one level is counted and labelled.
type levelFormat struct {
	start   int
	digits  string // such as "decimal", "lowerRoman" or "bullet"
	pattern string // such as "%1.%2", in which each digit stands for the count at that level
}

// readLevel returns nil if n is.
func readLevel(n *node) *levelFormat {
	if n == nil {
		return nil
	}
	format := &levelFormat{
		start:   1,
		digits:  n.child("numFmt").value(),
		pattern: fmt.Sprintf("%.100s", strings.TrimSpace(n.child("lvlText").value())),
	}
	if start := n.child("start"); start != nil {
		format.start = start.number("val")
	}
	return format
}

// An item is the mark before a paragraph. One with neither a number nor a label has a bullet.
type item struct {
	level    int
	numbered bool
	number   int
	label    string // as Word prints it; markdown can count only in plain numbers
	unmarked bool   // it is indented like an item, with no mark
}

func readNumbering(root *node) *numbering {
	schemes := map[string]*scheme{}
	byStyle := map[string]*scheme{}
	for _, n := range root.find("abstractNum") {
		s := new(scheme)
		for _, level := range n.find("lvl") {
			s.levels[levelOf(level.number("ilvl"))] = readLevel(level)
		}
		schemes[n.attr("abstractNumId")] = s
		byStyle[n.child("styleLink").value()] = s
	}
	for _, n := range root.find("abstractNum") { // a scheme may only point to another, by a style's name
		if name := n.child("numStyleLink").value(); name != "" && byStyle[name] != nil {
			schemes[n.attr("abstractNumId")] = byStyle[name]
		}
	}
	all := &numbering{lists: map[string]*list{}}
	for _, n := range root.find("num") {
		l := &list{scheme: cmp.Or(schemes[n.child("abstractNumId").value()], new(scheme))}
		for _, override := range n.find("lvlOverride") {
			level := levelOf(override.number("ilvl"))
			l.levels[level] = readLevel(override.child("lvl"))
			l.restarts[level] = override.child("startOverride")
		}
		all.lists[n.attr("numId")] = l
	}
	return all
}

func levelOf(n int) int { return min(max(n, 0), listLevels-1) }

// next counts a paragraph, given its own numbering and its style's. It returns nil if the paragraph is in no list.
func (all *numbering) next(own, inherited *node) *item {
	id := cmp.Or(own.child("numId"), inherited.child("numId")).value()
	if id == "" || id == "0" {
		return nil
	}
	level := levelOf(cmp.Or(own.child("ilvl"), inherited.child("ilvl")).number("val"))
	l := all.lists[id]
	if l == nil {
		return &item{level: level}
	}
	l.count(level)
	it := &item{level: level, number: l.counts[level]}
	switch format := l.format(level); {
	case format.pattern == "":
		it.unmarked = true
	case format.digits != "bullet":
		it.label = l.label(format.pattern)
		it.numbered = plainNumber.MatchString(it.label) && strings.TrimRight(it.label, ".)") == strconv.Itoa(it.number)
	}
	return it
}

var (
	plainNumber = lazy.Compile(`^[0-9]{1,3}[.)]?$`)
	placeholder = lazy.Compile(`%[1-9]`)
)

var plainBullets = &levelFormat{start: 1, digits: "bullet", pattern: "•"}

func (l *list) format(level int) *levelFormat {
	return cmp.Or(l.levels[level], l.scheme.levels[level], plainBullets)
}

func (l *list) count(level int) {
	switch {
	case l.restarts[level] != nil:
		l.counts[level] = l.restarts[level].number("val")
		l.restarts[level] = nil
	case l.started[level]:
		l.counts[level]++
	default:
		l.counts[level] = l.format(level).start
	}
	l.started[level] = true
	clear(l.started[level+1:])
}

// label fills in a pattern.
func (l *list) label(pattern string) string {
	return placeholder.ReplaceAllStringFunc(pattern, func(match string) string {
		level := int(match[1] - '1')
		count := l.counts[level]
		if !l.started[level] {
			count = l.format(level).start
		}
		return spell(count, l.format(level).digits)
	})
}

// spell writes a number as letters or Roman numerals, if the format asks for that and the number allows.
func spell(n int, format string) string {
	const greatest = 4000
	var spelt string
	switch {
	case format == "none":
		return ""
	case n < 1 || n >= greatest:
		return strconv.Itoa(n)
	case strings.HasSuffix(format, "Letter"): // after z comes aa
		spelt = strings.Repeat(string(rune('a'+(n-1)%26)), 1+(n-1)/26)
	case strings.HasSuffix(format, "Roman"):
		spelt = roman(n)
	default:
		return strconv.Itoa(n)
	}
	if strings.HasPrefix(format, "upper") {
		return strings.ToUpper(spelt)
	}
	return spelt
}

func roman(n int) string {
	numerals := strings.Fields("m cm d cd c xc l xl x ix v iv i")
	var out string
	for i, value := range []int{1000, 900, 500, 400, 100, 90, 50, 40, 10, 9, 5, 4, 1} {
		out += strings.Repeat(numerals[i], n/value)
		n %= value
	}
	return out
}
