package vm

import (
	"slices"
	"unsafe"

	"github.com/mrplay/mrplay/engine/exception"
)

// Reg is an operand. Registers count from 0, where the arguments arrive (this first, one register
// each), and any of them holds any type. A constant from [Asm.Const] and its like is a Reg too, and
// can stand wherever one is read. An instruction reads all its operands before it writes its result.
type Reg int32

// Discard is the destination of a result that is void or unused.
const Discard Reg = scratchBase

// Scratch registers lie above all others, where a callee's frame begins. Finish numbers them.
const scratchBase = 1 << 15

// maxRegisters keeps a register's byte offset within an instruction's 16 bits.
const maxRegisters = 1<<16/valueSize - 1

// Label is a place in the code.
type Label int

// Asm writes one method's code. It checks no types: that is the compiler's work.
// It adds class initialisation, null checks and the polling of loops by itself.
type Asm struct {
	program *Program
	method  *Method
	code    Code

	constants []constant
	labels    []int         // the instruction at each
	jumps     map[int]Label // by instruction
	tables    []*switchTable
	concats   [][]concatPart
	registers int
	scratches int
	line      int32
	stepping  bool // whether the next instruction starts a statement
}

// constant is a Reg below zero: a primitive or null, or else a string.
type constant struct {
	n       int64
	literal int // -1 unless a string
}

// NewAsm starts the code of a method.
func (p *Program) NewAsm(method *Method) *Asm {
	return &Asm{
		program: p, method: method, jumps: map[int]Label{},
		registers: method.argCount(), scratches: 1, line: int32(method.Line),
	}
}

// Const returns a primitive constant, such as a.Const(vm.Int(1)).
func (a *Asm) Const(v Value) Reg { return a.addConstant(constant{v.N, -1}) }

// Null returns the constant null.
func (a *Asm) Null() Reg { return a.Const(Value{}) }

// String returns a constant, interned String.
func (a *Asm) String(chars []uint16) Reg {
	a.program.literals = append(a.program.literals, chars)
	return a.addConstant(constant{literal: len(a.program.literals) - 1})
}

func (a *Asm) addConstant(c constant) Reg {
	a.constants = append(a.constants, c)
	return Reg(-len(a.constants))
}

// number returns r's value if it is a primitive constant or null.
func (a *Asm) number(r Reg) (n int64, ok bool) {
	if r >= 0 {
		return 0, false
	}
	c := a.constants[-r-1]
	return c.n, c.literal < 0
}

// slot returns a register as instructions hold it until Finish.
func (a *Asm) slot(r Reg) uint16 {
	if r >= scratchBase {
		a.scratches = max(a.scratches, int(r-scratchBase)+1)
	} else {
		a.registers = max(a.registers, int(r)+1)
	}
	return uint16(r)
}

// read returns a register that holds r, loading a constant into the given scratch register.
func (a *Asm) read(r Reg, scratch int) uint16 {
	if r < 0 {
		a.Move(scratchBase+Reg(scratch), r)
		r = scratchBase + Reg(scratch)
	}
	return a.slot(r)
}

// withOperand gives in its second operand.
func (a *Asm) withOperand(in instr, y Reg) instr {
	if n, ok := a.number(y); ok {
		in.k = n
	} else {
		in.c, in.useC = a.read(y, 1), -1
	}
	return in
}

func (a *Asm) emit(in instr) {
	if a.stepping {
		in.tick, in.step, a.stepping = true, 1, false
	}
	a.code.instrs = append(a.code.instrs, in)
	a.code.lines = append(a.code.lines, a.line)
}

// flushStep keeps a pending step from sliding onto another line, statement or label.
func (a *Asm) flushStep() {
	if a.stepping {
		a.emit(instr{op: opNop})
	}
}

// Line sets the source line of the instructions that follow.
func (a *Asm) Line(line int) {
	if int32(line) != a.line {
		a.flushStep()
		a.line = int32(line)
	}
}

// Step starts a statement of user code, on the current line.
func (a *Asm) Step() {
	a.flushStep()
	a.stepping = true
}

// NewLabel returns a label that is not placed yet.
func (a *Asm) NewLabel() Label {
	a.labels = append(a.labels, -1)
	return Label(len(a.labels) - 1)
}

// Bind places a label at the next instruction.
func (a *Asm) Bind(l Label) {
	a.flushStep()
	a.labels[l] = len(a.code.instrs)
}

// Here returns a new label at the next instruction.
func (a *Asm) Here() Label {
	l := a.NewLabel()
	a.Bind(l)
	return l
}

// Catch sends a throwable of the class (any, for nil) thrown from start up to end to target, in dst.
// The first Catch that fits wins, so declare inner ones first. Labels may be placed later.
func (a *Asm) Catch(start, end, target Label, class *Class, dst Reg) {
	a.slot(dst)
	a.code.handlers = append(a.code.handlers, handler{int(start), int(end), int(target), class, dst})
}

// Local tells a debugger that r holds an assigned variable, or a parameter, from start up to end.
func (a *Asm) Local(name, typeName string, r Reg, start, end Label) {
	a.slot(r)
	a.code.locals = append(a.code.locals, local{name, typeName, r, int(start), int(end)})
}

// Finish returns the code. Control must not run off its end.
func (a *Asm) Finish() (*Code, error) {
	a.emit(instr{op: opEnd})
	code := a.code
	code.registers, code.size = a.registers, a.registers+max(a.scratches, inlineArgs)
	if code.size > maxRegisters {
		return nil, exception.Unsupported("a method with more than 4000 variables")
	}
	for i := range code.instrs {
		in := &code.instrs[i]
		in.a, in.b, in.c = a.offset(in.a), a.offset(in.b), a.offset(in.c)
		if in.op == opCall {
			in.d, in.e = a.offset(in.d), a.offset(in.e)
			in.k |= int64(a.registers) << 32
		}
	}
	for _, parts := range a.concats {
		for i := range parts {
			parts[i].reg = a.offset(parts[i].reg)
		}
	}
	slices.SortStableFunc(code.locals, func(x, y local) int { return int(x.reg) - int(y.reg) }) // as declared
	a.placeLabels(&code)
	return &code, nil
}

func (a *Asm) offset(slot uint16) uint16 {
	if slot >= scratchBase {
		slot += uint16(a.registers) - scratchBase
	}
	return slot * uint16(valueSize)
}

func (a *Asm) placeLabels(code *Code) {
	for from, label := range a.jumps {
		to := a.labels[label]
		code.instrs[from].x = unsafe.Pointer(&code.instrs[to])
		if to <= from {
			code.instrs[to].tick = true
		}
	}
	for _, table := range a.tables {
		table.fallback = a.labels[table.fallback]
		for i, label := range table.targets {
			table.targets[i] = a.labels[label]
		}
	}
	for i := range code.handlers {
		h := &code.handlers[i]
		h.start, h.end, h.target = a.labels[h.start], a.labels[h.end], a.labels[h.target]
		h.dst = Reg(int(a.offset(uint16(h.dst))) / valueSize)
	}
	for i := range code.locals {
		l := &code.locals[i]
		l.start, l.end = a.labels[l.start], a.labels[l.end]
	}
}
