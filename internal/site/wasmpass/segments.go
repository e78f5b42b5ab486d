package wasmpass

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

// oneSegment returns a data section. Go's linker leaves out each run of zeros, at the price of
// 100,000 addresses, which compress far worse.
func oneSegment(memory []byte) []byte {
	return appendSized([]byte("\x01"+segmentStart+"\x00"+segmentMiddle), memory)
}
