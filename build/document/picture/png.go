package picture

import (
	"bytes"
	"encoding/binary"
	"hash/crc32"
	"image"
	"image/png"
	"io"

	"github.com/klauspost/compress/zlib"
)

const pngSignature = "\x89PNG\r\n\x1a\n"

// PNG's colour types, and the row filter that we use.
const (
	pngGrey     = 0
	pngRGB      = 2
	pngRGBAlpha = 6

	filterPaeth = 4
)

func readPNG(data []byte) (*original, error) {
	config, err := png.DecodeConfig(bytes.NewReader(data))
	if err != nil {
		return nil, errDamaged
	}
	if err := checkSize(config, MaxPixels); err != nil {
		return nil, err
	}
	decoded, err := png.Decode(bytes.NewReader(data))
	if err != nil {
		return nil, errDamaged
	}
	return &original{
		pixels:      decoded,
		orientation: readOrientation(findChunk(data, "eXIf")),
		profile:     inflateProfile(findChunk(data, "iCCP")),
		animated:    findChunk(data, "acTL") != nil,
	}, nil
}

// inflateProfile unpacks a profile, which follows its name and a zero for the usual compression.
// It stops just past the limit. What it has of a damaged one is left for the profile's reader to refuse.
func inflateProfile(chunk []byte) []byte {
	if chunk == nil {
		return nil
	}
	_, packed, _ := bytes.Cut(chunk, []byte{0, 0})
	z, err := zlib.NewReader(bytes.NewReader(packed))
	if err != nil {
		return []byte{}
	}
	profile, _ := io.ReadAll(io.LimitReader(z, maxProfileBytes+1))
	return profile
}

// findChunk returns the body of the first chunk of a name, or nil. A PNG file is a run of named chunks.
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
	header := binary.BigEndian.AppendUint32(nil, uint32(img.Rect.Dx()))
	header = binary.BigEndian.AppendUint32(header, uint32(img.Rect.Dy()))
	header = append(header, 8, colorType, 0, 0, 0) // the zeros ask for the usual compression and filters, and no interlacing
	out := appendChunk([]byte(pngSignature), "IHDR", header)
	out = appendChunk(out, "IDAT", compressRows(img, channels))
	return appendChunk(out, "IEND", nil)
}

// compressRows packs the first few channels of each pixel.
func compressRows(img *image.RGBA, channels int) []byte {
	width := img.Rect.Dx()
	row := make([]byte, width*channels)
	above := make([]byte, len(row))
	filtered := make([]byte, 1+len(row))
	var packed bytes.Buffer
	z := zlib.NewWriter(&packed)
	for y := range img.Rect.Dy() {
		for x := range width {
			pixel := unpremultiply([4]byte(img.Pix[y*img.Stride+4*x:]))
			copy(row[x*channels:], pixel[:channels])
		}
		filter(filtered, row, above, channels)
		z.Write(filtered) // a Buffer does not fail
		row, above = above, row
	}
	z.Close()
	return packed.Bytes()
}

// colorType returns the plainest type that can hold a picture.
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

// unpremultiply undoes the multiplication of a pixel's colours by its alpha.
func unpremultiply(pixel [4]byte) [4]byte {
	if alpha := int(pixel[3]); alpha != 0 && alpha != 0xff {
		for i := range 3 {
			pixel[i] = byte(min(0xff, (int(pixel[i])*0xff+alpha/2)/alpha))
		}
	}
	return pixel
}

// filter writes each sample of a row as its difference from a prediction, which compresses better.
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
	estimate := int(left) + int(above) - int(corner)
	distance := func(sample byte) int { return max(estimate-int(sample), int(sample)-estimate) }
	toLeft, toAbove, toCorner := distance(left), distance(above), distance(corner)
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
	out = append(out, name...)
	out = append(out, body...)
	return binary.BigEndian.AppendUint32(out, crc32.ChecksumIEEE(out[start:]))
}
