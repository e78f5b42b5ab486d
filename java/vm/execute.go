package vm

import (
	"errors"
	"slices"
)

// execute runs an instruction that is rare or slow anyway, and moves the top frame on.
func (m *Machine) execute(in *instr, r registers) (err error) {
	var result Value
	base, x := int(m.top().base), *r.at(in.b)
	next, hasResult := in.next(), true
	switch in.op {
	case opConcat:
		result.R, err = m.concat(*(*[]concatPart)(in.x), base)
	case opNewArray:
		result.R, err = m.newArrayOf((*Class)(in.x), m.stack[base+int(in.b)/valueSize:][:in.count])
	case opClass:
		result.R = m.Mirror((*Class)(in.x))
	case opGetStatic:
		if result, err = m.GetStatic((*Field)(in.x)); err == nil {
			err = m.watchStatic((*Field)(in.x), false)
		}
	case opSwitch:
		var pc int
		pc, err = (*switchTable)(in.x).find(x)
		next, hasResult = &m.top().getMethod().code.instrs[pc], false
	default:
		hasResult, err = false, m.executeEffect(in, x)
	}
	if err != nil {
		return err
	}
	if hasResult {
		m.stack[base+int(in.a)/valueSize] = result
	}
	m.top().setIP(next)
	return nil
}

func (m *Machine) executeEffect(in *instr, x Value) error {
	switch in.op {
	case opSetStatic:
		if err := m.SetStatic((*Field)(in.x), x); err != nil {
			return err
		}
		return m.watchStatic((*Field)(in.x), true)
	case opInit:
		return m.Initialize((*Class)(in.x))
	case opThrow:
		return m.Throw(x.R)
	case opMonitorEnter:
		return m.Lock(x.R)
	case opMonitorExit:
		m.release(x.R)
		return nil
	}
	return &Bug{Where: m.top().getMethod().String(), Cause: errors.New("control ran off the end of the code")}
}

func (m *Machine) watchStatic(f *Field, write bool) error {
	if m.Host.Static == nil || !f.Class.User || f.Muted {
		return nil
	}
	return m.hook(func(m *Machine) error { return m.Host.Static(m, f, write) })
}

func (m *Machine) newArrayOf(c *Class, lengths []Value) (*Object, error) {
	for _, length := range lengths {
		if length.N < 0 {
			return m.NewArray(c, length.Int())
		}
	}
	return m.newMultiArray(c, lengths)
}

func (t *switchTable) find(x Value) (pc int, err error) {
	var i int
	var found bool
	switch {
	case t.strings == nil:
		i, found = slices.BinarySearch(t.keys, x.N)
	case x.R == nil:
		return 0, NullPointerError()
	default:
		i, found = t.strings[internKey{x.R.str().raw(), x.R.str().wide}]
	}
	if !found {
		return t.fallback, nil
	}
	return t.targets[i], nil
}
