package wasmpass

import "slices"

// function is a Go function, cut into the blocks that its table chooses among.
type function struct {
	callees
	declarations []byte // of its locals, without their count
	groups       int    // that count
	locals       int    // with the parameter
	added        int    // locals of type i32 after those
	table        []*block
	blocks       []*block // the first is where a call starts
	top          *loop
	// nilChecks share one call of sigpanic, which needs the address of the function's start.
	nilChecks bool
	address   int
}

// spare returns a local for a value that is needed within one block.
func (f *function) spare() int {
	f.added = 1
	return f.locals
}

// block is a run of instructions that is entered only at its start.
type block struct {
	code []instr
	next *block // what it falls into, if it does
	// resumable says that a goroutine may be resumed here.
	resumable bool
	place
}

// parse returns nil for a function that does not start as Go's compiler has it:
//
//	global.get SP; local.set SP; [block unwind]; [loop]; block...; local.get PC; br_table; end
func parse(body []byte, known callees) *function {
	in := &reader{rest: body}
	f := &function{callees: known, groups: in.number(), locals: 1}
	start := in.rest
	for i := 0; i < f.groups && !in.failed; i++ {
		f.locals += in.number()
		in.take(1)
	}
	f.declarations = start[:len(start)-len(in.rest)]
	if !in.skip(opGlobalGet, 0, opLocalSet, localSP) {
		return nil
	}
	opened, hasLoop := 0, false
	for more := true; more; {
		if more = in.skip(opBlock, typeVoid); more {
			opened++
		} else if !hasLoop && in.skip(opLoop, typeVoid) {
			more, hasLoop = true, true
		}
	}
	if !in.skip(opLocalGet, localPC, opBrTable) {
		return nil
	}
	var depths []int
	for n := in.number(); n >= 0 && !in.failed; n-- {
		depths = append(depths, in.number())
	}
	if !in.skip(opEnd) || slices.Max(depths) >= opened {
		return nil
	}
	for range slices.Max(depths) + 1 {
		f.blocks = append(f.blocks, &block{})
	}
	for _, depth := range depths {
		f.table = append(f.table, f.blocks[depth])
	}
	for i := range f.blocks {
		if !f.readBlock(in, i, hasLoop) {
			return nil
		}
	}
	return f
}

// readBlock leaves three kinds of branch in a block's code: jumps, exits, whose arg is unwind, and its own.
func (f *function) readBlock(in *reader, index int, hasLoop bool) bool {
	b, later := f.blocks[index], len(f.blocks)-1-index
	for depth := 0; ; {
		i := in.instr()
		switch n := len(b.code); {
		case in.failed || i.op == opBrTable:
			return false
		case i.op == opNop: // padding, which would hide a block's first call from link
			continue
		case i.op == opEnd && depth == 0:
			b.code = fold(f.simplify(b.code))
			f.link(index)
			return true
		case i.op == opEnd:
			depth--
		case i.op >= opBlock && i.op <= opIf:
			depth++
		case i.op != opBr && i.op != opBrIf || i.arg < depth:
		case hasLoop && i.is(opBr, depth+later) && n >= 2 && b.code[n-1].is(opLocalSet, localPC) && b.code[n-2].op == opI32Const:
			i.target = f.table[min(b.code[n-2].arg, len(f.table)-1)]
			b.code = b.code[:n-2]
		case i.op == opBrIf && (hasLoop && i.arg == depth+later+1 || !hasLoop && i.arg == depth+later):
			i.arg = unwind
		default:
			return false
		}
		b.code = append(b.code, i)
	}
}

// unwind marks the branch that returns at once when a callee says that the goroutine is to be switched.
const unwind = -1

// toNilPanic marks the branch of a nil check that has failed, which takes its PC with it.
const toNilPanic = -2

// link notes what a block falls into, and where a goroutine may be resumed: at the start, after a call,
// and before a call without arguments, which that of deferreturn is.
func (f *function) link(index int) {
	b := f.blocks[index]
	var last instr
	if len(b.code) > 0 {
		last = b.code[len(b.code)-1]
	}
	calls := last.is(opBrIf, unwind)
	if index+1 < len(f.blocks) && (len(b.code) == 0 || last.op != opBr && last.op != opReturn && last.op != opUnreachable) {
		b.next = f.blocks[index+1]
		b.next.resumable = calls
	}
	startsCall := calls && len(b.code) > 3 && b.code[0].is(opLocalGet, localSP) && b.code[1].is(opI32Const, returnAddressSize) && b.code[2].op == opI32Sub
	b.resumable = b.resumable || index == 0 || startsCall
}

// successors returns where a block may go, with what it falls into last.
func (b *block) successors() (all []*block) {
	for _, in := range b.code {
		if in.target != nil {
			all = append(all, in.target)
		}
	}
	if b.next != nil {
		all = append(all, b.next)
	}
	return all
}
