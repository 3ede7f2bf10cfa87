package letter

import (
	"cmp"
	"slices"
	"strings"

	"jikai/engine/base/diag"
)

// A PressOrder says how a turn's press is arranged.
type PressOrder string

const (
	// Sorted keeps each author's items together, as they were typed. The authors come in the order of
	// their printed words, so that neither the powers' order nor the order of the post gives them away.
	Sorted PressOrder = "sorted"
	// AsTyped is the order of the turn file.
	AsTyped PressOrder = "typed"
)

// A thread is an item of press, and the replies that are printed under it.
type thread struct {
	item    Item
	author  author
	replies []*thread
}

// An author is the zero value if the GM has not said who wrote an item.
type author struct {
	name      string
	publisher bool
}

// threads gathers a turn's press as it is read.
type threads struct {
	tops []*thread
	byID map[string]*thread // nil for an item that is not printed
}

func pressID(id diag.Text) string { return strings.ToLower(strings.TrimSpace(id.Value)) }

// add files an item under the one that it answers. That must come earlier, so replies cannot go in a circle.
func (t *threads) add(release Release, item Item, log *diag.Log) {
	added := &thread{item: item, author: author{release.Author, release.Publisher}}
	answered, known := t.byID[pressID(release.ReplyTo)]
	switch {
	case answered != nil:
		added.item.Reply = true
		answered.replies = append(answered.replies, added)
	case release.ReplyTo.Value == "":
		t.tops = append(t.tops, added)
	case known:
		log.Warnf(release.ReplyTo.At, "this reply stands alone, since the press that it answers is not printed")
		t.tops = append(t.tops, added)
	default:
		log.Errorf(release.ReplyTo.At, "no press above this one has id = %q", release.ReplyTo.Value)
	}
	t.name(release, added, log)
}

// name lets later items answer this one.
func (t *threads) name(release Release, printed *thread, log *diag.Log) {
	id := pressID(release.ID)
	if id == "" {
		return
	}
	if _, taken := t.byID[id]; taken {
		log.Errorf(release.ID.At, "other press in this turn has the id %q", release.ID.Value)
	}
	t.byID[id] = printed
}

// items lists the press in its printed order.
func (t *threads) items(order PressOrder) []Item {
	if order == AsTyped {
		return flatten(t.tops)
	}
	var groups [][]*thread
	groupOf := map[author]int{}
	for _, top := range t.tops {
		if i, ok := groupOf[top.author]; ok && top.author != (author{}) {
			groups[i] = append(groups[i], top)
			continue
		}
		groupOf[top.author] = len(groups)
		groups = append(groups, []*thread{top})
	}
	var runs [][]Item
	for _, group := range groups {
		runs = append(runs, flatten(group))
	}
	slices.SortFunc(runs, func(a, b []Item) int { return slices.CompareFunc(a, b, compareWords) })
	return slices.Concat(runs...)
}

func flatten(threads []*thread) (items []Item) {
	for _, t := range threads {
		items = append(items, t.item)
		items = append(items, flatten(t.replies)...)
	}
	return items
}

func compareWords(a, b Item) int {
	return cmp.Or(cmp.Compare(a.By, b.By), cmp.Compare(a.Text, b.Text), cmp.Compare(a.Dateline, b.Dateline))
}
