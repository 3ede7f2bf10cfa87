package picture

import (
	"bytes"
	"errors"
	"slices"
)

// markerAdobe starts a segment that says how a picture's colours are stored.
const markerAdobe = 0xee

// WithoutMetadata returns a JPEG file less all that says who made it, when and where.
// It is for a picture inside a PDF, which is never decoded, so what tells its colours is kept.
func WithoutMetadata(jpeg []byte) ([]byte, error) {
	if !bytes.HasPrefix(jpeg, []byte(jpegStart)) {
		return nil, errors.New("the picture is not the JPEG that it claims to be")
	}
	segments, err := splitJPEG(jpeg)
	if err != nil {
		return nil, err
	}
	start := jpegStart
	if slices.ContainsFunc(segments, func(s segment) bool { return s.marker() == markerJFIF }) {
		start = jfifHeader // the file's own may hold a thumbnail
	}
	kept := slices.DeleteFunc(segments, func(s segment) bool { return s.isMetadata() && s.marker() != markerAdobe })
	return joinJPEG(start, kept), nil
}
