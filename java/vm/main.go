package vm

import (
	"errors"
	"slices"
)

// Outcome is how a program ended.
type Outcome struct {
	Status   int     // the exit status
	Uncaught *Thrown // what main threw, if anything; it has been printed as Java prints it
	Err      error   // what halted the run, unless that was System.exit
}

// RunMain is the java command: it calls main, waits for the threads that are not daemons, and runs
// the shutdown hooks. It does not close the machine.
func (m *Machine) RunMain(main *Method, args []string) Outcome {
	var outcome Outcome
	if _, err := m.Call(main, Ref(m.NewStrings(args))); err != nil {
		outcome.Status = 1
		if outcome.Uncaught = m.Catch(err); outcome.Uncaught != nil {
			_, _ = m.InvokeStatic("java.lang.Thread", "reportUncaught(java.lang.Throwable)", Ref(outcome.Uncaught.Object))
		}
	}
	if m.current.ended = true; m.halted == nil {
		_ = m.block(func() bool {
			return !slices.ContainsFunc(m.threads[1:], func(t *Thread) bool { return !t.Daemon && !t.done })
		}, Forever)
		m.runShutdownHooks()
	}
	if exit, ok := errors.AsType[*Exit](m.halted); ok {
		outcome.Status = exit.Status
	} else if m.halted != nil {
		outcome.Status, outcome.Err = 1, m.halted
	}
	return outcome
}

// Exit is System.exit. It returns the error for the native to return.
func (m *Machine) Exit(status int) error {
	m.runShutdownHooks()
	return m.Halt(&Exit{status})
}

func (m *Machine) runShutdownHooks() {
	if runtime := m.Program.byName["java.lang.Runtime"]; runtime != nil && m.initialized(runtime) != nil {
		_, _ = m.InvokeStatic(runtime.Name, "runShutdownHooks()") // a halt is kept by the machine
	}
}
