package typeset

import (
	"slices"
	"strings"

	"jikai/build/document/doc"
	"jikai/build/graphics/frame"
	"jikai/engine/base/whitespace"
)

// A builder turns blocks into one endless column of boxes.
type builder struct {
	*typesetter
	boxes  []*box
	gap    frame.Length // to leave above the next box
	labels []frame.Text // bullets and numbers, waiting for the line that they stand beside
}

// A scope is what a block inherits from the blocks around it.
type scope struct {
	left, width  frame.Length
	text         *style
	tag          *frame.Tag
	background   *background
	headingLevel int // of the heading that it stands under
	listDepth    int
}

// room is the scope's whole width, as room for lines.
func (in scope) room() lineRoom { return lineRoom{left: in.left, width: in.width} }

// narrowestText is the width at which lists and insets stop moving right, however deep they go.
const narrowestText = 100 * frame.Pt

// space asks for at least a gap above the next box. Gaps do not add up: the largest wins.
func (b *builder) space(gap frame.Length) { b.gap = max(b.gap, gap) }

// add appends boxes, and gives them the gap and the labels that were waiting.
func (b *builder) add(in scope, boxes ...*box) {
	for _, next := range boxes {
		if len(b.labels) > 0 && next.baseline > 0 {
			b.attachLabels(next)
		}
		next.gap = max(next.gap, b.gap)
		next.background = in.background
		b.gap = 0
		b.boxes = append(b.boxes, next)
	}
}

// addSpaced adds lines, if there are any, between a style's spaces.
func (b *builder) addSpaced(st *style, in scope, lines []*box) {
	if len(lines) > 0 {
		b.space(st.before)
		b.add(in, lines...)
		b.space(st.after)
	}
}

// keepFrom forbids a break after any box from the nth on.
func (b *builder) keepFrom(n int) {
	for _, kept := range b.boxes[n:] {
		kept.keepWithNext = true
	}
}

func (b *builder) blocks(blocks []doc.Block, in scope) {
	for i, block := range blocks {
		if staysWithPrevious(blocks, i) {
			b.keepFrom(max(len(b.boxes)-1, 0))
		}
		switch block := block.(type) {
		case doc.Paragraph:
			start := len(b.boxes)
			b.paragraph(block, in, endsWithBodyText(blocks[:i]))
			if block.Role == doc.Entry {
				markEntry(b.boxes[start:], i+1 < len(blocks) && hasRole(blocks[i+1], doc.Entry))
			}
			if block.Orders {
				markOrders(b.boxes[start:], i+1 < len(blocks) && isOrders(blocks[i+1]))
			}
		case doc.Heading:
			b.heading(block, in)
		case doc.List:
			b.list(block, in)
		case doc.Inset:
			b.inset(block, in)
		case doc.Code:
			b.code(block, in)
		case doc.Rule:
			b.pause(in)
		case doc.Table:
			b.table(block, in)
		case doc.Picture:
			b.picture(block, in)
		case doc.Figure:
			b.figure(block, in)
		}
	}
}

// staysWithPrevious reports whether no column may end between block i and the one before it.
// That keeps a label with what it heads, and small print with what it explains. In a run of entries,
// it saves the first and the last from being left alone in a column.
func staysWithPrevious(blocks []doc.Block, i int) bool {
	is := func(i int, role doc.Role) bool {
		return i >= 0 && i < len(blocks) && hasRole(blocks[i], role)
	}
	switch {
	case i > 0 && (isLabel(blocks[i-1]) || is(i, doc.Small)):
		return true
	case is(i-1, doc.Entry) && is(i, doc.Entry):
		isSecond := !is(i-2, doc.Entry)
		isLast := !is(i+1, doc.Entry)
		return isSecond || isLast
	}
	return false
}

func hasRole(block doc.Block, role doc.Role) bool {
	p, isParagraph := block.(doc.Paragraph)
	return isParagraph && p.Role == role
}

// endsWithBodyText reports whether some blocks end with running text. A picture does not count, since it may move.
func endsWithBodyText(blocks []doc.Block) bool {
	for _, block := range slices.Backward(blocks) {
		if _, isPicture := block.(doc.Picture); !isPicture {
			return hasRole(block, doc.Body)
		}
	}
	return false
}

// isLabel reports whether a block is a few bold words that head the next, as a name heads a letter.
func isLabel(block doc.Block) bool {
	const longest = 80 // bytes
	p, isParagraph := block.(doc.Paragraph)
	if !isParagraph {
		return false
	}
	notBold := func(span doc.Span) bool { return span.Style&doc.Bold == 0 }
	return !slices.ContainsFunc(p.Text, notBold) && len(p.Text.String()) <= longest
}

// text adds a paragraph in a style, and returns its lines.
func (b *builder) text(text doc.Text, st *style, in scope, kind frame.TagKind) []*box {
	room := in.room()
	room.hang = st.hang
	lines := b.measure(text, st).lines(room, in.tag.Child(kind))
	b.addSpaced(st, in, lines)
	return lines
}

// styledText is text, with the style's padding, bar and tint as well.
func (b *builder) styledText(text doc.Text, st *style, in scope, kind frame.TagKind) (lines []*box) {
	b.inStyle(st, in, func(in scope) { lines = b.text(text, in.text, in, kind) })
	return lines
}

func (b *builder) paragraph(p doc.Paragraph, in scope, afterBodyText bool) {
	const longestWholeEntry = 4 // lines
	add := func(st *style) []*box { return b.styledText(p.Text, st, in, frame.TagParagraph) }
	switch p.Role {
	case doc.Headline:
		start := len(b.boxes)
		add(&b.headline)
		b.keepFrom(start)
	case doc.Entry:
		lines := add(&b.entry)
		if len(lines) <= longestWholeEntry {
			keepTogether(lines)
		}
	case doc.Deadline:
		keepTogether(add(&b.deadline))
	case doc.Press:
		add(&b.press)
	case doc.Small:
		for _, line := range add(&b.small) {
			line.isSmallPrint = true
		}
	default:
		room := in.room()
		room.hang = in.text.hang
		// An indent would put the first line of verse out of line with the rest, so space sets it apart instead.
		if in.text.indent > 0 && hasLineBreaks(p.Text) {
			b.space(in.text.lineHeight() / 2)
			defer b.space(in.text.lineHeight() / 2)
		} else if afterBodyText {
			room.indent = in.text.indent
		}
		lines := b.measure(p.Text, in.text).lines(room, in.tag.Child(frame.TagParagraph))
		b.addSpaced(in.text, in, lines)
	}
}

func hasLineBreaks(text doc.Text) bool {
	return slices.ContainsFunc(text, func(span doc.Span) bool { return strings.Contains(span.Text, "\n") })
}

func (b *builder) heading(h doc.Heading, in scope) {
	st := b.styles.heading
	if h.Level > 1 {
		st = b.subheading
	}
	if h.Level > 2 {
		st.face.Italic = !st.face.Italic
	}
	start := len(b.boxes)
	b.styledText(h.Text, &st, in, headingTag(in.headingLevel+max(h.Level, 1)))
	b.keepFrom(start)
	if len(b.boxes) > start {
		b.nameHeading(b.boxes[start], h)
	}
	if len(b.boxes) > start && h.Level <= 1 {
		b.boxes[start].bookmark = &frame.Bookmark{Title: whitespace.Collapse(h.Text.String()), Level: max(in.headingLevel-1, 0)}
	}
}

func headingTag(level int) frame.TagKind {
	return frame.TagHeading + frame.TagKind(min(level, frame.MaxHeadingLevel)-1)
}

func (b *builder) inset(inset doc.Inset, in scope) {
	st, kind := b.quote, frame.TagQuote
	switch inset.Kind {
	case doc.Letter:
		st = b.letter
	case doc.Notice:
		st, kind = b.notice, frame.TagDivision
	}
	in.tag = in.tag.Child(kind)
	start := len(b.boxes)
	b.inStyle(&st, in, func(in scope) {
		if st.indent == 0 { // then only space can part its paragraphs
			in.text.after = st.after * 2 / 3
		}
		b.blocks(inset.Blocks, in)
	})
	if inset.Kind == doc.Notice {
		keepTogether(b.boxes[start:])
	}
}

// inStyle puts whatever fill adds inside a style's space, padding, bar and tint.
// The scope that fill is given has a copy of the style, which it may change.
func (b *builder) inStyle(st *style, in scope, fill func(scope)) {
	inner := *st
	inner.before, inner.after = 0, 0
	in.text = &inner
	b.space(st.before)
	defer b.space(st.after)
	if in.width-st.padding() < narrowestText {
		fill(in)
		return
	}
	if st.tint.on {
		in.background = &background{outer: in.background, x: in.left, width: in.width, color: st.tint.color}
	}
	if st.bar.on {
		in.background = &background{outer: in.background, x: in.left, width: thick, color: st.bar.color}
	}
	in.left += st.pad
	in.width -= st.padding()
	if !st.tint.on {
		fill(in)
		return
	}

	// Empty boxes above and below carry the tint a little beyond the text.
	b.add(in, &box{height: st.pad * 2 / 3, keepWithNext: true})
	start := len(b.boxes)
	fill(in)
	if len(b.boxes) > start {
		b.boxes[start].gap = 0
		lastOf(b.boxes).keepWithNext = true
	}
	b.gap = 0
	b.add(in, &box{height: st.pad * 2 / 3})
}

// pause adds the ornament that marks a break between thoughts.
func (b *builder) pause(in scope) {
	st := *in.text
	st.align = center
	st.color = b.ornaments.accent
	st.hyphenate = false
	st.before, st.after = st.lineHeight()/2, st.lineHeight()/3
	lines := b.measure(doc.Plain(b.ornaments.pause), &st).lines(in.room(), nil)
	b.space(st.before)
	b.addSpaced(&st, in, lines)
}
