package wasmpass

import (
	"bytes"
	"slices"
)

// memory.copy and memory.fill are calls out of WebAssembly, which take longer than moving a key or
// a word does. So Go's memmove and memclr get ways of their own for up to 16 bytes.

// speedUpMemmove returns a better body for runtime.memmove, if it is as expected.
func speedUpMemmove(body []byte) []byte {
	const to, from, size, last = 2, 3, 4, 5 // locals
	long := slices.Concat(startOf(to), startOf(from), startOf(size), []byte{opPrefix, memoryCopy, 0, 0})
	return withShortWays(body, long, size, func(w width) []byte { // both ends are read first, since the places may overlap
		return slices.Concat(w.endOf(from, size), []byte{w.load, 0, 0, opLocalSet, last},
			startOf(to), startOf(from), []byte{w.load, 0, 0, w.store, 0, 0},
			w.endOf(to, size), []byte{opLocalGet, last, w.store, 0, 0})
	})
}

// speedUpMemclr does the same for runtime.memclrNoHeapPointers.
func speedUpMemclr(body []byte) []byte {
	const to, size = 2, 3
	long := slices.Concat(startOf(to), []byte{opI32Const, 0}, startOf(size), []byte{opPrefix, memoryFill, 0})
	return withShortWays(body, long, size, func(w width) []byte {
		zero := []byte{opI64Const, 0, w.store, 0, 0}
		return slices.Concat(startOf(to), zero, w.endOf(to, size), zero)
	})
}

// width is a size of load and store. Two of them cover any length from once to twice that size.
type width struct{ bytes, load, store byte }

var widths = []width{{8, opI64Load, opI64Store}, {4, opI64Load32, opI64Store32}, {2, opI64Load16, opI64Store16}, {1, opI64Load8, opI64Store8}}

// withShortWays puts a choice by size in place of the long way. Size must be the body's last local,
// and one more is added.
func withShortWays(body, long []byte, size byte, short func(width) []byte) []byte {
	locals := func(count byte) []byte { return []byte{2, 1, typeI32, count, typeI64} }
	code, known := bytes.CutPrefix(body, locals(size-1))
	before, after, found := bytes.Cut(code, long)
	if !known || !found {
		return body
	}
	from := func(least byte, way []byte) []byte {
		return slices.Concat([]byte{opLocalGet, size, opI64Const, least - 1, opI64GtU, opIf, typeVoid}, way, []byte{opBr, 1, opEnd})
	}
	out := slices.Concat(locals(size), before, []byte{opBlock, typeVoid}, from(2*widths[0].bytes+1, long))
	for _, w := range widths {
		out = append(out, from(w.bytes, short(w))...)
	}
	return append(append(out, opEnd), after...)
}

func startOf(local byte) []byte { return []byte{opLocalGet, local, opWrap} }

func (w width) endOf(local, size byte) []byte {
	return []byte{opLocalGet, local, opLocalGet, size, opI64Add, opWrap, opI32Const, w.bytes, opI32Sub}
}
