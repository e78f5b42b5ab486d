// Package wasmpass rewrites a module from Go's linker into one that does the same, faster and in fewer bytes.
//
// Go makes each function one loop around a table of its blocks, so that a goroutine can be resumed
// after any call, and takes every jump through that table. An engine can neither predict those jumps
// nor keep values in registers across them. This package gives jumps and loops their own
// instructions, and leaves the table to resumption alone.
package wasmpass

import (
	"bytes"
	"encoding/binary"
	"errors"
)

// What is needed of WebAssembly's binary format.
const (
	headerSize  = 8
	codeSection = 10
	dataSection = 11
)

var errLayout = errors.New("the WebAssembly module is not laid out as Go's linker is known to do")

// Rewrite returns the better module. A function of a shape that it does not know stays as it is.
func Rewrite(module []byte) ([]byte, error) {
	in := &reader{rest: module}
	out := bytes.Clone(in.take(headerSize))
	for len(in.rest) > 0 && !in.failed {
		id := in.number()
		section := in.take(in.number())
		switch {
		case in.failed:
		case id == codeSection:
			section, in.failed = rewriteCode(section)
		case id == dataSection:
			section, in.failed = joinSegments(section)
		}
		out = appendSized(append(out, byte(id)), section)
	}
	if in.failed {
		return nil, errLayout
	}
	return out, nil
}

func rewriteCode(section []byte) (code []byte, failed bool) {
	in := &reader{rest: section}
	count := in.number()
	code = appendNumber(nil, count)
	for ; count > 0 && !in.failed; count-- {
		body := in.take(in.number())
		if f := parse(body); f != nil && f.findLoops() {
			body = emit(f)
		}
		code = appendSized(code, body)
	}
	return code, in.failed
}

func appendNumber(dst []byte, n int) []byte { return binary.AppendUvarint(dst, uint64(n)) }

func appendSized(dst, data []byte) []byte { return append(appendNumber(dst, len(data)), data...) }

// reader gives zero values once it has failed.
type reader struct {
	rest   []byte
	failed bool
}

func (r *reader) take(n int) (taken []byte) {
	if r.failed = r.failed || n < 0 || n > len(r.rest); !r.failed {
		taken, r.rest = r.rest[:n], r.rest[n:]
	}
	return taken
}

// number reads an integer, and gives its value if it is not negative.
func (r *reader) number() int {
	value, shift := 0, 0
	for b := r.take(1); !r.failed; b, shift = r.take(1), shift+7 {
		if value |= int(b[0]&0x7f) << shift; b[0] < 0x80 {
			break
		}
	}
	return value
}
