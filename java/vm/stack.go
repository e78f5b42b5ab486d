package vm

import (
	"unsafe"

	"github.com/mrplay/mrplay/engine/exception"
)

// MaxDepth is how many calls may be open in one thread: about what a JVM's default stack holds.
const MaxDepth = 16_000

// callStack is one thread's registers and frames. Both move when they grow.
type callStack struct {
	stack   []Value
	frames  []frame // frames[0] stands for the host
	depth   int     // the index of the top frame
	moves   int     // how often either has moved
	nesting uint    // calls from Go that are open
}

// frame is one open call.
type frame struct {
	method unscanned[Method]
	ip     unscanned[instr] // the instruction that runs, or that made the call above
	base   int32            // of its registers in the stack
	end    int32
	flags  frameFlags
}

type frameFlags uint8

const (
	calledFromGo frameFlags = 1 << iota
	entered                 // Host.Enter has seen it
	locked                  // it holds its synchronized method's monitor
)

// unscanned is a pointer to something that the Program keeps alive. Storing one needs no write barrier.
type unscanned[T any] uintptr

func (f *frame) setMethod(method *Method) {
	f.method = unscanned[Method](uintptr(unsafe.Pointer(method)))
}
func (f *frame) setIP(in *instr)    { f.ip = unscanned[instr](uintptr(unsafe.Pointer(in))) }
func (f *frame) getMethod() *Method { return *(**Method)(unsafe.Pointer(&f.method)) }
func (f *frame) getIP() *instr      { return *(**instr)(unsafe.Pointer(&f.ip)) }

// pc returns the index of the frame's instruction.
func (f *frame) pc() int {
	return int(uintptr(f.ip)-uintptr(unsafe.Pointer(&f.getMethod().code.instrs[0]))) / instrSize
}

func (f *frame) line() int {
	if code := f.getMethod().code; code != nil {
		return int(code.lines[f.pc()])
	}
	return 0
}

func newCallStack() callStack {
	return callStack{stack: make([]Value, 256), frames: make([]frame, 32)}
}

func (s *callStack) top() *frame {
	return (*frame)(unsafe.Add(unsafe.Pointer(unsafe.SliceData(s.frames)), s.depth*int(unsafe.Sizeof(frame{}))))
}

// free returns the first register that no frame uses.
func (s *callStack) free() int { return int(s.top().end) }

// hasRoom reports whether one more frame, whose registers stop at end, fits as things are.
func (s *callStack) hasRoom(end int) bool { return end <= len(s.stack) && s.depth+1 < len(s.frames) }

func (s *callStack) makeRoom(end int) error {
	if s.depth >= MaxDepth {
		return &exception.Error{Class: "java.lang.StackOverflowError"}
	}
	if end > len(s.stack) {
		s.grow(end)
	}
	if s.depth+1 == len(s.frames) {
		s.frames, s.moves = extend(s.frames, min(2*s.depth, MaxDepth)), s.moves+1
	}
	return nil
}

func (s *callStack) grow(end int) { s.stack, s.moves = extend(s.stack, 2*end), s.moves+1 }

// push opens a frame for which there is room.
func (s *callStack) push(method *Method, base int, flags frameFlags) *frame {
	s.depth++
	f := s.top()
	f.setMethod(method)
	f.base, f.end, f.flags = int32(base), int32(base+method.size), flags
	return f
}
