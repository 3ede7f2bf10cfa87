package picture

import (
	"bytes"
	"encoding/binary"
	"hash/crc32"
	"image"
	"image/png"

	"github.com/klauspost/compress/zlib"

	"jikai/build/graphics/frame"
)

const pngSignature = "\x89PNG\r\n\x1a\n"

// PNG's colour types, and the row filter that we use.
const (
	pngGrey     = 0
	pngRGB      = 2
	pngRGBAlpha = 6

	filterPaeth = 4
)

func preparePNG(data []byte) (*frame.Image, error) {
	config, err := png.DecodeConfig(bytes.NewReader(data))
	if err := checkSize(config, err, MaxPixels); err != nil {
		return nil, err
	}
	decoded, err := png.Decode(bytes.NewReader(data))
	if err != nil {
		return nil, errDamaged
	}
	pixels := redraw(decoded, readOrientation(findChunk(data, "eXIf")))
	return &frame.Image{Format: frame.PNG, Data: encodePNG(pixels), Width: pixels.Rect.Dx(), Height: pixels.Rect.Dy()}, nil
}

func findChunk(data []byte, name string) []byte {
	const frameBytes = 12 // length, name and checksum
	for rest := data[len(pngSignature):]; len(rest) >= frameBytes; {
		size := uint64(binary.BigEndian.Uint32(rest))
		if size > uint64(len(rest)-frameBytes) {
			break
		}
		if string(rest[4:8]) == name {
			return rest[8 : 8+size]
		}
		rest = rest[frameBytes+size:]
	}
	return nil
}

// encodePNG writes 8 bits a sample, with no more channels than the picture needs. The standard
// encoder will not do, because its compressed bytes change from one release of Go to the next.
func encodePNG(img *image.RGBA) []byte {
	colorType, channels := colorType(img)
	w, h := img.Rect.Dx(), img.Rect.Dy()
	var packed bytes.Buffer
	z := zlib.NewWriter(&packed)
	row, above, filtered := make([]byte, w*channels), make([]byte, w*channels), make([]byte, 1+w*channels)
	for y := range h {
		for x := range w {
			pixel := straight([4]byte(img.Pix[y*img.Stride+4*x:]))
			copy(row[x*channels:], pixel[:channels])
		}
		filter(filtered, row, above, channels)
		z.Write(filtered) // a Buffer does not fail
		row, above = above, row
	}
	z.Close()
	header := binary.BigEndian.AppendUint32(binary.BigEndian.AppendUint32(nil, uint32(w)), uint32(h))
	out := appendChunk([]byte(pngSignature), "IHDR", append(header, 8, colorType, 0, 0, 0))
	return appendChunk(appendChunk(out, "IDAT", packed.Bytes()), "IEND", nil)
}

func colorType(img *image.RGBA) (colorType byte, channels int) {
	if !img.Opaque() {
		return pngRGBAlpha, 4
	}
	for p := img.Pix; len(p) > 0; p = p[4:] {
		if p[0] != p[1] || p[1] != p[2] {
			return pngRGB, 3
		}
	}
	return pngGrey, 1
}

// straight undoes the multiplication of a pixel's colours by its alpha.
func straight(pixel [4]byte) [4]byte {
	if alpha := int(pixel[3]); alpha != 0 && alpha != 0xff {
		for i := range 3 {
			pixel[i] = byte(min(0xff, (int(pixel[i])*0xff+alpha/2)/alpha))
		}
	}
	return pixel
}

func filter(out, row, above []byte, channels int) {
	out[0] = filterPaeth
	for i := range row {
		var left, corner byte
		if i >= channels {
			left, corner = row[i-channels], above[i-channels]
		}
		out[1+i] = row[i] - paeth(left, above[i], corner)
	}
}

// paeth returns the neighbour that best predicts a sample.
func paeth(left, above, corner byte) byte {
	a, b := int(above)-int(corner), int(left)-int(corner)
	toLeft, toAbove, toCorner := max(a, -a), max(b, -b), max(a+b, -a-b)
	switch {
	case toLeft <= toAbove && toLeft <= toCorner:
		return left
	case toAbove <= toCorner:
		return above
	}
	return corner
}

func appendChunk(out []byte, name string, body []byte) []byte {
	out = binary.BigEndian.AppendUint32(out, uint32(len(body)))
	start := len(out)
	out = append(append(out, name...), body...)
	return binary.BigEndian.AppendUint32(out, crc32.ChecksumIEEE(out[start:]))
}
