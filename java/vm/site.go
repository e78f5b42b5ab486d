package vm

// A call instruction remembers whom it last called, and becomes an opcode for that kind of callee.
// It goes back through link when it meets a receiver of another class.

// link finds a call's callee, and readies the instruction for a receiver like this one. A method
// that is not prepared yet, or that someone watches, leaves it an opCall.
func (m *Machine) link(in *instr, this *Object) error {
	callee := (*Method)(in.x)
	if in.mode != callStatic && this == nil {
		return NullPointerError()
	}
	if in.mode == callVirtual {
		if callee = this.class.cached(int(uint32(in.k))); callee == nil {
			if callee = this.class.dispatch((*selector)(in.x)); callee == nil {
				return m.noMethod(this.class, (*selector)(in.x).key)
			}
		}
		in.class = this.class
	}
	if in.callee == nil {
		m.Program.linked = append(m.Program.linked, in)
	}
	switch in.callee, in.native = callee, callee.direct; {
	case callee.direct != nil:
		in.op = opCallNative
	case callee.accessor != nil:
		in.op = opAccess
	case callee.entry != nil:
		in.op = opCallJava
	default:
		in.op = opCall
	}
	return nil
}

// fits reports whether a linked call of an instance method can go to its last callee.
func (in *instr) fits(this *Object) bool {
	return this != nil && (this.class == in.class || in.mode == callDirect)
}

func (in *instr) calleeBase() int { return int(in.k >> 32) }

// callSlowly makes a linked call in all its cases, and leaves the top frame at what runs next.
func (m *Machine) callSlowly(in *instr, r registers) error {
	args, callee, base := r.from(in.calleeBase()), in.callee, int(m.top().base)
	if args.pass(0, r, in.b, in.c); in.count > 2 {
		args.pass(2, r, in.d, in.e)
	}
	result, err := m.enter(callee, base+in.calleeBase(), 0)
	if err == nil && callee.Native != nil {
		*m.registers(int32(base)).at(in.a) = result
		m.top().setIP(in.next())
	}
	return err
}

// unlink makes every call look for its callee again.
func (p *Program) unlink() {
	for _, in := range p.linked {
		in.op, in.callee = opCall, nil
	}
	p.linked = nil
}
