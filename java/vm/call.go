package vm

import (
	"errors"

	"github.com/mrplay/mrplay/engine/exception"
)

// Call runs exactly that method, with this first unless it is static. It allocates nothing.
func (m *Machine) Call(method *Method, args ...Value) (Value, error) {
	if method.Flags&Static == 0 {
		return m.CallOn(method, args[0].R, args[1:]...)
	}
	if err := m.Initialize(method.Class); err != nil {
		return Value{}, err
	}
	return m.run(method, nil, nil, args)
}

// CallOn runs exactly that instance method or constructor on an object.
func (m *Machine) CallOn(method *Method, this *Object, args ...Value) (Value, error) {
	return m.run(method, nil, this, args)
}

// Invoke makes a virtual call, such as m.Invoke(list, "add(java.lang.Object)", vm.Ref(x)).
// With a constant key it looks nothing up after the first time, and allocates nothing.
func (m *Machine) Invoke(this *Object, key string, args ...Value) (Value, error) {
	if this == nil {
		return Value{}, NullPointerError()
	}
	var method *Method
	if known := &m.Program.selectorCache[cacheSlot(key)]; sameAddress(known.name, key) {
		method = this.class.cached(known.value.id)
	}
	if method == nil {
		if method = this.class.Method(key); method == nil {
			return Value{}, m.noMethod(this.class, key)
		}
	}
	if method.Flags&Static != 0 {
		return m.Call(method, args...)
	}
	return m.run(method, nil, this, args)
}

// InvokeStatic calls a static method, such as m.InvokeStatic("java.lang.Math", "abs(int)", vm.Int(-1)).
func (m *Machine) InvokeStatic(class, key string, args ...Value) (Value, error) {
	c := m.Class(class)
	method := c.Method(key)
	if method == nil {
		return Value{}, m.noMethod(c, key)
	}
	return m.Call(method, args...)
}

// New is Java's new, such as m.New(m.Class("java.io.File"), "<init>(java.lang.String)", m.Str("a")).
// It ignores access, and does not check that the class is concrete.
func (m *Machine) New(c *Class, key string, args ...Value) (*Object, error) {
	constructor := c.Method(key)
	if constructor == nil {
		return nil, m.noMethod(c, key)
	}
	if err := m.Initialize(c); err != nil {
		return nil, err
	}
	o := m.Alloc(c)
	if _, err := m.CallOn(constructor, o, args...); err != nil {
		return nil, err
	}
	return o, nil
}

func (m *Machine) noMethod(c *Class, key string) error {
	return m.Halt(&Bug{Where: c.Name, Cause: errors.New("no method " + key)})
}

// nestingPerGoroutine keeps calls from Go off the end of WebAssembly's stack, which is per goroutine
// and cannot be recovered from.
const nestingPerGoroutine = 128

// run calls a method, which is static if this is nil, from an instruction or else from its start.
// It is written out flat because in WebAssembly each Go call costs as much as two instructions.
func (m *Machine) run(method *Method, from *instr, this *Object, args []Value) (result Value, err error) {
	if m.halted != nil {
		return Value{}, m.halted
	} else if this == nil && method.Flags&Static == 0 {
		return Value{}, NullPointerError()
	}
	base, floor := m.free(), m.depth
	if base+len(args) >= len(m.stack) {
		m.grow(base + len(args))
	}
	m.stack[base].R = this
	for i, arg := range args {
		m.stack[base+int(bit(this != nil))+i] = arg
	}
	var done bool
	if m.nesting++; m.nesting%nestingPerGoroutine != 0 {
		result, done, err = m.guard(method, from, floor, nil)
	} else {
		result, done, err = m.guardOnNewGoroutine(method, from, floor)
	}
	for !done {
		result, done, err = m.guard(nil, nil, floor, err)
	}
	m.nesting--
	return result, err
}

func (m *Machine) guardOnNewGoroutine(method *Method, from *instr, floor int) (result Value, done bool, err error) {
	returned := make(chan struct{})
	go func() {
		defer close(returned)
		result, done, err = m.guard(method, from, floor, nil)
	}()
	<-returned
	return result, done, err
}

// guard starts the method, or else throws pending, and runs until the stack is down to floor.
// It is the one place that recovers panics. After one it is not done, and err is what to throw.
func (m *Machine) guard(method *Method, from *instr, floor int, pending error) (result Value, done bool, err error) {
	defer func() {
		if !done {
			err = m.recovered(recover())
		}
	}()
	switch base := m.free(); {
	case method == nil:
		err = pending
	case method.entry != nil && m.hasRoom(base+method.size):
		if from == nil {
			from = method.entry
		}
		m.push(method, base, calledFromGo).setIP(from)
		result, err = m.interpret()
	case method.direct != nil && m.hasRoom(base+method.size):
		m.push(method, base, calledFromGo)
		if result, err = method.direct(m, m.stack[base:base+method.argCount()]); err == nil {
			m.depth--
		}
	default:
		if result, err = m.enter(method, base, calledFromGo); err == nil && method.Native == nil {
			result, err = m.interpret()
		}
	}
	for err != nil {
		if err = m.resume(err, floor); err != nil {
			break
		}
		result, err = m.interpret()
	}
	return result, true, err
}

// enter is a call in all its cases. It opens a Java method's frame, or runs a native to its end.
// After an error the frame may still be open, for the stack trace.
func (m *Machine) enter(method *Method, base int, flags frameFlags) (result Value, err error) {
	if !method.prepared {
		if method.Flags&Abstract != 0 {
			return Value{}, exception.New("java.lang.AbstractMethodError", "%s", method)
		}
		if err := m.Program.prepare(method); err != nil {
			return Value{}, err
		}
	}
	if err := m.makeRoom(base + method.size); err != nil {
		return Value{}, err
	}
	if f := m.push(method, base, flags); method.Native == nil {
		f.setIP(&method.code.instrs[0])
	}
	args := m.stack[base : base+method.argCount()]
	if method.Flags&Synchronized != 0 && method.Native == nil {
		if err := m.Lock(m.monitorOf(m.top())); err != nil {
			return Value{}, err
		}
		m.top().flags |= locked
	}
	if method.marked {
		m.top().flags |= entered
		if m.Host.Enter != nil {
			m.inHook = true
			if err := m.afterHook(m.Host.Enter(m, method, args)); err != nil {
				return Value{}, err
			}
		}
	}
	if method.tap != nil {
		m.tap(method, args)
	}
	if method.Native == nil {
		return Value{}, nil
	}
	if result, err = method.Native(m, args); err == nil {
		err = m.leave(result, nil)
	}
	return result, err
}

// leave closes the top frame in all its cases. Its error is a halt.
func (m *Machine) leave(result Value, thrown error) (err error) {
	f := *m.top()
	if f.flags&entered != 0 && m.Host.Exit != nil {
		m.inHook = true
		err = m.afterHook(m.Host.Exit(m, f.getMethod(), result, thrown))
	}
	if f.flags&locked != 0 {
		m.release(m.monitorOf(&f))
	}
	m.depth--
	return err
}

func (m *Machine) monitorOf(f *frame) *Object {
	if method := f.getMethod(); method.Flags&Static != 0 {
		return m.Mirror(method.Class)
	}
	return m.stack[f.base].R
}

// outOfFuel makes the interpreter return for a poll.
type outOfFuel struct{}

func (outOfFuel) Error() string { return "out of fuel" }

// resume deals with what stopped the interpreter. It returns nil if a frame above floor can go on.
func (m *Machine) resume(stop error, floor int) error {
	if stop == (outOfFuel{}) { //nolint:errorlint // never wrapped
		if stop = m.poll(); stop == nil {
			stop = m.preempt()
		}
		if stop == nil {
			return nil
		}
	}
	thrown := m.Catch(stop)
	for thrown != nil && m.depth > floor {
		if m.handle(thrown.Object) {
			return nil
		}
		if m.leave(Value{}, thrown) != nil {
			thrown = nil
		}
	}
	if m.depth = floor; thrown == nil {
		return m.halted
	}
	return thrown
}

// handle moves the top frame to its handler for a throwable, if it has one.
func (m *Machine) handle(throwable *Object) bool {
	f := m.top()
	code := f.getMethod().code
	if code == nil {
		return false
	}
	pc := f.pc()
	for _, h := range code.handlers {
		if h.start <= pc && pc < h.end && (h.class == nil || throwable.class.Extends(h.class)) {
			m.stack[int(f.base)+int(h.dst)].R = throwable
			f.setIP(&code.instrs[h.target])
			return true
		}
	}
	return false
}
