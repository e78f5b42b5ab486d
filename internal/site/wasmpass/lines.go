package wasmpass

import (
	"bytes"
	"encoding/binary"
	"slices"
)

// Go's table of functions maps each PC to its file, line and inlined calls, and is a sixth of what a
// visitor downloads. Running needs only its frame sizes and stack maps. See runtime/symtab.go.

const tableMagic = "\xf1\xff\xff\xff\x00\x00\x01\x08"

// Words of runtime.pcHeader and of runtime.moduledata.
const (
	headerCount, headerNames, headerValues, headerFuncs = 1, 4, 7, 8
	moduleBuckets, moduleFuncData                       = 19, 40
)

// Fields of runtime._func, each of 32 bits. Its lists of value tables and of data follow them.
const (
	funcName, funcSP, funcFile, funcLine, funcValues, funcUnit, funcStartLine, funcFlags, funcLists = 1, 4, 5, 6, 7, 8, 9, 10, 11

	stackMapValues, inlineValues            = 1, 2
	inlineData, argumentsData, liveArgsData = 3, 5, 6
	inlinedCallSize                         = 16
	noData                                  = 1<<32 - 1
)

// fields is memory read as 32-bit numbers.
type fields []byte

func (f fields) get(i int) int  { return int(binary.LittleEndian.Uint32(f[4*i:])) }
func (f fields) set(i, n int)   { binary.LittleEndian.PutUint32(f[4*i:], uint32(n)) }
func (f fields) word(i int) int { return f.get(2 * i) }

// funcTable is the table, in a module's memory.
type funcTable struct {
	names, values, data []byte
	funcs               fields
	kept                []byte      // the values that are still in use
	moved               map[int]int // where each is in kept
}

// dropLines takes the lines from functions whose name is not wanted. A stack trace still names those.
// It leaves alone a table that is not Go 1.26's.
func dropLines(memory []byte, wanted func(name string) bool) {
	at := bytes.Index(memory, []byte(tableMagic))
	if at < 0 {
		return
	}
	header := fields(memory[at:])
	module := bytes.Index(memory, binary.LittleEndian.AppendUint64(binary.LittleEndian.AppendUint64(nil, uint64(at)), uint64(at+header.word(headerNames))))
	if module < 0 {
		return
	}
	t := funcTable{names: header[header.word(headerNames):], values: header[header.word(headerValues):header.word(headerFuncs)],
		funcs: header[header.word(headerFuncs):], kept: []byte{0}, moved: map[int]int{0: 0}}
	if start := fields(memory[module:]).word(moduleFuncData); start > at+header.word(headerFuncs) && start < module {
		t.data = memory[start:]
	} else {
		return
	}
	for i := range header.word(headerCount) {
		f := t.funcs[t.funcs.get(2*i+1):]
		name, _, _ := bytes.Cut(t.names[f.get(funcName):], []byte{0})
		if !wanted(string(name)) {
			t.strip(f)
		}
		for _, field := range []int{funcSP, funcFile, funcLine} {
			f.set(field, t.keep(f.get(field)))
		}
		for v := range f.get(funcValues) {
			f.set(funcLists+v, t.keep(f.get(funcLists+v)))
		}
	}
	clear(t.values[copy(t.values, t.kept):])
	dropBuckets(memory, fields(memory[module:]).word(moduleBuckets), header.word(headerCount))
}

// dropBuckets clears the index from PC to function, but for the first of each function's sixteen
// buckets, which is the only one that is read.
func dropBuckets(memory []byte, start, functions int) {
	const bucketSize, perFunction = 20, 16 * 20
	for i := 0; i < functions-1 && start+perFunction <= len(memory) && fields(memory[start:]).get(0) == i; i++ {
		clear(memory[start+bucketSize : start+perFunction])
		start += perFunction
	}
}

func (t *funcTable) strip(f fields) {
	values, data := f.get(funcValues), f[4*(funcLists+f.get(funcValues)):]
	for i := range f.get(funcFlags) >> 24 {
		if i == inlineData && data.get(i) != noData && values > inlineValues {
			_, last := t.read(f.get(funcLists + inlineValues))
			clear(t.data[data.get(i):][:(last+1)*inlinedCallSize])
		}
		if slices.Contains([]int{inlineData, argumentsData, liveArgsData}, i) {
			data.set(i, noData)
		}
	}
	for _, field := range []int{funcFile, funcLine, funcUnit, funcStartLine} {
		f.set(field, 0)
	}
	for v := range values {
		if v != stackMapValues {
			f.set(funcLists+v, 0)
		}
	}
}

// keep returns the new place of a table of values.
func (t *funcTable) keep(at int) int {
	if _, known := t.moved[at]; !known {
		encoded, _ := t.read(at)
		t.moved[at], t.kept = len(t.kept), append(t.kept, encoded...)
	}
	return t.moved[at]
}

// read returns a table of values and the highest of them. It is pairs of changes, of value and of
// PC, until a change of zero that is not the first.
func (t *funcTable) read(at int) (encoded []byte, highest int) {
	in, value := &reader{rest: t.values[at:]}, -1
	highest = value
	for first := true; at > 0; first = false {
		change := in.number()
		if change == 0 && !first {
			break
		}
		value += -(change & 1) ^ change>>1
		highest = max(highest, value)
		in.number()
	}
	return t.values[at : len(t.values)-len(in.rest)], highest
}
