package site

import (
	"bytes"
	"encoding/binary"
	"errors"
)

// What is needed of WebAssembly's binary format.
const (
	headerSize  = 8
	dataSection = 11
	// A data segment is segmentStart, its address, segmentMiddle, its length and its bytes.
	segmentStart  = "\x00\x41"
	segmentMiddle = "\x0b"
)

var errLayout = errors.New("the WebAssembly module is not laid out as Go's linker is known to do")

// joinSegments returns a module with the same initial memory in one data segment. Go's linker
// leaves out each run of zeros, at the price of 100,000 addresses, which compress far worse.
func joinSegments(module []byte) ([]byte, error) {
	in := &wasmReader{rest: module}
	out := bytes.Clone(in.take(headerSize))
	for len(in.rest) > 0 && !in.failed {
		id := in.number()
		section := in.take(in.number())
		if id == dataSection {
			section, in.failed = joined(section)
		}
		out = append(binary.AppendUvarint(append(out, byte(id)), uint64(len(section))), section...)
	}
	if in.failed {
		return nil, errLayout
	}
	return out, nil
}

func joined(section []byte) (one []byte, failed bool) {
	in := &wasmReader{rest: section}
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

// wasmReader gives zero values once it has failed.
type wasmReader struct {
	rest   []byte
	failed bool
}

func (r *wasmReader) take(n int) (taken []byte) {
	if r.failed = r.failed || n < 0 || n > len(r.rest); !r.failed {
		taken, r.rest = r.rest[:n], r.rest[n:]
	}
	return taken
}

// number reads an integer that is not negative, whose signed and unsigned forms are read alike.
func (r *wasmReader) number() int {
	value, size := binary.Uvarint(r.rest)
	r.failed = r.failed || size <= 0
	r.take(size)
	return int(value)
}
