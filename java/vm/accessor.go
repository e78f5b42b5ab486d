package vm

// accessor is a method that only reads a field of this, or only stores its argument in one.
// A call does that work itself, without a frame, unless a step or a poll is due inside.
type accessor struct {
	op           opcode // the access
	offset       int64
	ticks, steps int64 // what running the method would count
}

// accessorOf returns nil for any other method.
func accessorOf(method *Method) *accessor {
	code := method.code.instrs
	if method.Flags&Static != 0 || len(code) < 2 || code[0].b != 0 || code[1].op != opReturn {
		return nil
	}
	access, exit := &code[0], &code[1]
	gets := (access.op == opGetPrim || access.op == opGetRef) && exit.useC != 0 && exit.c == access.a
	sets := (access.op == opSetPrim || access.op == opSetRef) && int(access.c) == valueSize && method.Result == "void"
	if !gets && !sets {
		return nil
	}
	return &accessor{access.op, access.k, bit(access.tick) + bit(exit.tick), int64(access.step + exit.step)}
}
