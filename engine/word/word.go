// Package word reads eight bytes at once. In WebAssembly, encoding/binary reads them one by one.
package word

import (
	"encoding/binary"
	"runtime"
	"unsafe"
)

// At returns the eight bytes of p from an index on, the first of them lowest.
func At(p []byte, index int) uint64 {
	bytes := p[index : index+8]
	if runtime.GOARCH == "wasm" { // which needs no alignment
		return *(*uint64)(unsafe.Pointer(unsafe.SliceData(bytes)))
	}
	return binary.LittleEndian.Uint64(bytes)
}
