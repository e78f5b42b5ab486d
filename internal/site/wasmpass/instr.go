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
	opLocalGet     = 0x20
	opLocalSet     = 0x21
	opLocalTee     = 0x22
	opGlobalGet    = 0x23
	opGlobalSet    = 0x24
	opFirstAccess  = 0x28 // of memory
	opLastAccess   = 0x3e
	opI32Const     = 0x41
	opI64Const     = 0x42
	opF32Const     = 0x43
	opF64Const     = 0x44
	opI32Sub       = 0x6b
	opPrefix       = 0xfc

	typeVoid = 0x40
	typeI32  = 0x7f
)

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
		const memoryCopy, memoryFill = 10, 11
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
