package vm

// Move is a statement that only passes a field of this to a native, or stores a native's result in one:
//
//	out.writeInt(year);    Text.writeString(out, name);    year = in.readInt();    name.write(out);
//
// Most Writables' write and readFields are nothing else, and a host that knows those natives can do
// their work several times faster than the interpreter can call them.
type Move struct {
	Field Slot
	// Nested says that the native is the field's own method, as in name.write(out).
	Nested bool

	first, call  *instr // call is nil for the return that ends the method
	ticks, steps int64
}

// Moves returns the statements of a method that has one parameter and is only moves, and then its
// return. For any other, or one that has not run yet, it returns nil.
func (f *Method) Moves() (moves []Move) {
	if f.entry == nil || f.argCount() != 2 {
		return nil
	}
	const this, parameter = 0, uint16(valueSize)
	for code := f.code.instrs; ; code = code[2:] {
		x, y := &code[0], &code[min(1, len(code)-1)]
		move := Move{first: x, ticks: bit(x.tick), steps: int64(x.step)}
		gets := (x.op == opGetPrim || x.op == opGetRef) && x.b == this && y.op == opCallNative && y.count == 2 && y.a > parameter
		switch {
		case x.op == opReturn:
			return append(moves, move)
		case y.tick || x.a <= parameter:
			return nil
		case gets && (y.b == parameter && y.c == x.a || y.b == x.a && y.c == parameter):
			move.Field, move.Nested, move.call = Slot(x.k), y.b == x.a, y
		case x.op == opCallNative && x.count == 1 && x.b == parameter && (y.op == opSetPrim || y.op == opSetRef) && y.b == this && y.c == x.a:
			move.Field, move.call = Slot(y.k), x
		default:
			return nil
		}
		moves = append(moves, move)
	}
}

// Native returns what a move calls, or nil for the return.
func (move *Move) Native() *Method {
	if move.call == nil {
		return nil
	}
	return move.call.callee
}

// MayMove reports whether the host may start on a method's moves, in place of calling it.
func (m *Machine) MayMove(method *Method) bool {
	return method.entry != nil && m.halted == nil && m.hasRoom(m.free()+method.size) && m.depth+2 < MaxDepth
}

// Calls reports whether a move, given that first argument, still calls a native that no one watches.
func (move *Move) Calls(first *Object) bool {
	return move.call.op == opCallNative && (move.call.mode == callStatic || move.call.fits(first))
}

// IsDue reports whether a step or a poll falls on a move, so that only the interpreter may run it.
func (m *Machine) IsDue(move *Move) bool { return m.fuel < move.ticks || *m.countdown < move.steps }

// Count counts a move as run. It comes before the move makes any object.
func (m *Machine) Count(move *Move) {
	m.fuel -= move.ticks
	*m.countdown -= move.steps
}

// CallFrom runs the rest of a method, after the host has made the moves before this one.
func (m *Machine) CallFrom(method *Method, move *Move, this, argument *Object) error {
	_, err := m.run(method, move.first, this, []Value{{R: argument}})
	return err
}
