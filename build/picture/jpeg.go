package picture

import (
	"bytes"
	"encoding/binary"
	"errors"
	"image"
	"image/jpeg"

	"jikai/build/frame"
)

const (
	markerStart   = 0xd8
	markerEnd     = 0xd9
	markerScan    = 0xda
	markerJFIF    = 0xe0 // the first of the applications' segments
	markerEXIF    = 0xe1
	markerComment = 0xfe

	jpegQuality = 88
	maxScans    = 100 // each scan of a progressive picture is a pass over all of it
	jfifHeader  = "\xff\xd8\xff\xe0\x00\x10JFIF\x00\x01\x01\x00\x00\x01\x00\x01\x00\x00"
)

// prepareJPEG keeps the compressed pixels as they are where it can, so that nothing is lost.
func prepareJPEG(data []byte) (*frame.Image, error) {
	if err := checkSize(jpeg.DecodeConfig(bytes.NewReader(data))); err != nil {
		return nil, err
	}
	bare, turn, err := stripJPEG(data)
	if err != nil {
		return nil, err
	}
	decoded, err := jpeg.Decode(bytes.NewReader(data))
	if errors.As(err, new(jpeg.UnsupportedError)) {
		return nil, errors.New("the picture is an unusual kind of JPEG; save it again as an ordinary one")
	} else if err != nil {
		return nil, errDamaged
	}
	size := decoded.Bounds().Size()
	switch decoded.(type) {
	case *image.YCbCr, *image.Gray:
		if turn == upright && reduction(size) == 1 {
			return &frame.Image{Format: frame.JPEG, Data: bare, Width: size.X, Height: size.Y}, nil
		}
	}
	pixels := redraw(decoded, turn)
	var out bytes.Buffer
	if err := jpeg.Encode(&out, pixels, &jpeg.Options{Quality: jpegQuality}); err != nil {
		return nil, err
	}
	return &frame.Image{Format: frame.JPEG, Data: out.Bytes(), Width: pixels.Rect.Dx(), Height: pixels.Rect.Dy()}, nil
}

// stripJPEG returns a JPEG without its applications' segments, its comments and whatever follows
// its end, and the orientation that they gave.
func stripJPEG(data []byte) (bare []byte, turn orientation, err error) {
	bare, turn = append(make([]byte, 0, len(data)), jfifHeader...), upright
	scans := 0
	for rest := data[2:]; ; {
		rest = rest[nextMarker(rest):]
		if len(rest) >= 2 && rest[1] == markerEnd {
			return append(bare, 0xff, markerEnd), turn, nil
		}
		if len(rest) < 4 {
			return nil, 0, errDamaged
		}
		marker, end := rest[1], 2+int(binary.BigEndian.Uint16(rest[2:]))
		if end < 4 || end > len(rest) {
			return nil, 0, errDamaged
		}
		if marker == markerScan {
			if scans++; scans > maxScans {
				return nil, 0, errDamaged
			}
			end += nextMarker(rest[end:])
		}
		if exif, ok := bytes.CutPrefix(rest[4:end], []byte("Exif\x00\x00")); ok && marker == markerEXIF {
			turn = readOrientation(exif)
		}
		if marker < markerJFIF || marker > markerComment {
			bare = append(bare, rest[:end]...)
		}
		rest = rest[end:]
	}
}

// nextMarker passes over compressed data, with its stuffed bytes, restart marks and padding.
func nextMarker(data []byte) int {
	for i := 0; i+1 < len(data); i++ {
		if next := data[i+1]; data[i] == 0xff && next != 0 && next != 0xff && (next < 0xd0 || next > 0xd7) {
			return i
		}
	}
	return len(data)
}
