package icc

import "encoding/binary"

// A block is part of a profile. Reading past its end gives zeros or nothing, so its readers need check only their results.
type block []byte

func (b block) from(at int) block { return b[min(at, len(b)):] }

func (b block) name(at int) string { return string(b.from(at)[:min(4, len(b.from(at)))]) }

func (b block) uint8(at int) int { return b.number(at, 1) }

func (b block) uint16(at int) int { return b.number(at, 2) }

// size reads 32 bits that count or point to something in the block. Anything greater is cut down to just past its end.
func (b block) size(at int) int {
	return int(min(int64(b.uint16(at))<<16|int64(b.uint16(at+2)), int64(len(b)+1)))
}

func (b block) fixed(at int) fixed { return fixed(int16(b.uint16(at)))<<16 | fixed(b.uint16(at+2)) }

func (b block) number(at, width int) int {
	switch {
	case at+width > len(b):
		return 0
	case width == 1:
		return int(b[at])
	}
	return int(binary.BigEndian.Uint16(b[at:]))
}

// samples reads numbers of one or two bytes each, as shares of the greatest. It returns nil if there are too few.
func (b block) samples(count, width int) []fixed {
	if count > len(b)/width {
		return nil
	}
	values := make([]fixed, count)
	for i := range values {
		if width == 1 {
			values[i] = fromByte(b[i])
		} else {
			values[i] = fromWord(b.uint16(2 * i))
		}
	}
	return values
}

// tag finds a part of a whole profile by its name. It returns nil if there is none.
func (b block) tag(name string) block {
	const entryBytes = 12 // a name, a start and a size
	for i := range b.size(tagsAt) {
		entry := b.from(tagsAt + 4 + i*entryBytes)
		if entry.name(0) == name {
			return b.from(b.size(len(b) - len(entry) + 4))
		}
	}
	return nil
}

// matrixSteps reads the profile of a screen or a camera: a curve and a colour for each of red, green and blue.
func matrixSteps(file block) ([]step, error) {
	var bend curves
	mix := new(matrix)
	for i, channel := range []string{"r", "g", "b"} {
		k, _ := readCurve(file.tag(channel + "TRC"))
		primary := file.tag(channel + "XYZ")
		if k == nil || primary.name(0) != "XYZ " {
			return nil, errDamaged
		}
		bend = append(bend, k)
		for row := range mix {
			mix[row][i] = primary.fixed(8 + 4*row)
		}
	}
	return []step{bend.apply, mix.apply}, nil
}

// greySteps reads one curve, which gives either lightness or light.
func greySteps(file block, viaLab bool) ([]step, error) {
	k, _ := readCurve(file.tag("kTRC"))
	if k == nil {
		return nil, errDamaged
	}
	if viaLab {
		neutral := fromByte(128)
		toLab := &matrix{{one}, {3: neutral}, {3: neutral}}
		return []step{curves{k}.apply, toLab.apply, labToXYZ}, nil
	}
	toXYZ := &matrix{{white[0]}, {white[1]}, {white[2]}}
	return []step{curves{k}.apply, toXYZ.apply}, nil
}

// readCurve reads a list of values or a formula, and says how many bytes it took. It returns nil if it is neither.
func readCurve(b block) (k curve, size int) {
	const headerBytes = 12
	if len(b) < headerBytes {
		return nil, 0
	}
	switch b.name(0) {
	case "curv":
		count := b.size(8)
		size = headerBytes + 2*count
		switch count {
		case 0:
			return curve{0, one}, size
		case 1:
			exponent := fixed(b.uint16(headerBytes)) << 8
			return formula{exponent: exponent, gain: one}.curve(), size
		}
		return b.from(headerBytes).samples(count, 2), size
	case "para":
		f, count := readFormula(b.uint16(8), b.from(headerBytes))
		if count > 0 {
			return f.curve(), headerBytes + 4*count
		}
	}
	return nil, 0
}

// readFormula reads one of the five forms, and says how many numbers it has. That is 0 if it makes no sense.
func readFormula(form int, b block) (f formula, count int) {
	const steepest = 32 * one
	counts := []int{1, 3, 4, 5, 7}
	if form >= len(counts) || len(b) < 4*counts[form] {
		return f, 0
	}
	count = counts[form]
	n := [7]fixed{1: one}
	for i := range count {
		n[i] = b.fixed(4 * i)
	}
	if n[0] <= 0 || n[0] > steepest {
		return f, 0
	}
	f = formula{exponent: n[0], gain: n[1], offset: n[2]}
	if form == 2 {
		f.lift = n[3]
	} else {
		f.darkSlope, f.darkEnd, f.lift, f.darkLift = n[3], n[4], n[5], n[6]
	}
	return f, count
}

// lookupSteps reads a profile that works by a table, as a printer's does. The steps end in XYZ.
func lookupSteps(b block, channels int, viaLab bool) (steps []step, err error) {
	if b.uint8(8) != channels || b.uint8(9) != 3 {
		return nil, errDamaged
	}
	form := b.name(0)
	switch form {
	case "mft1":
		steps, err = oldLookup(b.from(48), channels, b.uint8(10), 1, 256, 256)
	case "mft2":
		steps, err = oldLookup(b.from(52), channels, b.uint8(10), 2, b.uint16(48), b.uint16(50))
	case "mAB ":
		steps, err = newLookup(b, channels)
	default:
		err = errDamaged
	}
	switch {
	case !viaLab: // XYZ is stored at half its value
		steps = append(steps, scale(0xffff, 0x8000))
	case form == "mft2": // which has white at 0xff00
		steps = append(steps, scale(0xffff, 0xff00), labToXYZ)
	default:
		steps = append(steps, labToXYZ)
	}
	return steps, err
}

// oldLookup reads the form of version 2: curves, a table and more curves, one after another.
// Each sample is of width bytes, and the curves before and after have the lengths given.
func oldLookup(b block, channels, points, width, lengthBefore, lengthAfter int) ([]step, error) {
	takeCurves := func(count, length int) (ks curves) {
		for range count {
			k := b.samples(length, width)
			if len(k) < 2 {
				return nil
			}
			ks = append(ks, k)
			b = b.from(length * width)
		}
		return ks
	}
	before := takeCurves(channels, lengthBefore)
	grid := readTable(b, []int{points, points, points, points}[:channels], width)
	if before == nil || grid == nil {
		return nil, errDamaged
	}
	b = b.from(len(grid.values) * width)
	after := takeCurves(3, lengthAfter)
	if after == nil {
		return nil, errDamaged
	}
	return []step{before.apply, grid.apply, after.apply}, nil
}

// newLookup reads the form of version 4, whose header says where each of its five parts is, if it has it.
func newLookup(b block, channels int) ([]step, error) {
	parts := []struct {
		headerAt int
		read     func(block) step // it returns nil if the part is damaged
	}{
		{28, func(part block) step { return readCurves(part, channels) }},
		{24, func(part block) step { return readSizedTable(part, channels) }},
		{20, func(part block) step { return readCurves(part, 3) }},
		{16, readMatrix},
		{12, func(part block) step { return readCurves(part, 3) }},
	}
	var steps []step
	for _, part := range parts {
		start := b.size(part.headerAt)
		if start == 0 {
			continue
		}
		next := part.read(b.from(start))
		if next == nil {
			return nil, errDamaged
		}
		steps = append(steps, next)
	}
	if len(steps) == 0 {
		return nil, errDamaged
	}
	return steps, nil
}

func readCurves(b block, count int) step {
	var ks curves
	for range count {
		k, size := readCurve(b)
		if k == nil {
			return nil
		}
		ks = append(ks, k)
		b = b.from((size + 3) &^ 3) // each starts at a multiple of four bytes
	}
	return ks.apply
}

func readMatrix(b block) step {
	m := new(matrix)
	for row := range m {
		for column := range 3 {
			m[row][column] = b.fixed(4 * (3*row + column))
		}
		m[row][3] = b.fixed(4 * (9 + row))
	}
	return m.apply
}

// readSizedTable reads a table that starts with the length of each side, and the width of its samples.
func readSizedTable(b block, channels int) step {
	points := make([]int, channels)
	for i := range points {
		points[i] = b.uint8(i)
	}
	width := b.uint8(16)
	if width != 1 && width != 2 {
		return nil
	}
	if t := readTable(b.from(20), points, width); t != nil {
		return t.apply
	}
	return nil
}

// readTable returns nil if a side is too short, or the values are too few.
func readTable(b block, points []int, width int) *table {
	count := 3
	for _, n := range points {
		if n < 2 || count > len(b)/n {
			return nil
		}
		count *= n
	}
	if values := b.samples(count, width); values != nil {
		return &table{points: points, values: values}
	}
	return nil
}
