package wasmpass

import "slices"

// emitter writes a function anew. Each loop, and the function itself, is laid out as
//
//	[loop]; block...; [where to resume]; item; end; item; end; ... item; [end]
//
// so that any later item is a br away. The local pending holds the PC to resume at until its block
// is reached; each loop on the way passes it on.
type emitter struct {
	*function
	out     []byte
	open    []label
	pending int // 0 if no loop needs it
}

// label is an open block, at whose end target starts; an open loop; or with no target an if.
type label struct {
	target *block
	loop   bool
}

func emit(f *function) []byte {
	code := emitCode(f)
	return slices.Concat(f.declare(), code, []byte{opEnd})
}

// emitTwice writes a function for when it is resumed, and its twin, parsed anew, for when it is called.
func emitTwice(f, twin *function) []byte {
	for _, b := range twin.blocks[1:] {
		b.resumable = false
	}
	if !twin.findLoops() || twin.resumesInLoop() {
		return emit(f)
	}
	twin.top.resumable = false
	resumed, called := emitCode(f), emitCode(twin)
	return slices.Concat(f.declare(), []byte{opLocalGet, localPC, opIf, typeVoid}, resumed, []byte{opReturn, opEnd}, called, []byte{opEnd})
}

func (f *function) resumesInLoop() bool {
	return slices.ContainsFunc(f.top.items, func(b *block) bool { return b.isHead() && b.loop.resumable })
}

// declare returns the declarations of the locals, once the code has been written.
func (f *function) declare() []byte {
	return append(append(appendNumber(nil, f.groups+1), f.declarations...), byte(f.added), typeI32)
}

func emitCode(f *function) []byte {
	e := &emitter{function: f}
	if f.resumesInLoop() {
		e.pending = f.locals + f.added
		f.added++
		e.op(opLocalGet, localPC)
		e.op(opLocalSet, e.pending)
	}
	e.out = append(e.out, opGlobalGet, 0, opLocalSet, localSP)
	exit := &block{}
	e.begin(opBlock, label{target: exit})
	if f.nilChecks {
		e.out, e.open = append(e.out, opBlock, typeI32), append(e.open, label{})
	}
	e.items(f.top)
	if e.out = append(e.out, opUnreachable, opEnd); f.nilChecks {
		e.nilPanic()
	}
	return append(e.out, opI32Const, 1)
}

// nilPanic calls sigpanic as from the PC that is on the stack.
func (e *emitter) nilPanic() {
	e.out = append(e.out, opLocalSet, localPC, opLocalGet, localSP, opI32Const, returnAddressSize, opI32Sub, opLocalTee, localSP, opGlobalSet, 0,
		opLocalGet, localSP, opLocalGet, localPC, opExtend, opI64Const)
	e.out = append(appendSigned(e.out, e.address), opI64Add, opI64Store, 0, 0, opI32Const, 0)
	e.op(opCall, e.sigpanic)
	e.out = append(e.out, opDrop, opEnd)
}

func (e *emitter) op(op byte, arg int) { e.out = appendNumber(append(e.out, op), arg) }

func (e *emitter) begin(op byte, l label) {
	e.out, e.open = append(e.out, op, typeVoid), append(e.open, l)
}

func (e *emitter) end() { e.out, e.open = append(e.out, opEnd), e.open[:len(e.open)-1] }

// depthOf returns what a br to a block takes. From inside a loop, its head is the loop's own label.
func (e *emitter) depthOf(target *block, loops bool) int {
	for i, l := range slices.Backward(e.open) {
		if l.target == target && (loops || !l.loop) {
			return len(e.open) - 1 - i
		}
	}
	panic("a jump has no label")
}

func (e *emitter) items(l *loop) {
	for _, item := range slices.Backward(l.items[1:]) {
		e.begin(opBlock, label{target: item})
	}
	e.resume(l)
	for i, item := range l.items {
		var following *block
		if i > 0 {
			e.end()
		}
		if i+1 < len(l.items) {
			following = l.items[i+1]
		}
		if item.loop == l {
			e.block(item, following)
			continue
		}
		e.begin(opLoop, label{item, true})
		e.items(item.loop)
		e.end()
	}
}

// resume writes the way from a loop's start to the item where the goroutine goes on.
func (e *emitter) resume(l *loop) {
	if !l.resumable {
		return
	}
	local := e.pending
	if l == e.top {
		local = localPC
	}
	itemAt := func(pc int) *block {
		if b := e.table[pc]; b.resumable {
			return l.itemFor(b)
		}
		return nil
	}
	low, high := 0, len(e.table)
	for ; l != e.top && itemAt(low) == nil; low++ {
	}
	for ; high > low && itemAt(high-1) == nil; high-- {
	}
	if l == e.top && l.items[0] != e.blocks[0] {
		e.out = append(e.out, opI32Const, 1) // the start is not the first item, so the table is always needed
	} else {
		e.op(opLocalGet, local)
	}
	e.begin(opIf, label{target: l.items[0]})
	if e.op(opLocalGet, local); low > 0 {
		e.out = append(appendSigned(append(e.out, opI32Const), low), opI32Sub)
	}
	e.op(opBrTable, high-low-1)
	for pc := low; pc < high; pc++ {
		if item := itemAt(pc); item != nil {
			e.out = appendNumber(e.out, e.depthOf(item, false))
		} else {
			e.out = append(e.out, 0) // never taken
		}
	}
	e.end()
}

func appendSigned(dst []byte, n int) []byte {
	for ; n >= 0x40; n >>= 7 {
		dst = append(dst, byte(n)|0x80)
	}
	return append(dst, byte(n))
}

// block writes a block. Following is what it would fall into here.
func (e *emitter) block(b, following *block) {
	if b.resumable && e.pending != 0 {
		e.out = appendNumber(append(e.out, opI32Const, 0, opLocalSet), e.pending)
	}
	outside := len(e.open)
	for i := 0; i < len(b.code); i++ {
		switch in := b.code[i]; {
		case in.op == opIf && b.code[i+1].target != nil && b.code[i+2].op == opEnd:
			e.op(opBrIf, e.depthOf(b.code[i+1].target, true))
			i += 2
		case in.target != nil:
			if in.target != following || i+1 < len(b.code) {
				e.op(opBr, e.depthOf(in.target, true))
			}
		case in.is(opBr, toNilPanic):
			e.op(opBr, len(e.open)-2)
		case in.is(opBr, unwind), in.is(opBrIf, unwind) && len(e.open) > outside:
			e.op(opBr, len(e.open)-1) // morestack always unwinds
		case in.is(opBrIf, unwind):
			e.op(opBrIf, len(e.open)-1)
		case in.op >= opBlock && in.op <= opIf:
			e.out, e.open = append(e.out, in.bytes...), append(e.open, label{})
		case in.op == opEnd:
			e.end()
		default:
			e.out = append(e.out, in.bytes...)
		}
	}
	if b.next != nil && b.next != following {
		e.op(opBr, e.depthOf(b.next, true))
	}
}
