package wasmpass

// Opcodes.
const (
	opUnreachable  = 0x00
	opNop          = 0x01
	opBlock        = 0x02
	opLoop         = 0x03
	opIf           = 0x04
	opEnd          = 0x0b
	opBr           = 0x0c
	opBrIf         = 0x0d
	opBrTable      = 0x0e
	opReturn       = 0x0f
	opCall         = 0x10
	opCallIndirect = 0x11
	opDrop         = 0x1a
	opSelect       = 0x1b
	opLocalGet     = 0x20
	opLocalSet     = 0x21
	opLocalTee     = 0x22
	opGlobalGet    = 0x23
	opGlobalSet    = 0x24
	opFirstAccess  = 0x28 // of memory
	opI64Load      = 0x29
	opI64Load8     = 0x31
	opI64Load16    = 0x33
	opI64Load32    = 0x35
	opFirstStore   = 0x36
	opI64Store     = 0x37
	opI64Store8    = 0x3c
	opI64Store16   = 0x3d
	opI64Store32   = 0x3e
	opLastAccess   = 0x3e
	opI32Const     = 0x41
	opI64Const     = 0x42
	opF32Const     = 0x43
	opF64Const     = 0x44
	opI32Eqz       = 0x45
	opI64Eqz       = 0x50
	opI64GtU       = 0x56
	opI32Add       = 0x6a
	opI32Sub       = 0x6b
	opI64Add       = 0x7c
	opWrap         = 0xa7 // i32.wrap_i64
	opExtend       = 0xad // i64.extend_i32_u
	opPrefix       = 0xfc

	memoryCopy = 10 // after opPrefix
	memoryFill = 11

	typeVoid = 0x40
	typeI32  = 0x7f
	typeI64  = 0x7e
)

const returnAddressSize = 8 // bytes

// Go's locals.
const (
	localPC = 0 // the parameter that says where to start
	localSP = 1
)

// instr is one instruction.
type instr struct {
	op     byte
	arg    int // its first immediate
	bytes  []byte
	target *block // of a br that stands for a jump
}

func plain(op byte) instr { return instr{op: op, bytes: []byte{op}} }

func with(op byte, arg int) instr {
	return instr{op: op, arg: arg, bytes: appendNumber([]byte{op}, arg)}
}

func constant(n int) instr {
	return instr{op: opI32Const, arg: n, bytes: appendSigned([]byte{opI32Const}, n)}
}

func (in instr) is(op byte, arg int) bool { return in.op == op && in.arg == arg }

// instr reads an instruction of those that Go emits.
func (r *reader) instr() (in instr) {
	start := r.rest
	if b := r.take(1); b != nil {
		in.op = b[0]
	}
	switch op := in.op; {
	case op == opBrTable:
		for n := r.number(); n >= 0 && !r.failed; n-- {
			r.number()
		}
	case op == opCallIndirect, op >= opFirstAccess && op <= opLastAccess:
		r.number()
		r.number()
	case op >= opBlock && op <= opIf, op == opBr, op == opBrIf, op == opCall, op >= opLocalGet && op <= opGlobalSet, op > opLastAccess && op <= opI64Const:
		in.arg = r.number()
	case op == opF32Const:
		r.take(4)
	case op == opF64Const:
		r.take(8)
	case op == opPrefix:
		r.take(map[int]int{memoryCopy: 2, memoryFill: 1}[r.number()])
	}
	in.bytes = start[:len(start)-len(r.rest)]
	return in
}

// skip passes over some instructions, if they come next.
func (r *reader) skip(code ...byte) bool {
	found := len(r.rest) >= len(code) && string(r.rest[:len(code)]) == string(code)
	if found {
		r.take(len(code))
	}
	return found
}
