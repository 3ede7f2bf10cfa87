package picture

// A huffmanTable turns codes of 1 to 16 bits into symbols. Codes are given out in order, the shortest first.
type huffmanTable struct {
	definition []byte // its class and number, and then the two lists below
	counts     []byte // how many codes there are of each length
	symbols    []byte
}

const longestCode = 16

// readHuffmanTable returns the table that data starts with, or nil if it is cut short.
func readHuffmanTable(data []byte) *huffmanTable {
	const headerBytes = 1 + longestCode
	if len(data) < headerBytes {
		return nil
	}
	counts := data[1:headerBytes]
	end := headerBytes
	for _, count := range counts {
		end += int(count)
	}
	if end > len(data) {
		return nil
	}
	return &huffmanTable{definition: data[:end], counts: counts, symbols: data[headerBytes:end]}
}

// In a plain table, the code for each size of number is that size itself.
const (
	plainCodeBits = 4
	largestSize   = 11 // of a difference between means, in a picture of 8 bits a sample
)

// plainTable defines such a table, with a number. A file's own table may lack a size that we need.
func plainTable(number byte) []byte {
	definition := make([]byte, 1+longestCode)
	definition[0] = number
	definition[plainCodeBits] = largestSize + 1
	for size := range byte(largestSize + 1) {
		definition = append(definition, size)
	}
	return definition
}

// A bitReader reads a scan's compressed bytes, in which a zero follows each 0xff. Once it has failed it gives zeros.
type bitReader struct {
	data    []byte
	current byte
	unread  int // bits of current
	failed  bool
}

func (r *bitReader) bits(n int) (value int) {
	for range n {
		if r.unread == 0 {
			r.nextByte()
		}
		r.unread--
		value = value<<1 | int(r.current>>r.unread&1)
	}
	return value
}

func (r *bitReader) nextByte() {
	r.current, r.unread = 0, 8
	switch {
	case len(r.data) > 0 && r.data[0] != 0xff:
		r.current, r.data = r.data[0], r.data[1:]
	case len(r.data) > 1 && r.data[1] == 0:
		r.current, r.data = 0xff, r.data[2:]
	default:
		r.failed = true
	}
}

// restart moves past the next restart marker.
func (r *bitReader) restart() {
	r.unread = 0
	for ; len(r.data) > 1; r.data = r.data[1:] {
		if r.data[0] == 0xff && isRestart(r.data[1]) {
			r.data = r.data[2:]
			return
		}
	}
	r.failed = true
}

// symbol reads one code. The table is nil if the file never defined it.
func (r *bitReader) symbol(table *huffmanTable) (symbol, code, length int) {
	firstCode, firstSymbol := 0, 0 // of the present length
	for i := 0; table != nil && i < longestCode; i++ {
		code = code<<1 | r.bits(1)
		count := int(table.counts[i])
		if code < firstCode+count {
			return int(table.symbols[firstSymbol+code-firstCode]), code, i + 1
		}
		firstCode = (firstCode + count) << 1
		firstSymbol += count
	}
	r.failed = true
	return 0, 0, 0
}

// A bitWriter writes what a bitReader reads.
type bitWriter struct {
	data    []byte
	pending uint32
	count   int // of the bits in pending
}

// write takes the lowest n bits of value, up to 16.
func (w *bitWriter) write(value, n int) {
	w.pending = w.pending<<n | uint32(value&(1<<n-1))
	for w.count += n; w.count >= 8; w.count -= 8 {
		next := byte(w.pending >> (w.count - 8))
		w.data = append(w.data, next)
		if next == 0xff {
			w.data = append(w.data, 0)
		}
	}
}

// finish pads the last byte with ones.
func (w *bitWriter) finish() []byte {
	w.write(0xff, (8-w.count)%8)
	return w.data
}
