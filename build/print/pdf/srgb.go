package pdf

import (
	"encoding/binary"
	"slices"
)

// outputIntent says what the file's colours mean, as PDF/A demands: they are sRGB.
func outputIntent(f *file) string {
	profile := f.add(object{dict: "<</N 3>>", stream: srgbProfile()})
	return "<</Type/OutputIntent/S/GTS_PDFA1/OutputConditionIdentifier(sRGB IEC61966-2.1)/DestOutputProfile " + profile.String() + ">>"
}

// srgbProfile returns sRGB as an ICC profile of version 2: a header, a table of tags, and the tags' data.
// The colours are those of the sRGB standard under the light that ICC profiles assume, D50, in 65536ths.
func srgbProfile() []byte {
	const (
		headerSize = 128
		entrySize  = 12
	)
	white := []uint32{63190, 65536, 54061}
	curve := srgbCurve()
	tags := []struct {
		name string
		data []byte
	}{
		{"desc", description("sRGB")},
		{"cprt", []byte("text\x00\x00\x00\x00No copyright\x00\x00\x00\x00")},
		{"wtpt", xyz(white...)},
		{"rXYZ", xyz(28578, 14581, 912)},
		{"gXYZ", xyz(25241, 46981, 6362)},
		{"bXYZ", xyz(9376, 3972, 46799)},
		{"rTRC", curve},
		{"gTRC", curve},
		{"bTRC", curve},
	}
	table := appendUint32s(nil, uint32(len(tags)))
	dataStart := headerSize + len(table) + entrySize*len(tags)
	var data []byte
	for _, tag := range tags {
		table = appendUint32s(append(table, tag.name...), uint32(dataStart+len(data)), uint32(len(tag.data)))
		data = append(data, tag.data...)
		for len(data)%4 != 0 {
			data = append(data, 0)
		}
	}
	header := make([]byte, headerSize)
	binary.BigEndian.PutUint32(header, uint32(dataStart+len(data)))
	copy(header[8:], "\x02\x10\x00\x00mntrRGB XYZ ") // version 2.1; a monitor; from RGB to XYZ
	copy(header[24:], "\x07\xd0\x00\x01\x00\x01")    // it must have a date, so January 1, 2000
	copy(header[36:], "acsp")
	copy(header[68:], appendUint32s(nil, white...))
	return slices.Concat(header, table, data)
}

// srgbCurve gives the light that 33 evenly spaced values stand for, in 65535ths.
// They are written out because a power function may round differently on another processor.
func srgbCurve() []byte {
	light := []uint16{
		0, 159, 338, 595, 940, 1381, 1923, 2572, 3334, 4214, 5215,
		6344, 7603, 8997, 10530, 12206, 14027, 15998, 18122, 20401, 22840, 25440,
		28206, 31139, 34243, 37521, 40975, 44607, 48420, 52417, 56601, 60972, 65535,
	}
	curve := appendUint32s([]byte("curv"), 0, uint32(len(light)))
	for _, n := range light {
		curve = binary.BigEndian.AppendUint16(curve, n)
	}
	return curve
}

func xyz(values ...uint32) []byte { return appendUint32s([]byte("XYZ \x00\x00\x00\x00"), values...) }

func description(name string) []byte {
	const otherScripts = 78 // bytes, for the name in Unicode and for the Macintosh, which may be empty
	start := appendUint32s([]byte("desc"), 0, uint32(len(name)+1))
	return slices.Concat(start, []byte(name+"\x00"), make([]byte, otherScripts))
}

func appendUint32s(out []byte, values ...uint32) []byte {
	for _, n := range values {
		out = binary.BigEndian.AppendUint32(out, n)
	}
	return out
}
