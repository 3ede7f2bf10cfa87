package picture

import (
	"encoding/binary"
	"math/bits"
	"slices"
)

// Go's decoder misreads one kind of valid JPEG, and this file rewrites that kind, without loss, as one that it can read.
//
// A scan may be divided by restart markers, one after every so many units. In a scan of a single component the
// unit is one block of 8 by 8 samples. Go counts instead in groups of as many blocks as that component has to
// each block of colour, which is usually four, and so looks for the markers in the wrong places.
//
// So the markers are taken out of those scans. The bits before each are padded to a whole byte, and only by
// reading every code can the padding be found. The codes are then copied as they are, but for one thing. A block's
// mean is stored as its difference from the mean before, which a marker sets to zero, so those are written anew.

// A component is brightness, or one of the colours.
type component struct {
	blocks  int      // in a scan of it alone
	grouped bool     // it has several blocks to a unit, in a scan of all the components
	nonzero []uint64 // for each block, which of its 64 coefficients earlier scans have made other than zero
}

// A rewriter follows a file's segments, and keeps what later ones depend on.
type rewriter struct {
	components map[byte]*component    // by id
	tables     map[byte]*huffmanTable // by class and number
	interval   int                    // the units from one restart marker to the next; 0 if there are none
}

func removeBlockRestarts(segments []segment) ([]segment, error) {
	if !slices.ContainsFunc(segments, func(s segment) bool { return s.marker() == markerInterval }) {
		return segments, nil
	}
	r := rewriter{tables: map[byte]*huffmanTable{}}
	var out []segment
	for _, s := range segments {
		ok := true
		replacement := []segment{s}
		switch s.marker() {
		case markerBaseline, markerExtended, markerProgressive:
			ok = r.readComponents(s.body())
		case markerHuffman:
			ok = r.readTables(s.body())
		case markerInterval:
			ok = len(s.body()) == 2
			if ok {
				r.interval = int(binary.BigEndian.Uint16(s.body()))
			}
		case markerScan:
			replacement, ok = r.rewrite(s)
		}
		if !ok {
			return nil, errDamaged
		}
		out = append(out, replacement...)
	}
	return out, nil
}

// readComponents reads the picture's height and width, and then each component's id and its blocks across and down a unit.
func (r *rewriter) readComponents(body []byte) bool {
	const headerBytes, componentBytes = 6, 3
	if r.components != nil || len(body) < headerBytes || len(body) != headerBytes+componentBytes*int(body[5]) {
		return false
	}
	height, width := int(binary.BigEndian.Uint16(body[1:])), int(binary.BigEndian.Uint16(body[3:]))
	list := slices.Collect(slices.Chunk(body[headerBytes:], componentBytes))
	mostAcross, mostDown := 1, 1
	for _, c := range list {
		mostAcross = max(mostAcross, int(c[1]>>4))
		mostDown = max(mostDown, int(c[1]&0xf))
	}
	r.components = map[byte]*component{}
	for _, c := range list {
		across, down := int(c[1]>>4), int(c[1]&0xf)
		r.components[c[0]] = &component{
			blocks:  ceilDiv(width*across, 8*mostAcross) * ceilDiv(height*down, 8*mostDown),
			grouped: len(list) > 1 && across*down > 1,
		}
	}
	return true
}

func (r *rewriter) readTables(body []byte) bool {
	for len(body) > 0 {
		table := readHuffmanTable(body)
		if table == nil {
			return false
		}
		r.tables[body[0]] = table
		body = body[len(table.definition):]
	}
	return true
}

// rewrite returns the segments that replace a scan, and whether it was sound.
func (r *rewriter) rewrite(s segment) ([]segment, bool) {
	// The body of a scan of one component is: 1, its id, its two tables, the first and last coefficients, and their precision.
	body := s.body()
	if len(body) != 6 || r.components[body[1]] == nil || !r.components[body[1]].grouped {
		return []segment{s}, true
	}
	meanTable := body[2] >> 4
	scan := &scanCopier{
		component: r.components[body[1]],
		means:     r.tables[meanTable],
		details:   r.tables[0x10|body[2]&0xf],
		first:     int(body[3]),
		last:      int(body[4]),
		refines:   body[5]>>4 != 0,
	}
	// Even a scan with no markers is read, since a later one may depend on its coefficients.
	if !scan.copyBlocks(s.compressed(), r.interval) {
		return nil, false
	}
	if r.interval == 0 {
		return []segment{s}, true
	}
	rewritten := []segment{
		newSegment(markerInterval, []byte{0, 0}),
		append(newSegment(markerScan, body), scan.out.finish()...),
		newSegment(markerInterval, binary.BigEndian.AppendUint16(nil, uint16(r.interval))),
	}
	if scan.first == 0 && !scan.refines {
		rewritten = slices.Insert(rewritten, 0, newSegment(markerHuffman, plainTable(meanTable)))
		rewritten = append(rewritten, newSegment(markerHuffman, scan.means.definition))
	}
	return rewritten, true
}

// A scanCopier copies one scan. Coefficient 0 of a block is its mean, and the other 63 are its details.
type scanCopier struct {
	*component
	means, details *huffmanTable
	first, last    int  // the coefficients that the scan holds
	refines        bool // it adds one bit to what earlier scans gave

	in  bitReader
	out bitWriter

	meanRead, meanWritten int
	emptyBlocks           int // how many are still to come that have no new details
}

func (c *scanCopier) copyBlocks(compressed []byte, interval int) bool {
	if c.first > c.last || c.last > 63 {
		return false
	}
	if c.nonzero == nil {
		c.nonzero = make([]uint64, c.blocks)
	}
	c.in = bitReader{data: compressed}
	for i := 0; i < c.blocks && !c.in.failed; i++ {
		if interval > 0 && i > 0 && i%interval == 0 {
			c.in.restart()
			c.meanRead = 0
			if c.emptyBlocks > 0 { // a run may not cross a marker
				return false
			}
		}
		if c.first == 0 {
			c.copyMean()
		}
		if c.last > 0 {
			c.copyDetails(&c.nonzero[i])
		}
	}
	return !c.in.failed
}

// copyBits copies up to 16 bits, and returns them.
func (c *scanCopier) copyBits(n int) int {
	value := c.in.bits(n)
	c.out.write(value, n)
	return value
}

// copyMean reads a difference, as its size in bits and then those bits, and writes it again in the plainTable.
func (c *scanCopier) copyMean() {
	if c.refines {
		c.copyBits(1)
		return
	}
	size, _, _ := c.in.symbol(c.means)
	size = min(size, largestSize)
	difference := c.in.bits(size)
	if size > 0 && difference < 1<<(size-1) { // a negative one starts with 0
		difference -= 1<<size - 1
	}
	c.meanRead += difference

	difference = c.meanRead - c.meanWritten
	c.meanWritten = c.meanRead
	size = min(bits.Len(uint(max(difference, -difference))), largestSize)
	if difference < 0 {
		difference--
	}
	c.out.write(size, plainCodeBits)
	c.out.write(difference, size)
}

// copyDetails copies one block's share of the scan. Each code gives a number of zeros, and the size in bits of the coefficient after them.
func (c *scanCopier) copyDetails(nonzero *uint64) {
	const manyZeros = 15 // with no size: sixteen zeros
	at := max(c.first, 1)
	for c.emptyBlocks == 0 && at <= c.last && !c.in.failed {
		symbol, code, length := c.in.symbol(c.details)
		c.out.write(code, length)
		zeros, size := symbol>>4, symbol&0xf
		if size == 0 && zeros != manyZeros { // the rest of this block is empty, and so are some more
			c.emptyBlocks = 1<<zeros + c.copyBits(zeros)
			break
		}
		c.copyBits(size)
		at = c.passZeros(*nonzero, at, zeros)
		if size > 0 {
			*nonzero |= 1 << at
		}
		at++
	}
	if c.emptyBlocks > 0 {
		c.emptyBlocks--
		c.passZeros(*nonzero, at, 64)
	}
}

// passZeros returns the coefficient that comes after some zeros. A scan that refines
// does not count those that already have a value, but gives each of them one more bit.
func (c *scanCopier) passZeros(nonzero uint64, at, zeros int) int {
	if !c.refines {
		return at + zeros
	}
	for ; at <= c.last; at++ {
		switch {
		case nonzero&(1<<at) != 0:
			c.copyBits(1)
		case zeros == 0:
			return at
		default:
			zeros--
		}
	}
	return at
}
