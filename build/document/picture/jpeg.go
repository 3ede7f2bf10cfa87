package picture

import (
	"bytes"
	"encoding/binary"
	"errors"
	"image"
	"image/jpeg"

	"jikai/build/graphics/frame"
)

const (
	markerProgressive = 0xc2
	markerStart       = 0xd8
	markerEnd         = 0xd9
	markerScan        = 0xda
	markerJFIF        = 0xe0 // the first of the applications' segments
	markerEXIF        = 0xe1
	markerComment     = 0xfe

	jpegQuality = 88
	maxScans    = 100 // each scan of a progressive picture is a pass over all of it
	jfifHeader  = "\xff\xd8\xff\xe0\x00\x10JFIF\x00\x01\x01\x00\x00\x01\x00\x01\x00\x00"
)

// prepareJPEG keeps the compressed pixels as they are where it can, so that nothing is lost.
func prepareJPEG(data []byte) (*frame.Image, error) {
	bare, err := stripJPEG(data)
	if err != nil {
		return nil, err
	}
	decoded, err := decodeJPEG(data, bare.progressive)
	if err != nil {
		return nil, err
	}
	size := decoded.Bounds().Size()
	switch decoded.(type) {
	case *image.YCbCr, *image.Gray:
		if bare.turn == upright && reduction(size) == 1 {
			return &frame.Image{Format: frame.JPEG, Data: bare.data, Width: size.X, Height: size.Y}, nil
		}
	}
	pixels := redraw(decoded, bare.turn)
	var out bytes.Buffer
	if err := jpeg.Encode(&out, pixels, &jpeg.Options{Quality: jpegQuality}); err != nil {
		return nil, err
	}
	return &frame.Image{Format: frame.JPEG, Data: out.Bytes(), Width: pixels.Rect.Dx(), Height: pixels.Rect.Dy()}, nil
}

func decodeJPEG(data []byte, progressive bool) (image.Image, error) {
	config, err := jpeg.DecodeConfig(bytes.NewReader(data))
	if errors.As(err, new(jpeg.UnsupportedError)) {
		return nil, errors.New("the picture is an unusual kind of JPEG; save it again as an ordinary one")
	}
	maxPixels := MaxPixels
	if progressive {
		maxPixels /= 2
	}
	if err := checkSize(config, err, maxPixels); err != nil {
		return nil, err
	}
	decoded, err := jpeg.Decode(bytes.NewReader(data))
	if err != nil {
		return nil, errDamaged
	}
	return decoded, nil
}

// A bareJPEG lacks its applications' segments, its comments and whatever followed its end.
type bareJPEG struct {
	data        []byte
	turn        orientation
	progressive bool
}

func stripJPEG(data []byte) (*bareJPEG, error) {
	bare := &bareJPEG{data: append(make([]byte, 0, len(data)), jfifHeader...), turn: upright}
	scans := 0
	for rest := data[2:]; ; {
		rest = rest[nextMarker(rest):]
		if len(rest) >= 2 && rest[1] == markerEnd {
			bare.data = append(bare.data, 0xff, markerEnd)
			return bare, nil
		}
		if len(rest) < 4 {
			return nil, errDamaged
		}
		marker, end := rest[1], 2+int(binary.BigEndian.Uint16(rest[2:]))
		if end < 4 || end > len(rest) {
			return nil, errDamaged
		}
		if marker == markerScan {
			if scans++; scans > maxScans {
				return nil, errDamaged
			}
			end += nextMarker(rest[end:])
		}
		if exif, ok := bytes.CutPrefix(rest[4:end], []byte("Exif\x00\x00")); ok && marker == markerEXIF {
			bare.turn = readOrientation(exif)
		}
		if marker < markerJFIF || marker > markerComment {
			bare.data = append(bare.data, rest[:end]...)
		}
		bare.progressive = bare.progressive || marker == markerProgressive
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
