package vm

import "unsafe"

// Code is a compiled method body. An [Asm] makes it.
type Code struct {
	instrs    []instr
	lines     []int32 // by instruction
	handlers  []handler
	locals    []local
	registers int // a callee's frame begins after these
	size      int // with the scratch registers
}

// handler catches a class, or anything for nil, thrown by the instructions from start up to end.
type handler struct {
	start, end, target int
	class              *Class
	dst                Reg
}

// local is a variable that is in scope from start up to end.
type local struct {
	name, typeName string
	reg            Reg
	start, end     int
}

// instr is one instruction. Registers are byte offsets from the frame's base.
//
// Go's WebAssembly has no jump tables, so dispatch is a binary search and each opcode slows all the
// others. Operands therefore carry what would be separate opcodes: a second operand is c&useC|k,
// which is a register or a constant, and int arithmetic is long arithmetic narrowed by a shift.
type instr struct {
	op    opcode
	tick  bool  // burns fuel: set at statements and loop heads
	step  uint8 // 1 at a user's statement
	mode  uint8 // a narrowing shift, a Cond, a Kind or a callMode
	useC  int8  // all ones if c counts
	count uint8 // arguments
	a     uint16
	b, c  uint16
	d, e  uint16
	k     int64
	x     unsafe.Pointer // a jump's target, a *Method, a *Class, a *Field or a table

	// Of a call that has been linked:
	callee *Method
	class  *Class // of the receiver, if the call is virtual
	native Native
}

const (
	instrSize = int(unsafe.Sizeof(instr{}))
	valueSize = int(unsafe.Sizeof(Value{}))
	// inlineArgs is how many arguments a call copies itself. Others are already in place.
	inlineArgs = 4
)

type opcode uint8

// In the comments, y is the second operand.
const (
	opCallNative   opcode = iota // the first three are what link makes of opCall
	opCallJava                   //
	opAccess                     //
	opCall                       // a = x(b, c, d, e, ...); k is the callee's base << 32 | the selector
	opReturn                     // Value{y, c.R}
	opIf                         // goto x if b mode y
	opIfRef                      // goto x if b mode c; null if not useC
	opJump                       // goto x
	opMove                       // a = b
	opConst                      // a = k, or null
	opGetPrim                    // a = b.(k)
	opGetRef                     //
	opSetPrim                    // b.(k) = c
	opSetRef                     //
	opCast                       // a = (x) b
	opAdd                        // a = b + y
	opSub                        //
	opMul                        //
	opNew                        // a = new x
	opLiteral                    // a = string constant k
	opNop                        //
	opLength                     // a = b.length
	opLoad                       // a = b[y], of kind mode
	opStore                      // b[y] = a
	opAnd                        //
	opOr                         //
	opXor                        //
	opShift                      // d says which
	opDivide                     // d says whether the remainder
	opFloating                   // a = b d y, of kind mode
	opIfFloating                 // goto x if b mode y
	opGetStatic                  // a = x
	opSetStatic                  // x = b
	opInit                       // initialise class x
	opInstanceOf                 // a = b instanceof x
	opBox                        // a = b, of kind mode
	opConcat                     // a = the parts x
	opConvert                    // a = b, from kind mode to kind d
	opNewArray                   // a = new x, with count lengths from b on
	opSwitch                     // goto the entry of table x for b
	opClass                      // a = x.class
	opThrow                      // throw b
	opMonitorEnter               // of b
	opMonitorExit                //
	opEnd                        // follows the last instruction, and is never reached
)

const (
	callStatic uint8 = iota
	callDirect
	callVirtual
)

type concatPart struct {
	literal int // or -1 for a register
	reg     uint16
	kind    Kind
}

// switchTable maps ints, or Strings by their text, to instructions.
type switchTable struct {
	keys     []int64 // sorted
	strings  map[internKey]int
	targets  []int // by key
	fallback int
}
