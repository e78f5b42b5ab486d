package vm_test

import (
	"bytes"
	"errors"
	"fmt"
	"iter"
	"runtime"
	"strings"
	"testing"
	"time"

	"github.com/google/go-cmp/cmp"

	"github.com/mrplay/mrplay/engine/exception"
	"github.com/mrplay/mrplay/java"
	"github.com/mrplay/mrplay/java/jdk"
	"github.com/mrplay/mrplay/java/vm"
)

// compile returns a program of one class, T, with those members. They start on line 1.
func compile(tb testing.TB, lib *vm.Library, members string) *java.Program {
	tb.Helper()
	program, err := java.NewCompiler(lib).Compile([]java.Source{{Name: "T.java", Text: "public class T {" + members + "}"}}, "")
	if err != nil {
		tb.Fatal(err)
	}
	return program
}

func compileMain(tb testing.TB, body string) *java.Program {
	tb.Helper()
	return compile(tb, jdk.Library(), "public static void main(String[] args) throws Exception {"+body+"}")
}

// run returns what a program prints to either stream, and how it ends.
func run(program *java.Program, host vm.Host) (string, vm.Outcome) {
	var out bytes.Buffer
	host.Stdout, host.Stderr = &out, &out
	outcome := program.Run("", nil, host)
	return out.String(), outcome
}

func expect[T any](t *testing.T, got, want T) {
	t.Helper()
	if diff := cmp.Diff(want, got); diff != "" {
		t.Errorf("(-want +got):\n%s", diff)
	}
}

// everyStep returns a host that calls step before each statement.
func everyStep(step func(m *vm.Machine) error) vm.Host {
	return vm.Host{Countdown: new(int64), Step: step}
}

const squares = `static int total;
	static int square(int n) {
		return n * n;
	}
	public static void main(String[] args) {
		int a = square(3);
		total = a + 1;
		System.out.println(new Object() + " " + Math.random() + " " + System.nanoTime());
	}`

func TestStepsShowFramesAndLocals(t *testing.T) {
	var steps []string
	program := compile(t, jdk.Library(), squares)
	run(program, everyStep(func(m *vm.Machine) error {
		total, _ := m.Peek(m.Class("T").Field("total"))
		step := fmt.Sprint("total=", total.Int())
		for f := range m.Frames() {
			step += fmt.Sprintf(" %s:%d", f.Method.Name, f.Line)
			for _, v := range f.Locals() {
				if v.Kind == vm.KindInt {
					step += fmt.Sprintf(" %s=%d", v.Name, v.Value.Int())
				}
			}
		}
		steps = append(steps, step)
		return nil
	}))
	expect(t, steps[:4], []string{"total=0 main:6", "total=0 square:3 n=3 main:6", "total=0 main:7 a=9", "total=10 main:8 a=9"})
}

func TestEveryStepCanBeReachedDirectly(t *testing.T) {
	program := compile(t, jdk.Library(), `int n;
		int get() { return n; }
		void set(int n) { this.n = n; }
		public static void main(String[] args) {
			T t = new T();
			while (t.get() < 3) { t.set(t.get() + 1); }
		}`)
	var steps []string
	note := func(m *vm.Machine) error {
		at, _ := m.UserLocation()
		steps = append(steps, fmt.Sprint(at.Method, at.Line, m.Depth()))
		return nil
	}
	run(program, everyStep(note))
	all := steps
	for i, want := range all {
		steps = nil
		countdown := int64(i)
		run(program, vm.Host{Countdown: &countdown, Step: func(m *vm.Machine) error {
			countdown = 1 << 40
			return note(m)
		}})
		expect(t, steps, []string{want})
	}
}

func TestWatchingChangesNothing(t *testing.T) {
	program := compile(t, jdk.Library(), squares)
	unwatched, _ := run(program, vm.Host{})
	watched, _ := run(program, everyStep(func(m *vm.Machine) error {
		return m.Aside(1e6, func() error {
			if _, err := m.ToString(m.Alloc(m.Class("T"))); err != nil {
				return err
			}
			_, err := m.InvokeStatic("java.lang.Math", "random()")
			return err
		})
	}))
	expect(t, watched, unwatched)
	if reseeded, _ := run(program, vm.Host{Seed: 2}); reseeded == unwatched {
		t.Errorf("another seed also gives %s", reseeded)
	}
}

func TestAsideEndsAnEndlessLoop(t *testing.T) {
	program := compile(t, jdk.Library(), "static void spin() { for (;;) {} }"+squares)
	_, outcome := run(program, everyStep(func(m *vm.Machine) error {
		err := m.Aside(1e5, func() error {
			_, err := m.InvokeStatic("T", "spin()")
			return err
		})
		if !errors.Is(err, vm.ErrTooLong) {
			t.Errorf("got %v", err)
		}
		return nil
	}))
	if outcome.Err != nil {
		t.Error(outcome.Err)
	}
}

func TestAPausedMachineSharesNoState(t *testing.T) {
	program := compile(t, jdk.Library(), `static int n;
		public static void main(String[] args) { for (int i = 0; i < 3; i++) { System.out.print(++n); } }`)
	var paused string
	next, stop := iter.Pull(func(yield func(struct{}) bool) {
		paused, _ = run(program, everyStep(func(*vm.Machine) error {
			yield(struct{}{})
			return nil
		}))
	})
	defer stop()
	for _, more := next(); more; _, more = next() {
		other, _ := run(program, vm.Host{})
		expect(t, other, "123")
	}
	expect(t, paused, "123")
}

func TestHaltsRunNoCatchOrFinally(t *testing.T) {
	stop := errors.New("stop")
	guarded := func(body string) *java.Program {
		return compileMain(t, "try {"+body+`} catch (Throwable e) { System.out.print("catch"); } finally { System.out.print("finally"); }`)
	}
	stopAtPoll := vm.Host{Poll: func(*vm.Machine) error { return stop }}
	for _, body := range []string{"while (true) {}", "java.util.stream.IntStream.iterate(0, Math::abs).sum();"} {
		if out, outcome := run(guarded(body), stopAtPoll); out != "" || !errors.Is(outcome.Err, stop) || !exception.IsFatal(outcome.Err) {
			t.Errorf("%s: printed %q and ended with %v", body, out, outcome.Err)
		}
	}
	if out, outcome := run(guarded("System.exit(3);"), vm.Host{}); out != "" || outcome.Status != 3 || outcome.Err != nil {
		t.Errorf("exit: printed %q and ended with %+v", out, outcome)
	}
}

func TestMarkedMethodsAndStaticsReachTheHost(t *testing.T) {
	program := compile(t, jdk.Library(), `static int last;
		static int half(int n) { return 10 / n; }
		public static void main(String[] args) { last = half(2); half(last - 5); }`)
	program.VM.Mark(func(method *vm.Method) bool { return method.Name == "half" })
	var events []string
	note := func(event ...any) error {
		events = append(events, strings.TrimSpace(fmt.Sprintln(event...)))
		return nil
	}
	out, outcome := run(program, vm.Host{
		Enter:  func(_ *vm.Machine, f *vm.Method, args []vm.Value) error { return note(f.Name, args[0].Int()) },
		Exit:   func(_ *vm.Machine, _ *vm.Method, result vm.Value, err error) error { return note(result.Int(), err) },
		Static: func(_ *vm.Machine, f *vm.Field, write bool) error { return note(f.Name, write) },
	})
	expect(t, events, []string{"half 2", "5 <nil>", "last true", "last false", "half 0", "0 java.lang.ArithmeticException: / by zero"})
	expect(t, out, "Exception in thread \"main\" java.lang.ArithmeticException: / by zero\n\tat T.half(T.java:2)\n\tat T.main(T.java:3)\n")
	expect(t, outcome.Status, 1)
}

// withNative returns a program that has Runtime.probe(Runnable) written in Go.
func withNative(t *testing.T, probe vm.Native, body string) *java.Program {
	lib := jdk.Library()
	lib.Class("java.lang.Runtime", func(c *vm.Natives) { c.Method("public static void probe(Runnable r)", probe) })
	return compile(t, lib, "public static void main(String[] args) {"+body+"}")
}

func TestAThrowableCrossesGoAsItself(t *testing.T) {
	out, _ := run(withNative(t, func(m *vm.Machine, a []vm.Value) (vm.Value, error) {
		_, err := m.Invoke(a[0].R, "run()")
		expect(t, []string{err.Error(), exception.Message(err), errors.Unwrap(err).Error()},
			[]string{"java.lang.Error: outer", "outer", "java.lang.Exception"})
		return vm.Value{}, &exception.Error{Class: exception.Runtime, Cause: err}
	}, `Error error = new Error("outer", new Exception());
		try { Runtime.probe(() -> { throw error; }); } catch (RuntimeException e) { System.out.print(e.getCause() == error); }`), vm.Host{})
	expect(t, out, "true")
}

func TestAThrowableDescribesItselfAfterTheRun(t *testing.T) {
	program := compile(t, jdk.Library(), `public static void main(String[] args) {
		throw new Error() { public String getMessage() { return "own"; } };
	}`)
	main, _ := program.Main("")
	m := vm.NewMachine(program.VM, vm.Host{})
	uncaught := m.RunMain(main, nil).Uncaught
	m.Close()
	expect(t, uncaught.Error(), "T$1: own")
	expect(t, m.StackTrace(uncaught), "T$1: own\n\tat T.main(T.java:2)\n")
}

func TestAPanicIsReportedAsABug(t *testing.T) {
	_, outcome := run(withNative(t, func(_ *vm.Machine, a []vm.Value) (vm.Value, error) { return a[5], nil },
		"try { Runtime.probe(null); } catch (Throwable e) {}"), vm.Host{})
	if bug, ok := errors.AsType[*vm.Bug](outcome.Err); !ok || bug.Where != "java.lang.Runtime.probe(java.lang.Runnable)" {
		t.Errorf("got %v", outcome.Err)
	}
}

func TestCallsAllocateNothing(t *testing.T) {
	m := vm.NewMachine(compile(t, jdk.Library(), `int size(String s) { return s.length(); }`).VM, vm.Host{})
	o, s := m.Alloc(m.Class("T")), m.Str("abc")
	expect(t, testing.AllocsPerRun(100, func() {
		if v, err := m.Invoke(o, "size(java.lang.String)", s); v.Int() != 3 {
			t.Fatal(v, err)
		}
	}), 0)
}

func TestMemoryBudget(t *testing.T) {
	for name, body := range map[string]string{
		"one array":       "long[] a = new long[100_000_000];",
		"doubling string": `String s = "x"; while (true) { s += s; }`,
		"builder":         `StringBuilder b = new StringBuilder(); while (true) { b.append("0123456789012345678901234567890"); }`,
		"slow growth":     "Object[] list = null; while (true) { list = new Object[] {list, null, null, null}; }",
	} {
		out, _ := run(compileMain(t, "try {"+body+"} catch (OutOfMemoryError e) { System.out.print(e); }"), vm.Host{MaxMemory: 32 << 20})
		if out != "java.lang.OutOfMemoryError: Java heap space" {
			t.Errorf("%s: got %q", name, out)
		}
	}
	garbage := compileMain(t, "for (int i = 0; i < 200; i++) { byte[] b = new byte[1 << 20]; }")
	if out, outcome := run(garbage, vm.Host{MaxMemory: 32 << 20}); outcome.Status != 0 {
		t.Errorf("garbage counts against the budget: %s", out)
	}
}

func TestSleepMovesOnlyTheClock(t *testing.T) {
	out, _ := run(compileMain(t, "Thread.sleep(86_400_000); System.out.print(System.currentTimeMillis() / 1000);"),
		vm.Host{Start: time.Unix(1000, 0)})
	expect(t, out, "87400")
}

func TestDeadlockEndsTheRunAndItsGoroutines(t *testing.T) {
	before := runtime.NumGoroutine()
	_, outcome := run(compileMain(t, `Thread main = Thread.currentThread();
		for (int i = 0; i < 50; i++) {
			new Thread(() -> { try { main.join(); } catch (InterruptedException e) {} }).start();
		}
		main.join();`), vm.Host{})
	if !errors.Is(outcome.Err, vm.ErrDeadlock) {
		t.Errorf("got %v", outcome.Err)
	}
	for deadline := time.Now().Add(5 * time.Second); runtime.NumGoroutine() > before; runtime.Gosched() {
		if time.Now().After(deadline) {
			t.Fatalf("%d goroutines are left", runtime.NumGoroutine()-before)
		}
	}
}
