package wasmpass

import "bytes"

// A data segment is segmentStart, its address, segmentMiddle, its length and its bytes.
const (
	segmentStart  = "\x00\x41"
	segmentMiddle = "\x0b"
)

// readMemory returns the memory that a data section starts a module with.
func readMemory(section []byte) (memory []byte, failed bool) {
	in := &reader{rest: section}
	for n := in.number(); n > 0; n-- {
		start, address, middle := in.take(len(segmentStart)), in.number(), in.take(len(segmentMiddle))
		if string(start) != segmentStart || string(middle) != segmentMiddle {
			return nil, true
		}
		data := in.take(in.number())
		memory = append(memory, make([]byte, max(0, address+len(data)-len(memory)))...)
		copy(memory[address:], data)
	}
	return memory, in.failed
}

// shortestGap is the fewest zeros that are worth another segment. Go's linker leaves out nearly every
// run of them, at the price of 100,000 addresses, which compress far worse than the zeros.
const shortestGap = 256

// writeMemory returns a data section.
func writeMemory(memory []byte) []byte {
	var segments []byte
	count, gap := 0, make([]byte, shortestGap)
	for rest := bytes.TrimLeft(memory, "\x00"); len(rest) > 0; rest, count = bytes.TrimLeft(rest, "\x00"), count+1 {
		segments = appendSigned(append(segments, segmentStart...), len(memory)-len(rest))
		var data []byte
		data, rest, _ = bytes.Cut(rest, gap)
		segments = appendSized(append(segments, segmentMiddle...), data)
	}
	return append(appendNumber(nil, count), segments...)
}
