package wasmpass

import (
	"encoding/binary"
)

// A data segment is segmentStart, its address, segmentMiddle, its length and its bytes.
const (
	segmentStart  = "\x00\x41"
	segmentMiddle = "\x0b"
)

// joinSegments returns a data section with the same initial memory in one segment. Go's linker
// leaves out each run of zeros, at the price of 100,000 addresses, which compress far worse.
func joinSegments(section []byte) (one []byte, failed bool) {
	in := &reader{rest: section}
	var memory []byte
	for n := in.number(); n > 0; n-- {
		start, address, middle := in.take(len(segmentStart)), in.number(), in.take(len(segmentMiddle))
		if string(start) != segmentStart || string(middle) != segmentMiddle {
			return nil, true
		}
		data := in.take(in.number())
		memory = append(memory, make([]byte, max(0, address+len(data)-len(memory)))...)
		copy(memory[address:], data)
	}
	one = []byte("\x01" + segmentStart + "\x00" + segmentMiddle)
	return append(binary.AppendUvarint(one, uint64(len(memory))), memory...), in.failed
}
