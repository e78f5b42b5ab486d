package lang

import (
	"time"

	"github.com/mrplay/mrplay/engine/exception"
	"github.com/mrplay/mrplay/java/vm"
)

func declareThread(c *vm.Natives) {
	c.HoldsData() // *vm.Thread, once started
	c.Method("public static Thread currentThread()", currentThread)
	c.Method("public void start()", startThread)
	c.Method("public static void yield()", void(func(m *vm.Machine, _ []vm.Value) error { return m.Yield() }))
	c.Method("public static void sleep(long millis) throws InterruptedException", void(func(m *vm.Machine, a []vm.Value) error {
		d, err := timeout(a[0], 0)
		if err != nil {
			return err
		}
		return m.Sleep(d)
	}))
	c.Method("public final void join(long millis) throws InterruptedException", void(func(m *vm.Machine, a []vm.Value) error {
		limit, err := timeout(a[1], vm.Forever)
		if t := living(a[0]); t != nil && err == nil {
			return m.Await(func() bool { return !t.Alive() }, limit, "")
		}
		return err
	}))
	c.Method("public final boolean isAlive()", pure(func(a []vm.Value) vm.Value { return vm.Bool(living(a[0]) != nil) }))
	c.Method("public void interrupt()", pure(func(a []vm.Value) vm.Value {
		if t := living(a[0]); t != nil {
			t.Interrupted = true
		}
		return vm.Value{}
	}))
	c.Method("public boolean isInterrupted()", pure(func(a []vm.Value) vm.Value {
		return vm.Bool(living(a[0]) != nil && living(a[0]).Interrupted)
	}))
	c.Method("public static boolean interrupted()", total(func(m *vm.Machine, _ []vm.Value) vm.Value {
		was := m.Thread().Interrupted
		m.Thread().Interrupted = false
		return vm.Bool(was)
	}))
	c.Method("public static boolean holdsLock(Object o)", total(func(m *vm.Machine, a []vm.Value) vm.Value {
		return vm.Bool(m.HoldsLock(a[0].R))
	}))
	c.Method("public static int activeCount()", total(func(m *vm.Machine, _ []vm.Value) vm.Value {
		return vm.Int(len(m.Threads()))
	}))
	c.Method("public StackTraceElement[] getStackTrace()", func(m *vm.Machine, a []vm.Value) (vm.Value, error) {
		switch living(a[0]) {
		case nil:
			return traceElements(m, nil), nil
		case m.Thread():
			return traceElements(m, m.Trace(nil)), nil
		}
		return vm.Value{}, exception.Unsupported("the stack trace of another thread")
	})
	c.Method("private String stateName()", total(func(m *vm.Machine, a []vm.Value) vm.Value {
		if t, started := a[0].R.Data().(*vm.Thread); started {
			return m.Str(t.State())
		}
		return m.Str("NEW")
	}))
}

// living returns a Thread object's thread if it has started and not ended.
func living(v vm.Value) *vm.Thread {
	if t, started := v.R.Data().(*vm.Thread); started && t.Alive() {
		return t
	}
	return nil
}

func currentThread(m *vm.Machine, _ []vm.Value) (_ vm.Value, err error) {
	t := m.Thread()
	if t.Object == nil {
		if t.Object, err = m.New(m.Class("java.lang.Thread"), "<init>(long)", vm.Long(1)); err == nil {
			t.Object.SetData(t)
		}
	}
	return vm.Ref(t.Object), err
}

func startThread(m *vm.Machine, a []vm.Value) (vm.Value, error) {
	o := a[0].R
	if o.Data() != nil {
		return throw("java.lang.IllegalThreadStateException", "")
	}
	t, err := m.Spawn(o, "runToEnd()")
	if err == nil {
		t.Daemon = o.Field("daemon").Bool()
		o.SetData(t)
	}
	return vm.Value{}, err
}

// timeout converts milliseconds, where 0 means zero.
func timeout(millis vm.Value, zero time.Duration) (time.Duration, error) {
	switch n := millis.Long(); {
	case n < 0:
		return 0, exception.New(exception.IllegalArgument, "timeout value is negative")
	case n == 0:
		return zero, nil
	case n >= vm.Forever.Milliseconds():
		return vm.Forever, nil
	default:
		return time.Duration(n) * time.Millisecond, nil
	}
}
