package picture

import (
	"bytes"
	"encoding/binary"
	"image"
	"slices"

	"golang.org/x/image/webp"
)

// A WebP file is a header and then chunks, each with a name and a size.
const (
	webpHeaderBytes  = 12
	chunkHeaderBytes = 8
)

func readWebP(data []byte) (*original, error) {
	canvas, err := webp.DecodeConfig(bytes.NewReader(data))
	if err != nil {
		return nil, errDamaged
	}
	if err := checkSize(canvas, MaxPixels); err != nil {
		return nil, err
	}
	chunks := data[webpHeaderBytes:]
	exif := bytes.TrimPrefix(webpChunk(chunks, "EXIF"), []byte(exifPrefix))
	o := &original{orientation: readOrientation(exif), profile: webpChunk(chunks, "ICCP")}

	var at image.Point
	if first := webpChunk(chunks, "ANMF"); first != nil {
		o.animated = true
		data, at, err = stillOf(first)
		if err != nil {
			return nil, err
		}
	}
	decoded, err := webp.Decode(bytes.NewReader(data))
	if err != nil {
		return nil, errDamaged
	}
	switch lossy := decoded.(type) {
	case *image.YCbCr:
		widenRange(lossy)
	case *image.NYCbCrA:
		widenRange(&lossy.YCbCr)
	}
	o.pixels = onCanvas(decoded, at, canvas)
	_, o.photograph = o.pixels.(*image.YCbCr) // a JPEG cannot be transparent
	return o, nil
}

// webpChunk returns the body of the first chunk of a name, or nil.
func webpChunk(chunks []byte, name string) []byte {
	for len(chunks) >= chunkHeaderBytes {
		size := uint64(binary.LittleEndian.Uint32(chunks[4:]))
		rest := chunks[chunkHeaderBytes:]
		if size > uint64(len(rest)) {
			break
		}
		if string(chunks[:4]) == name {
			return rest[:size]
		}
		chunks = rest[min(size+size%2, uint64(len(rest))):] // each is padded to an even size
	}
	return nil
}

// stillOf makes a file of one frame of an animation, which the decoder cannot read as it is. It gives the frame's place too.
func stillOf(frame []byte) (file []byte, at image.Point, err error) {
	// A frame starts with numbers of three bytes: half its x and y, its width and height less one, and its duration.
	const headerBytes, hasAlpha = 16, 0x10
	if len(frame) < headerBytes {
		return nil, at, errDamaged
	}
	number := func(n int) int { return int(binary.LittleEndian.Uint32(frame[3*n:]) & 0xffffff) }
	if err := checkSize(image.Config{Width: number(2) + 1, Height: number(3) + 1}, MaxPixels); err != nil {
		return nil, at, err
	}
	size, chunks := frame[6:12], frame[headerBytes:]
	flags := []byte{0, 0, 0, 0}
	if webpChunk(chunks, "ALPH") != nil {
		flags[0] = hasAlpha
	}
	body := slices.Concat([]byte("WEBPVP8X\x0a\x00\x00\x00"), flags, size, chunks)
	file = binary.LittleEndian.AppendUint32([]byte("RIFF"), uint32(len(body)))
	return append(file, body...), image.Pt(2*number(0), 2*number(1)), nil
}

// widenRange mends a lossy WebP's samples, in place. They run from 16 to 235 or 240, as in video, but the
// decoder hands them over as if they ran from 0 to 255, as in a JPEG. Black and white would both be grey.
func widenRange(img *image.YCbCr) {
	var luma, chroma [256]byte
	for v := range 256 {
		luma[v] = byte(min(max(((v-16)*255+219/2)/219, 0), 255))
		chroma[v] = byte(min(max(((v-128)*255+128*224+224/2)/224, 0), 255))
	}
	for i, v := range img.Y {
		img.Y[i] = luma[v]
	}
	for _, plane := range [][]byte{img.Cb, img.Cr} {
		for i, v := range plane {
			plane[i] = chroma[v]
		}
	}
}
