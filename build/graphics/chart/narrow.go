package chart

import (
	"jikai/build/graphics/frame"
	"jikai/build/graphics/shape"
)

// A phone has no room for labels beside the lines, so its chart has a key below them.
const (
	narrowWidth = 80 * shape.MM // which a phone enlarges a little
	keyGap      = 10 * pt       // between the key's two columns
	keyColumn   = (narrowWidth - 2*margin - keyGap) / 2
	keyTop      = 25 * pt // from the foot of the lines down to the key's first row
	keyPitch    = 12 * pt
)

func newNarrowPlot(c Chart) *plot {
	c.Width = narrowWidth
	p := newPlot(c)
	p.nameRoom = keyColumn - sampleRoom - 3*pt - c.valueRoom()
	overhang := margin // of the last step's label, which is centred on the lines' end
	if len(c.Steps) > 0 {
		overhang = max(overhang, axisStyle.Width(c.Steps[len(c.Steps)-1])/2)
	}
	p.right = max(p.left+pt, c.Width-margin-overhang)
	p.bottom = p.top + c.Width*3/5
	rows := frame.Length(len(c.Series)+1) / 2
	p.out.Size.H = p.bottom + keyTop + rows*keyPitch
	return p
}

func (p *plot) drawWithKey() *frame.Frame {
	return p.drawLines(func(i int, pen pen) {
		row, column := frame.Length(i/2), frame.Length(i%2)
		start := shape.At(margin+column*(keyColumn+keyGap), p.bottom+keyTop+row*keyPitch)
		p.drawName(p.Series[i], pen, start, start.X+keyColumn)
	})
}
