package lang

import "github.com/mrplay/mrplay/java/vm"

func declareObject(c *vm.Natives) {
	c.Method("public final Class<?> getClass()", func(m *vm.Machine, a []vm.Value) (vm.Value, error) {
		return vm.Ref(m.Mirror(a[0].R.Class())), nil
	})
	c.Method("public int hashCode()", identityHash)
	c.Method("protected Object clone() throws CloneNotSupportedException", func(m *vm.Machine, a []vm.Value) (vm.Value, error) {
		if !a[0].R.InstanceOf(m.Class("java.lang.Cloneable")) {
			return throw("java.lang.CloneNotSupportedException", a[0].R.Class().Name)
		}
		return ref(m.Clone(a[0].R))
	})
	c.Method("public final void notify()", void(func(m *vm.Machine, a []vm.Value) error { return m.Notify(a[0].R, false) }))
	c.Method("public final void notifyAll()", void(func(m *vm.Machine, a []vm.Value) error { return m.Notify(a[0].R, true) }))
	c.Method("public final void wait(long millis) throws InterruptedException", void(func(m *vm.Machine, a []vm.Value) error {
		limit, err := timeout(a[1], vm.Forever)
		if err != nil {
			return err
		}
		return m.Wait(a[0].R, limit)
	}))
}

func identityHash(m *vm.Machine, a []vm.Value) (vm.Value, error) {
	return vm.Int(m.IdentityHash(a[0].R)), nil
}

func declareThrowable(c *vm.Natives) {
	c.HoldsData() // []vm.Location
	c.Method("public Throwable fillInStackTrace()", total(func(m *vm.Machine, a []vm.Value) vm.Value {
		a[0].R.SetData(m.Trace(a[0].R))
		a[0].R.SetField("stackTrace", vm.Value{})
		return a[0]
	}))
	c.Method("private StackTraceElement[] capturedTrace()", total(func(m *vm.Machine, a []vm.Value) vm.Value {
		trace, _ := a[0].R.Data().([]vm.Location)
		return traceElements(m, trace)
	}))
}

func traceElements(m *vm.Machine, trace []vm.Location) vm.Value {
	class := m.Class("java.lang.StackTraceElement")
	elements := make([]*vm.Object, len(trace))
	for i, at := range trace {
		e := m.Alloc(class)
		e.SetField("declaringClass", m.Str(at.Method.Class.Name))
		e.SetField("methodName", m.Str(at.Method.Name))
		e.SetField("fileName", m.Str(at.Method.Class.File))
		if at.Line == 0 {
			at.Line = -1
		}
		e.SetField("lineNumber", vm.Int(at.Line))
		elements[i] = e
	}
	return vm.Ref(m.WrapRefs(class, elements))
}
