package svg

import (
	"image"

	"jikai/build/graphics/frame"
)

// A figure is the shape of an outline, wherever it is put. One that is drawn often is written once, under an id.
type figure struct {
	steps       string      // the path data that follows the first move
	home        image.Point // where it starts when it is first drawn
	uses, moved int         // how often it is drawn, and how often away from home
	id          string
}

// worthSharing reports whether to write the figure once and refer to it is shorter than to repeat it.
func (f *figure) worthSharing() bool {
	path := len(`<path d="m1234 1234"`) + len(f.steps)
	shared := path + len(` id="aa"/>`) + f.uses*len(`<use href="#aa"`) + f.moved*len(` x="1234" y="1234"`)
	return shared < f.uses*path
}

func (b *buffer) pathData(start image.Point, f *figure) {
	b.raw(` d="m`)
	b.listNumber(start.X)
	b.listNumber(start.Y)
	b.raw(f.steps)
	b.raw(`"`)
}

// An outlineKey tells one outline from another without reading it.
type outlineKey struct {
	first  *frame.Segment
	length int
}

// figures finds the outlines that have the same shape.
type figures struct {
	byOutline map[outlineKey]*figure
	bySteps   map[string]*figure
	scratch   buffer
}

func newFigures() figures {
	return figures{byOutline: map[outlineKey]*figure{}, bySteps: map[string]*figure{}}
}

// count notes that an outline is drawn.
func (fs *figures) count(o frame.Outline) {
	if len(o) == 0 {
		return
	}
	f := fs.of(o)
	f.uses++
	if inUnits(o[0].To) != f.home {
		f.moved++
	}
}

// of returns the shape of an outline that is not empty.
func (fs *figures) of(o frame.Outline) *figure {
	key := outlineKey{&o[0], len(o)}
	if f := fs.byOutline[key]; f != nil {
		return f
	}
	fs.scratch.out = fs.scratch.out[:0]
	fs.scratch.steps(o)
	f := fs.bySteps[string(fs.scratch.out)]
	if f == nil {
		f = &figure{steps: string(fs.scratch.out), home: inUnits(o[0].To)}
		fs.bySteps[f.steps] = f
	}
	fs.byOutline[key] = f
	return f
}

// A pen writes path data as steps, which are shorter to write than places.
// Each step is between rounded points, so that rounding never adds up.
type pen struct {
	*buffer
	origin      frame.Point // points are rounded from here, so that a shape is the same wherever it is
	at          image.Point // in units from the origin
	lastCommand byte
}

// steps writes all of an outline but the move with which it starts.
func (b *buffer) steps(o frame.Outline) {
	p := pen{buffer: b, origin: o[0].To}
	var start image.Point // of the part of the path that a Close would close
	for _, s := range o[1:] {
		switch s.Op {
		case frame.Move:
			p.step('m', s.To)
			start = p.at
		case frame.Line:
			p.line(s.To)
		case frame.Curve:
			p.step('c', s.C1, s.C2, s.To)
		case frame.Close:
			p.step('z')
			p.at = start
		}
	}
}

func (p *pen) rounded(q frame.Point) image.Point {
	return image.Pt(units(q.X-p.origin.X), units(q.Y-p.origin.Y))
}

// command writes a command, unless it goes without saying: numbers repeat the last one, or after a move mean a line.
func (p *pen) command(c byte) {
	implied := p.lastCommand
	if implied == 'm' {
		implied = 'l'
	}
	if c != implied {
		p.out = append(p.out, c)
	}
	p.lastCommand = c
}

// step writes a command, and moves the pen to the last of its points.
func (p *pen) step(command byte, points ...frame.Point) {
	p.command(command)
	from := p.at
	for _, q := range points {
		p.at = p.rounded(q)
		p.listNumber(p.at.X - from.X)
		p.listNumber(p.at.Y - from.Y)
	}
}

// line writes a straight step. One that is level or upright needs only one number.
func (p *pen) line(to frame.Point) {
	end := p.rounded(to)
	switch step := end.Sub(p.at); {
	case step.Y == 0:
		p.command('h')
		p.listNumber(step.X)
	case step.X == 0:
		p.command('v')
		p.listNumber(step.Y)
	default:
		p.command('l')
		p.listNumber(step.X)
		p.listNumber(step.Y)
	}
	p.at = end
}
