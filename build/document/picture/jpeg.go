package picture

import (
	"bytes"
	"encoding/binary"
	"errors"
	"image"
	"image/jpeg"

	"jikai/build/graphics/frame"
)

// A JPEG file is a run of segments. Each starts with the byte 0xff and one of these markers,
// and most go on with a length of two bytes and a body. Compressed pixels follow a scan's segment.
const (
	markerProgressive  = 0xc2
	markerFirstRestart = 0xd0
	markerLastRestart  = 0xd7
	markerStart        = 0xd8
	markerEnd          = 0xd9
	markerScan         = 0xda
	markerJFIF         = 0xe0 // the first of the markers for metadata
	markerEXIF         = 0xe1
	markerComment      = 0xfe // the last of them
)

const (
	jpegQuality = 88
	maxScans    = 100 // each scan of a progressive picture is a pass over all of it

	// jfifHeader starts a file, and says no more than that its pixels are square.
	jfifHeader = "\xff\xd8\xff\xe0\x00\x10JFIF\x00\x01\x01\x00\x00\x01\x00\x01\x00\x00"
)

// prepareJPEG keeps the compressed pixels as they are where it can, so that nothing is lost.
func prepareJPEG(data []byte) (*frame.Image, error) {
	stripped, err := stripJPEG(data)
	if err != nil {
		return nil, err
	}
	decoded, err := decodeJPEG(data, stripped.progressive)
	if err != nil {
		return nil, err
	}
	size := decoded.Bounds().Size()
	if hasOrdinaryColors(decoded) && stripped.orientation == upright && reduction(size) == 1 {
		return newImage(frame.JPEG, stripped.data, size), nil
	}
	pixels := redraw(decoded, stripped.orientation)
	var out bytes.Buffer
	if err := jpeg.Encode(&out, pixels, &jpeg.Options{Quality: jpegQuality}); err != nil {
		return nil, err
	}
	return newImage(frame.JPEG, out.Bytes(), pixels.Rect.Size()), nil
}

// hasOrdinaryColors reports whether every viewer reads a JPEG's colours rightly without its metadata.
func hasOrdinaryColors(decoded image.Image) bool {
	switch decoded.(type) {
	case *image.YCbCr, *image.Gray:
		return true
	}
	return false
}

func decodeJPEG(data []byte, progressive bool) (image.Image, error) {
	config, err := jpeg.DecodeConfig(bytes.NewReader(data))
	if errors.As(err, new(jpeg.UnsupportedError)) {
		return nil, errors.New("the picture is an unusual kind of JPEG; save it again as an ordinary one")
	}
	if err != nil {
		return nil, errDamaged
	}
	maxPixels := MaxPixels
	if progressive {
		maxPixels /= 2
	}
	if err := checkSize(config, maxPixels); err != nil {
		return nil, err
	}
	decoded, err := jpeg.Decode(bytes.NewReader(data))
	if err != nil {
		return nil, errDamaged
	}
	return decoded, nil
}

// A strippedJPEG is a file less its metadata and whatever followed its end, with what we need to know of those.
type strippedJPEG struct {
	data        []byte
	orientation orientation
	progressive bool
}

func stripJPEG(data []byte) (*strippedJPEG, error) {
	stripped := &strippedJPEG{orientation: upright}
	stripped.data = append(make([]byte, 0, len(data)), jfifHeader...)
	scans := 0
	rest := data[2:] // past markerStart
	for {
		rest = rest[nextMarker(rest):]
		if bytes.HasPrefix(rest, []byte{0xff, markerEnd}) {
			stripped.data = append(stripped.data, 0xff, markerEnd)
			return stripped, nil
		}
		segment, err := firstSegment(rest)
		if err != nil {
			return nil, err
		}
		rest = rest[len(segment):]

		marker, body := segment[1], segment[segmentHeaderBytes:]
		switch marker {
		case markerScan:
			scans++
			if scans > maxScans {
				return nil, errDamaged
			}
		case markerProgressive:
			stripped.progressive = true
		case markerEXIF:
			if exif, ok := bytes.CutPrefix(body, []byte("Exif\x00\x00")); ok {
				stripped.orientation = readOrientation(exif)
			}
		}
		isMetadata := markerJFIF <= marker && marker <= markerComment
		if !isMetadata {
			stripped.data = append(stripped.data, segment...)
		}
	}
}

// segmentHeaderBytes is the size of a segment's marker and length.
const segmentHeaderBytes = 4

// firstSegment returns the segment that data starts with. That of a scan includes its compressed pixels.
func firstSegment(data []byte) ([]byte, error) {
	if len(data) < segmentHeaderBytes {
		return nil, errDamaged
	}
	end := 2 + int(binary.BigEndian.Uint16(data[2:])) // the length counts itself, but not the marker
	if end < segmentHeaderBytes || end > len(data) {
		return nil, errDamaged
	}
	if data[1] == markerScan {
		end += nextMarker(data[end:])
	}
	return data[:end], nil
}

// nextMarker returns where the next segment starts. It passes over compressed pixels, in which
// 0xff may be followed by a zero, by padding or by a restart marker.
func nextMarker(data []byte) int {
	for i := 0; i+1 < len(data); i++ {
		if data[i] != 0xff {
			continue
		}
		next := data[i+1]
		isRestart := markerFirstRestart <= next && next <= markerLastRestart
		if next != 0 && next != 0xff && !isRestart {
			return i
		}
	}
	return len(data)
}
