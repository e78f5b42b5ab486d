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
	headerSize    = 8
	customSection = 0
	importSection = 2
	codeSection   = 10
	dataSection   = 11
	hintsName     = "metadata.code.branch_hint"
)

var errLayout = errors.New("the WebAssembly module is not laid out as Go's linker is known to do")

// Rewrite returns the better module. A function of a shape that it does not know stays as it is.
func Rewrite(module []byte) ([]byte, error) {
	in := &reader{rest: module}
	out := bytes.Clone(in.take(headerSize))
	imports := 0 // Go imports only functions
	for len(in.rest) > 0 && !in.failed {
		id := in.number()
		section := in.take(in.number())
		switch {
		case in.failed:
		case id == importSection:
			imports = (&reader{rest: section}).number()
		case id == codeSection:
			var hints []byte
			section, hints, in.failed = rewriteCode(section, imports)
			out = appendSized(append(out, customSection), append(appendSized(nil, []byte(hintsName)), hints...))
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

// rewriteCode returns the code section, and the branch hints of its functions, which are numbered from first.
func rewriteCode(section []byte, first int) (code, hints []byte, failed bool) {
	in := &reader{rest: section}
	count, hinted := in.number(), 0
	code = appendNumber(nil, count)
	for i := 0; i < count && !in.failed; i++ {
		body := in.take(in.number())
		if f := parse(body); f != nil && f.findLoops() {
			e := emit(f)
			if body = e.out; e.hinted > 0 {
				hints, hinted = append(appendNumber(appendNumber(hints, first+i), e.hinted), e.hints...), hinted+1
			}
		}
		code = appendSized(code, body)
	}
	return code, append(appendNumber(nil, hinted), hints...), in.failed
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
