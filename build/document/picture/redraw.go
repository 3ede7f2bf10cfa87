package picture

import (
	"image"
	"image/draw"
)

// reduction returns how many pixels on a side become one.
func reduction(size image.Point) int { return ceilDiv(max(size.X, size.Y), maxPublishedSide) }

func ceilDiv(a, b int) int { return (a + b - 1) / b }

// redraw returns a picture upright and no larger than is published. It averages in whole numbers,
// which are the same on every processor, and a strip at a time, to spare memory.
func redraw(src image.Image, turn orientation) *image.RGBA {
	size := src.Bounds().Size()
	step := reduction(size)
	w, h := ceilDiv(size.X, step), ceilDiv(size.Y, step)
	bounds := image.Rect(0, 0, w, h)
	if turn.sideways() {
		bounds = image.Rect(0, 0, h, w)
	}
	out := image.NewRGBA(bounds)
	strip := image.NewRGBA(image.Rect(0, 0, size.X, step)) // the rows of src that make one row of out
	for y := range h {
		draw.Draw(strip, strip.Rect, src, src.Bounds().Min.Add(image.Pt(0, y*step)), draw.Src)
		rows := min(step, size.Y-y*step)
		for x := range w {
			pixel := average(strip, x*step, min(step, size.X-x*step), rows)
			copy(out.Pix[out.PixOffset(turn.place(x, y, w, h)):], pixel[:])
		}
	}
	return out
}

// average returns the mean of a block of pixels at the top of a strip.
func average(strip *image.RGBA, left, columns, rows int) [4]byte {
	n := uint32(columns * rows)
	if n == 1 {
		return [4]byte(strip.Pix[4*left:])
	}
	var red, green, blue, alpha uint32
	for y := range rows {
		start := strip.PixOffset(left, y)
		for p := strip.Pix[start : start+4*columns]; len(p) >= 4; p = p[4:] {
			red += uint32(p[0])
			green += uint32(p[1])
			blue += uint32(p[2])
			alpha += uint32(p[3])
		}
	}
	mean := func(sum uint32) byte { return byte((sum + n/2) / n) }
	return [4]byte{mean(red), mean(green), mean(blue), mean(alpha)}
}
