package wasmpass

import "slices"

// simplify shortens a block's tests, panics and returns. Go widens each boolean to 64 bits and tests it
// again, which keeps an engine from joining a comparison to its branch.
func (f *function) simplify(code []instr) []instr {
	var out []instr
	tail := func(ops ...byte) bool {
		return len(out) >= len(ops) && slices.EqualFunc(out[len(out)-len(ops):], ops, func(in instr, op byte) bool { return in.op == op })
	}
	shadowed := 0 // the spare local is in use before this index
	for _, in := range code {
		if (in.op == opI64Eqz || in.op == opWrap) && tail(opLocalGet) {
			if at := widenedAt(out); at >= shadowed {
				out[len(out)-1] = with(opLocalGet, f.spare())
				out = append(slices.Insert(out, at, with(opLocalTee, f.spare())), plain(opExtend))
				shadowed = len(out)
			}
		}
		out = append(out, in)
		switch n := len(out); {
		case tail(opExtend, opWrap):
			out = out[:n-2]
		case tail(opExtend, opI64Eqz):
			out = append(out[:n-2], plain(opI32Eqz))
		case tail(opI32Eqz, opI32Eqz, opIf):
			out = append(out[:n-3], in)
		case tail(opI32Eqz, opI32Eqz, opI32Eqz):
			out = out[:n-2]
		case tail(opCall, opGlobalGet, opLocalSet, opBrIf) && f.neverReturn[out[n-4].arg]:
			out = append(out[:n-3], instr{op: opBr, arg: unwind})
		case tail(opIf, opLocalGet, opI32Const, opI32Sub, opLocalTee, opGlobalSet, opLocalGet, opI64Const, opI64Store, opI32Const, opCall, opGlobalGet, opLocalSet, opBrIf) &&
			out[n-4].arg == f.sigpanic:
			const pcMask = 0xffff
			returnAddress := out[n-7].arg
			f.nilChecks, f.address = true, returnAddress&^pcMask
			out = append(out[:n-13], constant(returnAddress&pcMask), instr{op: opBr, arg: toNilPanic})
		case tail(opLocalGet, opI32Const, opI32Add, opLocalTee, opGlobalSet, opLocalGet, opI32Const, opI32Add, opLocalTee, opGlobalSet, opI32Const, opReturn):
			// The frame and then the return address are taken off the stack.
			out = append(out[:n-11], constant(out[n-11].arg+out[n-6].arg), out[n-10], out[n-3], out[n-2], in)
		}
	}
	return out
}

// widenedAt returns where the local that the code reads last was given a widened value, or -1.
func widenedAt(code []instr) int {
	local := code[len(code)-1].arg
	for i := len(code) - 2; i > 0 && code[i].op != opCall && code[i].op != opCallIndirect; i-- {
		if code[i].is(opLocalSet, local) || code[i].is(opLocalTee, local) {
			if code[i-1].op == opExtend {
				return i - 1
			}
			break
		}
	}
	return -1
}
