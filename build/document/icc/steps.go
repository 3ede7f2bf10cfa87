package icc

import (
	"math"
	"sync"
)

// A fixed is a number in 65,536ths, as a profile stores them.
type fixed int64

const one fixed = 1 << 16

func fromByte(v byte) fixed { return fixed(v)*257 + fixed(v>>7) }
func fromWord(v int) fixed  { return fixed(v + v>>15) }

// millionths converts a constant.
func millionths(n int64) fixed { return fixed(n) * one / 1_000_000 }

func (a fixed) times(b fixed) fixed { return (a*b + one/2) >> 16 }

func clamp(v fixed) fixed { return min(max(v, 0), one) }

// power raises x, from 0 to 1, to an exponent that is not negative. It uses only products and square
// roots, which every processor rounds alike, as is not true of math.Pow.
func power(x, exponent fixed) fixed {
	base := float64(clamp(x)) / float64(one)
	result := 1.0
	for range exponent >> 16 {
		result *= base
	}
	for bit := one / 2; bit > 0; bit /= 2 {
		base = math.Sqrt(base)
		if exponent&bit != 0 {
			result *= base
		}
	}
	return fixed(math.Round(result * float64(one)))
}

// A color has up to four channels, mostly from 0 to one.
type color [4]fixed

// A step takes a colour part of the way.
type step func(*color)

// A curve is a function's values at two or more even intervals from 0 to one.
type curve []fixed

func (k curve) at(x fixed) fixed {
	position := clamp(x) * fixed(len(k)-1)
	i := min(int(position>>16), len(k)-2)
	return k[i] + (k[i+1] - k[i]).times(position-fixed(i)*one)
}

// curves has one for each channel.
type curves []curve

func (ks curves) apply(c *color) {
	for i, k := range ks {
		c[i] = k.at(c[i])
	}
}

// A matrix mixes three channels. The last number of each row is added.
type matrix [3][4]fixed

func (m *matrix) apply(c *color) {
	x, y, z := c[0], c[1], c[2]
	for i := range m {
		row := &m[i]
		c[i] = (row[0]*x+row[1]*y+row[2]*z+one/2)>>16 + row[3]
	}
}

// A table gives three channels at each point of a grid, which has a side for each channel that goes in.
type table struct {
	points []int // along each side
	values []fixed
}

// apply finds the grid's cell that holds a colour, and walks from its lowest corner to its highest, one side
// at a time. It takes first the side along which the colour lies furthest, and adds that share of each change.
func (t *table) apply(c *color) {
	type side struct {
		share  fixed
		stride int
	}
	var room [4]side
	sides := room[:0]
	corner, stride := 0, 3
	for i := len(t.points) - 1; i >= 0; i-- {
		position := clamp(c[i]) * fixed(t.points[i]-1)
		cell := min(int(position>>16), t.points[i]-2)
		corner += cell * stride
		sides = append(sides, side{share: position - fixed(cell)*one, stride: stride})
		for n := len(sides) - 1; n > 0 && sides[n].share > sides[n-1].share; n-- {
			sides[n], sides[n-1] = sides[n-1], sides[n]
		}
		stride *= t.points[i]
	}
	copy(c[:3], t.values[corner:])
	for _, s := range sides {
		next := corner + s.stride
		for i := range 3 {
			c[i] += (t.values[next+i] - t.values[corner+i]).times(s.share)
		}
		corner = next
	}
}

// white is the XYZ of the common space's white, D50.
var white = [3]fixed{millionths(964_200), one, millionths(824_900)}

// labToXYZ takes lightness, a and b, each scaled to run from 0 to one.
func labToXYZ(c *color) {
	lightness := 100 * c[0]
	a, b := 255*c[1]-128*one, 255*c[2]-128*one
	y := (lightness + 16*one) / 116
	for i, root := range [3]fixed{y + a/500, y, y - b/200} {
		share := root.times(root).times(root)
		if root < 6*one/29 { // the cube gives way to a straight line near black
			share = (root - 4*one/29) * 108 / 841
		}
		c[i] = share.times(white[i])
	}
}

// scale returns a step that multiplies three channels by to/of.
func scale(to, of fixed) step {
	return func(c *color) {
		for i := range 3 {
			c[i] = c[i] * to / of
		}
	}
}

// deepenBlack stretches XYZ so that the darkest colour of a version 4 table becomes black.
func deepenBlack(c *color) {
	darkest := millionths(3_473) // as a share of white
	for i := range white {
		c[i] = (c[i] - white[i].times(darkest)) * one / (one - darkest)
	}
}

var xyzToLinearSRGB = &matrix{
	{millionths(3_134_187), millionths(-1_617_209), millionths(-490_694)},
	{millionths(-978_749), millionths(1_916_130), millionths(33_433)},
	{millionths(71_964), millionths(-228_994), millionths(1_405_754)},
}

// srgbEncoding gives the byte that stands for each amount of light.
var srgbEncoding = sync.OnceValue(func() []byte {
	toLight := formula{
		exponent:  millionths(2_400_000),
		gain:      millionths(947_867),
		offset:    millionths(52_133),
		darkSlope: millionths(77_399),
		darkEnd:   millionths(40_450),
	}
	encoding := make([]byte, 0, one+1)
	for level := range fixed(255) {
		end := toLight.at((2*level + 1) * one / 510) // halfway to the next level
		for fixed(len(encoding)) < end {
			encoding = append(encoding, byte(level))
		}
	}
	for fixed(len(encoding)) <= one {
		encoding = append(encoding, 255)
	}
	return encoding
})

// A formula is a curve that a profile gives as numbers: a power, with a straight line near black.
type formula struct {
	exponent, gain, offset fixed
	darkSlope, darkEnd     fixed
	lift, darkLift         fixed
}

func (f formula) at(x fixed) fixed {
	if x < f.darkEnd {
		return clamp(f.darkSlope.times(x) + f.darkLift)
	}
	return clamp(power(f.gain.times(x)+f.offset, f.exponent) + f.lift)
}

// curve works the formula out at each of a byte's levels, and at three places between.
func (f formula) curve() curve {
	const intervals = 4 * 255
	k := make(curve, intervals+1)
	for i := range k {
		k[i] = f.at((fixed(i)*one + intervals/2) / intervals)
	}
	return k
}
