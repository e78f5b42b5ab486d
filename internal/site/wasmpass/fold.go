package wasmpass

import "slices"

// largestFolded is less than any address, so a sum with it is an address only if the other part is one.
const largestFolded = 4095

// fold moves constants from the computation of an address into the offset of the load or store that
// uses it. Go adds them in 64 bits and wraps the sum, which an engine must then do too.
func fold(code []instr) []instr {
	var out []instr
	for i, in := range code {
		n := len(out)
		if in.op == opWrap && n >= 2 && out[n-1].op == opI64Add && out[n-2].op == opI64Const && isSmall(out[n-2]) {
			if user := userOf(code, i); user != nil {
				*user = user.withOffset(out[n-2].arg)
				out, n = out[:n-2], n-2
			}
		}
		switch {
		case in.op == opWrap && n > 0 && out[n-1].op == opExtend:
			out = out[:n-1]
		case in.op == opLocalGet && n > 0 && out[n-1].is(opLocalSet, in.arg):
			out[n-1] = with(opLocalTee, in.arg)
		default:
			out = append(out, code[i])
		}
	}
	return out
}

func isSmall(constant instr) bool {
	const signBit = 0x40
	return constant.arg <= largestFolded && constant.bytes[len(constant.bytes)-1]&signBit == 0
}

// userOf returns the load or store whose address is what the instruction at an index gives, or nil.
func userOf(code []instr, index int) *instr {
	above := 0 // values on the stack
	for i := index + 1; i < len(code); i++ {
		takes, gives, known := arity(code[i].op)
		if isAccess := code[i].op >= opFirstAccess && code[i].op <= opLastAccess; isAccess && takes == above+1 {
			return &code[i]
		} else if !known || takes > above {
			break
		}
		above += gives - takes
	}
	return nil
}

// arity returns what an instruction does to the stack, if it neither branches nor calls.
func arity(op byte) (takes, gives int, known bool) {
	in := func(first, last byte) bool { return first <= op && op <= last }
	switch {
	case op == opLocalGet, op == opGlobalGet, in(opI32Const, opF64Const):
		return 0, 1, true
	case op == opSelect:
		return 3, 1, true
	case in(opFirstStore, opLastAccess):
		return 2, 0, true
	case in(opFirstAccess, opFirstStore-1), op == opI32Eqz, op == opI64Eqz, in(opWrap, 0xc4): // conversions
		return 1, 1, true
	case in(0x46, 0x66), in(opI32Add, 0x78), in(opI64Add, 0x8a): // comparisons, and integer arithmetic
		return 2, 1, true
	}
	return 0, 0, false
}

// withOffset returns a load or a store that reaches further.
func (in instr) withOffset(more int) instr {
	r := &reader{rest: in.bytes[1:]}
	alignment, offset := r.number(), r.number()
	in.bytes = appendNumber(appendNumber(slices.Clone(in.bytes[:1]), alignment), offset+more)
	return in
}
