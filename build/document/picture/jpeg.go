package picture

import (
	"bytes"
	"cmp"
	"encoding/binary"
	"errors"
	"image"
	"image/jpeg"
	"slices"
)

// A JPEG file is a run of segments. Each starts with the byte 0xff and one of these markers,
// and most go on with a length of two bytes and a body. Compressed pixels follow a scan's segment.
const (
	markerBaseline     = 0xc0 // these three give the picture's size and components
	markerExtended     = 0xc1
	markerProgressive  = 0xc2
	markerHuffman      = 0xc4
	markerFirstRestart = 0xd0
	markerLastRestart  = 0xd7
	markerStart        = 0xd8
	markerEnd          = 0xd9
	markerScan         = 0xda
	markerInterval     = 0xdd // between restart markers
	markerJFIF         = 0xe0 // the first of the markers for metadata
	markerEXIF         = 0xe1
	markerProfile      = 0xe2
	markerComment      = 0xfe // the last of them
)

const (
	jpegQuality = 88
	maxScans    = 100 // each scan of a progressive picture is a pass over all of it
	maxSegments = 10_000

	jpegStart = "\xff\xd8"
	// jfifHeader starts a file, and says no more than that its pixels are square.
	jfifHeader = "\xff\xd8\xff\xe0\x00\x10JFIF\x00\x01\x01\x00\x00\x01\x00\x01\x00\x00"
)

// What the bodies of some segments start with.
const (
	exifPrefix    = "Exif\x00\x00"
	profilePrefix = "ICC_PROFILE\x00"
)

var errUnusualJPEG = errors.New("the picture is an unusual kind of JPEG; save it again as an ordinary one")

// readJPEG keeps the compressed pixels too, so that nothing is lost if they need no change.
func readJPEG(data []byte) (*original, error) {
	segments, err := splitJPEG(data)
	if err != nil {
		return nil, err
	}
	if err := checkJPEGSize(data, segments); err != nil {
		return nil, err
	}
	segments, err = removeBlockRestarts(segments)
	if err != nil {
		return nil, err
	}
	decoded, err := jpeg.Decode(bytes.NewReader(joinJPEG(jpegStart, segments)))
	if err != nil {
		return nil, jpegFault(err)
	}
	o := &original{pixels: decoded, orientation: upright, profile: jpegProfile(segments), photograph: true}
	for _, s := range segments {
		if exif, ok := bytes.CutPrefix(s.body(), []byte(exifPrefix)); ok && s.marker() == markerEXIF {
			o.orientation = readOrientation(exif)
		}
	}
	if hasOrdinaryColors(decoded) {
		o.asItIs = joinJPEG(jfifHeader, slices.DeleteFunc(segments, segment.isMetadata))
	}
	return o, nil
}

// hasOrdinaryColors reports whether every viewer reads a JPEG's colours rightly without its metadata.
func hasOrdinaryColors(decoded image.Image) bool {
	switch decoded.(type) {
	case *image.YCbCr, *image.Gray:
		return true
	}
	return false
}

func jpegFault(err error) error {
	if errors.As(err, new(jpeg.UnsupportedError)) {
		return errUnusualJPEG
	}
	return errDamaged
}

func checkJPEGSize(data []byte, segments []segment) error {
	config, err := jpeg.DecodeConfig(bytes.NewReader(data))
	if err != nil {
		return jpegFault(err)
	}
	if slices.ContainsFunc(segments, func(s segment) bool { return s.marker() == markerProgressive }) {
		return checkSize(config, MaxPixels/2)
	}
	return checkSize(config, MaxPixels)
}

// jpegProfile joins the pieces of a profile, each of which starts with its own number and the number of pieces.
func jpegProfile(segments []segment) []byte {
	var pieces [][]byte
	for _, s := range segments {
		piece, ok := bytes.CutPrefix(s.body(), []byte(profilePrefix))
		if ok && s.marker() == markerProfile && len(piece) > 2 {
			pieces = append(pieces, piece)
		}
	}
	slices.SortStableFunc(pieces, func(a, b []byte) int { return cmp.Compare(a[0], b[0]) })
	var profile []byte
	for _, piece := range pieces {
		profile = append(profile, piece[2:]...)
	}
	return profile
}

// A segment is its marker, its length, its body, and for a scan the compressed pixels.
type segment []byte

func newSegment(marker byte, body []byte) segment {
	return append(binary.BigEndian.AppendUint16([]byte{0xff, marker}, uint16(2+len(body))), body...)
}

func (s segment) marker() byte { return s[1] }

// bodyEnd relies on the length's counting itself, but not the marker.
func (s segment) bodyEnd() int { return 2 + int(binary.BigEndian.Uint16(s[2:])) }

func (s segment) body() []byte { return s[segmentHeaderBytes:s.bodyEnd()] }

func (s segment) compressed() []byte { return s[s.bodyEnd():] }

func (s segment) isMetadata() bool { return markerJFIF <= s.marker() && s.marker() <= markerComment }

// splitJPEG returns the segments between a file's start and its end. It drops whatever follows.
func splitJPEG(data []byte) ([]segment, error) {
	var segments []segment
	scans := 0
	rest := data[len(jpegStart):]
	for {
		rest = rest[nextMarker(rest):]
		if bytes.HasPrefix(rest, []byte{0xff, markerEnd}) {
			return segments, nil
		}
		s, err := firstSegment(rest)
		if err != nil {
			return nil, err
		}
		if s.marker() == markerScan {
			scans++
		}
		if scans > maxScans || len(segments) == maxSegments {
			return nil, errUnusualJPEG
		}
		segments = append(segments, s)
		rest = rest[len(s):]
	}
}

func joinJPEG(start string, segments []segment) []byte {
	return slices.Concat(segment(start), slices.Concat(segments...), segment{0xff, markerEnd})
}

// segmentHeaderBytes is the size of a segment's marker and length.
const segmentHeaderBytes = 4

// firstSegment returns the segment that data starts with. That of a scan includes its compressed pixels.
func firstSegment(data []byte) (segment, error) {
	if len(data) < segmentHeaderBytes {
		return nil, errDamaged
	}
	end := segment(data).bodyEnd()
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
		if next != 0 && next != 0xff && !isRestart(next) {
			return i
		}
	}
	return len(data)
}

func isRestart(marker byte) bool { return markerFirstRestart <= marker && marker <= markerLastRestart }
