package vm

import (
	"math"
	"unsafe"
)

// registers points at a frame's first register.
type registers struct{ base unsafe.Pointer }

func (r registers) at(offset uint16) *Value { return (*Value)(unsafe.Add(r.base, offset)) }

func (r registers) from(index int) registers { return registers{unsafe.Add(r.base, index*valueSize)} }

// pass copies two of a caller's registers to these, from an index on.
func (r registers) pass(index int, caller registers, x, y uint16) {
	to := (*[2]Value)(r.from(index).base)
	to[0], to[1] = *caller.at(x), *caller.at(y)
}

func (s *callStack) registers(base int32) registers {
	return registers{unsafe.Add(unsafe.Pointer(unsafe.SliceData(s.stack)), int(base)*valueSize)}
}

// operand returns the instruction's second operand.
func (in *instr) operand(r registers) int64 { return r.at(in.c).N&int64(in.useC) | in.k }

func (in *instr) next() *instr { return (*instr)(unsafe.Add(unsafe.Pointer(in), instrSize)) }

// narrow wraps a result to the instruction's kind.
func (in *instr) narrow(n int64) int64 { return n << (in.mode & 63) >> (in.mode & 63) }

// interpret runs from the top frame's instruction until a frame that Go called returns.
// On an error the frames stay as they are, for [Machine.resume].
//
// Whatever may run Java or switch threads may move the stack: the frame's ip is stored before it,
// and f and r are loaded again after it.
func (m *Machine) interpret() (Value, error) {
	f := m.top()
	r, in := m.registers(f.base), f.getIP()
	for {
		if in.tick {
			m.fuel--
			*m.countdown -= int64(in.step)
			if m.fuel|*m.countdown < 0 {
				f.setIP(in)
				if err := m.interrupt(in); err != nil {
					return Value{}, err
				}
				f = m.top()
				r = m.registers(f.base)
			}
		}
		if in.op <= opCallJava { // the commonest, so before the search
			if in.mode != callStatic && !in.fits(r.at(in.b).R) {
				goto link
			}
			base := int(f.base) + in.calleeBase()
			if !m.hasRoom(base + in.callee.size) {
				goto enter
			}
			f.setIP(in)
			args := r.from(in.calleeBase())
			if args.pass(0, r, in.b, in.c); in.count > 2 {
				args.pass(2, r, in.d, in.e)
			}
			called := m.push(in.callee, base, 0)
			if in.op == opCallJava {
				f, r, in = called, args, in.callee.entry
				continue
			}
			moves := m.moves
			result, err := in.native(m, m.stack[base:][:in.count])
			if err != nil {
				return Value{}, err
			}
			if m.depth--; m.moves != moves {
				f = m.top()
				r = m.registers(f.base)
			}
			*r.at(in.a) = result
			in = in.next()
			continue
		}
		switch in.op {
		case opCall:
			goto link
		case opAccess:
			this := r.at(in.b).R
			if !in.fits(this) {
				goto link
			}
			access := in.callee.accessor
			if m.fuel < access.ticks || *m.countdown < access.steps {
				goto enter
			}
			m.fuel -= access.ticks
			*m.countdown -= access.steps
			switch access.op {
			case opGetPrim:
				r.at(in.a).N = *this.primAt(access.offset)
			case opGetRef:
				r.at(in.a).R = *this.refAt(access.offset)
			case opSetPrim:
				*this.primAt(access.offset) = r.at(in.c).N
			default:
				*this.refAt(access.offset) = r.at(in.c).R
			}
		case opReturn:
			result := Value{in.operand(r), nil}
			if in.useC != 0 {
				result.R = r.at(in.c).R
			}
			if flags := f.flags; flags&^calledFromGo != 0 {
				f.setIP(in)
				if err := m.leave(result, nil); err != nil || flags&calledFromGo != 0 {
					return result, err
				}
			} else if m.depth--; flags != 0 {
				return result, nil
			}
			f = m.top()
			r, in = m.registers(f.base), f.getIP()
			*r.at(in.a) = result
		case opIf:
			x, y := r.at(in.b).N, in.operand(r)
			if in.mode>>(uint8(bit(x >= y)+bit(x > y))&3)&1 != 0 {
				in = (*instr)(in.x)
				continue
			}
		case opIfRef:
			y := uintptr(unsafe.Pointer(r.at(in.c).R)) & uintptr(in.useC)
			if in.mode>>(uint8(bit(uintptr(unsafe.Pointer(r.at(in.b).R)) == y))&1)&1 != 0 {
				in = (*instr)(in.x)
				continue
			}
		case opJump:
			in = (*instr)(in.x)
			continue
		case opMove:
			*r.at(in.a) = *r.at(in.b)
		case opConst:
			*r.at(in.a) = Value{N: in.k}
		case opGetPrim:
			o := r.at(in.b).R
			if o == nil {
				goto nullPointer
			}
			r.at(in.a).N = *o.primAt(in.k)
		case opGetRef:
			o := r.at(in.b).R
			if o == nil {
				goto nullPointer
			}
			r.at(in.a).R = *o.refAt(in.k)
		case opSetPrim:
			o := r.at(in.b).R
			if o == nil {
				goto nullPointer
			}
			*o.primAt(in.k) = r.at(in.c).N
		case opSetRef:
			o := r.at(in.b).R
			if o == nil {
				goto nullPointer
			}
			*o.refAt(in.k) = r.at(in.c).R
		case opCast:
			o, c := r.at(in.b).R, (*Class)(in.x)
			if o != nil && o.class != c && !o.class.inherits(c) && !o.class.Extends(c) {
				f.setIP(in)
				return Value{}, CheckCast(o, c)
			}
			r.at(in.a).R = o
		case opAdd:
			r.at(in.a).N = in.narrow(r.at(in.b).N + in.operand(r))
		case opSub:
			r.at(in.a).N = in.narrow(r.at(in.b).N - in.operand(r))
		case opMul:
			r.at(in.a).N = in.narrow(r.at(in.b).N * in.operand(r))
		case opNew:
			r.at(in.a).R = m.Alloc((*Class)(in.x))
		case opLiteral:
			if id := int(in.k); id < len(m.literals) && m.literals[id] != nil {
				r.at(in.a).R = m.literals[id]
			} else {
				r.at(in.a).R = m.literal(id)
			}
		case opNop:
		case opLength:
			o := r.at(in.b).R
			if o == nil {
				goto nullPointer
			}
			r.at(in.a).N = int64(o.length)
		case opLoad:
			o, i := r.at(in.b).R, in.operand(r)
			if o == nil || uint64(i) >= uint64(o.length) {
				goto badElement
			}
			switch data := o.array().data; Kind(in.mode) {
			case KindRef:
				r.at(in.a).R = *(**Object)(unsafe.Add(data, i*8))
			case KindInt:
				r.at(in.a).N = int64(*(*int32)(unsafe.Add(data, i*4)))
			case KindLong, KindDouble:
				r.at(in.a).N = *(*int64)(unsafe.Add(data, i*8))
			case KindBoolean, KindByte:
				r.at(in.a).N = int64(*(*int8)(unsafe.Add(data, i)))
			case KindChar:
				r.at(in.a).N = int64(*(*uint16)(unsafe.Add(data, i*2)))
			default:
				*r.at(in.a) = o.Index(int(i))
			}
		case opStore:
			o, i, v := r.at(in.b).R, in.operand(r), r.at(in.a)
			if o == nil || uint64(i) >= uint64(o.length) {
				goto badElement
			}
			switch data := o.array().data; Kind(in.mode) {
			case KindRef:
				if elem := o.class.Elem; v.R != nil && v.R.class != elem && elem.Super != nil && !v.R.class.Extends(elem) {
					f.setIP(in)
					return Value{}, ArrayStoreError(v.R)
				}
				*(**Object)(unsafe.Add(data, i*8)) = v.R
			case KindInt:
				*(*int32)(unsafe.Add(data, i*4)) = int32(v.N)
			case KindLong, KindDouble:
				*(*int64)(unsafe.Add(data, i*8)) = v.N
			case KindBoolean, KindByte:
				*(*int8)(unsafe.Add(data, i)) = int8(v.N)
			default:
				o.SetIndex(int(i), *v)
			}
		case opAnd:
			r.at(in.a).N = r.at(in.b).N & in.operand(r)
		case opOr:
			r.at(in.a).N = r.at(in.b).N | in.operand(r)
		case opXor:
			r.at(in.a).N = r.at(in.b).N ^ in.operand(r)
		case opShift:
			x, by := r.at(in.b).N, uint64(in.operand(r))&uint64(63-in.mode)&63
			switch Op(in.d) {
			case Shl:
				x <<= by
			case Shr:
				x >>= by
			default:
				x = int64(uint64(x) << (in.mode & 63) >> (in.mode & 63) >> by)
			}
			r.at(in.a).N = in.narrow(x)
		case opDivide:
			x, y := r.at(in.b).N, in.operand(r)
			if y == 0 {
				f.setIP(in)
				return Value{}, divisionByZero()
			} else if Op(in.d) == Div {
				r.at(in.a).N = in.narrow(x / y)
			} else {
				r.at(in.a).N = x % y
			}
		case opFloating:
			x, y := r.at(in.b).Double(), Value{N: in.operand(r)}.Double()
			switch Op(in.d) {
			case Add:
				x += y
			case Sub:
				x -= y
			case Mul:
				x *= y
			case Div:
				x /= y
			default:
				x = math.Mod(x, y)
			}
			if Kind(in.mode) == KindFloat {
				x = float64(float32(x)) // rounding twice gives float arithmetic's own result
			}
			r.at(in.a).N = Double(x).N
		case opIfFloating:
			x, y := r.at(in.b).Double(), Value{N: in.operand(r)}.Double()
			if in.mode>>(uint8(3-3*bit(x < y)-2*bit(x == y)-bit(x > y))&3)&1 != 0 {
				in = (*instr)(in.x)
				continue
			}
		case opGetStatic:
			field := (*Field)(in.x)
			state := m.initialized(field.Class)
			if state == nil || !field.Muted && field.Class.User && m.Host.Static != nil {
				goto rare
			}
			*r.at(in.a) = state.statics[field.offset]
		case opInit:
			if m.initialized((*Class)(in.x)) == nil {
				goto rare
			}
		case opInstanceOf:
			r.at(in.a).N = bit(r.at(in.b).R.InstanceOf((*Class)(in.x)))
		case opBox:
			r.at(in.a).R = m.Box(Kind(in.mode), *r.at(in.b))
		case opConvert:
			*r.at(in.a) = Convert(*r.at(in.b), Kind(in.mode), Kind(in.d))
		default:
			goto rare
		}
		in = in.next()
		continue
	link:
		f.setIP(in)
		if err := m.link(in, r.at(in.b).R); err != nil {
			return Value{}, err
		} else if in.op != opCall && *m.countdown >= 0 {
			m.fuel += bit(in.tick) // it starts again
			*m.countdown += int64(in.step)
			continue
		}
	enter:
		f.setIP(in)
		if err := m.callSlowly(in, r); err != nil {
			return Value{}, err
		}
		f = m.top()
		r, in = m.registers(f.base), f.getIP()
		continue
	rare:
		f.setIP(in)
		if err := m.execute(in, r); err != nil {
			return Value{}, err
		}
		f = m.top()
		r, in = m.registers(f.base), f.getIP()
	}
badElement:
	if r.at(in.b).R != nil {
		f.setIP(in)
		return Value{}, IndexError(int(in.operand(r)))
	}
nullPointer:
	f.setIP(in)
	return Value{}, NullPointerError()
}

// interrupt is called when an instruction finds the fuel or the host's countdown spent.
func (m *Machine) interrupt(in *instr) error {
	if m.fuel < 0 {
		*m.countdown += int64(in.step) // the instruction starts again after the poll
		return outOfFuel{}
	}
	if in.step == 0 {
		return nil
	}
	return m.hook(m.Host.Step)
}
