package vm

import (
	"errors"
	"fmt"
	"runtime/debug"
	"strconv"

	"github.com/mrplay/mrplay/engine/exception"
)

// Classes that natives often throw, beside those that package exception names.
const (
	Arithmetic             = "java.lang.ArithmeticException"
	ArrayIndexOutOfBounds  = "java.lang.ArrayIndexOutOfBoundsException"
	IllegalState           = "java.lang.IllegalStateException"
	IndexOutOfBounds       = "java.lang.IndexOutOfBoundsException"
	NoSuchElement          = "java.util.NoSuchElementException"
	OutOfMemory            = "java.lang.OutOfMemoryError"
	StringIndexOutOfBounds = "java.lang.StringIndexOutOfBoundsException"
	UnsupportedOperation   = "java.lang.UnsupportedOperationException"
)

// NullPointerError returns a NullPointerException without a message.
func NullPointerError() error { return &exception.Error{Class: exception.NullPointer} }

// ArrayStoreError returns the exception for storing o in an array of another type.
func ArrayStoreError(o *Object) error {
	return &exception.Error{Class: "java.lang.ArrayStoreException", Message: o.class.JavaName()}
}

func divisionByZero() error { return &exception.Error{Class: Arithmetic, Message: "/ by zero"} }

// Thrown is a Java throwable on its way through Go. Returning it to Java throws the same object.
type Thrown struct {
	Object *Object
	m      *Machine
}

// Throw returns the error that throws a Throwable.
func (m *Machine) Throw(throwable *Object) error {
	if throwable == nil {
		return NullPointerError()
	}
	return &Thrown{throwable, m}
}

// Error is toString.
func (t *Thrown) Error() string {
	if text := t.ask("toString()", "getLocalizedMessage()", "getMessage()"); text != nil {
		return text.Str()
	}
	if message := t.Object.Field("detailMessage").R; message != nil {
		return t.Object.class.Name + ": " + message.Str()
	}
	return t.Object.class.Name
}

// Message is getMessage, with "null" for none.
func (t *Thrown) Message() string {
	if message := t.message(); message != nil {
		return message.Str()
	}
	return "null"
}

func (t *Thrown) message() *Object {
	if text := t.ask("getMessage()"); text != nil {
		return text
	}
	return t.Object.Field("detailMessage").R
}

// ask calls the first method if any of them is overridden, unless a hook is looking: that runs no Java.
func (t *Thrown) ask(keys ...string) *Object {
	for _, key := range keys {
		if !t.m.inHook && t.Object.class.Method(key).Class.Name != throwableName {
			return t.m.askAside(t.Object, keys[0])
		}
	}
	return nil
}

// askStatements is how long a throwable may take to describe itself.
const askStatements = 10_000_000

// askAside returns what a method gives, or nil if it fails. It works after a halt too.
func (m *Machine) askAside(o *Object, key string) *Object {
	var result Value
	if m.Aside(askStatements, func() (err error) {
		result, err = m.Invoke(o, key)
		return err
	}) != nil {
		return nil
	}
	return result.R
}

// Unwrap returns the cause. It ends a chain that comes round to an earlier throwable.
func (t *Thrown) Unwrap() error {
	cause := t.Object.Field("cause").R
	for next, steps := cause, 0; next != nil; next, steps = next.Field("cause").R, steps+1 {
		if next == t.Object || steps > MaxDepth {
			return nil
		}
	}
	if cause == nil {
		return nil
	}
	return &Thrown{cause, t.m}
}

// As lets errors.As see a Thrown as an *exception.Error.
func (t *Thrown) As(target any) bool {
	view, ok := target.(**exception.Error)
	if ok {
		*view = &exception.Error{Class: t.Object.class.Name, Cause: t.Unwrap()}
		if message := t.message(); message != nil {
			(*view).Message = message.Str()
		}
	}
	return ok
}

// Trace returns the frames that were open when the throwable was made, innermost first.
func (t *Thrown) Trace() []Location {
	trace, _ := t.Object.Data().([]Location)
	return trace
}

const throwableName = "java.lang.Throwable"

// Catch returns a non-nil error as the throwable that Java code would catch.
// For a fatal error it halts the machine and returns nil; then pass the error on.
func (m *Machine) Catch(err error) *Thrown {
	if m.halted != nil {
		return nil
	}
	switch err := err.(type) { //nolint:errorlint // only a short cut
	case *Thrown:
		return err
	case *exception.Error:
		if err.Cause == nil {
			return m.newThrowable(err)
		}
	}
	if exception.IsFatal(err) {
		_ = m.Halt(err)
		return nil
	}
	for inner := exception.FromIO(err); inner != nil; inner = errors.Unwrap(inner) {
		switch inner := inner.(type) { //nolint:errorlint // the outermost of either type counts
		case *Thrown:
			return inner
		case *exception.Error:
			return m.newThrowable(inner)
		}
	}
	return m.newThrowable(exception.New(exception.IO, "%v", err))
}

// newThrowable runs no constructor, since there may be no stack or memory left for one.
func (m *Machine) newThrowable(e *exception.Error) *Thrown {
	o := m.Alloc(m.Class(e.Class))
	if e.Message != "" {
		o.SetField("detailMessage", m.Str(e.Message))
	}
	if e.Cause != nil {
		o.SetField("cause", Ref(m.Catch(e.Cause).Object))
		o.SetField("causeSet", Bool(true))
	}
	o.SetData(m.Trace(nil))
	return &Thrown{o, m}
}

// Catches returns the throwable if err is, in Java, an instance of the named class; or else nil.
func (m *Machine) Catches(err error, class string) *Object {
	if err != nil {
		if thrown := m.Catch(err); thrown != nil && thrown.Object.InstanceOf(m.Class(class)) {
			return thrown.Object
		}
	}
	return nil
}

// StackTrace returns what printStackTrace prints for err. It runs Java as [Machine.Aside] does.
func (m *Machine) StackTrace(err error) string {
	text := err.Error() + "\n"
	_ = m.Aside(askStatements, func() error { // on failure the first line must do
		if thrown := m.Catch(err); thrown != nil {
			if trace := m.askAside(thrown.Object, "stackTraceText()"); trace != nil {
				text = trace.Str()
			}
		}
		return nil
	})
	return text
}

// Halt ends the run: no more Java runs, not even a finally block. It returns the fatal error that
// every call gives from now on, which is or wraps the first cause.
func (m *Machine) Halt(cause error) error {
	if m.halted == nil {
		if m.halted = cause; !exception.IsFatal(cause) {
			m.halted = stopped{cause}
		}
		m.setFuel(0)
	}
	return m.halted
}

// Halted returns the error that ended the run, or nil.
func (m *Machine) Halted() error { return m.halted }

type stopped struct{ error }

func (s stopped) Unwrap() error { return s.error }
func (stopped) Fatal() bool     { return true }

// Exit is the error of System.exit.
type Exit struct{ Status int }

func (e *Exit) Error() string { return "exit status " + strconv.Itoa(e.Status) }

// Fatal is true.
func (*Exit) Fatal() bool { return true }

// Bug is a fault in mrplay itself: a panic, or library code that does not compile.
type Bug struct {
	Where   string // a Java method or class
	Cause   error
	GoStack string // of a panic
}

func (b *Bug) Error() string {
	return fmt.Sprintf("a bug in mrplay, not in your program: %s: %v", b.Where, b.Cause)
}

// Fatal is true.
func (*Bug) Fatal() bool { return true }

// recovered turns a panic into the error to throw.
func (m *Machine) recovered(panicked any) error {
	m.inHook = false
	switch p := panicked.(type) {
	case nullDereference:
		return NullPointerError()
	case exception.Unsupported:
		return p
	}
	bug := &Bug{Where: "the host", Cause: fmt.Errorf("%v", panicked), GoStack: string(debug.Stack())}
	if m.depth > 0 {
		bug.Where = m.top().getMethod().String()
	}
	return m.Halt(bug)
}
