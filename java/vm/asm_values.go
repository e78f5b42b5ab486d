package vm

import (
	"math"
	"unsafe"
)

// Op is a binary operator.
type Op uint8

// The operators.
const (
	Add Op = iota
	Sub
	Mul
	Div
	Rem
	And
	Or
	Xor
	Shl
	Shr
	Ushr
)

var integerOpcodes = [...]opcode{
	Add: opAdd, Sub: opSub, Mul: opMul, Div: opDivide, Rem: opDivide,
	And: opAnd, Or: opOr, Xor: opXor, Shl: opShift, Shr: opShift, Ushr: opShift,
}

// Move copies a value of any type.
func (a *Asm) Move(dst, src Reg) {
	if n, ok := a.number(src); ok {
		a.emit(instr{op: opConst, a: a.slot(dst), k: n})
	} else if src < 0 {
		a.emit(instr{op: opLiteral, a: a.slot(dst), k: int64(a.constants[-src-1].literal)})
	} else if dst != src {
		a.emit(instr{op: opMove, a: a.slot(dst), b: a.slot(src)})
	}
}

// Binary computes x op y in kind k: int, long, float, double or, for And, Or and Xor, boolean.
// A shift's y may be an int or a long.
func (a *Asm) Binary(op Op, k Kind, dst, x, y Reg) {
	if x < 0 && (op == Add || op == Mul || op == And || op == Or || op == Xor) {
		x, y = y, x
	}
	in := instr{op: integerOpcodes[op], a: a.slot(dst), b: a.read(x, 0), d: uint16(op)}
	if k.isFloating() {
		in.op, in.mode = opFloating, uint8(k)
	} else if k != KindLong {
		in.mode = 32
	}
	a.emit(a.withOperand(in, y))
}

// Negate computes -x in kind k. For ~x and !x use Xor with -1 and with true.
func (a *Asm) Negate(k Kind, dst, x Reg) {
	if k.isFloating() {
		a.Binary(Xor, KindLong, dst, x, a.Const(Long(math.MinInt64)))
	} else {
		a.Binary(Mul, k, dst, x, a.Const(Int(-1)))
	}
}

// Convert casts between primitive kinds. Widening an integer, or a float, is only a Move.
func (a *Asm) Convert(from, to Kind, dst, x Reg) {
	if n, ok := a.number(x); ok {
		a.Move(dst, a.Const(Convert(Value{N: n}, from, to)))
		return
	}
	switch {
	case from == to, from == KindFloat && to == KindDouble, from < to && (to == KindInt || to == KindLong):
		a.Move(dst, x)
	case from.isFloating() || to.isFloating():
		a.emit(instr{op: opConvert, a: a.slot(dst), b: a.slot(x), mode: uint8(from), d: uint16(to)})
	case to == KindChar:
		a.Binary(And, KindInt, dst, x, a.Const(Int(math.MaxUint16)))
	default:
		a.emit(instr{op: opAdd, a: a.slot(dst), b: a.slot(x), mode: uint8(64 - 8*kinds[to].size)})
	}
}

// Box is the valueOf of kind k's box.
func (a *Asm) Box(k Kind, dst, x Reg) {
	a.emit(instr{op: opBox, a: a.slot(dst), b: a.read(x, 0), mode: uint8(k)})
}

// Unbox reads the primitive of any box, in the box's own kind.
func (a *Asm) Unbox(dst, box Reg) {
	a.emit(instr{op: opGetPrim, a: a.slot(dst), b: a.read(box, 0), k: headerSize})
}

// Part is an operand of a concatenation.
type Part struct {
	Reg  Reg
	Kind Kind
}

// Concat joins the parts into a new String, calling toString where it must.
func (a *Asm) Concat(dst Reg, parts []Part) {
	list := make([]concatPart, len(parts))
	scratch := 0
	for i, part := range parts {
		if _, isNumber := a.number(part.Reg); part.Reg < 0 && !isNumber {
			list[i] = concatPart{literal: a.constants[-part.Reg-1].literal, kind: KindRef}
			continue
		}
		list[i] = concatPart{-1, a.read(part.Reg, scratch), part.Kind}
		scratch += int(bit(part.Reg < 0))
	}
	a.concats = append(a.concats, list)
	a.emit(instr{op: opConcat, a: a.slot(dst), x: unsafe.Pointer(&list)})
}

// ClassLiteral is c.class.
func (a *Asm) ClassLiteral(dst Reg, c *Class) {
	a.emit(instr{op: opClass, a: a.slot(dst), x: unsafe.Pointer(c)})
}

// New makes an instance with zero fields. A Call of its constructor must follow.
func (a *Asm) New(dst Reg, c *Class) {
	a.initialize(c)
	a.emit(instr{op: opNew, a: a.slot(dst), x: unsafe.Pointer(c)})
}

// initialize makes sure of c's static initialisation, unless that must have begun already.
func (a *Asm) initialize(c *Class) {
	if c != a.method.Class && c.hasInitializer() {
		a.emit(instr{op: opInit, x: unsafe.Pointer(c)})
	}
}

// Cast copies x, or throws ClassCastException.
func (a *Asm) Cast(dst, x Reg, c *Class) {
	a.emit(instr{op: opCast, a: a.slot(dst), b: a.read(x, 0), x: unsafe.Pointer(c)})
}

// InstanceOf computes x instanceof c.
func (a *Asm) InstanceOf(dst, x Reg, c *Class) {
	a.emit(instr{op: opInstanceOf, a: a.slot(dst), b: a.read(x, 0), x: unsafe.Pointer(c)})
}

// NullCheck throws NullPointerException if x is null.
func (a *Asm) NullCheck(x Reg) { a.Length(Discard, x) }

// GetField reads an instance field of a defined class.
func (a *Asm) GetField(dst, object Reg, f *Field) {
	a.emit(instr{op: opGetPrim + opcode(bit(f.Kind == KindRef)), a: a.slot(dst), b: a.read(object, 0), k: f.offset})
}

// SetField writes an instance field.
func (a *Asm) SetField(object Reg, f *Field, x Reg) {
	a.emit(instr{op: opSetPrim + opcode(bit(f.Kind == KindRef)), b: a.read(object, 0), c: a.read(x, 1), k: f.offset})
}

// GetStatic reads a static field.
func (a *Asm) GetStatic(dst Reg, f *Field) {
	a.emit(instr{op: opGetStatic, a: a.slot(dst), x: unsafe.Pointer(f)})
}

// SetStatic writes a static field.
func (a *Asm) SetStatic(f *Field, x Reg) {
	a.emit(instr{op: opSetStatic, b: a.read(x, 0), x: unsafe.Pointer(f)})
}

// NewArray makes an array of the array class c, with one length for each dimension that is given.
func (a *Asm) NewArray(dst Reg, c *Class, lengths ...Reg) {
	first := lengths[0]
	if len(lengths) > 1 {
		first = scratchBase
		for i, length := range lengths {
			a.Move(first+Reg(i), length)
		}
	}
	a.emit(instr{op: opNewArray, a: a.slot(dst), b: a.read(first, 0), count: uint8(len(lengths)), x: unsafe.Pointer(c)})
}

// Length reads an array's length.
func (a *Asm) Length(dst, array Reg) {
	a.emit(instr{op: opLength, a: a.slot(dst), b: a.read(array, 0)})
}

// Load reads an element of kind k.
func (a *Asm) Load(k Kind, dst, array, index Reg) {
	a.emit(a.withOperand(instr{op: opLoad, mode: uint8(k), a: a.slot(dst), b: a.read(array, 0)}, index))
}

// Store writes an element of kind k.
func (a *Asm) Store(k Kind, array, index, x Reg) {
	a.emit(a.withOperand(instr{op: opStore, mode: uint8(k), a: a.read(x, 2), b: a.read(array, 0)}, index))
}
