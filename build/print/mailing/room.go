package mailing

import (
	"math"

	"jikai/build/graphics/frame"
)

// leastScale is how far a page of the issue may shrink to make room, as a percentage. The booklet's are smaller still.
const leastScale = 75

// A movablePage is a page of the issue that can give up some of its room.
// Its body moves and shrinks, and its footer, with the page's number, stays where it is.
type movablePage struct {
	whole       *frame.Frame
	body        *frame.Frame
	footer      []frame.Item
	top, bottom frame.Length // of the body's ink
}

func newMovablePage(page *frame.Frame) *movablePage {
	p := &movablePage{whole: page, body: &frame.Frame{Size: page.Size, Shared: true}}
	for _, item := range page.Items {
		if text, ok := item.(frame.Text); ok && text.At.Y-text.Size >= page.Size.H-footRoom {
			p.footer = append(p.footer, item)
		} else {
			p.body.Add(item)
		}
	}
	p.top, p.bottom = inkRange(p.body)
	if p.top > p.bottom {
		p.top, p.bottom = 0, 0
	}
	return p
}

// between returns the items that draw the page with its body between two heights. It reports whether that can be done.
func (p *movablePage) between(top, bottom frame.Length) ([]frame.Item, bool) {
	if top <= p.top && p.bottom <= bottom {
		return []frame.Item{frame.Group{Frame: p.whole}}, true
	}
	top = max(top, p.top)
	height := max(p.bottom-p.top, 1)
	scale := frame.Ratio{To: min(bottom-top, height), Of: height}
	if scale.Apply(100) < leastScale {
		return nil, false
	}
	width := p.whole.Size.W
	at := frame.Point{X: (width - scale.Apply(width)) / 2, Y: top - scale.Apply(p.top)}
	return append([]frame.Item{frame.Group{At: at, Frame: p.body, Scale: scale}}, p.footer...), true
}

// inkRange returns the heights between which a frame has anything. If it has nothing, top is below bottom.
func inkRange(f *frame.Frame) (top, bottom frame.Length) {
	top, bottom = math.MaxInt32, math.MinInt32
	include := func(from, to frame.Length) { top, bottom = min(top, from), max(bottom, to) }
	for _, item := range f.Items {
		switch item := item.(type) {
		case frame.Text:
			include(item.At.Y-item.Size, item.At.Y+item.Size/4)
		case frame.Picture:
			include(item.At.Y, item.At.Y+item.Size.H)
		case frame.Path:
			for _, segment := range item.Outline {
				if segment.Op != frame.Close {
					include(segment.To.Y, segment.To.Y)
				}
			}
		case frame.Group:
			from, to := frame.Length(0), item.Frame.Size.H
			if to == 0 { // a line of text has no size of its own, as a map or a picture has
				from, to = inkRange(item.Frame)
			}
			if from <= to {
				include(item.At.Y+item.Scale.Apply(from), item.At.Y+item.Scale.Apply(to))
			}
		}
	}
	return top, bottom
}
