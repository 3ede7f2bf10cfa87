package picture

import (
	"encoding/binary"
	"image"
	"image/draw"
)

// An orientation is EXIF's number, 1 to 8, for how the camera was held.
type orientation uint16

const upright orientation = 1

// readOrientation finds the orientation in EXIF data. Data that makes no sense says nothing.
func readOrientation(exif []byte) orientation {
	const headerBytes, entryBytes, tag = 8, 12, 0x0112
	if len(exif) < headerBytes {
		return upright
	}
	var order binary.ByteOrder = binary.BigEndian
	if exif[0] == 'I' {
		order = binary.LittleEndian
	}
	start := uint64(order.Uint32(exif[4:]))
	if start+2 > uint64(len(exif)) {
		return upright
	}
	entries := exif[start+2:]
	for n := order.Uint16(exif[start:]); n > 0 && len(entries) >= entryBytes; n-- {
		if value := order.Uint16(entries[8:]); order.Uint16(entries) == tag && 1 <= value && value <= 8 {
			return orientation(value)
		}
		entries = entries[entryBytes:]
	}
	return upright
}

// place returns where the pixel at x, y of a picture w by h goes when it is set upright.
func (o orientation) place(x, y, w, h int) (int, int) {
	if o == 2 || o == 3 || o == 7 || o == 8 {
		x = w - 1 - x
	}
	if o == 3 || o == 4 || o == 6 || o == 7 {
		y = h - 1 - y
	}
	if o.sideways() {
		return y, x
	}
	return x, y
}

func (o orientation) sideways() bool { return o >= 5 }

// reduction returns how many pixels on a side become one.
func reduction(size image.Point) int { return ceilDiv(max(size.X, size.Y), fullSide) }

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
	out, strip := image.NewRGBA(bounds), image.NewRGBA(image.Rect(0, 0, size.X, step))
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

func average(strip *image.RGBA, left, columns, rows int) (mean [4]byte) {
	n := columns * rows
	if n == 1 {
		return [4]byte(strip.Pix[4*left:])
	}
	var sums [4]int
	for y := range rows {
		for i, sample := range strip.Pix[y*strip.Stride+4*left:][:4*columns] {
			sums[i%4] += int(sample)
		}
	}
	for i, sum := range sums {
		mean[i] = byte((sum + n/2) / n)
	}
	return mean
}
