package chart

import (
	"cmp"
	"slices"

	"jikai/build/graphics/frame"
	"jikai/build/graphics/shape"
)

const (
	pt         = frame.Pt
	margin     = 7 * pt
	labelPitch = 10 * pt // the least distance from one series' label down to the next
	leaderRoom = 12 * pt // for the thin line that leads from a series to its label
	sampleRoom = 22 * pt // for the sample of the series' line, in its label
	spreadRoom = 6 * pt  // over which points of equal value are spread, so that each can be seen
	markPitch  = 15 * pt // markers any closer would hide the line's dashes

	ruleColor   frame.Color = 0xd9d9d9
	axisColor   frame.Color = 0x555555
	leaderColor frame.Color = 0x999999
)

var (
	axisStyle  = shape.Style{Face: shape.Regular, Size: 7500, Color: 0x333333}
	goalStyle  = shape.Style{Face: shape.Italic, Size: 7500, Color: 0x333333}
	nameStyle  = shape.Style{Face: shape.Regular, Size: 8 * pt}
	valueStyle = shape.Style{Face: shape.Bold, Size: 8 * pt}
)

// A plot is a chart with its measurements. From left to right it has the numbers of the scale,
// the lines, and a label for each line: a sample of it, its name and its last value.
type plot struct {
	Chart
	axis                     scale
	left, right, top, bottom frame.Length // the edges of the area that holds the lines
	nameRoom                 frame.Length // the width of the labels' names
	out                      *frame.Frame
}

func newPlot(c Chart) *plot {
	p := &plot{Chart: c, axis: c.scale(), top: margin}
	for _, s := range c.Series {
		p.nameRoom = max(p.nameRoom, min(nameStyle.Width(s.Name), c.Width/4))
	}
	scaleRoom := max(axisStyle.Width(c.Format(p.axis.low)), axisStyle.Width(c.Format(p.axis.high)))
	p.left = margin + 4*pt + scaleRoom
	if len(c.Steps) > 0 {
		p.left = max(p.left, pt+axisStyle.Width(c.Steps[0])/2)
	}
	labelRoom := leaderRoom + sampleRoom + p.nameRoom + 5*pt + c.valueRoom()
	p.right = max(p.left+pt, c.Width-margin-labelRoom)
	p.bottom = p.top + max(c.Width*2/5, labelPitch*frame.Length(len(c.Series)))
	p.out = &frame.Frame{Size: frame.Size{W: c.Width, H: p.bottom + 11*pt + margin}}
	return p
}

// valueRoom is the width of the widest of the series' last values.
func (c Chart) valueRoom() (room frame.Length) {
	for _, s := range c.Series {
		room = max(room, valueStyle.Width(c.Format(s.last())))
	}
	return room
}

func (p *plot) x(step int) frame.Length {
	if len(p.Steps) < 2 {
		return (p.left + p.right) / 2
	}
	return p.left + (p.right-p.left)*frame.Length(step)/frame.Length(len(p.Steps)-1)
}

func (p *plot) y(value int) frame.Length {
	share := float64(value-p.axis.low) / float64(p.axis.high-p.axis.low)
	// The inner conversion forces a rounding, so that every processor gives the same result.
	return p.bottom - frame.Length(float64(share*float64(p.bottom-p.top)))
}

// every returns how many steps apart things must be to have the given room each.
func (p *plot) every(room frame.Length) int {
	return int(room*frame.Length(max(1, len(p.Steps)-1))/(p.right-p.left)) + 1
}

func (p *plot) draw() *frame.Frame {
	levels := p.labelLevels()
	return p.drawLines(func(i int, pen pen) { p.drawLabel(p.Series[i], pen, levels[i]) })
}

// drawLines draws the whole chart. It calls label to name each series.
func (p *plot) drawLines(label func(series int, pen pen)) *frame.Frame {
	p.out.Add(shape.Filled(shape.Box(frame.Point{}, shape.At(p.out.Size.W, p.out.Size.H)), frame.White))
	p.drawScale()
	p.drawSteps()
	var marks []frame.Item // over every line
	for i, s := range p.Series {
		pen := newPen(i, s.Color)
		points := make([]frame.Point, len(s.Values))
		for j, v := range s.Values {
			points[j] = shape.At(p.x(s.From+j), p.y(v)+p.spread(i, s.From+j))
			stepsFromEnd := len(points) - 1 - j
			if stepsFromEnd%p.every(markPitch) == 0 {
				marks = append(marks, pen.mark(points[j]))
			}
		}
		p.out.Add(pen.line(points...))
		label(i, pen)
	}
	p.out.Add(marks...)
	return p.out
}

// spread returns how far to move a point up or down, to part it from others of the same value.
func (p *plot) spread(series, step int) frame.Length {
	own, _ := p.Series[series].at(step)
	var equal, earlier frame.Length // how many series have that value, and how many of them come before this one
	for i, s := range p.Series {
		if value, ok := s.at(step); ok && value == own {
			equal++
			if i < series {
				earlier++
			}
		}
	}
	halfGap := min(pt, spreadRoom/equal/2)
	return (2*earlier - equal + 1) * halfGap
}

// across returns a level line at a value.
func (p *plot) across(value int) frame.Outline {
	return shape.Line(shape.At(p.left, p.y(value)), shape.At(p.right, p.y(value)))
}

func (p *plot) drawScale() {
	for v := p.axis.low; v <= p.axis.high; v += p.axis.step {
		p.out.Add(shape.Stroked(p.across(v), ruleColor, 400))
		p.out.Add(axisStyle.Text(shape.At(p.left-5*pt, p.y(v)), frame.End, p.Format(v)))
	}
	p.out.Add(shape.Stroked(p.across(p.axis.low), axisColor, 600))
	if p.Goal.Name != "" {
		label := p.Goal.Name + ": " + p.Format(p.Goal.Value)
		p.out.Add(shape.Stroked(p.across(p.Goal.Value), axisColor, 500, 3*pt, 2*pt))
		p.out.Add(goalStyle.Text(shape.At(p.left+2*pt, p.y(p.Goal.Value)+6*pt), frame.Start, label))
	}
}

// drawSteps labels as many steps as fit, always including the last.
func (p *plot) drawSteps() {
	if len(p.Steps) == 0 {
		return
	}
	var widest frame.Length
	for _, label := range p.Steps {
		widest = max(widest, axisStyle.Width(label))
	}
	every := p.every(widest + 5*pt)
	for i := (len(p.Steps) - 1) % every; i < len(p.Steps); i += every {
		foot := shape.At(p.x(i), p.bottom+3*pt)
		p.out.Add(shape.Stroked(shape.Line(shape.At(foot.X, p.bottom), foot), axisColor, 500))
		p.out.Add(axisStyle.Text(shape.At(foot.X, foot.Y+6*pt), frame.Middle, p.Steps[i]))
	}
}

// labelLevels puts each series' label level with its last value, or as near as the others allow.
func (p *plot) labelLevels() []frame.Length {
	levels := make([]frame.Length, len(p.Series))
	downwards := make([]int, len(p.Series)) // the series, in the order of their labels
	for i, s := range p.Series {
		levels[i] = p.y(s.last())
		downwards[i] = i
	}
	slices.SortStableFunc(downwards, func(a, b int) int { return cmp.Compare(levels[a], levels[b]) })

	// Push each label down clear of the one above, then push back up any that fell off the bottom.
	limit := p.top
	for _, i := range downwards {
		levels[i] = max(levels[i], limit)
		limit = levels[i] + labelPitch
	}
	limit = p.bottom
	for _, i := range slices.Backward(downwards) {
		levels[i] = min(levels[i], limit)
		limit = levels[i] - labelPitch
	}
	return levels
}

func (p *plot) drawLabel(s Series, pen pen, level frame.Length) {
	start := shape.At(p.right+leaderRoom, level)
	lastStep := len(p.Steps) - 1
	if value, ok := s.at(lastStep); ok { // a line that ends early has no leader, which would cross the others
		leader := shape.Line(shape.At(p.x(lastStep)+3*pt, p.y(value)), shape.At(start.X-2*pt, level))
		p.out.Add(shape.Stroked(leader, leaderColor, 300))
	}
	p.drawName(s, pen, start, p.Width-margin)
}

// drawName draws a sample of a series' line from start, then its name, and its last value to end at right.
func (p *plot) drawName(s Series, pen pen, start frame.Point, right frame.Length) {
	level := start.Y
	end := shape.At(start.X+sampleRoom-5*pt, level)
	name := nameStyle.Shorten(s.Name, p.nameRoom)
	p.out.Add(pen.line(start, end), pen.mark(end))
	p.out.Add(nameStyle.Text(shape.At(start.X+sampleRoom, level), frame.Start, name))
	p.out.Add(valueStyle.Text(shape.At(right, level), frame.End, p.Format(s.last())))
}
