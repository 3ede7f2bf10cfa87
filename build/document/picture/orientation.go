package picture

import "encoding/binary"

// An orientation is EXIF's number for how the camera was held.
// Each is named here for what must be done to the picture to set it upright.
type orientation uint16

const (
	upright orientation = iota + 1
	mirror
	halfTurn
	flip
	transpose // mirror it in the diagonal from its top left corner
	turnRight
	transverse // mirror it in the other diagonal
	turnLeft
)

// readOrientation finds the orientation in EXIF data. A picture whose data makes no sense is taken as upright.
func readOrientation(exif []byte) orientation {
	const (
		headerBytes    = 8  // the byte order, a magic number, and where the entries start
		entryBytes     = 12 // a tag, a type, a count and a value
		valueOffset    = 8
		orientationTag = 0x0112
	)
	if len(exif) < headerBytes {
		return upright
	}
	var order binary.ByteOrder = binary.BigEndian
	if exif[0] == 'I' {
		order = binary.LittleEndian
	}
	start := uint64(order.Uint32(exif[4:]))
	if start+2 > uint64(len(exif)) {
		return upright
	}
	entries := exif[start+2:]
	for n := order.Uint16(exif[start:]); n > 0 && len(entries) >= entryBytes; n-- {
		value := orientation(order.Uint16(entries[valueOffset:]))
		if order.Uint16(entries) == orientationTag && upright <= value && value <= turnLeft {
			return value
		}
		entries = entries[entryBytes:]
	}
	return upright
}

// place returns where the pixel at x, y of a picture w by h goes when it is set upright.
func (o orientation) place(x, y, w, h int) (int, int) {
	switch o {
	case mirror, turnLeft:
		x = w - 1 - x
	case flip, turnRight:
		y = h - 1 - y
	case halfTurn, transverse:
		x, y = w-1-x, h-1-y
	}
	if o.sideways() {
		return y, x
	}
	return x, y
}

// sideways reports whether the picture's width and height change places.
func (o orientation) sideways() bool { return o >= transpose }
