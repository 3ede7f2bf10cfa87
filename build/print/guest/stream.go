package guest

import (
	"bytes"
	"compress/flate"
	"compress/zlib"
	"errors"
	"io"
	"maps"

	"github.com/pdfcpu/pdfcpu/pkg/filter"
	"github.com/pdfcpu/pdfcpu/pkg/pdfcpu/types"

	"jikai/build/document/picture"
)

// StructureBytes measures what lies outside a file's streams, which hold its drawing, fonts and pictures.
// pdfcpu parses all of that, used or not, into as much as thirty times its size.
func StructureBytes(file []byte) (total int) {
	const keyword = "stream"
	for {
		before, after, found := bytes.Cut(file, []byte(keyword))
		total += len(before)
		if !found {
			return total
		}
		total += len(keyword)
		file = after
		if bytes.HasPrefix(file, []byte("\n")) || bytes.HasPrefix(file, []byte("\r")) {
			_, file, _ = bytes.Cut(file, []byte("endstream"))
		}
	}
}

// cleanStream returns the dictionary and data to copy for a stream. The data stays
// compressed as it is, since that is how the guest's pictures keep their quality.
func (r *reader) cleanStream(stream types.StreamDict) (dict types.Dict, data []byte, err error) {
	dict = maps.Clone(stream.Dict)
	for _, key := range streamKeysLeftOut {
		delete(dict, key)
	}
	data = stream.Raw
	filters := stream.FilterPipeline
	switch {
	case len(filters) == 0:
		delete(dict, "DecodeParms")
	case filters[len(filters)-1].Name == filter.DCT:
		data, err = cleanJPEG(stream, dict)
	case filters[0].Name == filter.Flate:
		err = r.checkUnpacks(data)
	}
	if data == nil {
		data = []byte{} // it is still a stream
	}
	return dict, data, err
}

// cleanJPEG takes a photograph's own metadata out of it, which may say where it was taken.
// It undoes any further packing, and changes the stream's dictionary to suit.
func cleanJPEG(stream types.StreamDict, dict types.Dict) ([]byte, error) {
	last := len(stream.FilterPipeline) - 1
	dict["Filter"] = types.Name(filter.DCT)
	delete(dict, "DecodeParms")
	if parameters := stream.FilterPipeline[last].DecodeParms; parameters != nil {
		dict["DecodeParms"] = parameters
	}
	stream.FilterPipeline = stream.FilterPipeline[:last]
	stream.Content = nil
	if err := stream.DecodeWithLimit(MaxBytes); err != nil {
		return nil, err
	}
	return picture.WithoutMetadata(stream.Content)
}

var errGarbled = damaged("a font or picture is garbled")

// checkUnpacks finds compressed data that is damaged, or so large that it would choke a reader's viewer.
// It passes a wrong checksum or a missing end, which many programs write and all viewers allow.
func (r *reader) checkUnpacks(data []byte) error {
	if len(data) == 0 {
		return nil
	}
	unpacked, err := zlib.NewReader(bytes.NewReader(data))
	if err != nil {
		return errGarbled
	}
	n, err := io.CopyN(io.Discard, unpacked, maxUnpackedBytes-r.unpackedBytes+1)
	r.unpackedBytes += n
	if r.unpackedBytes > maxUnpackedBytes {
		return refuse("its fonts and pictures unpack to more than the limit of %d MB", maxUnpackedBytes>>20)
	}
	if _, corrupt := errors.AsType[flate.CorruptInputError](err); corrupt {
		return errGarbled
	}
	return nil
}
