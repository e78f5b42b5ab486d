package vm

import (
	"cmp"
	"slices"
	"unsafe"
)

// Cond is a comparison: the set of outcomes for which it holds.
type Cond uint8

const (
	less Cond = 1 << iota
	equal
	greater
	unordered
)

// The comparisons.
const (
	Eq = equal
	Ne = less | greater | unordered
	Lt = less
	Le = less | equal
	Gt = greater
	Ge = greater | equal
)

// Not returns the opposite, which is right for NaN too: Lt.Not() is not Ge.
func (c Cond) Not() Cond { return c ^ (less | equal | greater | unordered) }

func (c Cond) swapped() Cond { return c&(equal|unordered) | c&less<<2 | c&greater>>2 }

func (a *Asm) emitJump(in instr, target Label) {
	a.jumps[len(a.code.instrs)] = target
	a.emit(in)
}

// Jump goes to a label.
func (a *Asm) Jump(target Label) { a.emitJump(instr{op: opJump}, target) }

// If jumps if x cond y. Both are of kind k; for KindRef, cond is Eq or Ne.
func (a *Asm) If(cond Cond, k Kind, x, y Reg, target Label) {
	if x < 0 {
		x, y, cond = y, x, cond.swapped()
	}
	in := instr{op: opIf, mode: uint8(cond), b: a.read(x, 0)}
	if k == KindRef {
		in.op = opIfRef
	} else if k.isFloating() {
		in.op = opIfFloating
	}
	a.emitJump(a.withOperand(in, y), target)
}

// IfBool jumps if the boolean x is want.
func (a *Asm) IfBool(x Reg, want bool, target Label) {
	a.If(Eq, KindBoolean, x, a.Const(Bool(want)), target)
}

// Case is an arm of a switch. Its key is a constant: an int, or a String.
type Case struct {
	Key    Reg
	Target Label
}

// Switch jumps to the case that equals x, or else to fallback. Kind k is KindRef for a String.
func (a *Asm) Switch(k Kind, x Reg, cases []Case, fallback Label) {
	table := &switchTable{fallback: int(fallback)}
	if k == KindRef {
		table.strings = map[internKey]int{}
	}
	cases = slices.SortedStableFunc(slices.Values(cases), func(p, q Case) int {
		return cmp.Compare(a.constants[-p.Key-1].n, a.constants[-q.Key-1].n)
	})
	for i, arm := range cases {
		key := a.constants[-arm.Key-1]
		if k == KindRef {
			table.strings[keyOfChars(a.program.literals[key.literal])] = i
		}
		table.keys, table.targets = append(table.keys, key.n), append(table.targets, int(arm.Target))
	}
	a.tables = append(a.tables, table)
	a.emit(instr{op: opSwitch, b: a.read(x, 0), x: unsafe.Pointer(table)})
}

// keyOfChars returns the key that a String of those chars has.
func keyOfChars(chars []uint16) internKey {
	if hasWide(chars) {
		return internKey{unsafe.String((*byte)(unsafe.Pointer(&chars[0])), 2*len(chars)), true}
	}
	var b Builder
	b.AppendChars(chars)
	return internKey{raw: string(b.ascii)}
}

// Call calls exactly that method: a static or private one, a constructor, or super.method().
// The arguments start with this, unless it is static.
func (a *Asm) Call(dst Reg, method *Method, args ...Reg) {
	if method.Name == "<init>" && method.Class.Super == nil {
		return // Object's constructor does nothing
	}
	if method.Class.isString && method.Name == "length" {
		a.Length(dst, args[0])
		return
	}
	in := instr{op: opCall, mode: callDirect, x: unsafe.Pointer(method)}
	if method.Flags&Static != 0 {
		in.mode = callStatic
		if method.Native == nil {
			a.initialize(method.Class)
		}
	}
	a.emitCall(in, dst, args)
}

// CallVirtual calls what the class of args[0] has for a method of a class or an interface: the
// nearest method of the same name and Params. The result types need not agree.
func (a *Asm) CallVirtual(dst Reg, method *Method, args ...Reg) {
	if method.Flags&(Private|Final) != 0 || method.Class.Flags&Final != 0 {
		a.Call(dst, method, args...)
		return
	}
	s := a.program.selectorOf(method)
	a.emitCall(instr{op: opCall, mode: callVirtual, k: int64(s.id), x: unsafe.Pointer(s)}, dst, args)
}

func (a *Asm) emitCall(in instr, dst Reg, args []Reg) {
	// The scratch registers are the callee's first ones, so an argument put there is in place.
	var slots [inlineArgs]uint16
	for i := range slots {
		slots[i] = uint16(scratchBase + i)
	}
	for i, arg := range args {
		if i < inlineArgs {
			slots[i] = a.read(arg, i)
		} else {
			a.Move(scratchBase+Reg(i), arg)
		}
	}
	in.a, in.b, in.c, in.d, in.e, in.count = a.slot(dst), slots[0], slots[1], slots[2], slots[3], uint8(len(args))
	a.emit(in)
}

// Return returns a value of any type.
func (a *Asm) Return(x Reg) {
	if n, ok := a.number(x); ok {
		a.emit(instr{op: opReturn, k: n})
	} else {
		a.emit(instr{op: opReturn, c: a.read(x, 0), useC: -1})
	}
}

// ReturnVoid returns nothing.
func (a *Asm) ReturnVoid() { a.emit(instr{op: opReturn}) }

// Throw throws x.
func (a *Asm) Throw(x Reg) { a.emit(instr{op: opThrow, b: a.read(x, 0)}) }

// MonitorEnter starts a synchronized block.
func (a *Asm) MonitorEnter(x Reg) { a.emit(instr{op: opMonitorEnter, b: a.read(x, 0)}) }

// MonitorExit ends a synchronized block. Every way out of the block must pass one.
func (a *Asm) MonitorExit(x Reg) { a.emit(instr{op: opMonitorExit, b: a.read(x, 0)}) }
