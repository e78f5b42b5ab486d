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
	"regexp"
)

// What is needed of WebAssembly's binary format.
const (
	headerSize    = 8
	customSection = 0
	codeSection   = 10
	dataSection   = 11
	namesStart    = "\x04name"
)

var errLayout = errors.New("the WebAssembly module is not laid out as Go's linker is known to do")

// Options choose functions by name.
type Options struct {
	// Lines says which keep their files and lines. With nil all do, and a profiler sees their names.
	Lines *regexp.Regexp
	// Hottest are written twice: once to be resumed, and once with loops that pay nothing for that.
	Hottest *regexp.Regexp
}

type section struct {
	id   int
	data []byte
}

// Rewrite returns the better module. A function of a shape that it does not know stays as it is.
// The module must have its functions' names.
func Rewrite(module []byte, options Options) ([]byte, error) {
	in := &reader{rest: module}
	out := bytes.Clone(in.take(headerSize))
	var sections []section
	known, failed := callees{}, true
	for len(in.rest) > 0 && !in.failed {
		s := section{in.number(), in.take(in.number())}
		names, isNames := bytes.CutPrefix(s.data, []byte(namesStart))
		if s.id == customSection && isNames {
			known, failed = readNames(names, options.Hottest)
		}
		if s.id != customSection || isNames && options.Lines == nil {
			sections = append(sections, s)
		}
	}
	for _, s := range sections {
		switch {
		case failed:
		case s.id == codeSection:
			s.data, failed = rewriteCode(s.data, known)
		case s.id == dataSection:
			var memory []byte
			if memory, failed = readMemory(s.data); options.Lines != nil {
				dropLines(memory, options.Lines.MatchString)
			}
			s.data = writeMemory(memory)
		}
		out = appendSized(append(out, byte(s.id)), s.data)
	}
	if failed || in.failed {
		return nil, errLayout
	}
	return out, nil
}

func rewriteCode(section []byte, known callees) (code []byte, failed bool) {
	in := &reader{rest: section}
	count := in.number()
	code = appendNumber(nil, count)
	for i := 0; i < count && !in.failed; i++ {
		body := in.take(in.number())
		switch f := parse(body, known); {
		case known.imports+i == known.memmove:
			body = speedUpMemmove(body)
		case known.imports+i == known.memclr:
			body = speedUpMemclr(body)
		case f == nil || !f.findLoops():
		case known.hottest[known.imports+i]:
			body = emitTwice(f, parse(body, known))
		default:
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
